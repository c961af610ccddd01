"""Hidden NPCs. Looking one up fails for a player; this keeps them out of what is said."""

from dataclasses import dataclass, replace

from bot.core.characters import Character, all_named, by_key
from bot.core.transaction import Transaction
from bot.storage.documents import Document
from bot.storage.journal import Fact, keys_in
from bot.storage.records import Records
from rules.common import Refusal


@dataclass(frozen=True, kw_only=True)
class Unrevealed(Document):
    """Keyed like a hidden character that has been deleted or moved, so that its past stays secret."""

    kind = "unrevealed"
    format = "unrevealed/1"
    journaled = False


def hide(tx: Transaction, names: str) -> None:
    tx.require_gm()
    for character in all_named(tx, Character, names):
        if not character.is_npc:
            raise Refusal("only-npcs-are-hidden", name=character.name)
        tx.wings.fights.require_free(tx, character)
        if not character.extras.hidden:
            tx.put(replace(character, extras=replace(character.extras, hidden=True)))
            tx.report("fact-hidden", name=character)


def reveal(tx: Transaction, names: str) -> None:
    tx.require_gm()
    for character in all_named(tx, Character, names):
        if character.extras.hidden:
            bring_out(tx, character)
            tx.report("fact-unhidden", name=character)


def bring_out(tx: Transaction, *characters: Character | None) -> None:
    """Reveal those whom a GM shows in the open. A player gets here only by an old button."""
    for key in {each.key for each in characters if each and each.extras.hidden}:
        if not tx.is_gm:
            raise Refusal("sheet-gone")
        character = by_key(tx, Character, key)
        tx.put(replace(character, extras=replace(character.extras, hidden=False)))


def bring_out_keys(tx: Transaction, keys: set[str]) -> None:
    for character in tx.each(Character, keys):
        bring_out(tx, character)


def keep(tx: Transaction) -> None:
    """Mark as secret, for good, what the transaction says of those who are hidden."""
    for change in tx.changes_to(Character):
        if not change.after and change.document.extras.hidden:
            tx.put(Unrevealed(key=change.last.key))
    if tx.is_gm:
        tx.facts = list(veiled_now(tx, tuple(tx.facts)))


def veiled_now(tx: Transaction, facts: tuple[Fact, ...]) -> tuple[Fact, ...]:
    return veiled(facts, hidden_among(tx, keys_in(facts)))


def hidden_among(records: Records, keys: set[str]) -> set[str]:
    found = {each.key: each.extras.hidden for each in records.each(Character, keys)}
    gone = records.some(Unrevealed, list(missing)) if (missing := keys - found.keys()) else []
    return {*(key for key, hidden in found.items() if hidden), *(each.key for each in gone)}


def hidden_keys(records: Records) -> set[str]:
    known = dict.fromkeys((each.key for each in records.all(Unrevealed)), True)
    known |= dict(records.peek(Character, "key", "extras.hidden"))
    return {key for key, hidden in known.items() if hidden}


def veiled(facts: tuple[Fact, ...], hidden: set[str]) -> tuple[Fact, ...]:
    """A fact that names nobody is about whoever was named last."""
    told, is_secret = [], False
    for fact in facts:
        is_secret = not hidden.isdisjoint(keys_in([fact])) if fact.keys else is_secret
        told.append(replace(fact, secret=True) if is_secret else fact)
    return tuple(told)
