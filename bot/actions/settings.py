"""A server's language, GM role and house rules."""

from dataclasses import replace
from typing import Any

from bot.actions.transaction import Settings, Transaction
from bot.reading.measures import within
from bot.storage.journal import Undoer
from rules.common import Refusal, Term

BOUNDS = {"success_face": range(2, 7), "actions_per_round": range(1, 17), "absorb_per_tier": range(6)}


def current(tx: Transaction) -> Settings:
    return tx.settings


def change(tx: Transaction, /, **changes: Any) -> Settings:
    tx.require_gm()
    if not changes:
        raise Refusal("no-setting-named")
    if "gm_role" in changes:
        tx.require_manager()
        tx.undoer = Undoer.NOBODY  # or any GM could take back a manager's choice of GMs
    for name in changes.keys() & BOUNDS:
        within(changes[name], BOUNDS[name], name)
    tx.report("fact-settings", names=tuple(Term("setting", name) for name in changes))
    return tx.put(replace(tx.settings, **changes))
