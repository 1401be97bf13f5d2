"""How DIR is found, and what a wrong call gets."""

import json
from importlib.metadata import entry_points

import pytest

from tests.club import Club, run

COMMANDS = [
    *[(verb,) for verb in ("status", "check", "resolve", "state", "log", "verify", "restore")],
    ("build",),
    ("draft", "--as", "saints"),
    ("send", "--as", "saints"),
]


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def turn(*args):
    return json.loads(run("state", "--json", *args).stdout)["turn"]


@pytest.mark.parametrize("inside", [".", "turns/w01p1/orders"])
def test_dir_is_the_campaign_that_holds_the_current_folder(played, monkeypatch, inside):
    monkeypatch.chdir(played.folder / inside)
    assert turn() == "w02p1"
    run("draft", "--as", "saints")
    assert (played.folder / "drafts/w02p1-orders-saints.yaml").exists()


def test_or_the_only_one_under_campaigns(tmp_path):
    Club.copy_of("route-9", tmp_path / "campaigns/one")
    (tmp_path / "campaigns/notes").mkdir()
    assert turn() == "w02p1"

    Club.copy_of("route-9", tmp_path / "campaigns/two", record=False)
    assert "campaigns/one, campaigns/two" in run("status", status=2).stderr
    assert turn("campaigns/two") == "setup"


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
@pytest.mark.parametrize(("where", "words"), [((), "camp new"), (("nowhere",), "not a campaign")])
def test_no_campaign_is_a_wrong_call(tmp_path, command, where, words):
    result = run(*command, *where, status=2)
    assert words in result.stderr
    assert result.stdout == ""
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command[0])
def test_a_bad_campaign_file_is_a_problem_on_standard_error(played, command):
    played.edit("campaign.yaml", "weeks: 6", "weeks: six")
    result = played.run(*command, status=1)
    [said] = result.stderr.splitlines()
    assert said.startswith("campaign.yaml:12:10: error:")
    assert result.stdout == ""


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (("reslove",), "did you mean 'resolve'?"),
        (("draft", "--as", "siants"), "did you mean 'saints'?"),
        (("draft",), "--as"),
        (("state", "--at", "w09p1"), "no turn 'w09p1'"),
        (("status", "--loud"), "--loud"),
        (("send", "--as", "saints"), "camp draft"),
        (("send", "--as", "saints", "absent.yaml"), "no file absent.yaml"),
    ],
)
def test_wrong_calls(played, command, words):
    result = played.run(*command, status=2)
    assert words in result.stderr
    assert result.stdout == ""


@pytest.mark.parametrize("verb", ["new", *(command[0] for command in COMMANDS)])
def test_each_command_is_listed_and_has_help(verb):
    assert f"\n  {verb} " in run("--help").stdout
    assert run(verb, "--help").stdout.startswith(f"Usage: camp {verb}")


def test_the_help_lists_the_installed_games():
    listed = run("--help").stdout.partition("\nGames:\n")[2].replace(",", " ").split()
    assert listed == sorted({entry.name for entry in entry_points(group="camp.games")})
    assert "roadwar" in listed
