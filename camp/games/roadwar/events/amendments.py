"""Corrections and awards."""

from camp.games.roadwar.events.base import OrgEvent
from camp.games.roadwar.model.state import Character, Organization, State, Unit, clone


class BooksAmended(OrgEvent, kw_only=True):
    rule: str = "amendment"
    prestige: int
    recruit_points: int
    assets: dict[str, int]

    def change(self, org: Organization, state: State) -> None:
        org.prestige += self.prestige
        org.recruit_points += self.recruit_points
        for asset, change in self.assets.items():
            org.assets[asset] += change


class UnitsAmended(OrgEvent, kw_only=True):
    rule: str = "amendment"
    how: str
    """`given`, `mended` or `removed`."""
    units: list[Unit]

    def change(self, org: Organization, state: State) -> None:
        for unit in self.units:
            if self.how == "removed":
                del org.units[unit.id]
            elif self.how == "given":
                org.add_unit(clone(unit))
            else:
                org.units[unit.id] = clone(unit)


class PeopleAmended(OrgEvent, kw_only=True):
    rule: str = "amendment"
    how: str
    """`given`, `healed` or `killed`."""
    characters: list[Character]

    def change(self, org: Organization, state: State) -> None:
        org.characters.update({character.id: clone(character) for character in self.characters})
