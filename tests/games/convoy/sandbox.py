"""A game in memory, on a plain map, with loaded dice and pieces that a test can move by hand."""

import copy

import yaml

from camp.contract import Dice, Roll, play
from camp.engine.checking import read_sent
from camp.files.forms import open_source
from camp.files.problems import Problems
from camp.files.source import Source
from camp.games.convoy.game import Convoy
from camp.games.convoy.state import Pose

GAME = Convoy()

# Two straight roads of 72", joined by a third in the middle.
PLAIN = {
    "cities": {"a": {"at": "36, 10"}, "b": {"at": "36, 40"}},
    "roads": {
        "low": ["0, 10", "36, 10", "72, 10"],
        "high": ["0, 40", "36, 40", "72, 40"],
        "link": ["36, 10", "36, 40"],
    },
    "exits": {"south": "72, 10", "north": "72, 40"},
    "terrain": {},
}
BARE = {"faction": "league", "road": "low"}


class Loaded(Dice):
    """Dice show the faces given for the start of their label, and otherwise 1.

    The attacker wins the initiative.
    """

    def __init__(self, faces):
        super().__init__(b"")
        self.faces = {key.replace("_", "-"): value for key, value in faces.items()}
        self.faces.setdefault("initiative-attacker", 2)

    def roll(self, label, count=1, sides=6):
        given = next((faces for key, faces in self.faces.items() if label.startswith(key)), 1)
        faces = [given] * count if isinstance(given, int) else [*given, *[1] * count][:count]
        return Roll(sum(faces), tuple(faces))


def source(path, content):
    text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False)
    return Source(path, text)


def inches(x, y):
    return round(x * 100), round(y * 100)


class Sandbox:
    def __init__(self, rules=None, board=PLAIN, lists=None):
        problems = Problems()
        files = {"campaign.yaml": {"rules": rules}, "map.yaml": board, "lists.yaml": lists}
        at = {path: open_source(source(path, c), problems) for path, c in files.items() if c}
        settings = GAME.settings({"ann": None, "bob": None}, at.pop("campaign.yaml"), at)
        problems.stop_if_any_error()
        self.state = GAME.start({"players": {"ann": {}, "bob": {}}, **settings})
        self.kept, self.events = {}, []

    def __getitem__(self, id_):
        return self.state.units[id_]

    @property
    def window(self):
        return GAME.window(self.state)

    def _checked(self, player, content):
        (owed,) = [owed for owed in self.window.owed if player in owed.players]
        problems, scratch = Problems(), copy.deepcopy(self.state)
        if sent := read_sent(owed, source("file", content), problems):
            for event in GAME.check(scratch, sent):
                if not problems.errors:
                    GAME.describe(scratch, event)
                event.apply(scratch)
        return sent, problems

    def said(self, player, content):
        """The problems of a file, as they are printed."""
        return "\n".join(map(str, self._checked(player, content)[1]))

    def resolve(self, ann=None, bob=None, dice=None, **faces):
        files = {}
        for player, content in (("ann", ann), ("bob", bob)):
            if content is not None:
                sent, problems = self._checked(player, content)
                problems.stop_if_any_error()
                (self.kept if sent.owed.kept else files)[sent.owed.path] = sent
        files |= self.kept if self.window.unseals else {}
        dice = dice or Loaded(faces)
        self.events = play(self.state, GAME.resolve(self.state, files, dice))
        self.events += play(self.state, GAME.open_next(self.state, dice))
        return self

    def set_up(self, aircraft="kestrel", faction="league", general=None, **defence):
        self.resolve(bob=BARE | defence)
        pick = general and {"vehicle": general}
        return self.resolve({"faction": faction, "aircraft": aircraft}, pick)

    def put(self, id_, x, y, heading=0, speed=10, altitude=1):
        self[id_].pose, self[id_].status = Pose(inches(x, y), heading, speed, altitude), "active"
        return self

    def wreck(self, *numbers):
        for number in numbers:
            self[f"vehicle-{number}"].status = "destroyed"
        return self

    def all(self, kind):
        """The last window's events of one kind."""
        return [event for event in self.events if isinstance(event, kind)]
