"""Founding, money, the shop, designs, deals, prestige, amendments and the end."""

from camp.contract import Event, Line, counted, dollars, listed, titled
from camp.games.roadwar import events as e
from camp.games.roadwar.economy.shop import why_skipped
from camp.games.roadwar.model import impossible
from camp.games.roadwar.model.design import OwnDesign
from camp.games.roadwar.model.plans import Lot
from camp.games.roadwar.model.state import Character, Unit
from camp.games.roadwar.narration import descriptions
from camp.games.roadwar.narration.names import INCOME, RECKONING, Names

_DONE = {
    "patch": "patched",
    "mend": "mended",
    "change": "changed",
    "replace": "replaced",
    "reload": "reloaded",
    "jury-rig": "jury-rigged",
    "strip": "took out",
    "fit": "fitted",
}
_PRESTIGE = {
    "raid": "for the raid on {}",
    "upset": "more, for the upset against {}",
    "defence": "for beating off {}",
    "surprise": "to a surprise raid by {}",
    "running": "for running from {}",
    "refusal": "for refusing a call out from {}",
    "arena": "for beating {} in the arena",
}

_DEAL_RESULTS = {
    "struck": "{} and {} struck a deal.",
    "unanswered": "Nothing passed between {} and {}: only one side ordered the deal.",
    "unmatched": "Nothing passed between {} and {}: their terms did not match.",
    "gone": "Nothing passed between {} and {}: something in the deal was no longer there.",
}
_GEAR = {"issued": "was issued", "returned": "handed in", "reloaded": "reloaded"}
_PEOPLE = {"given": "joined", "healed": "made whole and free", "killed": "struck off as dead"}


def describe(names: Names, event: Event) -> Line | None:
    for part in (_orders, _purchases, _shop, _deals, _gains_and_losses, _amended):
        if line := part(names, event):
            return line
    return None


def _orders(names: Names, event: Event) -> Line | None:
    state = names.state
    match event:
        case e.Founded():
            assets = listed(f"{titled(asset)} {level}" for asset, level in event.assets.items())
            spent = f"{event.asset_op} OP on assets and {event.skill_points} skill points on people"
            rest = f"The rest became {dollars(event.cash)}, before any purchases."
            text, details = f"{event.name} began with {assets}.", [f"Spent {spent}. {rest}"]
            return Line(event.name, text, details, headline=not state.period.week)
        case e.NeverFounded():
            return Line(titled(event.player), "Sent no organization in time, and can found later.")
        case e.DesignFiled():
            design, id_ = OwnDesign.model_validate(event.figures), event.design.partition("/")[2]
            price = dollars(state.catalog.price(design, state.rules))
            text = f"Designed the {design.name or titled(id_)}, a {design.kind} at {price}."
            details = [descriptions.design(state, design), design.stat_line]
            details += [f"For the table: {listed(design.notes)}."] if design.notes else []
            if reasons := impossible.reasons(design, state.catalog):
                text += f" Warning: it could not be built, since {'; '.join(reasons)}."
            line = Line(names.org(event.player), text, list(filter(None, details)))
            return line._replace(link="catalog.html", link_text="See the catalog")
        case e.CaughtUp():
            missed = f"{dollars(event.cash)} for {counted(event.weeks, 'missed payday')}"
            safe = f"immunity for {counted(event.immunity, 'period')}"
            gifts = listed(gift for gift, n in ((missed, event.cash), (safe, event.immunity)) if n)
            text = f"{names.org(event.player)} joined the war{f', with {gifts}' if gifts else ''}."
        case e.Passed():
            text = f"Passed{_in_window(event.window)}."
        case e.Missed():
            text = f"Sent nothing in time{_in_window(event.window)}."
        case e.Surrendered():
            text = "Surrendered, as of the period's end."
        case _:
            return None
    return Line(names.org(event.player), text)


