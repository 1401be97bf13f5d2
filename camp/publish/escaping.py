"""Quicker escaping for Jinja, which otherwise makes a `Markup` of every value that it writes."""

from functools import lru_cache

import markupsafe
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame


class QuickEscapes(CodeGenerator):
    """A compiled template calls `escape` only on what goes straight into its output."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")


def escape(value: object) -> str:
    if type(value) is str:
        return _escaped(value)
    if type(value) is markupsafe.Markup:
        return value
    if type(value) is int or type(value) is float:
        return str(value)
    return markupsafe.escape(value)


_escaped = lru_cache(maxsize=4096)(markupsafe.escape)
