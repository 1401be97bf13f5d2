"""A battle to be fought, and its outcome, whoever fights it."""

from msgspec import Struct

from camp.games.roadwar.model.plans import Party


class Force(Party, frozen=True, kw_only=True):
    """One side of a battle. A ref is `<player>/<id>`."""

    player: str

    @property
    def unit_refs(self) -> list[str]:
        return [f"{self.player}/{unit}" for unit in self.units]

    @property
    def people_refs(self) -> list[str]:
        return [f"{self.player}/{who}" for who in self.people]


class Battle(Struct, frozen=True, kw_only=True):
    id: str
    kind: str
    """`patrol`, `raid` or `duel`."""
    attacker: Force
    defender: Force
    asset: str | None = None
    picks_ground: str | None = None
    """The player who picks the map or the edge, or who has the convoy where he wants it."""
    buildings: list[str] = []
    dropped: int = 0
    roofs: dict[str, int] = {}
    gunners_in: dict[str, int] = {}
    """Every defending turret, with the number of the building that its gunner sits in."""
    anti_aircraft: bool = False
    public: bool = False
    alert: bool = False
    """Whether the defence had warning, under RW-64."""

    @property
    def forces(self) -> tuple[Force, Force]:
        return self.attacker, self.defender

    @property
    def unit_refs(self) -> list[str]:
        return self.attacker.unit_refs + self.defender.unit_refs

    @property
    def people_refs(self) -> list[str]:
        return self.attacker.people_refs + self.defender.people_refs

    @property
    def sortie(self) -> str:
        return sortie_id(self.attacker.player, self.defender.player, self.asset or "")

    @property
    def is_convoy(self) -> bool:
        return self.kind == "raid" and self.asset == "supply"


class UnitOutcome(Struct, frozen=True, kw_only=True, omit_defaults=True):
    status: str = "ok"
    damage: dict[str, int] = {}
    """Points lost by part. For `tires` it is how many, and for `drivetrain` it is 1."""
    fired: dict[str, int] = {}


class CharacterOutcome(Struct, frozen=True, kw_only=True, omit_defaults=True):
    wounds: int = 0
    body_armor: int = 0
    kills: int = 0
    skills: dict[str, str] = {}
    fired: dict[str, int] = {}
    fate: str | None = None


class Moment(Struct, frozen=True, omit_defaults=True):
    """A turning point of a battle that the program fought.

    Pieces go by `unit:<player>/<id>`, `person:<player>/<id>`, `building:<n>` or `convoy:<part>`.
    """

    second: int
    what: str
    piece: str
    by: str | None = None
    weapon: str | None = None
    detail: str | None = None


class Outcome(Struct, frozen=True, kw_only=True):
    """How a battle ended. Units and characters go by `<player>/<id>`, unless unchanged."""

    units: dict[str, UnitOutcome] = {}
    characters: dict[str, CharacterOutcome] = {}
    shots_at_objective: int = 0
    buildings: list[str] = []
    breaches: list[int] = []
    """In each building, of a battle that is not over."""
    halted: bool = False
    breached: bool = False
    dropped_used: int = 0
    winner: str | None = None
    seconds: int | None = None
    moments: list[Moment] = []

    def unit(self, player: str, unit: str) -> UnitOutcome:
        return self.units.get(f"{player}/{unit}") or UnitOutcome()

    def character(self, player: str, character: str) -> CharacterOutcome:
        return self.characters.get(f"{player}/{character}") or CharacterOutcome()

    def fallen(self) -> list[int]:
        """The numbers, from 1, of the buildings that were destroyed."""
        return [n for n, building in enumerate(self.buildings, 1) if building == "destroyed"]


def sortie_id(raider: str, defender: str, asset: str) -> str:
    return f"{raider}-{defender}-{asset}"
