"""Every number in the rulebook, under the name that `rules:` in campaign.yaml overrides it by."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from camp.contract import DataForm, Positive, Rulebook, Whole, house_rule

Percent = Annotated[Whole, Field(le=100)]
Few = Annotated[Positive, Field(le=12)]
Inches = Annotated[Whole, Field(le=1000)]


def _rule(default: int, number: int, meaning: str) -> Any:
    return house_rule(default, f"SK-{number}", meaning)


class HouseRules(DataForm):
    turns: Annotated[Positive, Field(le=99)] = _rule(10, 17, "the turn limit")
    companies: Few = _rule(4, 1, "companies in a starting battalion")
    men: Few = _rule(3, 1, "men in a new company")
    deploy_depth: Inches = _rule(6, 1, "inches from its edge within which a side deploys")
    man_fire: Percent = _rule(10, 3, "fire points for each man")
    gun_fire: Percent = _rule(30, 3, "fire points for a light machine gun")
    marker_morale: Percent = _rule(10, 5, "morale lost for each casualty marker")
    marker_fire: Percent = _rule(5, 5, "fire points lost for each casualty marker")
    markers_per_man: Few = _rule(3, 6, "markers that send a man to the rally zone")
    rally: Percent = _rule(70, 7, "a man's chance to return from the rally zone")
    morale: Percent = _rule(70, 8, "the base chance to pass a morale test")
    fall_back: Inches = _rule(12, 8, "inches that a company falls back")
    best_help: Percent = _rule(20, 9, "what the officer adds on a low roll")
    best_help_on: Percent = _rule(33, 9, "the highest roll that gives best_help")
    fair_help: Percent = _rule(15, 9, "what the officer adds on a middling roll")
    fair_help_on: Percent = _rule(66, 9, "the highest roll that gives fair_help")
    least_help: Percent = _rule(10, 9, "what the officer adds on a high roll")
    remove_marker: Percent = _rule(50, 10, "the base chance to remove a marker")
    hand: Few = _rule(2, 12, "cards dealt to each side a turn")
    tank_fire: Percent = _rule(60, 14, "a tank's fire points")
    tank_hits: Few = _rule(3, 14, "hits that blow up a tank")
    ambushes: Percent = _rule(2, 15, "times that companies can spring up in one town")
    move: Inches = _rule(10, 16, "inches that a company moves")
    tank_move: Inches = _rule(15, 16, "inches that a tank moves")
    range: Inches = _rule(20, 16, "inches that a unit fires")


RULEBOOK = Rulebook(Path(__file__).with_name("data") / "rules.md", HouseRules)
