"""`/data export`: all that is kept about a user or a server, written into a zip a row at a time."""

import io
import json
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pydantic_core import to_jsonable_python

from bot.core.campaigns import Campaign
from bot.core.history import public
from bot.core.secrets import hidden_keys, veiled
from bot.core.transaction import Transaction
from bot.storage import erasure, stepwise
from bot.storage.journal import Entry, Journal
from bot.storage.records import Records
from rules.common import Refusal

VERSION = 1


def of_user(tx: Transaction, most_bytes: int) -> bytes:
    """Return what the caller owns and did, everywhere, without what only GMs may know."""
    user = tx.caller.user
    scopes = erasure.scopes_of(tx.db, user)
    for scope in scopes:
        stepwise.require_whole(tx.db, scope)
    return _packed((Records(tx.db, scope) for scope in scopes), user, most_bytes)


def of_server(tx: Transaction, most_bytes: int) -> bytes:
    tx.require_manager()
    server = Records(tx.db, tx.caller.server or 0)
    return _packed([server, *(Records(tx.db, one.scope) for one in server.all(Campaign))], None, most_bytes)


def _packed(scopes: Iterable[Records], user: int | None, most_bytes: int) -> bytes:
    file = io.BytesIO()
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("scarbook-data.json", "w") as member,
    ):
        for piece in _pieces(scopes, user):
            member.write(piece.encode())
            if file.tell() > most_bytes:
                break
    if file.tell() > most_bytes:
        raise Refusal("data-too-large")
    return file.getvalue()


def _pieces(scopes: Iterable[Records], user: int | None) -> Iterator[str]:
    yield f'{{"format": "scarbook-data", "version": {VERSION}, "scopes": ['
    for number, scope in enumerate(scopes):
        yield f'{"," * bool(number)}\n{{"id": "{scope.scope}", "records": ['
        yield from _lines(_records(scope, user))
        yield '\n], "journal": ['
        yield from _lines(map(to_jsonable_python, _entries(scope, user)))
        yield "\n]}"
    yield "\n]}\n"


def _lines(rows: Iterable[Any]) -> Iterator[str]:
    for number, row in enumerate(rows):
        yield f"{',' * bool(number)}\n {json.dumps(row, ensure_ascii=False)}"


def _records(scope: Records, user: int | None) -> Iterator[dict[str, Any]]:
    for format, body in scope.dump(user):
        record = {"format": format, **json.loads(body)}
        if user:
            record.get("extras", {}).pop("gm_notes", None)
        yield record


def _entries(scope: Records, user: int | None) -> Iterator[Entry]:
    entries = Journal(scope).every(user)
    if user is None:
        return entries
    hidden = hidden_keys(scope)
    return (replace(entry, facts=public(veiled(entry.facts, hidden))) for entry in entries)
