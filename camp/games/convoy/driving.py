"""The convoy's move (CV-4, CV-8)."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import count

from camp.contract import Event
from camp.contract.geometry import INCH, Spot, along, distance
from camp.games.convoy.board import Board
from camp.games.convoy.compass import heading_to, steps
from camp.games.convoy.events import ConvoyMoved, VehiclesEscaped
from camp.games.convoy.state import Pose, State, Stop, TrailPoint

_STRIDE = INCH // 4
"""The pace is judged afresh after each stride."""


def extended(trail: Sequence[TrailPoint], points: Sequence[Spot]) -> list[TrailPoint]:
    """The trail, carried on in straight lines through `points`."""
    longer = list(trail)
    for point in points:
        x, y, gone = longer[-1]
        if leg := distance((x, y), point):
            longer.append((*point, gone + leg))
    return longer


def by_road(board: Board, trail: Sequence[TrailPoint], stop: Stop) -> list[TrailPoint]:
    return extended(trail, board.network.way(trail[-1][:2], stop.at))


def cut(trail: Sequence[TrailPoint], gone: int) -> list[TrailPoint]:
    """The trail's first `gone` hundredths of an inch."""
    return [*(point for point in trail if point[2] < gone), (*_spot(trail, gone), gone)]


def pose_at(
    board: Board, trail: Sequence[TrailPoint], gone: int, wrecks: Sequence[Spot] = (), room: int = 0
) -> Pose:
    """Where a vehicle stands: on the trail, or as little to one side as clears every wreck."""
    start, end = _leg(trail, gone)
    heading, (x, y) = heading_to(start[:2], end[:2]), _spot(trail, gone)
    for aside in count(0, _STRIDE):
        shifts = (along(steps(heading + hand), aside) for hand in (-90, 90))
        spots = ((x + dx, y + dy) for dx, dy in shifts)
        if clear := [spot for spot in spots if not _is_blocked(spot, wrecks, room)]:
            break
    spot = max(clear, key=board.holds)
    return Pose(spot, heading, 0, board.height_under([spot]))


def planned_trail(state: State, route: Sequence[Stop]) -> tuple[list[TrailPoint], list[int]]:
    """The trail as far as the route goes, and how far along it each stop is."""
    if state.is_leaving:
        return state.trail, [state.trail[-1][2]]
    trail, arrivals = cut(state.trail, state.column[0].along), []
    for stop in route:
        trail = by_road(state.board, trail, stop) if stop.name else extended(trail, [stop.at])
        arrivals.append(trail[-1][2])
    return trail, arrivals


def to_go(state: State, route: Sequence[Stop]) -> int:
    """How far the convoy must drive: to the route's end, or at an exit until the last is out."""
    leaves = bool(route) and route[-1].name in state.board.exits
    return planned_trail(state, route)[0][-1][2] - state.column[-1 if leaves else 0].along


def drive(state: State) -> Iterator[Event]:
    """Move the convoy one turn along its route, and let out the vehicles that reach an exit."""
    column, route, rules = state.column, state.route, state.rules
    if not column:
        return
    trail, arrivals = planned_trail(state, route)
    end, wrecks = trail[-1][2], [v.pose.at for v in state.vehicles if v.status == "destroyed"]
    exit_ = route[-1].name if route and route[-1].name in state.board.exits else ""

    # An inch of road takes `off_road_move` of this time, and an inch off it `road_move`.
    time, most = rules.road_move * rules.off_road_move, to_go(state, route)
    gone, off_road, around_wrecks = 0, 0, False
    while gone < most:
        middles = (vehicle.along + gone + _STRIDE // 2 for vehicle in column)
        spots = [_spot(trail, middle) for middle in middles if middle < end]
        is_blocked = any(_is_blocked(spot, wrecks, rules.wreck_room) for spot in spots)
        is_slow = is_blocked or not all(map(state.board.network.has, spots))
        cost = rules.road_move if is_slow else rules.off_road_move
        if not (stride := min(_STRIDE, most - gone, time // cost)):
            break
        time, gone = time - stride * cost, gone + stride
        off_road += stride if is_slow else 0
        around_wrecks |= is_blocked

    front = column[0].along + gone
    out = [vehicle.id for vehicle in column if exit_ and vehicle.along + gone >= end]
    if out or state.is_leaving:
        route = route[-1:]
    else:
        trail = cut(trail, front)
        route = [stop for stop, there in zip(route, arrivals, strict=True) if there > front]
    keep = sum(point[2] < column[0].along for point in state.trail)
    yield ConvoyMoved(
        distance=gone,
        off_road=off_road,
        around_wrecks=around_wrecks,
        trail_kept=keep,
        trail=trail[keep:],
        route=route,
        poses={
            vehicle.id: pose_at(state.board, trail, vehicle.along + gone, wrecks, rules.wreck_room)
            for vehicle in (column if gone else ())
        },
    )
    if out:
        yield VehiclesEscaped(vehicles=out, exit=exit_)


def _is_blocked(spot: Spot, wrecks: Sequence[Spot], room: int) -> bool:
    return any(distance(spot, wreck) < room for wreck in wrecks)


def _leg(trail: Sequence[TrailPoint], gone: int) -> tuple[TrailPoint, TrailPoint]:
    index = min(max(bisect_left(trail, gone, key=lambda point: point[2]), 1), len(trail) - 1)
    return trail[index - 1], trail[index]


def _spot(trail: Sequence[TrailPoint], gone: int) -> Spot:
    (x, y, start), (to_x, to_y, end) = _leg(trail, gone)
    part, whole = min(gone, end) - start, end - start or 1
    return x + (to_x - x) * part // whole, y + (to_y - y) * part // whole
