"""Convoy's pages and pictures."""
