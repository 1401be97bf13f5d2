"""A league in memory, played through the engine's own checking and resolving."""

from camp.engine import checking
from camp.engine.amendments import amendment_at
from camp.engine.campaign import read_setup
from camp.engine.dice import Dice
from camp.engine.game_state import GameState
from camp.engine.settings import SettingsChanged, differences
from camp.files.forms import open_source
from camp.files.problems import Problems
from camp.files.source import Source
from camp.files.writing import as_yaml


def _text(content):
    return content if isinstance(content, str) else as_yaml(content)


class _Folder:
    def __init__(self, club):
        self.club = club

    def optional(self, path, problems):
        return self.club and open_source(Source(path, _text(self.club)), problems)

    def lookalikes(self, path):
        return []


class League:
    """`players` is their ids, each with its side after a colon. `club` is league.yaml."""

    def __init__(self, players="ann bob", club=None, forces=None, seed=0, **rules):
        pairs = (word.partition(":") for word in players.split())
        self.seats = {id_: {"side": side} if side else {} for id_, _, side in pairs}
        self.club, self.rules, self.seed, self.events = club, rules, seed, []
        setup = self._setup()
        self.game, self.engine = setup.game, GameState(setup.game, setup.settings)
        self.play(forces or {})

    def _setup(self):
        config = as_yaml({"game": "league", "players": self.seats, "rules": self.rules})
        problems = Problems()
        top = open_source(Source("campaign.yaml", config), problems)
        return read_setup(top, _Folder(self.club), problems)

    def seat(self, player, **seat):
        self.seats[player] = self.seats.get(player, {}) | seat
        changes = differences(self.engine.recorded, self._setup().settings)
        self.engine.run([SettingsChanged(changes=changes)])

    @property
    def state(self):
        return self.engine.state

    @property
    def fixtures(self):
        return {id_: fixture.territory for id_, fixture in self.state.fixtures.items()}

    @property
    def scores(self):
        return self.state.scores

    def of(self, player):
        return self.game.players_json(self.state)[player]

    def ranks(self):
        return {row.player: row.rank for row in self.game.standings(self.state)}

    def check(self, name, content):
        (owed,) = [owed for owed in self.engine.owed if owed.path.endswith(f"/{name}.yaml")]
        return checking.check(self.engine, owed, Source(owed.path, _text(content)))

    def faults(self, name, content):
        return [problem.with_rule for problem in self.check(name, content).problems]

    def play(self, files=None):
        """Resolve the open window from these files, by their names, and return its events."""
        checked = [self.check(name, content) for name, content in (files or {}).items()]
        assert [problem for file in checked for problem in file.problems.errors] == []
        sent = {file.sent.owed.path: file.sent for file in checked}
        dice = Dice(f"{self.seed} {len(self.events)}".encode())
        events = self.engine.run(self.engine.resolution(sent, dice))
        self.events += events
        return events

    def orders(self, **given):
        """Everyone sends orders: these, or else a pass. None sends nothing."""
        files = dict.fromkeys(self.state.active, "pass: true") | given
        return self.play({player: file for player, file in files.items() if file})

    def wins(self, *winners):
        """Report a win for the first of these who is in each battle, or else a draw."""
        return self.play(
            {
                id_: {"winner": next((p for p in winners if p in fixture.players), "draw")}
                for id_, fixture in self.state.fixtures.items()
            }
        )

    def amend(self, **content):
        """Record an amendment, or return its faults."""
        owed = amendment_at(self.game, "amendments/a.yaml")
        checked = checking.check(self.engine, owed, Source("a", as_yaml({"why": "So."} | content)))
        if checked.sent:
            self.engine.run(self.engine.amendment(checked.sent))
        return [problem.with_rule for problem in checked.problems]
