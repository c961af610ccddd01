"""What goes on while one server is in the middle of a long write."""

import zipfile
from contextlib import asynccontextmanager
from io import BytesIO

import pytest

from bot import scheduler
from bot.storage.database import StorageUnavailable
from tests.support.larp import calls, strike


@asynccontextmanager
async def half_way(table):
    """The table's server has its turn taken, and a write that will be taken back has renamed Bruno."""
    server, rename = table.guild.id, "UPDATE records SET body = replace(body, ?, ?) WHERE scope = ?"
    turn = table.bot.database.turn_of(server)
    async with turn:
        acquire = turn.acquire  # the simulator must be told of a wait that only the test can end
        turn.acquire = lambda: table.env.external_wait(acquire(), reason="its turn")
        table.sql("INSERT INTO unfinished (turn) VALUES (?)", server)
        table.sql(rename, "Bruno", "Half made", server)
        yield
        table.sql(rename, "Half made", "Bruno", server)
        table.sql("DELETE FROM unfinished")
        del turn.acquire
    await table.env.settle()


@pytest.fixture
async def other_gm(table, bruno):
    *_, gm, _, _ = await table.new_server()
    await gm("larp create", name="Bruno")
    return gm


async def test_its_campaigns_silence_no_other_server(table, gm, other_gm):
    for number in range(scheduler.SERVERS_AT_ONCE):
        there = gm.in_channel(table.guild.create_text_channel(f"game-{number}"))
        await there("campaign create", name=f"Game {number}")
        await there("larp create", name="Bruno")
        await strike(there, "left arm", 3)
    await table.wait(1)
    await strike(other_gm, "left arm", 3)
    async with half_way(table):
        await table.wait(120)
        assert calls(table) == ["faints"]
    assert calls(table) == ["faints"] * scheduler.SERVERS_AT_ONCE


async def test_a_step_back_of_the_wall_clock_holds_up_no_other_server(table, gm, other_gm):
    await strike(gm, "left arm", 3)
    await strike(other_gm, "left arm", 3)
    await table.wait(30)
    async with half_way(table):
        table.step_the_wall_clock(minutes=-60)
        assert "Dies in 6 min 30 s" in await strike(other_gm, "torso", 1)
    await table.wait(90)
    assert calls(table) == ["faints"] * 2


async def test_a_correction_that_fails_is_made_later_and_stops_no_other(table, gm, other_gm, monkeypatch):
    failures, step_back = [StorageUnavailable("disk is full")], scheduler.step_back

    def failing_once(records, by):
        if failures:
            raise failures.pop()
        step_back(records, by)

    monkeypatch.setattr(scheduler, "step_back", failing_once)
    await strike(gm, "left arm", 3)
    await strike(other_gm, "left arm", 3)
    table.step_the_wall_clock(minutes=-60)
    for _ in range(12):
        await table.wait(10)
    assert (failures, calls(table)) == ([], ["faints"] * 2)


async def test_its_export_waits_without_keeping_the_file_worker(table, gm, other_gm):
    async with half_way(table):
        waiting = await gm.member.slash(gm.channel, "sheet export")
        assert b"Bruno" in (await (await other_gm("sheet export")).file())[1]
    assert b"Bruno" in (await table.seen(waiting).file())[1]


async def test_a_users_own_export_has_nothing_half_made(table, ala, bruno):
    async with half_way(table):
        waiting = await ala.member.user.slash("data export")
    _, data = await table.seen(waiting).file()
    assert b"Half made" not in (text := zipfile.ZipFile(BytesIO(data)).read("scarbook-data.json"))
    assert b"Bruno" in text
