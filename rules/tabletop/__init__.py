"""The d6-pool tabletop game. docs/tabletop-rules.md tells the book's rules from our rulings."""

from rules.tabletop.attacks import Attack, Guard, Outcome, Style, hit_chance, prepare, resolve
from rules.tabletop.defences import guard_against
from rules.tabletop.gear import BOOK_GEAR, Armour, Weapon
from rules.tabletop.health import heal, hurt, rest, stabilise
from rules.tabletop.pools import HouseRules
from rules.tabletop.sheet import Sheet, Skill, State
from rules.tabletop.spots import Spot

__all__ = [
    "BOOK_GEAR",
    "Armour",
    "Attack",
    "Guard",
    "HouseRules",
    "Outcome",
    "Sheet",
    "Skill",
    "Spot",
    "State",
    "Style",
    "Weapon",
    "guard_against",
    "heal",
    "hit_chance",
    "hurt",
    "prepare",
    "resolve",
    "rest",
    "stabilise",
]
