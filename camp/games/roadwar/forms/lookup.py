"""Looking up what orders name, and giving ids to what is new."""

from collections.abc import Collection, Mapping

from camp.contract import Place, nearest, quoted, suggest
from camp.games.roadwar.model.plans import Plan
from camp.games.roadwar.model.state import Character, Organization, State, Unit


def hint(
    word: str, known: Mapping[str, Unit | Character | Organization], more: Collection[str] = ()
) -> str:
    """Like `suggest`, but it also knows things by the names that reports show."""
    named = {_letters(thing.name): id_ for id_, thing in known.items() if thing.name}
    match = nearest(_letters(word.rpartition("/")[2]), named, cutoff=0.8)
    if match and match != _letters(named[match]):
        return f"; did you mean '{named[match]}', the id of {known[named[match]].name}?"
    return suggest(word, [*more, *known])


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def own_unit(org: Organization, unit: str, at: Place) -> Unit | None:
    if unit in org.units:
        return org.units[unit]
    if unit in org.unit_ids:
        at.error(f"{unit} is no longer yours: it was sold, or lost as salvage", "RW-18")
    elif unit in org.characters:
        at.error(f"{unit} is a character, and this needs a unit{suggest(unit, org.units)}")
    else:
        at.error(f"you have no unit {quoted(unit)}{hint(unit, org.units)}", "RW-18")
    return None


def own_character(org: Organization, character: str, at: Place) -> Character | None:
    """Return one of the organization's people who is alive and free."""
    found = org.characters.get(character)
    if not found:
        living = {id_: who for id_, who in org.characters.items() if who.status != "dead"}
        at.error(f"you have no character {quoted(character)}{hint(character, living)}", "RW-18")
    elif found.status == "dead":
        at.error(f"{character} is dead; choose somebody else", "RW-45")
    elif found.status == "captured":
        at.error(f"{character} is a prisoner of {found.held_by}; choose somebody else", "RW-43")
    else:
        return found
    return None


def opponent(
    state: State, org: Organization, player: str, at: Place, rule: str
) -> Organization | None:
    others = {other.id: other for other in state.enemies(org)}
    if player == org.id:
        at.error(f"that is you; choose from {', '.join(others)}", rule)
    elif state.are_allies(org.id, player):
        at.error(f"{player} is your ally; choose from {', '.join(others)}", "RW-68")
    elif player in state.newcomers():
        at.error(f"{player} has yet to found; choose from {', '.join(others)}", "RW-50")
    elif player not in state.organizations:
        at.error(f"there is no opponent {quoted(player)}{hint(player, others)}", rule)
    elif player not in others:
        at.error(f"{player} is out of the game; choose from {', '.join(others)}", "RW-3")
    return others.get(player)


def busy(state: State, org: Organization) -> list[str]:
    """The units and people that this period is still using."""
    plan = state.period.plans.get(org.id, Plan())
    names = plan.units + plan.people
    for duel in state.period.duels.values():
        call = duel.call
        names += filter(None, [call.by, call.vehicle] if call.player == org.id else [])
        names += filter(None, [call.against, duel.vehicle] if call.target == org.id else [])
    return names


def qualified(word: str, references: Collection[str]) -> str:
    """Complete a bare id to `<player>/<id>`, if only one of `references` ends that way."""
    matches = [reference for reference in references if reference.endswith(f"/{word}")]
    return matches[0] if len(matches) == 1 else word


def new_ids(stem: str, how_many: int | None, used: Collection[str]) -> list[str]:
    """`stem` itself, or with a count, its next free numbers. An id is never used twice."""
    if how_many is None and stem not in used:
        return [stem]
    ends = [id_.removeprefix(f"{stem}-") for id_ in used if id_.startswith(f"{stem}-")]
    taken = [int(end) for end in ends if end.isascii() and end.isdigit()]
    last = max([1 if how_many is None else 0, *taken])
    return [f"{stem}-{last + n}" for n in range(1, (how_many or 1) + 1)]
