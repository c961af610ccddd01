"""Sheets to and from files. All of this runs in the file worker, never in the bot's own process."""
