"""`camp odds`: the open turn, played over and over."""

import copy
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from camp.contract import CampError, Dice, Odds, Sent, counted, play
from camp.games.skirmish import events, sequence
from camp.games.skirmish.state import State


def odds(
    state: State, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
) -> Odds:
    if not state.turn:
        raise CampError(
            "no dice are rolled for a deployment; ask again with the first turn's orders"
        )
    player = sent.player
    orders = {file.player: file.form for file in (*rivals.values(), sent)}
    tally, count = Counter[tuple[str, str]](), 0
    for dice in trials:
        count += 1
        tally.update(_trial(copy.deepcopy(state), player, orders, dice))

    def mean(kind: str, key: str = "") -> float:
        return round(tally[kind, key] / count, 4)

    data: dict[str, Any] = {
        "trials": count,
        "towns": {
            town: {"held": mean("held", town), "enemy": mean("enemy", town)}
            for town in state.map.towns
        },
        "cards": {card: {"played": mean("played", card)} for card in state.forces[player].hand},
        "units": {
            unit.id: {"hit": mean("hit", unit.id), "falls_back": mean("fell", unit.id)}
            for unit in state.on_table(player)
        },
        **{
            key: mean(key)
            for key in ("companies_gained", "killed", "enemy_killed", "officer_killed")
        },
    }
    return Odds(data, _lines(state, player, data, is_supposed=bool(rivals)))


def _trial(
    state: State, player: str, orders: Mapping[str, Any], dice: Dice
) -> Counter[tuple[str, str]]:
    own, enemy = state.forces[player], state.forces[state.enemy_of(player)]

    def figures() -> Counter[tuple[str, str]]:
        return Counter(
            {
                ("companies_gained", ""): own.companies_gained,
                ("killed", ""): own.killed,
                ("enemy_killed", ""): enemy.killed,
                ("officer_killed", ""): own.officer == "killed",
            }
        )

    before, seen = figures(), set()
    for event in play(state, sequence.play_turn(state, orders, dice)):
        if isinstance(event, events.CardPlayed) and event.player == player:
            seen.add(("played", event.card))
        elif isinstance(event, events.CompanyHit | events.TankHit | events.FellBack):
            seen.add(("fell" if isinstance(event, events.FellBack) else "hit", event.unit))
    seen |= {("held" if by == player else "enemy", town) for town, by in state.holders.items()}
    return figures() - before + Counter(seen)


def _lines(state: State, player: str, data: Mapping[str, Any], *, is_supposed: bool) -> list[str]:
    enemy = state.forces[state.enemy_of(player)].name
    basis = "with the orders supposed" if is_supposed else "carrying on with its standing orders"
    return [
        f"Turn {state.turn}, in {counted(data['trials'], 'trial')}, against {enemy} {basis}.",
        "",
        "Towns as the turn ends",
        *(
            f"  {state.map.name_of(town):<20} yours {row['held']:>4.0%}   "
            f"theirs {row['enemy']:>4.0%}"
            for town, row in data["towns"].items()
        ),
        "Your cards",
        *(
            f"  {state.deck.card_name(card):<20} played {row['played']:>4.0%}"
            for card, row in data["cards"].items()
        ),
        "Your units",
        *(
            f"  {unit:<20} hit {row['hit']:>4.0%}   falls back {row['falls_back']:>4.0%}"
            for unit, row in data["units"].items()
        ),
        "",
        f"On average you gain {data['companies_gained']:.1f} companies, lose {data['killed']:.1f} "
        f"men and kill {data['enemy_killed']:.1f}.",
        f"The chance that your officer is killed this turn is {data['officer_killed']:.0%}.",
    ]
