"""What the outside sees of the state: standings and JSON."""

from typing import Any

from camp.contract import Standing, dollars, titled
from camp.games.roadwar.model.state import SETUP, Character, Item, Organization, State, Unit


def turn_title(turn: str) -> str:
    if turn == SETUP:
        return "Founding"
    week, period = turn.removeprefix("w").split("p")
    return f"Week {int(week)}, period {period}"


def standings(state: State) -> list[Standing]:
    if not state.organizations:
        return [Standing(player, 1, 0, titled(player)) for player in state.players]
    marks = {org.id: (org.out, -org.prestige) for org in state.organizations.values()}
    rows = [
        Standing(
            player=org.id,
            rank=1 + sum(mark < marks[org.id] for mark in marks.values()),
            score=org.prestige,
            name=org.name,
            facts={"Assets": str(sum(org.assets.values())), "Cash": dollars(org.cash)},
            note="yet to found" if not org.is_founded else "out" if org.out else org.kind,
            colour=org.colour or None,
            emblem=org.emblem,
        )
        for org in sorted(state.organizations.values(), key=lambda org: marks[org.id])
    ]
    blank = dict.fromkeys(rows[0].facts, "-")
    unfounded = [player for player in state.players if player not in state.organizations]
    return rows + [
        Standing(player, len(rows) + 1, 0, titled(player), blank, "yet to found")
        for player in unfounded
    ]


def organization_json(org: Organization) -> dict[str, Any]:
    """Spelled out, so that the state can change while this does not."""
    return {
        "name": org.name,
        "kind": org.kind,
        "out": org.out,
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
