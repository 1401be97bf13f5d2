"""Files that a later window is sure to ask for, given the reports that are written so far.

It needs no dice and no key, so a club can fight one battle after another on one evening.
"""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from camp.engine import checking
from camp.engine.events import Event
from camp.engine.game import Owed
from camp.engine.game_state import GameState
from camp.files.source import Source


class LaterFiles(Struct, frozen=True):
    early: dict[Owed, GameState[Any]]
    """Each such file, with the state to check it against."""
    game_state: GameState[Any]
    """The state once all the reports have been taken in."""


def later_files(game_state: GameState[Any], written: Callable[[Owed], list[Source]]) -> LaterFiles:
    """Take in the reports that are written, and find the files that will then be owed.

    `written` gives every version of a report. One counts if all that are legal say the same.
    """
    now = game_state.owed
    waiting = [owed for owed in now if owed.is_shared and not owed.optional]
    known, early = set(now), dict[Owed, GameState[Any]]()

    def take_in(rule: Iterable[Event], ahead: GameState[Any]) -> GameState[Any]:
        ahead.run(rule)
        for later in ahead.owed:
            if later not in known:
                known.add(later)
                waiting.append(later)
                early[later] = ahead
        return ahead

    if waiting:
        ahead = game_state.copy()
        game_state = take_in(ahead.game.foresee_unreported(ahead.state), ahead)
    for owed in waiting:
        checked = (checking.check(game_state, owed, source).sent for source in written(owed))
        versions = [sent for sent in checked if sent]
        if versions and all(sent.form == versions[0].form for sent in versions):
            ahead = game_state.copy()
            game_state = take_in(ahead.game.foresee(ahead.state, versions[0]), ahead)
    return LaterFiles(early, game_state)
