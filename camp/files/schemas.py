"""A form as a JSON Schema, from which an editor suggests keys and marks mistakes.

Pydantic's own schema tells what a form holds once it is read. This one tells what people may type,
as an editor's YAML sees it. In doubt it lets a value pass, and leaves the rest to `camp check`. So
it asks for no key: a draft has blanks, and a data file may give only what it changes.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic import BeforeValidator, PlainValidator, WithJsonSchema
from pydantic.fields import FieldInfo

from camp.files import values
from camp.files.colours import COLOURS, Colour
from camp.files.forms import Form

Schema = dict[str, Any]
Glossary = Mapping[str, Mapping[str, str]]
"""For each form's name, or `any`, what each key means."""

_DIALECT = "http://json-schema.org/draft-07/schema#"
_TEXT = ("string", "number", "null")
_UNFILLED = "FILL-IN"  # what a draft has where it cannot guess
_NUMBER = rf"^([-+−$ ]*[0-9０-９][0-9０-９\s,._'$]*|{_UNFILLED})$"
_REST_OF_NUMBER = r"[0-9]+(\.[0-9]+)?"  # inside braces, YAML makes a key of the end of $2,000
_CURLY = "[“”„‘’]?"


def _reader(kind: Any) -> Any:
    return kind.__metadata__[-1].func


_MANY, _TABLE, _COLOUR = map(_reader, (values.Many, values.Table, Colour))
_SCALARS = (values.Integer, values.YesNo, values.Name, values.Prose, values.Id, values.Word)
_PLAIN_READERS = {_MANY, _TABLE, *map(_reader, _SCALARS)}


def schema_of(form: type[Form], title: str, glossary: Glossary) -> Schema:
    return {"$schema": _DIALECT, "title": title} | _Writer(glossary).form(form)


def choice(words: Sequence[str | bool], synonyms: Iterable[str] = ()) -> Schema:
    """A schema that offers `words`, and also lets their other spellings pass."""
    named = [str(word).lower() for word in words]
    spellings = [*named, *synonyms]
    numbers = ["number"] if any(word.isdigit() for word in spellings) else []
    typed = {
        "type": ["string", "null", *numbers],
        "pattern": f"^{_CURLY}({_any_of(spellings)}|{_UNFILLED}){_CURLY}$",
        "patternErrorMessage": f"Choose from {', '.join(named)}.",
    }
    return {"anyOf": [typed, {"enum": list(words)}]}


class _Writer:
    def __init__(self, glossary: Glossary) -> None:
        self.glossary = glossary
        self.within: list[type[Form]] = []

    def form(self, form: type[Form]) -> Schema:
        if form in self.within:
            return {}
        self.within.append(form)
        fields = {field.alias or name: field for name, field in form.model_fields.items()}
        keys = {key: self.field(form, key, field) for key, field in fields.items()}
        self.within.pop()
        schema = _mapping(keys, keys)
        if form.others:
            keys[form.others]["doNotSuggest"] = True
            schema["additionalProperties"] = keys[form.others].get("additionalProperties", {})
        if form.shorthand:
            bare = {k: v for k, v in keys[form.shorthand].items() if k != "default"}
            return {"anyOf": [schema, bare]}
        if len(form.__pydantic_decorators__.model_validators) > 1:  # it reads bare values itself
            return {"anyOf": [schema, {"type": list(_TEXT)}]}
        return schema

    def field(self, form: type[Form], key: str, field: FieldInfo) -> Schema:
        schema = self.value(field.annotation, field.metadata)
        sections = (self.glossary.get(name, {}) for name in (*_names(form), "any"))
        meaning = field.description or next((s[key] for s in sections if key in s), "")
        if meaning:
            rule = f" [{field.title}]" if field.title else ""
            schema["description"] = f"{meaning[0].upper()}{meaning[1:]}{rule}"
        # Another default could be in camp's own units, such as hundredths of an inch.
        is_as_typed = "anyOf" in schema or schema.get("pattern") == _NUMBER
        if is_as_typed and isinstance(field.default, int | str) and field.default != "":
            schema["default"] = field.default
        return schema

    def value(self, kind: Any, notes: Sequence[Any] = ()) -> Schema:
        kind, notes = _unwrapped(kind, notes)
        readers = [n.func for n in notes if isinstance(n, BeforeValidator | PlainValidator)]
        owners = [getattr(reader, "__self__", None) for reader in readers]
        if told := _last(notes, WithJsonSchema):
            given = dict(told.json_schema or {})
            types = given.get("type", [])
            return given | {"type": [*([types] if isinstance(types, str) else types), "null"]}
        if chosen := _last(owners, values.Choice):
            return choice(chosen.words, chosen.synonyms)
        is_own = any(
            reader not in _PLAIN_READERS and not isinstance(owner, values.Renaming)
            for reader, owner in zip(readers, owners, strict=True)
        )
        if _last(notes, PlainValidator):
            return {}
        schema = self.shape(kind, notes, readers)
        if _last(owners, values.Renaming) and get_origin(kind) is not dict:
            # Only the game knows the other names of this form's keys.
            mapping = schema.get("anyOf", [schema])[0]
            mapping["additionalProperties"] = mapping.get("additionalProperties") or {}
        return _in_any_shape(schema) if is_own else schema

    def shape(self, kind: Any, notes: Sequence[Any], readers: Sequence[Any]) -> Schema:
        if get_origin(kind) is list:
            item = self.value(get_args(kind)[0])
            several = {"type": "string", "pattern": ","}
            alone = [item, several] if _MANY in readers else []
            return {"anyOf": [{"type": ["array", "null"], "items": item}, *alone]}
        if get_origin(kind) is dict:
            key, item = get_args(kind)
            return self.table(_unwrapped(key, ())[1], self.value(item))
        if isinstance(kind, type) and issubclass(kind, Form):
            return self.form(kind)
        if kind is bool:
            return choice([True, False], values.TRUTHS)
        if kind is int:
            return _number(notes)
        if any(getattr(note, "func", None) is _COLOUR for note in notes):
            return {"type": list(_TEXT), "examples": list(COLOURS)}
        return {"type": list(_TEXT)} if kind is str else {}

    def table(self, key_notes: Sequence[Any], item: Schema) -> Schema:
        owners = [getattr(getattr(note, "func", None), "__self__", None) for note in key_notes]
        if chosen := _last(owners, values.Choice):
            return _mapping(dict.fromkeys(chosen.words, item), [*chosen.words, *chosen.synonyms])
        return _mapping({}, []) | {"additionalProperties": item}


