"""Skirmish on the site."""
