"""`camp starship hit`, and battles that are fought at the table."""

import json

import pytest

from tests.club import Club, run
from tests.games.starship.bridge import begun


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Club(tmp_path)


def hit(*words, status=0):
    return run("starship", "hit", *words, status=status)


def ship_after(*words):
    return json.loads(hit(*words, "--json").stdout)["ship"]


def test_ss_8_the_worked_example_needs_no_campaign(here):
    result = hit("Patrol Cruiser", "proximity-a", "--damage", 6, "--sweep", 2)
    assert "J-drive, 3 hits, leaving rating 1." in result.stdout
    assert "You threw 2, sweep bonus +1, makes 3; needed 4 or more." in result.stdout
    assert "j-drive | x x | x 1 1 | 4 1" in " ".join(result.stdout.split())
    assert not result.stderr and not here.snapshot()


def test_a_ship_and_a_weapon_need_no_quotes():
    assert ship_after("patrol", "cruiser", "pulse", "laser", "--damage", 2)["hull"] == 7


def test_a_campaigns_ship_is_not_mistaken_for_a_design(here):
    club = Club(here.folder / "war")
    club.run("new", "--game", "starship", "--player", "ann", "bob")
    club.write("organizations/ann.yaml", "ships: {dart: scout}")
    club.run("resolve", "--close")
    assert "write ann/dart" in hit(club.folder, "dart", "laser", status=2).stderr
    said = hit(club.folder, "merc-cruiser", "laser").stdout
    assert "For the campaign's own, write bob/merc-cruiser." in said


def test_a_file_keeps_the_sheet_from_hit_to_hit(here):
    hit("patrol-cruiser", "pulse", "--damage", "4,5", "--save", "resolute.yaml")
    ship = ship_after("resolute.yaml", "laser", "--damage", 5, "--sweep", "5,1")
    assert (ship["name"], ship["hull"], ship["armor"]) == ("Resolute", 3, 0)
    assert ship["crossed"]["cargo"] == [1, 0]
    assert "hull 3 of 8" in run("starship", "sheet", "resolute.yaml").stdout
    hit("resolute.yaml", "missile", "--damage", 8)
    assert "out of the battle: destroyed" in hit("resolute.yaml", "laser", status=2).stderr


def test_a_file_holds_a_campaigns_own_design_whole(here):
    club = Club(here.folder / "deep/war")
    club.run("new", "--game", "starship", "--player", "ann", "bob")
    club.write("catalog.yaml", "designs: {brick: {based_on: scout, heavy_frame: yes}}")
    run("starship", "sheet", club.folder, "brick", "--save", "b.yaml")
    assert ship_after("b.yaml", "laser", "--damage", 11)["hull"] == 1
    assert "brick: brick, 100 tons, hull 6" in run("starship", "catalog", club.folder).stdout


def test_camp_rolls_the_dice_that_are_not_given():
    rolls = [hit("scout", "laser", "--seed", seed, "--json").stdout for seed in (1, 1, 2, 3)]
    assert rolls[0] == rolls[1] and len(set(rolls)) > 1
    assert len(json.loads(rolls[0])["events"][0]["roll"]["faces"]) == 2
    events = json.loads(hit("scout", "laser", "--damage", 7, "--roll", "--json").stdout)["events"]
    assert [len(event["roll"]["faces"]) for event in events[:2]] == [0, 1]


def test_at_a_terminal_it_asks_for_each_sweep_die(monkeypatch):
    asked = []
    monkeypatch.setattr("click.testing._NamedTextIOWrapper.isatty", lambda self: True)
    monkeypatch.setattr(
        "click.prompt", lambda text, **how: asked.append(text) or 7 - 3 * len(asked)
    )
    ship = ship_after("patrol-cruiser", "proximity-a", "--damage", 6)
    assert "from computer to weapons in column 1, which needs 4 with a bonus of +1" in asked[1]
    assert (ship["ratings"]["computer"], len(ship["turrets"])) == ("2", 4)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("dart.yaml laser --damage 7", "another die, for the sweep from cargo to power"),
        ("dart.yaml laser --damage 13", "2d6 show 2 to 12, not 13"),
        ("dart.yaml laser --damage 7 --sweep 7", "a die shows 1 to 6, not '7'"),
        ("dart.yaml laser --sweep 2", "--sweep needs --damage"),
        ("dart.yaml laser --damage 7+1", "write a total such as 7, or two dice as 3,4"),
        ("dart.yaml lazer", "did you mean 'laser'?"),
        ("dart.yaml", "name a ship and a weapon"),
        ("scuot laser", "did you mean 'scout'?"),
        ("drat.yaml laser", "there is no file drat.yaml"),
        ("scout laser --save dart.yaml", "dart.yaml is there already"),
        ("wra ann/dart laser", "there is no campaign at wra"),
        ("pulse laser", "name a ship and a weapon"),
    ],
)
def test_a_wrong_call_changes_nothing(here, words, said):
    run("starship", "sheet", "scout", "--save", "dart.yaml")
    before = here.snapshot()
    assert said in hit(*words.split(), status=2).stderr
    assert here.snapshot() == before


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("design: scuot", "s.yaml:1:1: error: there is no design 'scuot'; did you mean 'scout'?"),
        ("design: scout\ncrossed: {hull: 5}", "s.yaml:2:11: error: hull: column 1 has 4 boxes"),
        ("design: scout\ncrossed: {hull: 1 | 0}", "this needs a number for each column"),
        ("design: scout\ncrossed: {hull: 4}", "a ship with no hull is destroyed"),
        ("design: fighter\ncrossed: {hull: 1}", "a small craft has no boxes"),
        ("name: Dart", "'design' is missing"),
    ],
)
def test_a_bad_sheet_file_is_told_with_its_line(here, text, said):
    here.write("s.yaml", text)
    assert said in hit("s.yaml", "laser", status=1).stderr
    assert here.read("s.yaml") == text


