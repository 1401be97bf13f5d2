"""A game's state with its settings, as the events so far have made them."""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from camp.engine.dice import Dice
from camp.engine.events import Amended, Event
from camp.engine.game import Amendment, Game, Line, Owed, Sent, Told, Window
from camp.engine.settings import Settings, SettingsChanged, SettingsInForce, changed
from camp.files.words import listed, titled

S = TypeVar("S")

_HEADING = "House rules"
_LEAVING = 45


class GameState(Generic[S]):
    """A game's own state, with the settings that are recorded and those in force."""

    def __init__(self, game: Game[S], settings: Settings) -> None:
        self.game = game
        self.state = game.start(settings)
        self.recorded = settings
        self.in_force = settings
        self.has_begun = False
        """Until the first window is resolved, any setting can change at once, the players too."""

    @property
    def turn(self) -> str:
        return self.game.turn(self.state)

    @property
    def window(self) -> Window | None:
        return self.game.window(self.state)

    @property
    def owed(self) -> tuple[Owed, ...]:
        """The open window's files."""
        window = self.window
        return window.owed if window else ()

    @property
    def winners(self) -> list[str]:
        seats = self.in_force["players"]
        return [p for p in self.game.winners(self.state) if not seats.get(p, {}).get("retired")]

    @property
    def verdict(self) -> str:
        if self.game.winners(self.state) and not self.winners:
            return "Nobody wins, since the side that came out on top had retired."
        return self.game.verdict(self.state)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.state = copy.deepcopy(self.state)
        return twin

    def copy_to_check(self, sent: Sent[Any]) -> Self:
        """A copy to try this one file on. It may share what the file cannot change."""
        if isinstance(sent.form, Amendment):
            return self.copy()
        twin = copy.copy(self)
        twin.state = self.game.copy_to_check(self.state, sent)
        return twin

    def apply(self, event: Event) -> None:
        if isinstance(event, SettingsChanged):
            self.recorded = changed(self.recorded, event.changes)
            at_once = [change for change in event.changes if change.holds_at_once]
            self._put_in_force(changed(self.in_force, at_once) if self.has_begun else self.recorded)
        elif isinstance(event, SettingsInForce):
            self._put_in_force(self.recorded)
        else:
            event.apply(self.state)
            self.has_begun = True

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

    def amendment(self, sent: Sent[Any], approved_by: Sequence[str] = ()) -> Iterator[Event]:
        yield Amended(why=sent.form.why, approved_by=list(approved_by))
        yield from self.game.amend(self.state, sent)

    def trial(self, sent: Sent[Any]) -> Iterator[Event]:
        """The rule that checks one file. Run it on a copy."""
        return (
            self.amendment(sent)
            if isinstance(sent.form, Amendment)
            else self.game.check(self.state, sent)
        )

    def _put_in_force(self, settings: Settings) -> None:
        self.in_force = settings
        if self.has_begun:
            self.game.configure(self.state, settings)
        else:
            self.state = self.game.start(settings)

    def _name(self, player: str) -> str:
        rows = self.game.standings(self.state)
        return next((row.name for row in rows if row.player == player), titled(player))

    def _describe(self, event: Event) -> Line | None:
        if isinstance(event, SettingsChanged):
            if all(change.section == "players" for change in event.changes):
                news = (f"{self._name(change.key)} {change.seating}." for change in event.changes)
                is_leaving = any(change.old is not None for change in event.changes)
                return Line("The players", " ".join(news), weight=_LEAVING * is_leaving)
            at_once = not self.has_begun or all(change.holds_at_once for change in event.changes)
            when = "at once" if at_once else "from the next window"
            return Line(_HEADING, f"These changes hold {when}.", list(map(str, event.changes)))
        if isinstance(event, SettingsInForce):
            return None
        if isinstance(event, Amended):
            if self.game.tells_amendments:
                return None
            approvers = listed(map(self._name, event.approved_by))
            approved = f", with the approval of {approvers}" if approvers else ""
            return Line("Amendments", f"The record was amended{approved}.", story=event.why)
        return self.game.describe(self.state, event)