def _purchases(names: Names, event: Event) -> Line | None:
    state, catalog = names.state, names.state.catalog
    match event:
        case e.AssetRaised():
            text = f"Raised {titled(event.asset)} to {event.level} for {dollars(-event.cash)}"
        case e.UnitsBought():
            design = catalog.design_name(event.units[0].design)
            kind = "" if event.units[0].label.startswith(design) else f" ({design})"
            text = f"Bought {_span(event.units)}{kind} for {dollars(-event.cash)}"
        case e.Recruited():
            first = event.characters[0]
            gear = listed(descriptions.tally(catalog.part_name(item.type) for item in first.gear))
            text = f"Recruited {_span(event.characters)} ({descriptions.skills(first)})"
            text += f" for {counted(event.points, 'point')}" if event.points else ""
            text += f", with {gear} for {dollars(-event.cash)}" if gear else ""
        case e.UnitSold(rule="RW-52"):
            unit = names.unit_of(f"{event.player}/{event.unit}")
            return Line("Amendments", f"{unit} was bought back for {dollars(event.cash)}.")
        case e.UnitSold():
            unit = names.unit(event.player, event.unit)
            text = f"Sold {unit} for {dollars(event.cash)}" if event.cash else f"Scrapped {unit}"
        case e.PartSold():
            item = descriptions.item(state, event.taken[0])
            text = f"Sold from stores, for {dollars(event.cash)}: {item}"
        case e.GearChanged():
            who = names.person(event.player, event.character)
            text = f"{who} {_GEAR[event.how]}: {catalog.part_name(event.item)}"
            text += f", for {dollars(-event.cash)}" if event.cash else ""
        case _:
            return None
    if not state.period.week and event.cash:
        text += f", leaving {dollars(state.organizations[event.player].cash + event.cash)}"
    is_founder = isinstance(event, e.Recruited) and not state.period.week
    is_minor = is_founder or isinstance(event, e.GearChanged)
    return Line(names.org(event.player), f"{text}.", minor=is_minor)


def _shop(names: Names, event: Event) -> Line | None:
    match event:
        case e.JobDone():
            # What is taken out is only on the unit as it was before.
            before = names.state.organizations[event.player].units.get(event.unit.id, event.unit)
            holder = event.unit if event.part in event.unit.weapons else before
            part = descriptions.part_of(names.state, holder, event.part)
            costs = [counted(event.hours, "hour")] if event.hours else []
            costs += [dollars(-event.cash)] if event.cash else []
            text = f"{event.unit.label}: {_DONE[event.job]} the {part}"
            text += f" ({', '.join(costs)})." if costs else "."
            return Line(names.org(event.player), text, minor=True)
        case e.JobSkipped():
            org = names.state.organizations[event.player]
            subject = (org.units.get(event.subject) or org.characters[event.subject]).label
            unit, part = org.units.get(event.subject), descriptions.part(event.part)
            part = descriptions.part_of(names.state, unit, event.part) if unit else part
            job = f"{event.job} the {part}"
            text = f"{subject}: the shop did not {job}, since {why_skipped(event)}."
            return Line(org.name, text)
    return None


def _deals(names: Names, event: Event) -> Line | None:
    match event:
        case e.DealOffered(offer=offer):
            give, get = _lot(names, offer.player, offer.give), _lot(names, offer.partner, offer.get)
            text = f"{names.org(offer.player)} offered {names.org(offer.partner)} {give} for {get}."
            return Line("Deals", text)
        case e.DealEnded(offer=offer):
            sides = names.org(offer.player), names.org(offer.partner)
            return Line("Deals", _DEAL_RESULTS[event.result].format(*sides))
        case e.Traded() if event.cash or event.units:
            cash = f"{'received' if event.cash > 0 else 'paid'} {dollars(abs(event.cash))}"
            units = f"took over {listed(id_ for id_, _ in event.units.values())}"
            did = listed(deed for deed, took in ((cash, event.cash), (units, event.units)) if took)
            return Line("Deals", f"{names.org(event.player)} {did}.", minor=True)
    return None


def _lot(names: Names, giver: str, lot: Lot) -> str:
    # The partner's own orders may have sold a unit by now.
    owned = names.state.organizations[giver].units
    things = [dollars(lot.cash)] if lot.cash else []
    things += [owned[unit].label if unit in owned else titled(unit) for unit in lot.units]
    things += [f"the prisoner {names.person_of(who)}" for who in lot.prisoners]
    return listed(things) or "nothing"


