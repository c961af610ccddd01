"""Reading rows that may be very many, or be written meanwhile."""

import sqlite3
from array import array
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from bot.storage.budget import spend


def one_by_one(
    db: sqlite3.Connection, table: str, columns: str, conditions: str, *values: int | None
) -> Iterator[Any]:
    """Fetch each row only when its turn comes, so that no statement stays open while the caller works."""
    rows = array("q")  # a tenth of a list's memory
    with closing(db.execute(f"SELECT rowid FROM {table} WHERE {conditions}", values)) as every:
        for (row,) in every:
            spend()
            rows.append(row)
    for row in rows:
        for found in db.execute(f"SELECT {columns} FROM {table} WHERE rowid = ?", (row,)).fetchall():
            spend(sum(len(each) for each in found if isinstance(each, str)))
            yield found
