"""camp's speed at league size, as ratios within one run. Run with 'make bench BENCH=league'.

Exits with 1 if a target is missed. docs/benchmarks.md gives the method.
"""

import argparse
import compileall
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import Row, report
from benchmarks.pelican_site import pelican
from benchmarks.timing import Command, camp, ratio, seconds
from camp.engine import registry
from camp.engine.campaign import Campaign
from camp.engine.record import END
from camp.files.folder import Folder
from camp.files.problems import Problems
from camp.games.roadwar.events import BattleFought
from camp.games.roadwar.model.state import SETUP

BIN = Path(sys.executable).parent
WEEKS = 26
# Those that a check uses. Pydantic puts off most of its import until the first model.
LIBRARIES = "import charset_normalizer, click, msgspec, pydantic, yaml; pydantic.create_model('A')"

# Each league's ruleset, and how many times as long its longer campaign is. A season stays busy.
LEAGUES = {"League": ("classic", 10), "Season league": ("season", 2)}
# Each game's rule for its length, a short length, and rules that keep it from ending early.
OTHER_GAMES = {
    "convoy": ("turns", 9, ("road_move=1", "off_road_move=1", "vehicle_hits=20")),
    "hexwar": ("hours", 16, ()),
    "skirmish": ("turns", 9, ("man_fire=1", "gun_fire=1", "tank_fire=1")),
    "starship": ("rounds", 9, ("to_hit=20",)),
}


def build(campaign: Path) -> Command:
    out = campaign.with_name(f"{campaign.name}-site")
    return camp("build", campaign, "--out", out, out=out)


def simulated(folder: Path, game: str, *options: str) -> Path:
    camp("simulate", folder, "--game", game, "--seed", "1", *options).run()
    return folder


def opened(folder: Path) -> Campaign:
    return Campaign(Folder(folder), Problems())


def week_of(turn: str) -> str:
    return turn.partition("p")[0]


def league(root: Path, name: str, runs: int) -> Iterator[Row]:
    ruleset, times_as_long = LEAGUES[name]

    def play(weeks: int) -> Path:
        options = ("--players", "12", "--rule", f"weeks={weeks}", "--rule", f"ruleset={ruleset}")
        return simulated(root / f"{weeks}-weeks", "roadwar", *options)

    folder = play(WEEKS)
    events = list(opened(folder).events())
    weeks = {week_of(event.turn) for event in events if event.turn != SETUP}
    battles = Counter(week_of(event.turn) for event in events if isinstance(event, BattleFought))
    yield f"{name}: weeks played ({WEEKS})", str(len(weeks)), len(weeks) == WEEKS
    figure = f"{len(battles)}, with {battles.total()} battles"
    yield "  Weeks with a battle", figure, True
    yield from against_pelican(root, folder, runs)
    yield from growth(folder, play(times_as_long * WEEKS), runs)


def against_pelican(root: Path, folder: Path, runs: int) -> Iterator[Row]:
    ours = build(folder)
    ours.run()
    # A closed desk's page only forwards, so Pelican is given no article for it.
    pages = (page.read_bytes() for page in ours.pages())
    sizes = [len(page) for page in pages if b'http-equiv="refresh"' not in page]
    yield "  Pages", f"{len(sizes)}, of {sum(sizes) / len(sizes) / 1000:.0f} KB on average", True
    theirs = pelican(BIN / "pelican", root / "pelican", len(sizes))
    yield ratio("  camp build over Pelican", *seconds([ours, theirs], runs), 1)
    yield "  Pelican's pages (as many)", str(len(theirs.pages())), len(theirs.pages()) == len(sizes)


def growth(short: Path, long: Path, runs: int) -> Iterator[Row]:
    """Time may grow as the record does. That is in turns or in events, as a war can go quiet."""
    campaigns = opened(short), opened(long)
    turns = [len(campaign.turns()) for campaign in campaigns]
    events = [len(list(campaign.events())) for campaign in campaigns]
    figure = f"{turns[0]} to {turns[1]} turns, {events[0]:,} to {events[1]:,} events"
    yield "  A longer campaign", figure, True
    linear = max(turns[1] / turns[0], events[1] / events[0])
    for verb, command in (("build", build), ("verify", lambda folder: camp("verify", folder))):
        times = seconds([command(long), command(short)], min(runs, 3))
        yield ratio(f"    Growth of {verb}", *times, linear)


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


def checks(root: Path, runs: int) -> Iterator[Row]:
    imports = Command([sys.executable, "-c", LIBRARIES])
    for game in sorted(registry.installed()):
        reopen(folder := simulated(root / game, game))
        times = seconds([camp("check", folder), imports], runs)
        yield ratio(f"camp check of {game} over its imports", *times, 2)


def crowd(root: Path, runs: int) -> Iterator[Row]:
    options = ("--players", "40", "--rule", "weeks=60", "--bot", "random")
    folder = simulated(root / "crowd", "roadwar", *options)
    [time] = seconds([camp("verify", folder)], min(runs, 3))
    yield f"camp verify, 40 players over {len(opened(folder).turns())} turns", str(time), True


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
    parts = ("checks", "leagues", "games", "crowd")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="how often to time each command")
    parser.add_argument("--only", choices=parts, help="one part of the benchmark")
    options = parser.parse_args()
    # An installed camp has its bytecode, as Pelican does. A checkout may not.
    compileall.compile_dir(Path(__file__).parent.with_name("camp"), quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        root, runs = Path(folder), options.runs
        tables = {
            "checks": [checks(root, runs)],
            "leagues": [league(root / name, name, runs) for name in LEAGUES],
            "games": [other_games(root, runs)],
            "crowd": [crowd(root, runs)],
        }
        chosen = [table for part in parts if options.only in (None, part) for table in tables[part]]
        return report(load(), *chosen, load())


if __name__ == "__main__":
    sys.exit(main())
