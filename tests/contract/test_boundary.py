"""`lint-imports` holds games to the contract's modules. This holds them to its public names."""

import ast

import pytest

from tests.club import ROOT
from tests.frozen.surface import public_modules

PUBLIC = {module.__name__: set(module.__all__) for module in public_modules().values()}


def private_names(source):
    """What `source` takes from the contract that no `__all__` lists."""
    nodes, modules, used = list(ast.walk(ast.parse(source))), {}, []
    for node in nodes:
        if isinstance(node, ast.Import):
            modules |= {alias.asname or alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                modules[alias.asname or alias.name] = f"{node.module}.{alias.name}"
                used.append((node.module, alias.name))
    for node in nodes:
        if isinstance(node, ast.Attribute):
            used.append((modules.get(ast.unparse(node.value)), node.attr))
    return [
        name
        for module, name in used
        if module in PUBLIC and name not in PUBLIC[module] and f"{module}.{name}" not in PUBLIC
    ]


@pytest.mark.parametrize(
    ("source", "private"),
    [
        ("from camp.contract import Form, desk; desk.pick", []),
        ("from camp.contract.inches import Point, quoted", ["quoted"]),
        ("from camp.contract import desk as parts; parts._data", ["_data"]),
        ("import camp.contract.geometry; camp.contract.geometry._sine", ["_sine"]),
    ],
)
def test_what_counts_as_private(source, private):
    assert private_names(source) == private


@pytest.mark.slow
def test_games_use_only_public_names():
    files = list((ROOT / "camp/games").rglob("*.py"))
    found = {str(file): private_names(file.read_text(encoding="utf-8")) for file in files}
    assert files and {name: names for name, names in found.items() if names} == {}
