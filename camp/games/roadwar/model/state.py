"""The state of a Road War campaign."""

from collections.abc import Container
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from camp.contract import titled
from camp.games.roadwar.model.battle import Battle, sortie_id
from camp.games.roadwar.model.catalog import Catalog
from camp.games.roadwar.model.house_rules import HouseRules
from camp.games.roadwar.model.plans import CallOut, Crews, Offer, Plan, Raid
from camp.games.roadwar.model.words import STATICS

T = TypeVar("T", bound=Struct)

SETUP = "setup"
PERIODS_A_WEEK = 2


def clone(value: T) -> T:
    return msgspec.msgpack.decode(msgspec.msgpack.encode(value), type=type(value))


class Item(Struct, frozen=True, omit_defaults=True):
    """A weapon or a piece of equipment, wherever it is."""

    type: str
    shots: int | None = None
    damage: int = 0
    jury_rigged: bool = False
    mount: str | None = None


class Unit(Struct, kw_only=True):
    id: str
    name: str = ""
    design: str
    kind: str
    cost: int
    """What it would cost new, as it is now fitted."""
    status: str = "ok"
    armor: dict[str, int] = {}
    weapons: dict[str, Item] = {}
    equipment: list[str] = []
    spaces: int = 0
    armor_limit: int = 0
    damage: dict[str, int] = {}
    """As in a battle's outcome, but for weapons, which keep their own."""

    @property
    def label(self) -> str:
        return self.name or titled(self.id)

    @property
    def is_static(self) -> bool:
        return self.kind in STATICS

    def armor_left(self, part: str) -> int:
        return self.armor.get(part, 0) - self.damage.get(part, 0)


class Character(Struct, kw_only=True):
    id: str
    name: str = ""
    skills: dict[str, int]
    gear: list[Item] = []
    hp: int
    full_hp: int
    status: str = "free"
    held_by: str | None = None
    ransom: int | None = None
    skill_points: dict[str, int] = {}
    raids: int = 0
    missions: int = 0
    kills: int = 0
    healing: int = 0
    """Progress toward the next hit point, in the units of `wounds.py`."""
    last_mission_week: int = 0
    hospital_week: int = 0
    call_out_weeks: list[int] = []

    @property
    def label(self) -> str:
        return self.name or titled(self.id)


class Organization(Struct, kw_only=True):
    id: str
    name: str
    kind: str = ""
    about: str = ""
    colour: str = ""
    emblem: str = ""
    assets: dict[str, int]
    razed: dict[str, int] = {}
    """The levels that raids have taken from each asset, and that are not rebuilt (RW-62)."""
    cash: int = 0
    prestige: int = 0
    recruit_points: int = 0
    lost_income: int = 0
    out: bool = False
    is_founded: bool = True
    """False for the empty place of a player who missed the founding. It is `out` until founded."""
    immune_until: int = 0
    """The index of the last period in which a newcomer cannot be attacked."""
    units: dict[str, Unit] = {}
    characters: dict[str, Character] = {}
    stores: list[Item] = []
    unit_ids: list[str] = []
    """Every id that a unit of this organization has ever had."""
    last_plan: Plan = Plan()
    """The missions of the last orders that were neither passed nor missed."""

    def free_people(self) -> list[Character]:
        return [who for who in self.characters.values() if who.status == "free"]

    def unwrecked(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.status != "destroyed"]

    def wrecks(self) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.status == "destroyed"]

    def add_unit(self, unit: Unit) -> None:
        self.units[unit.id] = unit
        self.unit_ids.append(unit.id)

    def take_unit(self, owner: "Organization", id_: str, new_id: str, new_name: str) -> None:
        unit = owner.units.pop(id_)
        unit.id, unit.name = new_id, new_name or unit.name
        self.add_unit(unit)


class Sortie(Struct, kw_only=True):
    """A raid under way."""

    raider: str
    raid: Raid
    detected: bool
    going: Crews
    patrol: int | None = None
    """The number, from 1, of the patrol that intercepts it."""
    place: int = 0
    result: str | None = None
    loot: bool = False
    breached: bool = False
    veterans: list[str] = []

    @property
    def id(self) -> str:
        return sortie_id(self.raider, self.raid.target, self.raid.asset)


class Duel(Struct, kw_only=True):
    call: CallOut
    accepted: bool | None = None
    vehicle: str | None = None
    pledge: int = 0
    paid: dict[str, int] = {}
    public: bool = False
    winner: str | None = None


class Claim(Struct, frozen=True):
    """Who will take a piece of salvage when the period ends, and where it lies."""

    taker: str
    site: str


