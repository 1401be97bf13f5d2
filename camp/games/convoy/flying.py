"""How an aircraft moves (CV-14), and where it comes on to the table (CV-3, CV-9)."""

from camp.contract import Place
from camp.contract.geometry import INCH, Spot, along
from camp.contract.inches import say_length, typed_length
from camp.games.convoy.board import INWARD, Board, Zone
from camp.games.convoy.compass import between, say_heading, steps
from camp.games.convoy.lists import AircraftType
from camp.games.convoy.state import Pose, State, Unit

USUAL_ALTITUDE = 2


def fly(
    pose: Pose, turns: tuple[int, ...], speed: int, altitude: int
) -> tuple[tuple[Spot, ...], Pose]:
    """The path of a move, from its start, and the pose in which it ends."""
    path, heading, whole = [pose.at], pose.heading, speed * INCH
    for leg, degrees in enumerate(turns):
        heading -= degrees
        dx, dy = along(steps(heading), whole * (leg + 1) // len(turns) - whole * leg // len(turns))
        path.append((path[-1][0] + dx, path[-1][1] + dy))
    return tuple(path), Pose(path[-1], heading % 360, speed, altitude)


def speeds(type_: AircraftType, now: int) -> range:
    return range(
        max(now - type_.thrust, type_.min_speed), min(now + type_.thrust, type_.max_speed) + 1
    )


def altitudes(type_: AircraftType, now: int, climb: int) -> range:
    return range(max(now - climb, 1), min(now + climb, type_.ceiling) + 1)


def usual_entry(board: Board, zone: Zone, type_: AircraftType, along_edge: int) -> Pose:
    """The pose of an aircraft that enters straight in, at full speed, and low but safe."""
    highest = max((hill.height for hill in board.hills), default=0)
    altitude = min(max(USUAL_ALTITUDE, highest + 1), type_.ceiling)
    return Pose(board.on_edge(zone.edge, along_edge), INWARD[zone.edge], type_.max_speed, altitude)


def reserve_entry(state: State, unit: Unit) -> Pose:
    """The usual pose of an arriving fighter: level with the convoy, abreast of its group."""
    zone = state.board.defender_zone
    arriving = [other.id for other in state.aircraft(unit.side) if other.status == "arriving"]
    x, y = (state.column or state.vehicles)[0].pose.at
    middle = (x if zone.edge in ("north", "south") else y) // INCH
    inches = middle + 3 * arriving.index(unit.id) - 3 * (len(arriving) - 1) // 2
    place = min(max(inches * INCH, 2 * INCH), zone.to - 2 * INCH)
    return usual_entry(state.board, zone, state.aircraft_type(unit), place)


def along_edge(edge: str, pose: Pose) -> int:
    return pose.at[0 if edge in ("north", "south") else 1]


def check_entry(
    pose: Pose, zone: Zone, type_: AircraftType, at: Place, key: str, rule: str
) -> None:
    """Report an illegal entry. The file gives the place along the edge under `key`."""
    if not zone.from_ <= (place := along_edge(zone.edge, pose)) <= zone.to:
        at[key].error(
            f"aircraft come in on the {zone.edge} edge from {say_length(zone.from_)} to "
            f'{say_length(zone.to)}, and not at {typed_length(place)}"',
            rule,
        )
    if between(pose.heading, INWARD[zone.edge]) >= 90:
        at["heading"].error(
            f"heading {say_heading(pose.heading)} does not lead in from the {zone.edge} edge; "
            f"straight in is {say_heading(INWARD[zone.edge])}",
            rule,
        )
    if not type_.min_speed <= pose.speed <= type_.max_speed:
        at["speed"].error(
            f"its speed is from {type_.min_speed} to {type_.max_speed}, not {pose.speed}", "CV-14"
        )
    if not 1 <= pose.altitude <= type_.ceiling:
        at["altitude"].error(
            f"its altitude is from 1 to {type_.ceiling}, not {pose.altitude}", "CV-14"
        )
