"""The end of an hour, and the start of the next."""

from collections.abc import Collection, Iterator

from camp.contract import Dice, Event
from camp.games.hexwar import support, tactics, victory
from camp.games.hexwar.events import Healed, HourBegan, HourEnded, Lapsed
from camp.games.hexwar.state import State, Unit


def unseated(state: State) -> list[str]:
    """HX-2: the sides that the program moves."""
    return [side for side in state.scenario.sides if not state.players_of(side)]


def close(state: State, dice: Dice, by_the_program: Collection[str]) -> Iterator[Event]:
    """End the hour: the program moves its sides, units heal, and volunteers leave."""
    for side in by_the_program:
        yield from tactics.play_side(state, side, dice.stream(f"program-{side}"))
    if state.victors:
        return
    for unit in state.on_map():
        if gain := healing(state, unit):
            yield Healed(unit=unit.id, gain=gain)
        if done := [one for one in unit.volunteers if one.until <= state.hour]:
            loss = min(sum(one.power for one in done), unit.power - 1)
            yield Lapsed(unit=unit.id, names=[one.name for one in done], loss=loss)
    yield HourEnded()


def open_next(state: State, dice: Dice) -> Iterator[Event]:
    """Begin the next hour, or end the game. A change of `hours` in the last hour counts."""
    if state.victors:
        return
    if state.hour >= state.rules.hours:
        yield victory.by_count(state)
        return
    yield HourBegan(hour=state.hour + 1)
    yield from support.arrivals(state)


def healing(state: State, unit: Unit) -> int:
    """The power that a unit regains (HX-6). Volunteers' power keeps none from healing."""
    if unit.moved or unit.fought:
        return 0
    card, rules = state.scenario.units[unit.id], state.rules
    rate = rules.home_healing if unit.at == card.home else rules.healing
    lacking = card.power - (unit.power - unit.volunteer_power)
    return max(0, min(rate + state.scenario.ability_of(unit.id).healing, lacking))
