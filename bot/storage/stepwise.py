"""A connection for long work, which commits in short steps so that other servers can go in between.

A write is still all or nothing: triggers note in `unfinished` how to take each statement back. Those notes
are played backwards if the work fails, or at the next start if the process dies. Nobody sees the steps,
since the work has its server's turn. The notes cover records and new entries, which is all that an action
writes. An erasure writes more, and is finished instead: see `erasings`.
"""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from bot.pauses import PAUSE_SECONDS, STEP_SECONDS

NOTES_AT_ONCE = 20

_COLUMNS = ("scope", "kind", "key", "owner", "lookup", "due", "format", "body")
_OLD_ROW = " || ',' || ".join(f"quote(old.{column})" for column in _COLUMNS)
_RESTORE = f"'REPLACE INTO records VALUES (' || {_OLD_ROW} || ')'"
_REVERSALS = {
    "INSERT ON records": """printf('DELETE FROM records WHERE scope = %d AND kind = %Q AND key = %Q',
                                   new.scope, new.kind, new.key)""",
    "UPDATE ON records": _RESTORE,
    "DELETE ON records": _RESTORE,
    "INSERT ON journal": "'DELETE FROM journal WHERE interaction = ' || new.interaction",
    "UPDATE OF standing ON journal": """printf('UPDATE journal SET standing = %Q WHERE interaction = %d',
                                               old.standing, old.interaction)""",
}


class HalfMade(Exception):
    """A reader without the turn has met that turn's long write. Its one argument is the turn."""


class Stepwise(sqlite3.Connection):
    """Set `turn`, and `pen`, which is the lock that whoever writes must hold."""

    turn: int
    pen: threading.Lock
    _is_writing = False
    _step_ends = 0.0

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        if sql.lstrip().startswith(("SELECT", "PRAGMA", "BEGIN DEFERRED")):
            return super().execute(sql, parameters)
        self.make_way()
        if not self._is_writing:
            self._is_writing = self.pen.acquire()
            self._step_ends = time.perf_counter() + STEP_SECONDS
        if not self.in_transaction:
            super().execute("BEGIN IMMEDIATE")
        return super().execute(sql, parameters)

    def make_way(self, at_once: bool = False) -> None:
        if at_once or time.perf_counter() > self._step_ends:
            self._commit_step()
            time.sleep(PAUSE_SECONDS)
            self._step_ends = time.perf_counter() + STEP_SECONDS

    def close(self) -> None:
        try:
            self._commit_step()
        finally:
            super().close()

    def executemany(self, sql: str, rows: Iterable[Any], /) -> sqlite3.Cursor:
        for row in rows:
            self.execute(sql, row)
        return self.cursor()

    @contextmanager
    def whole(self) -> Iterator[None]:
        """The note with no statement says that the work is under way. Its deletion is the commit."""
        for number, (event, reversal) in enumerate(_REVERSALS.items()):
            self.execute(
                f"""CREATE TEMP TRIGGER note_{number} AFTER {event}
                    BEGIN INSERT INTO unfinished (turn, statement) VALUES ({self.turn}, {reversal}); END"""
            )
        self.execute("INSERT INTO unfinished (turn) VALUES (?)", (self.turn,))
        try:
            yield
        except BaseException:
            self.recover()
            raise
        self._close_the_books()

    @contextmanager
    def attempt(self, *, keep: bool) -> Iterator[None]:
        """Stand in for a savepoint, which no commit leaves standing."""
        (start,) = self.execute("SELECT max(id) FROM unfinished WHERE turn = ?", (self.turn,)).fetchone()
        try:
            yield
        except BaseException:
            keep = False
            raise
        finally:
            if not keep:
                self._take_back(after=start)
                self._forget(after=start)

    def recover(self) -> None:
        """Take back the turn's work if it was cut short, and clear its notes."""
        if is_under_way(self, self.turn):
            self._take_back(after=0)
        self._close_the_books()

    def _commit_step(self) -> None:
        if self._is_writing:
            try:
                self.commit()
            finally:
                self.rollback()  # if the commit failed
                self._is_writing = False
                self.pen.release()

    def _close_the_books(self) -> None:
        self._commit_step()
        self.execute("PRAGMA synchronous = FULL")  # which puts every earlier step on disk too
        self.execute("DELETE FROM unfinished WHERE turn = ? AND statement IS NULL", (self.turn,))
        self._commit_step()
        self.execute("PRAGMA synchronous = NORMAL")
        self._forget(after=0)

    def _take_back(self, *, after: int) -> None:
        """Each statement sets a value outright, so doing this twice does no harm."""
        query = "SELECT id FROM unfinished WHERE turn = ? AND id > ? ORDER BY id DESC"
        for note in self.execute(query, (self.turn, after)).fetchall():
            (statement,) = self.execute("SELECT statement FROM unfinished WHERE id = ?", note).fetchone()
            self.execute(statement or "SELECT 1")

    def _forget(self, *, after: int) -> None:
        some = "SELECT id FROM unfinished WHERE turn = ? AND id > ? ORDER BY id DESC LIMIT ?"
        while self.execute(
            f"DELETE FROM unfinished WHERE id IN ({some})", (self.turn, after, NOTES_AT_ONCE)
        ).rowcount:
            pass


def is_under_way(db: sqlite3.Connection, turn: int) -> bool:
    query = "SELECT statement IS NULL FROM unfinished WHERE turn = ? ORDER BY id LIMIT 1"
    return any(is_the_mark for (is_the_mark,) in db.execute(query, (turn,)))


def require_whole(db: sqlite3.Connection, scope: int) -> None:
    """Call this within a snapshot, before reading a scope out of its turn."""
    query = "SELECT coalesce((SELECT parent FROM scopes WHERE id = ?1), ?1)"
    (turn,) = db.execute(query, (scope,)).fetchone()
    if is_under_way(db, turn):
        raise HalfMade(turn)


def turns_cut_short(db: sqlite3.Connection) -> set[int]:
    return {turn for (turn,) in db.execute("SELECT DISTINCT turn FROM unfinished")}
