"""camp's speed at league size, against Pelican and Hugo. Run with 'make bench BENCH=league'.

Exits with 1 if a target is missed. docs/benchmarks.md gives the method.
"""

import argparse
import compileall
import math
import os
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import camp
from benchmarks import rivals
from benchmarks.common import Row, report
from benchmarks.timing import Command, peak_megabytes, seconds
from camp.engine import registry
from camp.engine.campaign import Campaign
from camp.engine.record import END
from camp.files.folder import Folder
from camp.files.problems import Problems
from camp.games.roadwar.events import BattleFought
from camp.games.roadwar.model.state import SETUP

BIN = Path(sys.executable).parent
WEEKS = 26
LIBRARIES = "import click, msgspec, pydantic, yaml; pydantic.create_model('Form')"

LEAGUES = {"League": (), "Random league": ("--bot", "random")}
# Each game's rule for its length, a short length, and rules that keep it from ending early.
OTHER_GAMES = {
    "convoy": ("turns", 9, ("road_move=1", "off_road_move=1", "vehicle_hits=20")),
    "hexwar": ("hours", 16, ()),
    "skirmish": ("turns", 9, ("man_fire=1", "gun_fire=1", "tank_fire=1")),
    "starship": ("rounds", 9, ("to_hit=20",)),
}


def run(*words: object) -> Command:
    return Command([BIN / "camp", *words])


def python(code: str) -> Command:
    return Command([sys.executable, "-c", code])


def build(campaign: Path) -> Command:
    out = campaign.with_name(f"{campaign.name}-site")
    return Command([BIN / "camp", "build", campaign, "--out", out], out)


def simulated(folder: Path, game: str, *options: str) -> Path:
    run("simulate", folder, "--game", game, "--seed", "1", *options).run()
    return folder


def opened(folder: Path) -> Campaign:
    return Campaign(Folder(folder), Problems())


def week_of(turn: str) -> str:
    return turn.partition("p")[0]


def league(root: Path, name: str, runs: int, hugo: str | None) -> Iterator[Row]:
    def play(weeks: int) -> Path:
        options = ("--players", "12", "--rule", f"weeks={weeks}", *LEAGUES[name])
        return simulated(root / f"{weeks}-weeks", "roadwar", *options)

    folder = play(WEEKS)
    events = list(opened(folder).events())
    weeks = {week_of(event.turn) for event in events if event.turn != SETUP}
    battles = Counter(week_of(event.turn) for event in events if isinstance(event, BattleFought))
    yield f"{name}: weeks played ({WEEKS})", str(len(weeks)), len(weeks) == WEEKS
    figure = f"{len(battles)}, with {battles.total()} battles"
    yield "  Weeks with a battle", figure, True
    yield from against_rivals(root, folder, runs, hugo)
    yield from growth(folder, play(10 * WEEKS), runs)


def against_rivals(root: Path, folder: Path, runs: int, hugo: str | None) -> Iterator[Row]:
    ours = build(folder)
    peak = peak_megabytes(ours)
    sizes = [page.stat().st_size for page in ours.pages()]
    yield "  Pages", f"{len(sizes)}, of {sum(sizes) / len(sizes) / 1000:.0f} KB on average", True
    commands = {"camp": ours, "Pelican": rivals.pelican(BIN / "pelican", root / "p", len(sizes))}
    if hugo:
        commands["Hugo"] = rivals.hugo(Path(hugo), root / "h", len(sizes))
    *builds, opening = seconds([*commands.values(), run("status", folder)], runs)
    times = dict(zip(commands, builds, strict=True))
    for who, command in commands.items():
        is_whole = len(command.pages()) == len(sizes)
        yield f"  {who} builds as many", str(times[who]), is_whole
    ratio = times["camp"].wall / times["Pelican"].wall
    yield "  camp over Pelican (a third or less)", f"{ratio:.2f}", ratio <= 1 / 3
    figure = f"{opening.wall / times['Pelican'].wall:.2f}: {opening.wall:.2f} s"
    yield "  camp status, which makes no page, over Pelican", figure, True
    figure = f"{times['camp'].wall / times['Hugo'].wall:.1f}" if hugo else "no hugo on the PATH"
    yield "  camp over Hugo", figure, True
    yield "  Peak memory, all processes (under 300 MB)", f"{peak:.0f} MB", peak < 300


def growth(short: Path, long: Path, runs: int) -> Iterator[Row]:
    """A campaign can end or go quiet, so its record's real growth is shown too."""
    campaigns = opened(short), opened(long)
    turns = [len(campaign.turns()) for campaign in campaigns]
    events = [len(list(campaign.events())) for campaign in campaigns]
    figure = f"{turns[0]} to {turns[1]} turns, {events[0]:,} to {events[1]:,} events"
    yield "  Ten times the length", figure, True
    for verb, command in (("build", build), ("verify", lambda folder: run("verify", folder))):
        before, after = seconds([command(short), command(long)], min(runs, 3))
        ratio = after.wall / before.wall
        figure = f"{ratio:.1f}: {before.wall:.2f} s to {after.wall:.2f} s"
        yield f"    Growth of {verb} (12 times or less)", figure, ratio <= 12


def other_games(root: Path, runs: int) -> Iterator[Row]:
    for game, (rule, length, lasting) in OTHER_GAMES.items():
        short, long = (
            simulated(
                root / f"{game}-{n}", game, *(f"--rule={r}" for r in (f"{rule}={n}", *lasting))
            )
            for n in (length, 10 * length)
        )
        yield game, "", True
        yield from growth(short, long, runs)


def answers(root: Path, runs: int) -> Iterator[Row]:
    timed: dict[str, tuple[Command, float]] = {}
    for game in sorted(registry.installed()):
        reopen(folder := simulated(root / game, game))
        timed[f"camp check, in the last window of {game} (0.5 s)"] = run("check", folder), 0.5
    timed["  Python, importing the libraries alone"] = python(LIBRARIES), math.inf
    timed["camp --help (0.1 s)"] = run("--help"), 0.1
    timed["  Python, importing click alone"] = python("import click"), math.inf
    times = seconds([command for command, _ in timed.values()], 3 * runs)
    for (what, (_, target)), time in zip(timed.items(), times, strict=True):
        yield what, str(time), time.wall <= target


def reopen(folder: Path) -> None:
    """Take back the last entry that used files, so that they are there to be checked."""
    (folder / END).unlink()
    for entry in reversed(opened(folder).entries):
        (folder / entry.path).unlink()
        if entry.inputs:
            return


def load() -> Iterator[Row]:
    if hasattr(os, "getloadavg"):
        yield (
            f"Load in the last minute, on {os.cpu_count()} cores",
            f"{os.getloadavg()[0]:.1f}",
            True,
        )


def main() -> int:
    parts = ("answers", "leagues", "games")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="how often to time each build")
    parser.add_argument("--only", choices=parts, help="one part of the benchmark")
    options = parser.parse_args()
    # An installed camp has its bytecode, as Pelican does. A checkout may not.
    compileall.compile_dir(Path(camp.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        root, runs, hugo = Path(folder), options.runs, shutil.which("hugo")
        tables = {
            "answers": [answers(root, runs)],
            "leagues": [league(root / name, name, runs, hugo) for name in LEAGUES],
            "games": [other_games(root, runs)],
        }
        chosen = [table for part in parts if options.only in (None, part) for table in tables[part]]
        return report(load(), *chosen, load())


if __name__ == "__main__":
    sys.exit(main())
