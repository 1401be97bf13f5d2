"""League: the speed of pairing, and untidy seasons. Run with 'make bench BENCH=pairing'.

Exits with 1 if a target is missed.
"""

import argparse
import random
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.common import Played, Row, report, soundness
from tests.club import Club
from tests.games.league.evening import League

KINDS = ("format=swiss", "format=round-robin", "ruleset=gang-war", "format=map", "ruleset=arena")
MOST_WINDOWS = 100


def speed(what: str, sides: int) -> Iterator[Row]:
    """Time the windows that draw the fixtures, with the checking of everyone's orders."""
    players = [f"p{n}:side{n % sides}" if sides else f"p{n}" for n in range(64)]
    league, chance, seconds = League(" ".join(players), rounds=10), random.Random(1), 0.0
    for _ in range(10):
        start = time.process_time()
        league.orders()
        seconds += time.process_time() - start
        league.wins(*chance.sample(league.state.players, 48))
    yield f"Pairing {what} for 10 rounds (under 5 s of CPU)", f"{seconds:.1f} s", seconds < 5


def season(seed: int) -> Played:
    """Play through the commands. People are away, send nothing, concede, join and drop out."""
    chance, kind = random.Random(seed), KINDS[seed % len(KINDS)]
    players = [f"p{n}" for n in range(chance.randint(2, 9))]
    has_sides = "arena" not in kind and chance.random() < 0.3
    sides = [f"--side={p}=side{n % 2}" for n, p in enumerate(players) if has_sides]
    with tempfile.TemporaryDirectory() as folder:
        club = Club(Path(folder, "club"))
        try:
            club.run("new", "--game", "league", "--rule", kind, *sides, "--player", *players)
            for number in range(MOST_WINDOWS):
                if (state := club.state())["finished"]:
                    club.run("verify")
                    return Played(str(seed))
                if chance.random() < 0.1 and len(players) > 1:
                    club.run("retire", players.pop(chance.randrange(len(players))))
                elif chance.random() < 0.1 and state["board"]["round"] < state["board"]["rounds"]:
                    players.append(f"late{number}")
                    club.run("join", players[-1])
                play_window(club, chance)
        except Exception as error:
            return Played(str(seed), repr(error))
    return Played(str(seed), "it did not finish")


def play_window(club: Club, chance: random.Random) -> None:
    """Send most of what is owed. If that is all of it, the window must close by itself."""
    state, entries = club.state(), club.entries()
    owed = sorted({item["path"] for item in state["waiting"]})
    sent = [path for path in owed if chance.random() < 0.8]
    for path in sent:
        if fixture := state["board"]["fixtures"].get(Path(path).stem):
            key = chance.choice(("winner", "winner", "winner", "conceded"))
            named, *rest = chance.sample(fixture["players"], len(fixture["players"]))
            club.write(path, {key: named} | ({"placings": rest} if key == "conceded" else {}))
        elif path.startswith("organizations/"):
            club.write(path, {"roster": {"rook": chance.randint(1, 900)}})
        elif chance.random() < 0.2:
            club.write(path, {"away": True})
        else:
            club.run("draft", "--as", Path(path).stem)
            draft = club.read(f"drafts/{state['turn']}-orders-{Path(path).name}")
            targets = [id_ for id_ in state["board"]["holders"] if f"#   {id_}:" in draft]
            club.write(path, {"attack": chance.sample(targets, min(3, len(targets)))})
    club.run("resolve", *([] if sent == owed else ["--close"]))
    assert club.entries() != entries, f"it stalled in {state['turn']}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    missed = report(speed("64 players", 0), speed("two sides of 32", 2))
    return report(soundness([season(seed) for seed in range(games)])) or missed


if __name__ == "__main__":
    sys.exit(main())
