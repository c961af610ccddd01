"""`/help` and `/rules`."""

from typing import Annotated

from bot.language import term_id
from cogs.core.call import Call
from cogs.core.controls import menu
from cogs.core.replies import Reply, panel
from cogs.core.routing import pressed, slash
from cogs.core.suggestions import OneOf

TOPICS = {
    "help": ("start", "dice", "tabletop", "fights", "larp", "files", "gm"),
    "rules": (
        "tests",
        "life",
        "attacks",
        "aiming",
        "armour",
        "healing",
        "larp armour",
        "falling",
        "weapons",
        "clock",
    ),
}


@slash("help", anywhere=True)
async def help_(call: Call, topic: Annotated[str, OneOf("help", TOPICS["help"])] = "start") -> Reply:
    return _page(call, "help", topic)


@slash("rules", anywhere=True)
async def rules(call: Call, topic: Annotated[str, OneOf("rules", TOPICS["rules"])]) -> Reply:
    return _page(call, "rules", topic)


@pressed("topic", anywhere=True)
async def another_topic(call: Call, book: str) -> Reply:
    return _page(call, book, call.chosen).in_place()


def _page(call: Call, book: str, topic: str) -> Reply:
    words = call.words
    lines = [f"**{words.term(book, topic)}**", words(f"{term_id(book, topic)}.text")]
    others = menu(
        words.plain("menu-topic"), {name: words.term(book, name) for name in TOPICS[book]}, "topic", book
    )
    return Reply(embed=panel(words, lines), rows=[[others]], private=True)
