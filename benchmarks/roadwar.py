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
from camp.games.roadwar.bots.styles import STYLES
from camp.games.roadwar.fight.result import replay
from tests.games.roadwar.fight.arena import Arena

RULESETS = ("season", "classic")
MUST_OCCUR = (
    *("defence", "scouts", "screen", "patrol", "duel", "salvage", "ransom"),
    *(f"raid on {asset}" for asset in ("command", "intelligence", "repair", "supply", "personnel")),
)
# A small difference takes more games to show.
_PERCENT_OF_GAMES = {"no defence": 20, "no statics": 100, "no scouts": 200, "the least Supply": 300}


@dataclass
class Game:
    first_wins: float
    """The share of the win that went to the first player named."""
    first_lead: float
    """The mean prestige of that kind of player, less the mean of the other kinds'."""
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
    prestige: dict[bool, list[int]] = {True: [], False: []}
    for player, org in zip(seated, campaign.state.organizations.values(), strict=True):
        prestige[player == players[0]].append(org.prestige)
    return Game(
        first_wins=(f"p{first}" in winners) / max(len(winners), 1),
        first_lead=statistics.mean(prestige[True]) - statistics.mean(prestige[False] or [0]),
        is_overtaken=all(halfway[winner] < max(halfway.values()) for winner in winners),
        battles=Counter(w for w, event in campaign.events if isinstance(event, e.BattleFought)),
        seen=Counter(thing for _, event in campaign.events for thing in _sights(event)),
    )


def _sights(event: Event) -> Iterator[str]:
    match event:
        case e.MissionsOrdered(plan=plan):
            yield from ["defence"] * len(plan.defend) + ["scouts"] * bool(plan.scouts.units)
            yield from ("screen" for raid in plan.raids if raid.screen.units)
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

    for ruleset in RULESETS:
        slowest = max(_seconds_to_simulate(ruleset, seed) for seed in range(3))
        what = f"{ruleset}: four hard bots, as a new process (10 s of CPU)"
        yield what, f"slowest {slowest:.1f} s", slowest <= 10


def _seconds_to_simulate(ruleset: str, seed: int) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with tempfile.TemporaryDirectory() as folder:
        options = "--seed", seed, "--bot", "hard", "--rule", f"ruleset={ruleset}"
        camp("simulate", folder, "--game", "roadwar", *options).run()
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


@dataclass
class Series:
    """Many campaigns under one ruleset. Its methods give the rows of the table."""

    pool: ProcessPoolExecutor
    ruleset: str
    games: int
    seed: str

    def many(self, count: int, *seatings: Sequence[str]) -> list[Game]:
        each = [seatings[number % len(seatings)] for number in range(count)]
        return list(self.pool.map(partial(play, self.ruleset, self.seed), range(count), each))

    def share(self, what: str, share: float, least: float = 0, most: float = sys.maxsize) -> Row:
        is_met = self.ruleset == "classic" or least <= share <= most
        return f"{self.ruleset}: {what}", f"{share:.0%}", is_met

    def wins(self, count: int, *seatings: Sequence[str]) -> float:
        return statistics.mean(game.first_wins for game in self.many(count, *seatings))

    def four_bots(self) -> Iterator[Row]:
        ruleset, games, share = self.ruleset, self.games, self.share
        four = self.many(games, ["hard"] * 4)
        battles = sum((game.battles for game in four), Counter[int]())
        seen = sum((game.seen for game in four), Counter[str]())
        weeks = ", ".join(f"{battles[week] / games:.1f}" for week in range(1, 7))
        yield f"{ruleset}: battles in each week", weeks, True
        yield share("battles in week 6, to week 1 (60% or more)", battles[6] / battles[1], 0.6)
        fought = seen["raid"] - seen["void"]
        yield share("raids that succeed (35 to 65%)", seen["success"] / fought, 0.35, 0.65)
        yield share("raids that are void (10% or fewer)", seen["void"] / seen["raid"], 0, 0.1)
        overtaken = sum(game.is_overtaken for game in four) / games
        yield share("the halfway leader is overtaken (25 to 70%)", overtaken, 0.25, 0.7)
        yield f"{ruleset}: void call outs", f"{seen['void call out']} of {seen['call out']}", True
        yield f"{ruleset}: patrol battles in a campaign", f"{seen['patrol'] / games:.1f}", True
        lacking = [thing for thing in MUST_OCCUR if not seen[thing]]
        yield f"{ruleset}: what never happened (nothing)", ", ".join(lacking) or "-", not lacking

    def scripts(self) -> Iterator[Row]:
        for script in SCRIPTS:
            won = self.wins(self.games, [script, *["hard"] * 3])
            yield self.share(f"{script} beats three hard bots (40% or fewer)", won, 0, 0.4)

    def two_players(self) -> Iterator[Row]:
        won = self.wins(self.games, *(["hard", bot] for bot in RELEASED))
        yield self.share("hard beats a released bot (75% or more)", won, 0.75)
        yield self.share("hard beats easy", self.wins(self.games // 4, ["hard", "easy"]))
        for style in STYLES:
            won = self.wins(self.games // 4, [style, "random"])
            yield self.share(f"{style} beats a random player (80% or more)", won, 0.8)

    def purchases(self) -> Iterator[Row]:
        """Two raiders who go without a thing must trail two who buy it, by two standard errors."""
        if self.ruleset == "classic":
            return
        for player in GOING_WITHOUT:
            games = self.many(self.games * _PERCENT_OF_GAMES[player] // 100, [player, "raider"] * 2)
            leads = [game.first_lead for game in games]
            lead, error = statistics.mean(leads), statistics.stdev(leads) / len(leads) ** 0.5
            what = f"{self.ruleset}: lead with {player} (under -2 errors)"
            yield what, f"{lead:+.2f} ± {error:.2f} in {len(games)} games", lead < -2 * error


def main() -> int:
    tables = ("four_bots", "scripts", "two_players", "purchases")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="campaigns for each main figure")
    parser.add_argument("--seed", default="", help="text to put before every campaign's seed")
    parser.add_argument("--rulesets", nargs="+", choices=RULESETS, default=RULESETS)
    parser.add_argument("--only", nargs="+", choices=(*tables, "speed"), help="some of the tables")
    parser.add_argument("--processes", type=int, help="as many as there are cores, unless given")
    options = parser.parse_args()
    wanted = options.only or (*tables, "speed")
    with ProcessPoolExecutor(options.processes) as pool:
        each = [Series(pool, ruleset, options.games, options.seed) for ruleset in options.rulesets]
        rows = [getattr(series, name)() for series in each for name in wanted if name in tables]
        return report(*rows, speed() if "speed" in wanted else ())


if __name__ == "__main__":
    sys.exit(main())
