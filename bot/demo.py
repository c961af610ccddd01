"""`scarbook demo`: the real bot on simcord's browser preview, with no token and no network."""

import asyncio
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import discord
import simcord
from simcord.preview import Preview

from bot.app import create_bot
from bot.hosting.problems import Problem
from bot.hosting.run import stop_on_sigterm
from bot.logs import start_logging

TICK_SECONDS = 1

# Who makes which sheet. They use the same commands as anyone.
SHEETS: list[tuple[str, str, dict[str, Any]]] = [
    ("Player 1", "larp create", {"name": "Bruno", "armour": "mail", "covers": "torso, arms", "level": 4}),
    ("Player 2", "larp create", {"name": "Livia", "armour": "light leather"}),
    ("GM", "larp create", {"name": "Orc", "armour": "reinforced leather", "life": 3, "npc": True}),
    (
        "GM",
        "sheet create",
        {"name": "Bandit", "stamina": 3, "skills": "sword 2", "weapons": "sword", "npc": True},
    ),
    (
        "GM",
        "sheet create",
        {"name": "Knight", "skills": "sword 4", "weapons": "long sword", "armour": "plate", "npc": True},
    ),
    (
        "Player 2",
        "sheet create",
        {
            "name": "Radek",
            "dexterity": 3,
            "skills": "archery 4, first aid 3",
            "weapons": "bow, knife",
            "armour": "leather",
        },
    ),
    (
        "Player 1",
        "sheet create",
        {
            "name": "Narishka",
            "stamina": 4,
            "agility": 4,
            "skills": "sword 4, throwing 4",
            "weapons": "long sword, knife",
        },
    ),
]

INVITATION = """Scarbook's demo is at {url}

You start as Player 1. Three things to type:
  /attack, with the target Bandit    then switch the viewer to GM and press Apply
  /roll, with the dice 4d6kh3
  /larp hit, as the GM: Bruno, left leg, damage 3    then watch the clock, or /clock skip 6m

Nothing is kept. Ctrl-C stops it."""


def demo(language: str, port: int | None) -> None:
    start_logging("WARNING")
    with tempfile.TemporaryDirectory() as folder, suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(_serve(Path(folder) / "demo.db", language, port))


async def _serve(database: Path, language: str, port: int | None) -> None:
    stop_on_sigterm()
    _give_everyone_the_locale(language)
    bot = create_bot(database)
    env = simcord.Env(bot, shard_count=1, settle_timeout=30)
    env.backend.bot_user.name = "Scarbook"
    try:
        await env.start()
        guild = env.create_guild("Scarbook demo")
        channel, backstage = guild.create_text_channel("table"), guild.create_text_channel("backstage")
        managers = guild.create_role("GM", permissions=discord.Permissions(manage_guild=True))
        people = {
            name: guild.add_member(env.create_user(name), roles=[managers] if name == "GM" else [])
            for name in ("Player 1", "GM", "Player 2")
        }
        await people["GM"].slash(backstage, "settings set", language=language)
        for person, command, options in SHEETS:
            await people[person].slash(backstage, command, **options)
        await people["Player 1"].slash(channel, "help")
        async with env.preview(
            channel, viewers=list(people.values()), layout="channel", port=port
        ) as preview:
            print(INVITATION.format(url=preview.url), flush=True)
            await _keep_time(env, preview)
    except OSError as error:
        raise Problem(f"Cannot serve the demo ({error}). Try another --port.") from None
    finally:
        await env.shutdown()
        await bot.close()


async def _keep_time(env: simcord.Env, preview: Preview) -> None:
    """Move simcord's virtual clock along with the real one, until the preview is closed."""
    one_at_a_time, act = asyncio.Lock(), preview._action

    async def act_between_ticks(*arguments: Any, **options: Any) -> Any:
        async with one_at_a_time:  # simcord refuses a click that overlaps a tick
            return await act(*arguments, **options)

    preview._action = act_between_ticks  # type: ignore[method-assign]
    last = time.monotonic()
    while True:
        with suppress(TimeoutError):
            return await asyncio.wait_for(preview.wait_closed(), TICK_SECONDS)
        async with one_at_a_time:
            requests, now = len(env.http_requests), time.monotonic()
            await env.advance_time(now - last)
            last = now
            if len(env.http_requests) > requests:  # a refresh outdates open pages, so only for news
                await preview.refresh()


def _give_everyone_the_locale(language: str) -> None:
    """simcord has no setting for this."""
    original, locale = simcord.interactions.base_payload, {"en": "en-GB"}.get(language, language)

    def localised(*arguments: Any, **options: Any) -> Any:
        record, payload = original(*arguments, **options)
        return record, payload | {"locale": locale}

    simcord.interactions.base_payload = localised
