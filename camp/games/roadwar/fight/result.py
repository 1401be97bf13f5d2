"""What a battle leaves: the same outcome as a table report's, and a replay for the site."""

import msgspec

from camp.games.roadwar.fight.field import Field
from camp.games.roadwar.fight.pieces import RAIDERS, Fighter, Person
from camp.games.roadwar.fight.to_hit import MODIFIERS
from camp.games.roadwar.forms.reports import body_armor_left
from camp.games.roadwar.model.battle import Battle, CharacterOutcome, Outcome, UnitOutcome
from camp.games.roadwar.model.state import State
from camp.games.roadwar.model.words import LOST

_SHOT_COLUMNS = ("second", "firer", "target", "weapon", "aim", "needed", "roll", "damage")


def outcome(state: State, battle: Battle, field: Field, winner: int | None) -> Outcome:
    own = [fighter for fighter in field.fighters if fighter not in field.truck]
    doomed = _fight_to_the_death(field)
    units = {_id(f): _unit(state, f) for f in own if f.kind != "pedestrian"}
    people = {_id(who): _character(state, who, who in doomed) for f in own for who in f.crew}
    return Outcome(
        units={ref: unit for ref, unit in units.items() if unit != UnitOutcome()},
        characters={ref: who for ref, who in people.items() if who != CharacterOutcome()},
        shots_at_objective=field.shots_at_objective,
        buildings=[
            "destroyed" if b.breaches_left <= 0 else "burning" if b.burning else "standing"
            for b in field.buildings
        ],
        halted=field.is_halted(),
        breached=bool(field.truck) and field.truck[1].holed,
        dropped_used=field.dropped_used,
        winner=None if winner is None else battle.forces[winner].player,
        seconds=field.second,
        moments=field.moments,
    )


def replay(battle: Battle, field: Field) -> str:
    """The battle's side file, as JSON: in tenths of an inch, degrees and miles an hour."""
    refs = [fighter.ref for fighter in field.fighters] + [b.ref for b in field.buildings]
    number = {ref: index for index, ref in enumerate(refs)}
    document = {
        "battle": battle.id,
        "kind": field.kind,
        "seconds": field.second,
        "map": None if field.truck else [field.half_width // 5, field.half_height // 5],
        "refs": refs,
        "track_columns": ["x", "y", "heading", "speed"],
        "pieces": [
            {
                "ref": number[f.ref],
                "side": f.side,
                "class": f.kind,
                "from": field.entered[f],
                "track": field.tracks[f],
            }
            for f in field.fighters
        ],
        "buildings": [
            {
                "ref": number[b.ref],
                "kind": b.kind,
                "x": b.x // 10,
                "y": b.y // 10,
                "radius": b.radius // 10,
            }
            for b in field.buildings
        ],
        "laid_columns": ["second", "kind", "x", "y"],
        "laid": field.laid,
        "shot_columns": [*_SHOT_COLUMNS, *MODIFIERS],
        "shots": [
            [second, number[firer], number[target], *rest, *modifiers]
            for second, firer, target, *rest, modifiers in field.shots
        ],
    }
    return msgspec.json.encode(document).decode() + "\n"


def _id(piece: Fighter | Person) -> str:
    return piece.ref.partition(":")[2]


def _unit(state: State, fighter: Fighter) -> UnitOutcome:
    unit = state.unit(_id(fighter))
    guns = [gun for battery in fighter.batteries for gun in battery.guns]
    damage = {
        "armor" if side == "all" else f"armor-{side}": points - fighter.armor[side]
        for side, points in fighter.armor_at_start.items()
    }
    outer = {f"metal-{side}": points for side, points in fighter.metal.items()}
    outer |= {guard.part: guard.points for guard in fighter.wheelguards.values()}
    damage |= {part: unit.armor_left(part) - points for part, points in outer.items()}
    for gun in guns:
        item = unit.weapons[gun.slot]
        damage[gun.slot] = max(state.catalog.weapons[item.type].dp - item.damage, 0) - gun.dp
    damage["tires"] = fighter.tires_lost
    damage["drivetrain"] = int(not fighter.drivetrain and not fighter.is_static)
    return UnitOutcome(
        status=fighter.status,
        damage={part: lost for part, lost in damage.items() if lost},
        fired={gun.slot: gun.fired for gun in guns if gun.fired},
    )


def _character(state: State, person: Person, doomed: bool) -> CharacterOutcome:
    character = state.character(_id(person))
    fired: dict[str, int] = {}
    for battery in person.hand_weapons:
        if shots := battery.guns[0].fired:
            fired[battery.type] = fired.get(battery.type, 0) + shots
    return CharacterOutcome(
        wounds=character.hp - person.hp,
        body_armor=body_armor_left(state, character) - person.body_armor,
        kills=person.kills,
        skills=person.used,
        fired=fired,
        fate="dead" if doomed and person.hp else None,
    )


def _fight_to_the_death(field: Field) -> list[Person]:
    """The stranded raiders who will not surrender, unless their side has the field (RW-43)."""
    raiders = [f for f in field.fighters if f.side == RAIDERS]
    defenders = [f for f in field.fighters if f.side != RAIDERS and f not in field.truck]
    if field.kind == "patrol":
        won = any(f.status == "ok" for f in raiders) and all(f.status != "ok" for f in defenders)
    else:
        fell = field.is_halted() if field.truck else not field.standing()
        beaten = all(f.status in LOST or f.falls_with for f in defenders)
        won = fell and beaten and any(f.status not in LOST for f in raiders)
    if won or field.kind == "duel":
        return []
    stranded = [f for f in raiders if f.status in LOST and not f.tactics.surrender]
    return [person for fighter in stranded for person in field.awake(fighter)]
