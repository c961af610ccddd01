"""The limit for any bot on discord.py: one command that answers with a constant."""

import os
import sys

import discord

from tests.support.launcher import point_at

point_at(sys.argv[1])
client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def roll(interaction: discord.Interaction, dice: str):
    await interaction.response.send_message("8d6 = 28")


client.run(os.environ["DISCORD_TOKEN"], log_handler=None)
