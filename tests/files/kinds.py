"""A sample of every kind of file that people write, and a campaign that is ready for each.

A new kind of file is one more file under samples/, and one more line in SAMPLES.
"""

import codecs
import shutil
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from camp.files.forms import Place
from camp.files.ids import slug
from tests.club import KEY, NOON, Club, run

FILES = Path(__file__).with_name("samples")
AMENDMENT = "amendments/prize.yaml"
FOUNDING = "organizations/red.yaml"
ORDERS = "turns/t01/orders/red.yaml"
ROLLS = "turns/t01/rolls.yaml"
MOVE = "turns/t01/moves/red-1.yaml"


@dataclass(frozen=True)
class Sample:
    game: str
    kind: str
    path: str
    window: int
    """How many windows are resolved before it is read."""
    known: str = ""
    """A word in it that must name something."""
    whole: str = ""
    """A key in it that takes a whole number, and no negative one."""
    text: str = ""
    """A key in it that takes any text."""
    blank: str = ""
    """A section that it lacks, and may have empty."""
    rule: str = ""
    """A house rule that it needs."""

    def __str__(self):
        return f"{self.game}-{self.kind}"

    @property
    def clean(self):
        return (FILES / self.game / self.path).read_text(encoding="utf-8")

    def with_rival(self):
        """Its text by its path, after that of blue's file if there is one and it is no sample."""
        files, rival = FILES / self.game, self.path.replace("/red.yaml", "/blue.yaml")
        is_sample = any((other.game, other.path) == (self.game, rival) for other in SAMPLES)
        paths = [rival] * (not is_sample and (files / rival).exists()) + [self.path]
        return {path: (files / path).read_text(encoding="utf-8") for path in paths}

    @property
    def is_sent(self):
        """Whether a window asks for it, and so the record keeps it."""
        return self.path.startswith(("organizations/", "turns/")) and self.kind != "rolls"

    @property
    def is_named(self):
        """Whether the command that reads it is given its name."""
        return self.kind in ("amendment", "sheet")


def _game(game, *rows):
    return [Sample(game, *row) for row in rows]


_PERIOD = "turns/w01p1"
_RAID = "raid-red-blue-command"
SAMPLES = [
    *_game(
        "roadwar",
        ("campaign", "campaign.yaml", 0, "either", "bot_after", "title", "site"),
        ("catalog", "catalog.yaml", 0, "turret", "cost", "name", "mounts"),
        ("founding", FOUNDING, 0, "hauler", "count", "name", "designs"),
        ("orders", f"{_PERIOD}/orders/red.yaml", 1, "driver-3", "dropped", "", "patrols"),
        ("rolls", f"{_PERIOD}/rolls.yaml", 1, "command", "detect-red-blue-command"),
        ("dispatch", "dispatches/red/news.md", 1, "w01p1", "", "title"),
        ("amendment", AMENDMENT, 1, "hauler", "count", "why"),
        ("bookings", f"{_PERIOD}/bookings/red.yaml", 2, "command", "", "", "pass"),
        ("report", f"{_PERIOD}/battles/{_RAID}.yaml", 3, "immobile", "kills", "story", "breaches"),
    ),
    *_game(
        "hexwar",
        ("campaign", "campaign.yaml", 0, "west", "hours", "title", "hosts"),
        ("scenario", "scenario.yaml", 0, "trees", "power", "title", "about"),
        ("move", MOVE, 0, "pikes", "", "", "donate"),
        ("amendment", AMENDMENT, 1, "pikes", "meals", "by", "volunteers"),
    ),
    *_game(
        "starship",
        ("campaign", "campaign.yaml", 0, "starship", "tons", "title", "hosts"),
        ("catalog", "catalog.yaml", 0, "patrol-cruiser", "tons"),
        ("founding", FOUNDING, 0, "scout", "count", "name", "about"),
        ("orders", ORDERS, 1, "corsair", "", "", "pass"),
        ("rolls", ROLLS, 1, "bastion", "hit-red-bastion-laser-1-1"),
        ("move", MOVE, 1, "jackal", "armor", "", "jump", "battles: table"),
        ("amendment", AMENDMENT, 1, "dart", "", "why", "hit"),
        ("sheet", "dart.yaml", 0, "patrol-cruiser", "tons", "name"),
    ),
    *_game(
        "skirmish",
        ("campaign", "campaign.yaml", 0, "skirmish", "hand", "title", "hosts"),
        ("map", "map.yaml", 0, "", "", "name"),
        ("deck", "deck.yaml", 0, "", "copies", "name"),
        ("founding", FOUNDING, 0, "green", "", "name", "about"),
        ("orders", ORDERS, 1, "mill", "", "", "pass"),
        ("rolls", ROLLS, 1, "fire", "fire-s1"),
        ("amendment", AMENDMENT, 1, "mill", "men", "why", "remove"),
    ),
    *_game(
        "convoy",
        ("campaign", "campaign.yaml", 0, "defender", "points", "title", "hosts"),
        ("map", "map.yaml", 0, "west", "height", "name"),
        ("lists", "lists.yaml", 0, "straight", "cost", "name"),
        ("defence", FOUNDING, 0, "kestrel", "", "name", "city_b"),
        ("raid", "organizations/blue.yaml", 1, "vulture", "count", "name", "emblem"),
        ("general", "turns/setup/general/red.yaml", 1, "", "vehicle", "", "pass"),
        ("orders", "turns/t01/orders/blue.yaml", 2, "wasp-2", "", "", "flak"),
        ("rolls", ROLLS, 2, "attacker", "initiative-attacker-1"),
        ("amendment", AMENDMENT, 2, "vehicle-2", "vehicle-2", "why"),
    ),
    *_game(
        "league",
        ("campaign", "campaign.yaml", 0, "stakes", "rounds", "title", "hosts"),
        ("league", "league.yaml", 0, "blue", "worth", "name", "scenarios"),
        ("founding", FOUNDING, 0, "", "cost", "name", "about"),
        ("orders", ORDERS, 1, "mill", "amount", "note", "remove"),
        ("report", "turns/t01/battles/red-blue.yaml", 2, "injury", "", "story", "placings"),
        ("amendment", AMENDMENT, 2, "painted", "", "why", "points"),
    ),
]

