"""Assigning people and units to missions (RW-7, RW-18 to RW-22, RW-49)."""

from collections.abc import Iterator

from msgspec.structs import replace

from camp.contract import Event, Place, counted, dollars, quoted, titled
from camp.games.roadwar import events
from camp.games.roadwar.forms.lookup import hint, opponent, own_character, own_unit
from camp.games.roadwar.forms.orders import (
    DefenceOrder,
    Orders,
    PartyOrder,
    PatrolOrder,
    RaidOrder,
    TacticsOrder,
)
from camp.games.roadwar.model.plans import Crews, Defence, Party, Patrol, Plan, Raid, Tactics
from camp.games.roadwar.model.state import Character, Organization, State, Unit
from camp.games.roadwar.model.words import ASSETS, DRIVING_SKILL, asset_named

Reason = tuple[str, str]
"""Why somebody or something can take no mission, and the rule."""


def why_unit_cannot_go(state: State, org: Organization, unit: Unit) -> Reason | None:
    reference, period = f"{org.id}/{unit.id}", state.period
    if unit.status != "ok":
        return f"is {unit.status}", "RW-18"
    if reference in period.downtime:
        return "is worked on in the shop this period", "RW-15"
    if unit.kind == "aircraft" and not state.rules.aircraft:
        return "is an aircraft, which this campaign does not allow", "RW-46"
    if state.rules.battles != "table" and state.catalog.designs[unit.design].missing_figures:
        return "has no combat figures, which only 'battles: table' allows", "RW-48"
    duels = [duel for duel in period.duels.values() if duel.call.target == org.id]
    lent = [duel.vehicle for duel in duels if duel.call.fighters[1] not in period.duellists]
    if reference in period.duel_vehicles or unit.id in lent:
        return "is used in a duel this period", "RW-39"
    return None


def why_character_cannot_go(state: State, org: Organization, character: Character) -> Reason | None:
    period = state.period
    if character.status != "free":
        return f"is {character.status}", "RW-18"
    if character.hp < state.rules.mission_hp:
        has = counted(character.hp, "hit point")
        return f"has {has} of the {state.rules.mission_hp} needed", "RW-45"
    if character.hospital_week == period.week:
        return "is in hospital all week", "RW-45"
    accepted = [duel.call.fighters[1] for duel in period.duels.values() if duel.accepted]
    if f"{org.id}/{character.id}" in period.duellists + accepted:
        return "fights a duel this period", "RW-39"
    return None


def available_units(state: State, org: Organization) -> list[Unit]:
    return [unit for unit in org.units.values() if not why_unit_cannot_go(state, org, unit)]


def available_people(state: State, org: Organization) -> list[Character]:
    return [who for who in org.characters.values() if not why_character_cannot_go(state, org, who)]


def seats(state: State, unit: Unit) -> int | None:
    return 1 if unit.is_static else state.catalog.designs[unit.design].seats


def is_armed(state: State, unit: Unit) -> bool:
    """Whether it has a weapon that can be aimed, and is neither empty nor destroyed."""
    return unit.kind != "beast" and any(
        weapon.is_aimed and item.shots != 0 and item.damage < weapon.dp
        for item in unit.weapons.values()
        for weapon in [state.catalog.weapons[item.type]]
    )


def undefended(org: Organization, plan: Plan) -> list[str]:
    """The assets that can be raided, and that `plan` gives nobody to."""
    return [a for a in ASSETS if org.assets[a] and not plan.defend.get(a, Defence()).people]


def order_missions(state: State, org: Organization, orders: Orders, at: Place) -> Iterator[Event]:
    assigner = _Assigner(state, org)
    _check_command(state, org, orders, at)
    raids = [assigner.raid(order, at["raids"][n]) for n, order in enumerate(orders.raids)]
    plan = Plan(
        raids=[raid for raid in raids if raid],
        patrols=[
            assigner.patrol(order, at["patrols"][n]) for n, order in enumerate(orders.patrols)
        ],
        defend={
            asset: assigner.defence(asset, order, at["defend"][asset])
            for asset, order in orders.defend.items()
            if order.given()
        },
        scouts=assigner.scouting_party(orders.scouts, at["scouts"], screen=False),
    )
    yield events.MissionsOrdered(player=org.id, plan=plan, cash=-plan.dropped)


def still_able(state: State, org: Organization) -> Plan:
    """The organization's last missions, less whoever and whatever can no longer serve."""
    people = set(org.characters) - {who.id for who in available_people(state, org)}
    units = set(org.unit_ids) - {unit.id for unit in available_units(state, org)}
    return org.last_plan.without(people, units)


