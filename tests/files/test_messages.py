"""A file that cannot be read gets its place, the cause and the way to mend it."""

import re

import pytest

SAINTS = "organizations/saints.yaml"
NAME = "name: The Rust Saints"

# old text, new text, the line, and words of the message
FOUNDING = {
    "key twice": ("kind:", "Name: Again\nkind:", 2, "twice, on lines 1 and 2"),
    "synonym twice": ("  repair:", "  intel: 1\n  repair:", 4, "twice, on lines 6 and 7"),
    "unknown key": ("kind:", "knid:", 2, "did you mean 'kind'?"),
    "unknown design": ("design: falcon", "design: falkon", 19, "did you mean 'falcon'?"),
    "unknown asset": ("  supply:", "  suply:", 8, "did you mean 'supply'?"),
    "colon in text": (NAME, "name: Saints: Reborn", 1, 'name: "Saints: Reborn"'),
    "apostrophe in quotes": (NAME, "name: 'Al's Angels'", 1, """name: "Al's Angels\""""),
    "quotes in quotes": (NAME, 'name: "The "Ace" Gang"', 1, """name: 'The "Ace" Gang'"""),
    "two quotations": (NAME, 'name: "A" or "B"', 1, """name: '"A" or "B"'"""),
    "colon and comment": (NAME, "name: Motto: no brakes   # ours", 1, ' "Motto: no brakes"'),
    "long text": (NAME, f"name: A: {'b ' * 30}c", 1, f'name: "A: {"b " * 30}c"'),
    "key in a key": (NAME, "damage: tires: 1  # ouch", 1, "damage: {tires: 1}"),
    "crews in a key": (NAME, "units: a-1: b-1, a-2: b-2", 1, "units: {a-1: b-1, a-2: b-2}"),
    "list after its key": (NAME, "repair: - car-1", 1, "repair: [car-1]"),
    "story at the margin": (NAME, "story: |\nThey came at 5:30.", 2, "with two spaces"),
    "story slips out": (NAME, 'story: |\n  Dawn.\n\n"Run," he said.', 4, "with two spaces"),
    "leading star": (NAME, "name: *Star* Riders", 1, 'name: "*Star* Riders"'),
    "leading star, one word": (NAME, "name: *Star", 1, '"*Star"'),
    "leading quotes": (NAME, 'name: "Ace" Jones', 1, """name: '"Ace" Jones'"""),
    "leading bracket": (NAME, "name: [RS] Saints", 1, 'name: "[RS] Saints"'),
    "leading bang": (NAME, "name: !Saints", 1, "needs quotes"),
    "two bangs": (NAME, "name: !!Saints go", 1, "needs quotes"),
    "space after a minus": (NAME, "cash: - 500", 1, "cash: -500"),
    "no value in braces": ("count: 5", "count", 17, "'count' needs a colon and a value"),
    "open quote": (NAME, "name: 'Tis us", 1, "never closed"),
    "backslash": (NAME, 'name: "C:\\saints"', 1, "backslash"),
    "no space after colon": ("kind: ", "kind:", 2, "space after the colon"),
    "no space in braces": ("count: 5", "count:5", 17, "count: 5"),
    "wide colon": ("kind: ", "kind：", 2, "plain colon"),
    "open brace": ("{design: falcon}", "{design: falcon", 19, "never closed"),
    "open at the end": ("mg-cupola, count: 12}", "mg-cupola,\n\n# more", 21, "never closed"),
    "tabs and spaces": ("  repair", "\trepair", 7, "tabs and spaces"),
    "out of line": ("  repair", " repair", 7, "line up"),
    "merge conflict": ("kind:", "<<<<<<< HEAD\nkind:", 2, "merge conflict"),
    "two documents": ("units:", "---\nunits:", 16, "second document"),
    "greeting": (NAME, f"Hi Sam,\n\n{NAME}", 1, "a greeting"),
    "greeting and note": (NAME, f"¡Hola!\n\nHere is mine:\n\n{NAME}", 1, "a greeting"),
    "greeting above comments": (NAME, f"Hi,\nsee you at 18:00\n# Mine\n{NAME}", 1, "a greeting"),
    "greeting above a fence": (NAME, f"Hi all\n```\n{NAME}", 1, "a greeting"),
    "greeting with a colon": (NAME, f"Hi Sam, here is mine:\n\n{NAME}", 1, "no key 'hi_sam"),
    "no space on line 1": (NAME, "name:Saints", 1, "space after the colon"),
    "chat fence": (NAME, f"```yaml\n{NAME}", 1, "``` lines"),
    "control character": ("trucking", "\x1b[2J", 2, "not text"),
    "after odd line ends": ("kind: t", "kind: a" + "\u2028b" * 40 + "\nx: @", 3, "needs quotes"),
    "fraction": ("count: 5", "count: 2.7", 17, "whole number, not '2.7'"),
    "decimal comma": ("count: 5", "count: 2,7", 17, "whole number, not '2,7'"),
    "negative count": ("count: 5", "count: -5", 17, "1 or more"),
    "word for number": ("count: 5", "count: five", 17, "whole number"),
    "list for text": (NAME, "name: [Saints]", 1, "quotes"),
}
OTHERS = {
    "money two ways": ("catalog.yaml", "cost: 2000\n", "cost: 2.000\n", 40, "two ways"),
    "unknown weapon": ("catalog.yaml", "type: vulcan", "type: vulkan", 36, "'vulcan'?"),
    "not yes or no": ("catalog.yaml", "off_road: true", "off_road: maybe", 73, "yes or no"),
    "newer format": ("campaign.yaml", "format: 1", "format: 99\nmoons: 2", 1, "upgrade"),
    "unknown game": ("campaign.yaml", "roadwar", "roadwat", 3, "'roadwar'?"),
    "unknown rule": ("campaign.yaml", "weeks: 6", "weaks: 6", 12, "'weeks'?"),
    "player twice": ("campaign.yaml", "jackals]", "jackals, Saints]", 10, "twice"),
    "player as a path": ("campaign.yaml", "jackals]", "../jackals]", 10, "not an id"),
    "clashing players": ("campaign.yaml", "jackals]", "saints-b]", 10, "rename"),
    "device name": ("campaign.yaml", "jackals]", "con]", 10, "Windows"),
}
CASES = {name: (SAINTS, *case) for name, case in FOUNDING.items()} | OTHERS


