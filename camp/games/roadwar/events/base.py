from camp.contract import Event
from camp.games.roadwar.model.state import Organization, State


class Booked(Event, kw_only=True):
    """An event in one organization's books. No other kind of event moves cash."""

    player: str
    cash: int = 0

    def apply(self, state: State) -> None:
        organization = state.organizations[self.player]
        organization.cash += self.cash
        self.change(organization, state)

    def change(self, org: Organization, state: State) -> None:
        """Whatever else it does."""
