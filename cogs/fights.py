"""`/fight`: starting, ordering and ending a fight."""

from typing import Annotated, Any

from bot.actions import fights, scenes
from bot.actions.history import public
from bot.actions.scenes import Scene
from bot.actions.transaction import Outcome
from bot.language import clip
from cogs import tracker
from cogs.core.call import Call
from cogs.core.replies import Reply, panel, tell
from cogs.core.results import result
from cogs.core.routing import pressed, slash
from cogs.core.suggestions import LONGEST_CHOICE, FighterName, FighterNames, OwnFighter, Suggesting
from cogs.views.cards import colour_of
from cogs.views.tracker import turn_controls


class Fights(Suggesting):
    """Offers each fight by who is in it."""

    async def suggest(self, call: Call, typed: str) -> list[tuple[str, str]]:
        return [
            (
                clip(call.words.spell(each.name for each in scene.fighters.values()), LONGEST_CHOICE),
                scene.encounter.key,
            )
            for scene in await call.read(scenes.under_way)
        ]


@slash("fight start")
async def start(call: Call, surprised: FighterNames | None = None) -> None:
    async with tracker.lock_of(call.caller.channel):
        await tracker.answer_with_tracker(call, (await call.change(fights.start, surprised)).value)


@slash("fight show")
async def show(call: Call) -> None:
    async with tracker.lock_of(call.caller.channel):
        await tracker.answer_with_tracker(call, await call.read(scenes.scene))


@slash("fight join")
async def join(call: Call, character: OwnFighter | None = None) -> Reply:
    return result(call, await call.change(fights.join, character))


@pressed("join")
async def join_by_button(call: Call, fight: int) -> Reply:
    return result(call, await call.change(fights.join, None, fight))


@slash("fight add")
async def add(call: Call, character: FighterNames, count: int | None = None) -> Reply:
    return result(call, await call.change(fights.add, character, count))


@slash("fight remove")
async def remove(call: Call, character: FighterName) -> Reply:
    outcome = await call.change(fights.remove, character)
    return _new_turn(call, outcome, outcome.value) if outcome.value else result(call, outcome)


@slash("fight next")
async def next_turn(call: Call) -> Reply:
    outcome = await call.change(fights.next_turn)
    return _new_turn(call, outcome, outcome.value)


@pressed("next")
async def next_by_button(call: Call, fight: int, step: int) -> Reply:
    outcome = await call.change(fights.next_turn, fight, step)
    return _new_turn(call, outcome, outcome.value)


def _new_turn(call: Call, outcome: Outcome[Any], scene: Scene) -> Reply:
    """Cards push the tracker up the channel, so each turn brings the buttons down again."""
    words, (*news, turn) = call.table, public(outcome.facts)
    owner = scene.current.owner if scene.current else None
    return Reply(
        content=" ".join([*tell(words, [turn]), *([f"<@{owner}>"] if owner else [])]),
        embed=panel(words, tell(words, news), colour_of(news)) if news else None,
        rows=turn_controls(words, scene),
        mentions=[owner] if owner else [],
    )


@slash("fight order")
async def order(call: Call, names: FighterNames) -> Reply:
    return result(call, await call.change(fights.reorder, names))


@slash("fight effect")
async def effect(
    call: Call, target: FighterNames, name: str, rounds: int, dice: int = 0, defence: int = 0
) -> Reply:
    return result(call, await call.change(fights.add_effect, target, name, rounds, dice, defence))


@slash("fight end")
async def end(call: Call, fight: Annotated[str, Fights()] | None = None) -> Reply:
    return result(call, await call.change(fights.end, fight))
