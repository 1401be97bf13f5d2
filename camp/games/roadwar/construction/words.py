"""The words of a stat line, and cutting a line into them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from camp.games.roadwar.construction.parts import Parts
from camp.games.roadwar.construction.totals import LONG_WORDS

# By kind and value, the other ways to write it. Spaces and hyphens in a term do not count.
_TERMS = {
    "body": {
        "subcompact": "subcompact car",
        "compact": "compact car",
        "mid-sized": "mid size, mid size car, mid sized car",
        "sedan": "",
        "luxury": "luxury car, luxury sedan, lux",
        "station-wagon": "wagon",
        "pickup": "pickup truck",
        "camper": "pickup with camper, pickup with camper shell, camper pickup, pickup camper",
        "van": "",
    },
    "frame": {"cycle": "motorcycle, bike, motorbike", "trike": "tricycle", "sidecar": ""},
    "reversed": {"reversed": "reverse, rev"},
    "grade": {
        **dict.fromkeys(("light", "medium", "heavy", "improved", "super", "large", "small"), ""),
        "standard": "regular, normal",
        "extra-heavy": "x heavy, xhvy, ex heavy, xh, xhy, xtra heavy",
        "heavy-duty": "hd",
        "off-road": "or",
        "sport": "sports",
        "thundercat": "t cat",
    },
    "chassis": {"chassis": "chas, ch, chassi, frame"},
    "suspension": {"suspension": "susp, sus"},
    "plant": {"plant": "power plant, pp, engine, motor, electric power plant, electric plant"},
    "tires": {"tire": "tyre"},
    "tire": {
        "puncture-resistant": "pr, puncture resist",
        "solid": "",
        "steelbelted": "sb, steel belt",
        "radial": "",
    },
    "spare": {"spare": ""},
    "wheels": {"wheel": "wheeled, wheeler"},
    "crew": {"driver": "cyclist, rider", "gunner": "", "passenger": "pillion, pillion rider"},
    "facing": {
        "front": "f, forward, fwd, fore",
        "right": "r, rt",
        "left": "l",
        "back": "b, rear, rearward, aft",
        "top": "t, roof",
        "under": "u, underbody, underside, bottom, underneath",
        "middle": "",
        "side": "",
    },
    "turret": {"turret": "turreted"},
    "turret-option": {"pop-up": "", "universal": "univ"},
    "spaces": {"space": "sp, spc"},
    "points": {"point": "pt"},
    "linked": {
        "linked": "linked together",
        "linked-to": "linked with",
        "smart-linked": "",
        "linked-pairs": "each pair linked, both pairs linked, linked in pairs",
    },
    "link": {"link": "weapon link, extra link, additional link"},
    "magazine": {"magazine": "mag, extra magazine, extra mag, additional magazine, spare magazine"},
    "armor": {"armor": "armour"},
    "armor-type": {
        "plastic": "ablative",
        "fireproof": "fp",
        "laser-reflective": "lr, reflective",
        "lrfp": "fplr",
        "metal": "",
        "composite": "",
    },
    "wheelguard": {"wheelguard": "wg, guard"},
    "bodywork": {"spoiler": "", "airdam": "", "ramplate": "ram"},
    "each": {"each": "ea, apiece, per, both, every, either", "all": "all around, all round"},
    "and": {"and": "plus"},
    "with": {"with": "holding, containing, carrying, wearing, has"},
    "for": {"for": "to, between, linking"},
    "filler": {
        "": "a, an, the, of, in, on, at, is, are, x, only, over, mounted, mount, facing, firing, "
        "room for, seats for, body, car, crew, weapon, weapons, accessories, equipment, location, "
        "locations, total, totals, no armor, unarmored, no weapons, no weaponry, unarmed, none, "
        "electric, accessory, up to, loaded, fully loaded, also, which, that"
    },
    "unknown": {"": "twin laser, twin lasers"},  # a weapon of its own, which camp lacks
}
_WEAPONS = {
    "vulcan": "vulcan mg, vulcan machine gun, vulcan gun",
    "recoilless-rifle": "recoilless, recoiless rifle",
    "anti-tank-gun": "at gun",
    "micromissile-launcher": "micromissile",
    "aa-missile": "surface to air missile, anti aircraft missile",
    "heavy-flamethrower": "heavy duty flamethrower, hd flamethrower, heavy ft, heavy duty ft, hft",
    "smokescreen": "smoke",
    "paint-spray": "paint sprayer",
    "flaming-oil-jet": "flaming oj, flaming oil",
}
_ACCESSORIES = {
    "targeting-computer": "computer, tc, targetting computer, targeting comp, "
    "target computer, targ computer",
    "hi-res-computer": "hi res targeting computer, hrc, hrtc, high res computer, hi res comp, "
    "high res targeting computer, high resolution computer, high resolution targeting computer",
    "single-weapon-computer": "swc, single weapon targeting computer",
    "hi-res-single-weapon-computer": "hrswc, hi res swc, high res swc",
    "fire-extinguisher": "fe, fire ext, extinguisher",
    "improved-fire-extinguisher": "ife, improved fe, improved fire ext, improved extinguisher",
    "antilock-brakes": "abs, antilock braking system, antilock braking",
    "active-suspension": "active susp",
    "ldr": "long distance radio, ld radio, long range radio",
    "radar-jammer": "jammer",
    "body-armor": "ba, body armour",
    "improved-body-armor": "iba, improved body armour, improved ba",
}
_ABBREVIATIONS = {
    "light": "lt lgt",
    "standard": "std reg",
    "medium": "med",
    "improved": "imp impr",
    "heavy": "hvy hv",
    "large": "lg lge lrg",
    "small": "sm sml",
    "super": "sup",
    "power": "pwr",
    "with": "w/",
}
_IN_FULL = {short: word for word, shorts in _ABBREVIATIONS.items() for short in shorts.split()}
_TAKE_A_STOP = {
    *_IN_FULL,
    "rev",
    "ext",
    "pt",
    "pts",
    "susp",
    "sus",
    "chas",
    "ch",
    "univ",
    "sp",
    "spc",
}
_TAKE_A_STOP |= {"ex", "x", "xhvy", "res", "rt", "fwd", "ea", "targ"}
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
_NUMBERS += "fifteen sixteen seventeen eighteen nineteen twenty"
_COUNTS = {word: number for number, word in enumerate(_NUMBERS.split(), 1)}
_COUNTS |= {"single": 1, "pair": 2, "twin": 2, "dual": 2, "triple": 3, "quad": 4}
_COUNTABLE = {"weapon", "accessory", "crew", "tires", "tire", "magazine", "link", "wheelguard"}
_COUNTABLE |= {"points", "spaces", "wheels", "facing", "spare", "bodywork", "turret", "plant"}
_MARKS = {"/": "slash", ":": "colon", "=": "colon", "&": "and", "+": "and", "×": "filler"}
_MARKS |= dict.fromkeys(",;.|•·", "stop") | dict.fromkeys("([", "open")
_MARKS |= dict.fromkeys(")]", "close")

_PIECE = re.compile(r"\bw/(?!o\b)|\d+(?:\.\d+)?|[^\W\d_]+(?:'s)?|[^\s\-_\"'“”]", re.IGNORECASE)
_LONGEST_TERM = 7
_RESPELLINGS = (
    (r"\b(SB)?(PR|HD)(R)?(?=s?\b ?(?i:t[iy]re|radial))", r"\1 \2 \3"),
    (r"\bAT(?=s?\b (?:[a-z(]|[FRLB]\b))(?!s? gun)", "ATG"),
    (r"(?i)\b(SWCs?|HRSWCs?|computers?|cyberlink|magazines?|link) on\b", r"\1 for"),
    (r"(?i)\bside ?car ?[:-]? ?(?=[FRLBTU] ?\d)", "sidecar armor: "),
    # A ramplate may stand among the armor's facings, as in "F40 (ramplate), R30".
    (
        r"(?i)(?<=\d) ?[(\[]? ?(?:with |w/ ?|\+ ?|and )?(?:a )?ram(?:[- ]*plate)?\b ?[)\]]?(.*)",
        r" \1; ramplate",
    ),
)

Terms = dict[str, tuple[str, str]]


class Word(Struct, eq=False):
    kind: str
    value: str
    start: int
    end: int
    text: str
    is_plural: bool = False

    @property
    def number(self) -> int:
        return int(self.value)


def tidied(text: str) -> str:
    """The text without a forum's markup or a typesetter's characters. Its lines are kept."""
    text = re.sub(r"\u00ad\s*|[\u200b-\u200d\u2060\ufeff]", "", unicodedata.normalize("NFKC", text))
    text = re.sub(
        r"(?im)^[> \t]+|[*`]|\[/?(?:b|i|quote|code)\]|</?(?:b|i|p|br|em|strong)>", "", text
    )
    text = re.sub(r"(?<=\d) (?=\d{3} ?(?:lb|pound))|(?<=\$\d) (?=\d{3}\b)", ",", text)
    text = re.sub(r"(?<=\$\d\d) (?=\d{3}\b)", ",", text)
    return "".join(map(_plain_letter, text)).strip()


def _plain_letter(letter: str) -> str:
    if unicodedata.category(letter) == "Pd" or letter == "−":
        return "-"
    return {"’": "'"}.get(letter, letter if letter.isprintable() or letter == "\n" else " ")


def unwrapped(text: str) -> str:
    """The text as one line, with the words of its totals whole again."""

    def join(match: re.Match[str]) -> str:
        whole = match[1] + match[2]
        return whole if whole.lower() in LONG_WORDS else match[0]

    return re.sub(r"\b([A-Za-z]+)- ?([a-z]+)", join, " ".join(text.split()))


def respelled(text: str) -> str:
    """The text with the shorthand that only its neighbours explain written out."""
    for pattern, plain in _RESPELLINGS:
        text = re.sub(pattern, plain, text)
    return text


def terms_of(parts: Parts) -> Terms:
    weapons = tuple((id_, weapon.short) for id_, weapon in parts.weapons.items())
    return _terms(weapons, tuple(parts.accessories))


@lru_cache(maxsize=8)
def _terms(weapons: tuple[tuple[str, str], ...], accessories: tuple[str, ...]) -> Terms:
    # L is the left side, until what stands around it says that it is a laser.
    tables = _TERMS | {
        "weapon": {
            id_: f"{_WEAPONS.get(id_, '')}, {short[1:] and short}" for id_, short in weapons
        },
        "accessory": {id_: _ACCESSORIES.get(id_, "") for id_ in accessories},
    }
    terms: Terms = {word: ("number", str(count)) for word, count in _COUNTS.items()}
    for kind, table in tables.items():
        for value, others in table.items():
            for term in filter(None, map(_squashed, (value, *others.split(",")))):
                # Of two meanings the game's own stands, so no catalog can change how a line reads.
                terms.setdefault(term, (kind, value))
    return terms


def _squashed(term: str) -> str:
    return re.sub(r"[\s-]", "", term.lower())


def words_in(text: str, terms: Terms) -> Iterator[Word]:
    """Cut one line into terms, taking the longest each time."""
    pieces: list[re.Match[str]] = []
    for piece in _PIECE.finditer(text):
        if piece[0] != "." or not pieces or pieces[-1][0].lower() not in _TAKE_A_STOP:
            pieces.append(piece)
    while pieces:
        word, length = _next_word(text, pieces[:_LONGEST_TERM], terms)
        yield word
        del pieces[:length]


def _next_word(text: str, pieces: list[re.Match[str]], terms: Terms) -> tuple[Word, int]:
    start, first = pieces[0].start(), pieces[0][0]
    for length in range(len(pieces), 0, -1):
        run, end = [piece[0].lower() for piece in pieces[:length]], pieces[length - 1].end()
        # R L is two sides, and no rocket launcher.
        if length > 1 and (len("".join(run)) < 4 or max(map(len, run)) < 2):
            continue
        for term in ("".join(run), "".join(_IN_FULL.get(piece, piece) for piece in run)):
            if found := _look_up(term, terms):
                return Word(*found[:2], start, end, text[start:end], found[2]), length
    is_number = first.isascii() and first.isdecimal() and len(first) <= 4
    kind = "number" if is_number else _MARKS.get(first, "unknown")
    return Word(kind, first, start, pieces[0].end(), first), 1


def _look_up(term: str, terms: Terms) -> tuple[str, str, bool] | None:
    if term in terms:
        return *terms[term], False
    if term in ("ls", "l's"):
        return "weapon", "laser", True
    for ending in ("'s", "s", "es"):
        kind, value = terms.get(term.removesuffix(ending), ("", ""))
        if term.endswith("'s") and kind in ("crew", "frame"):
            return "whose" if kind == "crew" else kind, value, False
        if kind in _COUNTABLE and len(term) > 2:
            return kind, value, True
    return None
