"""Files as people really write them give what the clean files give."""

import codecs
import re
import unicodedata

import pytest

from camp.files.problems import Problems
from camp.files.source import decode_source
from tests.club import Club

SAINTS = "organizations/saints.yaml"
ORDERS = "turns/w01p1/orders/militia.yaml"
REPORT = "turns/w01p1/battles/raid-jackals-saints-supply.yaml"
ROLLS = "turns/w01p1/rolls.yaml"


def outcome(club):
    """The events, and the warnings on the way to them."""
    warnings = club.run("resolve").stderr
    return club.log(), warnings


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("secrets.token_bytes", lambda size: b"\1" * size)
        club = Club.copy_of("route-9", tmp_path_factory.mktemp("clean") / "c", record=False)
        events, warnings = outcome(club)
    assert events[-1]["turn"] == "w02p1"
    assert not warnings
    return events, warnings


UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]

pytestmark = pytest.mark.usefixtures("fixed_seeds")


def indented_with(unit):
    return lambda text: re.sub(r"(?m)^(  )+", lambda m: unit * (len(m[0]) // 2), text).encode()


SAVED = {
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 from PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t \n").encode(),
    "blank lines": lambda text: re.sub(r"(?m)^(?=[a-z])", "\n  \n", text).encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "ideographic spaces": indented_with("\u3000\u3000"),
    "em spaces": indented_with("\u2003\u2003"),
    "tabs alone": indented_with("\t"),
    "tabs after dashes too": lambda text: indented_with("\t")(text).replace(b"\t- ", b"\t-\t"),
    "document marks": lambda text: f"---\n{text}...\n".encode(),
    "a closing ---": lambda text: f"---\n{text}---\n".encode(),
    "capital keys": lambda text: re.sub(r"[\w/-]+:", lambda m: m[0].upper(), text).encode(),
}


@pytest.mark.slow
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_every_file_saved_another_way(route_9, clean, save):
    for file in route_9.folder.rglob("*.yaml"):
        file.write_bytes(save(file.read_text(encoding="utf-8")))
    assert outcome(route_9) == clean


TYPED = {
    "case and separators": [
        (ORDERS, "raids:", "Raids:"),
        (ORDERS, "knocker-1: driver-1", "Knocker 1: driver_1"),
        (ORDERS, "target: saints", "target: SAINTS"),
        (REPORT, "shots_at_objective", "shots at objective"),
        (REPORT, "jackals/buggy-1: immobile", "Jackals / Buggy 1: Immobile"),
        (ROLLS, "detect-saints-militia-command", "Detect Saints Militia Command"),
        ("campaign.yaml", "roadwar", "Road War"),
    ],
    "the game's own words": [
        (SAINTS, "command: 2", "C&C: 2"),
        (SAINTS, "intelligence: 1", "intel: 1"),
        (ORDERS, "  command:", "  Command and Control:"),
    ],
    "numbers": [
        ("catalog.yaml", "cost: 24998", "cost: $24,998"),
        ("catalog.yaml", "cost: 66019", "cost: 66 019"),
        ("catalog.yaml", "cost: 25064", "cost: 25_064"),
        ("catalog.yaml", "cost: 2000\n", "cost: 2000.0\n"),
        ("catalog.yaml", "acc: 2.5", "acc: 2,5"),
        (SAINTS, "repair: 1", "repair: +1"),
        ("organizations/militia.yaml", "count: 8", "count: 08"),
    ],
    "yes and no": [
        ("catalog.yaml", "off_road: true", "off_road: Y"),
        ("catalog.yaml", "off_road: true", "off_road: on"),
        (REPORT, "halted: false", "halted: NO"),
    ],
    "curly quotes": [
        (SAINTS, "name: Deacon", "name: “Deacon”"),
        (SAINTS, "name: The Rust Saints", "name: ‘The Rust Saints’"),
        (SAINTS, "kind: trucking company", "kind: ”trucking company”"),
        (SAINTS, " name: Sunday Service", "\n    name: „Sunday Service“"),
    ],
    "one item where a list goes": [
        (SAINTS, "add: [ldr]", "add: ldr"),
        (ORDERS, "prefer: [command]", "prefer: command"),
        (ORDERS, "  - units:", "    units:"),
    ],
    "sections left empty": [(ORDERS, "defend:", "hospital:\nscouts:\nbuy:\ndefend:")],
    "anchors, aliases and merges": [
        (SAINTS, "gear: [body-armor]}", "gear: &kit [body-armor]}"),
        (SAINTS, "gear: [body-armor]}", "gear: *kit}"),
        ("catalog.yaml", "mg-cupola:", "mg-cupola: &static"),
        ("catalog.yaml", "spaces: 2\n    armor: 20", "spaces: 2\n    <<: *static"),
    ],
}


@pytest.mark.parametrize("edits", TYPED.values(), ids=TYPED)
def test_typed_another_way(route_9, clean, edits):
    for edit in edits:
        route_9.edit(*edit)
    assert outcome(route_9) == clean


def test_files_and_folders_named_another_way(route_9, clean):
    for old, new in [
        (SAINTS, "Saints.yml"),
        (REPORT, "Raid Jackals_Saints supply.YAML"),
        ("campaign.yaml", "Campaign.yml"),
        ("turns/w01p1", "W01P1"),
    ]:
        (route_9.folder / old).rename((route_9.folder / old).with_name(new))
    assert outcome(route_9) == clean


@pytest.mark.slow
def test_litter_is_ignored(route_9, clean):
    litter = [".DS_Store", ".gitkeep", "Thumbs.db", "saints.yaml~", "saints.yaml.bak"]
    for name in [*litter, ".saints.yaml.swp", "#saints.yaml#", "._saints.yaml"]:
        route_9.write(f"organizations/{name}", "\0")
        route_9.write(f"turns/w01p1/orders/{name}", "\0")
    assert outcome(route_9) == clean


def test_windows_1252_is_read_with_a_warning(route_9):
    text = route_9.read(SAINTS).replace("trucking company", "café – œuvre")
    (route_9.folder / SAINTS).write_bytes(text.encode("cp1252"))
    warning = route_9.run("resolve").stderr
    assert warning.startswith(f"{SAINTS}:2:1: warning:")
    assert "Windows-1252" in warning
    assert route_9.state()["players"]["saints"]["kind"] == "café – œuvre"


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        ("# ёж\npass: true\n", UNICODE),
        ("name: 战争\n", UNICODE),
        ("José\r\n", [*UNICODE, "cp1252"]),
        ("sell: [€20 ™, ½ price]", [*UNICODE, "cp1252"]),
        ("# coding: cp1252\nname: déjà vu à l’aube", [*UNICODE, "cp1252"]),
    ],
)
def test_a_short_file_is_never_taken_for_another_encoding(text, encodings):
    for encoding in encodings:
        problems = Problems()
        assert decode_source(text.encode(encoding), "a", problems).text == text.strip() + "\n"
        assert bool(list(problems)) == (encoding == "cp1252")


