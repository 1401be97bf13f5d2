"""Battles fought in memory, between forces that a test describes in a few words."""

import json

from camp.contract import Dice, nowhere
from camp.files.forms import open_source
from camp.files.problems import Problems
from camp.files.source import Source
from camp.games.roadwar.economy.purchases import build_unit
from camp.games.roadwar.fight import fight
from camp.games.roadwar.game import RoadWar
from camp.games.roadwar.model.battle import Battle, Force
from camp.games.roadwar.model.plans import Tactics
from camp.games.roadwar.model.prices import new_item
from camp.games.roadwar.model.state import Character, Organization
from camp.games.roadwar.model.words import ASSETS, SKILLS

FOOT = "on foot"


def piece(design, skill=1, gear=("body-armor",), **skills):
    return design, dict.fromkeys(SKILLS, skill) | skills, gear


class Arena:
    """Red attacks blue. A force is a list of designs' ids, or of `piece`s."""

    def __init__(self, kind, red, blue, *, designs=None, rules=None, picks="blue", **more):
        game = RoadWar()
        problems = Problems()
        catalog = open_source(
            Source("catalog.yaml", json.dumps({"designs": designs or {}})), problems
        )
        settings = game.settings({}, nowhere(), {"catalog.yaml": catalog})
        problems.stop_if_any_error()
        settings["rules"] |= rules or {}
        self.state = game.start({"players": {"red": {}, "blue": {}}, **settings})

        asset = kind if kind in ASSETS else None
        attacker, defender = self._force("red", red), self._force("blue", blue)
        turrets = [id_ for id_ in defender.units if self.state.unit(f"blue/{id_}").kind == "turret"]
        self.battle = Battle(
            id="test",
            kind="raid" if asset else kind,
            attacker=attacker,
            defender=defender,
            asset=asset,
            picks_ground=picks,
            buildings=self.state.rules.buildings(asset) if asset else [],
            gunners_in=dict.fromkeys(turrets, 1),
            **more,
        )

    def _force(self, player, pieces):
        org = Organization(id=player, name=player.title(), assets=dict.fromkeys(ASSETS, 1))
        self.state.organizations[player] = org
        units, pedestrians = {}, []
        for number, given in enumerate(pieces, 1):
            design, skills, gear = piece(given) if isinstance(given, str) else given
            seats = 1 if design == FOOT else self.state.catalog.designs[design].seats or 1
            crew = [f"{'abcd'[seat]}-{number}" for seat in range(seats)]
            for who in crew:
                items = [new_item(self.state, type_) for type_ in gear]
                org.characters[who] = Character(id=who, skills=skills, gear=items, hp=3, full_hp=3)
            if design == FOOT:
                pedestrians += crew
            else:
                id_ = f"{design}-{number}"
                org.units[id_], units[id_] = build_unit(self.state, design, id_), crew
        return Force(player=player, units=units, pedestrians=pedestrians)

    def fight(self, seed=0, red=None, blue=None):
        tactics = Tactics(**red or {}), Tactics(**blue or {})
        return fight(self.state, self.battle, tactics, Dice(b"arena").stream(str(seed)))

    def outcomes(self, times, **tactics):
        return [self.fight(seed, **tactics).outcome for seed in range(times)]

    def share(self, test, times=200, **tactics):
        return sum(bool(test(outcome)) for outcome in self.outcomes(times, **tactics)) / times


def fell(outcome):
    return outcome.halted or set(outcome.buildings) == {"destroyed"}


def lost(outcome, player):
    units = [unit for ref, unit in outcome.units.items() if ref.startswith(f"{player}/")]
    return sum(unit.status not in ("ok", "withdrew") for unit in units)


def happened(outcome, what):
    return [moment for moment in outcome.moments if moment.what == what]