class Period(Struct, kw_only=True):
    """What a period remembers until it ends. Units and characters go by `<player>/<id>`."""

    week: int = 0
    number: int = 0
    pace: str = "quick"
    window: str | None = "founding"
    """The step that waits for files, or None once the period has ended."""
    downtime: list[str] = []
    duels: dict[str, Duel] = {}
    duellists: list[str] = []
    duel_vehicles: list[str] = []
    plans: dict[str, Plan] = {}
    sorties: dict[str, Sortie] = {}
    battles: dict[str, Battle] = {}
    """Those still to be fought."""
    no_table: list[str] = []
    """The players who leave all this period's battles to the program."""
    booked: list[str] = []
    offers: list[Offer] = []
    dropped_used: dict[str, int] = {}
    skills: dict[str, dict[str, str]] = {}
    salvage: dict[str, Claim] = {}
    fallen: dict[str, Claim] = {}
    surrendering: list[str] = []

    @property
    def turn(self) -> str:
        return f"w{self.week:02}p{self.number}" if self.week else SETUP

    @property
    def index(self) -> int:
        """The period's number in the whole campaign, counted from 1."""
        return max(self.week - 1, 0) * PERIODS_A_WEEK + self.number

    @property
    def is_market_day(self) -> bool:
        """Whether this is the start of a week but the first (RW-9 to RW-12)."""
        return self.week > 1 and self.number == 1


class State(Struct):
    players: list[str]
    rules: HouseRules
    catalog: Catalog
    retired: dict[str, str] = {}
    """`out`, or `bot` for a seat that a caretaker plays."""
    sides: dict[str, str] = {}
    organizations: dict[str, Organization] = {}
    period: Period = field(default_factory=Period)
    call_outs: list[CallOut] = []
    """Those issued and not yet judged."""
    winners: list[str] | None = None
    brought_parts: tuple[str, ...] = ()
    """The parts that players' designs have brought into the catalog."""

    def __deepcopy__(self, memo: Any) -> "State":
        # Rules and catalog never change in place, so copies share them.
        return self._copy(self.organizations)

    def copy_for(self, player: str, *others: str) -> "State":
        """A copy on which to carry out one player's orders.

        Those change only their own organization and, by a ransom, a captor's. The rest are
        shared, unless named in `others`.
        """
        org = self.organizations.get(player)
        captors = [who.held_by for who in org.characters.values()] if org else []
        return self._copy({player, *captors, *others})

    def _copy(self, players: Container[str | None]) -> "State":
        organizations = self.organizations.items()
        return replace(
            self,
            organizations={
                id_: clone(org) if id_ in players else org for id_, org in organizations
            },
            period=clone(self.period),
            call_outs=list(self.call_outs),
        )

    def active(self) -> list[Organization]:
        return [org for org in self.organizations.values() if not org.out]

    def is_immune(self, org: Organization) -> bool:
        return 0 < self.period.index <= org.immune_until

    def rivals(self, org: Organization) -> list[Organization]:
        return [rival for rival in self.active() if rival is not org]

    def side_of(self, player: str) -> str | None:
        return self.sides.get(player) if self.rules.teams else None

    def are_allies(self, player: str, other: str) -> bool:
        """Whether they are one player, or on one team (RW-68)."""
        side = self.side_of(player)
        return player == other or (side is not None and side == self.side_of(other))

    def team(self, org: Organization) -> list[Organization]:
        """The organization and its allies, those who are out included."""
        orgs = self.organizations.values()
        return [ally for ally in orgs if ally.is_founded and self.are_allies(org.id, ally.id)]

    def score(self, org: Organization) -> int:
        """The prestige that decides the war: its own, or its team's."""
        return sum(ally.prestige for ally in self.team(org))

    def enemies(self, org: Organization) -> list[Organization]:
        return [rival for rival in self.active() if not self.are_allies(org.id, rival.id)]

    def targets(self, org: Organization) -> list[Organization]:
        return [enemy for enemy in self.enemies(org) if not self.is_immune(enemy)]

    def is_upset(self, raider: Organization, target: Organization) -> bool:
        """Whether a raid would earn more, for being on one who is well ahead (RW-66)."""
        lead = self.score(target) - self.score(raider)
        return bool(self.rules.upset_prestige) and lead >= self.rules.upset_lead

    def missions_allowed(self, org: Organization) -> int:
        """How many raids and patrols it can send in a period (RW-7)."""
        return org.assets["command"] * self.rules.missions_per_command

    def veterans(self, org: Organization) -> list[Character]:
        """Its free people who have enough successful raids for a call out (RW-38)."""
        return [who for who in org.free_people() if who.raids >= self.rules.call_out_raids]

    def challengers(self, org: Organization) -> list[str]:
        """Its people whose call outs stand this period."""
        return [duel.call.by for duel in self.period.duels.values() if duel.call.player == org.id]

    def has_left(self, player: str) -> bool:
        return self.retired.get(player) == "out"

    def newcomers(self) -> list[str]:
        """The players who have a seat, and have still to found."""
        founded = [org.id for org in self.organizations.values() if org.is_founded]
        return [p for p in self.players if p not in founded and not self.has_left(p)]

    def unit(self, reference: str) -> Unit:
        player, unit = reference.split("/")
        return self.organizations[player].units[unit]

    def character(self, reference: str) -> Character:
        player, character = reference.split("/")
        return self.organizations[player].characters[character]

    def prisoners_of(self, captor: str) -> dict[str, Character]:
        return {
            f"{org.id}/{character.id}": character
            for org in self.organizations.values()
            for character in org.characters.values()
            if character.held_by == captor
        }

    def is_conscious(self, character: Character) -> bool:
        return character.status != "dead" and character.hp > self.rules.unconscious_hp

    @property
    def is_last_period(self) -> bool:
        return self.period.week >= self.rules.weeks and self.period.number == PERIODS_A_WEEK
