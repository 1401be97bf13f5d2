"""Grouping a stat line's words into items, each of which names one part."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from camp.games.roadwar.construction.words import Terms, Word, words_in

PLACING = ("facing", "turret", "turret-option", "spaces")

_NOUNS = {"body", "chassis", "suspension", "plant", "tires", "crew", "weapon", "link", "magazine"}
_NOUNS |= {"armor", "wheelguard", "bodywork", "accessory"}
_ADJECTIVES = ("grade", "tire", "armor-type", "points", "reversed", "spare", "frame", "whose")
_OF_A_FRAME = ("plant", "tires", "wheelguard", "armor", "armor-type", "suspension")


class Item(Struct, eq=False):
    line: str
    joint: str
    """What joins it to the item before: `stop`, `and`, `with`, `open` or `close`."""
    words: list[Word] = []
    owner: "Item | None" = None
    """The weapons or the crew that it comes with."""

    def all(self, *kinds: str) -> list[Word]:
        return [word for word in self.words if word.kind in kinds]

    def values(self, *kinds: str) -> list[str]:
        return [word.value for word in self.all(*kinds)]

    @property
    def noun(self) -> Word | None:
        return next(iter(self.all(*_NOUNS)), None)

    @property
    def kind(self) -> str:
        """The kind of part that it names. It is empty if it only tells more of another item."""
        if self.noun:
            return self.noun.kind
        if self.all("unknown"):
            return "unknown"
        if self.all("tire", "spare"):
            return "tires"
        if "thundercat" in self.values("grade"):
            return "plant"
        return "wheels" if self.all("wheels") else ""

    @property
    def text(self) -> str:
        start, end = min(w.start for w in self.words), max(w.end for w in self.words)
        text = self.line[start:end]
        return text + ")" * (text.count("(") - text.count(")"))


def items_in(line: str, terms: Terms) -> list[Item]:
    items: list[Item] = []
    for clause in _clauses(_with_units(list(words_in(line, terms)))):
        _find_lasers(clause)
        _find_bodies(clause)
        _find_references(clause)
        waiting: list[Word] = []
        pieces = [item for piece in _pieces(line, clause) for item in _one_noun_each(piece)]
        for number, item in enumerate(pieces):
            if not waiting and _is_taken_in(item, items, is_alone=len(pieces) == 1):
                continue
            is_first = bool(waiting) or not number
            item.words, item.joint = waiting + item.words, "stop" if is_first else item.joint
            waiting = []
            if item.kind or item.all("turret"):
                items.append(item)
            elif number < len(pieces) - 1:
                waiting = item.words  # as in "front and back wheelguards"
            elif items:
                (items[-1].owner or items[-1]).words += item.words
            else:
                items.append(item)
            _find_owner(items)
    _share_mounts(items)
    return items


def _with_units(words: list[Word]) -> list[Word]:
    """Make one word of a number and its unit, as in `6-pt.` or `two-space`."""
    joined: list[Word] = []
    for word in words:
        last = joined[-1] if joined else None
        if word.kind in ("points", "spaces", "wheels") and last and last.kind == "number":
            last.kind, last.end, last.text = word.kind, word.end, f"{last.text} {word.text}"
        elif word.kind in ("points", "wheels"):
            word.kind = "filler"
            joined.append(word)
        else:
            word.kind = "unknown" if word.kind == "spaces" else word.kind
            joined.append(word)
    return joined


def _clauses(words: list[Word]) -> Iterator[list[Word]]:
    """Part the words at each comma or full stop that is outside brackets."""
    clause: list[Word] = []
    depth = 0
    for index, word in enumerate(words):
        if word.kind == "open" and any(later.kind == "close" for later in words[index:]):
            depth += 1
        elif word.kind == "close":
            depth = max(depth - 1, 0)
        if word.kind == "stop" and not depth:
            yield clause
            clause = []
        elif word.kind != "filler":
            word.kind = "and" if word.kind == "stop" else word.kind
            clause.append(word)
    yield clause


def _find_lasers(clause: list[Word]) -> None:
    """Read L as a laser where it has a mount of its own, and no other weapon could own it."""
    kinds = ["stop", *(word.kind for word in clause), "stop"]
    for index, word in enumerate(clause):
        if word.text.lower() != "l" or {"open", "armor"} & {*kinds[: index + 1]}:
            continue
        before, after = kinds[index], kinds[index + 2]
        following = clause[index + 1].value if after == "facing" else after
        is_placed = after in (*PLACING, "linked", "with", "open") and following != "side"
        is_alone = "weapon" not in kinds[: index + 1] or before == "and"
        if is_alone and (is_placed or "turret" in kinds[max(index - 1, 0) : index + 1]):
            word.kind, word.value = "weapon", "laser"


def _find_bodies(clause: list[Word]) -> None:
    """Tell a `heavy cycle` from a `large cycle plant`, and from `in sidecar`."""
    for index, word in enumerate(clause):
        if word.kind != "frame":
            continue
        before = clause[index - 1].kind if index else ""
        after = [later.kind for later in clause[index + 1 : index + 3]]
        is_graded = before in ("grade", "reversed") or after[:2] == ["colon", "grade"]
        if (is_graded or not index) and not {*after[:1]} & {*_OF_A_FRAME, "weapon", "crew"}:
            is_of_a_plant = "plant" in [earlier.kind for earlier in clause[:index]]
            word.kind = "frame" if is_of_a_plant and word.value != "sidecar" else "body"


def _find_references(clause: list[Word]) -> None:
    """Mark the weapons and crew that are only spoken of, as in `SWC (gunner, RR)`."""
    is_referring = is_open = False
    for before, word in zip([None, *clause], clause, strict=False):
        last = before.kind if before else ""
        takes_one = last in ("accessory", "magazine", "link")
        if last == "link" or (takes_one and word.kind in ("open", "for", "colon", "weapon")):
            # With no comma, a weapon after an accessory starts the next item.
            is_referring = last != "accessory" or word.kind != "weapon"
            is_open = word.kind == "open"
        elif word.kind == "close" and is_open:
            is_referring = False
        if is_referring and word.kind in ("weapon", "crew"):
            word.kind = "whose"
        elif is_referring and word.kind in ("and", "with", "open", "close"):
            word.kind = "for"
        elif before and last == "weapon" and word.kind in ("magazine", "link"):
            before.kind = "whose"
    if clause and clause[-1].kind == "link" and "with" not in [word.kind for word in clause]:
        for word in clause:
            word.kind = {"weapon": "whose", "and": "for"}.get(word.kind, word.kind)


def _pieces(line: str, clause: list[Word]) -> list[Item]:
    pieces = [Item(line, "stop")]
    for word in clause:
        if word.kind in ("and", "with", "open", "close"):
            last = pieces[-1].words
            # In "each with a magazine" it is the magazine that there is one each of.
            moved = [last.pop()] if word.kind == "with" and last and last[-1].kind == "each" else []
            pieces.append(Item(line, word.kind, moved))
        else:
            pieces[-1].words.append(word)
    return [piece for piece in pieces if piece.words]


def _one_noun_each(item: Item) -> Iterator[Item]:
    """Part items that have no comma between them, as in a list with one to a line."""
    words = item.words
    nouns = [index for index, word in enumerate(words) if word.kind in _NOUNS]
    is_armor = bool(nouns) and words[nouns[-1]].kind == "armor" and _has_entries(words[nouns[-1] :])
    if len(nouns) < 2 or (item.all("unknown") and not is_armor):
        yield item
        return
    first, cut = nouns[:2]
    is_label = words[cut].kind != "armor" and "colon" in [w.kind for w in words[cut + 1 : cut + 2]]
    while not is_label and cut > first + 1 and _leads_in(words, cut - 1, words[first].kind):
        cut -= 1
    joint = "and" if "linked-to" in [word.value for word in words[:cut]] else "stop"
    yield Item(item.line, item.joint, words[:cut])
    yield from _one_noun_each(Item(item.line, joint, words[cut:]))


def _leads_in(words: list[Word], index: int, follows: str) -> bool:
    """Whether this word belongs to the noun after it, and not to the one that it `follows`."""
    word, before = words[index], words[index - 1]
    if word.kind == "number":
        return follows != "armor" or before.kind not in ("facing", "slash")
    if word.value == "linked":
        return before.kind == "number" or follows != "weapon"
    return word.kind in _ADJECTIVES or word.text.lower() == "turreted"


def _has_entries(words: list[Word]) -> bool:
    """Whether there is a facing with points after it, as in `F35`."""
    plain = [word.kind for word in words if word.kind != "colon"]
    return ("facing", "number") in pairwise(plain)


def _is_taken_in(item: Item, items: list[Item], *, is_alone: bool) -> bool:
    """Add words that name no part to the item that they tell more of. Return whether it did."""
    if item.kind:
        return False
    last = items[-1] if items else None
    armor = next((each for each in reversed(items) if each.kind == "armor"), None)
    has_entries = item.joint != "open" and _has_entries(item.words)
    is_weapons = last and last.kind == "weapon" and item.words[0].kind == "number"
    if has_entries and not is_weapons and (not armor or item.all("frame")):
        start = item.words[0].start
        item.words.insert(0, Word("armor", "armor", start, start, ""))
    elif armor and ((has_entries and not is_weapons) or (last is armor and item.all("facing"))):
        if not is_alone and item.joint == "stop" and not item.all("number"):
            return False
        armor.words += item.words
        return True
    elif item.all("turret"):
        weapons = last and (last.owner or last)
        wants_mount = weapons and (not weapons.all(*PLACING) or item.joint in ("open", "and"))
        if weapons and weapons.kind == "weapon" and wants_mount:
            weapons.words += item.words
            return True
    elif item.joint == "stop" and item.all("linked") and not _could_be_linked(last):
        item.all("linked")[0].kind = "link"
    elif last and item.joint != "stop":
        last.words += item.words
        return True
    return False


def _could_be_linked(item: Item | None) -> bool:
    weapons = item and (item.owner or item)
    return bool(weapons and weapons.kind == "weapon" and not weapons.all("linked"))


def _find_owner(items: list[Item]) -> None:
    """Tie the newest item to the weapons or crew that it comes with."""
    if len(items) < 2 or items[-1].kind not in ("magazine", "accessory", "unknown"):
        return
    item, before = items[-1], items[-2].owner or items[-2]
    starts_with = item.line[: item.words[0].start].rstrip().lower().endswith(("with", "w/"))
    is_joined = item.joint != "stop" or starts_with or item.words[0].kind == "each"
    if is_joined and before.kind in ("weapon", "crew"):
        item.owner = before


def _share_mounts(items: list[Item]) -> None:
    """Give weapons the mount that is written after what comes with them, or with other weapons."""
    for item in items:
        if item.owner and item.owner.kind == "weapon" and not item.all("whose"):
            if item.joint == "and" and item.kind == "unknown":
                continue
            moved = [] if item.owner.all(*PLACING) else item.all(*PLACING)
            moved += item.all("linked")
            item.owner.words += moved
            item.words = [word for word in item.words if word not in moved]
    for item, after in reversed(list(pairwise(items))):
        are_joined = item.kind == after.kind == "weapon" and after.joint == "and"
        if are_joined and not item.all(*PLACING) and "linked-to" not in item.values("linked"):
            item.words += after.all(*PLACING)
    for item, after in pairwise(items):
        holds = not item.kind or (item.kind == "weapon" and item.all("turret"))
        if holds and after.kind == "weapon" and after.joint != "stop" and not after.all(*PLACING):
            after.words += item.all("turret")
