"""What the person who hosts the bot runs, and what the bot does for them unasked."""
