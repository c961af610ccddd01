"""The hourly round: save recent rolls, forget what is old, and keep daily backups."""

import asyncio
import logging
from datetime import date
from functools import partial
from pathlib import Path

import discord
from discord.ext import commands, tasks

from bot import limits
from bot.recent_rolls import RecentRolls
from bot.scheduler import now_ms
from bot.storage import copies, retention
from bot.storage.database import Database, StorageUnavailable

log = logging.getLogger(__name__)

DAILY_BACKUPS_KEPT = 7


class Housekeeping:
    def __init__(
        self, client: commands.AutoShardedBot, database: Database, recent_rolls: RecentRolls
    ) -> None:
        self._client = client
        self._database = database
        self._recent_rolls = recent_rolls
        self._loop = tasks.loop(hours=1)(self._tidy)
        self._loop.before_loop(self._wait_for_servers)

    def start(self) -> None:
        self._client.add_listener(self._on_removed, "on_guild_remove")
        self._client.add_listener(self._on_added, "on_guild_join")
        self._loop.start()

    async def stop(self) -> None:
        self._loop.cancel()
        try:
            await self._recent_rolls.save()
        except StorageUnavailable as error:
            log.warning("Could not save recent rolls: %s", error)

    async def _wait_for_servers(self) -> None:
        await self._client.wait_until_ready()

    async def _on_removed(self, guild: discord.Guild) -> None:
        """An outage is another event, `guild_unavailable`, and starts no wait."""
        await self._database.write(partial(retention.set_left, server=guild.id, at=now_ms()))

    async def _on_added(self, guild: discord.Guild) -> None:
        await self._database.write(partial(retention.set_left, server=guild.id, at=None))

    async def _tidy(self) -> None:
        for chore in (self._recent_rolls.save, self._forget_servers, self._prune, self._back_up):
            try:
                await chore()
            except Exception:
                log.exception("Housekeeping failed in %s; it runs again in an hour", chore.__name__)

    async def _forget_servers(self) -> None:
        # Discord lists unavailable servers too, so only a removal makes one missing here.
        servers, now = {guild.id for guild in self._client.guilds}, now_ms()
        await self._database.write(lambda db: retention.note_membership(db, servers, now))
        overdue = partial(
            retention.servers_left_before, time=now - limits.KEEP_LEFT_SERVER_DAYS * limits.DAY_MS
        )
        for server in await self._database.read(overdue):
            await self._database.write(partial(retention.erase_scope, scope=server))
            log.info("Erased server %d, which removed the bot", server)

    async def _prune(self) -> None:
        now = now_ms()
        bite = partial(
            retention.prune, now=now, journal_before=now - limits.KEEP_HISTORY_DAYS * limits.DAY_MS
        )
        while await self._database.write(bite):
            pass

    async def _back_up(self) -> None:
        await asyncio.to_thread(keep_daily_backups, self._database.path, discord.utils.utcnow().date())


def keep_daily_backups(database: Path, today: date) -> None:
    folder = copies.backups_of(database)
    todays = folder / f"daily-{today}.db"
    if not todays.exists():
        copies.copy(database, todays)
        log.info("Backed up to %s", todays)
    for old in sorted(folder.glob("daily-*.db"))[:-DAILY_BACKUPS_KEPT]:
        old.unlink()
