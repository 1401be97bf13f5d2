"""State as a fold of events."""

import copy
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, Self, TypeVar

from camp.engine.dice import Dice
from camp.engine.events import Event
from camp.engine.game import Game, Line, Sent, Told, Window
from camp.engine.settings import Settings, SettingsChanged, SettingsInForce, changed

S = TypeVar("S")

_HEADING = "House rules"


class Fold(Generic[S]):
    def __init__(self, game: Game[S], settings: Settings) -> None:
        self.game = game
        self.state = game.start(settings)
        self.recorded = settings
        self.in_force = settings

    @property
    def turn(self) -> str:
        return self.game.turn(self.state)

    @property
    def window(self) -> Window | None:
        return self.game.window(self.state)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.state = copy.deepcopy(self.state)
        return twin

    def apply(self, event: Event) -> None:
        if isinstance(event, SettingsChanged):
            self.recorded = changed(self.recorded, event.changes)
            additions = [change for change in event.changes if change.is_addition]
            self._put_in_force(changed(self.in_force, additions))
        elif isinstance(event, SettingsInForce):
            self._put_in_force(self.recorded)
        else:
            event.apply(self.state)

    def run(self, rule: Iterable[Event]) -> list[Event]:
        """Apply new events as a rule yields them, and stamp each with its turn."""
        events = []
        for event in rule:
            self.apply(event)
            event.turn = self.turn
            events.append(event)
        return events

    def tell(self, events: Iterable[Event]) -> list[Told]:
        """Apply events, and put them in words."""
        told = []
        for event in events:
            if line := self._describe(event):
                told.append(Told(event, line))
            self.apply(event)
        return told

    def resolution(self, files: Mapping[str, Sent[Any]], dice: Dice) -> Iterator[Event]:
        """The rule that resolves the open window and opens the next."""
        yield from self.game.resolve(self.state, files, dice)
        if self.recorded != self.in_force:
            yield SettingsInForce()
        yield from self.game.open_next(self.state, dice)

    def _put_in_force(self, settings: Settings) -> None:
        self.in_force = settings
        self.game.configure(self.state, settings)

    def _describe(self, event: Event) -> Line | None:
        if isinstance(event, SettingsChanged):
            at_once = all(change.is_addition for change in event.changes)
            when = "at once" if at_once else "from the next window"
            return Line(_HEADING, f"These changes hold {when}.", list(map(str, event.changes)))
        if isinstance(event, SettingsInForce):
            return None
        return self.game.describe(self.state, event)
