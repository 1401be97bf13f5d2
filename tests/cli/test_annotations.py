import pytest

from camp.cli.annotations import annotations
from camp.files.problems import Mark, Problem
from camp.forge.git import Git
from tests.club import Club, run


@pytest.fixture
def clubs(tmp_path, monkeypatch):
    Git(tmp_path)("init")
    monkeypatch.chdir(tmp_path)
    return [Club.copy_of("route-9", tmp_path / "campaigns" / name) for name in ("east", "west")]


def places(result):
    return [line.split("::")[1] for line in result.stdout.splitlines() if line.startswith("::")]


def test_a_problem_keeps_its_place_and_rule():
    assert annotations([Problem("a/b.yaml", Mark(9, 5), "error", "too many", "RW-7")]) == [
        "::error file=a/b.yaml,line=9,col=5::a/b.yaml:9:5: error: too many [RW-7]"
    ]


def test_a_players_text_cannot_end_the_command_or_start_another():
    problem = Problem("a,line=7::%\r\n.yaml", Mark(), "warning", "5%0A\n::error::x\r##[group]y")
    [line] = annotations([problem])
    assert line.startswith("::warning file=a%2Cline=7%3A%3A%25%0D%0A.yaml,line=1,col=1::")
    assert line.endswith("5%250A ::error::x ## [group]y")
    assert len(line.splitlines()) == 1


def test_sound_campaigns_get_no_annotation(clubs):
    assert run("check", "--annotate").stdout == "Checked 2 campaigns, and found 0 errors.\n"


def test_every_campaign_is_checked_and_errors_come_first(clubs):
    clubs[0].write("turns/notes.txt", "hello")
    clubs[1].write("turns/w02p1/orders/saints.yaml", "\nraidz: []\n")
    assert places(run("check", "--annotate", status=1)) == [
        "error file=campaigns/west/turns/w02p1/orders/saints.yaml,line=2,col=1",
        "warning file=campaigns/east/turns/notes.txt,line=1,col=1",
    ]


def test_a_campaign_that_does_not_open_hides_no_other(clubs):
    for club in clubs:
        club.write("campaign.yaml", "game: chess\nplayers: [a, b]\n")
    assert places(run("check", "--annotate", status=1)) == [
        f"error file=campaigns/{name}/campaign.yaml,line=1,col=1" for name in ("east", "west")
    ]


def test_paths_are_from_the_repositorys_root_wherever_it_is_run(clubs, monkeypatch):
    clubs[0].write("turns/notes.txt", "hello")
    monkeypatch.chdir(clubs[0].folder / "turns")
    assert places(run("check", "--annotate")) == [
        "warning file=campaigns/east/turns/notes.txt,line=1,col=1"
    ]


def test_it_does_not_go_with_json(played):
    assert "either" in played.run("check", "--annotate", "--json", status=2).stderr
