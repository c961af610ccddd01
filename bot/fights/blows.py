"""The card of an attack in any game, and the card that holds several."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from bot import limits
from bot.core.cards import Proposal
from bot.core.characters import Named
from bot.core.secrets import bring_out_keys
from bot.core.transaction import Transaction
from bot.storage.documents import Erased
from bot.storage.journal import Fact, fact, keys_in
from rules.common import Refusal


@dataclass(frozen=True, kw_only=True)
class Blow(Proposal):
    """`say` is a line of narration. `overrides` are the options by which a player has bent the roll."""

    is_reversible = True

    attacker: Named
    by_npc: bool
    target: Named | None
    candidates: tuple[Named, ...] = ()
    say: str | None = None
    overrides: tuple[str, ...] = ()
    adjusted: bool = False
    final_damage: int | None = None

    @property
    def lands(self) -> bool:
        raise NotImplementedError

    @property
    def damage(self) -> int:
        raise NotImplementedError

    @property
    def waits(self) -> bool:
        """A miss asks nothing of the GM."""
        return self.status == "waiting" and (self.lands or self.target is None)

    @property
    def lookup(self) -> str | None:
        return (
            unapplied(self.attacker.key) if self.waits and self.lands else "waiting" if self.waits else None
        )

    @property
    def gist(self) -> tuple[Fact, ...]:
        if self.target is None:
            return (fact("ask-target", name=self.attacker),)
        return (fact("ask-hit", attacker=self.attacker, name=self.target, points=self.damage),)

    @property
    def victims(self) -> tuple[str, ...]:
        return (self.target.key,) if self.target else ()

    @property
    def characters(self) -> set[str]:
        return {self.attacker.key, *self.victims}

    def without(self, erased: Erased) -> Self | None:
        card = super().without(erased)
        return card and replace(
            card,
            attacker=card.attacker.without(erased),
            target=card.target and card.target.without(erased),
            candidates=tuple(each for each in card.candidates if each.key not in erased.keys),
            say=None if self.owner == erased.user or self.characters & erased.keys else self.say,
        )

    def form(self) -> dict[str, str]:
        """Return the boxes of Adjust between the target and the final damage, as they are filled in."""
        raise NotImplementedError

    def reworked(self, tx: Transaction, target: str | None, texts: Mapping[str, str]) -> Self:
        """Work it out again from the same dice, against the character with that key."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Volley(Proposal):
    """The blows of copies that went together. Each game stores its own kind."""

    is_reversible = True

    blows: tuple[Blow, ...]

    @property
    def lands(self) -> bool:
        return any(blow.lands for blow in self.blows)

    @property
    def lookup(self) -> str | None:
        return super().lookup if self.lands else None

    @property
    def gist(self) -> tuple[Fact, ...]:
        return tuple(fact for blow in self.blows if blow.lands for fact in blow.gist)

    @property
    def victims(self) -> tuple[str, ...]:
        return tuple(key for blow in self.blows for key in blow.victims)

    @property
    def characters(self) -> set[str]:
        return {key for blow in self.blows for key in blow.characters}

    def without(self, erased: Erased) -> Self | None:
        card = super().without(erased)
        return card and replace(
            card, blows=tuple(filter(None, (blow.without(erased) for blow in card.blows)))
        )

    def carry_out(self, tx: Transaction) -> None:
        self.dealt(tx)

    def dealt(self, tx: Transaction) -> Self:
        return replace(self, blows=tuple(blow.dealt(tx) if blow.lands else blow for blow in self.blows))

    def taken_back(self, tx: Transaction) -> Self:
        return replace(self, blows=tuple([blow.taken_back(tx) for blow in reversed(self.blows)][::-1]))


def unapplied(attacker: str) -> str:
    return f"attack:{attacker}"


def narration(text: str | None) -> str | None:
    line = " ".join((text or "").split())
    if len(line) > limits.NARRATION_LENGTH:
        raise Refusal("text-too-long", limit=limits.NARRATION_LENGTH)
    return line or None


def with_news(tx: Transaction, card: Proposal, news: list[Fact]) -> Proposal:
    """Add to a card's results. They are public, so whoever they name is revealed."""
    shown = latest_news(news)
    bring_out_keys(tx, keys_in(shown))
    return tx.put(replace(card, results=latest_news((*card.results, *shown))))


def latest_news(facts: Iterable[Fact]) -> tuple[Fact, ...]:
    """Of a character who is struck more than once, keep only how the last blow leaves them."""
    kept: list[Fact] = []
    for each in facts:
        if each.code in ("fact-hit", "fact-taken-back"):
            kept = [earlier for earlier in kept if earlier.keys.get("name") != each.keys["name"]]
        elif each.code != "fact-adjusted":
            kept.append(each)
    return tuple(kept)
