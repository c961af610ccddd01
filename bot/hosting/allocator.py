"""Left alone, glibc keeps for each thread the most memory that it ever needed: some 20 MiB in all."""

import ctypes
import gc
import platform
from functools import partial

from bot.limits import MIB

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # from malloc.h


def be_frugal() -> None:
    """Call this before any thread starts."""
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(M_ARENA_MAX, 1)  # Python's threads take turns anyway
        libc.mallopt(M_MMAP_THRESHOLD, MIB // 2)  # files go back to the system, and socket buffers are reused
        libc.mallopt(M_TRIM_THRESHOLD, 2 * MIB)
        gc.callbacks.append(partial(_hand_back, libc))


def _hand_back(libc: ctypes.CDLL, phase: str, info: dict[str, int]) -> None:
    """Small objects are piling up, and Python has its own pool for them, which cannot use glibc's gaps."""
    if phase == "stop" and info["generation"] > 0:
        libc.malloc_trim(0)
