"""The desk's forms: a force, a round's orders and a battle's report."""

from camp.contract import COLOURS, Owed
from camp.contract.desk import Data, budget, choice, group, number, option, pick, rows, text, whole
from camp.games.league import stakes, windows, words
from camp.games.league.club import name_in
from camp.games.league.forms import Founding, Orders
from camp.games.league.state import Fixture, State


def form(state: State, owed: Owed, player: str) -> Data:
    if owed.form is Founding:
        made = _founding(state, player)
    elif owed.form is Orders:
        made = _orders(state, player)
    else:
        made = _report(state, windows.fixture_for(state, owed))
    return made | {"odds": bool(state.club.tables) and owed.form is not Founding}


def _founding(state: State, player: str) -> Data:
    colours = [option("any", "Any", value=None), *(option(c, c.title()) for c in COLOURS)]
    fields = [
        text("name", "Your force’s name"),
        text("faction", "Faction"),
        pick("colour", "Colour", colours),
        *_recruits(state, player),
        text("about", "A few words about it", long=True),
    ]
    starting = {id_: resource.start for id_, resource in state.club.resources.items()}
    return whole(fields, _budgets(state, player, starting), empty={"pass": True})


def _budgets(state: State, player: str, resources: dict[str, int]) -> list[Data]:
    club = state.club
    purses = [
        budget(f"has-{id_}", name_in(club.resources, id_), resources.get(id_, 0))
        for id_ in club.resources
    ]
    if state.cap is None:
        return purses
    return [budget("cap", "Cap", max(state.cap - state.forces[player].cost, 0)), *purses]


def _recruits(state: State, player: str) -> list[Data]:
    force, money = state.forces[player], state.club.money
    uses = ({"cap": 1} if state.cap else {}) | ({f"has-{money}": 1} if money else {})
    fields = [text("name", "Name", needed=True), number("cost", "Cost", uses=uses)]
    entry = option("entry", "New entry", value={}, then=group(None, None, [*fields, _notes()]))
    keys = {"keyed": True, "named_by": "name", "taken": [*force.roster, *force.former]}
    hint = "Copy the cells with their headings, such as Name, Cost and Notes."
    pasted = text("csv", "Rows", long=True, hint=hint)
    return [
        rows("roster", "Add to the roster", "Add an entry", [entry], repeat=True, **keys),
        group(None, "Paste from a spreadsheet", [pasted], fold="aside"),
    ]


def _notes() -> Data:
    return text("notes", "Notes") | {"most": 200}


def _entries(state: State, player: str) -> list[Data]:
    return [
        option(id_, entry.name, note=", ".join(words.standing_of(state, entry)) or None)
        for id_, entry in state.forces[player].roster.items()
    ]


def _rolls(state: State) -> Data:
    tables = [option(id_, name_in(state.club.tables, id_)) for id_ in state.club.tables]
    return rows("roll", None, "Roll on a table", tables, repeat=True, most=10)


def _orders(state: State, player: str) -> Data:
    club, force, entries = state.club, state.forces[player], _entries(state, player)
    targets = [
        option(id_, state.place_name(id_), note=words.territory_note(state, id_))
        for id_ in stakes.targets(state, player)
    ]
    change = group(None, None, [number("cost", "New cost"), _notes(), _rolls(state)])
    # What leaves the roster makes room under the cap.
    leaving = [e | {"uses": {"cap": -force.roster[e["id"]].cost}} for e in entries]
    purses = []
    for id_ in club.resources:
        amount = number("amount", "Amount", 1, needed=True, uses={f"has-{id_}": 1})
        then = group(None, None, [amount, text("note", "On what", needed=True)])
        purses.append(option(id_, name_in(club.resources, id_), value={"resource": id_}, then=then))
    roster = [
        *_recruits(state, player),
        rows("change", None, "Change an entry", entries, keyed=True, then=change),
        rows("remove", None, "Remove an entry", leaving if state.cap else entries),
    ]
    names = [text("name", "New name"), text("faction", "New faction")]
    fields = [
        choice("away", "This round", {False: "I can play", True: "I am away"}, False),
        rows(
            "attack", "Fight for, best first", "Name a territory", targets, most=state.rules.choices
        ),
        group(None, "Roster", roster, fold="section"),
        rows("spend", "Spending", "Spend", purses, repeat=True),
        group(None, "Rename your force", names, fold="aside"),
    ]
    return whole(fields, _budgets(state, player, force.resources), empty={"pass": True})


def _report(state: State, fixture: Fixture) -> Data:
    players = [option(player, state.name(player)) for player in fixture.players]
    hint = " ".join(f"{line.rstrip('.')}." for line in words.terms(state, fixture)) or None
    starts = []
    if len(players) == 2:
        draw = "none" if "draw" in fixture.players else "draw"
        unsaid = option("(scores)", "Go by the scores", value=None)
        result = pick("winner", "Who won", [unsaid, *players, option(draw, "A draw")], hint=hint)
        labels = {p: f"{state.name(p)} won" for p in fixture.players} | {draw: "A draw"}
        starts = [{"label": label, "orders": {"winner": id_}} for id_, label in labels.items()]
    else:
        result = rows("placings", "Placings, winner first", "Place next", players, hint=hint)
    fields = [
        result,
        group("scores", "Scores", [number(p, state.name(p)) for p in fixture.players]),
        group("rosters", None, [_casualties(state, player) for player in fixture.players]),
        text("story", "A few words", long=True),
        rows("conceded", None, "Somebody conceded", players),
    ]
    return whole(fields, starts=starts)


def _casualties(state: State, player: str) -> Data:
    counters = [number(id_, name_in(state.club.counters, id_)) for id_ in state.club.counters]
    if not (then := group(None, None, [*counters, _rolls(state)])):
        return {}
    label = f"{state.name(player)}: gains and casualties"
    return rows(player, label, "Choose an entry", _entries(state, player), keyed=True, then=then)
