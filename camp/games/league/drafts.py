"""Drafts, filled in and commented from the real state."""

from camp.contract import Owed, render_text
from camp.games.league import stakes, windows, words
from camp.games.league.forms import Founding, Orders
from camp.games.league.state import State


def draft(state: State, owed: Owed, player: str) -> str:
    shared = {"state": state, "club": state.club, "force": state.forces[player], "words": words}
    if owed.form is Founding:
        return render_text("league/founding.yaml.j2", **shared)
    if owed.form is Orders:
        return render_text("league/orders.yaml.j2", **shared, targets=stakes.targets(state, player))
    return render_text("league/report.yaml.j2", **shared, fixture=windows.fixture_for(state, owed))
