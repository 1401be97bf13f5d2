"""A campaign in a scratch folder, played through the real commands."""

import json
import os
import shutil
import sys
import textwrap
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from camp.cli import camp

ROOT = Path(__file__).parent.parent
NOON = datetime(2027, 3, 1, 12, tzinfo=UTC)
KEY = "camp-key-" + "0123456789abcdef" * 4


def run(*args, status=0):
    """Run camp, and expect an exit status. An exception that would be a traceback is raised."""
    result = CliRunner().invoke(camp, [str(arg) for arg in args], catch_exceptions=False)
    assert status is None or result.exit_code == status, result.output
    return result


def link(path, target):
    """Make a symbolic link, or skip the test where the user may not."""
    try:
        path.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        if os.name != "nt":
            raise
        pytest.skip("Windows allows symbolic links only in developer mode")


def needs(program):
    """The path of a program that a test needs. Without it the test is skipped, but never in CI."""
    path = shutil.which(program) or shutil.which(program, path=Path(sys.executable).parent)
    if not path:
        assert not os.environ.get("CI"), f"CI must have {program}"
        pytest.skip(f"this test needs {program}, which is not installed")
    return path


class Club:
    def __init__(self, folder):
        self.folder = folder

    @classmethod
    def copy_of(cls, example, folder, *, record=True):
        ignore = None if record else shutil.ignore_patterns("record", ".record-end")
        return cls(shutil.copytree(ROOT / "campaigns" / example, folder, ignore=ignore))

    def run(self, verb, *args, status=0):
        return run(verb, self.folder, *args, status=status)

    def write(self, path, content):
        """Write text, or plain data as YAML."""
        if not isinstance(content, str):
            content = yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(content), encoding="utf-8")
        return file

    def read(self, path):
        return (self.folder / path).read_text(encoding="utf-8")

    def edit(self, path, old, new):
        assert old in self.read(path)
        self.write(path, self.read(path).replace(old, new, 1))

    def send(self, player, content=None, *options):
        """Send the player's draft, or in its place some text or plain data."""
        self.run("draft", "--as", player)
        if content is not None:
            turn = self.state()["turn"]
            drafts = [
                *self.folder.glob(f"drafts/{turn}-*-{player}.yaml"),
                *self.folder.glob(f"drafts/setup-founding-{player}.yaml"),
            ]
            self.write(max(drafts, key=lambda file: file.stat().st_mtime_ns), content)
        return self.run("send", "--as", player, *options)

    def headers(self):
        return [
            json.loads(self.read(f"record/{name}").partition("\n")[0]) for name in self.entries()
        ]

    def state(self, *args):
        return json.loads(self.run("state", "--json", *args).stdout)

    def log(self):
        return json.loads(self.run("log", "--json").stdout)

    def problems(self):
        return json.loads(self.run("check", "--json", status=None).stdout)["problems"]

    def refused(self, verb, *args):
        """Expect exit status 1 with no file touched, and return the problems as printed."""
        before = self.snapshot()
        result = self.run(verb, *args, status=1)
        assert self.snapshot() == before
        return result.stderr

    def entries(self):
        return sorted(file.name for file in self.folder.glob("record/*.jsonl"))

    def snapshot(self):
        files = (file for file in self.folder.rglob("*") if file.is_file())
        return {file.relative_to(self.folder).as_posix(): file.read_bytes() for file in files}


def differences(expected, actual, where=""):
    """Where `actual` lacks what `expected` has. It may have more, and None means absent."""
    if not isinstance(expected, dict) or not isinstance(actual, dict):
        return [] if expected == actual else [f"{where}: expected {expected!r}, got {actual!r}"]
    if not expected and actual:
        return [f"{where}: expected nothing, got {actual!r}"]
    return [
        difference
        for key, value in expected.items()
        for difference in differences(value, actual.get(key), f"{where}/{key}")
    ]
