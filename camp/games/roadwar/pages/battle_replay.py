"""A battle's replay: where the camera and each counter are, second by second.

The map's first frame and the replay's script both draw from this, so they cannot differ.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations
from math import sqrt
from typing import Any, NamedTuple

from msgspec.structs import replace

from camp.games.roadwar.model.battle import Moment
from camp.games.roadwar.pages.battle_forces import MapCounter
from camp.games.roadwar.pages.battle_log import Log
from camp.games.roadwar.pages.battle_map import HEIGHT, WIDTH, Token

_MARGIN = 26
_CLOSEST = 1.8
"""Pixels to a tenth of an inch, at which a counter is about life size."""
_APART = 21
_IN_CHASE = 300
_ENDS = ("destroyed", "immobile", "abandoned", "falls", "dead", "unconscious")


class Camera(NamedTuple):
    x: int
    y: int
    zoom: float


class Replay(NamedTuple):
    tokens: list[Token]
    camera: Camera
    data: dict[str, Any]


def replay(log: Log, counters: Mapping[str, MapCounter], moments: Sequence[Moment]) -> Replay:
    # A map's y runs up the page, and SVG's runs down it.
    tracks = [
        [[p.track[n], -p.track[n + 1], -p.track[n + 2]] for n in range(0, len(p.track), 4)]
        for p in log.pieces
    ] + [[[b.x, -b.y, 0]] for b in log.buildings]
    enters = [piece.enters for piece in log.pieces] + [0] * len(log.buildings)
    kinds = ["pedestrian" if ref.startswith("person:") else counters[ref].kind for ref in log.refs]
    for track, kind in zip(tracks, kinds, strict=True):
        if kind in ("building", "turret", "cupola"):
            track += [list(track[0]) for _ in range(log.seconds)]
    frames = [
        {n: t[s - enters[n]] for n, t in enumerate(tracks) if 0 <= s - enters[n] < len(t)}
        for s in range(log.seconds + 1)
    ]
    cameras = _cameras(frames, kinds.index("trailer") if "trailer" in kinds else None)
    for frame, camera in zip(frames, cameras, strict=True):
        _spread(list(frame.values()), _APART / camera.zoom)
    first = cameras[0]
    tokens = [
        Token(
            replace(counters[ref], kind=kind),
            round((track[0][0] - first.x) * first.zoom) + WIDTH // 2,
            round((track[0][1] - first.y) * first.zoom) + HEIGHT // 2,
            track[0][2],
            bool(entry),
        )
        for ref, kind, track, entry in zip(log.refs, kinds, tracks, enters, strict=True)
    ]
    data = {
        "cameras": cameras,
        "pieces": [
            {"enters": entry, "track": track, "out": _out(ref, entry, moments)}
            for ref, track, entry in zip(log.refs, tracks, enters, strict=True)
        ],
    }
    return Replay(tokens, first, data)


def _out(ref: str, enters: int, moments: Sequence[Moment]) -> int | None:
    """The second in which a piece was put out of the fight."""
    ends = (m for m in moments if m.piece == ref and m.what in _ENDS)
    return next((max(moment.second, enters) for moment in ends), None)


def _cameras(frames: list[dict[int, list[int]]], followed: int | None) -> list[Camera]:
    """Frame whatever is in the fight. In a chase, let those who have fallen behind go."""
    boxes: list[tuple[int, int, int, int]] = []
    for frame in frames:
        places = list(frame.values())
        if followed is not None and followed in frame and boxes:
            x, y, _ = frame[followed]
            places = [p for p in places if abs(p[0] - x) + abs(p[1] - y) <= _IN_CHASE]
        xs, ys = [place[0] for place in places], [place[1] for place in places]
        boxes.append((min(xs), max(xs), min(ys), max(ys)) if places else boxes[-1])
    zooms = [
        min(
            (WIDTH - 2 * _MARGIN) / max(right - left, 1),
            (HEIGHT - 2 * _MARGIN) / max(bottom - top, 1),
            _CLOSEST,
        )
        for left, right, top, bottom in boxes
    ]
    return [
        # The widest of three seconds' views, so that the camera does not pump in and out.
        Camera((a + b) // 2, (c + d) // 2, max(round(min(zooms[max(n - 1, 0) : n + 2]), 3), 0.001))
        for n, (a, b, c, d) in enumerate(boxes)
    ]


def _spread(places: list[list[int]], apart: float) -> None:
    """Move apart counters that would hide each other, since they are larger than life."""
    for _ in range(6):
        crowded = False
        for one, other in combinations(places, 2):
            dx, dy = other[0] - one[0], other[1] - one[1]
            if dx * dx + dy * dy >= 0.8 * apart * apart:
                continue
            crowded, dy = True, dy or 1
            distance = sqrt(dx * dx + dy * dy)
            push = (apart - distance) / distance / 2
            for axis, step in enumerate((round(dx * push), round(dy * push))):
                one[axis] -= step
                other[axis] += step
        if not crowded:
            return
