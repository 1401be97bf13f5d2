"""Jinja templates and styles. A package only so that they ship in the wheel."""
