"""Jinja, set up once for pages and once for plain text."""

import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from camp.files.problems import printable
from camp.files.words import counted, dollars, listed

if TYPE_CHECKING:
    import jinja2


def yaml_text(text: str) -> str:
    """Quote one line of text so that YAML reads it back unchanged."""
    return "'" + printable(text).replace("'", "''") + "'"


def xml_text(text: str) -> str:
    """One line of text, without the characters that XML cannot hold even when escaped."""
    return re.sub(r"[\ufffe\uffff]", " ", printable(text))


def environment(extra: Path | None = None) -> "jinja2.Environment":
    """Templates come from `extra` before camp's own. Those named *.html are escaped."""
    return _environment(extra)


@cache
def _environment(extra: Path | None) -> "jinja2.Environment":
    import jinja2  # most commands render nothing, and start faster without it

    loaders: list[jinja2.BaseLoader] = [jinja2.PackageLoader("camp_templates", "")]
    if extra:
        loaders.insert(0, jinja2.FileSystemLoader(extra))
    return set_up(jinja2.Environment, jinja2.ChoiceLoader(loaders))


def set_up(kind: "type[jinja2.Environment]", loader: "jinja2.BaseLoader") -> "jinja2.Environment":
    import jinja2

    from camp.publish.escaping import QuickEscapes, compact_json

    jinja = kind(
        loader=loader,
        autoescape=jinja2.select_autoescape(["html", "xml", "svg"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,  # folding constants costs more than it saves in one run
    )
    jinja.code_generator_class = QuickEscapes
    jinja.policies["json.dumps_function"] = compact_json
    jinja.filters.update(dollars=dollars, counted=counted, listed=listed)
    jinja.filters.update(yaml_text=yaml_text, xml_text=xml_text)
    jinja.globals["remembered"] = lambda macro: macro  # a site's pages get one that does
    return jinja


def render_text(template: str, templates: Path | None = None, /, **context: Any) -> str:
    """Render a plain-text template, from the folder `templates` or from camp's own."""
    return environment(templates).get_template(template).render(context).rstrip("\n") + "\n"
