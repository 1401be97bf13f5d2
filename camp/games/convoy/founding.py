"""Buying and placing the two forces (CV-1, CV-3, CV-5)."""

from collections import Counter
from collections.abc import Iterator, Mapping

from camp.contract import Event, Place, listed, quoted, slug, titled
from camp.contract.geometry import CIRCLE, INCH, along
from camp.games.convoy import driving
from camp.games.convoy.board import CITIES
from camp.games.convoy.events import ConvoyFormed, ForceRaised
from camp.games.convoy.flying import check_entry, usual_entry
from camp.games.convoy.lists import AircraftType, DefenceType, Faction
from camp.games.convoy.setup_forms import Defence, Founding, Raid
from camp.games.convoy.state import ATTACKER, DEFENDER, Kind, Pose, State, Stop, Unit

_GUN_RING = 2 * INCH
"""How far from a city's middle its defences stand."""


class _ForceBuilder:
    """A force as it is bought. Ids go on from those that the other side has."""

    def __init__(self, state: State, side: str, key: str) -> None:
        self.state, self.side, self.key = state, side, key
        self.faction = state.lists.factions[key]
        self.units: list[Unit] = []
        self._numbers = Counter(id_.rpartition("-")[0] for id_ in state.units)

    def add(self, kind: Kind, name: str, type_: AircraftType | DefenceType) -> Unit:
        self._numbers[name] += 1
        id_ = f"{name}-{self._numbers[name]}"
        self.units.append(Unit(id_, self.side, kind, name, type_.cost, type_.hits, _ammo(type_)))
        return self.units[-1]

    def aircraft(self, name: str, at: Place) -> Unit | None:
        attacks = self.side == ATTACKER
        allowed = self.faction.aircraft if attacks else self.faction.of_role("fighter")
        if name not in allowed:
            self._refuse(name, "aircraft" if attacks else "fighter", allowed, at)
            return None
        type_ = allowed[name]
        return self.add("bomber" if type_.role == "bomber" else "fighter", name, type_)

    def defence(self, name: str, at: Place) -> DefenceType | None:
        if not self.faction.defences:
            at.error(f"the list of {self.key} has no ground defences, so it does without", "CV-1")
        elif name not in self.faction.defences:
            self._refuse(name, "ground defence", self.faction.defences, at)
        return self.faction.defences.get(name)

    def raised(self, form: Founding, at: Place, by_default: bool) -> ForceRaised:
        spent, most = sum(unit.cost for unit in self.units), self.state.rules.points
        if spent > most:
            bought = Counter((unit.type, unit.cost) for unit in self.units if unit.type)
            sums = listed(f"{count} {name} at {cost}" for (name, cost), count in bought.items())
            at.error(f"{sums} come to {spent:,} points, and the limit is {most}", "CV-1")
        player = self.state.seats[self.side]
        return ForceRaised(
            player=player,
            side=self.side,
            name=form.name or titled(player),
            colour=form.colour or form.color,
            emblem=form.emblem,
            faction=self.key,
            spent=spent,
            units=self.units,
            by_default=by_default,
        )

    def _refuse(self, name: str, what: str, allowed: Mapping[str, object], at: Place) -> None:
        factions = self.state.lists.factions
        owners = [
            key for key, own in factions.items() if name in own.aircraft or name in own.defences
        ]
        if not owners:
            at.unknown(what, name, allowed, "CV-1")
            return
        why = _sort_of(self.faction, name) if self.key in owners else f"in the list of {owners[0]}"
        choices = listed(allowed, "or") or "nothing"
        at.error(f"{quoted(name)} is {why}; here {self.key} can have {choices}", "CV-1")


def _sort_of(faction: Faction, name: str) -> str:
    return f"a {faction.aircraft[name].role}" if name in faction.aircraft else "a ground defence"


def _ammo(type_: AircraftType | DefenceType) -> dict[str, int]:
    return {name: gun.ammo for name, gun in type_.weapons.items()}


def _chosen(word: str, what: str, names: Mapping[str, str], at: Place, rule: str) -> str | None:
    """The id that `word` means, by itself or by its longer name."""
    for key, name in names.items():
        if word == key or word.removeprefix("the-") == slug(name).removeprefix("the-"):
            return key
    if word:
        at[what].unknown(what, word, names, rule)
    else:
        at[what].error(f"'{what}' is missing or blank here; write {listed(names, 'or')}", rule)
    return None


