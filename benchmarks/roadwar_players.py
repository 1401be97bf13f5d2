"""Who plays in Road War's benchmark: the bots, four scripts, and the bots as first released."""

import importlib
import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from camp.contract import Owed, Stream
from camp.games.roadwar.bots import estimates, files, missions
from camp.games.roadwar.bots.choices import Unassigned
from camp.games.roadwar.bots.styles import STYLES, Style
from camp.games.roadwar.model.state import Organization, State

RELEASED = ("released raider", "released warden", "released hijacker")

_LAST_WITH_THE_RELEASED_BOTS = "0adbe56"


def file_for(state: State, owed: Owed, player: str, dice: Stream) -> dict[str, Any] | None:
    if script := (SCRIPTS | GOING_WITHOUT).get(player):
        return files.written(state, owed, *script, dice)
    if player in RELEASED:
        return _released().file_for(state, owed, player.removeprefix("released "), dice)
    return files.file_for(state, owed, player, dice)


@cache
def _released() -> Any:
    """Import the released bots' own code, from the repository's history."""
    tree = f"{_LAST_WITH_THE_RELEASED_BOTS}:camp/games/roadwar/bots"
    git = partial(subprocess.check_output, text=True, cwd=Path(__file__).parent.parent)
    with tempfile.TemporaryDirectory() as folder:
        (package := Path(folder, "released_bots")).mkdir()
        for name in git(["git", "ls-tree", "--name-only", tree]).split():
            source = git(["git", "show", f"{tree}/{name}"])
            (package / name).write_text(source.replace("camp.games.roadwar.bots", package.name))
        sys.path.append(folder)
        return importlib.import_module("released_bots.files")


def _in_teams(
    state: State,
    org: Organization,
    style: Style,
    dice: Stream,
    *,
    size: int,
    most: int = 99,
    only: str = "",
) -> dict[str, Any]:
    """Send up to `most` teams, of `size` or more if it can, each where its chance is best."""
    free = Unassigned(state, org)
    crews = free.best_crews(free.fighters())[: most * size]
    sites = [s for s in estimates.sites(state, org, studies=True) if only in ("", s.asset)]
    count = min(state.missions_allowed(org), len(sites), max(len(crews) // size, bool(crews)))
    raids = []
    for number in range(count):
        team = crews[number::count][: state.rules.raid_size]
        ratings = [estimates.rating(state, unit, who) for unit, who in team]
        site = max(
            sites, key=lambda s: estimates.chance(state, ratings, s, 1) + dice.below(20) / 100
        )
        sites.remove(site)
        units = free.take({unit.id: who.id for unit, who in team})
        raids.append({"target": site.target.id, "asset": site.asset, "units": units})
    posts = [asset for asset, level in org.assets.items() if level]
    return missions.around(state, org, free, raids, [], posts)


def _supply_strike(state: State, org: Organization, style: Style, dice: Stream) -> dict[str, Any]:
    """Raid every rival's Supply in the first period, and play as a hard bot from then on."""
    if state.period.index == 1:
        return _in_teams(state, org, style, dice, size=2, only="supply")
    return missions.missions(state, org, style, dice)


def _force(assets: str, **wishes: int) -> Style:
    designs = tuple((design.replace("_", "-"), count) for design, count in wishes.items())
    return replace(STYLES["raider"], assets=tuple(assets.split()), wishes=designs, favours={})


SCRIPTS: dict[str, tuple[Style, files.Missions]] = {
    "laser swarm": (
        _force("command command command", cutter=14, bunker=2),
        partial(_in_teams, size=2),
    ),
    "turtle": (
        _force("supply supply", bunker=12, looking_glass=3, cutter=4, lookout=3),
        partial(_in_teams, size=4, most=1),
    ),
    "rocket rush": (
        _force("command command", firecracker=7, sidewinder=7, bunker=2),
        partial(_in_teams, size=4),
    ),
    "Supply strike": (
        _force("command command supply", cutter=7, marshal=2, bunker=6, lookout=2),
        _supply_strike,
    ),
}
"""Each keeps house as a hard bot does, with its own force and its own choice of raids."""


def _without(*unwanted: str) -> tuple[Style, files.Missions]:
    """The hard bot `raider`, spending on the rest what it would have spent on these."""
    style = STYLES["raider"]
    assets = tuple(asset for asset in style.assets if asset not in unwanted)
    wishes = tuple(wish for wish in style.wishes if wish[0] not in unwanted)
    return replace(style, assets=assets, wishes=wishes), missions.missions


def _all_out(state: State, org: Organization, style: Style, dice: Stream) -> dict[str, Any]:
    return _in_teams(state, org, style, dice, size=3) | {"defend": {}, "patrols": []}


GOING_WITHOUT = {
    "no defence": (_without("bunker", "lookout")[0], _all_out),
    "no statics": _without("bunker"),
    "no scouts": _without("lookout"),
    "the least Supply": _without("supply"),
}
"""These show whether a thing is worth buying."""
