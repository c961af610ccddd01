"""Consistent copies of the database file, and checks on them."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage import schema


class DamagedDatabase(Exception):
    """The file fails SQLite's own checks."""


def backups_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def copy(source: Path, destination: Path) -> None:
    """Copy a database, in use or not. The copy is one file, which appears only once it is whole."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    unfinished = destination.with_name(f"{destination.name}.unfinished")
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)
        with closing(_open_existing(source)) as original, closing(sqlite3.connect(unfinished)) as duplicate:
            original.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode = DELETE")
        unfinished.replace(destination)
    finally:
        unfinished.unlink(missing_ok=True)


def verify(path: Path) -> int:
    """Return the version of a sound database that this release can open, or raise."""
    with closing(_open_existing(path)) as db:
        version = schema.version_of(db)
        (verdict,) = db.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok" or db.execute("PRAGMA foreign_key_check").fetchone():
            raise DamagedDatabase
        return version


def _open_existing(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve(strict=True).as_uri()}?mode=rw", uri=True)
