"""Whom a name means in play, where copies may be fighting in place of the sheet that bears it."""

from collections.abc import Callable, Mapping, Sequence

from bot.core.characters import C, Character, acting, by_key, controlled, listed, listings, named
from bot.core.transaction import Transaction
from bot.reading.names import KEYWORD
from bot.storage.journal import Fact, fact
from bot.storage.packed import Packed
from rules.common import Detail, Refusal, Term, fold

COPIES_OFFERED = 24


class Doubt(Refusal):
    """The command can run again, with one of the `answers` as what the caller `meant` by `about`."""

    def __init__(
        self, code: str, about: str, answers: Mapping[str, str | Term | Fact], /, **details: Detail
    ) -> None:
        super().__init__(code, **details)
        self.about, self.answers = about, answers


def in_play(tx: Transaction, cls: type[C], name: str) -> C:
    """Find whoever something is done to."""
    key = tx.caller.meant.get(fold(name))
    return _beyond_doubt(tx, named(tx, cls, name)) if key is None else by_key(tx, cls, key)


def all_in_play(tx: Transaction, cls: type[C], names: str) -> list[C]:
    found = (in_play(tx, cls, name) for name in listed(names))
    return list({character.key: character for character in found}.values())


def means_all(tx: Transaction, names: str) -> bool:
    return KEYWORD.find(names) in ("all", "players") and not tx.count(Character, lookup=fold(names[:200]))


def party(tx: Transaction, cls: type[C]) -> Sequence[C]:
    """Return the players' living characters, by name."""
    keys = [row.key for row in listings(tx, cls) if row.owner]
    return Packed(each for each in tx.each(cls, keys) if not tx.wings.of(each).is_dead(tx, each))


def several(tx: Transaction, cls: type[C], names: str) -> Sequence[C]:
    """Read names with commas, or `all` for the party."""
    return party(tx, cls) if means_all(tx, names) else all_in_play(tx, cls, names)


def for_each(tx: Transaction, keys: Sequence[str], do: Callable[[str], None]) -> None:
    """Let nobody's trouble hold up the others: say what it is. Refuse only if nobody is served."""
    refusals = []
    for key in keys:
        try:
            with tx.attempt():
                do(key)
        except Refusal as refusal:
            refusals.append(refusal)
            tx.facts.append(
                Fact(
                    refusal.code, refusal.details, keys={"name": (key,)} if "name" in refusal.details else {}
                )
            )
    if refusals and len(refusals) == len(keys):
        raise refusals[0]


def actor(tx: Transaction, cls: type[C], name: str | None) -> C:
    if name is not None:
        return controlled(tx, in_play(tx, cls, name))
    active = acting(tx, cls, None)
    return actor(tx, cls, active.name) if active.lookup in tx.caller.meant else _beyond_doubt(tx, active)


def _beyond_doubt(tx: Transaction, character: C) -> C:
    if copies := tx.wings.fights.stand_ins(tx, character):
        answers: dict[str, str | Fact] = {copy.key: copy.name for copy in copies[:COPIES_OFFERED]}
        answers[character.key] = fact("button-original", name=character)
        names = tuple(copy.name for copy in copies)
        raise Doubt("which-copy", character.lookup, answers, name=character.name, copies=names)
    return character
