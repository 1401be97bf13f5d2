"""Hex War: a live board game, in which many players share one army."""
