"""The entries of an organization's ledger."""

from msgspec import Struct
from msgspec.structs import replace

from camp.contract import titled
from camp.games.roadwar import events as e
from camp.games.roadwar.events.base import OrgEvent
from camp.games.roadwar.model.state import State
from camp.games.roadwar.narration import descriptions


class Entry(Struct, frozen=True):
    what: str
    cash: int
    balance: int


def add_entry(entries: list[Entry], before: State, event: OrgEvent) -> None:
    """Add `event` to a turn's entries. A run of jobs on one unit makes one line."""
    org = before.organizations.get(event.player)
    entry = Entry(_what(before, event), event.cash, (org.cash if org else 0) + event.cash)
    if entries and entries[-1].what == entry.what and isinstance(event, e.JobDone):
        entry = replace(entry, cash=entries.pop().cash + entry.cash)
    entries.append(entry)


def _what(state: State, event: OrgEvent) -> str:
    if isinstance(event, e.Founded):
        return "Founding capital"
    org, catalog = state.organizations[event.player], state.catalog
    match event:
        case e.Income():
            return f"Income from Supply {event.supply}" + (
                ", less convoy losses" if event.lost else ""
            )
        case e.AssetRaised():
            return f"Raised {titled(event.asset)} to {event.level}"
        case e.UnitsBought():
            bought = descriptions.tally(catalog.design_name(u.design) for u in event.units)
            return f"Bought {bought[0]}"
        case e.Recruited():
            return f"Gear for {descriptions.labels(event.characters)}"
        case e.UnitSold():
            return f"Sold {org.units[event.unit].label}"
        case e.PartSold():
            return f"Sold from stores: {descriptions.item(state, event.taken[0])}"
        case e.GearChanged():
            what = "Ammunition" if event.how == "reloaded" else "Gear"
            return f"{what} for {org.characters[event.character].label}"
        case e.JobDone():
            return f"{'Ammunition' if event.job == 'reload' else 'Parts'} for {event.unit.label}"
        case e.MissionsOrdered():
            return "Mines and spikes"
        case e.CaughtUp():
            return "Catch-up income"
        case e.Traded():
            return f"Deal with {state.organizations[event.partner].name}"
        case e.Looted():
            return f"Loot from the convoy of {state.organizations[event.defender].name}"
        case e.ArenaPaid():
            return "Arena refunded" if event.cash > 0 else "Arena hired"
        case e.Freed():
            return f"Ransom paid for {org.characters[event.character].label}"
        case e.RansomReceived():
            return f"Ransom received for {state.character(event.prisoner).label}"
        case e.Hospitalized():
            return f"Hospital for {org.characters[event.character].label}"
    return "Amendment" if event.rule == "amendment" else f"Booked under {event.rule}"
