"""The force lists and the manoeuvres (CV-1, CV-14, CV-15)."""

from typing import Annotated

from pydantic import Field

from camp.contract import (
    Count,
    DataForm,
    Id,
    Integer,
    Many,
    Name,
    Place,
    Positive,
    Table,
    Whole,
    Word,
    listed,
    nearest,
    one_of,
    quoted,
    suggest,
)
from camp.games.convoy.house_rules import Face

TOP_ALTITUDE = 9
HANDS = {"left": 1, "right": -1}

Altitude = Annotated[Positive, Field(le=TOP_ALTITUDE)]
Speed = Annotated[Positive, Field(le=48)]
Role = Annotated[str, one_of(("fighter", "bomber"))]
Arc = Annotated[str, one_of(("front", "rear", "left", "right", "all", "below"), {"back": "rear"})]
Against = Annotated[str, one_of(("air", "ground", "both"), {"aircraft": "air"})]


class Manoeuvre(DataForm):
    turns: Annotated[Many[Integer], Field(min_length=1, max_length=12)]
    climb: Whole = 1


class Gun(DataForm):
    """A ground defence's weapon, which fires all round, and only at aircraft."""

    dice: Many[Annotated[Whole, Field(le=30)]]
    damage: Face
    ammo: Count

    @property
    def is_bombs(self) -> bool:
        return False


class Weapon(Gun):
    arc: Arc
    against: Against = "both"

    @property
    def is_bombs(self) -> bool:
        return self.arc == "below"


class AircraftType(DataForm):
    role: Role
    cost: Count
    hits: Count
    min_speed: Speed
    max_speed: Speed
    thrust: Whole
    ceiling: Altitude
    manoeuvres: Annotated[Many[Word], Field(min_length=1)]
    weapons: Table[Id, Weapon] = {}


class DefenceType(DataForm):
    cost: Count
    hits: Count
    ceiling: Altitude
    weapons: Table[Id, Gun] = {}


class Faction(DataForm):
    name: Name
    aircraft: Annotated[Table[Id, AircraftType], Field(min_length=1)]
    defences: Table[Id, DefenceType] = {}

    def of_role(self, role: str) -> dict[str, AircraftType]:
        return {key: type_ for key, type_ in self.aircraft.items() if type_.role == role}


class Lists(DataForm):
    manoeuvres: Table[Id, Manoeuvre]
    factions: Table[Id, Faction]

    def moves(self, type_: AircraftType) -> dict[str, tuple[tuple[int, ...], int]]:
        """What the type can fly, by the name that orders use: degrees to the left, and climb."""
        moves = {}
        for name in type_.manoeuvres:
            turns, climb = self.manoeuvres[name].turns, self.manoeuvres[name].climb
            for hand, sign in HANDS.items():
                key = f"{name}-{hand}" if any(turns) else name
                moves[key] = tuple(sign * degrees for degrees in turns), climb
        return moves


_TABLES: dict[type[DataForm], dict[str, tuple[str, type[DataForm]]]] = {
    Lists: {"manoeuvres": ("manoeuvre", Manoeuvre), "factions": ("faction", Faction)},
    Faction: {"aircraft": ("aircraft", AircraftType), "defences": ("ground defence", DefenceType)},
    AircraftType: {"weapons": ("weapon", Weapon)},
    DefenceType: {"weapons": ("weapon", Gun)},
}


def drop_misspelt(usual: DataForm, at: Place) -> None:
    """Report and remove each new id that lacks its figures, as it is likely a misspelt one."""
    for section, (what, form) in _TABLES.get(type(usual), {}).items():
        known, table = getattr(usual, section), at[section]
        needed = [key for key, field in form.model_fields.items() if field.is_required()]
        for id_ in list(table.node) if isinstance(table.node, dict) else ():
            missing = [key for key in needed if table[id_][key].node is None]
            if id_ in known:
                drop_misspelt(known[id_], table[id_])
            elif missing[1:] or (missing and nearest(id_, known)):
                table[id_].error(
                    f"there is no {what} {quoted(id_)} to change{suggest(id_, known)} "
                    f"(a new one also needs {listed(missing)})"
                )
                del table.node[id_]


def check_lists(lists: Lists, top: Place) -> None:
    for name, manoeuvre in lists.manoeuvres.items():
        for index, degrees in enumerate(manoeuvre.turns):
            if degrees % 5 or abs(degrees) > 180:
                top["manoeuvres"][name]["turns"][index].error(
                    f"a turn is in steps of 5 degrees, up to 180, and {degrees} is not", "CV-14"
                )
    for key, faction in lists.factions.items():
        at = top["factions"][key]
        for name, type_ in faction.aircraft.items():
            _check_aircraft(type_, lists, at["aircraft"][name])
        for section, types in (("aircraft", faction.aircraft), ("defences", faction.defences)):
            for name, armed in types.items():
                if name == "vehicle":
                    at[section][name].error("'vehicle' is kept for the convoy; choose another id")
                for slot, gun in armed.weapons.items():
                    _check_dice(gun, at[section][name]["weapons"][slot]["dice"])


def _check_aircraft(type_: AircraftType, lists: Lists, at: Place) -> None:
    if type_.min_speed > type_.max_speed:
        at["min_speed" if at["min_speed"].node else "max_speed"].error(
            f"min_speed ({type_.min_speed}) cannot be more than max_speed ({type_.max_speed})",
            "CV-14",
        )
    for index, name in enumerate(type_.manoeuvres):
        if name not in lists.manoeuvres:
            at["manoeuvres"][index].unknown("manoeuvre", name, lists.manoeuvres, "CV-14")
    for slot, weapon in type_.weapons.items():
        if weapon.is_bombs and weapon.against == "air":
            at["weapons"][slot]["against"].error("bombs fall only on the ground", "CV-15")


def _check_dice(gun: Gun, at: Place) -> None:
    if gun.is_bombs:
        if len(gun.dice) != 1:
            at.error("bombs have no range, so give one number of dice, such as 4", "CV-15")
    elif len(gun.dice) != 3:
        at.error("give dice for short, medium and long range, such as [4, 2, 0]", "CV-15")
