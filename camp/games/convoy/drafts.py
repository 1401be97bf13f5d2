"""Drafts, filled in and commented from the real state."""

from msgspec.structs import replace

from camp.contract import Owed, inches, render_text, titled
from camp.games.convoy import driving, firing, flying, pilot, samples, words
from camp.games.convoy.board import INWARD
from camp.games.convoy.compass import say_heading
from camp.games.convoy.events import Order
from camp.games.convoy.orders import HOLD
from camp.games.convoy.setup_forms import Defence, Pick, Raid
from camp.games.convoy.state import ATTACKER, BOMBERS, CONVOY, FIGHTERS, State, Stop


def exits_ahead(state: State) -> dict[str, int]:
    """How far the convoy must drive to be out by each exit that is still open to it."""
    stops = [Stop(spot, name) for name, spot in state.board.exits.items()]
    return {s.name: driving.to_go(state, [s]) for s in (state.route if state.is_leaving else stops)}


def draft(state: State, owed: Owed, player: str) -> str:
    side = state.side_of(player)
    context = {
        "state": state,
        "rules": state.rules,
        "board": state.board,
        "player": player,
        "side": side,
        "name": titled(player),
        "words": words,
        "inches": inches,
    }
    if owed.form is Defence:
        return render_text("convoy/defence.yaml.j2", force=samples.defence(state), **context)
    if owed.form is Raid:
        inward = say_heading(INWARD[state.board.attacker_zone.edge])
        force = samples.raid(state)
        return render_text("convoy/raid.yaml.j2", force=force, inward=inward, **context)
    if owed.form is Pick:
        return render_text("convoy/general.yaml.j2", **context)
    return render_text(
        "convoy/orders.yaml.j2",
        own=state.aircraft(side),
        enemies=state.enemies_of(side),
        exits=exits_ahead(state),
        example=_example_order(state, side),
        flying=flying,
        goal_of=pilot.goal_of,
        **context,
    )


def _example_order(state: State, side: str) -> str:
    """An example that is safe to copy: the move that the program itself would fly."""
    for unit in state.aircraft(side):
        start = flying.reserve_entry(state, unit) if unit.status == "arriving" else unit.pose
        move = pilot.flight(state, replace(unit, pose=start), Order())
        if pilot.is_clear(state, move.path, move.pose.altitude):
            kinds = CONVOY if side == ATTACKER else BOMBERS, FIGHTERS
            target = next((word for word in kinds if firing.can_hit(state, unit, word)), HOLD)
            return (
                f"{unit.id}: {{fly: {words.spaced(move.manoeuvre)}, speed: {move.pose.speed}, "
                f"altitude: {move.pose.altitude}, fire: {target}}}"
            )
    return ""
