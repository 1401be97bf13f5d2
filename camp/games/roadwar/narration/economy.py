"""Founding, money, the shop, prestige and the end."""

from camp.contract import Event, Line, counted, dollars, listed, titled
from camp.games.roadwar import events as e
from camp.games.roadwar.economy.shop import why_skipped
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
    "running": "for running from {}",
    "refusal": "for refusing a call out from {}",
    "arena": "for beating {} in the arena",
}


def describe(names: Names, event: Event) -> Line | None:
    return (
        _orders(names, event)
        or _shop(names, event)
        or _reckoning(names, event)
        or _amended(names, event)
    )


def _orders(names: Names, event: Event) -> Line | None:
    state = names.state
    match event:
        case e.Founded():
            assets = listed(f"{titled(asset)} {level}" for asset, level in event.assets.items())
            spent = f"{event.asset_op} OP on assets and {event.skill_points} skill points on people"
            return Line(
                event.name,
                f"Founded with {assets}.",
                [f"Spent {spent}. The rest became {dollars(event.cash)}, before any purchases."],
            )
        case e.NeverFounded():
            return Line(titled(event.player), "Sent no organization in time, and can found later.")
        case e.Passed():
            return Line(names.org(event.player), f"Passed{_in_window(event.window)}.")
        case e.Missed():
            return Line(names.org(event.player), f"Sent nothing in time{_in_window(event.window)}.")
        case e.Surrendered():
            return Line(names.org(event.player), "Surrendered, as of the period's end.")
        case e.AssetRaised():
            text = f"Raised {titled(event.asset)} to {event.level} for {dollars(-event.cash)}."
        case e.UnitsBought():
            design = state.catalog.design_name(event.units[0].design)
            text = f"Bought {_run(event.units)} ({design}) for {dollars(-event.cash)}."
        case e.Recruited():
            first = event.characters[0]
            gear = listed(
                descriptions.tally(state.catalog.part_name(item.type) for item in first.gear)
            )
            text = f"Recruited {_run(event.characters)} ({descriptions.skills(first)})"
            text += f" for {counted(event.points, 'point')}" * bool(event.points)
            text += f", with {gear} for {dollars(-event.cash)}." if gear else "."
        case e.UnitSold(rule="RW-52"):
            unit = names.unit_of(f"{event.player}/{event.unit}")
            return Line("Amendments", f"{unit} was bought back for {dollars(event.cash)}.")
        case e.UnitSold():
            unit = names.unit(event.player, event.unit)
            text = f"Sold {unit} for {dollars(event.cash)}." if event.cash else f"Scrapped {unit}."
        case e.PartSold():
            item = descriptions.item(state, event.taken[0])
            text = f"Sold from stores, for {dollars(event.cash)}: {item}."
        case e.GearChanged():
            who, item = (
                names.person(event.player, event.character),
                state.catalog.part_name(event.item),
            )
            how = {"issued": "was issued", "returned": "handed in", "reloaded": "reloaded"}[
                event.how
            ]
            text = f"{who} {how}: {item}" + (
                f", for {dollars(-event.cash)}." if event.cash else "."
            )
        case _:
            return None
    if not state.period.week and event.cash:
        left = state.organizations[event.player].cash + event.cash
        text = f"{text.removesuffix('.')}, leaving {dollars(left)}."
    return Line(names.org(event.player), text)


def _shop(names: Names, event: Event) -> Line | None:
    match event:
        case e.JobDone():
            part = descriptions.part(event.part)
            if event.job == "fit" and event.part in event.unit.weapons:
                part = names.state.catalog.part_name(event.unit.weapons[event.part].type)
            costs = [counted(event.hours, "hour")] * bool(event.hours) + [
                dollars(-event.cash)
            ] * bool(event.cash)
            text = f"{event.unit.label}: {_DONE[event.job]} the {part}"
            return Line(
                names.org(event.player), text + (f" ({', '.join(costs)})." if costs else ".")
            )
        case e.JobSkipped():
            org = names.state.organizations[event.player]
            subject = (org.units.get(event.subject) or org.characters[event.subject]).label
            job = f"{event.job} the {descriptions.part(event.part)}"
            text = f"{subject}: the shop did not {job}, since {why_skipped(event)}."
            return Line(org.name, text)
    return None


def _reckoning(names: Names, event: Event) -> Line | None:
    match event:
        case e.Income():
            lost = f", after {dollars(event.lost)} lost from the convoy" * bool(event.lost)
            text = f"earned {dollars(event.cash)} from Supply {event.supply}{lost}"
            return Line(INCOME, f"{names.org(event.player)} {text}.")
        case e.RecruitPoints() if event.points > 0:
            return Line(
                INCOME,
                f"{names.org(event.player)} gained {counted(event.points, 'recruit point')}.",
            )
        case e.RecruitPoints():
            text = f"lost {counted(-event.points, 'saved recruit point')}, with Personnel at 0"
        case e.Prestige():
            why = _PRESTIGE[event.why].format(names.org(event.against))
            text = f"{'lost' if event.gain < 0 else 'gained'} {abs(event.gain)} prestige {why}"
        case e.AssetLost():
            text = f"fell to {titled(event.asset)} {event.level}"
        case e.Looted():
            text = f"looted {dollars(event.cash)} from the convoy of {names.org(event.defender)}"
        case e.IncomeLost():
            text = f"lost {dollars(event.amount)} of next week's income, through a breached trailer"
        case e.OrganizationOut():
            text = "retired from the war" if event.why == "retired" else "left the war"
            text += ", with every asset at 0" * (event.why == "ruined")
        case e.GameEnded():
            winners = listed(map(names.org, event.winners))
            verb = "shared the win" if len(event.winners) > 1 else "won the war"
            return Line("The end", f"{winners} {verb}." if winners else "Nobody was left to win.")
        case _:
            return None
    return Line(RECKONING, f"{names.org(event.player)} {text}.")


def _amended(names: Names, event: Event) -> Line | None:
    match event:
        case e.BooksAmended():
            figures = {"prestige": event.prestige, "recruit points": event.recruit_points}
            figures |= {titled(asset): change for asset, change in event.assets.items()}
            changes = [f"{'+' * (event.cash > 0)}{dollars(event.cash)}"] * bool(event.cash)
            text = listed(
                [*changes, *(f"{what} {change:+}" for what, change in figures.items() if change)]
            )
        case e.UnitsAmended():
            text = f"{_run(event.units)} {'made as new' if event.how == 'mended' else event.how}"
        case e.PeopleAmended():
            how = {
                "given": "joined",
                "healed": "made whole and free",
                "killed": "struck off as dead",
            }[event.how]
            text = f"{_run(event.characters)} {how}"
        case _:
            return None
    return Line("Amendments", f"{names.org(event.player)}: {text}.")


def _in_window(window: str) -> str:
    return "" if window == "orders" else f" in the {window} window"


def _run(things: list[Unit] | list[Character]) -> str:
    if len(things) > 2:
        return f"{things[0].label} to {things[-1].label}"
    return listed(thing.label for thing in things)
