"""The site's pages: fixtures, the table, the map, the club's tables and each force."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any

from camp.contract import Annals, Honour, Page, Picture, Told, TurnBegan, counted, titled
from camp.games.league import events, maps, narration, standings, words
from camp.games.league.club import name_in
from camp.games.league.state import Battle, State

_HELPERS = {"words": words, "name_in": name_in, "titled": titled}


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    def page(name: str, title: str, summary: str, **context: Any) -> Page:
        context |= _HELPERS | {"state": state}
        return Page(f"{name}.html", f"league/{name}.html", title, context, title, summary)

    careers, frames = _history(state, annals)
    battles = [*state.battles, *(Battle(fixture=fixture) for fixture in state.fixtures.values())]
    yield page("fixtures", "Fixtures", "Who plays whom, and the results.", battles=battles)
    rows, sides = standings.table(state), standings.side_scores(state)
    summary = "The standings with their tie-breaks, and who has met whom."
    yield page("table", "Table", summary, rows=rows, sides=sides, met=_met(state))
    if state.territories:
        title = "Map" if state.rules.format == "map" else "Territories"
        yield page("map", title, "Who has held what, round by round.", frames=frames)
    club = state.club
    if club.tables or club.scenarios or club.resources or club.awards or club.underdogs:
        yield page("club", "Charts", "The club’s own tables, scenarios, resources and awards.")
    for player, force in state.forces.items():
        own = [battle for battle in battles if player in battle.fixture.players]
        context = {"state": state, "force": force, "careers": careers[player], "battles": own}
        path, summary = f"organizations/{player}.html", f"{force.name}: its roster and its battles."
        yield Page(path, "league/force.html", force.name, context | _HELPERS, summary=summary)


def _history(state: State, annals: Annals[State]) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    """Each player's entries with their careers, and the map as each round ended."""
    careers: dict[str, Any] = {player: defaultdict(list) for player in state.forces}
    frames = []
    for then, event in annals.walk():
        if deed := narration.career_line(then, event):
            careers[deed[0]][deed[1]].append((then.turn, deed[2]))
        elif isinstance(event, TurnBegan) and then.territories:
            frames.append(_frame(then, f"After round {then.turn}" if then.turn else "At the start"))
    return careers, [*frames, _frame(state, "At the end" if state.is_over else "Now")]


def _frame(state: State, title: str) -> dict[str, Any]:
    """The territories as they stand, as data that has no share in the state."""
    territories = state.territories
    at_stake = {fixture.territory for fixture in state.fixtures.values()}
    is_map = state.rules.format == "map" and all(len(t.at) == 2 for t in territories.values())
    return {
        "title": title,
        "is_map": is_map,
        "places": [
            {
                "name": state.place_name(id_),
                "at": territory.at,
                "worth": territory.worth,
                "holder": state.holders.get(id_),
                "is_home": state.is_home(id_),
                "is_at_stake": id_ in at_stake,
            }
            for id_, territory in territories.items()
        ],
        "borders": [
            (*territories[id_].at, *territories[other].at)
            for id_, near in maps.borders(territories).items()
            for other in sorted(near)
            if is_map and id_ < other
        ],
    }


def picture(state: State, told: Sequence[Told]) -> Picture | None:
    frame = _frame(state, "The map")
    if not (frame["is_map"] and frame["places"]):
        return None
    return Picture("league/picture.html", frame, ["league/league.css"])


def _met(state: State) -> dict[tuple[str, str], str]:
    """For each pair, a letter for how the first did each time that they met."""
    met: dict[tuple[str, str], str] = defaultdict(str)
    for result in state.results:
        for (one, own), (other, theirs) in permutations(result.places.items(), 2):
            met[one, other] += "W" if own < theirs else "D" if own == theirs else "L"
    return dict(met)


def honours(state: State, annals: Annals[State]) -> Iterator[Honour]:
    sides = standings.side_scores(state)
    for player, force in state.forces.items():
        if force.side and sides[force.side] == max(sides.values()):
            why = f"{titled(force.side)}, with {counted(sides[force.side], 'point')}"
            yield Honour("The winning side", player, why)
        for id_, times in Counter(force.awards).items():
            yield Honour(
                name_in(state.club.awards, id_), player, f"awarded {counted(times, 'time')}"
            )
    taken = (e for e, _ in annals.told if isinstance(e, events.TerritoryTaken) and e.how == "won")
    won = Counter(event.player for event in taken)
    played = Counter(p for b in state.battles if b.result for p in b.result.places)
    for title, tally, did, things in (
        ("Conqueror", won, "won", ("territory", "territories")),
        ("Keenest", played, "fought", ("battle", "battles")),
    ):
        best = [player for player, count in tally.items() if count == max(tally.values())]
        if len(best) <= min(3, len(state.forces) // 2):
            yield from (
                Honour(title, player, f"{did} {counted(tally[player], *things)}")
                for player in best
                if player
            )
    everyone = [(p, e) for p, f in state.forces.items() for e in (f.roster | f.former).values()]
    for id_ in state.club.counters:
        most = max((entry.counters.get(id_, 0) for _, entry in everyone), default=0)
        for player, entry in everyone:
            if most and entry.counters.get(id_) == most:
                title = f"Most {name_in(state.club.counters, id_)}"
                yield Honour(title, player, f"{entry.name}, with {most:,}")
