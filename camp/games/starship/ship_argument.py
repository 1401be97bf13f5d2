"""The SHIP of a command: a design, a sheet's file, or a campaign's ship."""

from pathlib import Path
from typing import NamedTuple

from camp.contract import CallError, Clerk, Place, capital, listed, nowhere, quoted, slug, suggest
from camp.games.starship import settings
from camp.games.starship.house_rules import HouseRules
from camp.games.starship.orders import find_ship
from camp.games.starship.sheet_file import read_sheet, sheet_text, unowned
from camp.games.starship.state import Ship, State


class Found(NamedTuple):
    state: State
    ship: Ship
    file: Path | None = None
    in_campaign: bool = False
    caution: str = ""
    """For a blank sheet that could be taken for a campaign's ship."""


def raise_first_error(at: Place) -> None:
    """Raise the first error as one of the command line, which has no file or line."""
    for problem in at.problems.errors:
        raise CallError(f"{problem.message} [{problem.rule}]" if problem.rule else problem.message)


def find_sheet(clerk: Clerk[State], directory: Path | None, typed: str, save: Path | None) -> Found:
    if save and save.exists():
        raise CallError(f"{save} is there already; to hit it, name it as SHIP, without --save")
    word, file = slug(typed), Path(typed)
    is_file = file.is_file() or file.suffix.lower() in (".yaml", ".yml")
    if "/" in word and not is_file:
        state, at = clerk.state(directory), nowhere()
        if not state.ships:
            raise CallError("there are no ships until the fleets are in, and set-up is resolved")
        ship = find_ship(state, word, list(state.ships.values()), "ship", at)
        raise_first_error(at)
        assert ship
        return Found(state, ship, in_campaign=True)
    given = clerk.settings(directory, quiet=True)
    state = settings.new_state(HouseRules.model_validate(given["rules"]), given)
    if is_file and not file.exists():
        raise CallError(
            f"there is no file {file}; start it: camp starship sheet scout --save {file}"
        )
    ships = clerk.state(directory).ships.values() if state.fleets and not is_file else ()
    namesakes = listed((s.key for s in ships if word in (s.id, slug(s.name))), "or")
    if namesakes and word not in state.designs:
        raise CallError(f"a campaign's ship goes by its player too; write {namesakes}")
    if not is_file and word not in state.designs:
        raise CallError(
            f"there is no design {quoted(typed)}{suggest(word, state.designs)} "
            "(a sheet's file is written dart.yaml, and a campaign's ship alice/dart)"
        )
    if is_file:
        ship = read_sheet(state, clerk.read(file))
    else:
        ship = unowned(state.designs[word], capital(save.stem) if save else "")
    state.ships[ship.key] = ship
    caution = f"This is a new sheet. For the campaign's own, write {namesakes}."
    return Found(state, ship, file if is_file else None, caution=caution if namesakes else "")


def save_sheet(clerk: Clerk[State], ship: Ship, file: Path | None) -> list[str]:
    if file:
        clerk.write(file, sheet_text(ship))
    return [f"The sheet is kept in {file}."] if file else []
