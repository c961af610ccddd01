"""What every command stands on: routing, the call, replies, controls and autocomplete."""
