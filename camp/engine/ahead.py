"""Files that a later window is sure to ask for, given the reports that are written so far.

It needs no dice and no key, so a club can fight one battle after another on one evening.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from camp.engine import inbox
from camp.engine.fold import Fold
from camp.engine.game import Owed
from camp.files.source import Source


@dataclass(frozen=True)
class Ahead:
    early: dict[Owed, Fold[Any]]
    """Each such file, with the state to check it against."""
    fold: Fold[Any]
    """The state once all the reports have been taken in."""


def look_ahead(fold: Fold[Any], written: Callable[[Owed], list[Source]]) -> Ahead:
    """`written` gives every version of a report. One counts if all that are legal say the same."""
    now = fold.window.owed if fold.window else ()
    waiting = [owed for owed in now if owed.is_shared and not owed.optional]
    known, early = set(now), dict[Owed, Fold[Any]]()
    for owed in waiting:
        checked = (inbox.check(fold, owed, source).sent for source in written(owed))
        versions = [sent for sent in checked if sent]
        if not versions or any(sent.form != versions[0].form for sent in versions):
            continue
        fold = fold.copy()
        fold.run(fold.game.foresee(fold.state, versions[0]))
        for later in fold.window.owed if fold.window else ():
            if later not in known:
                known.add(later)
                waiting.append(later)
                early[later] = fold
    return Ahead(early, fold)
