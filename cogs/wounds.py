"""`/damage`, `/heal` and `/gm`: harm and healing that need no roll."""

from bot.actions import life, wounds
from cogs.core.call import Call
from cogs.core.replies import Reply
from cogs.core.results import result
from cogs.core.routing import slash
from cogs.core.suggestions import CharacterName, FighterName, FighterNames, OwnCharacter, OwnFighter, SpotName


@slash("damage")
async def damage(
    call: Call,
    target: FighterNames,
    amount: int,
    spot: SpotName | None = None,
    ignore_armour: bool = False,
    bleed: int | None = None,
) -> Reply:
    return result(call, await call.change(wounds.damage, target, amount, spot, ignore_armour, bleed))


@slash("heal week")
async def heal_week(
    call: Call, character: OwnFighter | None = None, weeks: int = 1, resting: bool = True
) -> Reply:
    return result(call, await call.change(wounds.rest, character, weeks, resting))


@slash("heal points")
async def heal_points(call: Call, amount: int, character: OwnCharacter | None = None) -> Reply:
    return result(call, await call.change(life.heal, amount, character))


@slash("heal party")
async def heal_party(call: Call, weeks: int = 1, without: FighterNames | None = None) -> Reply:
    return result(call, await call.change(wounds.rest_party, weeks, without))


@slash("gm kill")
async def kill(call: Call, character: CharacterName) -> Reply:
    return result(call, await call.change(life.decree, character, "kill"))


@slash("gm revive")
async def revive(call: Call, character: CharacterName) -> Reply:
    return result(call, await call.change(life.decree, character, "revive"))


@slash("gm life")
async def set_life(call: Call, character: CharacterName, value: int) -> Reply:
    return result(call, await call.change(life.set_life, character, value))


@slash("gm consciousness")
async def consciousness(call: Call, character: FighterName, conscious: bool) -> Reply:
    return result(call, await call.change(wounds.set_consciousness, character, conscious))


@slash("gm bleed")
async def bleed(call: Call, character: FighterName, points: int) -> Reply:
    return result(call, await call.change(wounds.set_bleeding, character, points))


@slash("gm rounds")
async def rounds(call: Call, count: int) -> Reply:
    return result(call, await call.change(wounds.let_rounds_pass, count))
