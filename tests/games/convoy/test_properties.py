"""Whatever legal orders are given, these hold."""

import pytest

from camp.contract import Dice
from camp.contract.geometry import distance
from camp.games.convoy import events as e
from tests.games.convoy.sandbox import GAME, Sandbox

HILLS = {"terrain": {"tor": {"at": "30, 22", "radius": 7, "height": 2}}}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_random_play_keeps_the_invariants(seed):
    box, losses = Sandbox(board=HILLS if seed % 3 == 0 else None), []
    state, styles = box.state, {"ann": ("random", "bold")[seed % 2], "bob": "random"}
    while window := box.window:
        dice = Dice(f"{seed} {window.turn} {window.name}".encode())
        before = {
            id_: (unit.status, unit.pose, unit.hits_left) for id_, unit in state.units.items()
        }
        files = {}
        for owed in window.owed:
            (player,) = owed.players
            assert "error" not in box.said(player, GAME.draft(state, owed, player))
            files[player] = GAME.bot_file(state, owed, styles[player], dice.stream(player))
        assert state.general is None
        losses += box.resolve(**files, dice=dice).all(e.UnitDestroyed)

        for id_, (status, pose, hits) in before.items():
            unit = box[id_]
            assert 0 <= unit.hits_left <= hits and min(unit.ammo.values(), default=0) >= 0
            assert (unit.hits_left == 0) == (unit.status == "destroyed")
            if status in ("destroyed", "left") or unit.kind == "defence":
                assert unit.pose == pose
            if unit.status == "active":
                assert state.board.holds(unit.pose.at)
            if unit.flies and status == "active":
                type_ = state.aircraft_type(unit)
                assert type_.min_speed <= unit.pose.speed <= type_.max_speed
                assert abs(unit.pose.speed - pose.speed) <= type_.thrust
                assert 1 <= unit.pose.altitude <= type_.ceiling
                assert distance(pose.at, unit.pose.at) <= unit.pose.speed * 100 + 2
        for move in box.all(e.ConvoyMoved):
            assert move.distance + move.off_road <= 800
        lead = state.column[:1]
        assert all(
            lead[0].along - v.along == 150 * (v.number - lead[0].number) for v in state.column
        )

    assert state.turn <= 12 and state.winners and not box[f"vehicle-{state.general}"].type
    assert len({loss.unit for loss in losses}) == len(losses)
    assert sum(force.points for force in state.forces.values()) == sum(
        unit.cost + 10 * (unit.kind == "vehicle")
        for unit in state.units.values()
        if unit.status == "destroyed"
    )
