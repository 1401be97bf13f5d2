"""One player's orders, from top to bottom (RW-17, RW-47)."""

from collections.abc import Iterator

from camp.contract import Event, Place, counted, dollars
from camp.games.roadwar import events
from camp.games.roadwar.economy import deals, designs, purchases
from camp.games.roadwar.economy.shop import Shop
from camp.games.roadwar.forms.orders import ADMIN_KEYS, MISSION_KEYS, Orders
from camp.games.roadwar.missions import assignments, call_outs, patrols
from camp.games.roadwar.model.state import Organization, State
from camp.games.roadwar.people import prisoners, wounds

_FULL_PACE = {
    "admin": ADMIN_KEYS,
    "answers": ("answers",),
    "orders": MISSION_KEYS,
    "intercepts": ("intercepts",),
}
_MARKET_KEYS = {"sell": "RW-12", "raise": "RW-11", "buy": "RW-12", "recruit": "RW-12"}


def keys_now(state: State) -> tuple[str, ...]:
    """The keys that the open window takes, beside `pass` and `surrender`."""
    if state.period.pace == "quick":
        return (*ADMIN_KEYS, "answers", *MISSION_KEYS)
    return _FULL_PACE[state.period.window or ""]


def carry_out(state: State, player: str, orders: Orders, at: Place) -> Iterator[Event]:
    """Carry out all but the fates of prisoners, which wait until every ransom is paid."""
    org, keys = state.organizations[player], keys_now(state)
    orders, owned = _without_misplaced_keys(state, orders, at), list(org.units)
    if orders.pass_:
        yield events.Passed(player=player, window=state.period.window or "")
    if orders.surrender:
        yield events.Surrendered(player=player)
    prisoners.check_orders(state, player, orders.prisoners, at["prisoners"])
    yield from designs.file(state, org, orders.designs, at["designs"])
    yield from _buy_sell_and_repair(state, org, orders, at)
    yield from call_outs.answer(state, org, orders.answers, at["answers"])
    if "answers" in keys:
        call_outs.warn_of_silence(state, org, orders.answers, at["answers"])
    yield from call_outs.issue(state, org, orders.call_outs, at["call_outs"])
    if "raids" in keys and not orders.pass_:
        yield from assignments.order_missions(state, org, orders, at)
    if "intercepts" in keys:
        yield from patrols.intercept(state, player, orders.intercepts, at["intercepts"])
    yield from deals.offer(state, org, orders, owned, at["deals"])
    if not orders.table and state.rules.battles == "either":
        yield events.TableDeclined(player=player)
    elif not orders.table:
        at["table"].warn("this counts only under 'battles: either'", "RW-48")


def miss(state: State, player: str) -> Iterator[Event]:
    yield events.Missed(player=player, window=state.period.window or "")
    if "defend" in keys_now(state):
        yield from assignments.repeat_defence(state, state.organizations[player])
    if "intercepts" in keys_now(state):
        yield from patrols.by_standing_orders(state, player)


def _without_misplaced_keys(state: State, orders: Orders, at: Place) -> Orders:
    given = [key for key in orders.given() if key not in ("pass", "surrender")]
    if orders.pass_ and (more := [key for key in given if key != "table"]):
        at["pass"].error(f"'pass' means no orders, and this file has '{more[0]}'; remove one")
    misplaced = [key for key in given if key not in keys_now(state)]
    for key in misplaced:
        window = next(window for window, keys in _FULL_PACE.items() if key in keys)
        if state.period.pace == "full":
            advice = f"belongs in the '{window}' window"
        else:
            advice = "is for 'pace: full'; here, give each patrol a 'prefer' list"
        at[key].error(f"'{key}' {advice}", "RW-47")
    if not state.period.is_market_day:
        for key in [key for key in given if key in _MARKET_KEYS and key not in misplaced]:
            at[key].error(f"you can {key} {purchases.MARKET_DAY}", _MARKET_KEYS[key])
        for id_ in [id_ for id_, design in orders.designs.items() if design.buy]:
            at["designs"][id_]["buy"].error(f"you can buy {purchases.MARKET_DAY}", "RW-12")
    names = {field.alias or name: name for name, field in Orders.model_fields.items()}
    defaults = {names[key]: getattr(Orders(), names[key]) for key in misplaced}
    return orders.model_copy(update=defaults)


def _buy_sell_and_repair(
    state: State, org: Organization, orders: Orders, at: Place
) -> Iterator[Event]:
    # What the shop takes out, or takes apart, can be sold only after it has.
    after_shop = []
    for index, what in enumerate(orders.sell):
        owned = what in org.units or any(item.type == what for item in org.stores)
        if owned and what not in orders.strip:
            yield from purchases.sell(state, org, what, at["sell"][index])
        else:
            after_shop.append(index)

    _check_recruits(state, org, orders, at["recruit"])
    for key, spending in (
        ("pay_ransom", prisoners.pay_ransoms(state, org, orders.pay_ransom, at["pay_ransom"])),
        ("raise", purchases.raise_assets(state, org, orders.raise_)),
        ("designs", designs.buy(state, org, orders.designs, at["designs"])),
        ("buy", purchases.buy(state, org, orders.buy, at["buy"], orders.designs)),
        ("recruit", purchases.recruit(state, org, orders.recruit, at["recruit"])),
        ("unequip", purchases.unequip(state, org, orders.unequip, at["unequip"])),
        ("equip", purchases.equip(state, org, orders.equip, at["equip"])),
        ("hospital", wounds.admit(state, org, orders.hospital, at["hospital"])),
    ):
        had = org.cash
        yield from spending
        _check_cash(had - org.cash, had, at[key])

    dropped = sum(defence.dropped for defence in orders.defend.values())
    pledged = sum(answer.pledge for answer in orders.answers.values() if answer.accept)
    _check_cash(dropped, org.cash, at["defend"], "the dropped weapons come")
    _check_cash(pledged, org.cash - dropped, at["answers"], "the pledges come")
    promised = sum(deal.give.cash for deal in orders.deals.values())
    _check_cash(promised, org.cash - dropped - pledged, at["deals"], "the cash that you give comes")
    yield from Shop(state, org, reserved=dropped + pledged + promised).work(orders, at)
    for index in after_shop:
        yield from purchases.sell(state, org, orders.sell[index], at["sell"][index])


def _check_cash(cost: int, had: int, at: Place, what: str = "this comes") -> None:
    if cost > had >= 0:
        message = f"{what} to {dollars(cost)}, and you have {dollars(had)} left; there is no debt"
        at.error(message, "RW-12")


def _check_recruits(state: State, org: Organization, orders: Orders, at: Place) -> None:
    points = purchases.skill_points(state, orders.recruit.values())
    if orders.recruit and not org.assets["personnel"] and "personnel" not in orders.raise_:
        at.error("at Personnel 0 nobody can be recruited", "RW-10")
    elif points > org.recruit_points:
        cost = counted(points, "recruit point")
        at.error(f"these cost {cost}, and you have {org.recruit_points}", "RW-10")
