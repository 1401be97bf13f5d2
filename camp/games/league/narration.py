"""Events in words."""

from collections.abc import Sequence

from camp.contract import Event, GameEnded, Line, Throw, counted, listed, titled
from camp.games.league import events, words
from camp.games.league.club import DICE, name_in
from camp.games.league.reports import die_label
from camp.games.league.standings import side_scores, table
from camp.games.league.state import State

_FIXTURES, _RESULTS, _TERRITORIES = "Fixtures", "Results", "Territories"
_AMENDMENTS = "Amendments"
_CAUSES = {
    "round": "as the round’s income",
    "result": "from the battle",
    "underdog": "as the underdog",
    "roster": "on the roster",
    "table": "by that roll",
    "amendment": "by amendment",
}


def describe(state: State, event: Event) -> Line | None:
    return _of_the_league(state, event) or _of_a_force(state, event) or _of_an_entry(state, event)


def _of_the_league(state: State, event: Event) -> Line | None:
    match event:
        case events.FixtureMade(fixture=fixture):
            return _to_fixtures(
                f"{words.fixture_title(state, fixture)}.", words.terms(state, fixture)
            )
        case events.ByeGiven():
            points = counted(event.points, "point")
            return Line(
                _FIXTURES, f"{state.name(event.player)} had a bye, for {points}.", weight=15
            )
        case events.Scheduled(meetings=[meeting]) if meeting.is_carried:
            pair = " v ".join(map(state.name, meeting.players))
            return Line(_FIXTURES, f"{pair} is carried over to round {meeting.round}.")
        case events.Scheduled():
            return _to_fixtures(f"The schedule gained {counted(len(event.meetings), 'fixture')}.")
        case events.MeetingsDropped():
            return Line(_FIXTURES, f"The fixtures of {state.name(event.player)} were dropped.")
        case events.BattleEnded():
            return _battle(state, event)
        case events.ResultCorrected():
            outcome = words.outcome(state, event.result)
            text = f"A result of round {event.fixture.round} was corrected: {outcome}."
            return Line(_AMENDMENTS, text, headline=True, weight=40)
        case events.TerritoriesMade():
            made = counted(len(event.territories), "territory", "territories")
            return Line(_TERRITORIES, f"camp made {made}.", minor=True)
        case events.TerritoryTaken():
            return Line(
                _AMENDMENTS if event.how == "amendment" else _TERRITORIES,
                _taken(state, event),
                minor=event.how in ("home", "won"),
                weight=10 * (event.how == "unopposed"),
            )
        case GameEnded():
            text = _result(state, event.winners)
            sides = [f"{titled(side)}: {score}" for side, score in side_scores(state).items()]
            return Line("The end", text, sides, lead=True, headline=True)
    return None


def _to_fixtures(text: str, details: Sequence[str] = ()) -> Line:
    return Line(_FIXTURES, text, details, link="fixtures.html", link_text="See the fixtures")


def _result(state: State, winners: Sequence[str]) -> str:
    """Who won, by how much, and by which tie-break (LG-15)."""
    if not winners:
        return "Nobody was left to win the league."
    rows = table(state)
    first, names = rows[0], listed(map(state.name, winners))
    points = counted(first.score, "point")
    if len(winners) > 1:
        return f"{names} won the league together, with {points} each."
    second = next((row for row in rows[1:] if state.forces[row.player].can_win), None)
    if not second:
        return f"{names} won the league, with {points}."
    if second.score != first.score:
        return f"{names} won the league, with {points} to {second.score:,}."
    if first.opponents != second.opponents:
        why = "having met stronger opponents"
    elif first.among_tied != second.among_tied:
        why = "on the results between them"
    else:
        why = "on the difference in battle scores"
    return f"{names} won the league, level with {state.name(second.player)} on {points}, {why}."


def _battle(state: State, event: events.BattleEnded) -> Line:
    fixture, result = event.fixture, event.result
    if not result:
        why = "a player was away again" if event.rule == "LG-6" else "it had no agreed report"
        title = words.fixture_title(state, fixture) + ("," if fixture.territory else "")
        return Line(_RESULTS, f"{title} is void: {why}.", lead=True, weight=20)
    text = words.outcome(state, result)
    if fixture.is_extra:
        return Line("Other games", f"{text}.", story=event.story)
    if id_ := fixture.territory:
        place = state.place_name(id_)
        verb = "held" if state.holders.get(id_) == result.winner else "took"
        text += f", and {verb} {place}" if result.winner else f", so {place} stays as it was"
    throws = [
        Throw(state.name(p), p, roll, [roll], 1, result.outcome(p), label=die_label(fixture, p))
        for p, roll in result.scores.items()
        if result.by_die
    ]
    is_conquest = fixture.territory and state.holders.get(fixture.territory) != result.winner
    weight = 30 if not result.winner else 60 if is_conquest else 50
    return Line(
        _RESULTS,
        f"{text}.",
        (),
        event.story,
        lead=True,
        headline=True,
        folded=True,
        throws=throws,
        weight=weight,
    )


