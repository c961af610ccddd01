"""`/settings`: the server's language, GM role and house rules."""

from typing import Annotated, Any

import discord

from bot.actions import settings
from bot.actions.transaction import Settings
from bot.language import LANGUAGES, Words
from cogs.core.call import Call
from cogs.core.replies import Reply, panel
from cogs.core.routing import slash
from cogs.core.suggestions import OneOf


@slash("settings show")
async def show(call: Call) -> Reply:
    return Reply(embed=_drawn(call.words, await call.read(settings.current)), private=True)


@slash("settings set")
async def change(
    call: Call,
    language: Annotated[str, OneOf("language", (*LANGUAGES, "auto"))] | None = None,
    gm_role: discord.Role | None = None,
    no_gm_role: bool = False,
    players_apply: bool | None = None,
    success_face: int | None = None,
    actions_per_round: int | None = None,
    absorb_per_tier: int | None = None,
    damage_cap: bool | None = None,
) -> Reply:
    rules = {
        "players_apply": players_apply,
        "success_face": success_face,
        "actions_per_round": actions_per_round,
        "absorb_per_tier": absorb_per_tier,
        "damage_cap": damage_cap,
    }
    changes: dict[str, Any] = {name: value for name, value in rules.items() if value is not None}
    if language:
        changes["language"] = None if language == "auto" else language
    if gm_role or no_gm_role:
        changes["gm_role"] = gm_role.id if gm_role else None
    changed = (await call.change(settings.change, **changes)).value
    assert call.caller.server is not None
    return Reply(embed=_drawn(call.bot.words_for(call.caller.server, call.interaction.guild_locale), changed))


def _drawn(words: Words, current: Settings) -> discord.Embed:
    yes, no = (words.term("keyword", answer) for answer in ("yes", "no"))
    values = {
        "language": words.term("language", current.language or "auto"),
        "gm_role": f"<@&{current.gm_role}>" if current.gm_role else "—",
        "players_apply": yes if current.players_apply else no,
        "success_face": current.success_face,
        "actions_per_round": current.actions_per_round,
        "absorb_per_tier": current.absorb_per_tier,
        "damage_cap": yes if current.damage_cap else no,
    }
    lines = [f"{words.term('setting', name)}: **{value}**" for name, value in values.items()]
    return panel(words, [words("settings-title"), *lines])
