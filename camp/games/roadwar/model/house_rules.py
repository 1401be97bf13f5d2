"""Every number in the rulebook, under the name that `rules:` in campaign.yaml overrides it by.

Each has its place in data/rules.md.
"""

from typing import Annotated, Any

from pydantic import Field

from camp.contract import (
    Count,
    Id,
    Integer,
    Many,
    Positive,
    Tenths,
    Whole,
    YesNo,
    house_rule,
    one_of,
)
from camp.games.roadwar.model.combat_rules import CombatRules
from camp.games.roadwar.model.words import SKILLS, BuildingKind

MOST_WEEKS = 520

Weeks = Annotated[Positive, Field(le=MOST_WEEKS)]
Pace = Annotated[str, one_of(("quick", "full"))]
Battles = Annotated[str, one_of(("auto", "table", "either"))]
Ruleset = Annotated[str, one_of(("classic", "season"))]
Construction = Annotated[str, one_of(("free", "checked"))]
Buildings = Annotated[Many[BuildingKind], Field(min_length=1, max_length=20)]
LevelCosts = Annotated[Many[Positive], Field(max_length=100)]

SEASON = {
    "construction": "checked",
    "rebuilt_levels": 1,
    "statics_rebuilt": True,
    "alerts": True,
    "detect_on": 10,
    "supply_income": 20000,
    "defence_prestige": 1,
    "surprise_prestige": 1,
    "convoy_crew_skill": 2,
    "upset_prestige": 1,
    "stand_ins": True,
}
"""What `ruleset: season` changes (RW-61)."""

_ADDED_LATER = (
    *("ruleset", "rebuilt_levels", "statics_rebuilt", "alerts", "alert_cover"),
    "alert_laser_percent",
    "surprise_prestige",
    *("defence_prestige", "upset_prestige", "upset_lead", "stand_ins", "teams"),
    "construction",
    "target_trike_side",
    "target_trike_end",
    "painted",
    "paint_seconds",
    "oil_hazard",
)


def _rule(default: Any, number: int, meaning: str) -> Any:
    return house_rule(default, f"RW-{number}", meaning)