def test_a_hit_on_a_campaigns_ship_goes_in_the_record(here):
    club = begun(here.folder / "war")
    hit(club.folder, "bob/corsair", "proximity-a", "--damage", 6, "--sweep", 3, "--sweep", 1)
    hit(club.folder, "bob/dart", "missile", "--damage", 12)
    hit(club.folder, "ann/resolute", "laser")
    state = club.state()
    assert state["players"]["bob"]["ships"]["corsair"]["ratings"]["computer"] == "2"
    assert state["board"]["tons_destroyed"]["ann"] == 100
    assert sum(event["type"] == "struck" for event in club.log()) == 3
    club.run("verify")


def test_an_amendment_takes_a_hit_back(here):
    club = begun(here.folder / "war")
    hit(club.folder, "bob/dart", "laser", "--damage", 11)
    text = "why: Wrong ship.\ncorrect: {dart: {status: present}}\naward: {bob: 50}"
    assert "no hull is destroyed" in club.refused("amend", here.write("oops.yaml", text))
    club.run("amend", here.write("oops.yaml", text.replace("}}", ", crossed: {hull: 1}}}")))
    assert club.state()["players"]["bob"]["ships"]["dart"]["hull"] == 3
    assert club.state()["board"]["tons_destroyed"] == {"ann": 0, "bob": 50}
    club.run("verify")


def test_ss_17_at_the_table_hits_and_jumps_are_reported_until_the_round_is_closed(here):
    club = begun(here.folder / "war", "--rule", "battles=table")
    hit(club.folder, "bob/corsair", "missile", "--damage", 8, "--armor", 0)
    club.send("bob", "jump: dart\nhit: {ship: resolute, weapon: laser, damage: 5}")
    hit(club.folder, "ann/resolute", "laser")
    club.run("resolve")
    assert not club.state()["finished"]
    struck = [event for event in club.log() if event["type"] == "struck"]
    assert [(event["armor"], len(event["roll"]["faces"])) for event in struck] == [
        *((0, 0), (1, 0), (1, 2))
    ]
    club.run("resolve", "--close")
    ships = club.state()["players"]["bob"]["ships"]
    assert [ship["status"] for ship in ships.values()] == ["destroyed", "jumped"]
    assert club.state()["winners"] == ["ann"]
    assert not [event for event in club.log() if event["type"] == "fired"]
    club.run("verify")
    club.run("build", "--out", here.folder / "site")


def test_ss_17_a_report_must_give_every_sweep_die(here):
    club = begun(here.folder / "war", "--rule", "battles=table")
    report = here.write("r.yaml", "hit:\n  ship: dart\n  weapon: laser\n  damage: 7\n  sweeps: 6")
    said = club.refused("send", "--as", "ann", report)
    assert "r.yaml:5:3: error: add a die to 'sweeps', for the sweep from power to M-drive" in said


def test_ss_17_a_jump_that_was_reported_by_mistake_can_be_called_off(here):
    club = begun(here.folder / "war", "--rule", "battles=table")
    club.send("ann", "jump: resolute")
    assert "every ship of ann is jumping" in hit(club.folder, "bob/corsair", "laser").stderr
    mend = here.write("mend.yaml", "why: A slip.\ncorrect: {ann/resolute: {status: present}}")
    assert "Its jump is called off." in club.run("amend", mend).stdout
    club.run("resolve", "--close")
    assert club.state()["players"]["ann"]["ships"]["resolute"]["status"] == "present"
    club.run("verify")


def test_a_sheet_is_not_saved_where_it_would_stop_the_campaign(here, monkeypatch):
    club = begun(here.folder / "war")
    monkeypatch.chdir(club.folder)
    said = run("starship", "sheet", "scout", "--save", "fury.yaml", status=2).stderr
    run("starship", "sheet", "scout", "--save", said.split()[-1])
    hit("sheets/fury.yaml", "laser")
    assert club.problems() == []
