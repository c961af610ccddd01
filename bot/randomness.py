"""Dice from the operating system's randomness."""

import os
from collections.abc import Callable


def system_dice(count: int, sides: int, entropy: Callable[[int], bytes] = os.urandom) -> list[int]:
    """Roll without bias: a value past the last whole multiple of `sides` is thrown away."""
    width = ((sides - 1).bit_length() + 7) // 8 or 1
    fair = 256**width // sides * sides
    faces: list[int] = []
    while missing := count - len(faces):
        raw = entropy(missing * width)
        values = (
            raw if width == 1 else [int.from_bytes(raw[i : i + width]) for i in range(0, len(raw), width)]
        )
        faces += [value % sides + 1 for value in values if value < fair]
    return faces
