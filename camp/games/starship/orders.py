"""A round's orders (SS-12): a target and a weapon for each turret."""

from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from pydantic import Field

from camp.contract import (
    Form,
    Place,
    Table,
    Word,
    YesNo,
    keys_read_as,
    listed,
    nowhere,
    one_of,
    quoted,
    slug,
)
from camp.games.starship.events import Aim, Ordered
from camp.games.starship.house_rules import SYNONYMS, WARHEADS
from camp.games.starship.sheets import Turret
from camp.games.starship.state import Ship, State

HOLD = ("hold", "hold-fire", "none")
JUMP = ("jump", "jump-out")
GROUPS = {"lasers": "laser", "missiles": "missile", "sand": "sand"}
GONE = {"destroyed": "is destroyed", "jumped": "has jumped out", "withdrawn": "has withdrawn"}

Warhead = Annotated[str, one_of(WARHEADS, {k: v for k, v in SYNONYMS.items() if v in WARHEADS})]
_WEAPON_TOO = keys_read_as(lambda key: "warhead" if key == "weapon" else key)


class Aimed(Form):
    """A target and a warhead. What is left out comes from the turret's kind, ship or fleet."""

    shorthand = "target"
    target: Word | None = None
    warhead: Warhead | None = None


class ShipOrders(Aimed):
    others = "turrets"
    jump: YesNo = False
    turrets: Table[Word, Annotated[Aimed, _WEAPON_TOO]] = {}


class Orders(Aimed):
    independent = frozenset({"ships"})
    pass_: YesNo = Field(default=False, alias="pass")
    ships: Table[Word, Annotated[ShipOrders, _WEAPON_TOO]] = {}


class _Level(NamedTuple):
    target: str | None
    """A ship's key; blank to hold fire; None to leave it to the level above."""
    warhead: str | None


def find_ship(state: State, word: str, among: Sequence[Ship], what: str, at: Place) -> Ship | None:
    """The ship that `word` names: by `player/id`, or by an id or name that is its alone."""

    def named(ships: Sequence[Ship]) -> list[Ship]:
        by_id = [s for s in ships if word in (s.key, s.id, f"{s.player}-{s.id}")]
        return by_id or [ship for ship in ships if word == slug(ship.name)]

    found = named(among)
    if len(found) == 1:
        return found[0]
    if found:
        at.error(f"{quoted(word)} could be {listed((s.key for s in found), 'or')}; write which")
    elif not (others := named(list(state.ships.values()))):
        ids = [ship.id for ship in among]
        known = (s.key if "/" in word or ids.count(s.id) > 1 else s.id for s in among)
        at.unknown(what, word, known, "SS-12")
    else:
        other = next((ship for ship in others if not ship.is_present), others[0])
        fact = GONE.get(other.status, f"is no {what}")
        choices = listed([ship.key for ship in among][:12], "or")
        at.error(f"{other.key} {fact}" + (f"; choose {choices}" if among else ""), "SS-12")
    return None


def read_orders(state: State, player: str, form: Orders, at: Place) -> Ordered:
    event = Ordered(player=player, aims=[], jumps=[])
    if form.pass_:
        if len(form.given()) > 1:
            at["pass"].error("'pass: true' holds all fire; remove it, or the other orders")
        return event
    is_whole = not at.problems.errors
    own, fleet = state.present(player), _level(state, player, form, at)
    given: dict[str, tuple[ShipOrders, Place]] = {}
    for word, orders in form.ships.items():
        place = at["ships"][word]
        if not (ship := find_ship(state, word, own, "ship of yours", place)):
            is_whole = False
        elif given.setdefault(ship.key, (orders, place))[1] is not place:
            place.error(f"{ship.id} has orders already; keep one set")
    for ship in own:
        orders, place = given.get(ship.key, (ShipOrders(), at["ships"]))
        is_jumping = orders.jump or orders.target in JUMP
        aims = list(_aims(state, ship, orders, fleet, place, is_jumping=is_jumping))
        event.aims += aims
        if is_jumping:
            check_jump(ship, place)
            event.jumps.append(ship.key)
        elif is_whole and ship.is_armed and not (aims or form.target or _names_a_target(orders)):
            place.warn(f"{ship.id} has no target, so it holds its fire; if so meant, write 'hold'")
    if is_whole and not at.problems.errors:
        _warn_if_overruled(fleet, event.aims, at)
    return event


