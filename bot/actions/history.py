"""Reading the journal, and taking its entries back."""

from dataclasses import replace

from bot.actions.characters import Character, named, require_free_name
from bot.actions.clock import Clock
from bot.actions.transaction import Transaction
from bot.storage.documents import Document, decode
from bot.storage.journal import Entry, Fact, Undoer
from rules.common import Refusal

HISTORY_LENGTH = 100


class Blocked(Exception):
    """A later entry that still stands has built on the one to undo."""

    def __init__(self, later: Entry) -> None:
        self.later = later


def visible(tx: Transaction, entry: Entry) -> Entry:
    """Return an entry as the caller may read it. A GM gets an NPC's numbers in place of the bare state."""
    for_gms = tuple(fact for fact in entry.facts if fact.code != "fact-state")
    return replace(entry, facts=for_gms if tx.is_gm else public(entry.facts))


def public(facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
    return tuple(fact for fact in facts if not fact.secret)


def recent(tx: Transaction, character: str | None) -> tuple[Character | None, list[Entry]]:
    about = named(tx, Character, character) if character else None
    entries = (visible(tx, entry) for entry in tx.journal.latest(HISTORY_LENGTH, about=about))
    return about, [entry for entry in entries if entry.facts]


def undo_latest(tx: Transaction, character: str | None) -> list[Document]:
    about = named(tx, Character, character) if character else None
    user = None if about and tx.is_gm else tx.caller.user
    latest = tx.journal.latest(1, user=user, about=about, undoable=True)
    if not latest:
        raise Refusal("nothing-to-undo")
    return _undo(tx, latest[0])


def undo_interaction(tx: Transaction, interaction: int) -> list[Document]:
    entry = tx.journal.entry(interaction)
    if entry is None or entry.standing != "stands" or entry.undoer == Undoer.NOBODY:
        raise Refusal("nothing-to-undo")
    return _undo(tx, entry)


def _undo(tx: Transaction, entry: Entry) -> list[Document]:
    """Restore every record that the entry changed, and return them as the entry had left them."""
    if not tx.is_gm and (entry.undoer, entry.user) != (Undoer.AUTHOR, tx.caller.user):
        raise Refusal("gm-undoes")
    if later := tx.journal.blocker(entry, relied_on=Clock.kind):
        raise Blocked(visible(tx, later))
    replaced, restored = [], []
    for touch in tx.journal.touches(entry):
        _, stored = tx.snapshot(touch.kind, touch.key) or (None, None)
        before, after, current = (
            None if body is None else decode(touch.format, body)
            for body in (touch.before, touch.after, stored)
        )
        if current != after:  # a later entry, or the record, has been erased or pruned
            raise Refusal("too-old-to-undo")
        if after:
            replaced.append(after)
        if before:
            restored.append(tx.put(before))
        elif after:
            tx.delete(after)
    for document in restored:
        if isinstance(document, Character):
            require_free_name(tx, document.name, but=document.key)
    tx.journal.mark_undone(entry)
    tx.facts += entry.facts
    tx.standing = "undo"
    return replaced
