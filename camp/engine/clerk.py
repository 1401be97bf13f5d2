"""What a game's own commands can ask of camp."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Generic, TypeVar

from camp.engine.settings import Settings
from camp.files.forms import Place

S = TypeVar("S")


class Clerk(ABC, Generic[S]):
    """Does what a game's commands ask. `directory` is the DIR that was typed, if any.

    Faults are raised, and camp prints them.
    """

    @abstractmethod
    def settings(self, directory: Path | None, *, quiet: bool = False) -> Settings:
        """A campaign's settings, or outside any campaign the game's defaults, with no players.

        Unless it is `quiet`, the user is told that these are the defaults.
        """

    @abstractmethod
    def state(self, directory: Path | None) -> S:
        """The campaign's state now."""

    @abstractmethod
    def send(self, directory: Path | None, player: str, content: Mapping[str, Any]) -> None:
        """Check plain data as the player's move, carry it out at once, and tell what it did."""

    @abstractmethod
    def report(
        self,
        directory: Path | None,
        name: str | None,
        content: Mapping[str, Any],
        player: str | None,
    ) -> None:
        """Add plain data to the draft of the report called `name`, or start one with it alone.

        It is checked, and handed in unless the campaign is on a forge.
        """

    @abstractmethod
    def amend(self, directory: Path | None, name: str, content: Mapping[str, Any]) -> None:
        """Check plain data as an amendment, record it under `name`, and tell what it does."""

    @abstractmethod
    def read(self, file: Path) -> Place:
        """Open a YAML file of the user's. After reading it, call `problems.stop_if_any_error`."""

    @abstractmethod
    def read_text(self, file: Path) -> AbstractContextManager[Place]:
        """Open any text file of the user's, however it was saved. The text is the place's `node`.

        What is reported there is shown as the block ends, and an error then stops the command.
        """

    @abstractmethod
    def write(self, file: Path, text: str) -> None: ...

    @abstractmethod
    def say(self, line: str = "") -> None:
        """Print one line, in which a player's text stays text."""