def last_defence(state: State, org: Organization) -> dict[str, Defence]:
    """What is still legal of the organization's last defence."""
    rules, cash = state.rules, org.cash
    defend = {}
    for asset, defence in still_able(state, org).defend.items():
        statics = [unit for unit in defence.units if org.units[unit].is_static]
        vehicles = [unit for unit in defence.units if unit not in statics]
        kept = [*statics[: rules.defence_statics], *vehicles[: rules.defence_vehicles]]
        crews = {
            u: crew[: seats(state, org.units[u])] for u, crew in defence.units.items() if u in kept
        }
        affordable = org.assets[asset] and defence.dropped <= min(cash, rules.defence_dropped)
        dropped = defence.dropped if affordable else 0
        cash -= dropped
        last = len(rules.buildings(asset))
        if crews or defence.pedestrians or dropped:
            defend[asset] = replace(
                defence,
                units=crews,
                dropped=dropped,
                roofs={u: n for u, n in defence.roofs.items() if u in kept and n <= last},
                gunners_in={u: n for u, n in defence.gunners_in.items() if u in kept and n <= last},
            )
    return defend


def last_scouts(state: State, org: Organization) -> Party:
    scouts = still_able(state, org).scouts
    crews = {unit: crew[: seats(state, org.units[unit])] for unit, crew in scouts.units.items()}
    return replace(scouts, units=crews)


def repeat_defence(state: State, org: Organization) -> Iterator[Event]:
    if defend := last_defence(state, org):
        plan = Plan(defend=defend)
        yield events.MissionsOrdered(
            rule="RW-49", player=org.id, plan=plan, repeated=True, cash=-plan.dropped
        )


