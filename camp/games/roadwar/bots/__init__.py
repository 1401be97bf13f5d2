"""Bots. They see the state, all of which is public, and answer with ordinary orders."""