def _mapping(keys: Mapping[str, Schema], spellings: Iterable[str]) -> Schema:
    schema: Schema = {
        "type": ["object", "string", "null"],
        "pattern": f"^({_any_of(['none', 'null'])})$",
        "patternErrorMessage": "This takes 'key: value' lines. Is a space missing after a colon?",
    }
    if keys:
        schema["properties"] = dict(keys)
        schema["patternProperties"] = {f"^({_any_of(spellings)}|{_REST_OF_NUMBER})$": {}}
        schema["additionalProperties"] = False
    return schema


def _number(notes: Sequence[Any]) -> Schema:
    schema: Schema = {
        "type": ["integer", "string", "null"],
        "pattern": _NUMBER,
        "patternErrorMessage": "This needs a whole number.",
    }
    for note in notes:
        for bound, keyword in (("ge", "minimum"), ("le", "maximum")):
            if (limit := getattr(note, bound, None)) is not None:
                schema[keyword] = limit
    return schema


def _in_any_shape(schema: Schema) -> Schema:
    """Keep only the check of keys, for a value that a game reads in a way of its own."""
    kept = ("properties", "patternProperties", "additionalProperties")
    mapping = schema.get("anyOf", [schema])[0]
    return {keyword: mapping[keyword] for keyword in kept if keyword in mapping}


def _unwrapped(kind: Any, notes: Sequence[Any]) -> tuple[Any, list[Any]]:
    """The type without `Annotated` and `| None`, and its annotations from the inside out."""
    if get_origin(kind) is Annotated:
        inner, *own = get_args(kind)
        flat = [n for note in own for n in (note.metadata if type(note) is FieldInfo else [note])]
        return _unwrapped(inner, [*flat, *notes])
    kinds = [one for one in get_args(kind) if one is not NoneType]
    if get_origin(kind) in (Union, UnionType) and len(kinds) == 1:
        return _unwrapped(kinds[0], notes)
    return kind, list(notes)


def _last(items: Sequence[Any], kind: type) -> Any:
    return next((item for item in reversed(items) if isinstance(item, kind)), None)


def _names(form: type[Form]) -> list[str]:
    return [base.__name__ for base in form.__mro__]


def _any_of(words: Iterable[str]) -> str:
    """A pattern for the words in any case and with any separators. A schema's has no flags."""
    return "|".join("".join(map(_letter, word)) for word in dict.fromkeys(words))


def _letter(letter: str) -> str:
    if letter in "-_ ":
        return "[-_ ]+"
    if letter.isalpha():
        return f"[{letter.upper()}{letter}]"
    return re.sub(r"[][(){}.*+?^$|\\]", r"\\\g<0>", letter)
