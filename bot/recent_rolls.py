"""Each user's last few rolls, for autocomplete. Saved in batches, so that a roll waits for no disk."""

import sqlite3
from dataclasses import dataclass
from functools import partial

from bot.storage.database import Database
from bot.storage.documents import Document
from bot.storage.records import Records

ROLLS_KEPT = 10
LONGEST_SUGGESTION = 100
USERS_A_BATCH = 100


@dataclass(frozen=True, kw_only=True)
class Recent(Document):
    kind = "recent-rolls"
    format = "recent-rolls/1"
    journaled = False

    key: str = "user"
    texts: tuple[str, ...] = ()


class RecentRolls:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: dict[int, tuple[str, ...]] = {}

    def note(self, user: int, text: str) -> None:
        if len(text) <= LONGEST_SUGGESTION:
            self._unsaved[user] = _merged((text,), self._unsaved.get(user, ()))

    def forget(self, user: int) -> None:
        self._unsaved.pop(user, None)

    async def of(self, user: int) -> tuple[str, ...]:
        saved = await self._database.read(lambda db: Records(db, user).get(Recent, Recent.key))
        return _merged(self._unsaved.get(user, ()), saved.texts if saved else ())

    async def save(self) -> None:
        while self._unsaved:
            batch = [self._unsaved.popitem() for _ in range(min(USERS_A_BATCH, len(self._unsaved)))]
            await self._database.write(partial(_save, batch))


def _save(batch: list[tuple[int, tuple[str, ...]]], db: sqlite3.Connection) -> None:
    for user, texts in batch:
        records = Records(db, user, is_server=False)
        saved = records.get(Recent, Recent.key) or Recent(owner=user)
        records.put(Recent(owner=user, texts=_merged(texts, saved.texts)))


def _merged(newer: tuple[str, ...], older: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(newer + older))[:ROLLS_KEPT]
