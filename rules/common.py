"""What every game shares: the source of dice, names, and the way to say no."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from anyascii import anyascii

Dice: TypeAlias = Callable[[int, int], list[int]]
"""Given a count and a number of sides, return that many faces from 1 to `sides`."""


@dataclass(frozen=True)
class Term:
    """A word of the game, such as `Term("skill", "sword", 4)`, left for the reader's language to name."""

    family: str
    name: str
    value: int | None = None


Detail: TypeAlias = int | float | str | Term | tuple[str | Term, ...]


class Refusal(Exception):
    """What was asked cannot be done. `code` is stable, and names the message that says why."""

    def __init__(self, code: str, /, **details: Detail) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


@lru_cache(maxsize=2048)
def fold(name: str) -> str:
    """Return the form in which names are compared: no case, diacritics or stray spaces."""
    return " ".join(anyascii(name).lower().split())
