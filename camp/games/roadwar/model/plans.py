"""Missions as the record holds them: checked, and never changed in place."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import replace

Crews = dict[str, list[str]]
"""Each unit with its crew, the driver first."""


class Party(Struct, frozen=True, kw_only=True):
    units: Crews = {}
    pedestrians: list[str] = []

    @property
    def people(self) -> list[str]:
        return [*(member for crew in self.units.values() for member in crew), *self.pedestrians]


class Tactics(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Standing orders for the program's own battles."""

    first: str = "objective"
    break_off: str = "breached"
    five_shots: bool = True
    spare_trailer: bool = True
    surrender: bool = True
    ram: bool = False


class FightingParty(Party, frozen=True, kw_only=True):
    tactics: Tactics = Tactics()


class Raid(FightingParty, frozen=True, kw_only=True):
    target: str
    asset: str
    screen: Party = Party()
    attack: str = "first"


class Patrol(FightingParty, frozen=True, kw_only=True):
    prefer: list[str] = []
    max_vehicles: int | None = None


class Defence(FightingParty, frozen=True, kw_only=True):
    dropped: int = 0
    roofs: dict[str, int] = {}
    """Statics that stand on a building, with its number."""
    gunners_in: dict[str, int] = {}
    """Turrets whose gunners sit in a building other than the first."""
    anti_aircraft: bool = True


class Plan(Struct, frozen=True, kw_only=True):
    """One organization's missions for one period."""

    raids: list[Raid] = []
    patrols: list[Patrol] = []
    defend: dict[str, Defence] = {}
    scouts: Party = Party()

    def parties(self) -> list[Party]:
        screens = [raid.screen for raid in self.raids]
        return [*self.raids, *screens, *self.patrols, *self.defend.values(), self.scouts]

    @property
    def people(self) -> list[str]:
        return [who for party in self.parties() for who in party.people]

    @property
    def units(self) -> list[str]:
        return [unit for party in self.parties() for unit in party.units]

    @property
    def dropped(self) -> int:
        """The dollars spent on dropped weapons."""
        return sum(defence.dropped for defence in self.defend.values())

    def without(self, people: Collection[str], units: Collection[str]) -> "Plan":
        """This plan less some people and units, and less any raid or patrol that is left empty."""

        def rest(party: Party) -> dict[str, object]:
            crews = {
                unit: [member for member in crew if member not in people]
                for unit, crew in party.units.items()
                if unit not in units
            }
            return {
                "units": {unit: crew for unit, crew in crews.items() if crew},
                "pedestrians": [member for member in party.pedestrians if member not in people],
            }

        raids = [
            replace(raid, **rest(raid), screen=replace(raid.screen, **rest(raid.screen)))
            for raid in self.raids
        ]
        patrols = [replace(patrol, **rest(patrol)) for patrol in self.patrols]
        return Plan(
            raids=[raid for raid in raids if raid.units],
            patrols=[patrol for patrol in patrols if patrol.units],
            defend={asset: replace(post, **rest(post)) for asset, post in self.defend.items()},
            scouts=replace(self.scouts, **rest(self.scouts)),
        )


class CallOut(Struct, frozen=True, kw_only=True):
    player: str
    by: str
    target: str
    against: str
    vehicle: str | None = None
    pledge: int = 0

    @property
    def id(self) -> str:
        return f"duel-{self.player}-{self.by}"

    @property
    def fighters(self) -> tuple[str, str]:
        """The challenger and the one challenged, as `<player>/<id>`."""
        return f"{self.player}/{self.by}", f"{self.target}/{self.against}"


class Lot(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One side of a deal."""

    cash: int = 0
    units: list[str] = []
    prisoners: list[str] = []


class Offer(Struct, frozen=True, kw_only=True):
    player: str
    partner: str
    give: Lot
    get: Lot
