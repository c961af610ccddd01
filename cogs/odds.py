"""`/odds`: the exact chance, before the roll."""

from fractions import Fraction
from functools import partial
from typing import Annotated

from bot import limits
from bot.actions import attack_odds
from bot.actions.attacks import Request
from bot.language import Words, escape
from bot.odds import roll_odds
from bot.worker import TooLarge
from cogs.core.call import Call
from cogs.core.replies import Reply, panel
from cogs.core.routing import slash
from cogs.core.suggestions import DefenceName, FighterName, OneOf, OwnFighter, WeaponName
from cogs.rolls import Notation, read_script
from cogs.views.attack import heading
from cogs.views.pools import percent
from cogs.views.rolls import condition
from rules.common import Refusal
from rules.tabletop.attacks import Style
from rules.tabletop.odds import AttackOdds
from rules.tabletop.spots import Spot

CHART = "odds.png"
SPOT_WIDTH = 9  # with four columns, 29 characters: a phone shows that without wrapping


@slash("odds roll", anywhere=True)
async def roll(call: Call, dice: Notation, at_least: int | None = None) -> Reply:
    script, macros = await read_script(call, dice)
    if len(script.rolls) > 1:
        raise Refusal("odds-one-roll")
    await call.defer()
    try:
        odds = await call.bot.odds_worker.run(
            partial(roll_odds, dice, macros, at_least), seconds=limits.ODDS_SECONDS
        )
    except TooLarge:
        raise Refusal("odds-too-large") from None
    words, test = call.words, script.rolls[0].test
    lines = [
        f"**{escape(dice.strip())}**",
        words("odds-summary", mean=round(odds.mean, 2), lowest=odds.lowest, highest=odds.highest),
    ]
    if at_least is not None and odds.at_least is not None:
        lines.append(_chance(words, words.plain("compare_at-least", target=at_least), odds.at_least))
    if test and odds.passes is not None:
        lines.append(_chance(words, condition(words, test), odds.passes))
    if odds.left_out:
        lines.append(words("odds-left-out", one_in=int(1 / odds.left_out)))
    embed = panel(words, lines).set_image(url=f"attachment://{CHART}")
    return Reply(embed=embed, files=[(CHART, odds.chart)], private=True)


def _chance(words: Words, wanted: str, chance: Fraction) -> str:
    text: str = words("odds-chance", condition=wanted, chance=percent(words, chance))
    return f"{text} ({chance})" if 1 < chance.denominator < 10**6 else text


@slash("odds attack")
async def attack(
    call: Call,
    target: FighterName | None = None,
    weapon: WeaponName | None = None,
    distance: str | None = None,
    style: Annotated[str, OneOf("style", Style)] | None = None,
    defence: DefenceName | None = None,
    modifier: int = 0,
    dice: int = 0,
    character: OwnFighter | None = None,
) -> Reply:
    request = Request(
        character=character,
        target=target,
        weapon=weapon,
        distance=distance,
        defence=defence,
        modifier=modifier,
        dice=dice,
    )
    words, (plan, odds) = call.words, await call.read(attack_odds.by_spot, request, style)
    rows = [["", *words.plain("odds-columns").split()], *(_row(words, *each) for each in odds.items())]
    table = "\n".join(
        f"{name[:SPOT_WIDTH]:{SPOT_WIDTH}}" + "".join(f"{cell:>5}" for cell in cells) for name, *cells in rows
    )
    lines = [heading(words, plan.attacker.name, plan.target.name if plan.target else None, plan.attack)]
    lines += [f"```\n{table}\n```", words("odds-legend")]
    if odds[Spot.TORSO].fell is None:
        lines.append(words("odds-fell-secret" if plan.target else "odds-no-target"))
    return Reply(embed=panel(words, lines), private=True)


def _row(words: Words, spot: Spot, odds: AttackOdds) -> list[str]:
    name = words.plain("odds-unaimed") if spot is Spot.TORSO else words.term("spot", spot)
    chances = [_whole_percent(chance) for chance in (odds.hit, odds.penetrate, odds.fell)]
    return [name, *chances, words.plain("odds-mean", value=round(float(odds.mean_damage), 1))]


def _whole_percent(chance: Fraction | None) -> str:
    if chance is None:
        return "?"
    rounded = round(100 * chance)
    return {0: "<1%", 100: ">99%"}.get(rounded, f"{rounded}%") if 0 < chance < 1 else f"{rounded}%"
