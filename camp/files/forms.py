"""Forms: the typed shape of a file, and the places in it that problems point at."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, ValidationInfo, model_validator
from pydantic_core import ErrorDetails

from camp.files.problems import TOP, FilesError, Mark, Problems, nearest, quoted, suggest
from camp.files.source import Source
from camp.files.tree import Map, Seq, read_tree
from camp.files.values import MOST_COUNT, check_length, is_nothing, not_a_mapping

MOST_COUNTED = 5 * MOST_COUNT


class Form(BaseModel):
    """A mapping with known keys. A key left blank takes its default."""

    model_config = ConfigDict(frozen=True, defer_build=True, serialize_by_alias=True)

    shorthand: ClassVar[str | None] = None
    """The key that a bare value stands for."""
    others: ClassVar[str | None] = None
    """The key under which all keys that the form does not name are gathered."""
    counts: ClassVar[str] = "count"
    """The key that says how many things it makes, for the limit on a whole file."""
    independent: ClassVar[frozenset[str]] = frozenset()
    """Keys whose faulty items can be set aside, so that the rest of the file is still checked."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, value: Any, info: ValidationInfo) -> Any:
        if isinstance(value, cls):
            return value
        if cls.shorthand and isinstance(value, str):
            return {cls.shorthand: value}
        if is_nothing(value):
            return {}
        if not isinstance(value, dict):
            raise not_a_mapping(value)
        keys = _keys(cls)
        if isinstance(value, Map):
            check_length(value)
            if cls.others and cls.others not in value:
                value.gather([key for key in value if key not in keys], cls.others)
            _refuse_bare_keys(value, keys, info.context)
            _refuse_unknown_keys(value, keys, info.context)
        optional = _may_be_null(cls)
        return {
            key.replace("-", "_"): item
            for key, item in value.items()
            if item is not None and not (item == "null" and key in optional)
        }

    def given(self) -> list[str]:
        """The keys that the file sets to something other than their default."""
        return [
            field.alias or name
            for name, field in type(self).model_fields.items()
            if getattr(self, name) != field.default
        ]


F = TypeVar("F", bound=Form)


@dataclass(frozen=True)
class Place:
    """A spot in a file. Index it as the form is indexed: `place["raids"][0]["target"]`.

    A key that the file leaves out gives the nearest spot that it does have.
    """

    path: str
    problems: Problems
    node: Any = None
    mark: Mark = TOP
    value_mark: Mark = TOP

    def __getitem__(self, key: str | int) -> Self:
        node, word = self.node, str(key).replace("_", "-")
        if isinstance(node, Map) and word in node and word in node.marks:
            return type(self)(self.path, self.problems, node[word], *node.marks[word])
        if isinstance(node, Seq) and isinstance(key, int) and key < len(node):
            return type(self)(self.path, self.problems, node[key], node.marks[key], node.marks[key])
        return self if key == 0 or isinstance(node, str) else replace(self, node=None)

    def error(self, message: str, rule: str | None = None) -> None:
        self.problems.error(self.path, message, self.mark, rule)

    def warn(self, message: str, rule: str | None = None) -> None:
        self.problems.warn(self.path, message, self.mark, rule)

    def unknown(self, what: str, word: str, known: Iterable[str], rule: str | None = None) -> None:
        """Report that `word` names no `what`, with the nearest match."""
        advice = "" if self.problems.is_flooded else suggest(word, known)
        self.error(f"there is no {what} {quoted(word)}{advice}", rule)

    def over(self, base: "Place") -> Self:
        """This spot, with every key that it leaves out taken from `base`, at any depth."""
        return replace(self, node=_merged(base.node, self.node))

    def read(self, form: type[F]) -> F | None:
        """Read this spot as `form`, reporting every fault.

        Where only independent items are at fault, the result is the rest of the file.
        """
        try:
            return form.model_validate(self.node, context=self)
        except ValidationError as error:
            faults = error.errors(include_url=False)
        for fault in faults:
            self._report(fault)
        if not all(fault["loc"] and fault["loc"][0] in form.independent for fault in faults):
            return None
        self._set_aside({fault["loc"][:2] for fault in faults})
        try:
            return form.model_validate(self.node, context=self)
        except ValidationError:
            return None

    def _report(self, fault: ErrorDetails) -> None:
        steps = [step for step in fault["loc"] if step != "[key]"]
        place = self
        for step in steps:
            place = place[step]
        key = next((step for step in reversed(steps) if isinstance(step, str)), None)
        if fault["type"] == "missing":
            place.error(f"'{key}' is missing or blank here; fill it in")
            return
        on_value = isinstance(place.node, str) and fault["loc"][-1:] != ("[key]",)
        message = f"{key[:60]}: {_reason(fault)}" if key else _reason(fault)
        self.problems.error(self.path, message, place.value_mark if on_value else place.mark)

    def _set_aside(self, items: set[tuple[int | str, ...]]) -> None:
        # Last first, so that deleting from a list moves no item that is still to go.
        for key, *rest in sorted(items, key=lambda item: (len(item), _index(item)), reverse=True):
            word = str(key).replace("_", "-")
            section = self.node.get(word)
            if rest and isinstance(section, Seq):
                del section[int(rest[0])], section.marks[int(rest[0])]
            elif rest and isinstance(section, Map) and rest[0] in section:
                del section[str(rest[0])]
            else:
                self.node.pop(word, None)


