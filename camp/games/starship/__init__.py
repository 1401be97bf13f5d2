"""Starship: ship combat with record sheets and sweep, a module for each chapter."""
