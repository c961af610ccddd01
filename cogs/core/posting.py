"""Messages that answer no interaction. Where they cannot be posted, a GM is told why, once."""

import logging

from bot.app import Scarbook
from bot.core.unheard import Unheard, take_unheard
from bot.language import Markup
from cogs.core.call import UNDELIVERED, Call
from cogs.core.obstacles import Obstacle, obstacle_in
from cogs.core.replies import Reply, whisper

log = logging.getLogger(__name__)


async def post(bot: Scarbook, scope: int, channel: int, reply: Reply) -> int | None:
    try:
        message = await bot.get_partial_messageable(channel).send(**reply.as_new(bot.campaigns.tag_of(scope)))
    except UNDELIVERED as error:
        await note_failure(bot, scope, channel, error)
        return None
    bot.warned.pop(channel, None)
    return message.id


async def note_failure(bot: Scarbook, scope: int, channel: int, error: Exception) -> None:
    log.warning("Could not post in channel %d: %s", channel, error)
    await bot.keep_books(scope, lambda records: records.put(Unheard(key=str(channel))))
    bot.unheard.add(scope)


async def tell_gm_of_failures(call: Call) -> None:
    bot, scope = call.bot, call.caller.scope
    if scope not in bot.unheard or not await call.read(lambda tx: tx.is_gm):
        return
    bot.unheard.discard(scope)
    channels = await bot.keep_books(scope, take_unheard)
    warning = warning_if_mute(call) if call.caller.channel in channels else None
    untold = [channel for channel in channels if _is_news(call, channel, None)]
    if untold and obstacle_in(call.interaction) == "no-bot-user":  # the cause in every channel
        warning, untold = _cure(call, "no-bot-user"), []
    if warning:
        await call.send(warning)
    if untold:
        mentions = Markup(", ".join(f"<#{channel}>" for channel in untold))
        await call.send(whisper(call.words("could-not-post", channels=mentions)))


def warning_if_mute(call: Call) -> Reply | None:
    """Warn now if the bot will not be able to post in this channel later."""
    obstacle = obstacle_in(call.interaction)
    return _cure(call, obstacle) if obstacle and _is_news(call, call.caller.channel, obstacle) else None


def _cure(call: Call, obstacle: Obstacle) -> Reply:
    invite, mention = Markup(f"<{call.bot.invite}>"), Markup(f"<@{call.bot.application_id}>")
    return whisper(call.words(obstacle, invite=invite, bot=mention))


def _is_news(call: Call, channel: int, obstacle: Obstacle | None) -> bool:
    """Note that the caller is told of an obstacle, or of a failure whose cause is unknown."""
    told = call.bot.warned.setdefault(channel, {})
    if call.caller.user in told and obstacle in (None, told[call.caller.user]):
        return False
    told[call.caller.user] = obstacle
    return True
