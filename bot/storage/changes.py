"""What a transaction remembers of the records that it has changed."""

import zlib
from typing import Generic, NamedTuple, TypeVar, cast

from bot.storage.budget import spend
from bot.storage.documents import Document, decode

D = TypeVar("D", bound=Document)


class Version:
    """A record as it stood at one moment. Once packed, it is decoded again at each use."""

    __slots__ = ("_held", "cls", "due", "key")

    def __init__(self, document: Document, body: str) -> None:
        self.cls, self.key, self.due = type(document), document.key, document.due
        self._held: tuple[Document, str] | bytes = document, body

    def pack(self) -> None:
        if isinstance(self._held, tuple):
            self._held = zlib.compress(self._held[1].encode(), zlib.Z_BEST_SPEED)

    @property
    def body(self) -> str:
        if isinstance(self._held, tuple):
            return self._held[1]
        body = zlib.decompress(self._held).decode()
        spend(len(body))
        return body

    @property
    def document(self) -> Document:
        return self._held[0] if isinstance(self._held, tuple) else decode(self.cls.format, self.body)


class Change(NamedTuple, Generic[D]):
    """What became of one record. `last` is its last known form, even if it was deleted."""

    owner: int | None
    before: Version | None
    after: Version | None
    last: Version

    @property
    def document(self) -> D:
        return cast(D, self.last.document)

    @property
    def was(self) -> Document | None:
        return self.before.document if self.before else None

    def is_of(self, *classes: type[Document]) -> bool:
        """Ask this before reading `document`: there may be thousands of changes to decode."""
        return issubclass(self.last.cls, classes)
