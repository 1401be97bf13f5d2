"""Treasure: a game built on camp.contract alone, with what Road War has no use for.

In t01 each player buries a chest in secret. In t02 they dig, move by move, and find 1d6 coins a
hole. In t03 the chests are shown, and one that nobody dug up is worth the house rule `chest`.
"""

from dataclasses import dataclass, field
from pathlib import Path

from camp.contract import (
    Event,
    Form,
    Game,
    Line,
    Owed,
    Page,
    Standing,
    Whole,
    Window,
    Word,
    render_text,
)


class Rules(Form):
    chest: Whole = 10


class Spot(Form):
    spot: Word


@dataclass
class Island:
    coins: dict
    chest: int
    day: int = 1
    holes: list = field(default_factory=list)


class Dug(Event, kw_only=True):
    rule: str = "T-2"
    player: str
    spot: str
    coins: int

    def apply(self, state):
        state.holes.append(self.spot)
        state.coins[self.player] += self.coins


class ChestShown(Event, kw_only=True):
    rule: str = "T-3"
    player: str
    spot: str
    coins: int

    def apply(self, state):
        state.coins[self.player] += self.coins


class Dawned(Event, kw_only=True):
    rule: str = "T-1"

    def apply(self, state):
        state.day += 1


class Treasure(Game):
    title = "Treasure"
    score_name = "Coins"
    events = (Dug, ChestShown, Dawned)
    templates = Path(__file__).with_name("templates")

    def settings(self, players, config, data):
        return {"rules": (config["rules"].read(Rules) or Rules()).model_dump()}

    def start(self, settings):
        return Island(dict.fromkeys(settings["players"], 0), settings["rules"]["chest"])

    def configure(self, state, settings):
        state.chest = settings["rules"]["chest"]

    def turn(self, state):
        return f"t{min(state.day, 3):02}"

    def window(self, state):
        chests = tuple(
            Owed(f"turns/t01/bury/{player}.yaml", (player,), Spot, "chest", kept=True)
            for player in state.coins
        )
        return {
            1: Window("t01", "bury", chests, secret=True),
            2: Window("t02", "dig", moves=Spot),
            3: Window("t03", "show", unseals=chests),
        }.get(state.day)

    def could_owe(self, state, path):
        return state.day < 2 and path.startswith("turns/t02/moves/")

    def check(self, state, sent):
        if sent.form.spot in state.holes:
            sent.at["spot"].error("there is a hole there already", "T-2")
        yield from ()

    def move(self, state, sent, dice):
        yield Dug(player=sent.player, spot=sent.form.spot, coins=dice.roll("coins").total)

    def resolve(self, state, files, dice):
        for sent in files.values():
            coins = 0 if sent.form.spot in state.holes else state.chest
            yield ChestShown(player=sent.player, spot=sent.form.spot, coins=coins)
        yield Dawned()

    def standings(self, state):
        rows = (
            Standing(
                player, 1 + sum(c > coins for c in state.coins.values()), coins, player.title()
            )
            for player, coins in state.coins.items()
        )
        return sorted(rows, key=lambda row: row.rank)

    def winners(self, state):
        return [row.player for row in self.standings(state) if row.rank == 1 and state.day > 3]

    def players_json(self, state):
        return {player: {"coins": coins} for player, coins in state.coins.items()}

    def draft(self, state, owed, player):
        return render_text("toy/spot.yaml.j2", self.templates, what=owed.what, player=player)

    def describe(self, state, event):
        if isinstance(event, Dawned):
            return None
        verb = "Dug at" if isinstance(event, Dug) else "Had a chest at"
        return Line(event.player, f"{verb} {event.spot}, for {event.coins} coins.")

    def pages(self, state, annals):
        return [Page("map.html", "toy/map.html", "The map", {"holes": state.holes})]
