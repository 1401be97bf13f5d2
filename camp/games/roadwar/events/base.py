"""What the events of one organization have in common."""

from camp.contract import Event
from camp.games.roadwar.model.state import Organization, State


class OrgEvent(Event, kw_only=True):
    """An event that changes one organization. No other kind of event moves cash."""

    player: str
    cash: int = 0

    def apply(self, state: State) -> None:
        organization = state.organizations[self.player]
        organization.cash += self.cash
        self.change(organization, state)

    def change(self, org: Organization, state: State) -> None:
        """Make the event's changes, other than to cash."""
