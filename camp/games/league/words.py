"""A league's things in words, for reports, drafts, the desk and the site."""

from collections.abc import Mapping

from camp.contract import counted, listed
from camp.games.league.club import Club, Named, Row, name_in
from camp.games.league.state import Entry, Fixture, Result, State
from camp.games.league.tables import ranks_of


def amounts(things: Mapping[str, Named], given: Mapping[str, int]) -> str:
    """Such as `20 Credits and 1 Favour`."""
    return listed(f"{abs(amount):,} {name_in(things, id_)}" for id_, amount in given.items())


def changes(things: Mapping[str, Named], given: Mapping[str, int]) -> str:
    """Such as `Kills +2, Scars +1`."""
    return ", ".join(
        f"{name_in(things, id_)} {'−' if n < 0 else '+'}{abs(n):,}" for id_, n in given.items()
    )


def fixture_title(state: State, fixture: Fixture) -> str:
    names = [state.name(player) for player in fixture.players]
    title = " v ".join(names) if len(names) == 2 else listed(names)
    return f"{title}, for {state.place_name(fixture.territory)}" if fixture.territory else title


def terms(state: State, fixture: Fixture) -> list[str]:
    """What the players need to know at the table: the scenario, and the underdogs' bonuses."""
    club, lines = state.club, []
    if id_ := fixture.scenario:
        text = club.scenarios[id_].text if id_ in club.scenarios else ""
        lines.append(f"Scenario: {name_in(club.scenarios, id_)}. {text}".strip())
    for bonus in fixture.bonuses:
        text = f"{bonus.text} (×{bonus.steps})" if bonus.text and bonus.steps > 1 else bonus.text
        gets = "; ".join(filter(None, (amounts(club.resources, bonus.resources), text)))
        lines.append(f"Underdog in {bonus.behind_in}, {state.name(bonus.player)}: {gets}")
    return lines


def outcome(state: State, result: Result) -> str:
    """Who beat whom, with any scores."""
    names = [state.name(player) for player in result.places]
    if len(names) > 2:
        rest = ", ".join(f"{n}. {state.name(p)}" for p, n in result.places.items() if n > 1)
        first = listed(state.name(p) for p, place in result.places.items() if place == 1)
        text = f"{first} {'won' if result.winner else 'tied for first place'}"
        text += f" ({rest})" if rest else ""
    elif result.conceded:
        text = f"{names[1]} conceded to {names[0]}"
    else:
        text = f"{names[0]} {'beat' if result.winner else 'drew with'} {names[1]}"
    if result.scores:
        text += " " + "–".join(str(result.scores[player]) for player in result.places)
    return f"{text}, decided by a die" if result.by_die else text


def territory_note(state: State, id_: str) -> str:
    territory, holder = state.territories[id_], state.holders.get(id_)
    income = amounts(state.club.resources, territory.income)
    held = "Home of" if state.is_home(id_) else "Held by"
    held = f"{held} {state.name(holder)}" if holder else "Unheld"
    facts = (held, f"worth {territory.worth}", income and f"{income} a round", territory.boon)
    return ", ".join(filter(None, facts))


def standing_of(state: State, entry: Entry) -> list[str]:
    """An entry's ranks, and whether it is out."""
    is_out = entry.back_in > state.turn and not state.is_over
    out = [f"out until round {entry.back_in}"] if is_out else []
    return [*ranks_of(state.club, entry.counters), *out]


def row_text(club: Club, row: Row) -> str:
    effects = [
        changes(club.counters, row.counters),
        changes(club.resources, row.resources),
        f"out for {counted(row.out, 'round')}" if row.out else "",
        "leaves the roster" if row.remove else "",
    ]
    return f"{row.text} ({', '.join(filter(None, effects))})" if any(effects) else row.text
