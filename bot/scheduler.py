"""The one scheduler, which sleeps until the next alarm of any server."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import Any

import discord
from discord.ext import tasks

from bot.games import ALARM, TIMED_SHEET, ring_alarms, step_back
from bot.storage import records
from bot.storage.database import Database, StorageUnavailable
from bot.storage.documents import NOBODY
from bot.storage.records import Records

log = logging.getLogger(__name__)

LONGEST_SLEEP_MS = 3_600_000
WATCH_MS = 20_000  # with an alarm ahead, so that a step of the wall clock is soon noticed
RETRY_MS = 5_000
SMALLEST_STEP_MS = 2_000
SERVERS_AT_ONCE = 10  # a small bite, so that commands and first announcements don't wait for the rest

Announce = Callable[[int, list[Any]], None]


def now_ms() -> int:
    return round(discord.utils.utcnow().timestamp() * 1000)


class Scheduler:
    def __init__(self, database: Database, server_of: Callable[[int], int], announce: Announce) -> None:
        self._database = database
        self._server_of = server_of
        self._announce = announce
        self._wake_at = 0
        self._lead: int | None = None  # of the wall clock, on the one that never steps
        self._ringing: dict[int, asyncio.Task[None]] = {}
        self._correcting: set[asyncio.Task[None]] = set()
        self._stepping = asyncio.Lock()
        self._room = asyncio.Semaphore(SERVERS_AT_ONCE)
        self._loop = tasks.loop(seconds=0)(self._wake)

    def start(self, wait_for_servers: Callable[[], Awaitable[None]]) -> None:
        """Ring nothing until the servers are known, since that is where their language comes from."""

        @self._loop.before_loop
        async def wait() -> None:
            await wait_for_servers()

        self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()
        for task in (*self._ringing.values(), *self._correcting):
            task.cancel()

    def wake_by(self, wall_time: int) -> None:
        wall_time = min(wall_time, now_ms() + WATCH_MS)
        if wall_time < self._wake_at:
            self._sleep_until(wall_time)

    async def mind_the_clock(self) -> None:
        """Games follow the wall clock forwards, as after a suspend, but never back."""
        last, self._lead = self._lead, now_ms() - round(time.monotonic() * 1000)
        step = 0 if last is None else self._lead - last
        if abs(step) >= SMALLEST_STEP_MS or self._stepping.locked():
            async with self._stepping:  # no change may queue ahead of its clock's correction
                await self._follow(step)

    async def _follow(self, step: int) -> None:
        if abs(step) < SMALLEST_STEP_MS:
            return
        log.warning("The wall clock has stepped by %+d s", step // 1000)
        try:
            if step < 0:
                for scope in await self._database.read(partial(records.scopes_with, cls=TIMED_SHEET), NOBODY):
                    task = asyncio.create_task(self._correct(scope, -step))
                    self._correcting.add(task)
                    task.add_done_callback(self._correcting.discard)
                await asyncio.sleep(0)  # each takes its place in its own server's queue
        finally:
            self._loop.restart()  # it plans its sleep by the wall clock

    async def _correct(self, scope: int, by: int) -> None:
        while True:
            try:
                await self._write(scope, partial(step_back, by=by))
            except StorageUnavailable as error:
                log.warning("Could not correct a game's clock; trying again: %s", error)
                await asyncio.sleep(RETRY_MS / 1000)
            else:
                return self.wake_by(now_ms())

    def _sleep_until(self, wall_time: int) -> None:
        self._wake_at = wall_time
        if planned := self._loop.next_iteration:
            # The loop counts its interval from when it last meant to run, not from now.
            last = planned - timedelta(seconds=self._loop.seconds or 0)
            self._loop.change_interval(seconds=max(0, wall_time / 1000 - last.timestamp()))

    async def _wake(self) -> None:
        now = now_ms()
        self._sleep_until(now + LONGEST_SLEEP_MS)
        try:
            await self.mind_the_clock()
            due, upcoming = await self._database.read(partial(_agenda, now))
        except Exception:
            self._retry()
            return
        by_server: dict[int, dict[int, list[str]]] = {}
        for scope, keys in due.items():
            by_server.setdefault(self._server_of(scope), {})[scope] = keys
        for server in [each for each in by_server if each not in self._ringing]:
            self._ringing[server] = asyncio.create_task(self._ring(server, by_server[server]))
        if upcoming:
            self.wake_by(upcoming)

    async def _ring(self, server: int, due: dict[int, list[str]]) -> None:
        """Each server rings by itself, a campaign at a time, so that a busy one holds up no other."""
        has_failed = False
        for scope, keys in due.items():
            try:
                await self._database.wait_for_turn(server)
                async with self._room:
                    news = await self._write(scope, partial(ring_alarms, keys=keys, now=now_ms()))
                self._announce(scope, news)
            except Exception:
                has_failed = True
                self._retry()
        del self._ringing[server]
        if not has_failed:
            self.wake_by(now_ms())  # for what this has set, and what fell due meanwhile

    async def _write(self, scope: int, action: Callable[[Records], Any]) -> Any:
        return await self._database.write(lambda db: action(Records(db, scope)), self._server_of(scope))

    def _retry(self) -> None:
        log.exception("Could not ring the alarms; trying again in %d s", RETRY_MS // 1000)
        self.wake_by(now_ms() + RETRY_MS)


def _agenda(now: int, db: sqlite3.Connection) -> tuple[dict[int, list[str]], int | None]:
    return records.scopes_due(db, ALARM, now), records.next_due(db, ALARM, now)
