"""Buttons, menus and forms. Each carries only `version:action:arguments`, so it outlives a restart."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import discord
from discord import ui

from bot.language import clip

VERSION = "1"
LONGEST_ID = 100
BUTTONS_A_ROW = 5
ROW, BUTTON, MENU = 1, 2, 3

Control: TypeAlias = dict[str, Any]
"""A component as Discord's API spells it. discord.py's own objects are slow to build."""
Rows: TypeAlias = Sequence[Sequence[Control]]

BLUE, GREY, GREEN, RED = 1, 2, 3, 4


def custom_id(action: str, *arguments: object) -> str:
    return ":".join((VERSION, action, *map(str, arguments)))


def button(label: str, action: str, *arguments: object, style: int = GREY) -> Control:
    return {
        "type": BUTTON,
        "label": clip(label, 80),
        "custom_id": custom_id(action, *arguments),
        "style": style,
    }


def menu(placeholder: str, labels: Mapping[str, str], action: str, *arguments: object) -> Control:
    options = [{"label": clip(label, 100), "value": value} for value, label in labels.items()]
    return {
        "type": MENU,
        "placeholder": placeholder,
        "options": options,
        "custom_id": custom_id(action, *arguments),
    }


def in_rows(buttons: Iterable[Control], width: int = BUTTONS_A_ROW) -> list[list[Control]]:
    return list(discord.utils.as_chunks(buttons, width))


def form(title: str, action: str, *arguments: object, inputs: Iterable[ui.Label[Any]]) -> ui.Modal:
    modal = ui.Modal(title=clip(title, 45), custom_id=custom_id(action, *arguments))
    for field in inputs:
        modal.add_item(field)
    modal.stop()  # or discord.py would keep it in memory
    return modal


def text_input(name: str, label: str, value: str, hint: str, *, long: bool = False) -> ui.Label[Any]:
    style = discord.TextStyle.long if long else discord.TextStyle.short
    box: ui.TextInput[Any] = ui.TextInput(custom_id=name, default=value or None, style=style, required=False)
    return ui.Label(text=label, description=hint, component=box)


class FixedView(ui.View):
    """Rows that are only sent: `routing` handles their clicks, so none of a view's machinery is set up."""

    timeout = None

    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def is_finished(self) -> bool:
        return True  # or discord.py would keep it in memory for good

    def is_dispatchable(self) -> bool:
        return False

    def has_components_v2(self) -> bool:
        return False

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": ROW, "components": list(row)} for row in self._rows if row]
