"""Buttons, menus and forms. Each carries only `version:action:arguments`, so it outlives a restart."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import discord
from discord import ui

from bot.language import clip

VERSION = "1"
LONGEST_ID = 100
BUTTONS_A_ROW = 5
LONGEST_INPUT = 4000

Control: TypeAlias = ui.Button[Any] | ui.Select[Any]
Rows: TypeAlias = Sequence[Sequence[Control]]

GREY, BLUE, GREEN, RED = (discord.ButtonStyle[name] for name in ("secondary", "primary", "success", "danger"))


def custom_id(action: str, *arguments: object) -> str:
    return ":".join((VERSION, action, *map(str, arguments)))


def button(label: str, action: str, *arguments: object, style: discord.ButtonStyle = GREY) -> Control:
    return ui.Button(label=clip(label, 80), custom_id=custom_id(action, *arguments), style=style)


def menu(placeholder: str, labels: Mapping[str, str], action: str, *arguments: object) -> Control:
    options = [discord.SelectOption(label=clip(label, 100), value=value) for value, label in labels.items()]
    return ui.Select(placeholder=placeholder, options=options, custom_id=custom_id(action, *arguments))


def in_rows(buttons: Iterable[Control], width: int = BUTTONS_A_ROW) -> list[list[Control]]:
    return list(discord.utils.as_chunks(buttons, width))


def form(title: str, action: str, *arguments: object, inputs: Iterable[ui.Label[Any]]) -> ui.Modal:
    modal = ui.Modal(title=clip(title, 45), custom_id=custom_id(action, *arguments))
    for field in inputs:
        modal.add_item(field)
    modal.stop()  # as for a view
    return modal


def text_input(name: str, label: str, value: str, hint: str, *, long: bool = False) -> ui.Label[Any]:
    style = discord.TextStyle.long if long else discord.TextStyle.short
    box: ui.TextInput[Any] = ui.TextInput(custom_id=name, default=value or None, style=style, required=False)
    return ui.Label(text=label, description=hint, component=box)


def view_of(rows: Rows) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for control in row:
            control.row = number
            view.add_item(control)
    view.stop()  # or discord.py would keep it in memory for good
    return view
