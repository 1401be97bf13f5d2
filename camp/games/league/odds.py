"""The chances of the club's tables. They are counted, so no trials are needed."""

from collections.abc import Iterable, Mapping
from typing import Any

from camp.contract import Dice, Odds, Sent, play
from camp.games.league import sequence, words
from camp.games.league.club import Club, name_in
from camp.games.league.events import RollAsked
from camp.games.league.state import State


def odds(
    state: State, sent: Sent[Any], rivals: Mapping[str, Sent[Any]], trials: Iterable[Dice]
) -> Odds:
    """The tables that a file asks to roll on, or all of them if it asks for none."""
    events = play(state, sequence.check(state, sent))
    asked = [event.table for event in events if isinstance(event, RollAsked)]
    return chances(state.club, asked or state.club.tables)


def chances(club: Club, ids: Iterable[str]) -> Odds:
    data, lines = [], []
    for id_ in dict.fromkeys(ids):
        table = club.tables[id_]
        lines.append(f"{name_in(club.tables, id_)}, on {table.dice}:")
        rows = []
        for key, row in table.rows.items():
            rows.append({"roll": key, "text": row.text, "chance": table.chance(key)})
            lines.append(f"  {table.chance(key):6.1%}  {key}: {words.row_text(club, row)}")
        data.append({"table": id_, "dice": table.dice, "rows": rows})
    return Odds({"tables": data}, lines or ["This league has no tables to roll on."])
