"""Windows, dice, events and the record. Nothing here knows any game."""
