"""SK-12, SK-13 and SK-15: dealing, choosing and playing cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from camp.contract import Dice, Event
from camp.games.skirmish import events, firing, movement, percentile
from camp.games.skirmish.choices import matches
from camp.games.skirmish.deck import ANY, NONE, Effect
from camp.games.skirmish.state import State, Unit

Plays = Sequence[events.Wish]


class Worth(NamedTuple):
    """What makes one play better than another, weightiest first."""

    gain: int
    """Two for a company, and three for a tank."""
    panic: bool
    chances: int


def deal(state: State, dice: Dice) -> Iterator[Event]:
    """Fill both hands. These dice draw each card, so that no record can foretell a deal."""
    for player in state.in_order:
        force = state.forces[player]
        stream = dice.stream(f"deal-{force.side}")
        while len(force.hand) < state.rules.hand and (state.undealt or state.discards):
            if not state.undealt:
                yield events.DeckShuffled()
            left = list(state.undealt)
            count = min(state.rules.hand - len(force.hand), len(left))
            drawn = [left.pop(stream.below(len(left))) for _ in range(count)]
            yield events.CardsDealt(player=player, cards=drawn)


def play(state: State, player: str, plays: Plays, dice: Dice) -> Iterator[Event]:
    choice = _choose(state, player, plays)
    if choice:
        card, target = choice
        key, town = _effect_of(state, card, target), state.town_of(target)
        yield events.CardPlayed(
            player=player, card=card, effect=key, target=target.id, at=target.at, town=town
        )
        yield from _take_effect(state, player, key, target, dice)
    hand = list(state.forces[player].hand)
    yield events.HandDiscarded(player=player, cards=hand, played=choice[0] if choice else None)


def _effect_of(state: State, card: str, target: Unit) -> str:
    faces = state.deck.cards[card]
    return faces.town if state.town_of(target) else faces.open


def _companies(state: State, effect: Effect, town: str | None) -> int:
    return 0 if town and not state.ambushes_left(town) else effect.companies


def _worth(state: State, card: str, target: Unit) -> Worth:
    effect = state.deck.effects[_effect_of(state, card, target)]
    gain = 2 * _companies(state, effect, state.town_of(target)) + (3 if effect.tank else 0)
    if target.is_tank:
        return Worth(gain, False, 0)
    return Worth(gain, effect.panic, sum(effect.casualties))


def _choose(state: State, player: str, plays: Plays) -> tuple[str, Unit] | None:
    """The card and target of the first wish that does something: the best, then the closest."""
    force, enemies = state.forces[player], state.on_table(state.enemy_of(player))
    for wish in [*plays, events.Wish(ANY, [ANY])]:
        if wish.card == NONE:
            break
        cards = [card for card in force.hand if wish.card in (card, ANY)]
        for _, targets in matches(state, wish.targets, enemies):
            targets.sort(key=lambda unit: state.map.from_edge(unit.at, force.side))
            useful = [(c, unit) for unit in targets for c in cards if any(_worth(state, c, unit))]
            if useful:
                return max(useful, key=lambda option: _worth(state, *option))
    return None


def _take_effect(state: State, player: str, key: str, target: Unit, dice: Dice) -> Iterator[Event]:
    effect, side = state.deck.effects[key], state.forces[player].side
    if count := _companies(state, effect, state.town_of(target)):
        yield from _spring_up(state, player, count, target, dice)
    if effect.tank:
        yield from _send_tank(state, player, effect, target, dice)
    for number, chance in enumerate(effect.casualties, 1):
        if target.is_on_table and not target.is_tank:
            test = percentile.test(dice, f"card-{side}-{number}", {"base": chance})
            yield events.CasualtyRisked(player=player, effect=key, target=target.id, test=test)
            if test.passed:
                yield from firing.casualty(state, dice, target, test.label)
    if effect.panic and target.is_on_table and not target.is_tank:
        yield movement.fall_back(state, target, "SK-13")


def _spring_up(state: State, player: str, count: int, target: Unit, dice: Dice) -> Iterator[Event]:
    town = state.town_of(target)
    at = state.map.towns[town].at if town else state.map.woods_near(target.at)
    units = state.recruits(player, at, count)
    yield events.Reinforced(player=player, units=units, town=town)
    if town and not state.ambushes_left(town):
        yield events.TownRanDry(town=town)
    yield from firing.firefight(state, dice, units, target)


def _send_tank(
    state: State, player: str, effect: Effect, target: Unit, dice: Dice
) -> Iterator[Event]:
    fights, side = effect.missiles and target.is_on_table, state.forces[player].side
    at = state.map.road_near(target.at) if fights else state.map.road_end(side)
    units = state.recruits(player, at, 1, tanks=True)
    yield events.Reinforced(player=player, units=units)
    if fights:
        if not firing.can_hurt(target, units[0]):
            yield events.MissilesFound(unit=target.id)
        yield from firing.firefight(state, dice, units, target)
