"""A field set by hand, with dice that show what a test says.

The usual map has Glotz at (24, 30), 9 by 8 inches, and Aldern at (13, 14), 6 by 6.
"""

import yaml

from camp.contract import Dice, Owed, Roll, nowhere, play
from camp.engine.checking import read_sent
from camp.files.problems import Problems
from camp.files.source import Source
from camp.games.skirmish.game import Skirmish
from camp.games.skirmish.orders import Orders
from camp.games.skirmish.state import Unit

GAME = Skirmish()
PLAYERS = {"s": "red", "n": "blue"}
GLOTZ, OPEN = (24, 30), (32, 26)


def settings(**rules):
    given = GAME.settings({"red": None, "blue": None}, nowhere(), {})
    return given | {"players": {"red": {}, "blue": {}}, "rules": given["rules"] | rules}


def spot(x, y):
    return round(x * 100), round(y * 100)


class Loaded(Dice):
    """Unless a test says otherwise, shots and cards miss, tests pass, and officers are safe."""

    def __init__(self, rolls):
        super().__init__(b"")
        self.rolls = {label.replace("_", "-"): total for label, total in rolls.items()}
        self.asked = []

    def roll(self, label, count=1, sides=6):
        assert (count, sides) == (1, 100) and label not in self.asked
        self.asked.append(label)
        usual = 1 if label.startswith(("morale", "rally")) else 100
        total = self.rolls.get(label, usual)
        return Roll(total, (total,))


class Field:
    """Turn 1, with red (south) to fire first, no units, no cards and idle officers."""

    def __init__(self, **rules):
        self.state = GAME.start(settings(**rules))
        self.state.turn, self.state.first = 1, "red"
        self.red, self.blue = self.state.forces.values()
        for force in (self.red, self.blue):
            force.orders.officer = {duty: ["none"] for duty in force.orders.officer}

    def put(self, id_, at, **more):
        is_tank = "t" in id_
        more = {"men": 0 if is_tank else 3} | more
        unit = Unit(id=id_, player=PLAYERS[id_[0]], at=spot(*at), is_tank=is_tank, **more)
        self.state.units[id_] = unit
        return unit

    def turn(self, red=None, blue=None, **rolls):
        """Play the turn. Each roll is given by its label, and must be asked for."""
        files = {p: self._sent(p, o) for p, o in (("red", red), ("blue", blue)) if o is not None}
        self.dice = Loaded(rolls)
        self.events = play(self.state, GAME.resolve(self.state, files, self.dice))
        assert set(self.dice.rolls) <= set(self.dice.asked), self.dice.asked
        return self

    def next(self):
        return play(self.state, GAME.open_next(self.state, Dice(bytes([self.state.turn]))))

    def all(self, kind):
        return [event for event in self.events if type(event) is kind]

    def one(self, kind):
        [event] = self.all(kind)
        return event

    def _sent(self, player, orders):
        problems, owed = Problems(), Owed(player, (player,), Orders, "orders")
        sent = read_sent(owed, Source(player, yaml.safe_dump(orders)), problems)
        if sent:
            list(GAME.check(self.state, sent))
        assert not problems.errors, list(map(str, problems))
        return sent


def duel(shooter=None, target=None, **rules):
    """s1 with the machine gun, 10 inches from n1. Both are in the open."""
    field = Field(**rules)
    field.put("s1", (32, 16), **{"has_gun": True} | (shooter or {}))
    return field, field.put("n1", OPEN, **target or {})
