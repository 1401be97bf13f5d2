"""A set-up, which is turn 0, and then numbered turns with one file of orders a side."""

from collections.abc import Iterable

SETUP = "setup"


def turn_id(number: int) -> str:
    return f"t{number:02}" if number else SETUP


def turn_title(turn: str, word: str = "Turn") -> str:
    return "Set-up" if turn == SETUP else f"{word} {int(turn[1:])}"


def orders_path(number: int, player: str) -> str:
    return f"turns/{turn_id(number)}/orders/{player}.yaml"


def is_later_orders(path: str, players: Iterable[str], now: int, last: int) -> bool:
    later = range(now + 1, last + 1)
    return any(path == orders_path(number, player) for player in players for number in later)
