"""The form for the report of a battle that was fought at the table."""

from collections.abc import Mapping

from camp.contract import desk, titled
from camp.games.roadwar.forms import reports
from camp.games.roadwar.model.battle import Battle
from camp.games.roadwar.model.state import Character, Organization, State, Unit
from camp.games.roadwar.narration import descriptions

_UNCHOSEN = desk.option("", "Choose…", value=None)


def form(state: State, battle: Battle) -> desk.Data:
    units, people = [], []
    for force in battle.forces:
        org = state.organizations[force.player]
        units += [_entry(org, org.units[id_], _unit(state, org.units[id_])) for id_ in force.units]
        for id_ in force.people:
            people.append(_entry(org, org.characters[id_], _character(state, battle, org.id, id_)))
    shown = {"fold": "section", "open": True}
    hint = "Give only what this battle took. Whatever you leave came through unchanged."
    story = desk.text("story", "What happened", long=True)
    sections = [
        desk.group(None, "The result", _result(state, battle), **shown),
        desk.group("units", "Units", units, hint=hint, **shown),
        desk.group("characters", "People", people, **shown),
        desk.group(None, "The story", [story], **shown),
    ]
    return desk.whole(sections, empty={"units": {}}, odds=False)


def _entry(org: Organization, thing: Unit | Character, fields: list[desk.Data]) -> desk.Data:
    label = f"{thing.label}, of {org.name}"
    return desk.group(f"{org.id}/{thing.id}", label, fields, fold="post", blank="Unchanged")


def _result(state: State, battle: Battle) -> list[desk.Data]:
    if battle.kind == "duel":
        orgs = [state.organizations[force.player] for force in battle.forces]
        sides = [desk.option(org.id, org.name, claims={f"life:{org.id}": ""}) for org in orgs]
        options = [_UNCHOSEN, *sides, desk.option("none", "Nobody")]
        return [desk.pick("winner", "The winner", options, needed=True)]
    fields = []
    if battle.buildings:
        ends = [desk.option(end, titled(end)) for end in ("standing", "burning", "destroyed")]
        buildings = [
            desk.pick(None, f"Building {n}, {kind}", ends, narrow=True)
            for n, kind in enumerate(battle.buildings, 1)
        ]
        fields.append(desk.group("buildings", None, buildings, as_list=True))
    if battle.is_convoy:
        truths = [_UNCHOSEN, desk.option("no", "No"), desk.option("yes", "Yes")]
        halts = [*truths[:2], truths[2] | {"claims": {"result": ""}}]
        fields.append(desk.pick("halted", "Whether the convoy was halted", halts, needed=True))
        fields.append(
            desk.pick("breached", "Whether its trailer was breached", truths, needed=True)
        )
    if battle.kind == "raid":
        fields.append(desk.number("shots_at_objective", "Shots at the objective", needed=True))
    if battle.buildings and battle.dropped:
        fields.append(desk.number("dropped_used", "Mines and spikes used, $", most=battle.dropped))
    stopped = desk.option("yes", "No: the program goes on from here", claims={"result": ""})
    ending = [desk.option("no", "Yes", value=None), stopped]
    return [desk.pick("unfinished", "Fought to the end", ending), *fields]


def _spent(key: str, label: str, before: Mapping[str, int | None]) -> desk.Data:
    numbers = [
        desk.number(
            part, descriptions.part(part) + ("" if had is None else f", of {had}"), most=had
        )
        for part, had in before.items()
        if had != 0 and part != "drivetrain"  # `immobile` says that
    ]
    return desk.group(key, label, numbers)


def _unit(state: State, unit: Unit) -> list[desk.Data]:
    ends = {"ok": "Still fighting", "abandoned": "Abandoned", "destroyed": "Destroyed"}
    if not unit.is_static:
        ends |= {"withdrew": "Withdrew", "immobile": "Immobile"}
    return [
        desk.choice("status", "At the end", ends, "ok"),
        _spent("damage", "Lost", reports.intact(state, unit)),
        _spent("fired", "Shots fired", {slot: item.shots for slot, item in unit.weapons.items()}),
    ]


def _character(state: State, battle: Battle, player: str, id_: str) -> list[desk.Data]:
    who = state.character(f"{player}/{id_}")
    lost = desk.number("wounds", f"Wounds, of {who.hp}", most=max(who.hp - 1, 0))
    wounds = desk.group(None, None, [lost])
    is_duel = battle.kind == "duel"
    is_raider = not is_duel and player == battle.attacker.player
    claims = {f"life:{player}": ""} if is_duel else None
    fates = [
        desk.option("lives", "Alive", value={}, then=wounds),
        desk.option("dead", "Dead", value={"fate": "dead"}, claims=claims),
    ]
    if is_raider:
        for fate in ("captured", "escaped"):
            fates.append(desk.option(fate, titled(fate), value={"fate": fate}, then=wounds))
    armor = reports.body_armor_left(state, who)
    uses = {"": "Not used", "used": "Used", "success": "Used with success"}
    skills = [
        desk.choice(skill, titled(skill), uses, "") | {"narrow": True} for skill in who.skills
    ]
    return [
        desk.pick(None, "At the end", fates),
        desk.number("body_armor", f"Body armor lost, of {armor}", most=armor) if armor else {},
        desk.number("kills", "Kills"),
        desk.group("skills", "Skills", skills),
        _spent("fired", "Shots fired", reports.hand_shots(state, who)),
    ]
