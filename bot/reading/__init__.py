"""From what people type, in any of the three languages, to the rules' own values."""
