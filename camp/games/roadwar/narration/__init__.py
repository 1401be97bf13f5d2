"""Events in words, for the terminal and the site.

Everything is in the past tense, which suits a name whether it is singular or plural.
"""

from camp.contract import Event, Line
from camp.games.roadwar.narration import battles, books, people, raids
from camp.games.roadwar.narration.names import Names
from camp.games.roadwar.state import State


def describe(state: State, event: Event) -> Line | None:
    names = Names(state)
    for chapter in (books.describe, raids.describe, battles.describe, people.describe):
        if line := chapter(names, event):
            return line
    return None
