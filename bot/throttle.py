"""A limit on how often one user may ask, far above real play."""

from collections import Counter

INTERACTIONS_A_MINUTE = 120
SUGGESTIONS_A_MINUTE = 600


class Throttle:
    """Counts are forgotten as each minute of the clock ends, which also bounds the memory."""

    def __init__(self, allowance: int) -> None:
        self.allowance = allowance
        self._minute = 0
        self._counts = Counter[int]()

    def admits(self, user: int, now: int) -> bool:
        if (minute := now // 60_000) != self._minute:
            self._minute = minute
            self._counts.clear()
        self._counts[user] += 1
        return self._counts[user] <= self.allowance
