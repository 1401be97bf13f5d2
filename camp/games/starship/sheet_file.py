"""A record sheet that is kept in a small file, outside any campaign."""

from typing import Annotated

from camp.contract import Form, Name, Place, render_text, titled
from camp.games.starship import views
from camp.games.starship.catalog import ANY_ROW_NAME, Blueprint, Rows, built_in, design_of
from camp.games.starship.crossed_boxes import Condition, check_status, read_crossed
from camp.games.starship.sheets import Design
from camp.games.starship.state import Ship, State


class SheetFile(Form):
    name: Name = ""
    design: Annotated[Blueprint, ANY_ROW_NAME]
    status: Condition = "present"
    crossed: Annotated[Rows, ANY_ROW_NAME] = Rows()


def unowned(design: Design, name: str = "") -> Ship:
    """A whole ship that belongs to no player."""
    return Ship(f"table/{design.id}", name or titled(design.id), design)


def read_sheet(state: State, top: Place) -> Ship:
    """Read a sheet's file as a ship. Raises if the file has faults."""
    form = top.read(SheetFile)
    design = _design(state, form.design, top["design"]) if form else None
    top.problems.stop_if_any_error()
    assert form and design
    ship = unowned(design, form.name)
    ship.crossed, ship.status = read_crossed(design, form.crossed, top["crossed"]), form.status
    check_status(ship, top)
    top.problems.stop_if_any_error()
    return ship


def _design(state: State, blueprint: Blueprint, at: Place) -> Design | None:
    if not blueprint.based_on or blueprint.given() != ["based_on"]:
        return design_of("own-design", blueprint, state.rules, built_in(), at)
    if blueprint.based_on not in state.designs:
        at.unknown("design", blueprint.based_on, state.designs, "SS-5")
    return state.designs.get(blueprint.based_on)


def sheet_text(ship: Ship) -> str:
    """The text of a sheet's file. A design that is not built in is written out in full."""
    design = ship.design
    is_named = design.is_craft or built_in().get(design.id) == design
    return render_text(
        "starship/sheet.yaml.j2", ship=ship, lines=views.sheet_lines(ship), is_named=is_named
    )
