"""The grammar, which turns text into rolls as they were typed."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from rules.dice.modifiers import COMPARISON, DICE, MODIFIER, read_comparison, read_handful
from rules.dice.tree import (
    Brackets,
    Chain,
    Handful,
    Labelled,
    Macro,
    Mistake,
    Negative,
    Node,
    Roll,
    Step,
    Tested,
)

NAME = r"[^\W\d]\w*"
EDGE = r"(?ai:adv|dis)\b"
_WORD_END = r"(?=[\s+\-−–*×\/÷)\[;#]|$)"
_MODIFIERS = rf"(?>{MODIFIER})+{_WORD_END}"
# What is far more likely a slip in the roll than the start of a comment.
_SLIP = "|".join(
    (
        r"[+\-−–*×\/÷)\[\]<>=≥≤!]",
        rf"\(*(?:{DICE})(?![^\W\d])|\d+[dDkK][\d%]",
        rf"\(*[\d.,]+{_WORD_END}",
        _MODIFIERS,
        r"(?ai:[a-z]{1,2}[<>=]+|i?e|r[ro]?|ir|m[ia]|[ftx]|[kd][hl]?)\d",
    )
)

GRAMMAR = rf"""
start: roll (";" roll)* ";"?
roll: [REPEATS] sum [EDGE] [COMMENT]

?sum: product (PLUS product)*
?product: factor (TIMES factor)*
?factor: operand
       | PLUS operand                   -> signed
?operand: term
        | term LABEL                    -> labelled
        | term LABEL COMPARISON         -> labelled
?term: DICE MODIFIERS*                  -> handful
     | value
     | value COMPARISON                 -> tested
?value: NUMBER                          -> number
      | NAME                            -> macro
      | OPEN sum ")"                    -> brackets
      | LOOSE_DICE                      -> loose_dice

REPEATS.4: /[0-9]+(?:\s*#|\s*[xX](?={DICE}|\W)|\s+(?=[0-9]+[dDkK]|\())/
LOOSE_DICE.3: /[0-9]+\s+(?![0-9]){DICE}(?={_MODIFIERS}|{_WORD_END})/
DICE.2: /{DICE}/
MODIFIERS.2: /(?!(?<=\s)!\s+(?!{_MODIFIERS})\S){_MODIFIERS}/
COMPARISON.2: /(?:{COMPARISON}){_WORD_END}/
EDGE.2: /(?<=\s){EDGE}/
NUMBER: /[0-9]+/
NAME: /{NAME}/
LABEL: /\[[^\]]*\]/
PLUS: /[+\-−–]/
TIMES: /[*×\/÷]/
OPEN: "("
COMMENT.-1: /(?s:#.*|(?<=\s)(?:!\s+(?![\s+\-−–*×\/÷)]).+|(?!{_SLIP})[^\s;#][^;#]*(?:#.*)?))/

%ignore /\s+/
"""

_SIGNS = {"-": "−", "–": "−", "*": "×", "÷": "/"}
_MORE_DICE = re.compile(rf"[+\-−–*×,]\s*{DICE}\b")
_LAST_WORD_EDGE = re.compile(rf"\s({EDGE})\s*$")


def _at(token: Token) -> int:
    return token.start_pos or 0


@v_args(inline=True)
class _Builder(Transformer[Token, list[Roll]]):
    def start(self, *rolls: Roll) -> list[Roll]:
        return list(rolls)

    def roll(self, repeats: Token | None, node: Node, edge: Token | None, comment: Token | None) -> Roll:
        asked = (edge.lower(), _at(edge)) if edge else None
        text = comment or ""
        if comment and comment[0] in "#!":
            text = comment[1:]
        elif comment:
            unmarked = comment.partition("#")[0]
            if more := _MORE_DICE.search(unmarked):
                raise Mistake("dice-in-comment", _at(comment) + more.start())
            if not asked and "#" not in comment and (last := _LAST_WORD_EDGE.search(comment)):
                asked, text = (last[1].lower(), _at(comment) + last.start(1)), comment[: last.start()]
        times = int(repeats.rstrip().rstrip("#xX")) if repeats else 1
        return Roll(node=node, repeats=times, edge=asked, comment=" ".join(text.split()))

    def sum(self, first: Node, *rest: Any) -> Node:
        pairs = zip(rest[::2], rest[1::2], strict=True)
        return Chain(first, tuple(Step(_SIGNS.get(sign, str(sign)), node, _at(sign)) for sign, node in pairs))

    product = sum

    def signed(self, sign: Token, node: Node) -> Node:
        return node if sign == "+" else Negative(node)

    def labelled(self, node: Node, label: Token, comparison: Token | None = None) -> Node:
        if comparison and isinstance(node, Handful) and not node.success:
            node, comparison = replace(node, success=read_comparison(comparison, _at(comparison))), None
        node = Labelled(node, " ".join(label[1:-1].split()))
        return self.tested(node, comparison) if comparison else node

    def handful(self, dice: Token, *words: Token) -> Node:
        return read_handful(str(dice), _at(dice), [(word, _at(word)) for word in words])

    def tested(self, node: Node, comparison: Token) -> Node:
        return Tested(node, read_comparison(comparison, _at(comparison)))

    def number(self, digits: Token) -> Node:
        return int(digits)

    def macro(self, name: Token) -> Node:
        return Macro(str(name), _at(name))

    def brackets(self, bracket: Token, node: Node) -> Node:
        return Brackets(node, _at(bracket))

    def loose_dice(self, text: Token) -> Node:
        number, dice = text.split()
        raise Mistake("dice-repeat-or-pool", _at(text), pool=f"{number}{dice}", repeat=f"{number}#{dice}")


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", transformer=_Builder())


def typed_rolls(text: str) -> list[Roll]:
    try:
        rolls: list[Roll] = _parser().parse(text)  # type: ignore[assignment]
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise _explained(text, len(text.rstrip()) if ended else error.pos_in_stream or 0) from None
    return rolls


def _explained(text: str, at: int) -> Mistake:
    before, rest = text[:at].rstrip(), text[at:]
    if not before or before[-1] in "+-−–*×/÷(;#":
        return Mistake("dice-needs-operand", at)
    if rest.startswith(")") or (not rest and "(" in before):
        return Mistake("dice-unmatched-bracket", at)
    if re.match(rf"[(,]|{DICE}|\d", rest):
        return Mistake("dice-needs-sign", at)
    return Mistake("dice-unreadable", at)
