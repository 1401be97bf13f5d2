"""The order of play (CV-3, CV-9, CV-10, CV-11)."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from camp.contract import Dice, Event, Place, Sent, nowhere, roll_die
from camp.games.convoy import driving, firing, founding, general, pilot, samples, windows, words
from camp.games.convoy.events import (
    AircraftEntered,
    AircraftLeft,
    FightingEnded,
    InitiativeRolled,
    Order,
    OrdersGiven,
    ReservesRolled,
    TurnBegan,
    destruction,
)
from camp.games.convoy.flying import reserve_entry
from camp.games.convoy.orders import read_orders
from camp.games.convoy.setup_forms import Defence, Founding, Pick, Raid
from camp.games.convoy.state import ANY, ATTACKER, CONVOY, DEFENDER, SIDES, State, Unit, enemy_of

Files = Mapping[str, Sent[Any]]

_ATTEMPTS = range(1, 6)
"""The throws for the initiative that rolls.yaml can give. The program breaks a longer tie."""


def check(state: State, sent: Sent[Any]) -> Iterator[Event]:
    sent.form.check_pass(sent.at)
    side = state.side_of(sent.player)
    if isinstance(sent.form, Pick):
        general.check_pick(state, sent.form, sent.at)
    elif isinstance(sent.form, Founding):
        yield from _found(state, side, sent)
        if side == ATTACKER and not sent.at.problems.errors:
            _warn_of_a_harmless_raid(state, sent.at["aircraft"])
    else:
        given = read_orders(state, side, sent.form, sent.at)
        yield given
        if not sent.at.problems.errors:
            _warn(state, given, sent)


def resolve(state: State, files: Files, dice: Dice) -> Iterator[Event]:
    if state.stage == "unmasking":
        sent = files.get(windows.pick(state).path)
        yield from general.unmask(state, sent.form if sent else None, dice)
    elif state.stage == "orders":
        yield from _play_turn(state, files, dice)
    else:
        side = DEFENDER if state.stage == "defence" else ATTACKER
        yield from _found(state, side, files.get(windows.founding(state, side).path))


def open_next(state: State, dice: Dice) -> Iterator[Event]:
    if state.stage not in ("general", "orders") or ATTACKER not in state.forces:
        return
    if state.conceded:
        yield FightingEnded(rule="CV-11", why="conceded")
        return
    yield TurnBegan(number=state.turn + 1)
    if state.turn == 1:
        return
    waiting = [unit for unit in state.units.values() if unit.status == "reserve"]
    rolls_left = state.rules.reserve_rolls[state.turn - 2 :]
    needed = rolls_left[0] if rolls_left else 1
    for group in dict.fromkeys(unit.post for unit in waiting):
        die = roll_die(dice, f"reserves-{group}")
        yield ReservesRolled(
            group=group,
            aircraft=[unit.id for unit in waiting if unit.post == group],
            die=die,
            needed=needed,
            arrives=die.roll >= needed,
        )


def table_rolls(state: State) -> dict[str, range]:
    """The rolls that rolls.yaml can give: the initiative, and the next turn's reserves."""
    if not state.turn:
        return {}
    labels = [f"initiative-{side}-{attempt}" for attempt in _ATTEMPTS for side in SIDES]
    labels += [f"reserves-{unit.post}" for unit in state.units.values() if unit.flies and unit.post]
    return dict.fromkeys(labels, range(1, 7))


def _found(state: State, side: str, sent: Sent[Any] | None) -> Iterator[Event]:
    if sent and not sent.is_pass:
        rule = founding.raid if side == ATTACKER else founding.defend
        return rule(state, sent.form, sent.at)
    if side == ATTACKER:
        return founding.raid(state, Raid(**samples.raid(state)), nowhere(), by_default=True)
    return founding.defend(state, Defence(**samples.defence(state)), nowhere(), by_default=True)


