"""A game's rulebook, and the house rules that can change its numbers."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import Field

from camp.files.forms import Form

T = TypeVar("T")


@dataclass(frozen=True)
class Rulebook:
    """A game's rules, for the site's Rules page and for `camp <game> rules`.

    The text is Markdown. Each `## ` starts a chapter, and each `**XX-1 Name.**` a rule. `{key}`
    stands for that house rule. After a colon, `$`, `%` or `+` gives its form, and any other word is
    what it counts. House rules that the text does not place are listed after it.
    """

    text: Path
    house_rules: type[Form]
    """The form of the settings' `rules` section. Make its fields with `house_rule`."""
    worded: Callable[[str, Any], str | None] = lambda key, value: None
    """Words for a house rule that is no plain number."""


def house_rule(default: T, rule: str, meaning: str) -> T:
    """A field of the form of house rules. `rule` is the id of the rule that it belongs to."""
    field: Any = Field(default=default, title=rule, description=meaning)
    return field  # type: ignore[no-any-return]
