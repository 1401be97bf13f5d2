"""Seeded changes to a sound file, and what must hold however it is changed."""

import base64
import json
import re
from functools import cache
from xml.etree import ElementTree

import yaml

from tests.club import run
from tests.files.kinds import steady

NUMBERS = (
    *("0", "1", "2", "3", "7", "-1", "20", "40", "99", "100", "999", "1000", "1001", "65536"),
    *("999999999999", "-999999999999", "9" * 30, "9" * 5000, "0.01", "2.5", "1e9", "٣", "²"),
)
VALUES = (
    *("", "~", "null", "none", "no", "yes", "all", "any", "hold", "pass", "red", "blue", "red/"),
    *("[]", "{}", "[[]]", "[{}]", "{a: }", "[a, [b]]", "{a: {b: c}}", "[1, 2, 3]", "{x: 1, y: }"),
    *('""', '" "', '"-"', '"/"', '","', "../..", "a/b/c", "a" * 99, "a " * 3000, "ß", "İ", "ﷺ"),
    *(
        '"\\0"',
        '"\\e[2J"',
        '"a\\nb"',
        '"\\uFFFF"',
        '"\\u202e"',
        '"\\u0301"',
        "🚚",
        "Йети",
        "ガンマ",
    ),
    *('"{{ 7 * 7 }}"', '"{0}"', '"%s"', "<x-ray>", '"]]>"', "=1+1", "'\\'", "0, 0", "9999-99-99"),
)
SIGNS = (*":-#,[]{}&*!|>'\"%@`?\t\n .=\\", ": ", "- ", "<<: ", "---\n", "“", "\u00a0", "\u2028")

_WORD = r"[^\s:,\[\]{}]+"
_VALUE = r"(?<=: )(\[[^\[\]\n]*\]|{[^{}\n]*}|[^,\[\]{}\n]+)"
_LOCATED = re.compile(r"(.+?):(\d+):\d+: (error|warning): .+")


def _swap(pattern, choices):
    def swap(text, dice):
        if not (found := list(re.finditer(pattern, text))):
            return text
        old = dice.choice(found)
        new = dice.choice(choices or re.findall(pattern, text))
        return text[: old.start()] + new + text[old.end() :]

    return swap


def _rename(text, dice):
    """Everywhere at once, so that an odd id stays legal."""
    old = dice.choice(re.findall(r"[a-z]{3,}", text) or ["none"])
    return text.replace(old, dice.choice(VALUES + NUMBERS[:3]))


def _lines(text, dice):
    lines = text.splitlines(keepends=True) or [""]
    line = lines.pop(at := dice.randrange(len(lines)))
    lines.insert(
        dice.choice([at, at, dice.randint(0, len(lines))]),
        dice.choice(["", "", line * 2, f"  {line}", line[2:], line.partition(":")[0] + ":\n"]),
    )
    return "".join(lines)


_number = _swap(r"\d+", NUMBERS)
CHANGES = (
    *[_number] * 4,
    *[_swap(_VALUE, VALUES + NUMBERS)] * 3,
    _swap(_WORD, VALUES),
    _swap(_WORD, None),
    _swap(r"(?s).", ("", *SIGNS)),
    _swap(r"\b", SIGNS),
    _rename,
    _lines,
    _lines,
)


def mutated(text, dice):
    for _ in range(dice.choice([1, 1, 1, 2, 3])):
        text = dice.choice(CHANGES)(text, dice)
    return text


def with_another_key(text, schema, dice):
    """The samples lack many keys, such as most house rules. The schema has them all."""
    top = yaml.load(text, yaml.BaseLoader)
    mapping, keys = dice.choice(
        [(node, keys) for node, keys in _mappings(top, schema) for _ in keys]
    )
    key = dice.choice(list(keys))
    fitting = extremes(keys[key])
    mapping[key] = "PLACE"
    typed = yaml.safe_dump(top, sort_keys=False, width=9999)
    return typed.replace("PLACE", dice.choice(dice.choice([fitting, fitting, NUMBERS, VALUES])))


