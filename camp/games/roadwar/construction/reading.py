"""Reading a stat line as people paste it (RW-57)."""

import re
from collections.abc import Iterator

from msgspec import Struct

from camp.contract import listed, nearest, quoted
from camp.games.roadwar.construction import reading_armor, reading_weapons, reading_wheels
from camp.games.roadwar.construction.draft import Draft
from camp.games.roadwar.construction.items import PLACING, Item, items_in
from camp.games.roadwar.construction.parts import Parts
from camp.games.roadwar.construction.totals import Printed, take_totals
from camp.games.roadwar.construction.vehicle import WORDING, Problem, Vehicle, spoken
from camp.games.roadwar.construction.words import (
    Terms,
    Word,
    respelled,
    terms_of,
    tidied,
    unwrapped,
)

MOST_LETTERS = 2000

# The kinds of word that can go with each kind of part. Any other makes it a part that camp lacks.
_GOES_WITH = {
    "body": ("grade", "reversed", "wheels"),
    "wheels": (),
    "chassis": ("grade", "wheels"),
    "suspension": ("grade", "each"),
    "plant": ("grade",),
    "tires": ("number", "grade", "tire", "armor-type", "facing", "spare", "each", "wheels"),
    "crew": ("number", "each"),
    "weapon": ("number", *PLACING, "linked", "each"),
    "": PLACING,
    "magazine": ("number", *PLACING, "each", "whose"),
    "link": ("number", *PLACING, "each", "whose", "linked"),
    "accessory": ("number", *PLACING, "each", "whose"),
    "bodywork": ("armor-type", "facing"),
    "wheelguard": ("number", "points", "armor-type", "facing", "each", "wheels"),
    "armor": ("number", "points", "armor-type", "facing", "each", "grade"),
}
_GO_WITH_ANY = ("frame", "colon", "slash", "for")
_LONGEST_NAME = 100


class Reading(Struct, frozen=True):
    vehicle: Vehicle | None
    """None if the line has no body that camp knows."""
    printed: list[Printed]
    problems: list[Problem]
    """What is unclear in the wording."""
    unknown: list[Problem]
    """One for each of the vehicle's notes."""


def read(line: str, parts: Parts) -> Reading:
    if len(line) > MOST_LETTERS:
        message = f"this is longer than the limit of {MOST_LETTERS:,} letters for a stat line"
        return Reading(None, [], [Problem(message, "stat_line", WORDING)], [])
    terms = terms_of(parts)
    name, rest = _name_and_rest(tidied(line), terms)
    text, printed = take_totals(unwrapped(rest))
    items, notes, unknown = [], [], []
    for item in items_in(respelled(text), terms):
        if strange := _strange_words(item):
            is_armor = item.kind == "armor" and item.all("facing") and item.all("number")
            notes.append(_note(item, strange) if is_armor else item.text)
            unknown.append(_unknown(item, strange, parts))
            if not is_armor:
                continue
        items.append(item)
    draft = _start(items, parts)
    if isinstance(draft, Problem):
        return Reading(None, printed, [draft], unknown)
    draft.vehicle.name, draft.vehicle.notes = name, notes
    _read_frames(draft)
    _read_crew(draft)
    reading_wheels.read_tires(draft)
    reading_weapons.read_weapons(draft)
    _read_accessories(draft)
    reading_armor.read_armor(draft)
    reading_wheels.read_wheelguards(draft)
    return Reading(draft.vehicle, printed, draft.problems, unknown)


def read_part(text: str, parts: Parts, body: str = "sedan") -> Vehicle | None:
    """A bare body with the parts that `text` names, or None if any of it is unclear."""
    reading = read(f"{body}, driver, {text}", parts)
    is_clear = not reading.unknown and all(p.severity != "error" for p in reading.problems)
    return reading.vehicle if is_clear and not reading.printed else None


