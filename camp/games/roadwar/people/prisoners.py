"""Prisoners and ransom (RW-43)."""

from collections.abc import Iterator, Mapping, Sequence

from camp.contract import Event, Place, dollars, quoted
from camp.games.roadwar import events
from camp.games.roadwar.forms.lookup import hint, qualified
from camp.games.roadwar.forms.orders import PrisonerOrder
from camp.games.roadwar.model.battle import Battle, Outcome
from camp.games.roadwar.model.state import Organization, State


def take(state: State, battle: Battle, outcome: Outcome, holder: str) -> Iterator[Event]:
    """Take the raiders who cannot leave. `holder` is the player who has the field."""
    raider = state.organizations[battle.attacker.player]
    for unit, crew in battle.attacker.units.items():
        stranded = raider.units[unit].status != "ok" and holder != raider.id
        for who in crew:
            fate = outcome.character(raider.id, who).fate
            if raider.characters[who].status == "free" and (
                fate == "captured" or (stranded and not fate)
            ):
                yield events.Captured(
                    player=raider.id, character=who, captor=battle.defender.player, battle=battle.id
                )


def pay_ransoms(
    state: State, org: Organization, people: Sequence[str], at: Place
) -> Iterator[Event]:
    for index, typed in enumerate(people):
        who = typed.removeprefix(f"{org.id}/")
        character = org.characters.get(who)
        if not character or not character.held_by:
            held = {id_: person for id_, person in org.characters.items() if person.held_by}
            at[index].error(f"nobody holds {quoted(who)} prisoner{hint(who, held)}", "RW-43")
        elif character.ransom is None:
            at[index].error(
                f"{character.held_by} has set no price for {who}; wait for one", "RW-43"
            )
        else:
            captor, price = character.held_by, character.ransom
            yield events.Freed(
                player=org.id, character=who, captor=captor, why="ransomed", cash=-price
            )
            yield events.RansomReceived(player=captor, prisoner=f"{org.id}/{who}", cash=price)


def check_orders(state: State, captor: str, orders: Mapping[str, PrisonerOrder], at: Place) -> None:
    held = state.prisoners_of(captor)
    named: set[str] = set()
    for typed, order in orders.items():
        prisoner = qualified(typed, held)
        if prisoner not in held:
            at[typed].error(f"you hold no prisoner {quoted(typed)}{hint(typed, held)}", "RW-43")
        elif prisoner in named:
            at[typed].error(f"{prisoner} is given twice; keep one", "RW-43")
        elif order.ransom is not None and order.fate != "keep":
            at[typed].error(f"choose either a ransom or '{order.fate}'", "RW-43")
        elif order.fate == "kill" and (price := held[prisoner].ransom) is not None:
            at[typed].warn(
                f"your price of {dollars(price)} stands; if it is paid this period, "
                f"{prisoner} goes home first, and is not killed",
                "RW-43",
            )
        named.add(prisoner)


def named_in_full(
    state: State, captor: str, orders: Mapping[str, PrisonerOrder]
) -> dict[str, PrisonerOrder]:
    """The orders by `<player>/<id>`, so that a namesake who comes in a deal is not meant."""
    return {qualified(typed, state.prisoners_of(captor)): order for typed, order in orders.items()}


def decide(state: State, captor: str, orders: Mapping[str, PrisonerOrder]) -> Iterator[Event]:
    """Carry out checked orders, but for those prisoners who were ransomed first."""
    held = state.prisoners_of(captor)
    for typed, order in orders.items():
        prisoner = qualified(typed, held)
        if prisoner not in held:
            continue
        owner, who = prisoner.split("/")
        if order.fate == "kill":
            yield events.Died(rule="RW-43", player=owner, character=who, why="executed")
        elif order.fate == "release":
            yield events.Freed(player=owner, character=who, captor=captor, why="released")
        elif order.ransom != held[prisoner].ransom:
            yield events.RansomSet(player=owner, character=who, captor=captor, price=order.ransom)


def free_all(state: State, captor: str) -> Iterator[Event]:
    for prisoner in state.prisoners_of(captor):
        owner, who = prisoner.split("/")
        yield events.Freed(
            rule="RW-3", player=owner, character=who, captor=captor, why="captor-out"
        )
