"""What the outside sees of the state: standings and JSON."""

from typing import Any

from camp.contract import Standing, dollars, ranks, titled
from camp.games.roadwar.model.state import SETUP, Character, Item, Organization, State, Unit


def turn_title(turn: str) -> str:
    if turn == SETUP:
        return "Founding"
    week, period = turn.removeprefix("w").split("p")
    return f"Week {int(week)}, period {period}"


def standings(state: State) -> list[Standing]:
    """By prestige, or the team's. Those who are out come next, and those yet to found come last."""
    if not state.organizations:
        return [Standing(player, 1, 0, titled(player)) for player in state.players]
    orgs = {player: org for player, org in state.organizations.items() if org.is_founded}
    places = ranks({player: _merit(state, org) for player, org in orgs.items()})
    rows = [_standing(state, orgs[player], rank) for player, rank in places.items()]
    blank = dict.fromkeys(rows[0].facts, "-")
    return rows + [
        Standing(player, len(rows) + 1, 0, titled(player), blank, unfounded_note(state, player))
        for player in state.players
        if player not in orgs
    ]


def side_standings(state: State) -> list[Standing]:
    """A row for each team, if there are teams. A player with no side is a team of one."""
    if not any(map(state.side_of, state.players)):
        return []
    teams: dict[str, Standing] = {}
    for row in standings(state):
        side, org = state.side_of(row.player), state.organizations.get(row.player)
        id_, name = (f"team-{side}", f"Team {titled(side)}") if side else (row.player, row.name)
        teams.setdefault(id_, Standing(id_, row.rank, state.score(org) if org else 0, name))
    return list(teams.values())


def unfounded_note(state: State, player: str) -> str:
    is_too_late = state.is_last_period or state.winners is not None or state.has_left(player)
    return "never founded" if is_too_late else "yet to found"


def _merit(state: State, org: Organization) -> tuple[bool, int]:
    return not all(ally.out for ally in state.team(org)), state.score(org)


def _standing(state: State, org: Organization, rank: int) -> Standing:
    facts = {"Assets": str(sum(org.assets.values())), "Cash": dollars(org.cash)}
    if state.rules.teams:
        side = state.side_of(org.id)
        facts = {"Team": f"{titled(side)}: {state.score(org)}" if side else "-"} | facts
    note, colour = "out" if org.out else org.kind, org.colour or None
    return Standing(
        org.id, rank, org.prestige, org.name, facts, note, colour=colour, emblem=org.emblem
    )


def players_json(state: State) -> dict[str, Any]:
    """The released JSON. It is spelled out, so that the state can change while it does not."""
    return {player: _organization_json(state, org) for player, org in state.organizations.items()}


def _organization_json(state: State, org: Organization) -> dict[str, Any]:
    return {
        "name": org.name,
        "kind": org.kind,
        "out": org.out and org.id not in state.newcomers(),
        "prestige": org.prestige,
        "cash": org.cash,
        "recruit_points": org.recruit_points,
        "lost_income": org.lost_income,
        "assets": org.assets,
        "characters": {id_: _character_json(who) for id_, who in org.characters.items()},
        "units": {id_: _unit_json(unit) for id_, unit in org.units.items()},
        "stores": [_item_json(item) for item in org.stores],
    }


def _character_json(character: Character) -> dict[str, Any]:
    held = {"held_by": character.held_by, "ransom": character.ransom} if character.held_by else {}
    return {
        "name": character.label,
        "status": character.status,
        "hp": character.hp,
        "skills": character.skills,
        "skill_points": character.skill_points,
        "raids": character.raids,
        "missions": character.missions,
        "kills": character.kills,
        "gear": [_item_json(item) for item in character.gear],
        **held,
    }


def _unit_json(unit: Unit) -> dict[str, Any]:
    designer, _, design = unit.design.rpartition("/")
    return {
        "name": unit.label,
        "design": design,
        "designer": designer or None,
        "class": unit.kind,
        "cost": unit.cost,
        "status": unit.status,
        "armor": unit.armor,
        "damage": unit.damage,
        "weapons": {
            slot: _item_json(item) | {"mount": item.mount} for slot, item in unit.weapons.items()
        },
        "equipment": unit.equipment,
    }


def _item_json(item: Item) -> dict[str, Any]:
    return {
        "type": item.type,
        "shots": item.shots,
        "damage": item.damage,
        "jury_rigged": item.jury_rigged,
    }
