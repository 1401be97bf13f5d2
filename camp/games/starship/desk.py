"""The forms at the order desk. docs/desk.md says what each key means."""

from typing import Any

from camp.contract import Owed, desk, signed, titled
from camp.contract.desk import Data
from camp.games.starship import fleets, views
from camp.games.starship.house_rules import WARHEADS, WEAPONS
from camp.games.starship.narration import name_of, weapon_name
from camp.games.starship.orders import usual_target
from camp.games.starship.sheets import Design, Turret
from camp.games.starship.state import Ship, State


def form(state: State, owed: Owed, player: str) -> Data:
    if not state.turn:
        return _fleet(state, player)
    return _report(state, player) if state.at_table else _orders(state, player)


def _fleet(state: State, player: str) -> Data:
    tons, per_craft = fleets.allowance(state, player), state.rules.tons_per_craft
    offered = [_design(d, per_craft) for d in state.designs.values() if d.tons <= tons]
    hint = f"You may have one small craft for each {per_craft} tons of ships."
    ships = desk.rows("ships", "Ships", "Add a ship", offered, keyed=True, repeat=True, needed=True)
    return desk.whole(
        [
            desk.text("name", "Your fleet's name"),
            ships | {"hint": hint},
            desk.text("about", "A few words for its page", long=True),
        ],
        [
            desk.budget("tons", "Tons", tons),
            desk.budget("berths", "Small craft", 0, scale=per_craft, quiet=True),
        ],
    )


def _design(design: Design, per_craft: int) -> Data:
    lasers = desk.choice("lasers", "Lasers", {"beam": "Beam", "pulse": "Pulse"}, "beam")
    has_lasers = any(turret.kind == "laser" for turret in design.turrets)
    turrets = " ".join(box for cell in design.rows["weapons"].cells for box in cell)
    more = [
        desk.text("name", "Ship's name"),
        desk.number("count", "How many", 1, most=fleets.MOST_SHIPS),
        lasers if has_lasers else None,
    ]
    return desk.option(
        design.id,
        design.name.capitalize(),
        note=f"{design.tons:,} tons, {turrets or 'no turrets'}",
        value={"design": design.id},
        uses={"tons": design.tons, "berths": per_craft if design.is_craft else -design.tons},
        then=desk.group(None, None, more),
        start={"count": "1"},
        times="count",
    )


def _enemies(state: State, player: str, **more: Any) -> list[Data]:
    def note(ship: Ship) -> str:
        hull = "" if ship.design.is_craft else f"hull {ship.hull}"
        return ", ".join(filter(None, (ship.design.name, hull, views.state_of(ship))))

    return [
        desk.option(ship.key, name_of(state, ship.key), note=note(ship), **more)
        for ship in state.enemies_of(player)
    ]


def _weapon(state: State, name: str) -> Data:
    weapon = state.rules.weapon(name)
    note = f"to hit {signed(weapon.to_hit)}, penetration {signed(weapon.penetration)}"
    return desk.option(name, weapon_name(name), note=note)


def _orders(state: State, player: str) -> Data:
    ships = [_ship(state, ship) for ship in state.present(player)]
    return desk.whole([desk.group("ships", None, ships)], empty={"pass": True})


def _ship(state: State, ship: Ship) -> Data | None:
    if not ship.turrets and ship.lacks_to_jump:
        return None
    choices = [*(_enemies(state, ship.player) if ship.turrets else ()), _hold()]
    if not ship.lacks_to_jump:
        choices.append(desk.option("jump", "Hold fire and jump out", claims={ship.key: "jump"}))
    usual = usual_target(state, ship)
    parts = [desk.pick("target", "Target", choices, start={"id": usual.key if usual else "hold"})]
    if any(turret.kind == "missile" for turret in ship.turrets):
        warheads = [_weapon(state, name) for name in WARHEADS]
        parts.append(desk.pick("warhead", "Warhead", warheads, start={"id": ship.last_warhead}))
    if len(ship.turrets) > 1:
        turrets = [_turret(state, ship, turret) for turret in ship.turrets]
        parts.append(desk.group(None, "Turret by turret", turrets, fold="aside"))
    return desk.group(ship.id, ship.name, parts, hint=views.in_brief(ship))


def _hold() -> Data:
    return desk.option("hold", "Hold fire")


def _turret(state: State, ship: Ship, turret: Turret) -> Data:
    same, name = desk.option("same", "As the ship", value=None), titled(turret.id)
    claims = None if turret.kind == "sand" else {ship.key: "fire"}
    targets = [same, *_enemies(state, ship.player, claims=claims), _hold()]
    parts = [desk.pick("target", f"{name} {'against' if turret.kind == 'sand' else 'at'}", targets)]
    if turret.kind == "missile":
        warheads = [same, *(_weapon(state, warhead) for warhead in WARHEADS)]
        parts.append(desk.pick("warhead", f"{name} warhead", warheads))
    return desk.group(turret.id, None, parts)


def _sweeps(ship: Ship) -> Data | None:
    if not (when := views.when_it_sweeps(ship)):
        return None
    hint = (
        f"Throw a sweep die when the hit empties a cell, which here takes {when}. "
        "Throw again after each sweep that takes a cell."
    )
    return desk.text("sweeps", "Sweep dice, in order, with commas", hint=hint)


def _report(state: State, player: str) -> Data:
    least = state.rules.damage_dice_count
    dice = [
        desk.pick("weapon", "Weapon", [_weapon(state, name) for name in WEAPONS]),
        desk.number("damage", "Damage dice", least, most=6 * least, hint="Blank, and camp rolls."),
    ]
    struck = [
        option
        | {"value": {"ship": ship.key}, "then": desk.group(None, None, [*dice, _sweeps(ship)])}
        for ship, option in zip(state.enemies_of(player), _enemies(state, player), strict=True)
    ]
    able = [ship for ship in state.present(player) if not ship.lacks_to_jump]
    # Nothing is chosen to begin with, since a report takes effect as soon as it is in.
    blank = desk.option("", "Choose…", value=None)
    hit = desk.pick("hit", "Your hit on", [blank, *struck], needed=True)
    ships = [desk.option(ship.id, ship.name) for ship in able]
    jump = desk.rows("jump", "Jumping out", "Add a ship", ships, needed=True)
    kinds = [blank, desk.option("hit", "A hit", value={}, then=desk.group(None, None, [hit]))]
    if able:
        kinds.append(desk.option("jump", "A jump", value={}, then=desk.group(None, None, [jump])))
    return desk.whole([desk.pick(None, "What happened", kinds, needed=True)], odds=False)
