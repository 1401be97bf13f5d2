"""Battles set up in a line, and played with the dice that a test chooses."""

import yaml

from camp.contract import Dice, Roll, play
from camp.engine import checking
from camp.engine.game_state import GameState
from camp.files.forms import open_source
from camp.files.problems import Problems
from camp.files.source import Source
from camp.games.starship.catalog import built_in
from camp.games.starship.damage import Hit, strike
from camp.games.starship.game import Starship
from camp.games.starship.house_rules import HouseRules
from camp.games.starship.sheet_file import unowned
from camp.games.starship.state import State
from camp.games.starship.table import Thrown
from tests.club import Club

GAME = Starship()


def source(content, path="file.yaml"):
    return Source(path, content if isinstance(content, str) else yaml.safe_dump(content))


def whole(design):
    return unowned(built_in()[design])


def hit(ship, weapon, damage, *sweeps, **rules):
    """One hit, which must use just the sweep dice that are given."""
    state = State(HouseRules(**rules), {}, ships={ship.key: ship})
    thrown = Thrown(damage, sweeps, None)
    blow = Hit(state.rules.weapon(weapon), ship.armor, "", [], "test")
    events = play(state, strike(state.rules, ship, blow, thrown))
    assert not thrown.unused
    return events


def lost(ship):
    return {row: list(counts) for row, counts in ship.crossed.items() if any(counts)}


def of_kind(events, kind):
    return [event for event in events if type(event).__name__ == kind]


class Loaded(Dice):
    """Each roll is that of the longest prefix of its label that is given, or else the lowest."""

    def __init__(self, totals):
        self.totals = totals

    def roll(self, label, count=1, sides=6):
        given = [prefix for prefix in self.totals if label.startswith(prefix)]
        return Roll(self.totals[max(given, key=len)] if given else count, ())


def read_settings(players, rules=None, catalog=None):
    problems = Problems()
    config = open_source(source({"rules": rules or {}, "players": list(players)}), problems)
    data = {"catalog.yaml": open_source(source(catalog), problems)} if catalog else {}
    seats = {player: {"side": side} if side else {} for player, side in players.items()}
    return {"players": seats} | GAME.settings(players, config, data), problems


class Bridge:
    """`Bridge(red={"a": "scout"}, blue=...)` is a battle whose first round is open."""

    def __init__(self, rules=None, catalog=None, sides=None, found=True, **fleets):
        players = {player: (sides or {}).get(player) for player in fleets}
        settings, problems = read_settings(players, rules, catalog)
        problems.stop_if_any_error()
        self.game_state = GameState(GAME, settings)
        if found:
            self.play(**{player: {"ships": ships} for player, ships in fleets.items() if ships})

    @property
    def state(self):
        return self.game_state.state

    def __getitem__(self, key):
        return self.state.ships[key]

    def check(self, player, content):
        (owed,) = [owed for owed in self.game_state.window.owed if player in owed.players]
        return checking.check(self.game_state, owed, source(content))

    def faults(self, player, content):
        return "\n".join(map(str, self.check(player, content).problems))

    def play(self, dice=None, **files):
        """A player who is left out misses the file."""
        sent = {}
        for player, content in files.items():
            checked = self.check(player, content)
            checked.problems.stop_if_any_error()
            sent[checked.sent.owed.path] = checked.sent
        dice = dice if isinstance(dice, Dice) else Loaded(dice or {})
        return self.game_state.run(self.game_state.resolution(sent, dice))

    def round(self, dice=None, **ships):
        """Each player's orders for their ships. A player who is left out passes."""
        files = {owed.players[0]: {"pass": True} for owed in self.game_state.window.owed}
        return self.play(dice, **files | {player: {"ships": own} for player, own in ships.items()})

    def wreck(self, key, *rows):
        for row in rows:
            self[key].crossed[row] = tuple(map(len, self[key].design.rows[row].cells))


def begun(folder, *options):
    """A campaign whose first round is open: ann has a patrol cruiser, and bob a scout too."""
    club = Club(folder)
    club.run("new", "--game", "starship", "--player", "ann", "bob", *options)
    club.write("organizations/ann.yaml", "ships: {resolute: patrol-cruiser}")
    club.write("organizations/bob.yaml", "ships: {corsair: patrol-cruiser, dart: scout}")
    club.run("resolve")
    return club
