"""Dice notation: `parse` reads it, and `roll` throws what was read. docs/dice.md lists the forms."""

from rules.dice.reader import parse
from rules.dice.roller import Result, roll
from rules.dice.tree import Mistake, Script

__all__ = ["Mistake", "Result", "Script", "parse", "roll"]
