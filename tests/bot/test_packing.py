"""Long work packs away what it has changed. Nobody should be able to tell."""

import json
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.storage import budget
from bot.storage.packed import Packed


@given(st.lists(st.tuples(st.text(), st.integers())), st.slices(8))
def test_a_packed_list_reads_like_a_list_in_any_process(items, part):
    packed = pickle.loads(pickle.dumps(Packed(items)))
    assert (list(packed), len(packed), packed[part]) == (items, len(items), items[part])
    assert [packed[index] for index in range(len(items))] == items


def test_unpacking_counts_towards_a_budget():
    packed = Packed(["x" * (budget.SHARE // 3)] * 3)
    with budget.share(), pytest.raises(budget.TooLong):
        list(packed)


@pytest.fixture(params=[budget.SHARE, 2000, 0], ids=["never packed", "sometimes", "at every step"])
async def hurt_party(request, monkeypatch, gm, ala, bob):
    monkeypatch.setattr(budget, "SHARE", request.param)
    for player, name in ((ala, "Bruno"), (bob, "Ada"), (bob, "Ciro")):
        await player("larp create", name=name)
        await gm("larp hit", target=name, location="torso", damage=1)


def sheets_in(table):
    rows = table.sql("SELECT body FROM records WHERE kind = 'character' ORDER BY lookup")
    return [json.loads(body) for (body,) in rows]


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("heal points", {"amount": 1, "character": "all"}),
        ("counter", {"name": "XP", "change": "+1", "character": "party"}),
        ("larp award", {"target": "all", "points": 2}),
    ],
)
async def test_a_change_to_everyone_is_undone_and_redone_across_a_restart(
    table, gm, hurt_party, command, options
):
    before = sheets_in(table)
    told = await gm(command, **options)
    after = sheets_in(table)
    assert all(old != new for old, new in zip(before, after, strict=True))
    assert sorted(("Ciro", "Bruno", "Ada"), key=told.text.index) == ["Ada", "Bruno", "Ciro"]
    await table.restart()
    undone = await gm("undo")
    assert sheets_in(table) == before
    await gm.press(undone, "Redo")
    assert sheets_in(table) == after


async def test_an_export_comes_back_whole(table, gm, hurt_party):
    file = await (await gm("sheet export")).file()
    await gm("heal points", amount=1, character="all")
    healed = sheets_in(table)
    assert "3 changed" in await gm.press(await gm("sheet import", file=file), "Import")
    assert [len(each["sheet"]["events"]) for each in sheets_in(table)] == [1, 1, 1]
    await gm("undo")
    assert sheets_in(table) == healed
