"""`/sheet export` and `/sheet import`."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

import discord

from bot import limits
from bot.actions import transfers
from bot.actions.characters import Character
from bot.language import Words, clip
from bot.transfer import jobs
from bot.transfer.batch import Batch
from bot.worker import TooLarge
from cogs.core.call import Call
from cogs.core.controls import GREEN, button
from cogs.core.replies import HARM, WAITING, Reply, panel, quote
from cogs.core.results import cancelled, private_result
from cogs.core.routing import pressed, slash
from cogs.core.suggestions import OneOf, OwnCharacter
from rules.common import Refusal

T = TypeVar("T")

NAMES_SHOWN = 30
PROBLEMS_SHOWN = 12


@slash("sheet export")
async def export(
    call: Call,
    character: OwnCharacter | None = None,
    format: Annotated[str, OneOf("format", jobs.FORMATS)] | None = None,
) -> Reply:
    words, (sheets, game_time) = call.words, await call.read(transfers.exportable, character)
    format = format or "json"
    if not sheets and format == "json":
        format = "xlsx"
    await call.defer()
    data = await _in_worker(call, partial(jobs.write_file, format, sheets, game_time, words.language))
    if len(data) > min(call.interaction.filesize_limit, limits.FILE_MIB * limits.MIB):
        raise Refusal("export-too-large")
    if not sheets:
        note = words("export-template")
    else:
        note = words("export-whole" if format == "json" else "export-roster", count=len(sheets))
    return Reply(content=note, files=[(f"scarbook-sheets.{format}", data)], private=True)


@slash("sheet import")
async def import_file(call: Call, file: discord.Attachment) -> Reply:
    words, format = call.words, jobs.format_of(file.filename, file.size)
    await call.defer()
    server = await call.read(transfers.server_as_it_is)
    batch = await _in_worker(call, partial(jobs.read_file, format, await file.read(), server))
    if batch.problems:
        return _problems(words, batch, "import-problem-json" if format == "json" else "import-problem")
    card, preview = await call.read(transfers.preview, batch)
    lines = _preview(words, batch, preview)
    if not (preview.created or preview.changed):
        return Reply(embed=panel(words, [words("import-nothing-new"), *lines]), private=True)
    await call.change(transfers.offer, card)
    buttons = [
        button(words.plain("button-import"), "import", card.key, style=GREEN),
        button(words.plain("button-cancel"), "no-import", card.key),
    ]
    return Reply(
        embed=panel(words, [words("import-question"), *lines], WAITING), rows=[buttons], private=True
    )


@pressed("import")
async def confirm(call: Call, card: str) -> Reply:
    return private_result(call, await call.change(transfers.confirm, card))


@pressed("no-import")
async def cancel(call: Call, card: str) -> Reply:
    await call.change(transfers.take, card)
    return cancelled(call)


async def _in_worker(call: Call, job: Callable[[], T]) -> T:
    try:
        return await call.bot.file_worker.run(job, seconds=limits.FILE_SECONDS)
    except TooLarge:
        raise Refusal("file-too-heavy") from None


def _preview(words: Words, batch: Batch, preview: transfers.Preview) -> list[str]:
    lines: list[str] = []
    groups = {"import-creates": preview.created, "import-changes": preview.changed}
    for message, characters in groups.items():
        for (game, is_npc), names in _by_kind(characters).items():
            kind = words.term("game", game) + (f", {words.plain('npc')}" if is_npc else "")
            lines.append(words(message, count=len(names), kind=kind, names=_some(names)))
    if preview.unchanged:
        lines.append(words("import-leaves", count=len(preview.unchanged)))
    if preview.new_gear:
        lines.append(words("import-adds-gear", names=_some([piece.name for piece in preview.new_gear])))
    if batch.ignored_columns:
        lines.append(words("import-ignores", names=_some(batch.ignored_columns)))
    if preview.changed:
        lines.append(words("import-keeps-wounds" if batch.game_time is None else "import-replaces-wounds"))
    return lines


def _by_kind(characters: list[Character]) -> dict[tuple[str, bool], list[str]]:
    kinds: dict[tuple[str, bool], list[str]] = {}
    for character in characters:
        kinds.setdefault((character.sheet.game, character.is_npc), []).append(character.name)
    return kinds


def _some(names: list[str]) -> str:
    return clip(", ".join(names[:NAMES_SHOWN]) + (", …" if len(names) > NAMES_SHOWN else ""), 400)


def _problems(words: Words, batch: Batch, message: str) -> Reply:
    """Show the first few, and attach them all if there are more."""
    lines = [
        f"{quote(words, message, {'row': row, 'column': column})} {quote(words, cause.code, cause.details)}"
        for row, column, cause in batch.problems
    ]
    embed = panel(words, [words("import-refused", count=len(lines)), *lines[:PROBLEMS_SHOWN]], HARM)
    everything = discord.utils.remove_markdown("\n".join(lines)).replace("\\", "").encode()
    files = (
        [("problems.txt", everything[: limits.FILE_MIB * limits.MIB])] if len(lines) > PROBLEMS_SHOWN else []
    )
    return Reply(embed=embed, files=files, private=True)
