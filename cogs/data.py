"""`/data`: a copy of what is kept, or the end of it."""

import logging
from typing import Annotated, TypeAlias

from bot import privacy
from bot.core.transaction import Transaction
from bot.storage.database import StorageUnavailable
from bot.transfer import dump
from cogs.core.call import Call
from cogs.core.controls import RED, Press, button
from cogs.core.family import Family, pressed, slash
from cogs.core.replies import Reply, whisper
from cogs.core.results import Cancel
from cogs.core.suggestions import OneOf
from rules.common import Refusal

log = logging.getLogger(__name__)

Scope: TypeAlias = Annotated[str, OneOf("scope", ("mine", "server"))]


class Erase(Press, action="erase", anywhere=True):
    scope: str


class Data(Family):
    @Family.listener()
    async def on_tidying(self) -> None:
        await privacy.finish_erasures(self.bot)

    @slash("data export", anywhere=True)
    async def export(self, call: Call, scope: Scope = "mine") -> Reply:
        await call.defer()
        await call.bot.recent_rolls.save()
        await call.bot.luck.save()
        pack = dump.of_user if scope == "mine" else dump.of_server
        data = await call.bot.database.once_whole(lambda: call.read(pack, call.interaction.filesize_limit))
        return Reply(content=call.words("data-exported"), files=[("scarbook-data.zip", data)], private=True)

    @slash("data erase", anywhere=True)
    async def erase(self, call: Call, scope: Scope = "mine") -> Reply:
        words = call.words
        if scope == "server":
            await call.read(Transaction.require_manager)
        buttons = [
            button(words.plain("button-erase"), Erase(scope), RED),
            button(words.plain("button-cancel"), Cancel()),
        ]
        return whisper(words("confirm-erase-mine" if scope == "mine" else "confirm-erase-server"), [buttons])

    @pressed
    async def erase_confirmed(self, call: Call, press: Erase) -> Reply:
        if press.scope != "mine":
            await call.read(Transaction.require_manager)
        await call.defer(in_place=True)
        try:
            if press.scope == "mine":
                await privacy.erase_user(call.bot, call.caller)
            else:
                await privacy.erase_server(call.bot, call.caller.turn)
        except StorageUnavailable as error:
            log.warning("An erasure was cut short: %s", error)
            raise Refusal("erasure-unfinished") from None
        return Reply(content=call.words("data-erased"), private=True, replaces=True)


setup = Data.setup
