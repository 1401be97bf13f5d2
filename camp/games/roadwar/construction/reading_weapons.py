"""Reading a stat line's weapons, with their mounts, links and magazines."""

import re
from itertools import pairwise

from msgspec.structs import replace

from camp.contract import counted, listed
from camp.games.roadwar.construction.draft import Draft
from camp.games.roadwar.construction.figures import turret_size
from camp.games.roadwar.construction.items import PLACING, Item
from camp.games.roadwar.construction.parts import DROPPED
from camp.games.roadwar.construction.vehicle import FIT, Problem, Turret, Vehicle, Weapons


def read_weapons(draft: Draft) -> None:
    groups: dict[Item, Weapons] = {}
    items = draft.of("weapon")
    linked_to = [
        after
        for (item, _), (after, _) in pairwise(items)
        if "linked-to" in item.values("linked") and after.joint != "stop"
    ]
    # Weapons that are named with a link may be ones that the line has elsewhere.
    maybe_again = [i for i, _ in items if i in linked_to or (i.all("linked") and not _is_placed(i))]
    for item, vehicle in sorted(items, key=lambda pair: pair[0] in maybe_again):
        if item not in maybe_again or not _named_by(item, item.values("weapon"), draft.vehicle):
            groups[item] = Weapons(item.values("weapon")[0], _mounts(draft, item, vehicle))
            vehicle.weapons.append(groups[item])
        _read_links(item, groups.get(item), vehicle)
        if item in linked_to:
            _check_reach(draft, item, vehicle)
    for item, vehicle in draft.of("link"):
        # In "link for all four" the number counts weapons.
        start = item.all("link")[0].start
        counts = [word for word in item.words if word.kind != "number" or word.start < start]
        vehicle.links += draft.count(replace(item, words=counts))
        _check_reach(draft, item, vehicle)
    for item, vehicle in draft.of("magazine"):
        _read_magazines(draft, item, vehicle, groups.get(item.owner or item))
    for vehicle in draft.vehicle.with_sidecar():
        _read_turret(draft, vehicle)


def _is_placed(item: Item) -> bool:
    return bool(item.all(*PLACING))


def _named_by(item: Item, types: list[str], vehicle: Vehicle) -> list[Weapons]:
    """The weapons that an item speaks of, by their type and their mount."""
    mounts = {*item.values("facing", "turret")} - {"side"}
    return [
        group
        for each in vehicle.with_sidecar()
        for group in each.weapons
        if (group.type in types or not types) and (mounts & {*group.mounts} or not mounts)
    ]


def _places(item: Item, vehicle: Vehicle) -> tuple[list[tuple[int | None, list[str]]], int | None]:
    """The mounts in runs, each with the count that stands before it, and the weapons' own count."""
    runs: list[tuple[int | None, list[str]]] = []
    total = pending = None
    last, last_end = "", 0
    for word in item.words:
        if word.kind == "number":
            total, pending = total if pending is None else pending, word.number
        elif word.kind == "weapon":
            total, pending = pending, None
        elif word.kind in ("facing", "turret"):
            mounts = [word.value]
            if word.value == "side":
                lone = ["right"] if "sidecar" in vehicle.body else ["left", "right"]
                mounts = [] if last in ("left", "right") else lone
            # A "top turret" is one mount, and "top and turret" are two.
            is_apart = re.search(r"(?i),|&|\band\b", item.line[last_end : word.start])
            if word.kind == "turret" and last == "top" and not is_apart:
                runs[-1][1].pop()
            is_after_noun = item.noun is not None and word.start > item.noun.start
            if not runs or (pending is not None and is_after_noun):
                runs.append((pending if is_after_noun else None, []))
                pending = None if is_after_noun else pending
            runs[-1][1].extend(mount for mount in mounts if mount not in runs[-1][1])
            last, last_end = word.value, word.end
    return runs, total if pending is None else pending