class HouseRules(CombatRules):
    ruleset: Ruleset = _rule(
        "classic", 61, "classic: the original rules; season: house rules that keep a war alive"
    )
    weeks: Weeks = _rule(6, 2, "the campaign's length, at two periods a week")
    pace: Pace = _rule("quick", 47, "quick: one file a period; full: each choice in its place")
    battles: Battles = _rule(
        "auto", 48, "auto: the program fights them; table: players do; either: as booked"
    )
    aircraft: YesNo = _rule(False, 46, "whether aircraft are allowed")
    trading: YesNo = _rule(False, 53, "whether organizations can make deals")
    designs: YesNo = _rule(True, 52, "whether players can design their own units")
    construction: Construction = _rule(
        "free", 58, "free: designs give their own figures; checked: they are built by the rules"
    )
    least_armor_cost: Whole = _rule(
        10, 52, "the least that a player's design pays a point of armor"
    )
    catch_up_percent: Whole = _rule(100, 50, "the share of missed income that a newcomer gets")
    immunity_periods: Whole = _rule(1, 50, "periods in which a newcomer cannot be attacked")

    founding_points: Count = _rule(100, 4, "organization points (OP) to found with")
    skill_points_per_op: Positive = _rule(10, 4, "skill points that one OP buys")
    cash_per_op: Whole = _rule(8000, 4, "dollars that one OP buys")
    op_per_asset_level: Whole = _rule(5, 4, "OP for one asset level")
    skill_level_cost: Whole = _rule(10, 5, "points for each level of a new character, 0 included")
    max_starting_skill: Whole = _rule(3, 5, "a new character's highest level")
    skills: Many[Id] = _rule([], 5, "more skills, beside the seven")
    min_starting_asset: Whole = _rule(1, 6, "the lowest level of an asset at founding")

    missions_per_command: Count = _rule(1, 7, "raids and patrols for each level of Command")
    supply_income: Whole = _rule(8000, 9, "dollars a week for each level of Supply")
    recruit_points: Whole = _rule(10, 10, "points a week for each level of Personnel")
    raise_cost: Whole = _rule(40000, 11, "dollars to raise an asset by a level")
    resale_percent: Whole = _rule(50, 12, "the share of a thing's worth that selling it brings")

    shop_hours: Whole = _rule(10, 13, "hours a period for each level of Repair")
    trivial_hours: Whole = _rule(0, 13, "hours for a trivial job")
    easy_hours: Whole = _rule(1, 13, "hours for an easy job")
    medium_hours: Whole = _rule(2, 13, "hours for a medium job")
    hard_hours: Whole = _rule(3, 13, "hours for a hard job")
    very_hard_hours: Whole = _rule(4, 13, "hours for a very hard job")
    tire_cost: Whole = _rule(200, 14, "dollars a tire, where a design gives no price")
    armor_cost: Whole = _rule(20, 14, "dollars a point of armor, where a design gives no price")
    drivetrain_percent: Whole = _rule(10, 14, "the share of a design's cost to get it running")
    mend_percent_per_dp: Whole = _rule(20, 14, "the share of a weapon's cost for each DP lost")
    mend_percent_off: Whole = _rule(10, 14, "taken off that share")
    mend_thirds: Whole = _rule(2, 14, "thirds of the result that the parts cost")

    raid_size: Count = _rule(6, 19, "the most vehicles in a raid")
    patrol_size: Count = _rule(3, 20, "the most vehicles in a patrol")
    defence_vehicles: Whole = _rule(2, 21, "the most vehicles defending one asset")
    defence_statics: Whole = _rule(3, 21, "the most statics defending one asset")
    defence_dropped: Whole = _rule(500, 21, "the most dollars of dropped weapons at one asset")

    detect_on: Integer = _rule(7, 23, "the modified 2d6 that detects a raid")
    detect_fails_on: Integer = _rule(2, 23, "a natural roll this low always fails")
    detect_succeeds_on: Integer = _rule(12, 23, "a natural roll this high always succeeds")
    no_intelligence: Integer = _rule(-2, 23, "the defender's modifier at Intelligence 0")
    scout_acc: Tenths = _rule(100, 24, "the ACC of a fast scout")
    scout_hc: Integer = _rule(3, 24, "the HC of a nimble scout")
    group_best: Count = _rule(1, 24, "a group of vehicles with LDR, ACC, and HC or off-road")
    group_good: Count = _rule(2, 24, "a group of vehicles with LDR and one of those three")
    group_ldr: Count = _rule(3, 24, "a group of vehicles with LDR")
    group_no_ldr: Count = _rule(4, 24, "a group of vehicles with no LDR")
    group_riders_ldr: Count = _rule(2, 24, "a group of riders with LDRs")
    group_riders: Count = _rule(4, 24, "a group of riders with no LDR")
    group_pedestrians: Count = _rule(4, 24, "a group of pedestrians with LDRs")
    group_aircraft: Count = _rule(1, 24, "a group of aircraft")
    radar_bonus: Whole = _rule(1, 26, "added for each radar")
    long_range_radar_bonus: Whole = _rule(2, 26, "added for each long-range radar")

    raiders_start_from: Whole = _rule(2, 28, "the fewest inches from the raiders to their edge")
    raiders_start_to: Whole = _rule(4, 28, "the most inches from the raiders to their edge")
    raiders_speed: Whole = _rule(30, 28, "the raiders' lowest starting speed")
    patrol_start_from: Whole = _rule(4, 28, "the fewest inches from the patrol to its edge")
    patrol_start_to: Whole = _rule(6, 28, "the most inches from the patrol to its edge")

    command_buildings: Buildings = _rule(["heavy"], 32, "the objective at Command")
    intelligence_buildings: Buildings = _rule(["medium", "weak", "weak"], 32, "at Intelligence")
    repair_buildings: Buildings = _rule(["medium", "medium"], 32, "at Repair")
    personnel_buildings: Buildings = _rule(["weak", "weak", "weak"], 32, "at Personnel")
    command_radius: Count = _rule(6, 32, "inches from a building to its defenders, at Command")
    intelligence_radius: Count = _rule(6, 32, "at Intelligence")
    repair_radius: Count = _rule(6, 32, "at Repair")
    personnel_radius: Count = _rule(8, 32, "at Personnel")
    intelligence_spacing: Count = _rule(3, 32, "the most inches between Intelligence's buildings")
    weak_dp: Positive = _rule(5, 33, "the damage in one hit that breaches a weak building")
    medium_dp: Positive = _rule(7, 33, "a medium building")
    heavy_dp: Positive = _rule(10, 33, "a heavy building")
    weak_breaches: Positive = _rule(5, 33, "the breaches that bring down a weak building")
    medium_breaches: Positive = _rule(7, 33, "a medium building")
    heavy_breaches: Positive = _rule(10, 33, "a heavy building")
    burns_down_on: Whole = _rule(3, 33, "a burning building falls on this or less, on 1d6")

    convoy_speed: Count = _rule(50, 34, "the convoy's starting speed")
    convoy_escort_radius: Count = _rule(6, 34, "the most inches from the truck to an escort")
    convoy_raider_gap: Count = _rule(6, 34, "the fewest inches from a raider to any defender")
    convoy_raider_speed: Count = _rule(80, 34, "the raiders' highest starting speed")
    convoy_crew_skill: Whole = _rule(0, 34, "the truck crew's Trucker and Gunner")
    convoy_loot: Whole = _rule(8000, 35, "dollars for a trailer taken whole")
    convoy_lost_income: Whole = _rule(8000, 35, "income lost to a breached trailer that got away")
    raid_levels: Whole = _rule(1, 36, "asset levels that a successful raid takes")
    raid_prestige: Whole = _rule(1, 36, "prestige for a successful raid")
    running_prestige: Whole = _rule(1, 37, "prestige that running costs")
    shots_before_leaving: Whole = _rule(5, 37, "shots at the objective that save a raid's honour")

    call_out_raids: Whole = _rule(3, 38, "successful raids that both fighters need")
    challenger_hp: Whole = _rule(2, 38, "hit points that the challenger needs")
    challenged_hp: Whole = _rule(3, 38, "hit points that the one challenged needs")
    call_outs_per_week: Whole = _rule(1, 38, "call outs a week that one character can be in")
    refusal_prestige: Whole = _rule(1, 39, "prestige that refusing costs")
    arena_cost: Whole = _rule(2000, 40, "dollars for a public arena")
    arena_prestige: Whole = _rule(1, 40, "prestige for winning there")

    static_power_cost: Whole = _rule(1000, 41, "dollars for a static's power")
    static_link_cost: Whole = _rule(100, 41, "dollars for a turret's link")
    static_armor_cost: Whole = _rule(20, 41, "dollars a point of a static's armor")
    static_armor: Whole = _rule(20, 41, "the most armor on a static")
    salvage_repair: Whole = _rule(1, 42, "the Repair level that taking salvage needs")

    used_points: Whole = _rule(1, 44, "skill points for a skill used")
    success_points: Whole = _rule(2, 44, "skill points for a skill that succeeded")
    level_costs: LevelCosts = _rule(
        [10, 10, 10, 20, 20, 20, 30, 30, 30], 44, "skill points to reach levels 1, 2, 3..."
    )
    hit_points: Count = _rule(3, 45, "a new character's hit points")
    mission_hp: Positive = _rule(2, 45, "hit points needed for a mission")
    unconscious_hp: Whole = _rule(1, 45, "hit points at which a character is out of the fight")
    hospital_cost: Whole = _rule(1600, 45, "dollars a week in hospital")
    hospital_weeks: Count = _rule(2, 45, "weeks to heal a hit point in hospital")
    home_weeks: Count = _rule(4, 45, "weeks to heal a hit point at home")

    rebuilt_levels: Whole = _rule(0, 62, "razed levels that each asset regains a week")
    statics_rebuilt: YesNo = _rule(False, 63, "whether statics are made whole after each period")
    alerts: YesNo = _rule(False, 64, "whether a detected raid finds the defence on alert")
    alert_cover: Integer = _rule(-1, 64, "to hit a defender who is on alert")
    alert_laser_percent: Whole = _rule(
        50, 64, "the share of a laser's damage that a static on alert takes"
    )
    defence_prestige: Whole = _rule(0, 65, "prestige for beating off a detected raid")
    surprise_prestige: Whole = _rule(0, 65, "prestige lost to a raid that succeeds undetected")
    upset_prestige: Whole = _rule(0, 66, "more prestige for a raid on one who is well ahead")
    upset_lead: Count = _rule(2, 66, "the lead in prestige that counts as well ahead")
    stand_ins: YesNo = _rule(False, 67, "whether a veteran stands in for one who cannot duel")
    teams: YesNo = _rule(False, 68, "whether players with the same side are allies")

    def with_ruleset(self) -> "HouseRules":
        """These rules, with the ruleset's values for those that the campaign does not give."""
        values = SEASON if self.ruleset == "season" else {}
        unset = {key: value for key, value in values.items() if key not in self.model_fields_set}
        return self.model_copy(update=unset)

    @property
    def all_skills(self) -> list[str]:
        return list(dict.fromkeys([*SKILLS, *self.skills]))

    @property
    def keeps_unknown_parts(self) -> bool:
        """Whether a part that camp does not know is a note for the table, and no error (RW-57)."""
        return self.battles == "table" or (self.battles, self.construction) == ("either", "free")

    def recorded(self) -> dict[str, Any]:
        """The rules as the record keeps them.

        Those added since the first release are left out unless changed, so no campaign gets news
        of a change that nobody made.
        """
        return self.model_dump(mode="json", exclude={*_ADDED_LATER} - {*self.given()})

    def hours(self, difficulty: str) -> int:
        return int(getattr(self, f"{difficulty.replace('-', '_')}_hours"))

    def skill_points(self, skills: dict[str, int]) -> int:
        """What a new character with these skills costs (RW-5)."""
        return sum(self.skill_level_cost * (level + 1) for level in skills.values())

    def buildings(self, asset: str) -> list[str]:
        return [] if asset == "supply" else list(getattr(self, f"{asset}_buildings"))

    def radius(self, asset: str) -> int:
        return int(getattr(self, f"{asset}_radius"))

    def building_dp(self, kind: str) -> tuple[int, int]:
        """The damage that makes a breach, and the breaches that bring the building down."""
        return getattr(self, f"{kind}_dp"), getattr(self, f"{kind}_breaches")
