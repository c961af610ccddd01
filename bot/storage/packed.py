"""A list that can hold a whole server's sheets, which as objects take some 25 KB each."""

import pickle
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from bot.storage.budget import spend

T = TypeVar("T")


class Packed(Sequence[T]):
    """It keeps its items compressed, and hands out copies. Loop over it: `list` or `*` would unpack all."""

    def __init__(self, items: Iterable[T] = ()) -> None:
        self._blobs: list[bytes] = []
        for item in items:
            self.append(item)

    def append(self, item: T) -> None:
        pickled = pickle.dumps(item)
        spend(len(pickled))
        self._blobs.append(zlib.compress(pickled, zlib.Z_BEST_SPEED))

    def __len__(self) -> int:
        return len(self._blobs)

    def __iter__(self) -> Iterator[T]:
        return map(_unpacked, self._blobs)

    def __getitem__(self, index: int | slice) -> Any:
        found = self._blobs[index]
        return [*map(_unpacked, found)] if isinstance(found, list) else _unpacked(found)


def _unpacked(blob: bytes) -> Any:
    pickled = zlib.decompress(blob)
    spend(len(pickled))
    return pickle.loads(pickled)