def _name_and_rest(text: str, terms: Terms) -> tuple[str, str]:
    """Part the name from the rest, at the first dash, colon or line break that a body follows."""

    def starts_with_a_body(rest: str) -> bool:
        # A dash inside a body's name joins words, and one after a name does not.
        items = items_in(unwrapped(re.split(r"[,;]", rest[:_LONGEST_NAME])[0]), terms)
        if not items or items[0].kind != "body" or _strange_words(items[0]):
            return False
        return not any(item.kind == "body" and item.joint == "stop" for item in items[1:])

    # A name can be a part's word too, as in "Van - Van, ..." or "The Sport: Compact, ...".
    plain = re.match(
        r"([^,;]{1,100}?)(?:\s+-+\s+|--+|:)\s*(?!.{0,12}side ?car)", text, re.IGNORECASE
    )
    if plain and starts_with_a_body(text[plain.end() :]):
        return _as_name(plain[1]), text[plain.end() :]
    if starts_with_a_body(text):
        return "", text
    marks = list(re.finditer(r"\s*(?:-+|:|\n|\.(?= ))\s*", text[:_LONGEST_NAME]))
    cut = next((mark for mark in marks if starts_with_a_body(text[mark.end() :])), None)
    if cut and cut[0].strip() in ("", ".") and not _could_be_a_name(text[: cut.start()], terms):
        cut = None
    cut = cut or re.search(r"(?<![Aa]rmor)(?<![Aa]rmour)(?: -+ |--|:)", text.partition(",")[0])
    if not cut:
        return "", text
    return _as_name(text[: cut.start()]), text[cut.end() :]


def _as_name(text: str) -> str:
    return " ".join(re.sub(r'["“”]', "", text).strip("_ ").split())


def _could_be_a_name(text: str, terms: Terms) -> bool:
    items = items_in(unwrapped(text), terms)
    return "," not in text and any(item.all("unknown") for item in items)


def _strange_words(item: Item) -> list[Word]:
    if not item.kind and not item.all("turret"):
        return item.words
    allowed = (item.kind, *_GOES_WITH.get(item.kind, ()), *_GO_WITH_ANY)
    return item.all("unknown") or [word for word in item.words if word.kind not in allowed]


def _note(item: Item, strange: list[Word]) -> str:
    return " ".join([*(word.text for word in strange), item.kind])


def _unknown(item: Item, strange: list[Word], parts: Parts) -> Problem:
    words = " ".join(word.text for word in strange)
    is_whole = words == item.text or not item.noun
    named = quoted(item.text) if is_whole else f"{quoted(words)} in {quoted(item.text)}"
    known = [*parts.weapons, *parts.accessories, *parts.bodies, "suspension", "chassis", "armor"]
    known += ["spoiler", "airdam", "ramplate", "wheelguards", "magazine", "turret", "tires"]
    meant = nearest(words.lower().replace(" ", "-"), known, cutoff=0.8)
    advice = f"; did you mean '{meant}'?" if meant else ""
    return Problem(f"camp does not know {named}{advice}", "stat_line", WORDING)


def _body_of(item: Item) -> str:
    return "-".join([*item.values("grade"), *item.values("body")])


def _start(items: list[Item], parts: Parts) -> Draft | Problem:
    """Make the vehicle and its sidecar, and see which of them each item belongs to."""
    bodies = [item for item in items if item.kind == "body"]
    # A bare "Sidecar:" only heads the items that follow.
    named = [item for item in bodies if item.all("grade") or _body_of(item) in parts.bodies]
    for item in named or bodies:
        if _body_of(item) not in parts.bodies:
            alike = [spoken(id_) for id_ in parts.bodies if id_.endswith(item.values("body")[0])]
            message = f"{quoted(item.text)} is no body; write {listed(alike, 'or')}"
            return Problem(message, "body", WORDING)
    sidecars = [item for item in named if "sidecar" in item.values("body")]
    own = [item for item in named if item not in sidecars] or sidecars[:1]
    if not own:
        message = "this names no car, cycle or trike that camp can build, such as 'sedan'"
        return Problem(message, "body", WORDING)
    if more := [*own[1:], *sidecars[1:]]:
        message = f"{quoted(more[0].text)} is a second body; give one vehicle at a time"
        return Problem(message, "body", WORDING)
    vehicle = Vehicle(body=_body_of(own[0]), reversed=bool(own[0].all("reversed")), drivers=0)
    if sidecars and sidecars != own:
        vehicle.sidecar = Vehicle(body=_body_of(sidecars[0]), drivers=0)
    draft = Draft(vehicle, parts, list(_owners(items, vehicle)))
    for item in items:
        if "sidecar" in item.values("frame", "body") and not sidecars:
            draft.refuse(item, "needs a sidecar; add 'light sidecar' or 'heavy sidecar'")
    return draft