@pytest.mark.parametrize("word", ["No", "Null", "007", "1:10", "2024-13-45", "1e3"])
def test_words_that_yaml_would_retype_stay_words(route_9, word):
    route_9.edit(SAINTS, "name: Deacon", f"name: {word}")
    route_9.edit("campaign.yaml", "The Route 9 War", word)
    route_9.run("resolve")
    assert route_9.state()["players"]["saints"]["characters"]["ace"]["name"] == word
    assert route_9.run("status").stdout.startswith(f"Road War: {word}\n")


def test_composed_and_decomposed_letters_are_one_id(tmp_path):
    club = Club(tmp_path / "club")
    club.run("new", "--game", "roadwar", "--player", "Йети", "ガンマ")
    club.run("draft", "--as", unicodedata.normalize("NFD", "ガンマ"))
    text = next(club.folder.glob("drafts/*.yaml")).read_text(encoding="utf-8")
    for player in ("Йети", "ガンマ"):
        typed = re.sub(r"(?m)^name:.*", f"name: {player}", text)
        club.write(
            *(unicodedata.normalize("NFD", s) for s in (f"organizations/{player}.yaml", typed))
        )
    club.run("resolve")
    names = {id_: player["name"] for id_, player in club.state()["players"].items()}
    assert names == {"йети": "Йети", "ガンマ": "ガンマ"}
