"""Each side's page, the general's, the force lists, and the honours."""

from collections import Counter
from collections.abc import Iterator

from camp.contract import Annals, Honour, Page, counted
from camp.games.convoy import words
from camp.games.convoy.events import AircraftFlew, GeneralUnmasked, UnitDestroyed, WeaponFired
from camp.games.convoy.flying import fly
from camp.games.convoy.state import Pose, State


def pages(state: State, annals: Annals[State]) -> Iterator[Page]:
    events = [event for event, _ in annals.told]
    losses = {event.unit: event for event in events if isinstance(event, UnitDestroyed)}
    shared = {"state": state, "words": words, "losses": losses}
    for side, player in state.seats.items():
        name = state.name_of(side)
        yield Page(
            f"organizations/{player}.html",
            "convoy/force.html",
            name,
            {**shared, "side": side, "id": player, "units": state.units_of(side)},
            summary=f"{name}, the {side}: its force, its losses and what it has destroyed.",
        )
    ending = [told for told in annals.told if told.line.link == "general.html"]
    flights = [event for event in events if isinstance(event, AircraftFlew)]
    yield Page(
        "general.html",
        "convoy/general.html",
        "The general",
        {
            **shared,
            "ending": ending,
            "unmasked": next((e for e in events if isinstance(e, GeneralUnmasked)), None),
            "flights": [(state.units[flight.unit].side, flight.path) for flight in flights],
        },
        menu="General",
        summary=ending[0].line.text if ending else "Which vehicle is the general in?",
    )
    summary = "Each faction's aircraft and ground defences, and the manoeuvres."
    shapes = {
        name: fly(Pose((0, 0), 0, 0, 0), tuple(-degrees for degrees in manoeuvre.turns), 10, 1)
        for name, manoeuvre in state.lists.manoeuvres.items()
    }
    context = {**shared, "shapes": shapes}
    yield Page("lists.html", "convoy/lists.html", "Force lists", context, "Lists", summary)


def honours(state: State, annals: Annals[State]) -> Iterator[Honour]:
    aces, gunners, wreckers = Counter[str](), Counter[str](), Counter[str]()
    for event, _ in annals.told:
        if isinstance(event, UnitDestroyed) and event.by and state.units[event.unit].flies:
            (aces if state.units[event.by].flies else gunners)[event.by] += 1
        elif isinstance(event, WeaponFired) and event.lost and not state.units[event.target].flies:
            wreckers[event.unit] += event.lost
    for title, tally, deed, thing, things in (
        ("Best pilot", aces, "shot down", "aircraft", "aircraft"),
        ("Best gun crew", gunners, "shot down", "aircraft", "aircraft"),
        ("Terror of the road", wreckers, "did", "point of damage", "points of damage"),
    ):
        for id_, count in tally.most_common(1):
            unit = state.units[id_]
            why = f"{unit.name} {deed} {counted(count, thing, things)}"
            yield Honour(title, state.seats[unit.side], why)
