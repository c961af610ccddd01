"""A busy thread wins the interpreter straight back whenever it lets go, unless it really sleeps."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

STEP_SECONDS, PAUSE_SECONDS = 0.005, 0.001


def with_pauses(items: Iterable[T]) -> Iterator[T]:
    """For a long loop on a thread beside the event loop."""
    step_ends = time.perf_counter() + STEP_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > step_ends:
            time.sleep(PAUSE_SECONDS)
            step_ends = time.perf_counter() + STEP_SECONDS


async def giving_way(items: Iterable[T]) -> AsyncIterator[T]:
    """For a loop on the event loop itself, which is usually short and may be long."""
    step_ends = time.perf_counter() + STEP_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > step_ends:
            await asyncio.sleep(0)
            step_ends = time.perf_counter() + STEP_SECONDS
