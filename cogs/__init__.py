"""What Discord shows: commands, autocomplete, buttons and cards."""
