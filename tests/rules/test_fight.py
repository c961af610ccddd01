import pytest

from rules import Refusal
from rules.tabletop import HouseRules, fight
from rules.tabletop.fight import Fight, Place


def fight_of(keys, **fields):
    return Fight(order=tuple(Place(key=key, successes=1, agility=2) for key in keys), **fields)


@pytest.mark.parametrize(
    ("successes", "agility", "order"), [(2, 1, "xab"), (1, 3, "xab"), (1, 2, "abx"), (0, 9, "abx")]
)
def test_order_is_by_successes_then_agility_then_arrival(successes, agility, order):
    assert fight.join(fight_of("ab"), Place(key="x", successes=successes, agility=agility)).keys == list(
        order
    )


@pytest.mark.parametrize(
    ("turn", "leaver", "following"), [("a", "a", "b"), ("b", "b", "c"), ("b", "a", "c"), ("a", "b", "c")]
)
def test_leaving_skips_nobody(turn, leaver, following):
    assert fight.next_turn(fight.leave(fight_of("abc", turn=turn), leaver), "abc").turn == following


@pytest.mark.parametrize(("leaver", "ends"), [(None, (2, "b")), ("b", (2, "c")), ("c", (2, "b"))])
def test_an_effect_ends_on_the_turn_it_began_or_the_next_that_is_left(leaver, ends):
    current = fight.add_effect(fight_of("abc", turn="b"), "a", "stun", 1, dice=-1, defence=0)
    current = fight.leave(current, leaver) if leaver else current
    while not fight.expire_effects(current)[1]:
        current = fight.next_turn(current, "abc") or fight.next_turn(fight.next_round(current), "abc")
    assert (current.round, current.turn) == ends


@pytest.mark.parametrize(("actions", "shots"), [(2, [4, 8]), (4, [2, 4, 6, 8]), (8, [*range(1, 9)])])
def test_an_eager_archer_shoots_once_in_8_actions(actions, shots):
    current, house, loosed = fight_of("a"), HouseRules(actions_per_round=actions), []
    for _ in range(8):
        for deed in (fight.draw_bow, fight.loose_arrow) * 2:
            try:
                current = deed(current, current.order[0], house)
            except Refusal:
                continue
            loosed += [current.round] if deed is fight.loose_arrow else []
        current = fight.next_round(current)
    assert loosed == shots
