"""league.yaml, and rosters from spreadsheets."""

import pytest
import yaml

from camp.files.problems import FilesError
from tests.club import Club, run
from tests.games.league.evening import League

ROWS = [
    ["Name", "Cost (pts)", "Notes", "Experience"],
    ["Zoë", "1,200", "Axe, shield", "3"],
    ["Zoë", "45", "", ""],
]
ROSTER = {
    "zoë": {"name": "Zoë", "cost": 1200, "notes": "Axe, shield", "xp": 3},
    "zoë-2": {"name": "Zoë", "cost": 45},
}


def saved(delimiter, end="\r\n"):
    cells = ([f'"{cell}"' if delimiter in cell else cell for cell in row] for row in ROWS)
    return "".join(delimiter.join(row) + end for row in cells)


@pytest.fixture
def club(tmp_path):
    club = Club(tmp_path / "club")
    club.run("new", "--game", "league", "--player", "ann", "bob")
    club.write("league.yaml", "counters: {xp: Experience}")
    return club


def imported(club, content, *options, status=0):
    file = club.folder.parent / "gang.csv"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return run("league", "roster", club.folder, file, *options, status=status)


@pytest.mark.parametrize(
    "content",
    [
        saved(",", "\n"),
        saved(",").encode("utf-8-sig"),
        saved(";").encode("cp1252"),
        saved("\t").encode("utf-16"),
        saved(",", "\r"),
        "sep=;\r\n" + saved(";"),
        "The Crows,,,\n,,,\n" + saved(",") + ",,,\nTotal,1245,,\n",
        saved(",", ",,\n").replace("45", "45 pts"),
    ],
)
def test_a_roster_as_spreadsheets_save_it(club, content):
    assert yaml.safe_load(imported(club, content).stdout) == {"roster": ROSTER}


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("Rook,120\n", "gang.csv:1:1: error: there is no line of headings"),
        ("name,cost\nA,1\n\nB,lots\n", "gang.csv:4:1: error: cost: this needs a whole number"),
        ("name,cost\n,12\n", "gang.csv:2:1: error: this row has no name"),
        ("name,cost\nA,1,200\n", "gang.csv:2:1: error: this row has more cells"),
        ('name,cost\nA,1\n"B,2\n', "gang.csv:3:1: error: a quotation mark"),
        ("name\n" + "A\n" * 1001, "1,001 rows, and the limit is 1,000"),
        (b"PK\x03\x04...", "saved as a formatted document"),
    ],
    ids=range(7),
)
def test_a_bad_roster_is_refused_with_its_line(club, content, fault):
    result = imported(club, content, status=1)
    assert fault in result.stderr
    assert not result.stdout


def test_an_unknown_column_is_kept_in_the_notes(club):
    result = imported(club, "Unit,Name,Cots\nScout,Rook,5\n")
    assert yaml.safe_load(result.stdout)["roster"]["rook"]["notes"] == "Unit: Scout; Cots: 5"
    assert "'Cots' goes into the notes; did you mean 'cost'?" in result.stderr


def test_an_imported_roster_and_a_pasted_one_are_the_same(club):
    club.run("draft", "--as", "ann")
    draft = club.folder / "drafts/setup-founding-ann.yaml"
    imported(club, saved(","), "--into", draft)
    assert "has a roster already" in imported(club, saved(","), "--into", draft, status=2).stderr
    club.run("send", "--as", "ann")
    club.write("organizations/bob.yaml", "csv: |\n  " + saved("\t", "\n  "))
    club.run("resolve")
    ann, bob = (player["roster"] for player in club.state()["players"].values())
    assert ann == bob
    assert [entry["cost"] for entry in ann.values()] == [1200, 45]


def table(rows, dice="1d6"):
    return f"tables: {{t: {{dice: {dice}, rows: {{{rows}}}}}}}"


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (table("1-4: A"), "there is no row for a roll of 5 or 6"),
        (table("1-4: A, 4-6: B"), "the row '1-4' has 4 already"),
        (table("1-12: A", "2d6"), "2d6 cannot roll '1-12'"),
        (table("1-6: {text: A, counters: {xp: 1}}"), "there is no counter 'xp'"),
        (table("1-6: A", "d20"), "'d20' is not a choice"),
        ("counters: {cost: Cost}", "rosters use 'cost' already"),
        ("resources: {a: {buys_roster: yes}, b: {buys_roster: yes}}", "only one resource"),
        ("underdogs: {score: {step: 2}}", "this gives nothing"),
        ("territories: {a: {at: [1, 1], home: anne}}", "did you mean 'ann'?"),
        ("territories: {a: {}}", "how far across"),
        ("territories: {a: {at: [1, 1]}, b: {at: [9, 9]}}", "no borders lead from a to b"),
        ("territories: {a: {at: [1, 1], neighbours: b}}", "there is no territory 'b'"),
    ],
)
def test_a_fault_in_league_yaml(text, fault):
    with pytest.raises(FilesError, match=r"^league\.yaml:1:") as error:
        League(club=text, format="map")
    assert fault in str(error.value)


def test_every_example_in_the_plain_league_works(tmp_path):
    club = Club(tmp_path)
    club.run("new", "--game", "league", "--player", "ann", "bob")
    lines = club.read("league.yaml").splitlines()
    text = "\n".join(
        line.removeprefix("#") if line[:2] != "# " or line[2] == " " else line for line in lines
    )
    used = League(club=text).state.club
    assert all((used.scenarios, used.counters, used.resources, used.tables, used.underdogs))
