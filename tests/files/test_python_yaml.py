"""The browser's YAML parser reads as the usual one does."""

import random

import pytest
import yaml

from camp.files import tree
from camp.files.forms import open_source
from camp.files.problems import Problems
from camp.files.source import Source

ORDERS = """\
# Orders
name: "The Rats"
about: |
  Two lines
  of prose.
raids:
  - target: blue
    units: {zap-1: [ace, deuce], bus: trey}
"""
SLIPS = [*":-,[]{}#'\"\t\t\n ?!&*|>%@`\\é\x01", ": ", "- ", "\n  ", "---\n", '"\\x"', ""]

pytestmark = pytest.mark.skipif(not yaml.__with_libyaml__, reason="PyYAML has no C parser here")


def read(text, loader, monkeypatch):
    monkeypatch.setattr(tree, "_LOADER", loader)
    top = open_source(Source("file", text), problems := Problems())
    return top and top.node, list(problems)


@pytest.mark.parametrize(
    ("text", "data"),
    [
        ("a:\tb\tc\n", {"a": "b\tc"}),
        ("a: {name: Who? Me,\tb: c}\n", {"a": {"name": "Who? Me", "b": "c"}}),
        ("a: |# note\n  b\n", {"a": "b\n"}),
    ],
)
def test_it_takes_what_pyyamls_own_python_parser_refuses(text, data, monkeypatch):
    assert read(text, tree.PythonLoader, monkeypatch) == (data, [])


@pytest.mark.slow
def test_a_slip_anywhere_gives_the_same_data_or_the_same_problem(monkeypatch):
    rng = random.Random(1)
    for at in range(len(ORDERS)):
        for slip in SLIPS:
            text = ORDERS[:at] + slip + ORDERS[at + rng.randrange(2) :]
            ours = read(text, tree.PythonLoader, monkeypatch)
            assert ours == read(text, yaml.CBaseLoader, monkeypatch), text
