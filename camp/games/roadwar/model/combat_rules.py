"""The numbers of the program's own battles. They are house rules like any other."""

from typing import Annotated, Any

from pydantic import Field

from camp.contract import Count, Form, Integer, Whole, house_rule

Inches = Annotated[Count, Field(ge=24)]


def _figure(default: int, meaning: str) -> Any:
    return house_rule(default, "RW-48", meaning)


class CombatRules(Form):
    unskilled_gunner: Integer = _figure(-3, "to hit with no Gunner skill")
    unskilled_handgunner: Integer = _figure(-2, "to hit with no Handgunner skill")
    unskilled_driver: Integer = _figure(-2, "HC with no skill for the vehicle")
    unskilled_cyclist: Integer = _figure(-3, "HC with no Cyclist skill")
    wounded_skill: Integer = _figure(-2, "all skills, one hit point short of unconscious")
    point_blank: Integer = _figure(4, 'to hit under 1"')
    range_band: Count = _figure(4, "inches for each -1 to hit")
    speed_penalty_from: Whole = _figure(30, "the target's speed that is -1 to hit")
    speed_band: Count = _figure(10, "mph for each further -1")
    speed_penalty_most: Whole = _figure(6, "the worst penalty for speed")
    standing_still: Integer = _figure(1, "to hit, for a target or firer that stands still")
    sustained_fire: Integer = _figure(1, "to hit, for a second shot running at one target")
    cupola_bonus: Integer = house_rule(1, "RW-41", "to hit from a cupola")
    target_compact: Integer = _figure(-1, "to hit a compact car")
    target_car_end: Integer = _figure(-1, "to hit a car's front or back")
    target_turret: Integer = _figure(-2, "to hit a vehicle's turret")
    target_cycle_side: Integer = _figure(-2, "to hit a cycle from the side")
    target_cycle_end: Integer = _figure(-3, "to hit a cycle end-on")
    target_pedestrian: Integer = _figure(-3, "to hit a pedestrian")
    target_tire: Integer = _figure(-3, "to hit a tire")
    target_building: Integer = _figure(10, "to hit a building")
    smoke_per_half_inch: Integer = _figure(-1, "to hit through smoke")
    burning_damage: Whole = _figure(1, "damage a second to every part of a burning vehicle")

    # The rest are ours.
    map_size: Inches = _figure(40, "inches across the map of a raid or a duel")
    road_length: Inches = _figure(96, "inches of road in a patrol battle")
    battle_seconds: Count = _figure(90, "the longest that a battle lasts")
    chase_seconds: Count = _figure(25, "seconds until the convoy reaches safety")
    target_trike_side: Integer = _figure(-1, "to hit a trike from the side")
    target_trike_end: Integer = _figure(-2, "to hit a trike end-on")
    painted: Integer = _figure(-2, "to hit from a vehicle that has driven through paint")
    paint_seconds: Whole = _figure(3, "how long that lasts")
    oil_hazard: Whole = _figure(3, "the hazard of driving over oil, as a lost tire's is 3")
    target_aircraft: Integer = _figure(-4, "to hit an aircraft, but with anti-aircraft weapons")
    patrol_cover: Integer = _figure(-1, "to hit a patrol, on the ground that it picked")
    outdriven: Integer = _figure(-1, "to hit a vehicle that handles better; twice if by 3 or more")
    rough_ground: Integer = _figure(-2, "HC for raiders off that road, with no off-road suspension")
    lost_tire: Integer = _figure(-2, "HC with a tire gone")
    smoke_seconds: Whole = _figure(10, "how long a cloud lasts")
    mine_goes_off_on: Whole = _figure(4, "a mine or spikes go off on this or less, on 1d6")
    fire_put_out_on: Whole = _figure(2, "a crew puts a fire out on this or less, on 1d6")
    wrecking_damage: Count = _figure(4, "damage beyond a dead drivetrain that makes a wreck")
