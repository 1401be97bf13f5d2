import zipfile

import pytest
import yaml

from camp.cli import pin
from camp.forge.git import Git
from tests.club import Club, run

TWO = ("--game", "roadwar", "--player", "a", "b")
COMMIT = "c0" * 20
SOURCE = f"git+https://example.org/camp.git@{COMMIT}"
FORGE = (*TWO, "--forge", "github", "--source", SOURCE)
AUTHOR = {"user.name": "Test", "user.email": "test@example.org", "commit.gpgsign": "false"}


@pytest.fixture
def club(tmp_path):
    return Club(tmp_path / "new" / "dust-bowl")


@pytest.mark.parametrize(
    "players", [("red", "Big Blue"), ("red,big_blue",), ("RED", "--player", "big-blue")]
)
def test_a_new_campaign_waits_for_its_foundings(club, players):
    assert "camp draft" in club.run("new", "--game", "roadwar", "--player", *players).stdout
    assert club.state()["waiting"] == [
        {"player": "red", "path": "organizations/red.yaml"},
        {"player": "big-blue", "path": "organizations/big-blue.yaml"},
    ]


def test_the_title_and_house_rules_are_written_as_given(club):
    title = "It's #1: *war*"
    club.run("new", *TWO, "--title", title, "--rule", "weeks=4", "--rule", "raise_cost=$2,000")
    assert yaml.safe_load(club.read("campaign.yaml"))["title"] == title
    rules = run("roadwar", "rules", club.folder).stdout
    assert "* weeks: 4 " in rules
    assert "* raise_cost: 2000 " in rules


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (("--game", "roadwat", "--player", "a", "b"), "did you mean 'roadwar'?"),
        (("--game", "roadwar", "--player", "a"), "[RW-1]"),
        ((*TWO, "A"), "twice"),
        ((*TWO, "../c"), "not an id"),
        ((*TWO, "a-team"), "rename"),
        ((*TWO, "--rule", "weeks"), "KEY=VALUE"),
        ((*TWO, "--rule", "weaks=4"), "did you mean 'weeks'?"),
        ((*TWO, "--rule", "weeks=many"), "whole number"),
        ((*TWO, "c="), "write a login"),
        ((*FORGE, "--player", "c=no one"), "not a login"),
        ((*FORGE, "--host", "a, b"), "not a login"),
        ((*FORGE, "--rule", "weeks=many"), "whole number"),
        ((*TWO, "--source", SOURCE), "needs --forge"),
        ((*FORGE, "--source", "camp-reports==0.1"), "bare name"),
        ((*FORGE, "--source", "camp"), "bare name"),
        ((*FORGE, "--source", f"{SOURCE}\ncamp"), "bare name"),
        ((*FORGE, "--source", "https://[x"), "not an address"),
    ],
)
def test_a_wrong_call_makes_nothing(club, args, words):
    assert words in club.run("new", *args, status=2).stderr
    assert not club.folder.parent.exists()


def test_it_never_replaces_a_campaign(played):
    before = played.snapshot()
    assert "already a campaign" in played.run("new", *TWO, status=2).stderr
    assert played.snapshot() == before


@pytest.fixture
def repository(tmp_path):
    Git(tmp_path)("init", "--initial-branch=trunk", "ours")
    return Club(tmp_path / "ours")


def pinned(club):
    return club.read("camp-source.txt").splitlines()[-1]


def test_a_sealed_campaign_with_no_forge_starts_with_a_key(club):
    step = club.run("new", *TWO, "--secrecy", "sealed").stdout.splitlines()[-1]
    assert step.index("camp keygen") < step.index("CAMP_KEY") < step.index("camp resolve")
    assert list(club.snapshot()) == ["campaign.yaml"]


@pytest.mark.parametrize("forge", ["github", "gitea"])
def test_a_forge_gets_a_repository_that_is_ready_to_push(club, forge):
    more = ("--player", "c=@Cy", "--bot", "d", "--host", "hal", "--forge", forge)
    result = club.run("new", *FORGE, *more)
    config = yaml.safe_load(club.read("campaign.yaml"))
    assert (config["secrecy"], config["deadline"], config["hosts"]) == ("sealed", "3d", ["hal"])
    assert config["players"] == {
        "a": {"login": None},
        "b": {"login": None},
        "c": {"login": "@Cy"},
        "d": {"bot": True},
    }
    assert "a login for a and b." in result.stdout
    assert "Next: camp host" in result.stdout
    assert not result.stderr
    assert "## For the host" in club.read("README.md")
    assert f"--forge {forge}" in club.read(f".{forge}/workflows/camp-referee.yml")
    assert Git(club.folder)("branch", "--show-current") == "main"
    assert [path for path, content in club.snapshot().items() if COMMIT.encode() in content] == [
        "camp-source.txt"
    ]


