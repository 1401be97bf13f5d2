"""Jinja's settings and filters, for pages and for plain text."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from camp.files.problems import printable
from camp.files.words import counted, dollars, listed

if TYPE_CHECKING:
    from jinja2 import BaseLoader, Environment


def yaml_text(text: str) -> str:
    """Quote one line of text so that YAML reads it back unchanged."""
    return "'" + printable(text).replace("'", "''") + "'"


def xml_text(text: str) -> str:
    """One line of text, without the characters that XML cannot hold even when escaped."""
    return re.sub(r"[\ufffe\uffff]", " ", printable(text))


@cache
def environment(extra: Path | None = None) -> "Environment":
    """The environment that looks for a template in `extra`, and then among camp's own."""
    import jinja2  # a heavy library, which a command that renders nothing does without

    loaders = [jinja2.FileSystemLoader(extra or []), jinja2.PackageLoader("camp_templates", "")]
    return new_environment(jinja2.Environment, jinja2.ChoiceLoader(loaders))


def new_environment(kind: "type[Environment]", loader: "BaseLoader") -> "Environment":
    """An environment in which markup is escaped and an unknown name is an error."""
    import jinja2

    jinja = kind(
        loader=loader,
        autoescape=jinja2.select_autoescape(["html", "xml", "svg"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    jinja.policies["json.dumps_kwargs"] = {"sort_keys": True, "separators": (",", ":")}
    jinja.filters.update(dollars=dollars, counted=counted, listed=listed)
    jinja.filters.update(yaml_text=yaml_text, xml_text=xml_text)
    return jinja


def render_text(template: str, templates: Path | None = None, /, **context: Any) -> str:
    """Render a plain-text template, from the folder `templates` or from camp's own."""
    return environment(templates).get_template(template).render(context).rstrip("\n") + "\n"
