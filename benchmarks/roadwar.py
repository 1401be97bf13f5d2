"""Road War's battles, bots and rulesets: speed, soundness and balance. Run with 'make bench'.

Exits with 1 if a target is missed. Only `season` is held to the targets of balance.
"""

import argparse
import resource
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial

from benchmarks.common import Row, report
from benchmarks.roadwar_campaign import played
from benchmarks.roadwar_players import GOING_WITHOUT, RELEASED, SCRIPTS
from benchmarks.timing import camp
from camp.contract import Event
from camp.games.roadwar import events as e
from camp.games.roadwar.fight.result import replay
from tests.games.roadwar.fight.arena import Arena

MUST_OCCUR = (
    *("defence", "scouts", "duel", "salvage", "ransom"),
    *(f"raid on {asset}" for asset in ("command", "intelligence", "repair", "supply", "personnel")),
)


@dataclass
class Game:
    first_wins: float
    """The share of the win that went to the first player named."""
    first_lead: float
    """Its prestige, less the mean of the others'."""
    is_overtaken: bool
    battles: Counter[int]
    """By week."""
    seen: Counter[str]


def play(ruleset: str, seed: str, number: int, players: Sequence[str]) -> Game:
    """Play with the seats moved round by `number`. An illegal order or a crash is raised."""
    first = number % len(players)
    seated = [*players[-first:], *players[:-first]] if first else players
    campaign = played(f"{seed} {players[0]} {number}", seated, {"ruleset": ruleset})
    winners, halfway = campaign.state.winners or [], campaign.halfway
    prestige = [org.prestige for org in campaign.state.organizations.values()]
    return Game(
        first_wins=(f"p{first}" in winners) / max(len(winners), 1),
        first_lead=prestige.pop(first) - statistics.mean(prestige),
        is_overtaken=all(halfway[winner] < max(halfway.values()) for winner in winners),
        battles=Counter(w for w, event in campaign.events if isinstance(event, e.BattleFought)),
        seen=Counter(thing for _, event in campaign.events for thing in _sights(event)),
    )


def _sights(event: Event) -> Iterator[str]:
    match event:
        case e.MissionsOrdered(plan=plan):
            yield from ["defence"] * len(plan.defend) + ["scouts"] * bool(plan.scouts.units)
        case e.BattleSet(battle=battle):
            yield f"raid on {battle.asset}" if battle.kind == "raid" else battle.kind
        case e.RaidEnded():
            yield from ("raid", event.result)
        case e.UnitSalvaged():
            yield "salvage"
        case e.RansomReceived():
            yield "ransom"
        case e.CallOutIssued():
            yield "call out"
        case e.CallOutVoid():
            yield "void call out"


def speed() -> Iterator[Row]:
    arena = Arena("command", ["sledge", "sledge", "marshal"], ["bunker"] * 3 + ["deputy"] * 2)
    times = []
    for seed in range(200):
        start = time.process_time()
        replay(arena.battle, arena.fight(seed).field)
        times.append(1000 * (time.process_time() - start))
    figure = f"median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms"
    yield "A raid of 3 against 5, with its replay (20 ms)", figure, statistics.median(times) <= 20

    for ruleset in ("season", "classic"):
        slowest = max(_seconds_to_simulate(ruleset, seed) for seed in range(3))
        what = f"{ruleset}: four hard bots, as a new process (10 s of CPU)"
        yield what, f"slowest {slowest:.1f} s", slowest <= 10


def _seconds_to_simulate(ruleset: str, seed: int) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with tempfile.TemporaryDirectory() as folder:
        options = "--seed", seed, "--bot", "hard", "--rule", f"ruleset={ruleset}"
        camp("simulate", folder, "--game", "roadwar", *options).run()
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def balance(ruleset: str, games: int, seed: str) -> Iterator[Row]:
    def row(what: str, share: float, least: float = 0, most: float = sys.maxsize) -> Row:
        return f"{ruleset}: {what}", f"{share:.0%}", ruleset == "classic" or least <= share <= most

    with ProcessPoolExecutor() as pool:

        def many(count: int, *seatings: Sequence[str]) -> list[Game]:
            each = [seatings[number % len(seatings)] for number in range(count)]
            return list(pool.map(partial(play, ruleset, seed), range(count), each))

        four = many(games, ["hard"] * 4)
        battles = sum((game.battles for game in four), Counter[int]())
        seen = sum((game.seen for game in four), Counter[str]())
        weeks = ", ".join(f"{battles[week] / games:.1f}" for week in range(1, 7))
        yield f"{ruleset}: battles in each week", weeks, True
        yield row("battles in week 6, to week 1 (60% or more)", battles[6] / battles[1], 0.6)
        fought = seen["raid"] - seen["void"]
        yield row("raids that succeed (35 to 65%)", seen["success"] / fought, 0.35, 0.65)
        yield row("raids that are void (10% or fewer)", seen["void"] / seen["raid"], 0, 0.1)
        overtaken = sum(game.is_overtaken for game in four) / games
        yield row("the halfway leader is overtaken (25 to 70%)", overtaken, 0.25, 0.7)
        yield f"{ruleset}: void call outs", f"{seen['void call out']} of {seen['call out']}", True
        lacking = [thing for thing in MUST_OCCUR if not seen[thing]]
        yield f"{ruleset}: what never happened (nothing)", ", ".join(lacking) or "-", not lacking

        for script in SCRIPTS:
            won = [game.first_wins for game in many(games * 2 // 5, [script, *["hard"] * 3])]
            yield row(
                f"{script} beats three hard bots (40% or fewer)", statistics.mean(won), 0, 0.4
            )
        won = [game.first_wins for game in many(games, *(["hard", bot] for bot in RELEASED))]
        yield row("hard beats a released bot (75% or more)", statistics.mean(won), 0.75)
        won = [game.first_wins for game in many(games * 2 // 5, ["hard", "easy"])]
        yield row("hard beats easy", statistics.mean(won))
        for player in GOING_WITHOUT if ruleset == "season" else ():
            leads = [game.first_lead for game in many(games * 2 // 5, [player, *["raider"] * 3])]
            error = statistics.stdev(leads) / len(leads) ** 0.5
            figure = f"{statistics.mean(leads):+.1f} ± {error:.1f}"
            yield f"{ruleset}: prestige with {player}, against the others'", figure, True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="campaigns of four hard bots")
    parser.add_argument("--seed", default="", help="text to put before every campaign's seed")
    options = parser.parse_args()
    tables = (balance(ruleset, options.games, options.seed) for ruleset in ("season", "classic"))
    return report(*tables, speed())


if __name__ == "__main__":
    sys.exit(main())
