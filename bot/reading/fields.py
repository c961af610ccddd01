"""Either game's sheet as named fields of text."""

from collections.abc import Mapping, Sized
from typing import TypeAlias

from bot import limits
from bot.language import Words
from bot.reading import larp_fields, tabletop_fields
from bot.reading.tabletop_fields import Catalogue
from rules import larp, tabletop
from rules.common import Refusal, Term

Sheet: TypeAlias = tabletop.Sheet | larp.Sheet

FIELDS = {"tabletop": tabletop_fields.FIELDS, "larp": larp_fields.FIELDS}
FORM_FIELDS = {"tabletop": tabletop_fields.FORM_FIELDS, "larp": larp_fields.FORM_FIELDS}


def blank(game: str, name: str) -> Sheet:
    return larp.Sheet(name=name) if game == "larp" else tabletop.Sheet(name=name)


def with_field(sheet: Sheet, field: str, text: str, catalogue: Catalogue) -> Sheet:
    if isinstance(sheet, larp.Sheet):
        return larp_fields.with_field(sheet, field, text)
    return tabletop_fields.with_field(sheet, field, text, catalogue)


def with_fields(sheet: Sheet, texts: Mapping[str, str], catalogue: Catalogue) -> Sheet:
    for field, text in texts.items():
        sheet = with_field(sheet, field, text, catalogue)
    return sheet


def terms_of(sheet: Sheet, field: str) -> tuple[str | Term, ...]:
    if isinstance(sheet, larp.Sheet):
        return larp_fields.terms_of(sheet, field)
    return tabletop_fields.terms_of(sheet, field)


def text_of(sheet: Sheet, field: str, words: Words) -> str:
    if isinstance(sheet, larp.Sheet):
        return larp_fields.text_of(sheet, field, words)
    return tabletop_fields.text_of(sheet, field, words)


def vitals(sheet: Sheet) -> object:
    """Return what a player may not change while the character is hurt."""
    return sheet.kit if isinstance(sheet, larp.Sheet) else (sheet.max_life, sheet.armour)


def require_short(items: Sized) -> None:
    if len(items) > limits.ITEMS_A_LIST:
        raise Refusal("list-too-long", limit=limits.ITEMS_A_LIST)