def open_source(source: Source, problems: Problems, *, may_be_empty: bool = False) -> Place | None:
    """Return the top of the file, or None if it is not YAML."""
    try:
        node, mark = read_tree(source, problems)
    except FilesError as error:
        problems.extend(error.problems)
        return None
    if node is None and not may_be_empty:
        problems.error(source.path, "this file is empty; fill it in and save it")
        return None
    return Place(source.path, problems, node, mark, mark)


def check_counts(form: Form, top: Place) -> bool:
    """Whether the file's counts add up to no more than their limit. If not, report it."""
    if (total := _counted(form)) > MOST_COUNTED:
        top.error(f"the counts in this file come to {total:,}, and the limit is {MOST_COUNTED:,}")
    return total <= MOST_COUNTED


def _counted(value: Any) -> int:
    if isinstance(value, Form):
        own = vars(value).get(value.counts)
        return (own if isinstance(own, int) else 0) + _counted(vars(value))
    if isinstance(value, dict | list):
        return sum(map(_counted, value.values() if isinstance(value, dict) else value))
    return 0


def nowhere() -> Place:
    """A place for what comes from no file, and whose problems nobody reads."""
    return Place("", Problems())


def open_data(file: Path) -> Place:
    """Return the top of a YAML file that ships with a game."""
    problems = Problems()
    top = open_source(Source(file.name, file.read_text(encoding="utf-8")), problems)
    if not top:
        raise FilesError(problems)
    return top


@cache
def _keys(form: type[Form]) -> dict[str, str]:
    """Each key as the tree spells it, and as the manual does."""
    names = (field.alias or name for name, field in form.model_fields.items())
    return {name.replace("_", "-"): name for name in names}


@cache
def _may_be_null(form: type[Form]) -> set[str]:
    """The keys for which a script's `null` means blank. Elsewhere it could be somebody's name."""
    fields = zip(_keys(form), form.model_fields.values(), strict=True)
    return {key for key, field in fields if field.default != "" and not field.is_required()}


def _refuse_unknown_keys(value: Map, keys: Mapping[str, str], file: Any) -> None:
    for key in [key for key in value if key not in keys and key in value.marks]:
        spelled = key.replace("-", "_")
        advice = "" if file.problems.is_flooded else suggest(spelled, keys.values())
        meant = advice and nearest(key, keys, cutoff=0.8)
        advice += _typing_hint(value, key, keys) if advice and not meant else ""
        message = f"there is no key {quoted(spelled)} here{advice}"
        file.problems.error(file.path, message, value.marks[key][0])
        # The file is refused either way. Reading on as if mended spares follow-on errors.
        if meant and meant not in value:
            value.rename(key, meant)
        else:
            del value[key]


def _typing_hint(value: Map, key: str, keys: Mapping[str, str]) -> str:
    """A hint for an unknown key that a stray comma or too few spaces may have made."""
    if key in value.bare:
        return " (if it is part of some text, put quotes around text that has a comma)"
    above = list(takewhile(key.__ne__, value.marks))[-1:]
    if above and above[0] in keys and above[0] in value and value[above[0]] is None:
        return f" (if it belongs under '{keys[above[0]]}', put two more spaces before it)"
    return ""


def _refuse_bare_keys(value: Map, keys: Mapping[str, str], file: Any) -> None:
    """Report each key with no colon, as in `{jump}`, which YAML would take for a blank."""
    for key in value.bare:
        if key in keys:
            message = f"'{keys[key]}' needs a colon and a value after it, such as yes or a number"
            file.problems.error(file.path, message, value.marks[key][0])


def _merged(base: Any, top: Any) -> Any:
    if not isinstance(base, Map) or not isinstance(top, Map):
        return base if top is None else top
    both = Map()
    both.update({key: _merged(base.get(key), top.get(key)) for key in {**base, **top}})
    both.marks.update(top.marks)
    return both


def _index(item: tuple[int | str, ...]) -> int:
    return item[-1] if isinstance(item[-1], int) else 0


def _reason(fault: ErrorDetails) -> str:
    context = fault.get("ctx", {})
    match fault["type"]:
        case "value_error":
            return str(context["error"])
        case "greater_than_equal":
            return f"this must be {context['ge']:,} or more"
        case "less_than_equal":
            return f"this must be {context['le']:,} or less"
        case "too_short":
            return f"this needs at least {context['min_length']}"
        case "too_long":
            return f"this takes at most {context['max_length']}"
    return fault["msg"]
