"""The turning points of a battle that the program fought."""

from itertools import groupby

from camp.contract import listed
from camp.games.roadwar.model.battle import Battle, Moment, Outcome
from camp.games.roadwar.narration import endings
from camp.games.roadwar.narration.names import Names

# {it} is the piece, {blow} what struck it, and {by} who did. Where there are several wordings,
# the second of the battle picks one.
_WORDS = {
    "opens-fire": ("{blow} opened fire on {it}, {range}",),
    "holed": (
        "{blow} punched through the {armor} of {it}",
        "the {armor} of {it} gave way to {blow}",
    ),
    "loses-weapon": ("{it} lost its {weapon}", "the {weapon} of {it} was shot to pieces"),
    "loses-tire": ("{blow} took a tire off {it}", "{it} lost a tire to {blow}"),
    "skids": ("{it} went into a skid", "{it} slewed sideways"),
    "crashes": ("{it} crashed at {detail} mph", "{it} spun out at {detail} mph"),
    "hits-mines": ("{it} ran over a mine",),
    "hits-spikes": ("{it} ran over spikes",),
    "hits-oil": ("{it} hit a slick of oil",),
    "hits-paint": ("{it} drove through a cloud of paint",),
    "rams": ("{by} rammed {it} at {detail} mph",),
    "catches-fire": ("{blow} set {it} alight",),
    "fire-out": ("the fire in {it} was put out",),
    "bails-out": ("the crew of {it} jumped clear of the flames",),
    "wounded": ("{it} was wounded by {blow}",),
    "unconscious": ("{it} was knocked senseless by {blow}",),
    "dead": ("{it} was killed by {blow}",),
    "immobile": ("{it} ground to a halt", "{it} was stopped dead"),
    "abandoned": ("{it} was left with nobody at the controls",),
    "destroyed": ("{it} was wrecked", "that was the end of {it}"),
    "falls": ("{blow} brought {it} down", "{it} came down under {blow}"),
    "breaks-off": ("{it} broke off, {why}", "{it} pulled out, {why}"),
    "gets-through": ("{it} got past the patrol",),
    "dismounts": ("{it} climbed out to fight on foot",),
}
_OPENINGS = {"fists": "{by} swung at {it}", "bomb": "{by} dropped bombs on {it}"}
_REASONS = {"holed": "its armor holed", "tire": "on a bare rim"}
_OWN_BLOWS = {
    "crash": "the crash",
    "fire": "the fire",
    "minedropper": "a mine",
    "spikedropper": "spikes",
    "flaming-oil-jet": "burning oil",
}


def tell(names: Names, battle: Battle, outcome: Outcome) -> list[str]:
    """One line for each second in which something happened."""
    told = by_second(names, battle, outcome)
    return [f"{second // 60}:{second % 60:02} {text}" for second, text in told.items()]


def by_second(names: Names, battle: Battle, outcome: Outcome) -> dict[int, str]:
    lines = {}
    for second, group in groupby(outcome.moments, key=lambda moment: moment.second):
        alike: dict[tuple[str, str, str], dict[str, str]] = {}
        for moment in group:
            side, label = _piece(names, battle, moment.piece)
            before, after = _words(names, battle, moment)
            alike.setdefault((before, side, after), {})[moment.piece] = label
        text = "; ".join(_clause(*words, [*pieces.values()]) for words, pieces in alike.items())
        lines[second] = f"{text[0].upper()}{text[1:]}."
    if outcome.seconds and (cause := endings.why(names.state, battle, outcome)):
        last = lines.get(outcome.seconds, "")
        end = "The battle ended." if cause in last else f"The battle ended: {cause}."
        lines[outcome.seconds] = f"{last} {end}".lstrip()
    return lines


def _clause(before: str, side: str, after: str, labels: list[str]) -> str:
    """One clause for what happened alike to several pieces of one side."""
    if len(labels) > 1:
        side += "" if side == "the" else "s"
        if not before:
            after = after.replace(" was ", " were ", 1).replace(" its ", " their ", 1)
    return f"{before}{side} {listed(labels)}{after}"


def _words(names: Names, battle: Battle, moment: Moment) -> tuple[str, str]:
    """What goes before the piece's name, and what after."""
    wordings, catalog = _WORDS[moment.what], names.state.catalog
    by = " ".join(_piece(names, battle, moment.by)) if moment.by else ""
    known = catalog.weapon(moment.weapon or "")
    if moment.weapon in _OWN_BLOWS or not by:
        blow = _OWN_BLOWS.get(moment.weapon or "", "")
    else:
        weapon = catalog.part_name(moment.weapon or "") if known else moment.weapon
        blow = f"{by}’{'' if by.endswith('s') else 's'} {weapon}"
    wording = wordings[moment.second % len(wordings)]
    if moment.what == "opens-fire":
        wording = _OPENINGS.get(known.kind if known else "fists", wording)
    detail = moment.detail or ""
    armor = {"all": "armor", "under": "underbody armor"}.get(detail, f"{detail} armor")
    blanks = {
        "by": by,
        "blow": blow,
        "detail": detail,
        "why": _REASONS.get(detail, f"its {armor} failing"),
        "armor": armor,
        "range": "at point-blank range" if detail == "0" else f'at {detail}"',
        "weapon": catalog.part_name(detail) if moment.what == "loses-weapon" else "",
    }
    before, _, after = wording.partition("{it}")
    return before.format(**blanks), after.format(**blanks)


def _piece(names: Names, battle: Battle, ref: str) -> tuple[str, str]:
    """A piece's side and its name, since both sides may well have a Driver 1."""
    kind, _, id_ = ref.partition(":")
    if kind == "building":
        return "building", id_
    if kind == "convoy":
        return "the", id_ if id_ in ("tractor", "trailer") else f"truck’s {id_}"
    label = (names.state.unit(id_) if kind == "unit" else names.state.character(id_)).label
    if id_.partition("/")[0] == battle.defender.player:
        return "defender", label
    return "challenger" if battle.kind == "duel" else "raider", label
