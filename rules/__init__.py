"""The games, as pure functions on frozen data. Dice, time and house rules are arguments."""

from rules.common import Dice, Refusal, Term

__all__ = ["Dice", "Refusal", "Term"]
