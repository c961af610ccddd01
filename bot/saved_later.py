"""Notes that no command waits for: they gather in memory, and go to disk in batches."""

import asyncio
import logging
import sqlite3
from functools import partial
from itertools import islice
from typing import Generic, TypeVar

from bot.storage import batches
from bot.storage.database import Database, StorageUnavailable
from bot.storage.documents import Document

log = logging.getLogger(__name__)

K = TypeVar("K")
V = TypeVar("V", bound=Document)

SAVE_AFTER_SECONDS = 60
NOTES_A_WRITE = 50  # every command that writes waits behind them


class SavedLater(Generic[K, V]):
    """Notes are kept by scope and key. A crash, or a disk that fails, loses those of the last minute."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[tuple[int, K], V] = {}
        self._saving: asyncio.Task[None] | None = None

    def forget(self, scope: int | None = None, key: K | None = None) -> None:
        self._unsaved = {at: note for at, note in self._unsaved.items() if at[0] != scope and at[1] != key}

    async def save(self) -> None:
        while batch := list(islice(self._unsaved, NOTES_A_WRITE)):
            notes = [(scope, self._unsaved.pop((scope, key))) for scope, key in batch]
            try:
                await self._database.write(partial(self._store, notes))
            except StorageUnavailable as error:
                log.warning("Could not save %s: %s", type(self).__name__, error)

    async def stop(self) -> None:
        if self._saving:
            self._saving.cancel()
        await self.save()

    def _store(self, notes: list[tuple[int, V]], db: sqlite3.Connection) -> None:
        batches.put_all(db, notes)

    def _keep(self, scope: int, key: K, note: V) -> None:
        self._unsaved[scope, key] = note
        if len(self._unsaved) == NOTES_A_WRITE:
            self._save_after(0)
        elif self._saving is None or self._saving.done():
            self._save_after(SAVE_AFTER_SECONDS)

    def _save_after(self, seconds: int) -> None:
        async def wait_and_save() -> None:
            await asyncio.sleep(seconds)
            await asyncio.shield(self.save())

        if self._saving:
            self._saving.cancel()
        self._saving = asyncio.create_task(wait_and_save())
