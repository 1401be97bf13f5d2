"""Quicker ways than Jinja's to write a value as HTML or as JSON."""

import json
import re
from contextlib import suppress
from functools import lru_cache
from typing import Any, Literal

import markupsafe
import msgspec
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

_BEYOND_ASCII = re.compile(r"[^\x00-\x7e]+")


class QuickEscapes(CodeGenerator):
    """A compiled template calls `escape` only on what goes straight into its output."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")


def escape(value: object) -> str:
    """Jinja's own makes a `Markup` of every value."""
    if type(value) is str:
        return _escaped(value)
    if type(value) is markupsafe.Markup:
        return value
    if type(value) is int or type(value) is float:
        return str(value)
    return markupsafe.escape(value)


_escaped = lru_cache(maxsize=4096)(markupsafe.escape)


def compact_json(value: object, **options: Any) -> str:
    """JSON with no spaces, in ASCII, several times faster than `json.dumps`."""
    if options.get("indent") is None:
        with suppress(TypeError, UnicodeEncodeError):
            order: Literal["sorted"] | None = "sorted" if options.get("sort_keys") else None
            text = msgspec.json.encode(value, order=order).decode()
            return text if text.isascii() else _BEYOND_ASCII.sub(_spelled_out, text)
    return json.dumps(value, **options)


def _spelled_out(letters: re.Match[str]) -> str:
    return json.dumps(letters[0])[1:-1]
