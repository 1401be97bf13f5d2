"""Amendments: awards, and corrections of results, scores, resources, rosters and holders."""

from collections.abc import Iterator, Mapping

from camp.contract import Event, Place, Sent, listed
from camp.games.league import reports, tables
from camp.games.league.club import check_names
from camp.games.league.events import ResultCorrected, Scored, TerritoryTaken
from camp.games.league.forms import Correction, LeagueAmendment
from camp.games.league.state import State


def amend(state: State, sent: Sent[LeagueAmendment]) -> Iterator[Event]:
    form, at, club = sent.form, sent.at, state.club
    if form.given() == ["why"]:
        keys = listed((f"'{key}'" for key in LeagueAmendment.model_fields if key != "why"), "or")
        at.error(f"this changes nothing; give {keys}")
    if form.result:
        yield from _correct(state, form.result, at["result"])
    for player in _players(state, form.award, at["award"]):
        for n, id_ in enumerate(form.award[player]):
            if id_ in club.awards:
                yield Scored(
                    player=player, points=club.awards[id_].points, cause="award", award=id_
                )
            else:
                at["award"][player][n].unknown("award", id_, club.awards, "LG-14")
    for player in _players(state, form.points, at["points"]):
        yield Scored(player=player, points=form.points[player], cause="amendment")
    for player in _players(state, form.resources, at["resources"]):
        amounts = form.resources[player]
        check_names(amounts, club.resources, "resource", at["resources"][player], "LG-16")
        yield from tables.pay(state, player, amounts, "amendment")
    for player in _players(state, form.rosters, at["rosters"]):
        roster, place = state.forces[player].roster, at["rosters"][player]
        check_names(form.rosters[player], roster, "entry", place, "LG-2")
        for id_, changes in form.rosters[player].items():
            check_names(changes, club.counters, "counter", place[id_], "LG-2")
            if id_ in roster:
                yield from tables.count(state, player, id_, changes)
    for id_, holder in form.territories.items():
        yield from _hand_over(state, id_, holder, at["territories"][id_])


def _players(state: State, given: Mapping[str, object], at: Place) -> list[str]:
    check_names(given, state.forces, "player", at, "LG-1")
    return [player for player in given if player in state.forces]


def _correct(state: State, form: Correction, at: Place) -> Iterator[Event]:
    over = (battle.fixture for battle in state.battles)
    fixtures = {f.id: f for f in over if f.round == form.round and not f.is_extra}
    if not (fixture := fixtures.get(form.battle)):
        what = f"finished battle of round {form.round} called"
        at["battle"].unknown(what, form.battle, fixtures, "LG-11")
    elif result := reports.read_result(state, fixture, form, at):
        yield ResultCorrected(fixture=fixture, result=result)


def _hand_over(state: State, id_: str, holder: str, at: Place) -> Iterator[Event]:
    if id_ not in state.territories:
        at.unknown("territory", id_, state.territories, "LG-7")
    elif state.is_home(id_):
        at.error(f"{id_} is a home, and cannot be lost", "LG-7")
    elif holder not in (*state.active, "none"):
        at.unknown("player", holder, [*state.active, "none"], "LG-7")
    else:
        player = holder if holder in state.active else None
        yield TerritoryTaken(rule="LG-7", territory=id_, player=player, how="amendment")