@pytest.mark.parametrize("place", [".", "campaigns/war"])
def test_git_leaves_out_drafts_and_converts_no_record_or_envelope(repository, place):
    repository.write(".gitattributes", "* text eol=crlf")
    repository.write(".gitignore", "*.log")
    club = Club(repository.folder / place)
    club.run("new", *FORGE)
    exact = ["record/000001-start.jsonl", "record/attachments/a.json", "turns/t01/orders/a.sealed"]
    for path in (*exact, "drafts/a.yaml", "a.log"):
        club.write(path, "one\n")
    git = Git(club.folder, AUTHOR | {"core.autocrlf": "true"})
    git("add", ".")
    assert not git("ls-files", "drafts", "a.log")
    assert [git.raw("cat-file", "--filters", f":./{path}") for path in exact] == [b"one\n"] * 3
    assert b"\r\n" in git.raw("cat-file", "--filters", ":./campaign.yaml")


def test_a_repositorys_own_files_are_kept(repository):
    for path in ("readme.md", ".github/workflows/camp-check.yml", "camp-source.txt"):
        repository.write(path, "ours")
    before = repository.snapshot()
    result = run("new", repository.folder / "campaigns/war", *FORGE)
    assert before.items() <= repository.snapshot().items()
    assert "Kept .github/workflows/camp-check.yml" in result.stdout
    assert "--source was not used" in result.stderr
    assert "## For the host" in repository.read("PLAYING.md")


def test_a_second_campaign_adds_only_itself(repository):
    run("new", repository.folder / "campaigns/one", *FORGE)
    before = repository.snapshot()
    assert not run("new", repository.folder / "campaigns/two", *TWO, "--forge", "github").stderr
    after = repository.snapshot()
    assert after.pop("campaigns/two/campaign.yaml")
    assert after == before


@pytest.mark.parametrize(
    ("existing", "place", "words"),
    [
        ("notes.txt", "war", "elsewhere in the repository"),
        ("notes.txt", "campaigns/old/war", "elsewhere in the repository"),
        ("campaign.yaml", "campaigns/war", "first move"),
        ("campaigns/war/campaign.yaml", ".", "put this one there too"),
        (".github", "campaigns/war", "in the way"),
        ("campaigns", "campaigns/war", "in the way"),
    ],
)
def test_a_place_that_would_not_work_is_refused(repository, existing, place, words):
    repository.write(existing, "ours")
    before = repository.snapshot()
    assert words in run("new", repository.folder / place, *FORGE, status=2).stderr
    assert repository.snapshot() == before


@pytest.mark.parametrize(
    ("source", "written", "warning"),
    [
        (f"camp-reports @ {SOURCE.replace('//', '//me:hunter2@')}", SOURCE, ""),
        ("git+https://example.org/camp@main", "git+https://example.org/camp@main", "could change"),
        ("git+file:///camp", "git+file:///camp", "CI cannot reach"),
    ],
)
def test_a_given_source_is_written_without_credentials(club, source, written, warning):
    stderr = club.run("new", *FORGE, "--source", source).stderr
    assert pinned(club) == written
    assert warning in stderr if warning else not stderr


def test_the_repository_carries_this_copy_of_camp_even_if_git_ignores_wheels(repository):
    repository.write(".gitignore", "*.whl")
    assert not repository.run("new", *TWO, "--forge", "github").stderr
    wheel = pinned(repository).removeprefix("./")
    assert "camp/cli/new.py" in zipfile.ZipFile(repository.folder / wheel).namelist()
    assert wheel in Git(repository.folder)("ls-files", "--others", "--exclude-standard")
    (repository.folder / wheel).unlink()
    assert "is missing. Run 'camp upgrade'" in pin.fault_of_pin(repository.folder)


def test_a_list_after_bot_is_all_bots(tmp_path):
    said = run("new", tmp_path, "--game", "roadwar", "--bot", "x", "y", "--player", "me", "you")
    assert "for me, you, x (a bot), y (a bot) in" in said.stdout


def test_sides(tmp_path):
    club = Club(tmp_path / "war")
    options = ["--game", "starship", "--player", "ann", "bob", "cy"]
    assert "did you mean 'ann'" in club.run("new", *options, "--side", "an=x", status=2).stderr
    club.run("new", *options, "--side", "ann=navy", "bob=navy")
    seats = yaml.safe_load(club.read("campaign.yaml"))["players"]
    assert seats == {"ann": {"side": "navy"}, "bob": {"side": "navy"}, "cy": None}


def test_new_mentions_the_games_suggested_rules_unless_they_were_chosen(tmp_path):
    start = "--game", "roadwar", "--player", "a", "b"
    assert "'ruleset: season'" in run("new", tmp_path / "one", *start).stdout
    chosen = run("new", tmp_path / "two", *start, "--rule", "ruleset=classic")
    assert "Suggested" not in chosen.stdout


def test_new_warns_of_a_side_that_means_nothing(tmp_path):
    start = "--game", "roadwar", "--player", "a", "b", "--side", "a=north"
    assert "'teams: yes'" in run("new", tmp_path / "one", *start).stderr
    assert not run("new", tmp_path / "two", *start, "--rule", "teams=yes").stderr
