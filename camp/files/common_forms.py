"""What the games' files have in common."""

from typing import Any, Self

from pydantic import Field

from camp.files.colours import Colour, Emblem
from camp.files.forms import Form, Place
from camp.files.values import Name, YesNo
from camp.files.words import listed


class Figures(Form):
    """Data that never changes once it is read, so that copies of the state can share it."""

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        return self


class Passable(Form):
    pass_: YesNo = Field(default=False, alias="pass")

    def check_pass(self, at: Place) -> None:
        if self.pass_ and (others := [key for key in self.given() if key != "pass"]):
            at["pass"].error(
                f"'pass: true' sends nothing, and this file also has {listed(others)}; "
                "remove one or the other"
            )


class Livery(Passable):
    """How a side is named and shown, in the file that founds it."""

    name: Name = ""
    colour: Colour = ""
    color: Colour = ""
    emblem: Emblem = ""
