"""The fight tracker, and the buttons that play a turn."""

from bot import limits
from bot.actions.characters import Fighter
from bot.actions.scenes import Scene
from bot.language import Words, clip, escape
from cogs.core.controls import BLUE, GREEN, Control, button
from cogs.core.replies import PANEL_ROOM, Reply, panel
from cogs.views.sheets import danger
from rules.tabletop.fight import Effect, Place
from rules.tabletop.health import is_losing_life

NAME_LENGTHS = (limits.NAME_LENGTH, 24)  # tried in turn; after those, marks shrink to their symbols
SHORTEST_NAME = 14


def draw_tracker(words: Words, scene: Scene) -> Reply:
    for length in (*NAME_LENGTHS, SHORTEST_NAME):
        lines = [_heading(words, scene), ""] + [
            _line(words, scene, place, length) for place in scene.fight.order
        ]
        if len("\n".join(lines)) < PANEL_ROOM:
            break
    join = button(words.plain("button-join"), "join", scene.encounter.started_by)
    deeds, turn = turn_controls(words, scene)
    return Reply(embed=panel(words, lines, footer=words.plain("tracker-footer")), rows=[deeds, [join, *turn]])


def turn_controls(words: Words, scene: Scene) -> list[list[Control]]:
    """Offer only what the one whose turn it is can do."""
    fight_id, fighter = scene.encounter.started_by, scene.current
    next_turn = button(words.plain("button-next"), "next", fight_id, scene.encounter.step, style=GREEN)
    deeds = [
        button(words.term("deed", deed), "act", fight_id, deed, style=BLUE)
        for deed in (_deeds(scene, fighter) if fighter else ())
    ]
    return [deeds, [next_turn]]


def _deeds(scene: Scene, fighter: Fighter) -> list[str]:
    sheet, place = fighter.sheet, scene.fight.place(fighter.key)
    if not sheet.can_act:
        return ["stand"] if sheet.must_stand else []
    deeds = ["attack", "aim", "throw"]
    if place and any(weapon.kind == "bow" for weapon in sheet.weapons):
        deeds.append("shoot" if place.bow_drawn else "draw")
    if any(is_losing_life(other.sheet) for other in scene.fighters.values()):
        deeds.append("aid")
    return deeds


def _heading(words: Words, scene: Scene) -> str:
    if scene.current:
        return words("tracker-turn", round=scene.fight.round, name=scene.current.name)
    return words("tracker-waiting", round=scene.fight.round)


def _line(words: Words, scene: Scene, place: Place, length: int) -> str:
    fighter, fight = scene.fighters[place.key], scene.fight
    sheet, short = fighter.sheet, escape(_shortened(fighter.name, length))
    name = f"~~{short}~~" if sheet.health.dead else f"**{short}**"
    state = words.term("state", sheet.state) + ("" if fighter.is_npc else f" {sheet.life}/{sheet.max_life}")
    marks = danger(words, sheet)
    marks += [words("mark-bow-drawn")] if place.bow_drawn else []
    marks += [words("mark-surprised")] if fight.is_surprised(place.key) else []
    effects = [_effect(words, effect, length) for effect in fight.effects_on(place.key)]
    if length == SHORTEST_NAME:
        marks = [
            "".join(mark[0] + "".join(filter(str.isdigit, mark)) for mark in marks) + "✨" * bool(effects)
        ]
        effects = []
    return " · ".join(
        filter(None, [f"{'▶️' if place.key == fight.turn else '▫️'} {name}", state, *marks, *effects])
    )


def _shortened(name: str, length: int) -> str:
    """Cut from the middle: the end is what tells copies apart."""
    return name if len(name) <= length else clip(name, length - 3) + name[-3:]


def _effect(words: Words, effect: Effect, length: int) -> str:
    changes = {"dice": effect.dice, "defence": effect.defence}
    details = [f"{words.term('part', name)} {change:+}" for name, change in changes.items() if change]
    details.append(words.plain("effect-ends", round=effect.last_round))
    return f"✨ {escape(clip(effect.name, length))} ({', '.join(details)})"
