"""`/larp`: sheets, pouches, safety checks and the board."""

from typing import Annotated

import discord

from bot.actions import larp_desk, larp_state
from bot.reading.larp_fields import read_centimetres
from bot.reading.vocabulary import LARP_ARMOUR, LOCATION
from cogs.core.call import Call
from cogs.core.controls import BLUE, button
from cogs.core.replies import Reply, paged, tell, whisper
from cogs.core.results import result
from cogs.core.routing import pressed, slash
from cogs.core.suggestions import LarperNames, Names, OwnLarper, terms
from cogs.larp import ValueName
from cogs.sheets import created
from rules.common import Term
from rules.larp.events import terms as location_terms
from rules.larp.weapons import classify


@slash("larp create")
async def create(
    call: Call,
    name: str,
    armour: Annotated[str, Names(terms(LARP_ARMOUR))] | None = None,
    covers: Annotated[str, Names(terms(LOCATION), several=True)] | None = None,
    armour_value: ValueName | None = None,
    life: int | None = None,
    level: int | None = None,
    build_points: int | None = None,
    npc: bool = False,
    player: discord.User | None = None,
) -> Reply:
    return await created("larp", **locals())


@slash("larp pouch")
async def pouch(
    call: Call,
    coins: str | None = None,
    add: str | None = None,
    remove: str | None = None,
    character: OwnLarper | None = None,
) -> Reply:
    sheet = (await call.change(larp_desk.pouch, coins, add, remove, character)).value.sheet
    return whisper(call.words("pouch-of", name=sheet.name, coins=sheet.coins, items=sheet.items))


@slash("larp successor")
async def successor(call: Call, name: str, character: OwnLarper | None = None) -> Reply:
    return result(call, await call.change(larp_desk.successor, name, character))


@slash("larp weapon")
async def weapon(call: Call, length: str) -> Reply:
    centimetres = read_centimetres(length)
    found = classify(centimetres)
    hands, kind = "-".join(map(str, found.hands)), Term("weapon", found.name)
    return whisper(
        call.words("weapon-class", length=centimetres, kind=kind, hands=hands, swing=found.swing_degrees)
    )


@slash("larp check")
async def check(call: Call, target: LarperNames) -> Reply:
    return result(call, await call.change(larp_desk.check_gear, target))


@slash("larp event")
async def event(call: Call) -> Reply:
    return result(call, await call.change(larp_desk.new_event))


@slash("larp board")
async def board(call: Call) -> Reply:
    return await _board(call, None)


@pressed("board")
@pressed("refresh")
async def board_page(call: Call, page: int) -> Reply:
    return await _board(call, page)


async def _board(call: Call, page: int | None) -> Reply:
    words = call.words
    down, paused = await call.read(larp_state.board)
    entries = []
    for standing in down:
        body = standing.body
        lines: list[str] = [
            words("fact-state", name=standing.larper.name, state=Term("condition", body.condition))
        ]
        lines += [words("fact-needs-aid", locations=location_terms(body.bleeding))] if body.bleeding else []
        entries.append("\n".join([*lines, *tell(words, standing.clock_facts)]))
    # Times are written out, since Discord's own countdowns would run on while the clock is paused.
    as_of = words("board-paused") if paused else words("board-as-of", time=str(call.caller.now // 1000))
    reply = paged(words, f"{words('board-title', count=len(down))} · {as_of}", entries, page, "board")
    reply.rows = [[button(words.plain("button-refresh"), "refresh", page or 0, style=BLUE), *reply.rows[0]]]
    return reply
