"""The database's version, and the numbered migrations that raise it."""

import sqlite3
from importlib.resources import files

APPLICATION_ID = 0x53434152  # "SCAR": tells our file from any other SQLite file
MIGRATIONS = [
    script.read_text(encoding="utf-8")
    for script in sorted((files("bot.storage") / "migrations").iterdir(), key=lambda script: script.name)
]


class NewerDatabase(Exception):
    """A later release wrote this file."""


class ForeignDatabase(Exception):
    """Another program wrote this file."""


def version_of(db: sqlite3.Connection) -> int:
    """Return the version of a database that this release can open, 0 for an empty one."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    is_ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not is_ours and db.execute("SELECT 1 FROM sqlite_schema").fetchone():
        raise ForeignDatabase
    if version > len(MIGRATIONS):
        raise NewerDatabase
    return version


def migrate(db: sqlite3.Connection) -> None:
    """Run each missing migration in a transaction of its own."""
    current = version_of(db)
    for version, script in enumerate(MIGRATIONS[current:], start=current + 1):
        db.executescript(
            f"BEGIN IMMEDIATE; {script}; "
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {version}; COMMIT;"
        )


def recall(db: sqlite3.Connection, name: str) -> str | None:
    row = db.execute("SELECT value FROM installation WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def remember(db: sqlite3.Connection, name: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO installation VALUES (?, ?)", (name, value))
