"""Bases for the forms that most games have."""

from typing import Any, Self

from pydantic import Field

from camp.files.colours import Colour, Emblem
from camp.files.forms import Form, Place
from camp.files.values import Name, YesNo
from camp.files.words import listed


class DataForm(Form):
    """A map, a catalog or house rules. Copies of the state share it, so it must never change."""

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self


class PassableForm(Form):
    """A player's file that may say `pass: true`."""

    pass_: YesNo = Field(default=False, alias="pass")

    def check_pass(self, at: Place) -> None:
        """Report a file that passes and says something else too."""
        if self.pass_ and (others := [key for key in self.given() if key != "pass"]):
            at["pass"].error(
                f"'pass: true' sends nothing, and this file also has {listed(others)}; "
                "remove one or the other"
            )


class FoundingForm(PassableForm):
    """The file that founds a side, with its name, its emblem and its colour in either spelling."""

    name: Name = ""
    colour: Colour = ""
    color: Colour = ""
    emblem: Emblem = ""
