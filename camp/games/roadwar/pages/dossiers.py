"""A dossier for each organization."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from camp.contract import Annals, Page, counted, dollars, titled
from camp.games.roadwar import views
from camp.games.roadwar.model import prices
from camp.games.roadwar.model.state import Organization, State, Unit
from camp.games.roadwar.narration import descriptions
from camp.games.roadwar.pages import asset_chart, careers
from camp.games.roadwar.pages.history import History, histories


class UnitGroup(Struct, frozen=True):
    """Units that differ only by id."""

    units: list[Unit]
    cost_to_mend: int
    flag: str


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    pasts = cache(partial(histories, state, annals))
    for org in state.organizations.values():
        yield _dossier(state, org, pasts)


def _dossier(state: State, org: Organization, pasts: Callable[[], dict[str, History]]) -> Page:
    people = list(org.characters.values())
    living = [who for who in people if who.status != "dead"]
    units = org.unwrecked()
    unfounded = "" if org.is_founded else views.unfounded_note(state, org.id)

    def context() -> dict[str, Any]:
        history = pasts()[org.id]
        return {
            "state": state,
            "org": org,
            "history": history,
            "chart": asset_chart.chart(history.assets) if history.assets else None,
            "garage": _garage(state, units),
            "unfounded": unfounded,
            "crews": careers.alike(living, history.careers),
            "fallen": [who for who in people if who.status == "dead"],
            "descriptions": descriptions,
            "titled": titled,
            "turn_title": views.turn_title,
        }

    summary = (
        f"{org.name}: {org.prestige} prestige, {counted(len(units), 'unit')}, "
        f"{counted(len(living), 'person', 'people')} and {dollars(org.cash)} in hand."
    )
    summary = f"{org.name}: {unfounded}." if unfounded else summary
    path = f"organizations/{org.id}.html"
    return Page(path, "roadwar/organization.html", org.name, summary=summary, more=context)


def _garage(state: State, units: list[Unit]) -> list[UnitGroup]:
    """The units in groups, with vehicles before statics."""
    groups: dict[bytes, list[Unit]] = {}
    for unit in sorted(units, key=lambda unit: unit.is_static):
        groups.setdefault(msgspec.json.encode(replace(unit, id="")), []).append(unit)
    return [UnitGroup(g, prices.cost_to_mend(state, g[0]), _flag(g[0])) for g in groups.values()]


def _flag(unit: Unit) -> str:
    if unit.status != "ok":
        return unit.status
    return "damaged" if unit.damage or any(item.damage for item in unit.weapons.values()) else ""
