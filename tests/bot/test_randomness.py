from collections import Counter

import pytest

from bot.randomness import system_dice


class Exhausted(Exception):
    pass


def face_for(value, width, sides):
    """Return the face that one value of entropy gives, or None if it is thrown away."""
    supply = [value.to_bytes(width)]

    def entropy(length):
        assert length == width
        if not supply:
            raise Exhausted
        return supply.pop()

    try:
        return system_dice(1, sides, entropy)[0]
    except Exhausted:
        return None


@pytest.mark.parametrize(("width", "every_size"), [(1, range(1, 257)), (2, [257, 1000, 65_535])])
def test_every_face_comes_from_equally_many_values(width, every_size):
    for sides in every_size:
        faces = Counter(face_for(value, width, sides) for value in range(256**width))
        assert faces.pop(None, 0) == 256**width % sides
        assert faces == dict.fromkeys(range(1, sides + 1), 256**width // sides)


def test_the_largest_die_throws_away_exactly_the_uneven_end():
    values = [0, 999_999, 1_000_000, 15_999_999, 16_000_000, 256**3 - 1]
    assert [face_for(value, 3, 1_000_000) for value in values] == [1, 1_000_000, 1, 1_000_000, None, None]


def test_a_value_thrown_away_is_drawn_again():
    supply = [b"\x05", b"\x00\xff\x01"]
    assert system_dice(3, 6, lambda length: supply.pop()) == [1, 2, 6]
