"""The parts of a desk form, as plain data. docs/desk.md says what each key means."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

__all__ = [
    "Data",
    "budget",
    "choice",
    "chosen",
    "group",
    "number",
    "option",
    "pick",
    "rows",
    "text",
    "whole",
]

Data = dict[str, Any]

_LONGEST_NAME = 60


def _data(**keys: Any) -> Data:
    return {name: value for name, value in keys.items() if value is not None}


def text(key: str, label: str, **more: Any) -> Data:
    """A line of text, or with `long=True` a box for prose."""
    most = None if more.get("long") else _LONGEST_NAME
    return _data(type="text", key=key, label=label, most=most, **more)


def number(key: str | None, label: str, least: int = 0, **more: Any) -> Data:
    """A field for a whole number."""
    return _data(type="number", key=key, label=label, least=least, **more)


def group(key: str | None, label: str | None, fields: Iterable[Data | None], **more: Any) -> Data:
    """Several fields, left out if there are none. With no key, their values join the parent's."""
    present = [field for field in fields if field]
    return _data(type="group", key=key, label=label, fields=present, **more) if present else {}


def pick(key: str | None, label: str, options: Sequence[Data] | str, **more: Any) -> Data:
    """A choice of one among `option`s."""
    return _data(type="pick", key=key, label=label, options=options, **more)


def rows(
    key: str | None, label: str | None, add: str, options: Sequence[Data] | str, **more: Any
) -> Data:
    """A list that the player adds `options` to. It is left out if there are none."""
    if not options:
        return {}
    return _data(type="list", key=key, label=label, add=add, options=options, **more)


def option(id_: str, label: str, **more: Any) -> Data:
    """One choice of a `pick` or of `rows`. It writes its id, unless it is given a `value`."""
    return _data(**{"id": id_, "label": label, "value": id_, **more})


def choice(key: str, label: str, words: Mapping[Any, str], default: Any) -> Data:
    """A `pick` among values, each with its words. The default comes first, and is not written."""
    others = [option(str(v), said, value=v) for v, said in words.items() if v != default]
    return pick(key, label, [option(str(default), words[default], value=None), *others])


def chosen(ids: Iterable[str]) -> list[Data]:
    """The `start` of `rows` that begin with these options chosen."""
    return [{"id": id_} for id_ in ids]


def budget(name: str, label: str, limit: int, **more: Any) -> Data:
    """A running total of what the chosen options `use`, with its limit."""
    return _data(name=name, label=label, limit=limit, **more)


def whole(fields: Iterable[Data | None], budgets: Sequence[Data] = (), **more: Any) -> Data:
    """The whole form, which `Game.desk` returns."""
    root = {"type": "group", "fields": [field for field in fields if field]}
    return {"root": root, "budgets": budgets, "sets": {}, "empty": {}, **more}
