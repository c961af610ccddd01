"""Any roll as damage or healing: a spell, a trap, a potion."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

from bot import limits
from bot.core import cards, life
from bot.core.cards import Click, Proposal
from bot.core.characters import Named, by_key, listed
from bot.core.secrets import bring_out
from bot.core.targets import for_each, in_play, means_all, party
from bot.core.thrown import Thrown
from bot.core.transaction import Transaction
from bot.fights.fight import Combatant, combat_of, turns_here
from bot.storage.documents import Erased
from bot.storage.journal import Fact, Undoer, fact
from rules import dice
from rules.common import Refusal, fold

MOST_TARGETS = 25  # a menu holds no more


@dataclass(frozen=True, kw_only=True)
class Landing(Proposal):
    """`halved` has the keys of those who take half."""

    format = "landing/1"
    needs_its_card = True  # or the desk would turn a potion into poison

    thrown: Thrown
    targets: tuple[Named, ...]
    halved: tuple[str, ...] = ()
    heals: bool = False

    @property
    def victims(self) -> tuple[str, ...]:
        return tuple(target.key for target in self.targets)

    @property
    def characters(self) -> set[str]:
        return set(self.victims)

    @property
    def gist(self) -> tuple[Fact, ...]:
        return (fact("ask-landing", names=[*self.targets], points=self.points),)

    @property
    def points(self) -> int:
        return max(0, self.thrown.total)

    def without(self, erased: Erased) -> Self | None:
        card, thrown = super().without(erased), self.thrown
        if self.owner == erased.user or self.characters & erased.keys:  # labels and comments are free text
            thrown = Thrown(working="…", total=thrown.total)
        return card and replace(
            card, thrown=thrown, targets=tuple(each.without(erased) for each in card.targets)
        )

    def carry_out(self, tx: Transaction) -> None:
        present = [key for key in self.victims if tx.get(Combatant, key)]
        if not present:
            raise Refusal("sheet-gone")
        for_each(tx, present, partial(self._land, tx))

    def _land(self, tx: Transaction, key: str) -> None:
        who = by_key(tx, Combatant, key)
        if self.heals:
            life.restore(tx, who, self.points)
        else:
            combat_of(tx, who).harm(tx, who, self.points // 2 if key in self.halved else self.points)


def post(tx: Transaction, script: dice.Script, names: str) -> Landing:
    (first, *others), targets = script.rolls, _targets(tx, names)
    if others or first.repeats > 1 or first.test:
        raise Refusal("one-roll-lands")
    thrown = Thrown.of(*dice.roll(script, tx.dice))
    if thrown.total > limits.POINTS[-1]:
        raise Refusal("too-much-to-land", total=thrown.total, limit=limits.POINTS[-1])
    bring_out(tx, *targets)
    card = Landing(thrown=thrown, targets=tuple(Named(each.key, each.name) for each in targets))
    tx.facts += card.gist
    tx.concern(*targets)
    tx.undoer = Undoer.NOBODY
    return cards.post(tx, card)


def choose_halves(tx: Transaction, click: Click, keys: Iterable[str]) -> Landing:
    return tx.put(replace(_clicked(tx, click), halved=tuple(keys)))


def halve(tx: Transaction, click: Click) -> Proposal:
    card = _clicked(tx, click)
    return cards.applied(tx, replace(card, halved=card.victims))


def heal(tx: Transaction, click: Click) -> Proposal:
    return cards.applied(tx, replace(_clicked(tx, click), heals=True, halved=()))


def _clicked(tx: Transaction, click: Click) -> Landing:
    tx.require_gm()
    return cards.clicked(tx, Landing, click)


def _targets(tx: Transaction, names: str) -> list[Combatant]:
    found = {}
    for target in (each for name in listed(names) for each in _meant(tx, name)):
        found[target.key] = target
        if len(found) > MOST_TARGETS:
            raise Refusal("list-too-long", limit=MOST_TARGETS)
    if not found:
        raise Refusal("nobody-to-target")
    return list(found.values())


def _meant(tx: Transaction, name: str) -> Sequence[Combatant]:
    """`Goblin` is every goblin in this fight that is not beaten yet: the card names them all."""
    if means_all(tx, name):
        return party(tx, Combatant)
    here, numbered = (
        tx.some(Combatant, turns_here(tx).keys),
        re.compile(rf"{re.escape(fold(name[:200]))} \d+"),
    )
    copies = [
        each
        for each in here
        if each.is_copy and numbered.fullmatch(each.lookup) and not combat_of(tx, each).is_beaten(each)
    ]
    if not copies or any(each.lookup == fold(name) for each in here):
        return [in_play(tx, Combatant, name)]
    return sorted(copies, key=lambda copy: (len(copy.name), copy.name))
