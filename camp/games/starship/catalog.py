"""Designing ships (SS-10): reading catalog.yaml over the built-in sheets."""

from collections.abc import Mapping
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Annotated

from pydantic import Field

from camp.contract import (
    Form,
    Id,
    Name,
    Place,
    Positive,
    Table,
    Word,
    YesNo,
    counted,
    keys_read_as,
    listed,
    open_data,
)
from camp.games.starship.house_rules import HouseRules
from camp.games.starship.sheets import ROWS, Design, Row, read_row, row_named

CATALOG = "catalog.yaml"
MOST_TONS = 5000
MOST_BOXES = 40
MOST_SWEEP = 20

Tonnage = Annotated[Positive, Field(le=MOST_TONS)]
ANY_ROW_NAME = keys_read_as(row_named)
"""Annotates `Rows`, so that `Power Plant` is `power`."""


class Rows(Form):
    """A line for each row of a sheet."""

    hull: Name | None = None
    cargo: Name | None = None
    power: Name | None = None
    m_drive: Name | None = None
    j_drive: Name | None = None
    computer: Name | None = None
    weapons: Name | None = None
    armor: Name | None = None

    def lines(self) -> dict[str, str]:
        given = {row: getattr(self, row.replace("-", "_")) for row in ROWS}
        return {row: text for row, text in given.items() if text}


class Blueprint(Rows):
    shorthand = "based_on"
    based_on: Word | None = None
    tons: Tonnage | None = None
    compartments: YesNo = False
    heavy_frame: YesNo = False


class Craft(Form):
    tons: Tonnage | None = None
    weapons: Name | None = None
    armor: Name | None = None


class Catalog(Form):
    independent = frozenset({"designs", "craft"})
    designs: Table[Id, Annotated[Blueprint, ANY_ROW_NAME]] = {}
    craft: Table[Id, Craft] = {}


@cache
def built_in() -> dict[str, Design]:
    top = open_data(Path(__file__).with_name("data") / "designs.yaml")
    designs = _read(top, HouseRules(), {})
    top.problems.stop_if_any_error()
    return designs


def read_catalog(top: Place | None, rules: HouseRules) -> dict[str, Design]:
    return built_in() | (_read(top, rules, built_in()) if top else {})


def _read(top: Place, rules: HouseRules, stock: dict[str, Design]) -> dict[str, Design]:
    given = top.read(Catalog) or Catalog()
    found: dict[str, Design | None] = dict.fromkeys(given.designs)
    known = dict(stock)
    for id_ in _bases_first(given.designs, top["designs"]):
        blueprint = given.designs[id_]
        has_faulty_base = blueprint.based_on in found and blueprint.based_on not in (id_, *known)
        at = top["designs"][id_]
        if not has_faulty_base and (design := design_of(id_, blueprint, rules, known, at)):
            found[id_] = known[id_] = design
    for id_, craft in given.craft.items():
        if id_ in found:
            top["craft"][id_].error(f"'{id_}' is also under designs; choose another id")
        found[id_] = _craft_of(id_, craft, stock.get(id_), top["craft"][id_])
    return {id_: design for id_, design in found.items() if design}


def _bases_first(designs: Mapping[str, Blueprint], at: Place) -> list[str]:
    bases = {id_: {one.based_on} & (designs.keys() - {id_}) for id_, one in designs.items()}
    try:
        return [id_ for id_ in TopologicalSorter(bases).static_order() if id_]
    except CycleError as error:
        _, ring = error.args
        at[ring[0]]["based_on"].error(f"{listed(ring[1:])} are based on one another", "SS-10")
        return []


def design_of(
    id_: str, blueprint: Blueprint, rules: HouseRules, stock: dict[str, Design], at: Place
) -> Design | None:
    """The finished sheet, or None if it has faults. A design of its id in `stock` is its base."""
    ships = {key: design for key, design in stock.items() if not design.is_craft}
    if blueprint.based_on and blueprint.based_on not in ships:
        at["based_on"].unknown("ship", blueprint.based_on, ships, "SS-10")
        return None
    base, lines = ships.get(blueprint.based_on or id_), blueprint.lines()
    own = _read_rows(lines, at)
    tons = blueprint.tons or (base.tons if base else 0)
    lacking = ([] if tons else ["tons"]) + [row for row in ROWS if not base and row not in lines]
    if lacking:
        at.error(
            f"this design needs {listed(lacking)}; fill that in ('none' is an empty row), "
            "or start from another, as in 'based_on: scout'",
            "SS-5",
        )
    if lacking or own is None:
        return None
    rows = {**(base.rows if base else {}), **own}
    columns = base.columns if base and not blueprint.tons else -(-tons // rules.tons_per_column)
    for name, row in rows.items():
        if row.cells == ((),):
            rows[name] = row._replace(cells=((),) * columns)
    if not _has_columns(rows, own, tons, columns, rules, at):
        return None
    return Design(id_, tons, {name: _built(name, rows[name], blueprint, rules) for name in ROWS})


def _has_columns(
    rows: dict[str, Row], own: dict[str, Row], tons: int, columns: int, rules: HouseRules, at: Place
) -> bool:
    wrong = [name for name, row in rows.items() if len(row.cells) != columns]
    needed = (
        f"a ship of {tons:,} tons has {counted(columns, 'column')}, "
        f"one for each {rules.tons_per_column} tons"
    )
    for name in (name for name in wrong if name in own):
        at[name].error(
            f"{name}: {needed}, and this row has {len(rows[name].cells)}; a | parts them", "SS-10"
        )
    if taken := [name for name in wrong if name not in own]:
        at["tons"].error(f"{needed}, so {listed(taken)} must be written out anew", "SS-10")
    return not wrong


def _built(name: str, row: Row, blueprint: Blueprint, rules: HouseRules) -> Row:
    if blueprint.compartments and row.sweep:
        row = row._replace(sweep=row.sweep + rules.compartment_sweep)
    if blueprint.heavy_frame and name == "hull":
        row = row._replace(cells=tuple(cell + ("",) * rules.heavy_frame_hull for cell in row.cells))
    return row


def _craft_of(id_: str, craft: Craft, same_id: Design | None, at: Place) -> Design | None:
    base = same_id if same_id and same_id.is_craft else None
    rows = _read_rows({"weapons": craft.weapons or "none", "armor": craft.armor or "0"}, at)
    if not (tons := craft.tons or (base.tons if base else 0)):
        at.error("'tons' is missing or blank here; fill it in", "SS-11")
    if rows is None or not tons:
        return None
    if base:
        rows |= {name: base.rows[name] for name in rows if name not in craft.given()}
    wide = [name for name, row in rows.items() if len(row.cells) > 1]
    for name in wide:
        at[name].error(f"{name}: a small craft has no columns; remove the |", "SS-11")
    return None if wide else Design(id_, tons, rows)


def _read_rows(lines: dict[str, str], at: Place) -> dict[str, Row] | None:
    rows = {}
    for name, text in lines.items():
        try:
            rows[name] = _within_limits(read_row(name, text))
        except ValueError as fault:
            at[name].error(f"{name}: {fault}", "SS-5")
    return rows if len(rows) == len(lines) else None


def _within_limits(row: Row) -> Row:
    if (boxes := max(map(len, row.cells))) > MOST_BOXES:
        raise ValueError(f"a cell here has {boxes} boxes, and the limit is {MOST_BOXES}")
    if row.sweep and row.sweep > MOST_SWEEP:
        raise ValueError(f"the limit of a sweep number is {MOST_SWEEP}; for more, write (never)")
    return row
