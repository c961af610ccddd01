"""Run `scarbook` against the stand-in whose address is the first argument."""

import sys


def point_at(address):
    import discord
    import yarl

    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")


if __name__ == "__main__":
    del sys.path[0]  # this folder, whose modules are not the product's
    point_at(sys.argv.pop(1))
    from bot.cli import main

    main()
