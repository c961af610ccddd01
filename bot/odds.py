"""The odds worker's job. The bot imports this to name the job, so the heavy imports wait inside it."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import parse


@dataclass(frozen=True, kw_only=True)
class RollOdds:
    """`left_out` is the chance of explosions that went on longer than they were followed."""

    mean: float
    lowest: int
    highest: int
    left_out: Fraction
    at_least: Fraction | None
    passes: Fraction | None
    chart: bytes


def roll_odds(text: str, macros: Mapping[str, str], at_least: int | None) -> RollOdds:
    from bot.chart import bar_chart
    from rules.dice.odds import odds_of

    (roll,) = parse(text, macros).rolls
    odds = odds_of(roll.node)
    reaches = None if at_least is None else at_least.__le__
    passes = roll.test.holds if roll.test else None
    ways = odds.die.denominator()
    return RollOdds(
        mean=float(odds.die.mean()),
        lowest=odds.die.min_outcome(),
        highest=odds.die.max_outcome(),
        left_out=1 - odds.covered,
        at_least=odds.chance(reaches) if reaches else None,
        passes=odds.chance(passes) if passes else None,
        chart=bar_chart({total: quantity / ways for total, quantity in odds.die.items()}, reaches or passes),
    )