SAVED = {
    "UTF-8 with a mark, and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16 from PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "no final newline": lambda text: text.rstrip().encode(),
}


class Reading(NamedTuple):
    """What came of a file."""

    status: int
    forms: list
    """What camp took it to say."""
    out: str
    problems: list[str]


@contextmanager
def steady():
    """The same dice, time and key in every run, so that two runs can be compared."""
    with (
        mock.patch("secrets.token_bytes", lambda size: b"\1" * size),
        mock.patch("camp.engine.clock.now", lambda: NOON),
        mock.patch.dict("os.environ", CAMP_KEY=KEY),
    ):
        yield


class Stage(Club):
    """A campaign at the moment when its sample is read."""

    def __init__(self, sample, folder):
        super().__init__(folder / "club")
        self.sample, self.file, self._saved = sample, self.folder / sample.path, folder / "saved"
        others = [s for s in SAMPLES if s.game == sample.game and not s.is_named and not s.rule]
        # Under a house rule of its own, the last window takes other files than the usual ones.
        last = sample.window - bool(sample.rule)
        for window in range(sample.window + 1):
            for other in others:
                if other.window == window <= last:
                    self._lay_out(other)
            if sample.rule and not window:
                self.write("campaign.yaml", f"{self.read('campaign.yaml')}  {sample.rule}\n")
            if window < sample.window:
                with steady():
                    self.run("resolve", "--close")
        self._lay_out(sample)
        shutil.copytree(self.folder, self._saved)
        self.clean = self.take(sample.clean)

    def _lay_out(self, sample):
        for path, text in sample.with_rival().items():
            self.write(path, text)

    def reset(self):
        shutil.rmtree(self.folder)
        shutil.copytree(self._saved, self.folder)

    def take(self, content):
        """Save the sample's file with this text or these bytes, and have camp read it."""
        if self.sample.kind == "amendment":
            self.reset()
        self.file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return self.reading()

    def reading(self):
        forms, read = [], Place.read

        def watched(place, form):
            forms.append(read(place, form))
            if slug(Path(place.path).stem) != self.file.stem:
                return forms.pop()
            return forms[-1]

        command = {
            "amendment": ["amend", self.folder, self.file],
            "sheet": ["starship", "sheet", self.file],
        }.get(self.sample.kind, ["check", self.folder])
        with steady(), mock.patch.object(Place, "read", watched):
            result = run(*command, status=None)
        problems = result.stderr.replace(f"{self.folder}/", "").splitlines()
        problems = [line for line in problems if not line.startswith("These are the built-in")]
        return Reading(result.exit_code, forms, result.stdout, problems)


class Stages(dict):
    """Each is set up when it is first wanted."""

    def __init__(self, folder):
        self.folder = folder

    def __missing__(self, sample):
        self[sample] = Stage(sample, self.folder / str(sample))
        return self[sample]
