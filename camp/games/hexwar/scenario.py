"""A scenario: the map, and all that can stand on it."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field

from camp.contract import (
    COLOURS,
    Colour,
    Count,
    DataForm,
    Form,
    Id,
    Many,
    Name,
    Prose,
    Settings,
    Table,
    Whole,
    Word,
    YesNo,
    keys_read_as,
    one_of,
    quoted,
    titled,
)
from camp.games.hexwar import hexes
from camp.games.hexwar.hexes import Hex
from camp.games.hexwar.house_rules import Hours

LOOKS = ("plain", "trees", "hills", "peaks", "waves", "reeds", "houses", "planks")

_FIELDS = "#e6dfb8"
_TABLES = ("terrain", "sides", "keys", "abilities", "units", "factions", "goods")


def _symbol(text: str) -> str:
    if not text:
        raise ValueError('give one letter or sign; some signs need quotes, as "~" and "#" do')
    if len(text) != 1:
        raise ValueError(f"a symbol is one letter or sign, not {quoted(text)}")
    return text


def _rows(value: Any) -> Any:
    """Split a map that is written as a block of text into its rows."""
    return [row for row in value.split("\n") if row.strip()] if isinstance(value, str) else value


Amount = Annotated[Whole, Field(le=1000)]


class Terrain(Form):
    shorthand = "symbol"
    symbol: Annotated[Name, AfterValidator(_symbol)] = Field("", validate_default=True)
    barred: YesNo = False
    colour: Annotated[Colour, AfterValidator(lambda colour: colour or _FIELDS)] = _FIELDS
    look: Annotated[str, one_of(LOOKS)] = "plain"


class Side(Form):
    shorthand = "name"
    name: Name = ""
    colour: Colour | None = None


class Key(Form):
    shorthand = "name"
    name: Name = ""
    held_by: Word | None = None


class Ability(Form):
    name: Name = ""
    attack: Amount = 0
    defence: Amount = 0
    terrain: Table[Word, Count] = {}
    beside_friend: Amount = 0
    armor: Amount = 0
    healing: Amount = 0
    shares: YesNo = False
    passes: YesNo = False
    no_retreat: YesNo = False
    returns: Amount = 0


class Card(Form):
    """A unit as the scenario gives it."""

    name: Name = ""
    about: Prose = ""
    side: Word | None = None
    faction: Word | None = None
    power: Count
    speed: Amount
    ability: Word | None = None
    home: Hex
    at: Hex | None = None
    arrives: Hours = 1

    @property
    def first_hex(self) -> str:
        return self.at or self.home


class Faction(Form):
    shorthand = "name"
    name: Name = ""
    about: Prose = ""
    excludes: Many[Word] = []


class Scenario(DataForm):
    title: Name = ""
    about: Prose = ""
    map: Annotated[
        list[Name], Field(min_length=1, max_length=hexes.MOST_ROWS), BeforeValidator(_rows)
    ]
    terrain: Table[Id, Terrain]
    sides: Annotated[Table[Id, Side], Field(min_length=2, max_length=4)]
    keys: Annotated[Table[Hex, Key], Field(min_length=1), keys_read_as(hexes.tidy)]
    abilities: Table[Id, Ability] = {}
    units: Annotated[Table[Id, Card], Field(max_length=200)]
    factions: Table[Id, Faction] = {}
    goods: Table[Id, Count] = {}

    def as_settings(self) -> Settings:
        plain = self.model_dump(mode="json", exclude_none=True)
        tables = {table: plain.pop(table) for table in _TABLES}
        return {"scenario": plain, **tables}

    @classmethod
    def in_force(cls, settings: Settings) -> Self:
        return cls.model_validate(settings["scenario"] | {t: settings.get(t, {}) for t in _TABLES})

    @cached_property
    def rows(self) -> list[str]:
        return ["".join(row.split()) for row in self.map]

    @cached_property
    def ground(self) -> dict[str, str]:
        """Every hex with its terrain, as a page is read."""
        named = {terrain.symbol: id_ for id_, terrain in self.terrain.items()}
        return {
            hexes.hex_at(row, column): named[symbol]
            for row, symbols in enumerate(self.rows)
            for column, symbol in enumerate(symbols)
        }

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        """Every hex that is not barred, with those of the same kind that touch it."""
        open_ = {hex_: None for hex_, id_ in self.ground.items() if not self.terrain[id_].barred}
        return {hex_: [other for other in hexes.around(hex_) if other in open_] for hex_ in open_}

    @cached_property
    def steps_to_keys(self) -> Mapping[str, Mapping[str, int]]:
        """For each key hex, how many steps away is each hex that has a way to it."""
        return {
            key: {hex_: len(path) - 1 for hex_, path in self.paths(key).items()}
            for key in self.keys
        }

    @cached_property
    def first_holders(self) -> Mapping[str, str]:
        given = {hex_: key.held_by for hex_, key in self.keys.items() if key.held_by}
        return given | {
            card.first_hex: card.side
            for card in self.units.values()
            if card.side and card.arrives == 1 and card.first_hex in self.keys
        }

    def paths(
        self, start: str, most: int | None = None, stops: Callable[[str], bool] = lambda _: False
    ) -> dict[str, list[str]]:
        """A shortest path to each hex within `most` steps, going on from none that `stops` it."""
        found, queue = {start: [start]}, [start]
        for hex_ in queue:
            if len(found[hex_]) - 1 == most or stops(hex_):
                continue
            for step in self.neighbours[hex_]:
                if step not in found:
                    found[step] = [*found[hex_], step]
                    queue.append(step)
        return found

    def why_not_on(self, hex_: str) -> str | None:
        """Why nothing can stand on this hex."""
        if hex_ not in self.ground:
            last = next(reversed(self.ground))
            return f"{hex_.upper()} is off the map, which runs from A1 to {last.upper()}"
        if hex_ not in self.neighbours:
            return f"{hex_.upper()} is {self.ground[hex_]}, which no unit can enter"
        return None

    def ability_of(self, unit: str) -> Ability:
        return self.abilities.get(self.units[unit].ability or "", _NO_ABILITY)

    def rivals(self, faction: str) -> list[str]:
        """The factions that exclude this one, or that it excludes (HX-13)."""
        return [
            id_
            for id_, other in self.factions.items()
            if faction in other.excludes or id_ in self.factions[faction].excludes
        ]

    def side_for(self, player: str, given: str | None) -> str:
        """The side in campaign.yaml, or the one whose id the seat has, or else the first."""
        return next(side for side in (given, player, *self.sides) if side and side in self.sides)

    def unit_name(self, unit: str) -> str:
        return self.units[unit].name or titled(unit)

    def side_name(self, side: str) -> str:
        return self.sides[side].name or titled(side)

    def faction_name(self, faction: str) -> str:
        return self.factions[faction].name or titled(faction)

    def place_name(self, hex_: str) -> str:
        key = self.keys.get(hex_)
        return f"{key.name} ({hex_.upper()})" if key and key.name else hex_.upper()

    def colour_of(self, side: str) -> str:
        usual = ("blue", "red", "green", "violet")[list(self.sides).index(side)]
        return self.sides[side].colour or COLOURS[usual]


_NO_ABILITY = Ability.model_construct()
