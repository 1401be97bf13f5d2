"""Events: what happened, with everything that was paid, rolled and lost."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec


def _type_name(class_name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"-\1", class_name.rpartition(".")[2]).lower()


class Event(msgspec.Struct, kw_only=True, tag_field="type", tag=_type_name):
    """A fact in the record. Its `type` is its class's name: `UnitSold` is `unit-sold`.

    Subclasses pass `kw_only=True`. A field added after a release needs a default.
    """

    turn: str = ""
    """Filled in by the engine, with the turn that the game is in once this is applied."""
    rule: str

    def apply(self, state: Any) -> None:
        """Change `state`, making no decision, and leaving it no share in this event's lists."""


class Attachment(Event, kw_only=True):
    """Bulk that the state never needs, such as a battle's tracks. It goes in a hashed side file."""

    name: str
    text: str


class Amended(Event, kw_only=True):
    """Announces an amendment, before the game's own events for it."""

    rule: str = "amendment"
    why: str
    approved_by: list[str]


def play(state: Any, events: Iterable[Event]) -> list[Event]:
    """Apply each event before asking for the next, as the engine does, and return them all."""
    played = []
    for event in events:
        event.apply(state)
        played.append(event)
    return played
