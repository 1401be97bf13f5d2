"""Playing the steps that a rule case is written in. The head of defaults.yaml lists their keys."""

import re

from camp.files.problems import FilesError, Problems
from camp.games.roadwar.forms.orders import Founding
from camp.games.roadwar.game import RoadWar
from tests.games.roadwar.table import DEFAULTS, merged

SETTINGS = ("players", "rules", "catalog")
ACTIONS = ("seed", "found", "rolls", "amend", "until")
CHECKS = ("error", "warning", "window", "owed", "state", "cash", "events", "never", "draft")


def play(table, steps):
    for step in expanded(steps):
        for number, branch in enumerate(step.get("each", ())):
            play(table.branch(table.folder.with_name(f"{table.folder.name}-{number}")), branch)
        if "each" in step:
            assert len(step) == 1, "'each' is a step of its own"
            continue
        try:
            _take(table, step)
        except Exception as failure:
            failure.add_note(f"in the step {step}")
            raise


def expanded(steps):
    for step in steps if isinstance(steps, list) else [steps]:
        step = {"do": step} if isinstance(step, str) else dict(step)
        if "do" in step:
            *first, last = expanded(DEFAULTS["steps"][step.pop("do")])
            yield from (*first, merged(last, step))
        else:
            yield step


def _take(table, step):
    files = {key: step[key] for key in step if key not in (*SETTINGS, *ACTIONS, *CHECKS)}
    problems, events, before = Problems(), [], {}
    table.seed = step.get("seed", table.seed)
    try:
        if not table.campaign or step.keys() & SETTINGS:
            table.configure(*map(step.get, SETTINGS)).open(problems)
        if "found" in step or (table.window and table.window.name == "founding" and _plays(step)):
            events += _found(table, step.get("found", {}), problems)
        before = _players(table)
        if "rolls" in step:
            table.write(f"turns/{table.window.turn}/rolls.yaml", step["rolls"])
        if "amend" in step:
            events += table.amend(step["amend"], problems)
        if files:
            events += _send(table, files, problems)
        while "until" in step and not _has_reached(table, step["until"]):
            events += _send(table, {}, problems)
    except FilesError as error:
        problems.extend(error.problems)
    for severity in ("error", "warning"):
        _check_problems(step.get(severity, []), [p for p in problems if p.severity == severity])
    if "error" not in step:
        _check(table, step, events, before)


def _plays(step):
    return bool(step.keys() - {*SETTINGS, "seed", "error"})


def _found(table, changes, problems):
    assert changes.keys() <= {*table.players, "all"}
    common = merged(DEFAULTS["founding"], changes.get("all", {}))
    files = {player: merged(common, changes.get(player, {})) for player in table.players}
    return table.resolve({name: file for name, file in files.items() if file != "miss"}, problems)


def _send(table, files, problems):
    if "report" in files:
        (battle,) = table.owed
        files = {battle: files["report"]}
    if table.window.name == "battles":
        assert files.keys() == table.owed.keys(), "every battle needs a report, or 'miss'"
    files = {name: {"pass": True} for name, owed in table.owed.items() if not owed.optional} | files
    assert files.keys() <= table.owed.keys()
    for name, file in files.items():
        if table.owed[name].form is Founding and file != "miss":
            files[name] = merged(DEFAULTS["founding"], file | {"pass": None})
    return table.resolve({name: file for name, file in files.items() if file != "miss"}, problems)


def _where(table):
    return f"{table.window.turn} {table.window.name}" if table.window else "over"


def _has_reached(table, where):
    return _where(table).startswith(where)


def _players(table):
    return table.campaign.game.players_json(table.campaign.state)


def _check_problems(expected, found):
    expected = [expected] if isinstance(expected, str) else expected
    lines = [f"{problem.rule or ''} {problem.message}" for problem in found]
    assert len(lines) == len(expected), f"expected {expected}, got {lines}"
    for wanted in expected:
        rule, words = re.fullmatch(r"(RW-\d+ )?(.*)", wanted).groups("")
        assert any(line.startswith(rule) and words in line for line in lines), lines


def _check(table, step, events, before):
    game_state, players = table.campaign.game_state, _players(table)
    state = players | {"winners": game_state.winners}
    for path, expected in step.get("state", {}).items():
        *parents, key = path.split("/")
        value = state
        for parent in parents:
            value = value[parent]
        assert fits(expected, value.get(key)), f"{path} is {value.get(key)}, not {expected}"
    for player, change in step.get("cash", {}).items():
        actual = players[player]["cash"] - before[player]["cash"]
        assert actual == change, f"the cash of {player} changed by {actual}, not {change}"
    if "window" in step:
        assert _where(table) == step["window"], _where(table)
    if "owed" in step:
        assert list(table.owed) == step["owed"], list(table.owed)
    _check_events(step, events)
    for words in step.get("draft", ()):
        draft = " ".join(table.draft(next(iter(table.owed))).replace("#", " ").split())
        assert words in draft, draft


def _check_events(step, events):
    rest = iter(events)
    for wanted in step.get("events", ()):
        ((kind, fields),) = wanted.items()
        same_kind = [event for event in events if event["type"] == kind]
        assert any(fits({"type": kind} | fields, e) for e in rest), f"{wanted}: {same_kind}"
    known = {event.__struct_config__.tag for event in RoadWar.events}
    for kind in step.get("never", ()):
        assert kind in known, f"there is no event called {kind}"
        assert not [event for event in events if event["type"] == kind], f"{kind} happened"


def fits(expected, actual):
    """Mappings may have more keys than expected, unless none is. None means absent."""
    if isinstance(expected, dict) and expected and isinstance(actual, dict):
        return all(fits(value, actual.get(key)) for key, value in expected.items())
    if isinstance(expected, list) and isinstance(actual, list):
        return len(expected) == len(actual) and all(map(fits, expected, actual))
    return expected == actual
