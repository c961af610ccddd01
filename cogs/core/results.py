"""The reply to a change: what happened, or the card that asks the GM for it."""

from typing import Any

from bot.actions.alarms import Alarm
from bot.actions.cards import Proposal
from bot.actions.history import public
from bot.actions.transaction import Outcome
from bot.language import Words
from bot.storage.journal import Undoer
from cogs.core.call import Call
from cogs.core.controls import Rows, button
from cogs.core.posting import warning_if_mute
from cogs.core.replies import Reply, panel, panels, tell, whisper
from cogs.views.cards import colour_of, draw_card


def result(call: Call, outcome: Outcome[Any]) -> Reply:
    if isinstance(outcome.value, Proposal):
        reply = draw_card(call.table, outcome.value)
    elif not outcome.facts:
        return whisper(call.words("nothing-changed"))
    else:
        # Only a GM can do something that is all secret, so they may read it.
        facts = public(outcome.facts)
        words = call.table if facts else call.words
        reply = panels(words, tell(words, facts or outcome.facts), colour_of(facts), private=not facts)
        reply.rows = _undo_rows(call, words, outcome)
    if any(isinstance(change.document, Alarm) and change.after for change in outcome.changes):
        reply.then = reply.then or warning_if_mute(call)
    return reply


def private_result(call: Call, outcome: Outcome[Any]) -> Reply:
    """Turn a private question into what came of the answer."""
    words = call.words
    rows = _undo_rows(call, words, outcome)
    return Reply(embed=panel(words, tell(words, outcome.facts)), rows=rows, private=True, replaces=True)


def cancelled(call: Call) -> Reply:
    return whisper(call.words("nothing-changed")).in_place()


def _undo_rows(call: Call, words: Words, outcome: Outcome[Any]) -> Rows:
    if outcome.undoer is Undoer.NOBODY:
        return []
    return [[button(words.plain("button-undo"), "undo", call.caller.interaction)]]
