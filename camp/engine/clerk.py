"""What a game's own commands can ask of camp."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

from camp.engine.settings import Settings

S = TypeVar("S")


class Clerk(ABC, Generic[S]):
    """`directory` is the DIR that was typed, if any. Faults are raised, and camp prints them."""

    @abstractmethod
    def settings(self, directory: Path | None) -> Settings:
        """A campaign's settings, or outside any campaign the game's defaults, with no players."""

    @abstractmethod
    def state(self, directory: Path | None) -> S:
        """The campaign's state now."""

    @abstractmethod
    def send(
        self,
        directory: Path | None,
        player: str,
        content: Mapping[str, Any],
        path: str | None = None,
    ) -> None:
        """Check plain data as the player's file at `path`, hand it in, and tell what it does.

        With no `path` it is a move, and takes effect at once.
        """

    @abstractmethod
    def amend(self, directory: Path | None, name: str, content: Mapping[str, Any]) -> None:
        """Check plain data as an amendment, record it under `name`, and tell what it does."""

    @abstractmethod
    def say(self, line: str = "") -> None:
        """Print one line, in which a player's text stays text."""
