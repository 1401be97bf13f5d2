"""Players' Markdown as safe HTML."""

import html

import markdown
import nh3
from markupsafe import Markup

_TAGS = {"a", "blockquote", "br", "code", "em", "hr", "li", "ol", "p", "pre", "strong", "ul"}
_HEADINGS = {f"h{level}" for level in range(3, 7)}


def to_html(text: str) -> Markup:
    converter = markdown.Markdown(
        extensions=["toc"], extension_configs={"toc": {"baselevel": 3, "marker": ""}}
    )
    # Without these two, what looks like a tag would be dropped, where it should show as typed.
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    try:
        converted = converter.convert(text)
    except RecursionError:
        converted = f"<p>{html.escape(text)}</p>"
    cleaned = nh3.clean(
        converted,
        tags=_TAGS | _HEADINGS,
        attributes={"a": {"href"}},
        url_schemes={"http", "https", "mailto"},
        link_rel="nofollow noopener",
    )
    return Markup(cleaned)
