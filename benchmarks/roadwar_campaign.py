"""A whole Road War campaign played in memory, by the rules and checks of a real one."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from benchmarks import roadwar_players
from camp.contract import Dice, Event, Sent, Stream, play
from camp.engine.campaign import read_setup
from camp.files.forms import open_source
from camp.files.problems import Problems
from camp.files.source import Source
from camp.games.roadwar.model.state import State


@dataclass
class Campaign:
    state: State
    events: list[tuple[int, Event]] = field(default_factory=list)
    """Each with its week."""
    halfway: dict[str, int] = field(default_factory=dict)
    """Everyone's prestige once half the periods are played."""


def played(seed: str, players: Sequence[str], rules: Mapping[str, Any]) -> Campaign:
    """Seats are `p0`, `p1` and so on. An illegal order raises FilesError."""
    problems, seats = Problems(), {f"p{n}": player for n, player in enumerate(players)}
    config = {
        "format": 1,
        "game": "roadwar",
        "secrecy": "open",
        "players": [*seats],
        "rules": rules,
    }
    setup = read_setup(_opened("campaign.yaml", config, problems), None, problems)
    game, state = setup.game, setup.game.start(setup.settings)
    campaign = Campaign(state)
    while window := game.window(state):
        key, files = f"{seed} {window.turn} {window.name}".encode(), {}
        for owed in window.owed:
            dice = Stream(key, owed.path)
            content = roadwar_players.file_for(state, owed, seats[owed.players[0]], dice)
            at = _opened(owed.path, content, problems)
            files[owed.path] = Sent(owed, at.read(owed.form), at)
        problems.stop_if_any_error()
        for step in (game.resolve(state, files, Dice(key)), game.open_next(state, Dice(key))):
            events = play(state, step)
            campaign.events += [(state.period.week, event) for event in events]
        problems.stop_if_any_error()
        if state.period.index <= state.rules.weeks + 1:
            campaign.halfway = {id_: org.prestige for id_, org in state.organizations.items()}
    return campaign


def _opened(path: str, content: Any, problems: Problems) -> Any:
    return open_source(Source(path, json.dumps(content)), problems)
