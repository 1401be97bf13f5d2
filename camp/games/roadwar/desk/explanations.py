"""What each asset, skill and mission is for, in a line, with the rule that says more."""

from camp.contract import counted, desk, dollars
from camp.games.roadwar.model.state import State

SKILLS = {
    "driver": "drives cars",
    "cyclist": "rides cycles",
    "trucker": "drives trucks",
    "pilot": "flies aircraft",
    "rider": "rides a horse, to scout",
    "gunner": "aims the guns of a vehicle or a static",
    "handgunner": "fights on foot",
}

RAIDS = {
    "hint": "Attack one of a rival's assets, to knock it down and earn prestige. It takes Command.",
    "rule": "RW-19",
}
PATROLS = {"hint": "Stop a raid on the road, if you detect it. It takes Command.", "rule": "RW-20"}
DEFENCE = {"hint": "Guards meet every raid on their own asset.", "rule": "RW-21"}
SCREEN = {"hint": "It never fights, but makes this raid harder to detect.", "rule": "RW-25"}
CALL_OUTS = {"hint": "Challenge a rival's veteran to a duel, for prestige.", "rule": "RW-38"}


def scouts(state: State) -> desk.Data:
    hint = "They never fight, but help to detect raids in time."
    if lost := state.rules.surprise_prestige:
        hint += f" A raid that succeeds undetected costs you {lost} prestige."
    return {"hint": hint, "rule": "RW-24"}


def asset(state: State, name: str) -> desk.Data:
    rules = state.rules
    hint, rule = {
        "command": (f"{counted(rules.missions_per_command, 'raid')} or patrol a level.", 7),
        "intelligence": ("Detects raids, and hides yours.", 8),
        "repair": (f"{counted(rules.shop_hours, 'hour')} in the shop a level.", 13),
        "supply": (f"{dollars(rules.supply_income)} a week a level.", 9),
        "personnel": (
            f"{counted(rules.recruit_points, 'point')} a week a level, to hire with.",
            10,
        ),
    }[name]
    return {"hint": hint, "rule": f"RW-{rule}"}