def _mounts(draft: Draft, item: Item, vehicle: Vehicle) -> list[str]:
    runs, total = _places(item, vehicle)
    total = total if total is None else draft.within_bounds(item, total)
    named = [mount for _, mounts in runs for mount in mounts]
    if "middle" in named or not named:
        return [_usual_mount(draft, item)] * (total or draft.count(item))
    if any(count is not None for count, _ in runs):
        mounts = [
            mount
            for count, each in runs
            for mount in each
            for _ in range(draft.within_bounds(item, 1 if count is None else count))
        ]
        if total not in (None, len(mounts)):
            draft.refuse(item, f"counts {total}, and gives mounts for {len(mounts)}")
        return mounts
    if total is None:
        return named if len(named) > 1 else named * draft.count(item)
    if item.all("each") and not _is_shared_out(item):
        return [mount for mount in named for _ in range(total)]
    if total % len(named):
        draft.refuse(item, f"has {total} for {counted(len(named), 'mount')}; give a count for each")
        return (named * total)[:total]
    return [mount for mount in named for _ in range(total // len(named))]


def _is_shared_out(item: Item) -> bool:
    """Whether `each` only shares the weapons out, as in `2 MGs (each side)` or `on both sides`."""
    each = item.all("each")[0]
    is_bracketed = "(" in item.line[item.words[0].start : each.start]
    is_several = bool(item.noun and item.noun.is_plural)
    return is_several and (is_bracketed or each.text.lower() in ("both", "all"))


def _usual_mount(draft: Draft, item: Item) -> str:
    if draft.parts.weapons[item.values("weapon")[0]].kind in DROPPED:
        draft.refuse(item, "has no mount, so it goes at the back", "warning")
        return "back"
    draft.refuse(item, "has no mount; add one, such as 'front' or 'in turret'")
    return "front"


def _read_links(item: Item, group: Weapons | None, vehicle: Vehicle) -> None:
    for link in item.values("linked"):
        if link == "smart-linked":
            vehicle.accessories["smart-link"] = vehicle.accessories.get("smart-link", 0) + 1
        elif link == "linked-pairs":
            _link_pairs(item.values("weapon")[0], vehicle)
        elif group and len(group.mounts) > 1 and not group.linked:
            group.linked = True
        else:
            vehicle.links += 1


def _link_pairs(type_: str, vehicle: Vehicle) -> None:
    """Buy a link for every two of the unlinked weapons of this type so far."""
    groups = [group for group in vehicle.weapons if group.type == type_ and not group.linked]
    pairs = sum(len(group.mounts) for group in groups) // 2
    for group in groups:
        group.linked = len(group.mounts) > 1
    vehicle.links += pairs - sum(group.linked for group in groups)


def _check_reach(draft: Draft, item: Item, vehicle: Vehicle) -> None:
    """Refuse a link from a cycle to its sidecar, unless it is for dropped weapons."""
    cycle, weapons = draft.vehicle, draft.parts.weapons
    types = [type_ for type_ in item.values("whose", "weapon") if type_ in weapons]
    frames = {*item.values("frame")}
    is_away = any(type_ not in [group.type for group in vehicle.weapons] for type_ in types)
    crosses = is_away or len(frames) > 1 or bool(frames and item.kind == "weapon")
    if cycle.sidecar and crosses and any(weapons[type_].kind not in DROPPED for type_ in types):
        message = "only dropped weapons link from a cycle to its sidecar"
        draft.problems.append(Problem(message, "weapons", FIT))


def _read_magazines(draft: Draft, item: Item, vehicle: Vehicle, owner: Weapons | None) -> None:
    types = [type_ for type_ in item.values("whose") if type_ in draft.parts.weapons]
    groups = [owner] if owner and not types else _named_by(item, types, vehicle)
    if not owner and not types:
        groups = [group for group in groups if draft.parts.weapons[group.type].shots]
    kinds = list(dict.fromkeys(group.type for group in groups))
    if not groups:
        draft.refuse(item, "has no weapon to go with")
        return
    is_several = bool(item.all("each") or (item.noun and item.noun.is_plural))
    if len(kinds) > 1 and not item.all("each") and len(types) < len(kinds):
        draft.refuse(item, f"could be for the {listed(kinds, 'or the')}; say which")
    weapons = [group for group in groups for _ in group.mounts]
    count = draft.count(item, len(weapons) if is_several else None)
    if item.all("each") and item.all("number"):
        count *= len(weapons)
    for number in range(count):
        weapons[number % len(weapons)].magazines += 1


def _read_turret(draft: Draft, vehicle: Vehicle) -> None:
    items = [
        item
        for item, owner in draft.items
        if owner is vehicle and item.all("turret") and item.kind in ("weapon", "")
    ]
    if not items:
        return
    options = [option for item in items for option in item.values("turret-option")]
    sizes = {word.number: item for item in items for word in item.all("spaces")}
    turret = Turret(0, "pop-up" in options, "universal" in options)
    smallest = turret_size(vehicle, draft.parts)
    for size, item in sizes.items():
        if size not in draft.parts.turrets:
            draft.refuse(item, f"needs a turret of {listed(draft.parts.turrets, 'or')} spaces")
        elif size != next(iter(sizes)):
            draft.refuse(item, "is a second turret, and a vehicle has one")
        elif size != smallest:
            turret.size = size
    if turret != Turret() or not smallest:
        vehicle.turret = turret
