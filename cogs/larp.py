"""`/larp`: blows, and what is done about them."""

from typing import Annotated, Literal, TypeAlias

from bot.actions import larp_blows, larp_care
from bot.reading.vocabulary import LARP_WEAPON, LOCATION, VALUE
from cogs.core.call import Call
from cogs.core.replies import Reply
from cogs.core.results import result
from cogs.core.routing import pressed, slash
from cogs.core.suggestions import LarperName, Names, OneOf, OwnLarper, terms
from cogs.views.cards import interrupt_button
from rules.larp.events import Begin, Kind

LocationName: TypeAlias = Annotated[str, Names(terms(LOCATION))]
ValueName: TypeAlias = Annotated[str, Names(terms(VALUE))]


@slash("larp hit")
async def hit(
    call: Call,
    target: LarperName,
    location: LocationName,
    damage: int = 1,
    kind: Annotated[str, OneOf("blow", Kind)] = "normal",
    gap: bool = False,
    attacker: LarperName | None = None,
    weapon: Annotated[str, Names(terms(LARP_WEAPON))] | None = None,
    weapon_value: ValueName | None = None,
    distance: str | None = None,
    ago: str | None = None,
) -> Reply:
    outcome = await call.change(
        larp_blows.hit,
        target,
        location,
        damage=damage,
        kind=kind,
        gap=gap,
        attacker=attacker,
        weapon=weapon,
        weapon_value=weapon_value,
        distance=distance,
        ago=ago,
    )
    return result(call, outcome)


@slash("larp aid")
async def aid(
    call: Call,
    target: LarperName,
    location: LocationName,
    method: Annotated[str, OneOf("method", ("first aid", "revive"))] = "first aid",
    ago: str | None = None,
) -> Reply:
    return result(call, await call.change(larp_care.aid, target, location, method, ago))


@slash("larp tend")
async def tend(call: Call, target: LarperName, ago: str | None = None) -> Reply:
    return result(call, await call.change(larp_care.tend, target, ago))


@slash("larp mend")
async def mend(
    call: Call,
    target: LarperName,
    location: LocationName,
    method: Annotated[str, OneOf("method", ("surgeon", "wonder"))] = "surgeon",
) -> Reply:
    return result(call, await call.change(larp_care.mend, target, location, method))


@slash("larp repair")
async def repair(call: Call, target: LarperName, points: int | None = None) -> Reply:
    return result(call, await call.change(larp_care.repair, target, points))


@slash("larp talent")
async def talent(call: Call, cooldown: str | None = None, character: OwnLarper | None = None) -> Reply:
    return result(call, await call.change(larp_care.talent, cooldown, character))


@slash("larp finish")
async def finish(call: Call, target: LarperName) -> Reply:
    return await _begin(call, target, "finish")


@slash("larp loot")
async def loot(call: Call, target: LarperName) -> Reply:
    return await _begin(call, target, "loot")


async def _begin(call: Call, target: str, kind: Literal["loot", "finish"]) -> Reply:
    outcome = await call.change(larp_care.begin, target, Begin(at=0, kind=kind))
    reply = result(call, outcome)
    if isinstance(outcome.value, str):
        stop = interrupt_button(call.table, outcome.value, call.caller.interaction, call.caller.user)
        reply.rows = [[stop, *reply.rows[0]]]
    return reply


@pressed("interrupt")
async def interrupt(call: Call, victim: str, begun_in: int, begun_by: int) -> Reply:
    return result(call, await call.change(larp_care.interrupt, victim, begun_in, begun_by))
