"""Battles, and what they leave on the field."""

from msgspec.structs import replace

from camp.contract import Event
from camp.games.roadwar.events.base import Booked
from camp.games.roadwar.events.economy import Stocked
from camp.games.roadwar.model.battle import Battle, CharacterOutcome, Outcome, UnitOutcome
from camp.games.roadwar.model.state import Character, Claim, Item, Organization, State, Unit


class BattleSet(Event, kw_only=True):
    battle: Battle

    def apply(self, state: State) -> None:
        state.period.battles[self.battle.id] = self.battle
        if self.battle.kind == "duel":
            state.period.duels[self.battle.id].public = self.battle.public
            for force in self.battle.forces:
                state.period.duellists += [f"{force.player}/{who}" for who in force.people]
                state.period.duel_vehicles += [f"{force.player}/{unit}" for unit in force.units]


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
    unbooked = dict(outcome.fired)
    for index, item in enumerate(character.gear):
        if state.catalog.role(item.type) == "armor":
            character.gear[index] = replace(item, damage=item.damage + outcome.body_armor)
        elif shots := min(unbooked.get(item.type, 0), item.shots or 0):
            character.gear[index] = _after_firing(item, shots)
            unbooked[item.type] -= shots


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


class UnitLost(Booked, kw_only=True):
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


class UnitSalvaged(Booked, kw_only=True):
    rule: str = "RW-42"
    owner: str
    unit: str
    new_id: str
    status: str
    name: str = ""
    """What reports call a captured unit that had no name."""

    def change(self, org: Organization, state: State) -> None:
        if self.owner != self.player:
            org.units[self.new_id] = state.organizations[self.owner].units.pop(self.unit)
            org.units[self.new_id].id = self.new_id
            org.units[self.new_id].name = self.name or org.units[self.new_id].name
            org.unit_ids.append(self.new_id)
        org.units[self.new_id].status = self.status


class SalvageLost(Event, kw_only=True):
    rule: str = "RW-42"
    player: str
    owner: str
    unit: str

    def apply(self, state: State) -> None:
        del state.organizations[self.owner].units[self.unit]


class GearSalvaged(Stocked, kw_only=True):
    rule: str = "RW-42"
    owner: str
    character: str

    def change(self, org: Organization, state: State) -> None:
        super().change(org, state)
        for item in self.stored:
            state.organizations[self.owner].characters[self.character].gear.remove(item)
