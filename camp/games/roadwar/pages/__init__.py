"""Road War's own pages of the site. Their templates are in templates/roadwar.

battles      a page for each battle, made with the `battle_*` modules
dossiers     a page for each organization, from its `history`, `careers`, `ledger` and `asset_chart`
catalog      the catalog's page
raid_lanes   the picture at the head of a turn's page
honours      awards beside the win
"""

from collections.abc import Iterator

from camp.contract import Annals, Page
from camp.games.roadwar.model.state import State
from camp.games.roadwar.pages import battles, catalog, dossiers


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    yield from dossiers.pages(state, annals)
    yield from battles.pages(state, annals)
    yield catalog.page(state)
    summary = "Build a vehicle from parts or a stat line, and try it in battle."
    yield Page(
        "designer.html", "roadwar/designer.html", "The designer", summary=summary, needs_engine=True
    )