def _owners(items: list[Item], vehicle: Vehicle) -> Iterator[tuple[Item, Vehicle]]:
    """A sidecar that is named after the cycle's power plant has the items that follow it."""
    current, has_plant = vehicle, False
    for item in items:
        has_plant |= item.kind == "plant"
        frames = (item.owner or item).values("frame")
        if item.kind == "body":
            is_sidecar = "sidecar" in item.values("body")
            current = vehicle.sidecar if vehicle.sidecar and is_sidecar and has_plant else vehicle
        if "sidecar" in frames and (len(frames) == 1 or current is not vehicle):
            yield item, vehicle.sidecar or vehicle
        elif item.kind == "plant" or "driver" in item.values("crew"):
            yield item, vehicle
        else:
            # Cycle tires and cycle wheelguards fit a sidecar too.
            is_a_type = item.kind in ("tires", "wheelguard") or item.all("linked", "link")
            yield item, vehicle if frames and not is_a_type else current


def _read_frames(draft: Draft) -> None:
    parts = draft.parts
    for kind, known in (("chassis", parts.chassis), ("suspension", parts.suspensions)):
        same = {"heavy-duty": "heavy"} | ({"standard": "light"} if kind == "suspension" else {})
        for item, vehicle in draft.one_each(kind):
            grade = "-".join(same.get(grade, grade) for grade in item.values("grade"))
            if grade in known:
                is_for_both = item.all("each") or len(item.all("frame")) > 1
                for each in draft.vehicle.with_sidecar() if is_for_both else [vehicle]:
                    setattr(each, kind, grade)
            elif grade or not item.all("wheels"):
                draft.refuse(item, f"needs a grade: {listed(known, 'or')}")
    for item, vehicle in draft.one_each("plant"):
        _read_plant(draft, item, vehicle)


def _read_plant(draft: Draft, item: Item, vehicle: Vehicle) -> None:
    plants, kind = draft.parts.plants, draft.parts.bodies[vehicle.body].kind
    size = "-".join(item.values("grade"))
    meant = ["-".join([size, *item.values("frame")])]
    if kind != "car":
        meant.insert(1 if item.all("frame") else 0, f"{size}-cycle")
    vehicle.plant = next((id_ for id_ in meant if id_ in plants), None)
    if not vehicle.plant:
        sizes = [spoken(id_) for id_, plant in plants.items() if plant.for_cars == (kind == "car")]
        draft.refuse(item, f"needs a size: {listed(sizes, 'or')}")
    elif kind == "trike" and size == "super" and not item.all("frame"):
        draft.refuse(item, "could be a super cycle or a super trike plant; say which")


def _read_crew(draft: Draft) -> None:
    for item, vehicle in draft.of("crew"):
        seats = f"{item.values('crew')[0]}s"
        setattr(vehicle, seats, getattr(vehicle, seats) + draft.count(item))
    vehicle = draft.vehicle
    if not vehicle.drivers and draft.parts.bodies[vehicle.body].kind != "sidecar":
        vehicle.drivers = 1
        if not any(re.search(r"(?i)driver|cyclist", note) for note in vehicle.notes):
            draft.problems.append(Problem("it has no driver; add 'driver'", "seats", WORDING))


def _read_accessories(draft: Draft) -> None:
    for item, vehicle in draft.of("accessory"):
        id_ = item.values("accessory")[0]
        count = draft.count(item, _implied_count(draft, item, vehicle))
        if item.all("each") and item.all("number"):
            count *= _implied_count(draft, item, vehicle) or 1
        vehicle.accessories[id_] = vehicle.accessories.get(id_, 0) + count
    for item, vehicle in draft.of("bodywork"):
        what = item.values("bodywork")[0]
        if getattr(vehicle, what) and what != "ramplate":  # which the armor may repeat
            draft.refuse(item, "is given twice; keep one")
        type_ = reading_armor.armor_type(item.values("armor-type")) or "plastic"
        setattr(vehicle, what, True if what == "ramplate" else type_)


def _implied_count(draft: Draft, item: Item, vehicle: Vehicle) -> int | None:
    """How many the words around it call for, as in `driver and gunner, each with a computer`."""
    crew = [word for word in item.all("whose") if word.value in ("driver", "gunner", "passenger")]
    is_worn = item.values("accessory")[0].endswith("body-armor")
    is_several = item.all("each") or any(word.is_plural for word in item.all("accessory"))
    if crew and (is_several or is_worn):
        return sum(getattr(vehicle, f"{word.value}s") for word in crew) or None
    if not item.owner or not (is_several or is_worn):
        return vehicle.drivers + vehicle.gunners if item.all("each") else None
    items = [each for each, _ in draft.items]
    index = items.index(item.owner) if item.owner in items else 0
    owners = [item.owner]
    while is_several and index and items[index].joint == "and":
        index -= 1
        owners += [items[index]] if items[index].kind == item.owner.kind else []
    return sum(word.number for each in owners for word in each.all("number")[:1]) + sum(
        not each.all("number") for each in owners
    )
