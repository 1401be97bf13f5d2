"""Skirmish: infantry and tanks fight for towns, and cards spring the surprises."""