def _check_command(state: State, org: Organization, orders: Orders, at: Place) -> None:
    each, allowed = state.rules.missions_per_command, state.missions_allowed(org)
    kinds = {"raid": len(orders.raids), "patrol": len(orders.patrols)}
    places = [at[f"{kind}s"][n] for kind, count in kinds.items() for n in range(count)]
    if len(places) > allowed:
        wanted = " and ".join(counted(count, kind) for kind, count in kinds.items() if count)
        verb, needed = "needs" if len(places) == 1 else "need", -(-len(places) // each)
        first_too_many = sorted(places, key=lambda place: place.mark)[allowed]
        first_too_many.error(
            f"{wanted} {verb} Command {needed}, and you have {org.assets['command']}", "RW-7"
        )


def _tactics(order: TacticsOrder | None) -> Tactics:
    return Tactics(**order.model_dump()) if order else Tactics()


class _Assigner:
    """Turns orders into missions, and remembers who has been given one."""

    def __init__(self, state: State, org: Organization) -> None:
        self.state, self.org, self.rules = state, org, state.rules
        self.given: dict[tuple[str, str], Place] = {}

    def raid(self, order: RaidOrder, at: Place) -> Raid | None:
        units = self._fighters(order.units, at["units"], "raid", self.rules.raid_size, "RW-19")
        screen = self.scouting_party(order.screen, at["screen"], screen=True)
        target = opponent(self.state, self.org, order.target, at["target"], "RW-19")
        if not target:
            return None
        if self.state.is_immune(target):
            at["target"].error(f"{target.id} is a newcomer, and cannot be raided yet", "RW-50")
        if not target.assets[order.asset]:
            at["asset"].error(
                f"{target.id} has {titled(order.asset)} 0; raid another asset", "RW-19"
            )
        if first := self._earlier_line("raid", f"{target.id}/{order.asset}", at):
            at.error(
                f"line {first} already raids this asset; send one raid, or pick another", "RW-19"
            )
        return Raid(
            target=target.id,
            asset=order.asset,
            units=units,
            screen=screen,
            attack=order.attack,
            tactics=_tactics(order.tactics),
        )

    def patrol(self, order: PatrolOrder, at: Place) -> Patrol:
        units = self._fighters(order.units, at["units"], "patrol", self.rules.patrol_size, "RW-20")
        rivals = {id_: org for id_, org in self.state.organizations.items() if org is not self.org}
        known = [*ASSETS, *rivals]
        prefer = [word if word in known else asset_named(word) for word in order.prefer]
        for index, word in enumerate(prefer):
            if word not in known:
                unknown = f"{quoted(word)}{hint(word, rivals, ASSETS)}"
                at["prefer"][index].error(f"there is no asset or opponent {unknown}", "RW-27")
        tactics = _tactics(order.tactics)
        return Patrol(units=units, prefer=prefer, max_vehicles=order.max_vehicles, tactics=tactics)

    def defence(self, asset: str, order: DefenceOrder, at: Place) -> Defence:
        rules, units = self.rules, self._crews(order.units, at["units"])
        statics = [unit for unit in units if self.org.units[unit].is_static]
        self._check_can_fight(units, at["units"], "RW-21")
        for kind, count, most in (
            ("vehicle", len(units) - len(statics), rules.defence_vehicles),
            ("static", len(statics), rules.defence_statics),
        ):
            if count > most:
                at["units"].error(
                    f"an asset takes at most {counted(most, kind)}, not {count}", "RW-21"
                )
        if order.dropped > rules.defence_dropped:
            limit = dollars(rules.defence_dropped)
            at["dropped"].error(f"an asset takes at most {limit} of dropped weapons", "RW-21")
        if asset == "supply" and (statics or order.pedestrians or order.dropped):
            at.error("the supply convoy is on the move, so only vehicles can defend it", "RW-21")
        if not self.org.assets[asset]:
            at.warn(f"your {titled(asset)} is at 0, so nobody can raid it", "RW-21")
        turrets = [unit for unit in statics if self.org.units[unit].kind == "turret"]
        self._check_buildings(order.roofs, statics, "static", asset, at["roofs"])
        self._check_buildings(order.gunners_in, turrets, "turret", asset, at["gunners_in"])
        return Defence(
            units=units,
            pedestrians=self._people(order.pedestrians, at["pedestrians"]),
            dropped=order.dropped,
            roofs=order.roofs,
            gunners_in=order.gunners_in,
            anti_aircraft=order.anti_aircraft,
            tactics=_tactics(order.tactics),
        )

    def scouting_party(self, order: PartyOrder | None, at: Place, *, screen: bool) -> Party:
        if not order:
            return Party()
        units = self._crews(order.units, at["units"])
        self._no_statics(units, at["units"], "RW-22")
        if screen and order.pedestrians:
            at["pedestrians"].warn("pedestrians count for nothing in a screen", "RW-25")
        return Party(units=units, pedestrians=self._people(order.pedestrians, at["pedestrians"]))

    def _fighters(self, orders: Crews, at: Place, mission: str, most: int, rule: str) -> Crews:
        if not 1 <= len(orders) <= most:
            at.error(f"a {mission} is 1 to {most} vehicles, not {len(orders)}", rule)
        units = self._crews(orders, at)
        self._no_statics(units, at, rule)
        self._check_can_fight(units, at, rule)
        return units

    def _crews(self, orders: Crews, at: Place) -> Crews:
        crews = {}
        for id_, names in orders.items():
            crew = self._people(names, at[id_])
            if unit := own_unit(self.org, id_, at[id_]):
                self._take("unit", id_, why_unit_cannot_go(self.state, self.org, unit), at[id_])
                self._check_crew(unit, names, at[id_])
                crews[id_] = crew
        return crews

    def _people(self, names: list[str], at: Place) -> list[str]:
        people = []
        for index, name in enumerate(names):
            if character := own_character(self.org, name, at[index]):
                reason = why_character_cannot_go(self.state, self.org, character)
                self._take("character", name, reason, at[index])
                people.append(name)
        return people

    def _take(self, kind: str, id_: str, reason: Reason | None, at: Place) -> None:
        if reason:
            at.error(f"{id_} {reason[0]}, and can take no mission", reason[1])
        elif line := self._earlier_line(kind, id_, at):
            at.error(f"{id_} is also on line {line}, and can take one mission a period", "RW-18")

    def _earlier_line(self, kind: str, id_: str, at: Place) -> int | None:
        earlier = self.given.get((kind, id_))
        self.given.setdefault((kind, id_), at)
        return earlier.mark.line if earlier else None

    def _check_crew(self, unit: Unit, names: list[str], at: Place) -> None:
        role, most = "gunner" if unit.is_static else "driver", seats(self.state, unit)
        if not names:
            at.error(f"{unit.id} needs a {role}; write one after the colon", "RW-18")
        elif most and len(names) > most:
            room = counted(most, "seat")
            at.error(f"{unit.id} has {room}, and this is a crew of {len(names)}", "RW-18")
        for index, name in enumerate(names):
            skill = DRIVING_SKILL.get(unit.kind, "gunner") if index == 0 else "gunner"
            character = self.org.characters.get(name)
            if character and skill not in character.skills and (index == 0 or unit.weapons):
                at[index].warn(
                    f"{name} has no {skill} skill, and will do badly in {unit.id}", "RW-18"
                )

    def _check_can_fight(self, units: Crews, at: Place, rule: str) -> None:
        weapons = self.state.catalog.weapons
        for id_ in units:
            unit = self.org.units[id_]
            has_guns = any(weapons[item.type].is_aimed for item in unit.weapons.values())
            if unit.kind == "beast":
                at[id_].error(
                    f"{id_} is a beast, not a vehicle, and can only scout or screen", rule
                )
            elif has_guns and not is_armed(self.state, unit):
                why = "its guns are all empty or destroyed; reload or repair it first"
                at[id_].warn(f"{id_} cannot fire: {why}", rule)

    def _no_statics(self, units: Crews, at: Place, rule: str) -> None:
        for unit in units:
            if self.org.units[unit].is_static:
                at[unit].error(f"{unit} is a static, and can only defend", rule)

    def _check_buildings(
        self, placed: dict[str, int], units: list[str], kind: str, asset: str, at: Place
    ) -> None:
        buildings = len(self.rules.buildings(asset))
        for unit, number in placed.items():
            if unit not in units:
                at[unit].unknown(f"{kind} in this defence called", unit, units, "RW-41")
            elif number > buildings:
                at[unit].error(
                    f"{titled(asset)} has {counted(buildings, 'building')}, not {number}", "RW-41"
                )
