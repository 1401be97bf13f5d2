"""Every number in the rulebook, under the name that `rules:` in campaign.yaml overrides it by."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from camp.contract import (
    DataForm,
    Many,
    Place,
    Positive,
    Rulebook,
    Whole,
    house_rule,
    one_of,
)

DATA = Path(__file__).with_name("data")
FORMATS = ("swiss", "round-robin", "stakes", "map")
RULESETS: dict[str, dict[str, Any]] = {
    "plain": {},
    "gang-war": {"format": "stakes", "cap": 1000, "cap_step": 100},
    "arena": {"battle_size": 4, "placing_points": [5, 3, 2, 1]},
}
"""The leagues that come with camp. Each has these house rules, and a file of its name in data/."""

Format = Annotated[str, one_of(FORMATS, {"roundrobin": "round-robin", "territories": "stakes"})]
Points = Annotated[Whole, Field(le=1000)]


class HouseRules(DataForm):
    ruleset: Annotated[str, one_of(list(RULESETS))] = house_rule(
        "plain", "LG-1", "the league to start from: plain, gang-war or arena"
    )
    format: Format = house_rule(
        "swiss", "LG-4", "how fixtures are made: swiss, round-robin, stakes or map"
    )
    rounds: Annotated[Positive, Field(le=99)] = house_rule(
        6, "LG-1", "the league's length, unless it is a round robin"
    )
    cap: Whole = house_rule(0, "LG-3", "the most that a roster may cost; 0 is no cap")
    cap_step: Whole = house_rule(0, "LG-3", "how much the cap rises each round")
    battle_size: Annotated[Whole, Field(ge=2, le=12)] = house_rule(
        2, "LG-5", "the most players in one battle of a Swiss league"
    )
    choices: Annotated[Positive, Field(le=10)] = house_rule(
        3, "LG-8", "how many territories orders may name"
    )
    other_games: Annotated[Whole, Field(le=10)] = house_rule(
        1, "LG-13", "how many other games count for a player in a round"
    )
    win: Points = house_rule(3, "LG-14", "points for a win")
    draw: Points = house_rule(1, "LG-14", "points for a draw")
    loss: Points = house_rule(0, "LG-14", "points for a loss")
    placing_points: Many[Points] = house_rule(
        [3, 2, 1], "LG-14", "points by placing, in a battle of three or more"
    )

    @property
    def has_territories(self) -> bool:
        return self.format in ("stakes", "map")


def read_rules(at: Place) -> HouseRules:
    """Read the house rules, taking from their ruleset those that are not given."""
    given = at.read(HouseRules) or HouseRules()
    usual = RULESETS[given.ruleset].items()
    return given.model_copy(update={k: v for k, v in usual if k not in given.model_fields_set})


RULEBOOK = Rulebook(
    DATA / "rules.md",
    HouseRules,
    lambda key, value: "none" if key == "cap" and not value else None,
)
