"""Reading the sides, the house rules, map.yaml and lists.yaml over the built-in figures."""

from collections.abc import Mapping
from pathlib import Path

from camp.contract import Place, Settings, open_data, read_data, read_two_sides
from camp.games.convoy.board import Board, check_board
from camp.games.convoy.house_rules import HouseRules, check_rules
from camp.games.convoy.lists import Lists, check_lists, drop_misspelt
from camp.games.convoy.state import ATTACKER, DEFENDER, SIDES, State

MAP = "map.yaml"
LISTS = "lists.yaml"
FIXED = {
    "sides": "campaign.yaml",
    "map": MAP,
    **dict.fromkeys(Lists.model_fields, LISTS),
    **{
        f"rules.{rule}": "campaign.yaml"
        for rule in ("points", "vehicles", "vehicle_hits", "spacing", "flak_vehicles")
    },
}

DATA = Path(__file__).with_name("data")
_SIDE_WORDS = {
    **dict.fromkeys((ATTACKER, "attack", "attackers"), ATTACKER),
    **dict.fromkeys((DEFENDER, "defence", "defense", "defenders"), DEFENDER),
}


def read_settings(
    players: Mapping[str, str | None], config: Place, data: Mapping[str, Place]
) -> Settings:
    sides = read_two_sides(players, _SIDE_WORDS, config["players"], "CV-1")
    rules = config["rules"].read(HouseRules) or HouseRules()
    check_rules(rules, config["rules"])
    board = _own_board(data[MAP]) if MAP in data else read_data(DATA / MAP, Board)
    if board:
        check_board(board, rules, data.get(MAP, config["rules"]))
    lists = _own_lists(data[LISTS]) if LISTS in data else None
    if lists:
        check_lists(lists, data[LISTS])
    lists = lists or read_data(DATA / LISTS, Lists)
    cheapest = min(type_.cost for own in lists.factions.values() for type_ in own.aircraft.values())
    if rules.points < cheapest:
        config["rules"]["points"].error(
            f"{rules.points} points buy no aircraft; the cheapest costs {cheapest}", "CV-1"
        )
    return {
        "rules": rules.model_dump(mode="json"),
        "sides": sides,
        "map": (board or read_data(DATA / MAP, Board)).model_dump(mode="json"),
        **lists.model_dump(mode="json"),
    }


def new_state(rules: HouseRules, settings: Settings) -> State:
    seats = sorted(settings["sides"].items(), key=lambda seat: SIDES.index(seat[1]))
    return State(
        rules,
        {side: player for player, side in seats},
        Board.model_validate(settings["map"]),
        Lists.model_validate({section: settings[section] for section in Lists.model_fields}),
    )


def _own_board(top: Place) -> Board | None:
    """Read map.yaml. Each key replaces the usual one whole, so that roads can be left out."""
    both = top.over(open_data(DATA / MAP))
    if isinstance(top.node, dict):
        both.node.update(top.node)
    return both.read(Board)


def _own_lists(top: Place) -> Lists | None:
    drop_misspelt(read_data(DATA / LISTS, Lists), top)
    return top.over(open_data(DATA / LISTS)).read(Lists)
