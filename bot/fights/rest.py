"""Rest, for one character or the party. Each game says what it brings."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot import limits
from bot.core.cards import Proposal, submit
from bot.core.characters import all_named, by_key
from bot.core.targets import actor, party
from bot.core.transaction import Transaction
from bot.fights.fight import Combatant, combat_of
from bot.reading.measures import within
from bot.storage.journal import Fact, fact
from bot.storage.packed import Packed
from rules.common import Refusal


@dataclass(frozen=True, kw_only=True)
class Rest(Proposal):
    """Weeks pass for one character, or for the party, where nobody's trouble holds up the others."""

    format = "rest/1"

    resting: tuple[str, ...]
    restless: tuple[str, ...]
    weeks: int
    party: bool = False

    def carry_out(self, tx: Transaction) -> None:
        for key in (*self.resting, *self.restless):
            try:
                who = by_key(tx, Combatant, key)
                combat_of(tx, who).rest(tx, who, self.weeks, resting=key in self.resting)
            except Refusal as refusal:
                if not self.party:
                    raise
                keys = {"name": (key,)} if "name" in refusal.details else {}
                tx.facts.append(Fact(refusal.code, refusal.details, keys=keys))


def rest(tx: Transaction, cls: type[Combatant], name: str | None, weeks: int, resting: bool) -> Rest | None:
    fighter = actor(tx, cls, name)
    tx.concern(fighter)
    return _submit_rest(tx, [fighter], [] if resting else [fighter], weeks, party=False)


def rest_party(tx: Transaction, weeks: int, without: str | None) -> Rest | None:
    restless = all_named(tx, Combatant, without) if without else []
    hurt = Packed(each for each in party(tx, Combatant) if tx.wings.of(each).is_hurt(tx, each))
    if not hurt:
        raise Refusal("nobody-is-hurt")
    tx.concern_all(hurt)
    return _submit_rest(tx, hurt, restless, weeks, party=True)


def _submit_rest(
    tx: Transaction, fighters: Sequence[Combatant], without: list[Combatant], weeks: int, *, party: bool
) -> Rest | None:
    within(weeks, limits.WEEKS, "weeks")
    resting, restless = {}, {}
    for fighter in fighters:
        if fighter in without:
            restless[fighter.key] = fact("fact-no-rest", name=fighter)
        else:
            resting[fighter.key] = combat_of(tx, fighter).ask_rest(fighter, weeks)
    order = Rest(
        resting=tuple(resting),
        restless=tuple(restless),
        weeks=weeks,
        party=party,
        asked=(*resting.values(), *restless.values()),
    )
    return submit(tx, order)
