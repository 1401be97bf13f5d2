"""A sheet's state as people write it: its status, and the boxes that are crossed off."""

import re
from typing import Annotated, Literal

from camp.contract import Place, counted, one_of, quoted
from camp.games.starship.catalog import Rows
from camp.games.starship.sheets import Design
from camp.games.starship.state import Ship

_STATUSES = {"whole": "present", "ok": "present", "killed": "destroyed", "withdrawn": "jumped"}

Condition = Annotated[
    Literal["present", "disabled", "destroyed", "jumped"],
    one_of(("present", "disabled", "destroyed", "jumped"), _STATUSES),
]


def check_status(ship: Ship, at: Place) -> None:
    if ship.design.is_craft:
        return
    if ship.status == "disabled":
        at["status"].error("only a small craft can be disabled", "SS-11")
    elif not ship.hull and ship.status != "destroyed":
        at["status"].error(
            "a ship with no hull is destroyed; write 'status: destroyed', or cross off less hull",
            "SS-13",
        )


def read_crossed(design: Design, form: Rows, at: Place) -> dict[str, tuple[int, ...]]:
    """Rows such as `hull: 4 | 1`, which give the boxes crossed off in each column."""
    crossed = {}
    for row, text in form.lines().items():
        if design.is_craft:
            at[row].error("a small craft has no boxes to cross off; give its 'status'", "SS-11")
            continue
        sizes = [len(cell) for cell in design.rows[row].cells]
        words = [word.strip() for word in text.split("|")]
        if len(words) != len(sizes) or not all(re.fullmatch("[0-9]{1,3}", w) for w in words):
            example = " | ".join("1" + "0" * (len(sizes) - 1))
            at[row].error(
                f"{row}: this needs a number for each column, such as {example}, "
                f"not {quoted(text)}",
                "SS-6",
            )
        elif over := [n for n, size in enumerate(sizes) if int(words[n]) > size]:
            boxes = counted(sizes[over[0]], "box", "boxes")
            at[row].error(f"{row}: column {over[0] + 1} has {boxes}, not {words[over[0]]}", "SS-6")
        else:
            crossed[row] = tuple(map(int, words))
    return crossed
