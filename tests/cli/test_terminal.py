"""Whatever a player writes stays text in a terminal and in a CI log."""

import os
import re
import subprocess
import sys

import pytest

from tests.club import ROOT

HOSTILE = r'"::error::A\e[2J\e]0;x\a\r\n::stop-commands::x \u202e\x9b ##[error]Z"'


def assert_inert(output):
    assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]|(?m:^\s*::)|##\[", output)


@pytest.mark.slow
def test_names_and_stories(route_9):
    route_9.edit("organizations/saints.yaml", "The Rust Saints", HOSTILE)
    route_9.edit("organizations/saints.yaml", "Deacon", HOSTILE)
    route_9.edit("campaign.yaml", "The Route 9 War", HOSTILE)
    for verb in ("check", "resolve", "status", "log", "state"):
        output = route_9.run(verb).output
        assert "::error::A" in output
        assert_inert(output)


def test_words_quoted_in_a_problem(route_9):
    route_9.edit("organizations/saints.yaml", "count: 5", f"count: {HOSTILE}")
    [said] = route_9.refused("resolve").splitlines()
    assert "::error::A" in said
    assert_inert(said)


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such names")
@pytest.mark.parametrize("name", ["::error::x.yaml", " ::error::x.yaml", "x\n::error::\x1b.yaml"])
def test_file_names(route_9, name):
    route_9.write(name, "pass: true")
    [said] = route_9.refused("resolve").splitlines()
    assert_inert(said)


@pytest.mark.slow
def test_a_console_that_lacks_a_letter(played):
    played.edit("campaign.yaml", "The Route 9 War", "Война 9")
    done = subprocess.run(
        [sys.executable, "-m", "camp", "status", played.folder],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        cwd=ROOT,
        capture_output=True,
        check=True,
    )
    assert done.stdout.startswith(b"Road War: ????? 9")
