"""The database's side of export and import."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot import limits
from bot.actions import alarms, cards, gear, sheets
from bot.actions.characters import (
    Character,
    Larper,
    acting,
    character_for,
    controlled,
    controls,
    require_within_limits,
)
from bot.actions.clock import game_time
from bot.actions.transaction import Transaction
from bot.reading.fields import Sheet
from bot.transfer.batch import Arrival, Batch, Server, Stored
from rules import larp, tabletop
from rules.common import Refusal, Term, fold
from rules.larp.timeline import shifted


@dataclass(frozen=True, kw_only=True)
class Import(cards.Card):
    """A file that has been read, and waits for a yes. Each user has at most one."""

    format = "import/1"
    journaled = False

    arrivals: tuple[Arrival, ...]
    game_time: int | None

    @property
    def lookup(self) -> str:
        return f"import:{self.owner}"

    @property
    def due(self) -> int:
        return self.created + limits.DAY_MS


class Preview(NamedTuple):
    created: list[Character]
    changed: list[Character]
    unchanged: list[Character]
    new_gear: list[tabletop.Weapon | tabletop.Armour]


def exportable(tx: Transaction, name: str | None) -> tuple[list[Stored], int]:
    """Return one sheet, or all that the caller controls, and the game clock."""
    only = acting(tx, Character, name).key if name else None
    rows = tx.peek(Character, "key", "owner", "sheet")
    chosen = [
        Stored(owner, sheet) for key, owner, sheet in rows if only in (None, key) and controls(tx, owner)
    ]
    return chosen, game_time(tx)


def server_as_it_is(tx: Transaction) -> Server:
    rows = tx.peek(Character, "sheet.name", "owner", "sheet")
    own = {fold(name): Stored(owner, sheet) for name, owner, sheet in rows if controls(tx, owner)}
    return Server(catalogue=gear.catalogue(tx), sheets=own)


def preview(tx: Transaction, batch: Batch) -> tuple[Import, Preview]:
    card = cards.stamped(tx.caller, Import(arrivals=tuple(batch.arrivals), game_time=batch.game_time))
    return card, _work_out(tx, card)


def offer(tx: Transaction, card: Import) -> None:
    for earlier in tx.find(Import, card.lookup):
        if earlier.key != card.key:
            tx.delete(earlier)
    tx.put(card)


def take(tx: Transaction, key: str) -> Import:
    card = cards.load(tx, Import, key)
    tx.delete(card)
    return card


def confirm(tx: Transaction, key: str) -> None:
    result = _work_out(tx, take(tx, key))
    gear.add(tx, result.new_gear)
    for character in (*result.created, *result.changed):
        is_timed = isinstance(character, Larper) and (character.sheet.events or character.sheet.origin)
        tx.put(replace(character, channel=character.channel or tx.caller.channel) if is_timed else character)
        if is_timed:
            alarms.hush(tx, character.key)
    tx.report("fact-imported", created=len(result.created), changed=len(result.changed))


def _work_out(tx: Transaction, card: Import) -> Preview:
    result, known, now = Preview([], [], [], []), dict(gear.catalogue(tx)), game_time(tx)
    shift = None if card.game_time is None else now - card.game_time
    for number, arrival in enumerate(card.arrivals, start=1):
        old = next(iter(tx.find(Character, fold(arrival.sheet.name))), None)
        if old and old.sheet.game != arrival.sheet.game:
            raise Refusal("wrong-game", name=old.name, game=Term("game", old.sheet.game))
        owner, sheet = _owner(tx, arrival, old and controlled(tx, old)), _as_of_now(tx, arrival.sheet, shift)
        if old is None:
            result.created.append(character_for(sheet, key=tx.new_key(number), owner=owner))
        else:
            new = _with_old_wounds(tx, old, sheet) if shift is None else replace(old, sheet=sheet)
            if (new := replace(new, owner=owner)) != old:
                sheets.require_gm_while_hurt(tx, old)
            (result.unchanged if new == old else result.changed).append(new)
        for piece in _gear_of(sheet):
            if piece == known.get(piece.name) or (old and piece in _gear_of(old.sheet)):
                continue
            if not tx.is_gm:
                raise Refusal("import-needs-gms-gear", gear=Term("gear", piece.name))
            if piece.name not in known:
                result.new_gear.append(known.setdefault(piece.name, piece))
    require_within_limits(tx, adding=len(result.created))
    return result


def _as_of_now(tx: Transaction, sheet: Sheet, shift: int | None) -> Sheet:
    """Clocks stand still while a sheet is in a file. A safety check is only a GM's to vouch for."""
    if isinstance(sheet, larp.Sheet):
        return replace(shifted(sheet, shift or 0), gear_checked=sheet.gear_checked and tx.is_gm)
    return sheet


def _owner(tx: Transaction, arrival: Arrival, old: Character | None) -> int | None:
    """Where a file does not say, a sheet stays whose it is, and a GM's new ones are NPCs."""
    if arrival.npc is None:
        owner = old.owner if old else None if tx.is_gm else tx.caller.user
    else:
        owner = None if arrival.npc else arrival.owner or (old and old.owner) or tx.caller.user
    if not controls(tx, owner):
        raise Refusal("import-only-your-own", name=arrival.sheet.name)
    return owner


def _with_old_wounds(tx: Transaction, old: Character, sheet: Sheet) -> Character:
    if isinstance(sheet, tabletop.Sheet) and isinstance(old.sheet, tabletop.Sheet):
        sheet = replace(sheet, health=old.sheet.health)
    elif isinstance(sheet, larp.Sheet) and isinstance(old.sheet, larp.Sheet):
        sheet = replace(
            sheet, origin=old.sheet.origin, events=old.sheet.events, gear_checked=old.sheet.gear_checked
        )
    return sheets.with_sheet(tx, old, sheet)


def _gear_of(sheet: Sheet) -> tuple[tabletop.Weapon | tabletop.Armour, ...]:
    return sheet.gear if isinstance(sheet, tabletop.Sheet) else ()
