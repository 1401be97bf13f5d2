"""The game's own words, and the other names that players have for them."""

from typing import Annotated, Literal, get_args

from camp.contract import one_of

ASSETS = ("command", "intelligence", "repair", "supply", "personnel")
ASSET_SYNONYMS = {
    "c&c": "command",
    "c-&-c": "command",
    "c-and-c": "command",
    "command-and-control": "command",
    "command-&-control": "command",
    "intel": "intelligence",
    "repairs": "repair",
    "supplies": "supply",
    "convoy": "supply",
}
Asset = Annotated[str, one_of(ASSETS, ASSET_SYNONYMS)]

SKILLS = ("driver", "cyclist", "trucker", "pilot", "rider", "gunner", "handgunner")

DRIVING_SKILL = {
    "car": "driver",
    "cycle": "cyclist",
    "trike": "cyclist",
    "truck": "trucker",
    "aircraft": "pilot",
    "beast": "rider",
}
STATICS = ("turret", "cupola")
GROUND_VEHICLES = ("car", "cycle", "trike", "truck")
BODIES = (
    *("subcompact", "compact", "mid-sized", "sedan", "luxury", "station-wagon", "pickup", "camper"),
    *("van", "light-cycle", "medium-cycle", "heavy-cycle"),
    *("light-trike", "medium-trike", "heavy-trike", "extra-heavy-trike"),
)
_CLASS_SYNONYMS = {"helicopter": "aircraft", "motorcycle": "cycle", "mid-size": "mid-sized"}
UnitClass = Annotated[str, one_of((*DRIVING_SKILL, *STATICS, *BODIES), _CLASS_SYNONYMS)]

FACINGS = ("front", "back", "left", "right", "top", "under")
FACING_SYNONYMS = {"rear": "back", "underbody": "under", "bottom": "under"}
FACING_SYNONYMS |= {facing[0]: facing for facing in FACINGS}
Mount = Annotated[str, one_of((*FACINGS, "turret"), FACING_SYNONYMS)]

_ARMOR_TYPES = ("plastic", "fireproof", "laser-reflective", "lrfp", "metal", "reflective-metal")
_ARMOR_SYNONYMS = {"fp": "fireproof", "lr": "laser-reflective", "reflective": "laser-reflective"}
ArmorType = Annotated[str, one_of(_ARMOR_TYPES, _ARMOR_SYNONYMS | {"lr-metal": "reflective-metal"})]

PART_SYNONYMS = {
    **dict.fromkeys(("tyres", "tire"), "tires"),
    **dict.fromkeys(("power-plant", "powerplant", "engine"), "drivetrain"),
    "armour": "armor",
}

_Difficulty = Literal["trivial", "easy", "medium", "hard", "very-hard"]
Difficulty = Annotated[_Difficulty, one_of(get_args(_Difficulty))]

BuildingKind = Annotated[str, one_of(("weak", "medium", "heavy"))]

LOST = ("abandoned", "immobile", "destroyed")


def asset_named(word: str) -> str:
    return ASSET_SYNONYMS.get(word, word)


def facing_named(word: str) -> str:
    return FACING_SYNONYMS.get(word, word)


def part_named(word: str) -> str:
    """Read `front armour` and `armor-front` as one part."""
    words = word.replace("armour", "armor").split("-")
    if len(words) == 2 and "armor" in words:
        words.remove("armor")
        return f"armor-{facing_named(words[0])}"
    return PART_SYNONYMS.get(word, word)
