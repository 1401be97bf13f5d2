"""The package in docs/new-game.md, installed with pip, is a game that camp can play."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from tests.club import ROOT

pytestmark = pytest.mark.slow

PAGE = (ROOT / "docs/new-game.md").read_text(encoding="utf-8")


def python(folder, *args, status=0):
    """camp comes from this environment, and the game from the scratch folder alone."""
    done = subprocess.run(
        [sys.executable, *args],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder / "installed")},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new-game")
    for path, text in re.findall(r"In `(\S+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL):
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (folder / path).open("a", encoding="utf-8") as file:
            file.write(f"{text}\n")
    python(folder, "-m", "pip", "install", "--target", "installed", "./hills")
    shutil.rmtree(folder / "hills")
    return folder


def test_the_pages_commands_play_and_publish_its_game(folder):
    [commands] = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)
    for line in commands.splitlines():
        python(folder, "-m", *shlex.split(line, comments=True))

    state = json.loads(python(folder, "-m", "camp", "state", "war", "--json").stdout)
    assert state["winners"] == ["ann"]
    assert state["players"] == {"ann": {"score": 3}, "bob": {"score": 0}}
    report = (folder / "site/war/turns/t01.html").read_text(encoding="utf-8")
    assert "Ann took the west hill." in report and report.count("22q15") == 3


def test_its_own_rule_is_told_with_a_file_and_a_line(folder):
    orders = folder / "bad/turns/t01/orders/a.yaml"
    orders.parent.mkdir(parents=True)
    orders.write_text("troops:\n  wset: 11\n", encoding="utf-8")
    (folder / "bad/campaign.yaml").write_text("game: hills\nplayers: [a, b]\n", encoding="utf-8")
    problems = python(folder, "-m", "camp", "check", "bad", status=1).stderr
    assert "a.yaml:1:1: error: these are 11 troops, and you have 10 [HL-1]" in problems
    assert "a.yaml:2:3: error: there is no hill 'wset'; did you mean 'west'?" in problems


def test_a_player_can_pass_as_in_any_game(folder):
    orders = folder / "calm/turns/t01/orders/a.yaml"
    orders.parent.mkdir(parents=True)
    orders.write_text("pass: true\n", encoding="utf-8")
    (folder / "calm/campaign.yaml").write_text("game: hills\nplayers: [a, b]\n", encoding="utf-8")
    assert "error" not in python(folder, "-m", "camp", "check", "calm").stderr
