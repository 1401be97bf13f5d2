"""How far each of a turn's raids got, for the picture at the head of its page."""

from collections.abc import Sequence

from msgspec import Struct

from camp.contract import Picture, Told
from camp.games.roadwar import events as e
from camp.games.roadwar.model.state import State

_BEATEN = ("failed", "ran", "wiped-out")
_ENDINGS = {
    "success": "raid succeeded",
    "failed": "raid failed",
    "ran": "raiders ran",
    "wiped-out": "raid wiped out",
    "void": "nothing left",
    "called-off": "called off",
}


class Lane(Struct):
    defender: str
    asset: str
    detected: bool
    patrolled: bool = False
    went_on: bool = False
    result: str = ""

    @property
    def held(self) -> bool:
        return self.patrolled and not self.went_on

    @property
    def beaten(self) -> bool:
        return self.result in _BEATEN

    @property
    def ending(self) -> str:
        if self.held and self.beaten:
            return "patrol stopped it"
        return _ENDINGS.get(self.result, "under way")


def picture(state: State, told: Sequence[Told]) -> Picture:
    lanes: dict[tuple[str, str, str], Lane] = {}
    raiders: dict[str, list[Lane]] = {}
    for event, _ in told:
        if not isinstance(event, e.Detection | e.Intercepted | e.RaidWentOn | e.RaidEnded):
            continue
        raid = event.raider, event.defender, event.asset
        if isinstance(event, e.Detection):
            lanes[raid] = Lane(event.defender, event.asset, event.detected)
            raiders.setdefault(event.raider, []).append(lanes[raid])
        elif lane := lanes.get(raid):
            lane.patrolled |= isinstance(event, e.Intercepted)
            lane.went_on |= isinstance(event, e.RaidWentOn)
            if isinstance(event, e.RaidEnded):
                lane.result = event.result
    return Picture("roadwar/turn-picture.html", {"raiders": raiders}, on_front=False)
