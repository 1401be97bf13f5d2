"""Settings: the players, house rules and catalogs in force, and changes to them."""

from collections.abc import Iterable
from typing import Any

import msgspec

from camp.engine.events import Event

Settings = dict[str, dict[str, Any]]
"""Sections, such as `players` and `rules`, of plain JSON values. No value is null."""


class Change(msgspec.Struct):
    section: str
    key: str
    old: Any
    new: Any

    def __str__(self) -> str:
        if self.section == "players":
            return f"{self.key} {self.seating}"
        return f"{self.section}: {_difference(self.key, self.old, self.new)}"

    @property
    def seating(self) -> str:
        """What the player did, if this is a change of seats."""
        return _seating(self.old, self.new)

    @property
    def holds_at_once(self) -> bool:
        """Whether it cannot spoil written orders, as an addition or a change of seats cannot."""
        return self.old is None or self.section == "players"


class SettingsChanged(Event, kw_only=True):
    rule: str = "house-rules"
    changes: list[Change]


class SettingsInForce(Event, kw_only=True):
    """Marks the moment between two windows at which recorded changes take hold."""

    rule: str = "house-rules"


def differences(old: Settings, new: Settings) -> list[Change]:
    found = []
    for section in old | new:
        before, after = old.get(section, {}), new.get(section, {})
        found += [
            Change(section, key, before.get(key), after.get(key))
            for key in before | after
            if before.get(key) != after.get(key)
        ]
    return found


def changed(settings: Settings, changes: Iterable[Change]) -> Settings:
    result = {section: dict(values) for section, values in settings.items()}
    for change in changes:
        section = result.setdefault(change.section, {})
        if change.new is None:
            section.pop(change.key, None)
        else:
            section[change.key] = change.new
    return result


def _seating(old: Any, new: Any) -> str:
    if old is None or new is None:
        return "joined the campaign" if old is None else "left the campaign"
    if old.get("retired") == new.get("retired"):
        return "changed sides"
    news = {"out": "retired", "bot": "handed over to a caretaker bot, which cannot win"}
    return news.get(new.get("retired"), "took the seat back")


def _difference(key: str, old: Any, new: Any) -> str:
    if old is None or new is None:
        return f"{key} is {'added' if old is None else 'removed'}"
    if isinstance(old, dict) and isinstance(new, dict):
        return "; ".join(
            _difference(f"{key} {part}", old.get(part), new.get(part))
            for part in old | new
            if old.get(part) != new.get(part)
        )
    return f"{key} goes from {_shown(old)} to {_shown(new)}"


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(_shown, value)) or "none"
    return str(value)
