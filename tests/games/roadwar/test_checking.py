import msgspec
import pytest

from camp.contract import Dice
from camp.engine import checking
from camp.engine.campaign import Campaign
from camp.files.folder import Folder
from camp.files.problems import Problems
from camp.files.source import Source
from tests.club import ROOT


def owners_held_by(state, captor):
    return {prisoner.partition("/")[0] for prisoner in state.prisoners_of(captor)}


@pytest.mark.parametrize("fate", ["kill", "release", "ransom 1234"])
def test_checking_a_prisoners_fate_leaves_every_organization_as_it_was(fate):
    game_state = Campaign(Folder(ROOT / "campaigns/dust-bowl"), Problems()).at_end_of("w05p2")
    game_state.run(game_state.game.open_next(game_state.state, Dice(b"any")))
    state = game_state.state
    # An owner who holds none of the captor's people, and so is copied for this reason alone.
    owed, prisoner = next(
        (owed, prisoner)
        for owed in game_state.owed
        for prisoner in state.prisoners_of(owed.players[0])
        if owed.players[0] not in owners_held_by(state, prisoner.partition("/")[0])
    )
    owner, before = prisoner.partition("/")[0], msgspec.to_builtins(state.organizations)

    checked = checking.check(
        game_state, owed, Source(owed.path, f"prisoners:\n  {prisoner}: {fate}")
    )

    assert msgspec.to_builtins(checked.state_after.organizations[owner]) != before[owner]
    assert msgspec.to_builtins(state.organizations) == before