def _gains_and_losses(names: Names, event: Event) -> Line | None:
    match event:
        case e.Income():
            lost = f", after {dollars(event.lost)} lost from the convoy" if event.lost else ""
            text = f"earned {dollars(event.cash)} from Supply {event.supply}{lost}"
            return Line(INCOME, f"{names.org(event.player)} {text}.")
        case e.RecruitPoints() if event.points > 0:
            points = counted(event.points, "recruit point")
            return Line(INCOME, f"{names.org(event.player)} gained {points}.")
        case e.RecruitPoints():
            text = f"lost {counted(-event.points, 'saved recruit point')}, with Personnel at 0"
        case e.Prestige():
            why = _PRESTIGE[event.why].format(names.org(event.against))
            text = f"{'lost' if event.gain < 0 else 'gained'} {abs(event.gain)} prestige {why}"
        case e.AssetLost():
            text = f"fell to {titled(event.asset)} {event.level}"
        case e.AssetRebuilt():
            text = f"{names.org(event.player)} rebuilt {titled(event.asset)} to {event.level}."
            return Line(INCOME, text)
        case e.StaticsRebuilt():
            statics = listed(unit.label for unit in event.units)
            return Line(RECKONING, f"{names.org(event.player)} rebuilt {statics}.", minor=True)
        case e.Looted():
            text = f"looted {dollars(event.cash)} from the convoy of {names.org(event.defender)}"
        case e.IncomeLost():
            text = f"lost {dollars(event.amount)} of next week's income, through a breached trailer"
        case e.OrganizationOut():
            text = "retired from the war" if event.why == "retired" else "left the war"
            text += ", with every asset at 0" if event.why == "ruined" else ""
        case e.GameEnded():
            winners = listed(map(names.org, event.winners))
            alone = all(names.state.are_allies(event.winners[0], p) for p in event.winners)
            verb = "won the war" if alone else "shared the win"
            verb += _margin(names, event.winners) if winners else ""
            return Line("The end", f"{winners} {verb}." if winners else "Nobody was left to win.")
        case _:
            return None
    return Line(RECKONING, f"{names.org(event.player)} {text}.")


def _margin(names: Names, winners: list[str]) -> str:
    orgs = names.state.organizations
    best = names.state.score(orgs[winners[0]])
    rest = [org for org in orgs.values() if org.id not in winners and not org.out]
    if not rest and len(winners) == 1:
        return ", as the last one left in it"
    second = max(map(names.state.score, rest), default=best)
    if rest and second == best:
        return f" on the tie-break, with {best} prestige"
    return f", with {best} prestige" + (f" to {second}" if rest else "")


def _amended(names: Names, event: Event) -> Line | None:
    match event:
        case e.BooksAmended():
            figures = {"prestige": event.prestige, "recruit points": event.recruit_points}
            figures |= {titled(asset): change for asset, change in event.assets.items()}
            cash = [f"{'+' if event.cash > 0 else ''}{dollars(event.cash)}"] if event.cash else []
            text = listed(
                cash + [f"{what} {change:+}" for what, change in figures.items() if change]
            )
        case e.UnitsAmended():
            text = f"{_span(event.units)} {'made as new' if event.how == 'mended' else event.how}"
        case e.PeopleAmended():
            text = f"{_span(event.characters)} {_PEOPLE[event.how]}"
        case e.DesignStruck():
            name, player = names.state.catalog.design_name(event.design), event.design.split("/")[0]
            return Line("Amendments", f"{names.whose(player)} design, the {name}, was struck.")
        case _:
            return None
    return Line("Amendments", f"{names.org(event.player)}: {text}.")


def _in_window(window: str) -> str:
    return "" if window == "orders" else f" in the {window} window"


def _span(things: list[Unit] | list[Character]) -> str:
    if len(things) > 2:
        return f"{things[0].label} to {things[-1].label}"
    return listed(thing.label for thing in things)
