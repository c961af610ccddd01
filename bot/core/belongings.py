"""`/pouch` and `/counter`, for one character or the whole party."""

from collections.abc import Sequence
from dataclasses import replace

from bot import limits
from bot.core import pouches, sheets
from bot.core.characters import Character, acting, named
from bot.core.extras import Count
from bot.core.targets import means_all, party
from bot.core.transaction import Transaction
from bot.reading.items import Item, read_items
from bot.reading.measures import read_change, within
from bot.reading.names import clean_item, split_list
from rules.common import Refusal, fold


def holders(tx: Transaction, name: str | None) -> Sequence[Character]:
    if not (name and means_all(tx, name)):
        return [acting(tx, Character, name)]
    tx.require_gm()
    if everyone := party(tx, Character):
        return everyone
    raise Refusal("no-party")


def change_pouch(
    tx: Transaction,
    who: Character,
    coins: str | None,
    add: str | None,
    remove: str | None,
    *,
    count_first: bool,
) -> None:
    sheets.require_gm_while_out(tx, who)
    had, _ = pouches.contents(tx, who)
    gained, lost = (_typed(tx, who, text, count_first=count_first) for text in (add, remove))
    more = read_change(coins, had, "coins") - had if coins else 0
    pouches.change(tx, who, more, gained, lost)


def change_pouches(
    tx: Transaction, name: str | None, coins: str | None, add: str | None, remove: str | None
) -> None:
    for who in holders(tx, name):
        change_pouch(tx, who, coins, add, remove, count_first=True)


def hand_over(tx: Transaction, name: str | None, to: str, coins: str | None, *lists: str | None) -> None:
    """Whichever sign or option names them, coins and items go from the one to the other."""
    giver, taker = acting(tx, Character, name), named(tx, Character, to)
    sheets.require_gm_while_out(tx, giver)
    amount = abs(read_change(coins, 0, "coins")) if coins else 0
    items = [item for text in lists for item in _typed(tx, giver, text, count_first=True)]
    if giver.key == taker.key or not (amount or items):
        raise Refusal("nothing-to-hand-over")
    tx.report("fact-handed", name=giver, target=taker, coins=amount, items=tuple(map(str, items)))
    pouches.move(tx, giver, taker.key, amount, items)


def count(tx: Transaction, counter: str, change: str, name: str | None, most: int | None) -> None:
    """A dash for the change takes the counter away, and 0 for the most its ceiling."""
    counter = clean_item(counter)
    within(most or 0, limits.TALLY, "max")
    for who in holders(tx, name):
        sheets.require_gm_while_out(tx, who)
        old = next((each for each in who.extras.counters if fold(each.name) == fold(counter)), None)
        kept = {fold(each.name): each for each in who.extras.counters}
        if split_list(change):
            kept[fold(counter)] = _counted(tx, who, old or Count(counter), change, most)
        elif kept.pop(fold(counter), None):
            tx.report("fact-counter-removed", name=who, counter=str(old), secret=who.is_npc)
        extras = replace(who.extras, counters=tuple(kept.values()))
        extras.check()
        tx.put(replace(who, extras=extras))


def _counted(tx: Transaction, who: Character, old: Count, change: str, most: int | None) -> Count:
    new = Count(
        old.name, read_change(change, old.value, "change"), old.most if most is None else most or None
    )
    ceiling = new.most or limits.TALLY[-1]
    if not 0 <= new.value <= ceiling:
        raise Refusal("counter-past-limits", name=who.name, counter=str(old), value=new.value, most=ceiling)
    step = f"{new.value - old.value:+}"
    tx.report("fact-counter", name=who, counter=new.name, change=step, amount=new.amount, secret=who.is_npc)
    return new


def _typed(tx: Transaction, who: Character, text: str | None, *, count_first: bool) -> list[Item]:
    held = {fold(item.name) for item in pouches.contents(tx, who)[1]}
    return read_items(text or "", count_first=count_first, held=held)
