"""The files that players send: a founding, a period's orders, and bookings for the table."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from camp.contract import (
    Colour,
    Count,
    Emblem,
    Form,
    Id,
    Many,
    Name,
    Positive,
    Prose,
    Table,
    Whole,
    Word,
    YesNo,
    keys_read_as,
    one_of,
    quoted,
    slug,
)
from camp.games.roadwar.model.design import OwnDesign
from camp.games.roadwar.model.words import Asset, Mount, asset_named, part_named

CrewOrders = Table[Word, Many[Word]]


class Recruits(Form):
    name: Name = ""
    count: Count | None = None
    skills: Table[Word, Whole] = {}
    gear: Many[Word] = []


class Purchase(Form):
    shorthand = "design"
    design: Word
    name: Name = ""
    count: Count | None = None
    add: Many[Word] = []


class Founding(Form):
    independent = frozenset({"units", "kind", "about", "colour", "color", "emblem"})
    name: Name
    kind: Name = ""
    about: Prose = ""
    colour: Colour = ""
    color: Colour = ""
    emblem: Emblem = ""
    assets: Annotated[Table[Asset, Whole], keys_read_as(asset_named)]
    characters: Table[Id, Recruits] = {}
    designs: Table[Id, OwnDesign] = {}
    units: Table[Id, Purchase] = {}


class Work(Form):
    """A unit, and which of its parts to work on: by default all that need it."""

    shorthand = "unit"
    unit: Word
    parts: Many[Word] = []


class Fitting(Form):
    """A weapon for a slot, or new points for an armor facing."""

    type: Word | None = None
    mount: Mount | None = None
    points: Whole | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_value(cls, value: Any) -> Any:
        if isinstance(value, str):
            return {"type" if any(letter.isalpha() for letter in value) else "points": value}
        return value


class Refit(Form):
    others = "parts"
    parts: Annotated[Table[Id, Fitting], keys_read_as(part_named)] = {}
    add: Many[Word] = []
    remove: Many[Word] = []


class PartyOrder(Form):
    units: CrewOrders = {}
    pedestrians: Many[Word] = []


class TacticsOrder(Form):
    break_off: Annotated[str, one_of(("early", "breached", "never"))] = "breached"
    surrender: YesNo = True
    ram: YesNo = False


class RaidTactics(TacticsOrder):
    first: Annotated[str, one_of(("objective", "defenders"))] = "objective"
    five_shots: YesNo = True
    spare_trailer: YesNo = True


class RaidOrder(Form):
    target: Word
    asset: Asset
    units: CrewOrders
    screen: PartyOrder | None = None
    attack: Annotated[str, one_of(("first", "last"))] = "first"
    tactics: RaidTactics | None = None


class PatrolOrder(Form):
    units: CrewOrders
    prefer: Many[Word] = []
    max_vehicles: Count | None = None
    tactics: TacticsOrder | None = None


class DefenceOrder(PartyOrder):
    dropped: Whole = 0
    roofs: Table[Word, Positive] = {}
    gunners_in: Table[Word, Positive] = {}
    anti_aircraft: YesNo = True
    tactics: TacticsOrder | None = None


class CallOutOrder(Form):
    by: Word
    target: Word
    vehicle: Word | None = None
    pledge: Whole = 0


class Answer(Form):
    shorthand = "accept"
    accept: YesNo
    vehicle: Word | None = None
    pledge: Whole = 0


_FATES = ("keep", "kill", "release")


class PrisonerOrder(Form):
    fate: Annotated[str, one_of(_FATES)] = "keep"
    ransom: Whole | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_value(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        words = value.lower().strip()
        if price := re.fullmatch(r"(?:ransom(?: for)?:? *)?([-$\d].*)", words):
            return {"ransom": price[1]}
        if words not in _FATES:
            raise ValueError(
                f"write keep, kill, release or a price such as 'ransom 3000', not {quoted(value)}"
            )
        return {"fate": words}


class LotOrder(Form):
    shorthand = "cash"
    cash: Whole = 0
    units: Many[Word] = []
    prisoners: Many[Word] = []


class DealOrder(Form):
    give: LotOrder = LotOrder()
    get: LotOrder = LotOrder()


def _named_means_yes(value: Any) -> Any:
    named = value.split(",") if isinstance(value, str) else value
    if isinstance(named, list) and all(isinstance(battle, str) for battle in named):
        return {battle: True for battle in named if slug(battle) not in ("no", "none", "null")}
    return value


class Bookings(Form):
    pass_: YesNo = Field(default=False, alias="pass")
    table: Annotated[Table[Word, YesNo], BeforeValidator(_named_means_yes)] = {}


ADMIN_KEYS = (
    *("sell", "pay_ransom", "raise", "buy", "recruit", "unequip", "equip", "hospital", "strip"),
    *("refit", "repair", "jury_rig", "reload", "prisoners", "call_outs", "designs", "deals"),
)
MISSION_KEYS = ("raids", "patrols", "defend", "scouts", "table")


class Orders(Form):
    """One form for every window of a period. `player_orders` knows which keys each takes."""

    independent = frozenset(
        {*ADMIN_KEYS, *MISSION_KEYS, "answers"} - {"designs", "buy", "recruit", "raise"}
    )

    pass_: YesNo = Field(default=False, alias="pass")
    surrender: YesNo = False

    sell: Many[Word] = []
    pay_ransom: Many[Word] = []
    raise_: Many[Asset] = Field(default=[], alias="raise")
    designs: Table[Id, OwnDesign] = {}
    buy: Table[Id, Purchase] = {}
    recruit: Table[Id, Recruits] = {}
    unequip: Table[Word, Many[Word]] = {}
    equip: Table[Word, Many[Word]] = {}
    hospital: Many[Word] = []

    strip: Table[Word, Many[Word]] = {}
    refit: Table[Word, Refit] = {}
    repair: Many[Work] = []
    jury_rig: Table[Word, Many[Word]] = {}
    reload: Many[Work] = []

    prisoners: Table[Word, PrisonerOrder] = {}
    deals: Table[Word, DealOrder] = {}
    call_outs: Many[CallOutOrder] = []
    answers: Table[Word, Answer] = {}

    raids: Many[RaidOrder] = []
    patrols: Many[PatrolOrder] = []
    defend: Annotated[Table[Asset, DefenceOrder], keys_read_as(asset_named)] = {}
    scouts: PartyOrder | None = None
    table: YesNo = True
    intercepts: Table[Word, Word] = {}
