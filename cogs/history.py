"""`/undo` and `/history`."""

from contextlib import suppress

from bot.actions import history
from bot.actions.cards import Proposal
from bot.actions.characters import name_of
from bot.actions.transaction import Outcome
from bot.language import clip
from bot.storage.documents import Document
from bot.storage.journal import Entry
from cogs.core.call import UNDELIVERED, Call
from cogs.core.replies import MUTED, Reply, paged, panel, tell
from cogs.core.routing import pressed, slash
from cogs.core.suggestions import CharacterName
from cogs.views.cards import draw_card
from rules.common import Refusal

FACTS_AN_ENTRY = 5
LONGEST_FACT = 300


@slash("undo")
async def undo(call: Call, character: CharacterName | None = None) -> None:
    outcome = await call.change(history.undo_latest, character)
    await call.send(_undone(call, outcome, private=not history.public(outcome.facts)))
    for left in outcome.value:
        if isinstance(left, Proposal) and left.message:
            await _redraw_card(call, left.key, *left.message)


@pressed("undo")
async def undo_by_button(call: Call, interaction: int) -> Reply:
    message = call.interaction.message
    outcome = await call.change(history.undo_interaction, interaction)
    return _undone(call, outcome, private=message is not None and message.flags.ephemeral).in_place()


def _undone(call: Call, outcome: Outcome[list[Document]], *, private: bool) -> Reply:
    words, facts = call.words if private else call.table, history.public(outcome.facts)
    struck = [f"~~{line}~~" for line in tell(words, facts)]
    return Reply(embed=panel(words, [words("undone"), *struck], MUTED), private=private)


async def _redraw_card(call: Call, key: str, channel: int, message: int) -> None:
    """If this fails, the card's next click redraws it."""
    if card := await call.read(lambda tx: tx.get(Proposal, key)):
        with suppress(*UNDELIVERED):
            await draw_card(call.table, card).overwrite(call.bot, channel, message)


@slash("history")
async def show(call: Call, character: CharacterName | None = None) -> Reply:
    return await _history(call, None, character)


@pressed("history")
async def show_page(call: Call, page: int, key: str) -> Reply:
    return await _history(call, page, await call.read(name_of, key) if key else None)


async def _history(call: Call, page: int | None, character: str | None) -> Reply:
    words, (about, entries) = call.words, await call.read(history.recent, character)
    if not entries:
        raise Refusal("no-history")
    lines = [_entry(call, entry) for entry in entries]
    return paged(words, words("history-title"), lines, page, "history", about.key if about else "")


def _entry(call: Call, entry: Entry) -> str:
    facts = tell(call.words, entry.facts[:FACTS_AN_ENTRY]) + ["…"] * (len(entry.facts) > FACTS_AN_ENTRY)
    lines = [clip(fact, LONGEST_FACT) for fact in facts]
    if entry.standing != "stands":
        lines = [f"~~{line}~~" for line in lines]
    heading = f"-# <t:{entry.at // 1000}:R> <@{entry.user}>"
    return "\n".join([f"{heading} {call.words('undone')}" if entry.standing == "undo" else heading, *lines])
