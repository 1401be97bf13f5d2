"""Reading a stat line's armor."""

from camp.games.roadwar.construction.draft import Draft
from camp.games.roadwar.construction.items import Item
from camp.games.roadwar.construction.vehicle import FACINGS, Armor, Vehicle
from camp.games.roadwar.construction.words import Word

Entries = dict[str, list[int]]
"""By facing, its points in each layer."""


def read_armor(draft: Draft) -> None:
    cycle, items = draft.vehicle, [item for item, _ in draft.of("armor")]
    free = cycle.with_sidecar()
    # One that says whose it is has the first choice.
    for item in sorted(items, key=lambda item: not item.all("frame")):
        wanted = [each for each in free if any(f in each.body for f in item.values("frame"))]
        if not free:
            draft.refuse(item, "is a second lot of armor; keep one")
            continue
        vehicle = (wanted or free)[0]
        free = [each for each in free if each is not vehicle]
        _read_layers(draft, item, vehicle)


def armor_type(words: list[str]) -> str:
    """The type that these words for one layer make. It is empty if there are none."""
    reflective = "laser-reflective" in words or "lrfp" in words
    fireproof = "fireproof" in words or "lrfp" in words
    if "metal" in words:
        return "reflective-metal" if reflective else "metal"
    if reflective:
        return "lrfp" if fireproof else "laser-reflective"
    return "fireproof" if fireproof else "plastic" if "plastic" in words else ""


def _read_layers(draft: Draft, item: Item, vehicle: Vehicle) -> None:
    entries, words = _entries(draft, item, vehicle), item.values("armor-type")
    if {*item.values("grade")} - {"standard"}:
        draft.refuse(item, "has a grade, and armor has none; write its type, such as FP")
    if all(len(points) == 1 for points in entries.values()):
        if "composite" in words or {"metal", "plastic"} <= {*words}:
            draft.refuse(item, "needs metal and plastic points for each facing, as in F4/12")
        vehicle.armor = Armor(armor_type(words) or "plastic", _layer(entries, 0))
        return
    if any(len(points) != 2 and any(points) for points in entries.values()):
        draft.refuse(item, "needs metal and plastic points for each facing, as in F4/12 or T0/5")
    cut = words.index("metal") + 1 if "metal" in words else 0
    if "plastic" in words[:cut]:
        draft.refuse(item, "names the plastic first, and F4/12 is metal over plastic; swap them")
    vehicle.metal = Armor(armor_type([*words[:cut], "metal"]), _layer(entries, 0))
    vehicle.armor = Armor(armor_type(words[cut:]) or "plastic", _layer(entries, -1))


def _layer(entries: Entries, layer: int) -> dict[str, int]:
    return {f: entries[f][layer] for f in FACINGS if f in entries and entries[f][layer]}


def _entries(draft: Draft, item: Item, vehicle: Vehicle) -> Entries:
    is_cycle = draft.parts.bodies[vehicle.body].kind == "cycle"
    runs = _runs(item.all("facing", "number", "points", "slash", "each"))
    totals = []
    # A total may stand at either end, as in "120 points of armor: F30, ... (120 pts)".
    for end in (0, -1):
        if len(runs) % 2 and runs[end][0].kind in ("points", "number"):
            totals.append(runs.pop(end)[0].number)
    entries: Entries = {}
    if len(runs) % 2 or (totals and not runs):
        draft.refuse(item, "needs points for each facing, as in F20, B15")
    for pair in zip(runs[::2], runs[1::2], strict=False):
        names, numbers = pair if pair[0][0].kind in ("facing", "each") else pair[::-1]
        facings = _facings(names, ["front", "back"] if is_cycle else list(FACINGS), entries)
        for facing in facings:
            if facing in entries or facing not in FACINGS:
                draft.refuse(item, f"gives the {facing} twice; R is right, and B is back")
            entries[facing] = [word.number for word in numbers]
    points = sum(map(sum, entries.values()))
    for total in totals if entries else []:
        if total != points:
            draft.refuse(item, f"says {total} points, and its facings have {points}", "warning")
    return entries


def _runs(words: list[Word]) -> list[list[Word]]:
    """Facings and numbers by turns. Only a slash keeps two numbers together."""
    runs: list[list[Word]] = []
    is_tied = False
    for word in words:
        is_name = word.kind in ("facing", "each")
        if word.kind != "slash":
            was_name = bool(runs) and runs[-1][0].kind in ("facing", "each")
            if runs and is_name == was_name and (is_name or is_tied):
                runs[-1].append(word)
            elif word.kind != "each" or word.value == "all" or len(runs) % 2 or not runs:
                runs.append([word])
        is_tied = word.kind == "slash"
    return runs


def _facings(names: list[Word], every: list[str], given: Entries) -> list[str]:
    named = [word.value for word in names if word.kind == "facing"]
    if not named or (named == ["side"] and names[0].value == "all"):
        return [facing for facing in every if facing not in given]
    sides = [] if {"left", "right"} & {*named} else ["left", "right"]
    return [facing for name in named for facing in (sides if name == "side" else [name])]
