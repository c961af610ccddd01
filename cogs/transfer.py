"""`/sheet export` and `/sheet import`."""

from functools import partial
from typing import Annotated

import discord

from bot import limits
from bot.transfer import exports, imports, jobs
from cogs.core.call import Call
from cogs.core.controls import GREEN, Press, button
from cogs.core.family import Family, pressed, slash
from cogs.core.replies import Reply
from cogs.core.results import cancelled, private_result
from cogs.core.suggestions import OneOf, OwnCharacter
from cogs.views.imports import draw_preview, draw_problems, some_names


class DoImport(Press, action="import"):
    card: str


class DropImport(Press, action="no-import"):
    card: str


class Transfer(Family):
    @slash("sheet export")
    async def export(
        self,
        call: Call,
        character: OwnCharacter | None = None,
        format: Annotated[str, OneOf("format", jobs.FORMATS)] | None = None,
    ) -> Reply:
        if character:
            await call.read(exports.key_of, character)
        await call.defer()
        words, most = call.words, min(call.interaction.filesize_limit, limits.FILE_MIB * limits.MIB)
        file = await call.in_file_worker(
            partial(exports.exportable, name=character), partial(jobs.export, format, words.language, most)
        )
        if file.sheets:
            note = words(
                "export-roster" if file.format in ("csv", "xlsx") else "export-whole", count=file.sheets
            )
        else:
            note = words("export-template")
        return Reply(content=note, files=[(f"scarbook-sheets.{file.format}", file.data)], private=True)

    @slash("sheet import")
    async def import_file(self, call: Call, file: discord.Attachment) -> Reply:
        words, format = call.words, jobs.format_of(file.filename, file.size)
        await call.defer()
        server = partial(imports.server_as_it_is, languages=(words.language, call.table.language))
        batch = await call.in_file_worker(server, partial(jobs.read_file, format, await file.read()))
        if batch.problems:
            return draw_problems(
                words, batch, "import-problem-json" if format in ("json", "zip") else "import-problem"
            )
        offer, preview = await call.read(imports.preview, batch)
        reply = await call.at_length(draw_preview, words, batch, preview)
        if not offer.arrivals:
            return reply
        await call.change(imports.offer, offer)
        buttons = [
            button(words.plain("button-import"), DoImport(offer.card.key), GREEN),
            button(words.plain("button-cancel"), DropImport(offer.card.key)),
        ]
        reply.rows = [buttons]
        return reply

    @pressed
    async def confirm(self, call: Call, press: DoImport) -> Reply:
        outcome = await call.change(imports.confirm, press.card)
        reply = private_result(call, outcome)
        if outcome.value:
            reply.content = call.words(
                "import-overruled", count=len(outcome.value), names=some_names(outcome.value)
            )
        return reply

    @pressed
    async def cancel(self, call: Call, press: DropImport) -> Reply:
        await call.change(imports.drop, press.card)
        return cancelled(call)


setup = Transfer.setup
