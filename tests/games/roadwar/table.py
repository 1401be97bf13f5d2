"""A Road War campaign in a scratch folder, resolved one window at a time with fixed dice."""

import hashlib
import shutil
from pathlib import Path

import msgspec
import yaml

from camp.engine import amendments
from camp.engine.campaign import Campaign
from camp.engine.resolve import Resolver
from camp.files.folder import find_campaign
from camp.files.problems import Problems
from camp.files.source import Source
from tests.club import Club


def load(name):
    text = (Path(__file__).parent / name).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


DEFAULTS = load("defaults.yaml")


def merged(base, changes):
    """`base` with `changes` laid over it. None takes a key away."""
    if not isinstance(base, dict) or not isinstance(changes, dict):
        return changes
    both = base | {key: merged(base.get(key), value) for key, value in changes.items()}
    return {key: value for key, value in both.items() if value is not None}


class Table(Club):
    def __init__(self, folder):
        super().__init__(folder)
        self.players, self.rules, self.catalog = ["red", "blue"], {}, DEFAULTS["catalog"]
        self.seed, self.campaign = 0, None

    def configure(self, players=None, rules=None, catalog=None):
        self.players = players or self.players
        self.rules = merged(self.rules, rules or {})
        self.catalog = merged(self.catalog, catalog or {})
        config = {"format": 1, "game": "roadwar", "secrecy": "open", "players": self.players}
        self.write("campaign.yaml", config | {"rules": {"battles": "table"} | self.rules})
        self.write("catalog.yaml", self.catalog)
        return self

    def branch(self, folder):
        """A copy to play on, which leaves this one as it is."""
        twin = Table(folder)
        vars(twin).update(vars(self), folder=shutil.copytree(self.folder, folder))
        return twin

    def open(self, problems=None):
        problems = Problems() if problems is None else problems
        self.campaign = Campaign(find_campaign(self.folder), problems)
        return self.campaign

    @property
    def window(self):
        return self.campaign.window

    @property
    def owed(self):
        """The open window's files, by player or by battle."""
        return {Path(owed.path).stem: owed for owed in self.window.owed}

    def resolve(self, files, problems=None):
        """Send files by player or battle, close the window, and return its events as plain data."""
        for name, content in files.items():
            self.write(self.owed[name].path, content)
        resolver = Resolver(self.open(problems), self._seeds)
        entries = list(resolver.run(close=True))
        return msgspec.to_builtins([event for entry in entries for event in entry.events])

    def amend(self, content, problems):
        campaign, text = self.open(problems), yaml.safe_dump({"why": "Ruled so."} | content)
        source = Source("amendment.yaml", text)
        checked = amendments.check(campaign, amendments.path_for(campaign, "a", source), source)
        problems.extend(checked.problems)
        problems.stop_if_any_error()
        entries = amendments.append(campaign, checked, [])
        return msgspec.to_builtins([event for entry in entries for event in entry.events])

    def draft(self, name):
        owed, game_state = self.owed[name], self.campaign.game_state
        return game_state.game.draft(game_state.state, owed, owed.players[0])

    def _seeds(self, purpose):
        return hashlib.sha256(f"{self.seed} {purpose}".encode()).digest()
