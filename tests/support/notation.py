"""Random dice notation, for property tests."""

from hypothesis import strategies as st

STAGES = [
    ["r1", "ro2", "rr1", "ir2"],
    ["!", "!!", "e6", "ie5", "!5"],
    ["mi2"],
    ["ma5"],
    ["dl1", "d1"],
    ["dh1"],
    ["kh2", "k1", "kl2", "kh"],
]
TESTS = [[], [">=4"], ["t5", "f1"], ["<3"], ["cs>4", "f2"], ["=6"]]

modifiers = st.builds(
    lambda stages, test: [*filter(None, stages), *test],
    st.tuples(*(st.none() | st.sampled_from(stage) for stage in STAGES)),
    st.sampled_from(TESTS),
)
handfuls = st.builds("({}d{}{})".format, st.integers(3, 6), st.sampled_from([6, 8]), modifiers.map("".join))
sums = st.recursive(
    handfuls | st.integers(1, 9).map("({})".format) | st.just("(4dF)"),
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*"), inner) | inner.map("({}/2)".format)
    ),
    max_leaves=4,
)
PIECES = [
    *"0126d k%F!<>=+-*/()[]#;x×−ł\n`@",
    "d20",
    "4d6",
    "kh",
    "dl",
    "rr",
    "e",
    "mi",
    "f",
    "t",
    "adv",
    " dis",
    "999",
    "dF",
]
scribbles = st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=40)
