"""Deals between organizations (RW-53)."""

from collections.abc import Collection, Iterator

from camp.contract import Event, Place, quoted
from camp.games.roadwar import events
from camp.games.roadwar.economy import salvage
from camp.games.roadwar.forms.lookup import busy, hint, new_ids, opponent, qualified
from camp.games.roadwar.forms.orders import LotOrder, Orders
from camp.games.roadwar.model.plans import Lot, Offer
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.people.prisoners import named_in_full


def offer(
    state: State, org: Organization, orders: Orders, owned: Collection[str], at: Place
) -> Iterator[Event]:
    """Offer the deals, after the rest of the orders. `owned` are the units from before those."""
    if orders.deals and not state.rules.trading:
        at.error("this campaign allows no deals; the host can add 'trading: yes'", "RW-12")
        return
    promised: set[str] = set()
    for player, deal in orders.deals.items():
        spot = at[player]
        if not (partner := opponent(state, org, player, spot, "RW-53")):
            continue
        if not deal.give.given() and not deal.get.given():
            spot.warn("this deal is empty; write 'give:' or 'get:', as in 'give: 500'", "RW-53")
            continue
        give = _lot(state, org, deal.give, owned, spot["give"])
        get = _lot(state, partner, deal.get, partner.units, spot["get"])
        for key, things in (("units", give.units), ("prisoners", give.prisoners)):
            for thing in things:
                if why := _why_not(state, org, orders, thing, promised):
                    spot["give"][key].error(f"you cannot give {thing}, which {why}", "RW-53")
                promised.add(thing)
        yield events.DealOffered(offer=Offer(player=org.id, partner=player, give=give, get=get))


def _why_not(
    state: State, org: Organization, orders: Orders, thing: str, promised: Collection[str]
) -> str | None:
    fates = named_in_full(state, org.id, orders.prisoners)
    if thing in promised:
        return "is in another of your deals"
    if "/" in thing:
        is_kept = thing not in fates or fates[thing].fate == "keep"
        return None if is_kept else "you also kill or release"
    if thing not in org.units or thing in (*orders.strip, *orders.refit):
        return "these orders sell, strip or refit"
    return "is on a mission or in a duel" if thing in busy(state, org) else None


def _lot(
    state: State, giver: Organization, order: LotOrder, owned: Collection[str], at: Place
) -> Lot:
    units, prisoners, held = set[str](), set[str](), state.prisoners_of(giver.id)
    for index, typed in enumerate(order.units):
        if (unit := typed.removeprefix(f"{giver.id}/")) in owned:
            units.add(unit)
        elif unit in giver.units:
            at["units"][index].error(f"{unit} is only now being bought; trade it later", "RW-53")
        else:
            advice = hint(unit, giver.units)
            at["units"][index].error(f"{giver.id} has no unit {quoted(unit)}{advice}", "RW-53")
    for index, typed in enumerate(order.prisoners):
        if (prisoner := qualified(typed, held)) in held:
            prisoners.add(prisoner)
        else:
            at["prisoners"][index].error(
                f"{giver.id} holds no prisoner {quoted(typed)}{hint(typed, held)}", "RW-53"
            )
    return Lot(cash=order.cash, units=sorted(units), prisoners=sorted(prisoners))


def settle(state: State) -> Iterator[Event]:
    while offers := state.period.offers:
        first = offers[0]
        reply = {(o.partner, o.player): o for o in offers}.get((first.player, first.partner))
        if not reply:
            yield events.DealEnded(offer=first, result="unanswered")
        elif (first.give, first.get) != (reply.get, reply.give):
            yield events.DealEnded(offer=first, result="unmatched")
        elif not (_is_there(state, first) and _is_there(state, reply)):
            yield events.DealEnded(offer=first, result="gone")
        else:
            yield events.DealEnded(offer=first, result="struck")
            yield from _take(state, first)
            yield from _take(state, reply)


def _is_there(state: State, offer: Offer) -> bool:
    org, lot = state.organizations[offer.player], offer.give
    held = state.prisoners_of(org.id)
    return (
        lot.cash <= org.cash
        and {*lot.units} <= org.units.keys()
        and {*lot.prisoners} <= held.keys()
    )


def _take(state: State, offer: Offer) -> Iterator[Event]:
    org, partner = state.organizations[offer.player], state.organizations[offer.partner]
    units: dict[str, tuple[str, str]] = {}
    for old in offer.get.units:
        used = [*org.unit_ids, *(id_ for id_, _ in units.values())]
        name = salvage.new_name(state, org.id, partner.units[old], "Traded")
        units[old] = new_ids(f"{partner.id}-{old}", None, used)[0], name
    own = [who for who in offer.get.prisoners if who.startswith(f"{org.id}/")]
    yield events.Traded(
        player=org.id,
        partner=partner.id,
        cash=offer.get.cash - offer.give.cash,
        units=units,
        prisoners=[who for who in offer.get.prisoners if who not in own],
    )
    for who in (prisoner.partition("/")[2] for prisoner in own):
        yield events.Freed(
            rule="RW-53", player=org.id, character=who, captor=partner.id, why="traded"
        )
