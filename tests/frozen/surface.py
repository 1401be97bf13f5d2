"""All that a program or a stored campaign can rely on, as lines of text.

surface.txt holds the lines that have been released. Run this module to add today's to it:
python -m tests.frozen.surface
"""

import dataclasses
import importlib
import inspect
import json
import pkgutil
import tempfile
import typing
from pathlib import Path

import click
import msgspec

from camp import contract
from camp.cli import VERBS, camp
from camp.engine import record, registry
from camp.engine.events import Amended
from camp.engine.settings import SettingsChanged, SettingsInForce
from camp.files.config import Config
from tests.frozen.campaigns import FROZEN, thawed

RELEASED = Path(__file__).with_name("surface.txt")
GAMES = ("convoy", "hexwar", "league", "roadwar", "skirmish", "starship")


def commands():
    """An argument's name is no part of a call, so only flags are listed."""
    context = click.Context(camp)
    found = {verb: camp.get_command(context, verb) for verb in VERBS}
    for game in GAMES:
        verbs = camp.get_command(context, game).commands
        found |= {f"{game} {verb}": command for verb, command in verbs.items()}
    for name, command in found.items():
        yield f"command {name}"
        for option in (param for param in command.params if isinstance(param, click.Option)):
            for flag in option.opts:
                yield f"command {name} {flag}{'' if option.is_flag else ' VALUE'}"
                if option.required:
                    yield f"needs command {name} {flag}"


def public_modules():
    """The contract and its submodules, each by the prefix that its names are listed under."""
    names = (module.name for module in pkgutil.iter_modules(contract.__path__))
    return {"": contract} | {f"{n}.": importlib.import_module(f"camp.contract.{n}") for n in names}


def python():
    for prefix, module in public_modules().items():
        for own_name in module.__all__:
            name, thing = prefix + own_name, getattr(module, own_name)
            yield f"python {name}"
            if inspect.isfunction(thing):
                yield from _parameters(name, thing)
            elif inspect.isclass(thing) and not typing.get_origin(thing):
                yield from _members(name, thing)


def _members(name, cls):
    if dataclasses.is_dataclass(cls) or issubclass(cls, tuple):
        yield from _parameters(name, cls)
    for member in sorted({*vars(cls), *inspect.get_annotations(cls)}):
        if not member.startswith(("_", "model_")):
            yield f"python {name}.{member}"
            if inspect.isfunction(value := vars(cls).get(member)):
                yield from _parameters(f"{name}.{member}", value)
    if issubclass(cls, contract.Game):
        yield from (f"needs python {name}.{method}" for method in cls.__abstractmethods__)


def _parameters(name, function):
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        is_placed = parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
        yield f"python {name}({f'{place}: ' if is_placed else ''}{parameter.name})"
        if parameter.default is parameter.empty and parameter.kind != parameter.VAR_KEYWORD:
            yield f"needs python {name}({parameter.name})"


def records():
    shared = (record.Header, record.Input, Amended, SettingsChanged, SettingsInForce)
    shared += (contract.TurnBegan, contract.GameEnded)
    for owner, structs in {"camp": shared, **{g: registry.load(g).events for g in GAMES}}.items():
        for struct in structs:
            name = struct.__struct_config__.tag or struct.__name__.lower()
            yield from _fields(f"record {owner} {name}", msgspec.inspect.type_info(struct))


def _fields(where, info):
    for field in getattr(info, "fields", ()):
        yield f"{where} {field.encode_name}"
        if field.required:
            yield f"needs {where} {field.encode_name}"
        yield from _fields(f"{where} {field.encode_name}", field.type)
    inner = [getattr(info, part, None) for part in ("item_type", "value_type")]
    for part in (*filter(None, inner), *getattr(info, "types", ())):
        yield from _fields(where, part)


def files():
    yield from _keys("file camp campaign", Config)
    for game in map(registry.load, GAMES):
        name = game.__module__.split(".")[2]
        for kind, form in {**game.forms, "rules": game.rulebook.house_rules}.items():
            yield from _keys(f"file {name} {kind}", form)


def _keys(where, annotation, within=()):
    if inspect.isclass(annotation) and issubclass(annotation, contract.Form):
        for name, field in annotation.model_fields.items() if annotation not in within else ():
            key = f"{where} {field.alias or name}"
            yield key
            if field.is_required():
                yield f"needs {key}"
            yield from _keys(key, field.annotation, (*within, annotation))
    for argument in typing.get_args(annotation):
        yield from _keys(where, argument, within)


def answers():
    """The keys of `check` and `odds`. Each frozen campaign keeps its own `state` and `log`."""
    for name in FROZEN:
        with tempfile.TemporaryDirectory() as scratch:
            club = thawed(name, Path(scratch))
            game, player = club.state()["game"], FROZEN[name]
            club.run("draft", "--as", player)
            yield from _json("json check", json.loads(club.run("check", "--json").stdout))
            odds = club.run("odds", "--as", player, "--trials", 1, "--seed", 1, "--json")
            yield from _json(f"json odds {game}", json.loads(odds.stdout))


def _json(where, value):
    """It goes down into lists, but not into mappings, whose keys may be ids."""
    for item in value if isinstance(value, list) else ():
        yield from _json(where, item)
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield f"{where} {key}"
        yield from _json(f"{where} {key}", inner if isinstance(inner, list) else [])


def today():
    return {*commands(), *python(), *records(), *files(), *answers()}


def released():
    return set(RELEASED.read_text(encoding="utf-8").splitlines())


def broken(old, new):
    """What is gone, and what an old caller or record would now lack."""
    needs = {line for line in new if line.startswith("needs ")}
    gone = {line for line in old - new if not line.startswith("needs ")}
    owners = {line.removeprefix("needs ") for line in old}
    return sorted(gone | {line for line in needs - old if _owner(line) in owners | _parents(old)})


def _owner(line):
    words = line.removeprefix("needs ")
    if words.startswith("python"):
        return words.partition("(")[0] if "(" in words else words.rpartition(".")[0]
    return words.rpartition(" ")[0]


def _parents(lines):
    return {line.rpartition(" ")[0] for line in lines if line.startswith(("record", "file"))}


if __name__ == "__main__":
    lines = today() | (released() if RELEASED.exists() else set())
    RELEASED.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")
