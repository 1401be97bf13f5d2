"""A dossier for each organization."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from camp.contract import Annals, Page, counted, dollars, titled
from camp.games.roadwar import views
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.narration import descriptions
from camp.games.roadwar.pages import asset_chart, careers, garage
from camp.games.roadwar.pages.history import History, histories


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    pasts = cache(partial(histories, state, annals))
    for org in state.organizations.values():
        yield _dossier(state, org, pasts)


def _dossier(state: State, org: Organization, pasts: Callable[[], dict[str, History]]) -> Page:
    people = list(org.characters.values())
    living = [who for who in people if who.status != "dead"]
    units = [unit for unit in org.units.values() if unit.status != "destroyed"]

    def context() -> dict[str, Any]:
        history = pasts()[org.id]
        return {
            "state": state,
            "org": org,
            "history": history,
            "chart": asset_chart.chart(history.assets),
            "garage": garage.bays(state, units),
            "wrecks": [unit for unit in org.units.values() if unit.status == "destroyed"],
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
    path = f"organizations/{org.id}.html"
    return Page(path, "roadwar/organization.html", org.name, summary=summary, more=context)
