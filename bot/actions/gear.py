"""The server's own gear. Sheets hold copies of what they carry, so they outlive its removal."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from bot import limits
from bot.actions.characters import Fighter
from bot.actions.transaction import Transaction
from bot.reading.measures import read_metres, within
from bot.reading.names import clean_item, split_list
from bot.reading.tabletop_fields import Catalogue, read_skill_name
from bot.reading.vocabulary import COVERED_SPOT, GEAR
from bot.storage.documents import Document
from bot.storage.records import Records
from rules.common import Refusal, Term, fold
from rules.tabletop.gear import BODY, BOOK_GEAR, Armour, Weapon


@dataclass(frozen=True, kw_only=True)
class Gear(Document):
    kind = "gear"
    format = "gear/1"

    piece: Annotated[Weapon | Armour, Field(discriminator="kind")]


def catalogue(tx: Records) -> Catalogue:
    return BOOK_GEAR | {gear.piece.name: gear.piece for gear in tx.all(Gear)}


def define_weapon(
    tx: Transaction, /, name: str, skill: str | None, reach: str | None, **stats: Any
) -> Weapon | Armour:
    """Define a melee weapon, a shield, a bow or an arrow."""
    name = _name_for(tx, name)
    base_range = None if reach is None else round(read_metres(reach))
    skill = read_skill_name(skill or _usual_skill(name))
    kind = "shield" if skill == "shield" else stats.get("kind", "melee")
    return _define(tx, Weapon(**{**stats, "kind": kind}, name=name, skill=skill, range=base_range))


def define_armour(tx: Transaction, name: str, absorbs: int, dice: int, covers: str | None) -> Weapon | Armour:
    name = _name_for(tx, name)
    spots = tuple(dict.fromkeys(map(COVERED_SPOT.read, split_list(covers or "")))) or BODY
    book = BOOK_GEAR.get(name)
    includes = book.includes if isinstance(book, Armour) else None
    # Armour only ever costs dice, so `1` and `-1` mean the same.
    return _define(tx, Armour(name=name, absorbs=absorbs, dice=-abs(dice), covers=spots, includes=includes))


def remove(tx: Transaction, name: str) -> None:
    tx.require_gm()
    name = GEAR.plus(catalogue(tx)).read(name)
    gear = tx.get(Gear, fold(name))
    if gear is None:
        raise Refusal("gear-is-built-in", gear=Term("gear", name))
    tx.delete(gear)
    if name in BOOK_GEAR:
        _refit(tx, BOOK_GEAR[name])
    tx.report("fact-gear-removed", gear=Term("gear", name))


def check(piece: Weapon | Armour) -> None:
    if isinstance(piece, Weapon):
        within(piece.modifier, limits.MODIFIER, "strength" if piece.kind == "bow" else "modifier")
        within(piece.range or 0, limits.METRES, "range")
    else:
        within(piece.absorbs, limits.LEVEL, "absorbs")
        within(piece.dice, range(limits.MODIFIER[0], 1), "dice")


def add(tx: Transaction, pieces: Iterable[Weapon | Armour]) -> None:
    for piece in pieces:
        tx.put(Gear(key=fold(piece.name), piece=piece))
    if tx.count(Gear) > limits.GEAR_A_SERVER:
        raise Refusal("too-much-gear", limit=limits.GEAR_A_SERVER)


def _name_for(tx: Transaction, text: str) -> str:
    tx.require_gm()
    return GEAR.plus(catalogue(tx)).find(text) or clean_item(text)


def _usual_skill(name: str) -> str:
    book = BOOK_GEAR.get(name)
    return book.skill if isinstance(book, Weapon) else name


def _define(tx: Transaction, piece: Weapon | Armour) -> Weapon | Armour:
    check(piece)
    if not isinstance(catalogue(tx).get(piece.name, piece), type(piece)):
        raise Refusal("gear-of-other-kind", gear=Term("gear", piece.name))
    add(tx, [piece])
    _refit(tx, piece)
    tx.report("fact-gear-defined", gear=Term("gear", piece.name))
    return piece


def _refit(tx: Transaction, piece: Weapon | Armour) -> None:
    """Give every sheet that carries a piece its new numbers."""
    slot = "weapons" if isinstance(piece, Weapon) else "armour"
    for fighter in tx.all(Fighter):
        carried = getattr(fighter.sheet, slot)
        if any(old.name == piece.name for old in carried):
            refitted: dict[str, Any] = {
                slot: tuple(piece if old.name == piece.name else old for old in carried)
            }
            tx.put(replace(fighter, sheet=replace(fighter.sheet, **refitted)))
