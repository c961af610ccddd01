"""Consistent copies of the database file, and checks on them."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage import schema

PAGES_A_STEP = 500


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
        _copy_in_steps(source, unfinished)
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


def _copy_in_steps(source: Path, destination: Path) -> None:
    """Flush each step to the disk. One great flush at the end would hold up the bot's own commits."""
    with (
        destination.open("rb+") as file,
        closing(_open_existing(source)) as original,
        closing(sqlite3.connect(destination)) as duplicate,
    ):
        original.execute("BEGIN")
        original.execute(
            "SELECT count(*) FROM sqlite_schema"
        )  # one snapshot, or each write would restart the copy
        original.backup(duplicate, pages=PAGES_A_STEP, progress=lambda *_: os.fsync(file.fileno()))
        duplicate.execute("PRAGMA journal_mode = DELETE")


def _open_existing(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve(strict=True).as_uri()}?mode=rw", uri=True)
