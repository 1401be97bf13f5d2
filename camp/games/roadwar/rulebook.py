"""The rulebook, with words for the house rules that are no plain numbers."""

from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import Any

from camp.contract import Rulebook, listed
from camp.games.roadwar.model.house_rules import HouseRules


def _worded(key: str, value: Any) -> str | None:
    if key.endswith("_buildings"):
        return listed(f"{count} {kind}" for kind, count in Counter(value).items())
    if key == "level_costs":
        steps: list[str] = []
        level = 0
        for cost, run in groupby(value):
            level += len(list(run))
            steps.append(f"{cost}{'' if steps else ' a level'} up to {level}")
        return listed(steps) or "on nothing, as no level can be bought"
    if str(HouseRules.model_fields[key].description).startswith("to hit"):
        return f"{value:+}".replace("-", "−")
    return None


RULEBOOK = Rulebook(Path(__file__).with_name("data") / "rules.md", HouseRules, _worded)