def _start_force(state: State, side: str, form: Founding, at: Place) -> _ForceBuilder | None:
    names = {key: faction.name for key, faction in state.lists.factions.items()}
    key = _chosen(form.faction, "faction", names, at, "CV-1")
    return _ForceBuilder(state, side, key) if key else None


def defend(state: State, form: Defence, at: Place, *, by_default: bool = False) -> Iterator[Event]:
    board, rules = state.board, state.rules
    road = _chosen(form.road, "road", {key: f"{key} road" for key in board.starts}, at, "CV-3")
    if not (force := _start_force(state, DEFENDER, form, at)):
        return
    start, *rest = board.roads[road or board.starts[0]]
    trail = driving.extended([(*start, 0)], rest)
    for number in range(1, rules.vehicles + 1):
        gone = (rules.vehicles - number) * rules.spacing
        unit = Unit(f"vehicle-{number}", DEFENDER, "vehicle", "", 0, rules.vehicle_hits, {})
        unit.pose, unit.along = driving.pose_at(board, trail, gone), gone
        force.units.append(unit)
    _arm_vehicles(force, form.convoy, at["convoy"])
    for city in CITIES:
        _arm_city(force, city, getattr(form, f"city_{city}"), at[f"city_{city}"])
    for group, names in form.groups.items():
        for index, name in enumerate(names):
            if fighter := force.aircraft(name, at["groups"][group][index]):
                fighter.status, fighter.post = "reserve", group
    yield force.raised(form, at["groups" if form.groups else "faction"], by_default)
    behind = driving.cut(trail, state.column[0].along)
    exits = [Stop(spot, name) for name, spot in board.exits.items()]
    closest = min(exits, key=lambda stop: driving.by_road(board, behind, stop)[-1][2])
    yield ConvoyFormed(road=road or "", trail=behind, route=[closest])


def _arm_vehicles(force: _ForceBuilder, guns: Mapping[str, str], at: Place) -> None:
    rules, vehicles = force.state.rules, {str(unit.number): unit for unit in force.units}
    if len(guns) > rules.flak_vehicles:
        at.error(f"at most {rules.flak_vehicles} vehicles can have flak, not {len(guns)}", "CV-5")
    for number, name in guns.items():
        if number not in vehicles:
            at[number].error(
                f"the vehicles are numbered 1 to {rules.vehicles}, and there is no "
                f"{quoted(number)}; write a line such as '1: {name}'",
                "CV-5",
            )
        elif type_ := force.defence(name, at[number]):
            unit = vehicles[number]
            unit.type, unit.cost, unit.ammo = name, type_.cost, _ammo(type_)


def _arm_city(force: _ForceBuilder, city: str, names: list[str], at: Place) -> None:
    board = force.state.board
    x, y = board.cities[city].at
    for index, name in enumerate(names):
        if type_ := force.defence(name, at[index]):
            dx, dy = along(CIRCLE // 8 + CIRCLE * index // len(names), _GUN_RING)
            spot = min(max(x + dx, 0), board.width), min(max(y + dy, 0), board.depth)
            unit = force.add("defence", name, type_)
            unit.pose, unit.post = Pose(spot, 0, 0, board.height_under([spot])), city


def raid(state: State, form: Raid, at: Place, *, by_default: bool = False) -> Iterator[Event]:
    if not form.aircraft:
        at["aircraft"].error("the attacker needs at least one aircraft", "CV-1")
    if not (force := _start_force(state, ATTACKER, form, at)):
        return
    board, zone = state.board, state.board.attacker_zone
    total, width = sum(flight.count for flight in form.aircraft), zone.to - zone.from_
    for index, flight in enumerate(form.aircraft):
        place = at["aircraft"][index]
        for _ in range(flight.count):
            if not (unit := force.aircraft(flight.type, place["type"])):
                break
            type_ = force.faction.aircraft[flight.type]
            spread = zone.from_ + width * (2 * len(force.units) - 1) // (2 * total)
            usual = usual_entry(board, zone, type_, spread if flight.at is None else flight.at)
            unit.pose = Pose(
                usual.at,
                usual.heading if flight.heading is None else flight.heading,
                usual.speed if flight.speed is None else flight.speed,
                usual.altitude if flight.altitude is None else flight.altitude,
            )
            check_entry(unit.pose, zone, type_, place, "at", "CV-3")
    yield force.raised(form, at["aircraft"], by_default)
