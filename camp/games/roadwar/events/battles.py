"""Bookings, battles, and what they leave on the field."""

from msgspec.structs import replace

from camp.contract import Event
from camp.games.roadwar.events.base import OrgEvent
from camp.games.roadwar.events.economy import StoresEvent
from camp.games.roadwar.model.battle import Battle, CharacterOutcome, Outcome, UnitOutcome
from camp.games.roadwar.model.state import Character, Claim, Item, Organization, State, Unit


class BattleSet(Event, kw_only=True):
    battle: Battle

    def apply(self, state: State) -> None:
        state.period.battles[self.battle.id] = self.battle
        if self.battle.kind == "duel":
            state.period.duels[self.battle.id].public = self.battle.public
            state.period.duellists += self.battle.people_refs
            state.period.duel_vehicles += self.battle.unit_refs


class BattleCalledOff(Event, kw_only=True):
    rule: str = "RW-48"
    battle: str

    def apply(self, state: State) -> None:
        del state.period.battles[self.battle]


class BattleFought(Event, kw_only=True):
    rule: str = "RW-48"
    battle: str
    by: str
    """`table`, or `program`."""
    outcome: Outcome
    story: str = ""

    def apply(self, state: State) -> None:
        period = state.period
        battle = period.battles.pop(self.battle)
        for reference, unit in self.outcome.units.items():
            _damage(state.unit(reference), unit)
        for reference, character in self.outcome.characters.items():
            _hurt(state.character(reference), character, state)
            used = period.skills.setdefault(reference, {})
            used |= {s: how for s, how in character.skills.items() if used.get(s) != "success"}
        if battle.kind == "duel":
            period.duels[battle.id].winner = self.outcome.winner
        elif self.outcome.dropped_used:
            site = f"{battle.defender.player}/{battle.asset}"
            period.dropped_used[site] = period.dropped_used.get(site, 0) + self.outcome.dropped_used


def _damage(unit: Unit, outcome: UnitOutcome) -> None:
    unit.status = "ok" if outcome.status == "withdrew" else outcome.status
    for part, lost in outcome.damage.items():
        if item := unit.weapons.get(part):
            unit.weapons[part] = replace(item, damage=item.damage + lost)
        else:
            unit.damage[part] = unit.damage.get(part, 0) + lost
    for slot, shots in outcome.fired.items():
        unit.weapons[slot] = _after_firing(unit.weapons[slot], shots)


def _hurt(character: Character, outcome: CharacterOutcome, state: State) -> None:
    character.hp -= outcome.wounds
    character.kills += outcome.kills
    shots_left = dict(outcome.fired)
    for index, item in enumerate(character.gear):
        if state.catalog.is_armor(item.type):
            character.gear[index] = replace(item, damage=item.damage + outcome.body_armor)
        elif shots := min(shots_left.get(item.type, 0), item.shots or 0):
            character.gear[index] = _after_firing(item, shots)
            shots_left[item.type] -= shots


def _after_firing(item: Item, shots: int) -> Item:
    return item if item.shots is None else replace(item, shots=item.shots - shots)


class FireRolled(Event, kw_only=True):
    rule: str = "RW-33"
    battle: str
    building: int
    dice: list[int]
    roll: int
    falls_on: int
    destroyed: bool


class UnitLost(OrgEvent, kw_only=True):
    battle: str
    unit: str
    status: str
    """`destroyed` with its building, or `abandoned` with all its crew out of the fight."""

    def change(self, org: Organization, state: State) -> None:
        org.units[self.unit].status = self.status


class SalvageClaimed(Event, kw_only=True):
    rule: str = "RW-42"
    battle: str
    taker: str
    site: str
    units: list[str]
    fallen: list[str]
    """The dead who carried something worth taking."""

    def apply(self, state: State) -> None:
        claim = Claim(self.taker, self.site)
        state.period.salvage |= dict.fromkeys(self.units, claim)
        state.period.fallen |= dict.fromkeys(self.fallen, claim)


class UnitSalvaged(OrgEvent, kw_only=True):
    rule: str = "RW-42"
    owner: str
    unit: str
    new_id: str
    status: str
    name: str = ""
    """What reports call a captured unit that had no name."""

    def change(self, org: Organization, state: State) -> None:
        if self.owner != self.player:
            org.take_unit(state.organizations[self.owner], self.unit, self.new_id, self.name)
        org.units[self.new_id].status = self.status


class SalvageLost(Event, kw_only=True):
    rule: str = "RW-42"
    player: str
    owner: str
    unit: str

    def apply(self, state: State) -> None:
        del state.organizations[self.owner].units[self.unit]


class GearSalvaged(StoresEvent, kw_only=True):
    rule: str = "RW-42"
    owner: str
    character: str

    def change(self, org: Organization, state: State) -> None:
        super().change(org, state)
        for item in self.stored:
            state.organizations[self.owner].characters[self.character].gear.remove(item)


class TableDeclined(Event, kw_only=True):
    rule: str = "RW-48"
    player: str

    def apply(self, state: State) -> None:
        state.period.no_table.append(self.player)


class TableAsked(Event, kw_only=True):
    rule: str = "RW-48"
    player: str
    battles: list[str]


class BattleBooked(Event, kw_only=True):
    rule: str = "RW-48"
    battle: str

    def apply(self, state: State) -> None:
        state.period.booked.append(self.battle)


class BattleHandedOver(Event, kw_only=True):
    """The program takes over from the table. The outcome that follows includes `so_far`."""

    rule: str = "RW-48"
    battle: str
    so_far: Outcome
