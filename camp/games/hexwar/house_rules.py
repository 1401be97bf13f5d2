"""The rulebook, and the numbers in it that `rules:` in campaign.yaml can override."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from camp.contract import Count, Form, Positive, Rulebook, Whole, house_rule, one_of

MOST_HOURS = 200

Hours = Annotated[Positive, Field(le=MOST_HOURS)]
Approval = Annotated[
    str, one_of(("director", "none"), {"directors": "director", "yes": "director", "no": "none"})
]
Percent = Annotated[Whole, Field(le=100)]


class HouseRules(Form):
    hours: Hours = house_rule(16, "HX-16", "the game's length")
    approval: Approval = house_rule(
        "director", "HX-3", "director: one must approve each move; none: any legal move stands"
    )
    healing: Whole = house_rule(1, "HX-6", "power that a resting unit regains")
    home_healing: Whole = house_rule(2, "HX-6", "power that it regains in its home hex")
    winner_loss_percent: Percent = house_rule(
        50, "HX-7", "how much of the difference a fight's winner loses"
    )
    volunteer_power: Count = house_rule(1, "HX-10", "power that one volunteer adds")


RULEBOOK = Rulebook(Path(__file__).with_name("data") / "rules.md", HouseRules)
