"""The commented files that `camp draft` writes for a player to fill in."""