def _play_turn(state: State, files: Files, dice: Dice) -> Iterator[Event]:
    given = []
    by_player = {sent.player: sent for sent in files.values()}
    for side in windows.ordering_sides(state):
        sent = by_player.get(state.seats[side])
        missed = OrdersGiven(rule="CV-10", player=state.seats[side], missed=True)
        given.append(read_orders(state, side, sent.form, sent.at) if sent else missed)
    yield from given
    yield from driving.drive(state)
    if not general.is_settled(state) and state.aircraft(ATTACKER) + state.aircraft(DEFENDER):
        orders = {id_: order for own in given for id_, order in own.aircraft.items()}
        flak = next((own.flak for own in given if own.flak is not None), (ANY,))
        yield (initiative := _initiative(dice))
        yield from _enter(state, orders)
        yield from _fly(state, orders)
        for side in (initiative.first, enemy_of(initiative.first)):
            for unit in sorted(state.active(side), key=lambda unit: not unit.flies):
                order = orders.get(unit.id, Order())
                wanted = pilot.targets_of(state, unit, order) if unit.flies else flak
                yield from firing.fire(state, unit, wanted, dice)
    if general.is_settled(state):
        yield FightingEnded(why="settled")
    elif state.is_last_turn:
        yield FightingEnded(why="out-of-time")


def _initiative(dice: Dice) -> InitiativeRolled:
    thrown = []
    for attempt in count(1):
        thrown.append({side: roll_die(dice, f"initiative-{side}-{attempt}") for side in SIDES})
        rolls = {side: die.roll for side, die in thrown[-1].items()}
        if rolls[ATTACKER] != rolls[DEFENDER]:
            break
    return InitiativeRolled(dice=thrown, first=max(SIDES, key=rolls.__getitem__))


def _enter(state: State, orders: Mapping[str, Order]) -> list[AircraftEntered]:
    return [
        AircraftEntered(
            unit=unit.id, pose=orders.get(unit.id, Order()).entry or reserve_entry(state, unit)
        )
        for unit in state.aircraft(DEFENDER)
        if unit.status == "arriving"
    ]


def _fly(state: State, orders: Mapping[str, Order]) -> Iterator[Event]:
    # Every move is worked out before any is made, so that no pilot sees another's.
    aircraft = [unit for side in SIDES for unit in state.aircraft(side)]
    flights = [pilot.flight(state, unit, orders.get(unit.id, Order())) for unit in aircraft]
    for unit, flight in zip(aircraft, flights, strict=True):
        yield flight
        if flight.pose.altitude <= state.board.height_under(flight.path):
            yield destruction(state, unit, "crash", "CV-2")
        elif all(map(state.board.holds, flight.path)):
            continue
        elif state.is_last_turn:
            yield AircraftLeft(unit=unit.id)
        else:
            yield destruction(state, unit, "left-early", "CV-11")


def _warn(state: State, given: OrdersGiven, sent: Sent[Any]) -> None:
    """Warn of legal orders that will lose an aircraft, or can never hit."""
    for id_, order in given.aircraft.items():
        unit, at = state.units[id_], sent.at["aircraft"][id_]
        _warn_of_targets(state, unit, order, at)
        unit.pose = order.entry or unit.pose
        flight = pilot.flight(state, unit, order)
        if flight.pose.altitude <= (height := state.board.height_under(flight.path)):
            at.warn(f"{id_} will crash: it crosses ground of height {height}", "CV-2")
        elif not state.is_last_turn and not all(map(state.board.holds, flight.path)):
            at.warn(f"{id_} will fly off the table, and count as destroyed", "CV-11")


def _warn_of_targets(state: State, unit: Unit, order: Order, at: Place) -> None:
    named = [(at["fire"][index], word) for index, word in enumerate(order.fire or ())]
    if order.goal and order.goal.verb == "attack":
        named.append((at["fly"], order.goal.target))
    for place, word in named:
        if word != ANY and not firing.weapons_for(state, unit, word):
            target = words.say_target(state, word)
            place.warn(f"{unit.id} has no weapon that can hit {target}", "CV-15")


def _warn_of_a_harmless_raid(state: State, at: Place) -> None:
    if not any(firing.can_hit(state, unit, CONVOY) for unit in state.aircraft(ATTACKER)):
        at.warn("no aircraft here can fire at the ground, so none can harm the convoy", "CV-7")