def extremes(schema):
    """Each choice of a key, or else the ends of its range."""
    choices = [str(word) for one in schema.get("anyOf", ()) for word in one.get("enum", ())]
    return choices or [str(schema.get("minimum", 0)), str(schema.get("maximum", "9" * 12))]


def _mappings(node, schema):
    for one in schema.get("anyOf", ()):
        yield from _mappings(node, one)
    if isinstance(node, dict):
        keys = schema.get("properties", {})
        yield node, keys
        for key, value in node.items():
            yield from _mappings(value, keys.get(key) or schema.get("additionalProperties") or {})
    elif isinstance(node, list) and "items" in schema:
        for item in node:
            yield from _mappings(item, schema["items"])


@cache
def _schema(sample):
    return json.loads(run("schema", "--game", sample.game, "--kind", sample.kind).stdout)


def variant(sample, dice):
    if sample.kind != "dispatch" and dice.random() < (0.8 if sample.kind == "campaign" else 0.4):
        return with_another_key(sample.clean, _schema(sample), dice)
    return mutated(sample.clean, dice)


def judge(stage, text):
    """Have camp read `text`, and return whether it was accepted."""
    reading = stage.take(text)
    places = [_LOCATED.fullmatch(problem) for problem in reading.problems]
    assert all(places), f"a problem has no place: {reading.problems}"
    for path, line, _ in (place.groups() for place in places):
        assert path != stage.sample.path or int(line) <= len(text.splitlines()) + 1, (
            reading.problems
        )
    assert reading.status == any(place[3] == "error" for place in places), reading.problems
    if not reading.problems:
        assert not (lost := _lost(text, stage, reading)), f"passed over in silence: {lost}"
    return not reading.status


def _lost(text, stage, reading):
    """The numbers and words that the change brought, as PyYAML sees them, and camp did not take."""
    if stage.sample.kind == "dispatch":
        return set()
    try:
        brought = _values(text) - _values(stage.sample.clean)
    except yaml.YAMLError:  # camp has mended a slip that PyYAML cannot
        return set()
    read = [form.model_dump(mode="json", warnings=False) for form in reading.forms if form]
    taken = f"{read} {reading.forms}".lower()
    return {
        value
        for value in brought
        if re.fullmatch(r"[1-9][0-9]*|a{99}|Йети|ガンマ", value) and value.lower() not in taken
    }


def _values(text):
    events = yaml.parse(text, yaml.BaseLoader)
    return {event.value for event in events if isinstance(event, yaml.ScalarEvent)}


def play_on(stage, site=None):
    """What `camp check` has accepted must play, and give a record that verifies."""
    with steady():
        if stage.sample.kind == "sheet":
            run("starship", "hit", stage.file, "missile", "--seed", "1", status=None)
            run("starship", "sheet", stage.file)
            return
        if stage.sample.kind == "amendment" and stage.problems():
            return  # it has spoiled orders that were in, and their owner is told
        stage.run("resolve", "--close")
        for _ in range(2):
            for player in stage.state()["players"]:
                stage.run("draft", "--as", player)
            stage.run("check", status=None)
            stage.run("resolve", "--close")
        stage.run("status")
        stage.run("verify")
        if site:
            stage.run("build", "--out", site)
            for file in (*site.rglob("*.xml"), *site.rglob("*.svg")):
                ElementTree.parse(file)


def damaged(raw, dice):
    start = dice.randint(0, len(raw))
    end = start + dice.choice([0, 1, 1, 5, len(raw)])
    return raw[:start] + dice.randbytes(dice.choice([0, 1, 1, 4])) + raw[end:]


def changed_envelope(sound, dice):
    """A change to its text, or to the bytes or the JSON that its parts spell."""
    parts, way = sound.strip().split("."), dice.randrange(4)
    if way == 0:
        return damaged(sound.encode(), dice).decode("latin-1")
    if way == 1:
        return mutated(sound, dice)
    at = dice.choice([1, 2]) if way == 2 else 1
    raw = base64.urlsafe_b64decode(parts[at] + "==")
    raw = damaged(raw, dice) if way == 2 else mutated(raw.decode(), dice).encode()
    parts[at] = base64.urlsafe_b64encode(raw).decode().rstrip("=")
    return ".".join(parts)
