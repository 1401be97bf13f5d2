"""The kinds of file that people write for a game, and their JSON Schemas."""

import json
from pathlib import Path
from typing import Any

import yaml

from camp import files
from camp.engine import registry
from camp.engine.game import Game
from camp.engine.table_rolls import Rolls
from camp.files.config import Config
from camp.files.dispatches import FrontMatter
from camp.files.forms import Form
from camp.files.schemas import Glossary, Schema, choice, schema_of
from camp.files.values import TRUTHS
from camp.files.writing import write_atomically

_SHARED_GLOSSARY = Path(files.__file__).with_name("data") / "keys.yaml"


def kinds(game: Game[Any]) -> dict[str, type[Form]]:
    found: dict[str, type[Form]] = {"campaign": Config, **game.forms}
    if game.amendment_form:
        found["amendment"] = game.amendment_form
    if type(game).table_rolls is not Game.table_rolls:
        found["rolls"] = Rolls
    return found | {"dispatch": FrontMatter}


def kind_of(game: Game[Any], form: type[Form]) -> str:
    named = (kind for kind, known in kinds(game).items() if known is form)
    return next(named, form.__name__.lower())


def glossary(game: Game[Any]) -> Glossary:
    found: dict[str, dict[str, str]] = {}
    for file in filter(None, (_SHARED_GLOSSARY, game.glossary)):
        loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
        for name, meanings in yaml.load(file.read_text(encoding="utf-8"), loader).items():
            found.setdefault(name, {}).update(meanings)
    return found


def of_form(game: Game[Any], form: type[Form]) -> Schema:
    meanings = glossary(game)
    schema = schema_of(form, f"{game.title}: {kind_of(game, form)}", meanings)
    if form is Config:
        _fit_config(schema["properties"], game, meanings)
    return schema


def write(file: Path, schema: Schema) -> None:
    write_atomically(file, f"{json.dumps(schema, indent=2)}\n".encode())


def _fit_config(keys: Schema, game: Game[Any], meanings: Glossary) -> None:
    """Fill in the parts of campaign.yaml that depend on the game."""
    keys["game"]["examples"] = sorted(registry.installed())
    if game.rulebook:
        rules = schema_of(game.rulebook.house_rules, "", meanings)
        keys["rules"] |= {key: rules[key] for key in rules if key not in ("$schema", "title")}
    seat = keys["players"]["additionalProperties"]["properties"]
    styles = choice([True, False, *game.bot_styles, *game.other_bot_styles], TRUTHS)
    seat["bot"] = {"description": seat["bot"]["description"]} | styles
