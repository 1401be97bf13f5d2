"""Who owes which file, and when."""

from camp.contract import Owed, Window, turn_id
from camp.games.convoy.setup_forms import Defence, Pick, Raid
from camp.games.convoy.state import ATTACKER, DEFENDER, SIDES, State


def founding(state: State, side: str) -> Owed:
    player = state.seats[side]
    form, what = (Raid, "attacking force") if side == ATTACKER else (Defence, "defending force")
    return Owed(f"organizations/{player}.yaml", (player,), form, what)


def pick(state: State) -> Owed:
    player = state.seats[DEFENDER]
    path = f"turns/setup/general/{player}.yaml"
    return Owed(path, (player,), Pick, "the general's vehicle", kept=True)


def ordering_sides(state: State) -> tuple[str, ...]:
    """The sides that owe orders. Once no attacker is left, the defender sends them once more."""
    if state.aircraft(ATTACKER):
        return SIDES
    fell_in = max(unit.gone_in for unit in state.units_of(ATTACKER))
    return (DEFENDER,) if state.turn <= fell_in + 1 else ()


def special_window(state: State) -> Window | None:
    """The open window, if it is one of the set-up's two or the unmasking."""
    turn = turn_id(state.turn)
    match state.stage:
        case "defence":
            return Window(turn, "defence", (founding(state, DEFENDER),))
        case "general":
            # The pick comes after the defence, which settles the vehicles that it can name.
            return Window(turn, "general", (founding(state, ATTACKER), pick(state)), secret=True)
        case "unmasking":
            return Window(turn, "unmasking", unseals=(pick(state),))
    return None


def is_for_second_window(state: State, path: str) -> bool:
    """Whether `path` will be owed as soon as the defence has been set up."""
    return state.stage == "defence" and path in (founding(state, ATTACKER).path, pick(state).path)
