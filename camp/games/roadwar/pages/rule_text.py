"""The rulebook's text, with a set of house rules filled in.

In data/rules.md, `{raid_size}` stands for that house rule. After a colon, `$`, `%` or `+` gives its
form, and any other word is what it counts. Run this module to print docs/roadwar/rules.md.
"""

import re
from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import Any

from camp.contract import counted, dollars, listed
from camp.games.roadwar.house_rules import HouseRules

PLACEHOLDER = re.compile(r"\{(\w+)(?::([^}]+))?\}")


def source() -> str:
    return (Path(__file__).parent.parent / "data" / "rules.md").read_text(encoding="utf-8")


def manual() -> str:
    usual = HouseRules().model_dump()
    return PLACEHOLDER.sub(lambda found: worded(found[1], usual[found[1]], found[2]), source())


def worded(key: str, value: Any, form: str | None = None) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, list):
        return _list(key, value)
    match form:
        case "$":
            return dollars(value)
        case "%":
            return f"{value}%"
        case "+":
            return f"{value:+}".replace("-", "−")
        case str():
            return counted(value, form)
    return f"{value:,}".replace("-", "−") if isinstance(value, int) else str(value)


def _list(key: str, values: list[Any]) -> str:
    if key.endswith("_buildings"):
        return listed(f"{count} {kind}" for kind, count in Counter(values).items())
    if key == "level_costs":
        steps: list[str] = []
        level = 0
        for cost, run in groupby(values):
            level += len(list(run))
            steps.append(f"{cost}{' a level' * (not steps)} up to {level}")
        return listed(steps) or "on nothing, as no level can be bought"
    return listed(values) or "none"


if __name__ == "__main__":
    print(manual(), end="")
