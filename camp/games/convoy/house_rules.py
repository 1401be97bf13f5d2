"""Every number in the rulebook, under the name that `rules:` in campaign.yaml overrides it by."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from camp.contract import Count, DataForm, Many, Place, Positive, Rulebook, Whole, house_rule
from camp.contract.inches import Length, typed_length


def _positive(length: int) -> int:
    if not length:
        raise ValueError("this must be more than 0")
    return length


Face = Annotated[Positive, Field(le=6)]
Span = Annotated[Length, AfterValidator(_positive)]


def _rule(default: Any, number: int, meaning: str) -> Any:
    return house_rule(default, f"CV-{number}", meaning)


class HouseRules(DataForm):
    points: Count = _rule(150, 1, "the most that each side may spend")
    vehicles: Annotated[Positive, Field(le=20)] = _rule(7, 4, "vehicles in the convoy")
    vehicle_hits: Count = _rule(2, 4, "each vehicle's hit points")
    road_move: Span = _rule(800, 4, "inches a turn on a road")
    off_road_move: Span = _rule(400, 4, "inches a turn off the road")
    spacing: Span = _rule(150, 4, "inches from one vehicle to the next")
    flak_vehicles: Whole = _rule(3, 5, "the most vehicles with anti-aircraft weapons")
    wreck_room: Length = _rule(100, 8, "inches that a vehicle keeps from a wreck")
    reserve_rolls: Many[Face] = _rule([4, 3, 2], 9, "what a group needs in turn 2, 3 and so on")
    turns: Annotated[Positive, Field(le=99)] = _rule(12, 11, "the game's length")
    vehicle_points: Whole = _rule(10, 13, "victory points for each convoy vehicle")
    short_range: Span = _rule(600, 15, "inches, up to which range is short")
    medium_range: Span = _rule(1200, 15, "inches, up to which range is medium")
    long_range: Span = _rule(1800, 15, "inches, up to which range is long")
    hit_level: Face = _rule(5, 15, "to hit an aircraft at the same altitude")
    hit_apart: Face = _rule(6, 15, "to hit an aircraft one altitude apart")
    hit_low: Face = _rule(5, 15, "to hit the ground from altitude 1")
    hit_high: Face = _rule(6, 15, "to hit the ground from altitude 2")
    hit_flak: Face = _rule(5, 15, "for a ground defence to hit")
    bomb_reach: Length = _rule(150, 15, "inches to each side of its path that an aircraft bombs")

    @property
    def ranges(self) -> tuple[int, int, int]:
        return self.short_range, self.medium_range, self.long_range


def check_rules(rules: HouseRules, at: Place) -> None:
    if rules.flak_vehicles >= rules.vehicles:
        at["flak_vehicles" if at["flak_vehicles"].node else "vehicles"].error(
            f"with {rules.flak_vehicles} flak_vehicles, {rules.vehicles} vehicles leave none "
            "to carry the general",
            "CV-5",
        )
    for less, more, rule in (
        ("off_road_move", "road_move", "CV-4"),
        ("wreck_room", "spacing", "CV-8"),
        ("short_range", "medium_range", "CV-15"),
        ("medium_range", "long_range", "CV-15"),
    ):
        low, high = getattr(rules, less), getattr(rules, more)
        if low > high:
            at[less if at[less].node else more].error(
                f"{less} ({typed_length(low)}) cannot be more than {more} ({typed_length(high)})",
                rule,
            )


def or_more(face: int) -> str:
    return f"{face}+" if face < 6 else "6"


def _in_words(key: str, value: Any) -> str | None:
    if key == "reserve_rolls":
        rolls = "".join(f"{or_more(face)} in turn {turn}, " for turn, face in enumerate(value, 2))
        return f"{rolls}and always after that" if rolls else "any roll"
    return or_more(value) if key.startswith("hit_") else None


RULEBOOK = Rulebook(Path(__file__).with_name("data") / "rules.md", HouseRules, _in_words)
