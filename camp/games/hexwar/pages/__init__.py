"""Hex War on the site."""
