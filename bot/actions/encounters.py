"""Stored fights, one a channel, as the other actions need to see them."""

from dataclasses import dataclass, field, replace

from bot.actions.characters import Character
from bot.actions.transaction import Transaction
from bot.storage.documents import Document
from bot.storage.journal import Undoer
from bot.storage.records import Records
from rules.tabletop.fight import Fight


@dataclass(frozen=True, kw_only=True)
class Encounter(Document):
    """Keyed by channel. `step` counts changes of turn; Next carries it, so a double tap counts once."""

    kind = "fight"
    format = "fight/1"

    fight: Fight = field(default_factory=Fight)
    started_by: int
    started_at: int
    step: int = 0
    surprised: tuple[str, ...] = ()


def here(tx: Transaction) -> Encounter | None:
    return tx.get(Encounter, str(tx.caller.channel))


def fight_here(tx: Transaction) -> Fight:
    """Return this channel's fight, or an empty one, in which nobody has a place or an effect."""
    encounter = here(tx)
    return encounter.fight if encounter else Fight()


def of(tx: Records, character: Character) -> Encounter | None:
    return next((encounter for encounter in tx.all(Encounter) if encounter.fight.place(character.key)), None)


def update_here(tx: Transaction, fight: Fight) -> None:
    encounter = here(tx)
    assert encounter is not None
    tx.put(replace(encounter, fight=fight))
    tx.undoer = Undoer.GM
