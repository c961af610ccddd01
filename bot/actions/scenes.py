"""A fight as it is shown: its fighters in order, and the message that tracks it."""

from dataclasses import dataclass, replace

from bot.actions.characters import (
    Fighter,
    controls,
)
from bot.actions.encounters import Encounter
from bot.actions.transaction import Transaction
from bot.storage.documents import Document
from bot.storage.records import Records
from rules.common import Refusal
from rules.tabletop import fight


@dataclass(frozen=True, kw_only=True)
class Tracker(Document):
    """The message that shows a channel's fight."""

    kind = "tracker"
    format = "tracker/1"
    journaled = False

    message: int


@dataclass(frozen=True, kw_only=True)
class Scene:
    """A fight with its fighters, in order."""

    encounter: Encounter
    fighters: dict[str, Fighter]

    @property
    def fight(self) -> fight.Fight:
        return self.encounter.fight

    @property
    def current(self) -> Fighter | None:
        return self.fighters.get(self.fight.turn or "")


def scene_in(records: Records, channel: int) -> Scene | None:
    encounter = records.get(Encounter, str(channel))
    if encounter is None:
        return None
    fighters = {}
    for key in encounter.fight.keys:
        if fighter := records.get(Fighter, key):
            fighters[key] = fighter
        else:  # erased, or its creation undone
            encounter = replace(encounter, fight=fight.leave(encounter.fight, key))
    return Scene(encounter=encounter, fighters=fighters)


def tracked(records: Records, channel: int) -> tuple[Scene | None, Tracker | None]:
    return scene_in(records, channel), records.get(Tracker, str(channel))


def track(records: Records, channel: int, message: int | None) -> Tracker | None:
    """Note which message, if any, shows a channel's fight, and return the note that this replaces."""
    old = records.get(Tracker, str(channel))
    if message:
        records.put(Tracker(key=str(channel), message=message))
    elif old:
        records.delete(old)
    return old


def scene(tx: Transaction, started_by: int | None = None) -> Scene:
    """Return this channel's fight. A button names the one that it belongs to."""
    found = scene_in(tx, tx.caller.channel)
    if found is None or started_by not in (None, found.encounter.started_by):
        raise Refusal("no-fight")
    return found


def channels_affected(tx: Transaction) -> set[int]:
    """Return the channels whose trackers the transaction has made untrue."""
    documents = [change.document for change in tx.changes.values()]
    channels = {int(document.key) for document in documents if isinstance(document, Encounter)}
    if fighters := {document.key for document in documents if isinstance(document, Fighter)}:
        channels |= {
            int(other.key) for other in tx.all(Encounter) if not fighters.isdisjoint(other.fight.keys)
        }
    return channels


def under_way(tx: Transaction) -> list[Scene]:
    """Return every fight on the server, for a GM."""
    scenes = (scene_in(tx, int(encounter.key)) for encounter in tx.all(Encounter))
    return list(filter(None, scenes)) if tx.is_gm else []


def on_turn(tx: Transaction, started_by: int, key: str | None = None) -> tuple[Scene, Fighter]:
    """Return the fighter whom the tracker's buttons act for, if the caller may."""
    current = scene(tx, started_by)
    fighter = current.current
    if fighter is None:
        raise Refusal("nobodys-turn")
    if key not in (None, fighter.key):
        raise Refusal("turn-has-passed")
    if not controls(tx, fighter.owner):
        raise Refusal("not-your-turn", name=fighter.name)
    return current, fighter
