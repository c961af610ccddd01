"""`/attack`, `/aim`, `/throw`, `/shoot` and `/draw`: one card, whichever way the blow comes."""

from typing import Any

from bot.actions import attacks
from cogs.core.call import Call
from cogs.core.replies import Reply
from cogs.core.results import result
from cogs.core.routing import pressed, slash
from cogs.core.suggestions import DefenceName, FighterName, OwnFighter, SpotName, WeaponName
from rules.tabletop.attacks import Style


async def strike(call: Call, **options: Any) -> Reply:
    return result(call, await call.change(attacks.attack, attacks.Request(**options)))


@slash("attack")
async def attack(
    call: Call,
    target: FighterName | None = None,
    weapon: WeaponName | None = None,
    defence: DefenceName | None = None,
    modifier: int = 0,
    dice: int = 0,
    character: OwnFighter | None = None,
) -> Reply:
    return await strike(**locals())


@slash("aim")
async def aim(
    call: Call,
    spot: SpotName,
    target: FighterName | None = None,
    weapon: WeaponName | None = None,
    defence: DefenceName | None = None,
    modifier: int = 0,
    dice: int = 0,
    character: OwnFighter | None = None,
) -> Reply:
    return await strike(**locals())


@slash("throw")
async def throw(
    call: Call,
    distance: str,
    target: FighterName | None = None,
    spot: SpotName | None = None,
    weapon: WeaponName | None = None,
    defence: DefenceName | None = None,
    modifier: int = 0,
    dice: int = 0,
    character: OwnFighter | None = None,
) -> Reply:
    return await strike(**locals(), style=Style.THROW)


@slash("shoot")
async def shoot(
    call: Call,
    target: FighterName | None = None,
    distance: str | None = None,
    spot: SpotName | None = None,
    weapon: WeaponName | None = None,
    defence: DefenceName | None = None,
    modifier: int = 0,
    dice: int = 0,
    character: OwnFighter | None = None,
) -> Reply:
    return await strike(**locals(), style=Style.SHOOT)


@slash("draw")
async def draw(call: Call, character: OwnFighter | None = None) -> Reply:
    return result(call, await call.change(attacks.draw, character))


@pressed("again")
async def again(call: Call, card: str) -> Reply:
    return result(call, await call.change(attacks.again, card))
