"""Newcomers, bookings, designs and deals."""

from camp.contract import Event, Line, counted, dollars, listed, titled
from camp.games.roadwar import events as e
from camp.games.roadwar.model.battle import Outcome
from camp.games.roadwar.model.catalog import OwnDesign
from camp.games.roadwar.model.plans import Lot
from camp.games.roadwar.narration import battles, descriptions
from camp.games.roadwar.narration.names import Names

_DEALS = "Deals"
_BOOKINGS = "Bookings"
_RESULTS = {
    "struck": "{} and {} struck a deal.",
    "unanswered": "Nothing passed between {} and {}: only one side ordered the deal.",
    "unmatched": "Nothing passed between {} and {}: their terms did not match.",
    "gone": "Nothing passed between {} and {}: something in the deal was no longer there.",
}


def describe(names: Names, event: Event) -> Line | None:
    state = names.state
    match event:
        case e.CaughtUp():
            missed = f"{dollars(event.cash)} for {counted(event.weeks, 'missed payday')}"
            safe = f"immunity for {counted(event.immunity, 'period')}"
            gifts = listed([missed] * bool(event.cash) + [safe] * bool(event.immunity))
            text = f"{names.org(event.player)} joined the war" + f", with {gifts}" * bool(gifts)
            return Line(names.org(event.player), f"{text}.")
        case e.DuelDropped():
            text = f"The call out was void, since {names.org(event.retired)} had retired."
            return Line(names.battle(event.duel), text)
        case e.TableAsked():
            wanted = listed(names.fixture(battle) for battle in event.battles)
            did = f"asked for the table: {wanted}" if wanted else "left every battle to the program"
            return Line(_BOOKINGS, f"{names.org(event.player)} {did}.", minor=True)
        case e.BattleBooked():
            return Line(_BOOKINGS, f"{names.fixture(event.battle)} was booked for the table.")
        case e.BattleHandedOver():
            begun = event.so_far != Outcome()
            text = "The program took over from the table." if begun else "Nobody met at the table."
            return Line(names.battle(event.battle), text, battles.harm(names, event.so_far))
        case e.DesignFiled():
            design, id_ = OwnDesign.model_validate(event.figures), event.design.partition("/")[2]
            price = dollars(state.catalog.price(design, state.rules))
            text = f"Designed the {design.name or titled(id_)}, a {design.kind} at {price}."
            details = [descriptions.design(state, design), *filter(None, [design.stat_line])]
            return Line(names.org(event.player), text, details, link="catalog.html")
        case e.DesignStruck():
            name, player = state.catalog.design_name(event.design), event.design.partition("/")[0]
            return Line("Amendments", f"{names.whose(player)} design, the {name}, was struck.")
        case e.DealOffered(offer=offer):
            give, get = _lot(names, offer.player, offer.give), _lot(names, offer.partner, offer.get)
            text = f"{names.org(offer.player)} offered {names.org(offer.partner)} {give} for {get}."
            return Line(_DEALS, text)
        case e.DealEnded(offer=offer):
            sides = names.org(offer.player), names.org(offer.partner)
            return Line(_DEALS, _RESULTS[event.result].format(*sides))
        case e.Traded() if event.cash or event.units:
            cash = f"{'received' if event.cash > 0 else 'paid'} {dollars(abs(event.cash))}"
            units = f"took over {listed(id_ for id_, _ in event.units.values())}"
            did = listed([cash] * bool(event.cash) + [units] * bool(event.units))
            return Line(_DEALS, f"{names.org(event.player)} {did}.", minor=True)
    return None


def _lot(names: Names, giver: str, lot: Lot) -> str:
    # The partner's own orders may have sold a unit by now.
    owned = names.state.organizations[giver].units
    things = [
        *[dollars(lot.cash)] * bool(lot.cash),
        *(owned[unit].label if unit in owned else titled(unit) for unit in lot.units),
        *(f"the prisoner {names.person_of(*who.split('/'))}" for who in lot.prisoners),
    ]
    return listed(things) or "nothing"
