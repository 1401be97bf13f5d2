"""Checking a turn's orders against the field, and making standing orders of them."""

import copy
from collections.abc import Sequence

from camp.contract import Place, listed, nearest, quoted, slug, suggest
from camp.contract.geometry import Spot
from camp.games.skirmish import choices
from camp.games.skirmish.deck import ANY, CARD_WORDS, NONE
from camp.games.skirmish.events import OrdersGiven, Wish
from camp.games.skirmish.firing import can_hurt
from camp.games.skirmish.orders import Orders, Play
from camp.games.skirmish.state import ALL, DUTIES, StandingOrders, State
from camp.games.skirmish.terrain import HOLD


def town_named(state: State, word: str, at: Place, others: Sequence[str] = ()) -> str | None:
    """The town that `word` means: by its id or its name, with or without 'the'."""
    towns = state.map.towns
    names = {slug(state.map.name_of(town)).removeprefix("the-"): town for town in towns}
    bare = word.removeprefix("the-")
    found = word if word in towns else bare if bare in towns else names.get(bare)
    if not found:
        at.unknown("town", word, [*towns, *others], "SK-2")
    return found


def orders_given(state: State, player: str, form: Orders, at: Place) -> OrdersGiven:
    form.check_pass(at)
    reader = _Reader(state, player)
    orders = copy.deepcopy(state.forces[player].orders)
    for unit, goal in form.move.items():
        is_own, spot = reader.is_own(unit, at["move"][unit]), reader.spot(goal, at["move"][unit])
        orders.goals.pop(unit, None)
        if is_own and spot:
            orders.goals[unit] = spot
    if form.fire:
        fire = {unit: reader.fire(unit, form.fire[unit], at["fire"][unit]) for unit in form.fire}
        orders.fire = {unit: wishes for unit, wishes in fire.items() if wishes}
    for duty in DUTIES:
        wishes = reader.to_help(getattr(form.officer, duty), at["officer"][duty])
        orders.officer[duty] = wishes or orders.officer[duty]
    plays = [reader.play(play, at["cards"][index]) for index, play in enumerate(form.cards)]
    _warn_past_none([wish.card for wish in plays], at["cards"])
    return OrdersGiven(player=player, orders=without_lost_units(state, orders), plays=plays)


def without_lost_units(state: State, orders: StandingOrders) -> StandingOrders:
    lost = {unit.id for unit in state.units.values() if unit.is_lost}

    def left(wishes: list[str]) -> list[str]:
        return [wish for wish in wishes if wish not in lost]

    return StandingOrders(
        goals={unit: goal for unit, goal in orders.goals.items() if unit not in lost},
        fire={
            unit: left(wishes)
            for unit, wishes in orders.fire.items()
            if unit not in lost and left(wishes)
        },
        officer={duty: left(wishes) or [NONE] for duty, wishes in orders.officer.items()},
    )


class _Reader:
    def __init__(self, state: State, player: str) -> None:
        self.state, self.player, self.enemy = state, player, state.enemy_of(player)

    def is_own(self, unit: str, at: Place, words: Sequence[str] = ()) -> bool:
        return self._is_unit(unit, self.player, at, words)

    def spot(self, goal: str | Spot, at: Place) -> Spot | None:
        field = self.state.map
        if not isinstance(goal, str):
            return goal if field.check_spot(goal, at) else None
        if goal in self.state.units and goal not in field.towns:
            at.error(f"a unit moves to a town or a point, and {goal} is a unit", "SK-16")
            return None
        town = None if goal == HOLD else town_named(self.state, goal, at, [HOLD])
        return field.towns[town].at if town else None

    def fire(self, unit: str, wishes: list[str], at: Place) -> list[str]:
        if unit != ALL and not self.is_own(unit, at, [ALL]):
            return []
        wishes = [choices.NEAREST if _plain(wish) == ANY else wish for wish in wishes]
        found, units = self._wishes(wishes, choices.FIRE_WORDS, self.enemy, at), self.state.units
        for wish in found:
            if unit in units and wish in units and not can_hurt(units[unit], units[wish]):
                at.warn(f"{unit} has no missiles, so it will pass over the tank {wish}", "SK-14")
        return found

    def to_help(self, wishes: list[str], at: Place) -> list[str]:
        found = self._wishes(wishes, choices.OFFICER_WORDS, self.player, at)
        for wish in found:
            if wish in self.state.units and self.state.units[wish].is_tank:
                at.error(f"{wish} is a tank, which has no morale, markers or men", "SK-14")
        return found

    def play(self, play: Play, at: Place) -> Wish:
        deck, hand = self.state.deck, self.state.forces[self.player].hand
        names = {slug(deck.card_name(key)): key for key in deck.cards}
        card = play.play if play.play in deck.cards else (names | CARD_WORDS).get(play.play)
        if card not in (*hand, ANY, NONE):
            guess = None if card else nearest(play.play, hand)
            advice = (
                f"did you mean '{guess}'?" if guess else f"you hold {listed(dict.fromkeys(hand))}"
            )
            at["play"].error(f"{quoted(play.play)} is not a card in your hand; {advice}", "SK-12")
        targets = self._wishes(play.target, choices.TARGET_WORDS, self.enemy, at["target"])
        return Wish(card or play.play, targets if play.target else [ANY])

    def _wishes(self, wishes: list[str], words: Sequence[str], owner: str, at: Place) -> list[str]:
        _warn_past_none(list(map(_plain, wishes)), at)
        return [
            _plain(wish)
            for index, wish in enumerate(wishes)
            if _plain(wish) in words or self._is_unit(wish, owner, at[index], words)
        ]

    def _is_unit(self, word: str, owner: str, at: Place, words: Sequence[str]) -> bool:
        unit, known = self.state.units.get(word), [unit.id for unit in self.state.living(owner)]
        whose = "one of yours" if owner == self.player else "one of the enemy's"
        if not unit and words:
            at.error(
                f"{quoted(word)} is not a choice here{suggest(word, [*words, *known])}", "SK-16"
            )
        elif not unit:
            at.error(f"you have no unit {quoted(word)}; yours are {listed(known)}", "SK-16")
        elif unit.player != owner:
            at.error(f"this needs {whose} ({listed(known, 'or')}), and {word} is not", "SK-16")
        elif unit.is_lost:
            at.warn(f"{word} has been destroyed, so this is passed over", "SK-16")
        else:
            return True
        return False


def _warn_past_none(wishes: list[str], at: Place) -> None:
    if NONE in wishes[:-1]:
        at[wishes.index(NONE) + 1].warn(f"'{NONE}' ends a list, so what follows it is never tried")


def _plain(wish: str) -> str:
    return choices.SYNONYMS.get(wish, wish)