def _taken(state: State, event: events.TerritoryTaken) -> str:
    place = state.place_name(event.territory)
    if not event.player:
        return f"{place} is now unheld."
    name = state.name(event.player)
    if event.how == "home":
        return f"{place} is the home of {name}."
    return f"{place} went to {name}{', unopposed' if event.how == 'unopposed' else ''}."


def _of_a_force(state: State, event: Event) -> Line | None:
    match event:
        case events.Founded():
            faction = f" ({event.faction})" if event.faction else ""
            score = f", with {counted(event.score, 'point')}" if event.score else ""
            text = f"{event.name}{faction} joined the league{score}."
            return Line("New forces", text, story=event.about, headline=True, weight=35)
        case events.Renamed():
            faction = f" ({event.faction})" if event.faction else ""
            return Line("Rosters", f"{state.name(event.player)} became {event.name}{faction}.")
        case events.Attended():
            wanted = listed(map(state.place_name, event.attack), "or else")
            did = {
                "ordered": f"asked to fight for {wanted}" if wanted else "is ready to play",
                "silent": "sent no orders, and is taken to be present",
                "away": "is away",
                "absent": "has not been heard from for two rounds, and is taken to be away",
            }[event.how]
            is_plain = event.how in ("ordered", "silent") and not wanted
            return Line("Orders", f"{state.name(event.player)} {did}.", minor=is_plain)
        case events.ResourcesChanged():
            name, resources = state.name(event.player), state.club.resources
            if event.cause == "spent":
                spent = words.amounts(resources, event.changes)
                return Line("Resources", f"{name} spent {spent}: {event.note}")
            text = f"{name}: {words.changes(resources, event.changes)} {_CAUSES[event.cause]}."
            return Line("Resources", text, minor=True)
        case events.Scored():
            did = (
                f"{'lost' if event.points < 0 else 'gained'} {counted(abs(event.points), 'point')}"
            )
            why = {
                "award": f"for the award {name_in(state.club.awards, event.award)}",
                "territories": "for the territories held at the end",
                "amendment": "by amendment",
            }[event.cause]
            is_last = event.cause == "territories"
            text = f"{state.name(event.player)} {did} {why}."
            return Line("The end" if is_last else "Points", text)
    return None


def _of_an_entry(state: State, event: Event) -> Line | None:
    if not (deed := career_line(state, event)):
        return None
    player, entry, text = deed
    if isinstance(event, events.EntryWritten):
        name = event.now.name
    else:
        name = state.forces[player].roster[entry].name
    throws = []
    if isinstance(event, events.TableRolled):
        what = name_in(state.club.tables, event.table)
        dice, sides = DICE[state.club.tables[event.table].dice]
        # It is nobody's luck, as camp cannot tell which rows are good.
        throw = Throw(what, None, event.total, event.faces, dice, event.text, label=event.label)
        throws = [throw._replace(sides=sides)]
    is_plain = isinstance(event, events.CountersChanged) and not event.ranks
    text = f"{name}, of {state.name(player)}: {text}"
    return Line("Rosters", text, minor=is_plain or not state.turn, throws=throws)


def career_line(state: State, event: Event) -> tuple[str, str, str] | None:
    """If an event is of a roster's entry: the player, the entry, and what happened to it."""
    club = state.club
    match event:
        case events.EntryWritten(now=now):
            verb = "changed" if event.entry in state.forces[event.player].roster else "joined"
            text = f"{verb}, at a cost of {now.cost:,}" if now.cost else verb
            text += f" ({now.notes})" if now.notes else ""
        case events.EntryRemoved():
            text = "left the roster"
        case events.CountersChanged():
            text = words.changes(club.counters, event.changes)
            text += f", and is now {listed(event.ranks)}" if event.ranks else ""
        case events.RollAsked():
            text = f"will roll on {name_in(club.tables, event.table)}"
        case events.TableRolled():
            text = f"rolled {event.total} on {name_in(club.tables, event.table)}: "
            text += event.text.rstrip(".")
            text += f" (out until round {event.back_in})" if event.back_in else ""
        case _:
            return None
    return event.player, event.entry, f"{text}."
