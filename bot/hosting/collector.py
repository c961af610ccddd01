"""Python's garbage collector stops every thread, for a time that grows with what it has to search."""

import gc
import sys

YOUNG_OBJECTS = 2_000  # most of a command's are gone before so many pile up
YOUNG_ROUNDS = 10
USUAL_ROUNDS, PATIENT_ROUNDS = 10, 1_000  # of the middle generation, before everything is searched
LONG_JOB_BLOCKS = 300_000  # of memory, beyond what start-up took: some 40 ms of searching

_blocks_at_start = 0


async def spare() -> None:
    """What start-up built lives for good, and is left out of every search from now on."""
    global _blocks_at_start
    gc.unfreeze()  # an earlier connection's servers may be garbage by now
    gc.collect()
    gc.freeze()
    _blocks_at_start = sys.getallocatedblocks()
    gc.set_threshold(YOUNG_OBJECTS, YOUNG_ROUNDS, USUAL_ROUNDS)
    if _wait_out_long_jobs not in gc.callbacks:
        gc.callbacks.append(_wait_out_long_jobs)


def _wait_out_long_jobs(phase: str, info: dict[str, int]) -> None:
    """Put off full searches while a long job holds many objects: it frees them itself when it ends."""
    if phase == "stop" and info["generation"] > 0:
        is_large = sys.getallocatedblocks() > _blocks_at_start + LONG_JOB_BLOCKS
        gc.set_threshold(YOUNG_OBJECTS, YOUNG_ROUNDS, PATIENT_ROUNDS if is_large else USUAL_ROUNDS)
