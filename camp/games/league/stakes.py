"""Who fights for which territory (LG-8, LG-9)."""

from collections.abc import Sequence

from camp.contract import Place, Stream
from camp.games.league.forms import Orders
from camp.games.league.maps import borders
from camp.games.league.state import State
from camp.games.league.swiss import lowest_first, pairing_cost, shuffled


def targets(state: State, player: str) -> list[str]:
    """The territories that a player may name."""
    territories = state.territories
    own = {t for t in territories if (h := state.holders.get(t)) and state.are_allies(player, h)}
    near = borders(territories)
    return [
        id_
        for id_ in territories
        if id_ not in own and not state.is_home(id_)
        if state.rules.format != "map" or near[id_] & own
    ]


def check_attack(state: State, player: str, form: Orders, at: Place) -> None:
    if not form.attack:
        return
    if not state.rules.has_territories:
        at.error("this league has no territories; remove this", "LG-8")
        return
    if form.away:
        at.error("a player who is away cannot attack; remove this or 'away'", "LG-4")
    if len(form.attack) > state.rules.choices:
        at.error(f"these are {len(form.attack)}, and you may name {state.rules.choices}", "LG-8")
    allowed = targets(state, player)
    for n, id_ in enumerate(form.attack):
        holder = state.holders.get(id_)
        if id_ not in state.territories:
            at[n].unknown("territory", id_, state.territories, "LG-8")
        elif id_ in form.attack[:n]:
            at[n].error(f"{id_} is named twice; remove one", "LG-8")
        elif holder and state.are_allies(player, holder):
            at[n].error(f"{id_} is {'yours' if holder == player else 'an ally’s'} already", "LG-8")
        elif state.is_home(id_):
            at[n].error(f"{id_} is the home of {holder}, and cannot be lost", "LG-7")
        elif id_ not in allowed:
            at[n].error(f"{id_} is not next to a territory of yours or an ally’s", "LG-9")


def claims(state: State, present: Sequence[str], dice: Stream) -> dict[str, list[str]]:
    """Who fights for each territory, the attacker first. One who is alone simply takes it."""
    claimed: dict[str, list[str]] = {}
    defending = set()

    def is_open(player: str, id_: str) -> bool:
        holder = state.holders.get(id_)
        if id_ in claimed:
            return len(claimed[id_]) == 1 and not state.are_allies(player, claimed[id_][0])
        if holder in present:
            return holder not in defending
        return not holder or holder in state.retired or _is_long_away(state, holder)

    for player in lowest_first(state, present, dice):
        allowed = targets(state, player)
        wanted = (id_ for id_ in state.forces[player].attack if id_ in allowed)
        if id_ := next((id_ for id_ in wanted if is_open(player, id_)), None):
            claimed.setdefault(id_, []).append(player)
            if (holder := state.holders.get(id_)) and holder in present:
                claimed[id_].append(holder)
                defending.add(holder)
    busy = {player for players in claimed.values() for player in players}
    idle, cost = shuffled([p for p in present if p not in busy], dice), pairing_cost(state)
    for players in claimed.values():
        rivals = {p: cost(players[0], p) for p in idle if not state.are_allies(players[0], p)}
        if len(players) == 1 and rivals:
            players.append(min(rivals, key=rivals.__getitem__))
            idle.remove(players[1])
    return claimed


def _is_long_away(state: State, player: str) -> bool:
    force = state.forces[player]
    return force.was_away(state.turn) and force.was_away(state.turn - 1)