@pytest.mark.parametrize(("path", "old", "new", "line", "words"), CASES.values(), ids=CASES)
def test_it_is_refused_with_its_line_and_cause(route_9, path, old, new, line, words):
    route_9.edit(path, old, new)
    said = route_9.refused("resolve")
    assert re.search(rf"(?m)^{path}:{line}:\d+: error: .*{re.escape(words)}", said), said


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "empty; fill it in"),
        (b"# only a comment\n", "empty; fill it in"),
        (b"{\\rtf1\\ansi name: Saints}", "save it as plain text"),
        (b"PK\x03\x04\x14\x00", "save it as plain text"),
        (b"\x89PNG\r\n\x1a\n\x81\x8d", "save it as plain text"),
        (b"just some words", "'key: value' lines"),
        (b"- name: Saints", "not a list"),
    ],
)
def test_a_file_that_is_no_form_at_all(route_9, content, words):
    (route_9.folder / SAINTS).write_bytes(content)
    [said] = route_9.refused("resolve").splitlines()
    assert said.startswith(f"{SAINTS}:1:1: error:")
    assert words in said


def test_empty_orders_are_told_how_to_pass(played):
    played.write("turns/w02p1/orders/saints.yaml", "")
    assert "empty (to send no orders, write 'pass: true')" in played.refused("resolve")


def test_an_unknown_id_gets_the_nearest(played):
    played.write("turns/w02p1/orders/saints.yaml", "\nreload: [falkon]")
    said = played.refused("resolve")
    assert said.startswith("turns/w02p1/orders/saints.yaml:2:10: error:")
    assert "did you mean 'falcon'?" in said


@pytest.mark.parametrize(("gap", "rest"), [(" ", "#3"), ("\t", "#3"), (" ", "# 3")])
def test_text_lost_to_a_comment_is_a_warning(route_9, gap, rest):
    route_9.edit(SAINTS, NAME, f"name: Warehouse{gap}{rest}")
    said = route_9.run("resolve").stderr
    assert said.startswith(f"{SAINTS}:1:17: warning: '{rest}' was read as a comment")


def test_prose_that_yaml_takes_for_a_comment_is_a_warning(route_9):
    route_9.edit("campaign.yaml", "title: The Route 9 War", "title: #1 car took the gate.")
    assert "'#1 car took the gate.' was read as a comment" in route_9.run("check").stderr


@pytest.mark.parametrize("line", ["colour:red", "- Sinners"])
def test_a_line_that_is_joined_to_the_text_above_is_a_warning(route_9, line):
    route_9.edit(SAINTS, NAME, f"{NAME}\n  {line}")
    said = route_9.run("check").stderr
    assert said.startswith(f"{SAINTS}:2:1: warning: this line was read as more of the text above")


def test_every_problem_of_every_file_is_listed_in_order(route_9):
    route_9.edit(SAINTS, "kind:", "knid:")
    route_9.edit(SAINTS, "count: 5", "count: 2.7")
    route_9.edit(SAINTS, "design: falcon", "design: falkon")
    route_9.edit("organizations/jackals.yaml", "name: ", "name:")
    places = [line.split(":")[:2] for line in route_9.refused("resolve").splitlines()]
    assert places == [
        ["organizations/jackals.yaml", "1"],
        [SAINTS, "2"],
        [SAINTS, "17"],
        [SAINTS, "19"],
    ]


def test_both_yaml_and_yml(route_9):
    route_9.write("organizations/saints.yml", route_9.read(SAINTS))
    said = route_9.refused("resolve")
    assert said.startswith("organizations/saints.yml:1:1: error:")
    assert f"{SAINTS}; keep only one" in said
