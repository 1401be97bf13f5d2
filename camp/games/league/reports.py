"""Battles' reports, and what follows from a result (LG-11 to LG-14, LG-19)."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from camp.contract import Dice, Event, Place, listed, ranks
from camp.games.league import tables
from camp.games.league.club import check_names
from camp.games.league.events import BattleEnded, TerritoryTaken
from camp.games.league.forms import Report, ResultForm
from camp.games.league.state import Fixture, Result, State

DRAWS = ("draw", "none", "tie", "nobody")
_IN_IT = "player in this battle called"


def read_result(state: State, fixture: Fixture, form: ResultForm, at: Place) -> Result | None:
    """The result that a report gives, or None if it is at fault."""
    players = fixture.players
    if not _names_fit(players, form, at):
        return None
    fighters = [player for player in players if player not in form.conceded]
    scores = {player: form.scores.get(player, 0) for player in players} if form.scores else {}
    merit: dict[str, Any]
    if not fighters or form.winner in form.conceded:
        fault = "the winner cannot concede" if fighters else "somebody must be left to win"
        at["conceded"].error(fault, "LG-12")
        return None
    if form.placings:
        if lacking := [player for player in fighters if player not in form.placings]:
            at["placings"].error(f"this leaves out {listed(lacking)}", "LG-11")
            return None
        if form.winner not in (None, form.placings[0]):
            at["winner"].error(f"the placings put {form.placings[0]} first; mend one", "LG-11")
        merit = {player: -form.placings.index(player) for player in fighters}
    elif form.winner in players:
        merit = {player: (player == form.winner, scores.get(player, 0)) for player in fighters}
    elif form.winner or len(fighters) == 1:
        merit = dict.fromkeys(fighters, 0)
    elif scores:
        merit = {player: scores[player] for player in fighters}
    else:
        choices = listed([*players, "draw"], "or")
        at["winner"].error(f"say who won ({choices}), or give 'scores' or 'placings'", "LG-11")
        return None
    places = ranks(merit) | dict.fromkeys(form.conceded, len(players))
    if scores and any(scores[p] < max(scores.values()) for p in places if places[p] == 1):
        at["scores"].warn("the best score is not the winner's; the result stands as given", "LG-11")
    return _scored(state, fixture, Result(places=places, scores=scores, conceded=(*form.conceded,)))


def _names_fit(players: tuple[str, ...], form: ResultForm, at: Place) -> bool:
    named = [(player, at["scores"][player]) for player in form.scores]
    if form.winner and form.winner not in DRAWS:
        named.append((form.winner, at["winner"]))
    fits = True
    for key, given in (("placings", form.placings), ("conceded", form.conceded)):
        named += [(player, at[key][n]) for n, player in enumerate(given)]
        if twice := [player for player, times in Counter(given).items() if times > 1]:
            at[key].error(f"{twice[0]} is here twice; remove one", "LG-11")
            fits = False
    for player, place in named:
        if player not in players:
            place.unknown(_IN_IT, player, players, "LG-11")
            fits = False
    return fits


def _scored(state: State, fixture: Fixture, result: Result) -> Result:
    rules = state.rules

    def points(player: str) -> int:
        if len(fixture.players) == 2 or player in result.conceded:
            return int(getattr(rules, result.outcome(player)))
        place = result.places[player]
        return rules.placing_points[place - 1] if place <= len(rules.placing_points) else 0

    scored = {} if fixture.is_extra else {player: points(player) for player in result.places}
    return replace(result, points=scored)


def report(state: State, fixture: Fixture, form: Report, at: Place) -> Iterator[Event]:
    result = read_result(state, fixture, form, at)
    counted_for = [p for p in fixture.players if not fixture.is_extra or _has_extra_left(state, p)]
    if result:
        rule = "LG-13" if fixture.is_extra else "LG-12" if result.conceded else "LG-11"
        yield BattleEnded(rule=rule, fixture=fixture, result=result, story=form.story)
        yield from _spoils(state, fixture, result, counted_for)
    check_names(form.rosters, dict.fromkeys(fixture.players), _IN_IT, at["rosters"], "LG-11")
    for player in counted_for:
        yield from _rosters(state, player, form, at["rosters"][player])


def _has_extra_left(state: State, player: str) -> bool:
    fixtures = (battle.fixture for battle in state.battles)
    played = sum(f.is_extra and f.round == state.turn and player in f.players for f in fixtures)
    return played < state.rules.other_games


def _rosters(state: State, player: str, form: Report, at: Place) -> Iterator[Event]:
    roster, changes = state.forces[player].roster, form.rosters.get(player, {})
    check_names(changes, roster, f"entry on the roster of {player} called", at, "LG-11")
    for id_, change in changes.items():
        check_names(change.counters, state.club.counters, "counter", at[id_]["counters"], "LG-11")
        if id_ in roster:
            if roster[id_].back_in > state.turn:
                at[id_].warn(f"{id_} is out until round {roster[id_].back_in}", "LG-17")
            yield from tables.count(state, player, id_, change.counters)
            yield from tables.ask(state, player, id_, change.roll, at[id_]["roll"])


def by_die(state: State, fixture: Fixture, dice: Dice) -> Iterator[Event]:
    """Decide a battle that has a bot in it: each player rolls a die, and the highest wins."""
    rolls = {player: dice.roll(die_label(fixture, player)).total for player in fixture.players}
    result = _scored(state, fixture, Result(places=ranks(rolls), scores=rolls, by_die=True))
    yield BattleEnded(rule="LG-19", fixture=fixture, result=result)
    yield from _spoils(state, fixture, result, list(fixture.players))


def die_label(fixture: Fixture, player: str) -> str:
    return f"battle-{fixture.id}-{player}"


def _spoils(state: State, fixture: Fixture, result: Result, paid: list[str]) -> Iterator[Event]:
    winner, territory = result.winner, fixture.territory
    if winner and territory and state.holders.get(territory) != winner:
        yield TerritoryTaken(territory=territory, player=winner, how="won")
    for player in (player for player in paid if player not in result.conceded):
        outcome = result.outcome(player)
        amounts = {id_: getattr(r, outcome) for id_, r in state.club.resources.items()}
        yield from tables.pay(state, player, amounts, "result")
    for bonus in fixture.bonuses:
        if bonus.player not in result.conceded:
            yield from tables.pay(state, bonus.player, bonus.resources, "underdog")


def income(state: State, player: str) -> Mapping[str, int]:
    """What a round brings a player, with their territories."""
    amounts = Counter({id_: resource.round for id_, resource in state.club.resources.items()})
    for id_ in state.held_by(player):
        amounts.update(state.territories[id_].income)
    return amounts
