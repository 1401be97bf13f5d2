"""Reading the sides, the house rules, map.yaml and lists.yaml over the built-in figures."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeVar

from camp.contract import Form, Place, Settings, open_data
from camp.games.convoy.board import Board, check_board
from camp.games.convoy.house_rules import HouseRules, check_rules
from camp.games.convoy.lists import Lists, check_lists
from camp.games.convoy.state import ATTACKER, DEFENDER, SIDES, State

MAP = "map.yaml"
LISTS = "lists.yaml"
FIXED = {
    "map": MAP,
    **dict.fromkeys(Lists.model_fields, LISTS),
    **{
        f"rules.{rule}": "campaign.yaml"
        for rule in ("points", "vehicles", "vehicle_hits", "spacing", "flak_vehicles")
    },
}

_DATA = Path(__file__).with_name("data")
_SIDE_WORDS = {
    **dict.fromkeys((ATTACKER, "attack", "attackers"), ATTACKER),
    **dict.fromkeys((DEFENDER, "defence", "defense", "defenders"), DEFENDER),
}

F = TypeVar("F", bound=Form)


def read_settings(
    players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
) -> Settings:
    _check_sides(players, config["players"])
    rules = config["rules"].read(HouseRules) or HouseRules()
    check_rules(rules, config["rules"])
    board = _own_board(data[MAP]) if MAP in data else _built_in(MAP, Board)
    if board:
        check_board(board, rules, data.get(MAP, config["rules"]))
    lists = data[LISTS].over(_shipped(LISTS)).read(Lists) if LISTS in data else None
    if lists:
        check_lists(lists, data[LISTS])
    lists = lists or _built_in(LISTS, Lists)
    cheapest = min(type_.cost for own in lists.factions.values() for type_ in own.aircraft.values())
    if rules.points < cheapest:
        config["rules"]["points"].error(
            f"{rules.points} points buy no aircraft; the cheapest costs {cheapest}", "CV-1"
        )
    return {
        "rules": rules.model_dump(mode="json"),
        "map": (board or _built_in(MAP, Board)).model_dump(mode="json"),
        **lists.model_dump(mode="json"),
    }


def start(settings: Settings) -> State:
    given = {player: seat.get("side") for player, seat in settings.get("players", {}).items()}
    return State(
        _sides(given),
        HouseRules.model_validate(settings["rules"]),
        Board.model_validate(settings["map"]),
        Lists.model_validate({section: settings[section] for section in Lists.model_fields}),
    )


def _sides(players: Mapping[str, str | None]) -> dict[str, str]:
    """Each side's player. Unless campaign.yaml says otherwise, the first attacks."""
    named = {_SIDE_WORDS[side]: player for player, side in players.items() if side}
    free = (side for side in SIDES if side not in named)
    named |= dict(zip(free, (player for player, side in players.items() if not side), strict=False))
    return {side: named[side] for side in SIDES if side in named}


def _check_sides(players: Mapping[str, str | None], at: Place) -> None:
    if players and len(players) != 2:
        at.error(
            f"Convoy is for two players, an attacker and a defender, not {len(players)}", "CV-1"
        )
    taken: dict[str, str] = {}
    for player, word in players.items():
        if word and word not in _SIDE_WORDS:
            at[player]["side"].unknown("side", word, SIDES, "CV-1")
        elif word and taken.setdefault(side := _SIDE_WORDS[word], player) != player:
            at[player]["side"].error(f"{taken[side]} is the {side} already", "CV-1")


_open = cache(open_data)


def _shipped(name: str) -> Place:
    return _open(_DATA / name)


def _built_in(name: str, form: type[F]) -> F:
    return form.model_validate(_shipped(name).node, context=_shipped(name))


def _own_board(top: Place) -> Board | None:
    """A key of map.yaml takes the place of the usual one whole, so that roads can be left out."""
    both = top.over(_shipped(MAP))
    if isinstance(top.node, dict):
        both.node.update(top.node)
    return both.read(Board)
