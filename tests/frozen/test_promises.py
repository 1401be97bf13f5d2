"""What was released keeps working: stored campaigns, commands, JSON and the game contract."""

import hashlib
import json

import pytest

from tests.club import differences, run
from tests.frozen import surface
from tests.frozen.campaigns import FOLDER, FROZEN, thawed

INTERFACE = {
    "new": "--game --player --secrecy --forge --rule",
    "status": "",
    "draft": "--as",
    "send": "--as",
    "check": "--json",
    "resolve": "--close",
    "state": "--json --at",
    "log": "--json",
    "verify": "",
    "build": "--out",
    "serve": "",
    "simulate": "--game --players --seed --rule",
    "odds": "--as --trials --seed --json",
    "keygen": "",
    "referee": "",
    "amend": "",
    "join": "",
    "retire": "--bot",
    "schema": "",
    "roadwar fight": "",
    "hexwar move": "",
    "starship hit": "",
}


@pytest.fixture(params=FROZEN)
def frozen(request, tmp_path, later):
    return thawed(request.param, tmp_path)


def test_the_frozen_campaigns_are_untouched():
    digest = hashlib.sha256()
    for name in sorted(file.relative_to(FOLDER).as_posix() for file in FOLDER.rglob("*")):
        if (FOLDER / name).is_file():
            digest.update(name.encode() + (FOLDER / name).read_bytes().replace(b"\r\n", b"\n"))
    assert digest.hexdigest() == "14685e63845b9b454cd127df11785f4a83607145a6af46df26456d6571ad053f"


def test_it_opens_whole(frozen):
    stored = json.loads((FOLDER / f"{frozen.folder.name}.json").read_text(encoding="utf-8"))
    assert not stored["finished"]
    assert differences(stored, frozen.state()) == []
    lines = (
        line for name in frozen.entries() for line in frozen.read(f"record/{name}").splitlines()
    )
    events = [line for line in map(json.loads, lines) if "type" in line]
    for event, loaded in zip(events, frozen.log(), strict=True):
        assert differences(event, loaded) == []
    frozen.run("verify")


@pytest.mark.slow
def test_it_builds_and_carries_on_to_the_end(frozen, key, tmp_path):
    frozen.run("build", "--out", tmp_path / "site")
    assert list((tmp_path / "site").glob("*/turns/*.html"))
    before = {path: data for path, data in frozen.snapshot().items() if "record/" in path}
    sealed = [file.with_suffix(".yaml") for file in frozen.folder.rglob("*.sealed")]
    frozen.send(FROZEN[frozen.folder.name])
    for _ in range(40):
        frozen.run("resolve", "--close")
        if frozen.state()["finished"]:
            break
    assert frozen.state()["finished"]
    assert all(file.exists() for file in sealed), "an envelope from before was never opened"
    assert frozen.snapshot().items() > before.items()
    frozen.run("verify")
    frozen.run("build", "--out", tmp_path / "site")


@pytest.mark.parametrize("verb", INTERFACE)
def test_the_commands_and_flags_of_the_interface(verb):
    words = run(*verb.split(), "--help").stdout.replace(",", " ").split()
    assert set(INTERFACE[verb].split()) <= set(words)


def test_the_json_of_the_interface(frozen):
    state = frozen.state()
    assert state.keys() >= {
        "game",
        "turn",
        "finished",
        "winners",
        "waiting",
        "standings",
        "players",
    }
    assert all(row.keys() >= {"player", "path"} for row in state["waiting"])
    assert all(row.keys() >= {"player", "rank", "score"} for row in state["standings"])
    assert [row["player"] for row in state["standings"]]
    assert all(event.keys() >= {"type", "turn", "rule"} for event in frozen.log())


def test_the_odds_of_the_interface(tmp_path, later):
    club = thawed("roadwar", tmp_path)
    odds = json.loads(club.run("odds", "--as", "red", "--trials", 5, "--json").stdout)
    (raid,) = odds["raids"]
    assert (raid["target"], raid["asset"]) == ("blue", "repair")
    assert 0 <= raid["detected"] <= 1 and 0 <= raid["success"] <= 1


@pytest.mark.slow
def test_nothing_that_was_released_is_gone_or_newly_required(later):
    today, released = surface.today(), surface.released()
    assert surface.broken(released, today) == []
    assert today <= released, "to release what is new, run: python -m tests.frozen.surface"


@pytest.mark.parametrize(
    ("new", "is_a_break"),
    [
        (["command send --by VALUE"], False),
        (["command send --by VALUE", "needs command send --by"], True),
        (["record camp header by", "needs record camp header by"], True),
        (["record camp note by", "needs record camp note by"], False),
        (["python Game.fly", "needs python Game.fly"], True),
        (["python Owed(1: why)", "needs python Owed(why)"], True),
    ],
)
def test_what_counts_as_a_break(new, is_a_break):
    old = {"command send", "record camp header kind", "python Game", "python Owed"}
    assert bool(surface.broken(old, old | set(new))) == is_a_break
    assert surface.broken(old, old - {"command send"}) == ["command send"]
