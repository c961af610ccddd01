import zipfile
from io import BytesIO

import pytest
from discord import app_commands

from tests.support.table import Seen, prefilled


@pytest.fixture
async def secrets(table, gm, ala, duel, bruno):
    """One was known and then hidden. Much is done to them all."""
    await gm("sheet create", name="Traitor Duke", hidden=True)
    await gm("sheet create", name="Traitor Spy", npc=True)
    table.dice.succeed(4)
    attack = await ala("attack", target="Traitor Spy")
    await gm.press(attack, "Apply")
    await gm("sheet hide", character="Traitor Spy")
    seen_before = len(table.public_messages())
    await gm.press(
        await gm("sheet import", file=("a.csv", b"Name,Game,Hidden\nTraitor Ghost,larp,yes")), "Import"
    )
    for name in ("Narishka", "Bandit", "Traitor Duke"):
        await gm.submit(await gm("sheet notes", character=name), gm_notes="Traitor at heart")
    await gm("damage", target="Traitor Duke, Narishka", amount=9, bleed=1)
    await gm("gm life", character="Traitor Ghost", value=-1)
    await gm("pouch", character="Traitor Duke", coins="50")
    await gm("pouch", character="Traitor Duke", coins="5", to="Narishka")
    await gm("sheet rename", name="Traitor King", character="Traitor Duke")
    await gm("undo")
    await gm("gm rounds", count=2)
    await gm("gm life", character="Narishka", value=12)
    await gm("encounter save", name="Traitor's feast", fighters="Traitor Duke")
    await gm("attack", character="Bandit")
    await gm("larp board", public=True)
    await table.wait(minutes=3)
    return attack, seen_before


async def everything_in(reply):
    if not isinstance(reply, Seen):
        return str(reply.modal)
    text = f"{reply.raw} {reply.controls}"
    if reply.message.attachments:
        name, data = await reply.file()
        if name.endswith((".zip", ".xlsx")):
            archive = zipfile.ZipFile(BytesIO(data))
            data = b"".join(map(archive.read, archive.namelist()))
        text += data.decode(errors="replace")
    return text


async def test_a_player_finds_no_hidden_name_and_no_gms_note(table, gm, ala, secrets):
    old_attack, seen_before = secrets
    table.bot.throttle.allowance = table.bot.suggestion_throttle.allowance = float("inf")
    found, commands = (
        [],
        [each for each in table.bot.tree.walk_commands() if isinstance(each, app_commands.Command)],
    )
    fillers = {
        "location": "torso",
        "spot": "head",
        "distance": "3m",
        "topic": "life",
        "dice": "d6",
        "skill": "sword",
    }
    for command in commands:
        name, required = command.qualified_name, [each for each in command.parameters if each.required]
        for option in command.parameters:
            for typed in ("", "Trai") if option.autocomplete else ():
                found += await ala.suggestions(name, option.name, typed)
        if {each.type.name for each in required} <= {"string", "integer"} and name != "sheet rename":
            options = {
                each.name: fillers.get(each.name, "Trai Duk") if each.type.name == "string" else 1
                for each in required
            }
            found.append(await everything_in(await ala(name, **options)))
            if "character" in (each.name for each in command.parameters):
                found.append(await everything_in(await ala(name, **options | {"character": "Trai Duk"})))
    for command, options in [
        *[("sheet export", {"format": format}) for format in ("json", "csv")],
        *[
            (command, {"character": name})
            for command in ("sheet show", "history")
            for name in ("Narishka", "Bandit")
        ],
        ("recap", {"since": "1d"}),
    ]:
        found.append(await everything_in(await ala(command, **options)))
    found.append(await everything_in(await ala.press(old_attack, "Again")))
    found += [await everything_in(each) for each in table.public_messages()[seen_before:]]
    assert len(found) > 500
    assert [text for text in found if "Traitor" in text] == []
    assert "Traitor at heart" in await gm("sheet show", character="Narishka")
    assert "Traitor Duke · tabletop · 🙈 hidden" in await gm("sheet list")


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("fight add", {"character": "Duke"}),
        ("fight add", {"character": "2 Duke"}),
        ("attack", {"character": "Duke", "target": "Narishka"}),
        ("test", {"character": "Duke", "skill": "sword"}),
        ("sheet reveal", {"character": "Duke"}),
    ],
)
async def test_what_reveals(gm, ala, duel, command, options):
    await gm("sheet create", name="Duke", hidden=True)
    await gm("fight start")
    await gm("test", character="Duke", skill="sword", visibility="me")
    assert "Duke" not in await ala("sheet list")
    assert "Duke" in await gm(command, **options)
    assert "Duke · tabletop" in await ala("sheet list")


async def test_a_players_file_leaves_the_gms_notes(table, gm, ala, duel):
    file = await (await ala("sheet export")).file()
    await gm.submit(await gm("sheet notes", character="Narishka"), notes="Owes 5", gm_notes="Doomed")
    preview = await ala("sheet import", file=file)
    assert ("Owes 5 → —" in preview, "Doomed" in preview) == (True, False)
    await ala.press(preview, "Import")
    assert "Import" not in (await gm("sheet import", file=file)).buttons
    assert prefilled(await gm("sheet notes", character="Narishka")) == {"notes": "", "gm_notes": "Doomed"}
    await table.refused(
        ala("sheet import", file=("a.csv", b"Name,Stamina,GM notes\nNarishka,4,x")), "Only a GM"
    )


async def test_a_hidden_npc_stays_hidden_when_it_is_deleted(gm, ala):
    await gm("sheet create", name="Traitor", npc=True)
    await gm("damage", target="Traitor", amount=30)
    await gm("sheet hide", character="Traitor")
    await gm.press(await gm("sheet delete", character="Traitor"), "Delete")
    assert ["Traitor" in await ala(command) for command in ("history", "recap")] == [False, False]
    assert "Sheet deleted: Traitor" in await gm("undo")


async def test_naming_the_spot_on_an_open_card_reveals_until_it_is_undone(table, gm, ala, duel):
    table.dice.succeed(6)
    card = await ala("attack", target="Bandit", defence="none")
    await gm.press(card, "Apply")
    await gm("sheet hide", character="Bandit")
    await gm.pick(await gm.press(card, "Name the spot"), "throat")
    assert "Bandit" in await ala("sheet list")
    await gm("undo")
    assert "Bandit" not in await ala("sheet list")


async def test_dismissing_first_aid_tells_no_death_of_one_hidden_since(table, gm, ala, duel):
    await gm("damage", target="Bandit", amount=15)
    table.dice.succeed(2)
    card = await ala("aid", target="Bandit")
    await gm("sheet hide", character="Bandit")
    await gm("sheet rename", character="Bandit", name="Traitor")
    await gm("gm rounds", count=100)
    await gm.press(card, "Dismiss")
    assert ("Dismissed" in card, "Traitor" in card) == (True, False)
    assert "dead" in await gm("sheet show", character="Traitor")


async def test_applying_an_open_card_reveals_and_a_file_hides_no_fighter(table, gm, ala, duel):
    table.dice.succeed(4)
    card = await ala("attack", target="Bandit")
    await gm("sheet hide", character="Bandit")
    await gm.press(card, "Apply")
    assert "Bandit" in await ala("sheet list")
    await gm("fight start")
    await gm("fight add", character="Bandit")
    await table.refused(
        gm("sheet import", file=("a.csv", b"Name,Stamina,Hidden\nBandit,4,yes")), "in a fight"
    )
    await table.refused(gm("campaign create", name="North"), "There is a fight")