def _warn_if_overruled(fleet: _Level, aims: Sequence[Aim], at: Place) -> None:
    """Warn of an order to the fleet that every ship's own overrides, as a draft's do."""
    missiles = [aim.weapon for aim in aims if aim.weapon in WARHEADS]
    targets = [aim.target for aim in aims]
    for key, wanted, used in (
        ("target", fleet.target, targets),
        ("warhead", fleet.warhead, missiles),
    ):
        if wanted and used and wanted not in used:
            at[key].warn(f"this does nothing, as each ship has a {key} of its own below", "SS-12")


def check_jump(ship: Ship, at: Place) -> None:
    if lacks := ship.lacks_to_jump:
        at.error(f"{ship.id} cannot jump, as it has no {listed(lacks, 'or')}", "SS-13")


def _names_a_target(orders: ShipOrders) -> bool:
    return any(aimed.target for aimed in (orders, *orders.turrets.values()))


def _level(state: State, player: str, aimed: Aimed, at: Place) -> _Level:
    word = aimed.target
    if word in JUMP and not isinstance(aimed, ShipOrders):
        at["target"].error("a jump is a ship's order; under 'ships', write its id and ': jump'")
    if word is None or word in JUMP:
        return _Level(None, aimed.warhead)
    if word in HOLD:
        return _Level("", aimed.warhead)
    enemies = state.enemies_of(player)
    if word in WARHEADS and all(word not in (ship.id, slug(ship.name)) for ship in enemies):
        at["target"].error(f"a target goes here; for a warhead, write 'warhead: {word}'", "SS-12")
        return _Level("", aimed.warhead)
    ship = find_ship(state, word, enemies, "enemy ship", at["target"])
    return _Level(ship.key if ship else "", aimed.warhead)


def _aims(
    state: State, ship: Ship, orders: ShipOrders, fleet: _Level, at: Place, *, is_jumping: bool
) -> Iterator[Aim]:
    own = _level(state, ship.player, orders, at)
    if own.target and not ship.turrets:
        at.warn(f"{ship.id} has no turret that can fire, so this does nothing", "SS-13")
    levels = {}
    for word, aimed in orders.turrets.items():
        place = at["turrets"][word]
        if turrets := _turrets_named(ship, word, aimed, place):
            levels[GROUPS.get(word, word)] = _level(state, ship.player, aimed, place)
            if aimed.warhead and turrets[0].kind != "missile":
                place["warhead"].error("only a missile turret picks a warhead", "SS-12")
    for turret in ship.turrets:
        chain = [levels[key] for key in (turret.id, turret.kind) if key in levels] + [own]
        if turret.kind == "sand" or not is_jumping:
            chain.append(fleet)
        target = next((level.target for level in chain if level.target is not None), "")
        warhead = next((level.warhead for level in chain if level.warhead), "missile")
        if target and is_jumping and turret.kind != "sand":
            at.error(f"{ship.id} must hold its fire to jump; remove its targets", "SS-13")
        elif target:
            yield Aim(ship.key, turret.id, ship.weapon_of(turret, warhead), target)


def _turrets_named(ship: Ship, word: str, aimed: Aimed, at: Place) -> list[Turret]:
    fitted = ship.design.turrets
    turrets = [turret for turret in fitted if GROUPS.get(word, word) in (turret.id, turret.kind)]
    if not turrets and word in GROUPS:
        at.error(f"a {ship.design.name} has no {GROUPS[word]} turret", "SS-5")
    elif not turrets:
        groups = [group for group, kind in GROUPS.items() if any(t.kind == kind for t in fitted)]
        known = ["target", "warhead", "jump", *groups, *(turret.id for turret in fitted)]
        at.unknown(f"order or turret for {ship.id} called", word, known, "SS-12")
    elif aimed.target not in HOLD and all(reasons := [ship.why_cannot_fire(t) for t in turrets]):
        why, rule = reasons[-1] or ("", "")
        at.error(f"{ship.id}'s {word} cannot fire, as {why}", rule)
    return turrets


def usual_target(state: State, ship: Ship) -> Ship | None:
    """The enemy that a ship fires at when it has no orders (SS-16)."""
    return max(
        state.enemies_of(ship.player),
        key=lambda enemy: (enemy.is_armed, enemy.key == ship.last_target, enemy.design.tons),
        default=None,
    )


def standing_orders(state: State, player: str) -> Ordered:
    """SS-16: what a fleet does when no orders come. The draft says the same."""
    ships = {
        ship.key: ShipOrders.model_construct(target=target.key, warhead=ship.last_warhead)
        for ship in state.present(player)
        if (target := usual_target(state, ship))
    }
    event = read_orders(state, player, Orders.model_construct(ships=ships), nowhere())
    event.rule, event.missed = "SS-16", True
    return event
