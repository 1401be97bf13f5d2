from collections.abc import Iterator

from camp.contract import Annals, Page, Told
from camp.games.roadwar import sheets
from camp.games.roadwar.events.base import Booked
from camp.games.roadwar.state import State
from camp.games.roadwar.words import titled


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    ledgers: dict[str, list[Told]] = {player: [] for player in state.organizations}
    for told in annals.told:
        if isinstance(told.event, Booked) and told.event.cash:
            ledgers[told.event.player].append(told)
    for org in state.organizations.values():
        context = {
            "state": state,
            "org": org,
            "ledger": ledgers[org.id],
            "sheets": sheets,
            "titled": titled,
        }
        yield Page(f"organizations/{org.id}.html", "roadwar/organization.html", org.name, context)
