"""Swiss pairings and byes (LG-5)."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations, permutations, product

from camp.contract import Stream
from camp.games.league.matching import cheapest_pairs
from camp.games.league.standings import table
from camp.games.league.state import State

Cost = Callable[[str, str], int]


def shuffled(players: Sequence[str], dice: Stream) -> list[str]:
    left = list(players)
    return [left.pop(dice.below(len(left))) for _ in players]


def lowest_first(state: State, players: Sequence[str], dice: Stream) -> list[str]:
    """The players from the foot of the standings up. Dice order those who share a place."""
    places = {row.player: row.rank for row in table(state)}
    return sorted(shuffled(players, dice), key=lambda player: -places[player])


def pairing_cost(state: State) -> Cost:
    """How bad a pair is. One rematch outweighs all gaps in score, and allies all rematches."""
    met = {pair for result in state.results for pair in permutations(result.places, 2)}
    scores, pairs = state.scores, len(state.scores) ** 2
    rematch = pairs * (max(scores.values()) - min(scores.values())) ** 2 + 1

    def cost(one: str, other: str) -> int:
        if state.are_allies(one, other):
            return 2 * pairs * rematch
        return (rematch if (one, other) in met else 0) + (scores[one] - scores[other]) ** 2

    return cost


def pair(
    state: State, players: Sequence[str], dice: Stream
) -> tuple[list[tuple[str, ...]], list[str]]:
    """The battles for these players, leaders first, and those who have a bye."""
    order, cost = lowest_first(state, players, dice), pairing_cost(state)
    if state.rules.battle_size > 2 and len(order) > 1:
        return _groups(order[::-1], state.rules.battle_size, cost), []
    byes = _byes(state, order)
    field = shuffled([player for player in order if player not in byes], dice)
    pairs = cheapest_pairs([[cost(one, other) for other in field] for one in field])
    battles = [tuple(sorted((field[a], field[b]), key=state.players.index)) for a, b in pairs]
    return sorted(battles, key=lambda battle: -max(map(order.index, battle))), byes


def _byes(state: State, order: Sequence[str]) -> list[str]:
    """Give byes until the rest can be paired. A side of more than half of them has to take them."""
    left = sorted(order, key=lambda player: len(state.forces[player].byes))
    byes: list[str] = []
    while True:
        sizes = Counter(state.forces[player].side for player in left)
        sides = [side for side, size in sizes.items() if side and 2 * size > len(left)]
        if not sides and len(left) % 2 == 0:
            return byes
        byes.append(next(p for p in left if not sides or state.forces[p].side in sides))
        left.remove(byes[-1])


def _groups(best_first: Sequence[str], size: int, cost: Cost) -> list[tuple[str, ...]]:
    """Cut the standings into battles of even sizes, and swap players while that costs less."""
    total, count = len(best_first), -(-len(best_first) // size)
    groups = [list(best_first[n * total // count : (n + 1) * total // count]) for n in range(count)]

    def change(group: list[str], leaving: str, joining: str) -> int:
        return sum(cost(joining, p) - cost(leaving, p) for p in group if p != leaving)

    has_swapped = True
    while has_swapped:
        has_swapped = False
        for one, other in combinations(groups, 2):
            for a, b in product(range(len(one)), range(len(other))):
                if change(one, one[a], other[b]) + change(other, other[b], one[a]) < 0:
                    one[a], other[b], has_swapped = other[b], one[a], True
    return [tuple(group) for group in groups]
