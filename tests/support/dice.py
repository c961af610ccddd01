"""Dice that fall as a test says."""

from collections import deque


class LoadedDice:
    """Gives the faces it was loaded with, then ones."""

    def __init__(self, *faces):
        self.faces = deque(faces)
        self.pools = deque()
        self.thrown = []

    def load(self, *faces):
        self.faces.extend(faces)

    def succeed(self, *successes):
        """Give each of the next pools, whatever its size, so many successes."""
        self.pools.extend(successes)

    def __call__(self, count, sides):
        self.thrown.append(count)
        if self.pools:
            sixes = self.pools.popleft()
            assert sixes <= count, f"{sixes} successes cannot come from {count} dice"
            return [6] * sixes + [1] * (count - sixes)
        faces = [self.faces.popleft() if self.faces else 1 for _ in range(count)]
        assert all(1 <= face <= sides for face in faces)
        return faces
