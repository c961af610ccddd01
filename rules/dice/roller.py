"""Throwing a script's dice."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from rules.common import Dice, Refusal
from rules.dice.tree import (
    ARITHMETIC,
    MAX_DICE,
    MAX_VALUE,
    Brackets,
    Chain,
    Explosion,
    Handful,
    Labelled,
    Negative,
    Node,
    Reroll,
    Roll,
    Script,
)


@dataclass(slots=True)
class Die:
    """`added` holds what `!!` added to the face. `value` is their sum, clamped."""

    face: int
    value: int
    rerolled: tuple[int, ...] = ()
    added: tuple[int, ...] = ()
    exploded: bool = False
    dropped: bool = False


class Throw(NamedTuple):
    """Dice without modifiers are just their faces."""

    handful: Handful
    dice: list[int] | list[Die]


Part: TypeAlias = str | Throw | Labelled


class Result(NamedTuple):
    """`parts` is the sum as it reads: numbers and signs as text, throws, and labels."""

    roll: Roll
    total: int
    parts: list[Part]

    @property
    def passed(self) -> bool | None:
        return self.roll.test.holds(self.total) if self.roll.test else None


def roll(script: Script, dice: Dice) -> list[Result]:
    """Return a result for each repeat of each roll, or refuse them all."""
    roller = _Roller(dice)
    results = []
    for each in script.rolls:
        for _ in range(each.repeats):
            parts: list[Part] = []
            results.append(Result(each, roller.evaluate(each.node, parts), parts))
    return results


def calculate(sign: str, left: int, right: int) -> int:
    if sign == "/" and right == 0:
        raise Refusal("dice-division-by-zero")
    return bounded(ARITHMETIC[sign](left, right))


def bounded(value: int) -> int:
    if not -MAX_VALUE <= value <= MAX_VALUE:
        raise Refusal("dice-number-too-large", limit=MAX_VALUE)
    return value


class _Roller:
    __slots__ = ("_budget", "_dice")

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._budget = MAX_DICE

    def evaluate(self, node: Node, parts: list[Part]) -> int:
        if isinstance(node, Handful):
            return self._throw(node, parts)
        if isinstance(node, int):
            parts.append(str(node))
            return node
        if isinstance(node, Chain):
            value = self.evaluate(node.first, parts)
            for sign, operand, _ in node.steps:
                parts.append(f" {sign} ")
                value = calculate(sign, value, self.evaluate(operand, parts))
            return value
        if isinstance(node, Brackets):
            parts.append("(")
            value = self.evaluate(node.inner, parts)
            parts.append(")")
            return value
        if isinstance(node, Negative):
            parts.append("−")
            return -self.evaluate(node.inner, parts)
        assert isinstance(node, Labelled)
        value = self.evaluate(node.inner, parts)
        parts.append(node)
        return value

    def _throw(self, handful: Handful, parts: list[Part]) -> int:
        faces = self._draw(handful.count, handful.faces)
        if handful.is_plain:
            parts.append(Throw(handful, faces))
            return sum(faces)
        dice = list(map(Die, faces, faces))
        if handful.reroll:
            for die in dice:
                self._reroll(die, handful.reroll, handful.faces)
        if explosion := handful.explosion:
            dice = [each for die in dice for each in self._explode(die, explosion, handful.faces)]
        if handful.least is not None or handful.most is not None:
            for die in dice:
                die.value = bounded(handful.clamp(die.value))
        parts.append(Throw(handful, dice))
        if handful.discards:
            ranked, kept = sorted(dice, key=lambda die: die.value), handful.kept(len(dice))
            for die in ranked[: kept.start] + ranked[kept.stop :]:
                die.dropped = True
            dice = ranked[kept]
        values = [die.value for die in dice]
        return sum(map(handful.score, values) if handful.success else values)

    def _reroll(self, die: Die, reroll: Reroll, faces: range) -> None:
        while die.face <= reroll.up_to and not (reroll.once and die.rerolled):
            die.rerolled += (die.face,)
            die.face = die.value = self._draw(1, faces)[0]

    def _explode(self, die: Die, explosion: Explosion, faces: range) -> list[Die]:
        chain = [die]
        while chain[-1].face >= explosion.lowest:
            chain[-1].exploded = True
            (face,) = self._draw(1, faces)
            chain.append(Die(face, face))
        if not explosion.compounds:
            return chain
        die.added = tuple(other.face for other in chain[1:])
        die.value += sum(die.added)
        return [die]

    def _draw(self, count: int, faces: range) -> list[int]:
        self._budget -= count
        if self._budget < 0:
            raise Refusal("dice-too-many", limit=MAX_DICE)
        drawn = self._dice(count, len(faces))
        return drawn if faces.start == 1 else [faces[face - 1] for face in drawn]
