"""`scarbook backup` and `scarbook restore`."""

import os
from datetime import UTC, datetime
from pathlib import Path

from bot.hosting.problems import Problem, explaining, sole_use_of
from bot.storage import copies


def backup(database: Path, file: Path) -> None:
    if not database.exists():
        raise Problem(f"There is no database at {database}. Check SCARBOOK_DATABASE.")
    if file.exists():
        raise Problem(f"{file} already exists, and was left untouched. Name a new file.")
    if hasattr(os, "nice"):
        os.nice(10)  # the running bot comes first
    with explaining(file):
        copies.copy(database, file)
        copies.verify(file)
    print(f"Backed up {database} to {file}")


def restore(database: Path, file: Path) -> None:
    if not file.is_file():
        raise Problem(
            f"There is no file at {file}. The bot's own backups are in {copies.backups_of(database)}."
        )
    with explaining(file):
        if copies.verify(file) == 0:
            raise Problem(f"{file} is empty. Name another backup.")
    with sole_use_of(database), explaining(database):
        incoming = database.with_name(f"{database.name}.incoming")
        copies.copy(file, incoming)
        if database.exists():
            print(f"Kept the old database as {_set_aside(database)}")
        incoming.replace(database)
    print(f"Restored {database} from {file}")


def _set_aside(database: Path) -> Path:
    """Move the files as they are, since they may be too damaged to copy through SQLite."""
    kept = copies.backups_of(database) / f"before-restore-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db"
    kept.parent.mkdir(exist_ok=True)
    for suffix in ("-wal", "-shm", ""):
        if (part := Path(f"{database}{suffix}")).exists():
            part.replace(f"{kept}{suffix}")
    return kept
