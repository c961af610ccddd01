"""The tabletop game's worked cases, through slash commands with fixed dice."""

import pytest

SWORD, KNIFE = {"skills": "sword 4", "weapons": "long sword"}, {"skills": "throwing 4", "weapons": "knife"}
PLATE = {"defence": "parry 1", "armour": "plate"}


async def test_stamina_4_gives_12_life(ala):
    assert "Life 12/12" in await ala("sheet create", name="Narishka", stamina=4)


@pytest.mark.parametrize(
    ("attacker", "target", "command", "options", "pool", "successes", "lines", "damage"),
    [
        (
            SWORD,
            {"defence": "parry 2"},
            "attack",
            {},
            6,
            4,
            ["Damage 7 = surplus 2 + Strength 2 + long sword 3"],
            7,
        ),
        (KNIFE, {}, "throw", {"distance": "9m"}, 6, 3, ["Difficulty 2 = base 1 + range 1", "surplus 1"], 4),
        (
            {"agility": 4, "skills": "sword 4", "weapons": "sword"},
            {"defence": "parry 3"},
            *("aim", {"spot": "head"}, 8, 7),
            ["Difficulty 4 = parry 3 + head 1", "Damage 10 = surplus 3 + Strength 2 + sword 2 + head 3"],
            10,
        ),
        (SWORD, {"defence": "parry 2"}, "aim", {"spot": "eye"}, 6, 5, ["Difficulty 5 = parry 2 + eye 3"], 11),
        (SWORD, PLATE, "aim", {"spot": "heart"}, 6, 5, ["− armour 6", "Graze: 1 damage"], 1),
        (SWORD, PLATE, "aim", {"spot": "heart"}, 6, 6, ["Penetrates: 8 damage"], 8),
        (KNIFE, {}, "throw", {"distance": "8 m"}, 6, 3, ["Difficulty 1 = base 1\n"], 6),
    ],
)
async def test_attacks(table, gm, ala, attacker, target, command, options, pool, successes, lines, damage):
    await ala("sheet create", name="Narishka", strength=2, **attacker)
    await gm("sheet create", name="Foe", stamina=4, npc=True, **target)
    table.dice.succeed(successes)
    card = await ala(command, target="Foe", **options)
    assert table.dice.thrown == [pool]
    assert [line for line in lines if line not in card] == []
    assert await table.life("Foe") == 12
    await gm.press(card, "Apply")
    assert await table.life("Foe") == 12 - damage


async def test_mail_and_thick_clothing_stop_4_of_8(gm, ala):
    await ala("sheet create", name="Narishka", armour="mail, thick clothing")
    assert "takes 4 damage (armour stops 4)" in await gm("damage", target="Narishka", amount=8)


async def test_the_fourth_point_of_damage_costs_a_die(table, gm, ala):
    await ala("sheet create", name="Narishka", stamina=4, **SWORD)
    assert "9/12 life · sore" in await gm("damage", target="Narishka", amount=3)
    assert "8/12 life · lightly wounded" in await gm("damage", target="Narishka", amount=1)
    assert "5 dice = pool 6 − wounds 1" in await ala("attack")
    assert table.dice.thrown == [5]


async def test_a_week_of_rest_then_five_more(gm, ala):
    await ala("sheet create", name="Narishka", stamina=3)
    await gm("gm life", character="Narishka", value=2)
    assert "5/11 life" in await gm.press(await ala("heal week"), "Apply")
    assert "11/11 life" in await gm.press(await ala("heal week", weeks=5), "Apply")
