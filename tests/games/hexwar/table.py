"""A small board, played through the game's own rules with no folder."""

import copy

from camp.contract import Dice, Owed, Sent, nowhere, play
from camp.files.forms import open_source
from camp.files.problems import Problems
from camp.files.source import Source
from camp.files.writing import as_yaml
from camp.games.hexwar.entries import Entry
from camp.games.hexwar.game import HexWar
from camp.games.hexwar.orders import Move
from tests.club import Club, run

#  A B C D E F G
MAP = [
    ". . . . . . .",  # 1
    " . . . . . . .",  # 2
    ". . . f . . .",  # 3
    " . . . . . . .",  # 4
    "w w . w w w w",  # 5
    " . . . . . . .",  # 6
]


def ours(power=10, home="a3", **more):
    return {"side": "us", "power": power, "speed": 3, "home": home} | more


def theirs(power=10, home="g3", **more):
    return {"side": "them", "power": power, "speed": 3, "home": home} | more


def scenario(units=None, **more):
    """Each side also has a reserve in a far corner, so that one death does not end the game."""
    reserves = {"cooks": ours(1, "a6", speed=0), "ghosts": theirs(1, "g6", speed=0)}
    return {
        "map": MAP,
        "terrain": {"fields": ".", "forest": "f", "water": {"symbol": "w", "barred": True}},
        "sides": {"us": "Us", "them": "Them"},
        "keys": {"b1": "Mill", "d1": "Ford", "f1": "Tower"},
        "goods": {"meals": 3, "gizmos": 10},
        "units": {id_: card for id_, card in (reserves | (units or {})).items() if card},
    } | more


def opened(content, problems):
    return open_source(Source("file.yaml", as_yaml(content)), problems)


class Table:
    """Ann and Bob play for us, and Zed for them. `content=None` is the built-in scenario."""

    def __init__(self, content, rules=None, players=None):
        self.game, problems = HexWar(), Problems()
        players = players or {"ann": "us", "bob": "us", "zed": "them"}
        data = {"scenario.yaml": opened(content, problems)} if content else {}
        config = opened({"rules": rules}, problems) if rules else nowhere()
        settings = self.game.settings(players, config, data)
        problems.stop_if_any_error()
        seats = {player: {"side": side} for player, side in players.items()}
        self.state, self.words = self.game.start({"players": seats} | settings), []

    @classmethod
    def of(cls, rules=None, abilities=None, **units):
        return cls(scenario(units, abilities=abilities or {}), rules)

    def __getitem__(self, id_):
        """A unit's hex and power."""
        unit = self.state.units[id_]
        return (unit.at, unit.power) if unit.power else None

    def send(self, player="ann", **content):
        assert not self.refused(player, **content)
        return self._tell(self._rule(self.state, player, content, Problems()))

    def move(self, unit, to, player="ann"):
        return self.send(player, unit=unit, to=to)

    def enter(self, **content):
        return self.send(None, why="A reason.", **content)

    def close(self, hours=1, seed=b""):
        for _ in range(hours):
            self._tell(self.game.resolve(self.state, {}, Dice(seed)))
            self._tell(self.game.open_next(self.state, Dice(seed)))

    def refused(self, player="ann", **content):
        """The faults of a move, or with `player=None` of a director's entry."""
        problems, scratch = Problems(), copy.deepcopy(self.state)
        content = content if player else {"why": "A reason."} | content
        play(scratch, self._rule(scratch, player, content, problems))
        return "\n".join(f"{fault.message} [{fault.rule}]" for fault in problems.errors)

    def _rule(self, state, player, content, problems):
        at, form = opened(content, problems), Move if player else Entry
        if read := at.read(form):
            sent = Sent(Owed("file.yaml", (player,), form, ""), read, at)
            yield from (self.game.check if player else self.game.amend)(state, sent)

    def _tell(self, rule):
        events = []
        for event in rule:
            if line := self.game.describe(self.state, event):
                self.words += [line.text, *line.details]
            event.apply(self.state)
            events.append(event)
        return events


class War(Club):
    """A campaign in a folder, played through the real commands."""

    @classmethod
    def start(cls, folder, *options, players=("ann", "bob"), on=None):
        war = cls(folder)
        war.run("new", "--game", "hexwar", "--player", *players, *options)
        if on:
            war.write("scenario.yaml", on)
        return war

    def do(self, verb, *args, status=0):
        return run("hexwar", verb, self.folder, *args, status=status)

    def unit(self, id_):
        unit = self.state()["board"]["units"][id_]
        return unit["at"], unit["power"]


DUEL = scenario({"knights": ours(15, at="c3"), "orcs": theirs(10, at="e3", speed=0)})
