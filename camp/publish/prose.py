"""Players' Markdown as safe HTML."""

import html
import re

import markdown
import nh3
from markupsafe import Markup

_TAGS = {"a", "blockquote", "br", "code", "em", "hr", "li", "ol", "p", "pre", "strong", "ul"}
_HEADINGS = {f"h{level}" for level in range(3, 7)}
_MOST_WORK = 20_000_000


def to_html(text: str) -> Markup:
    converter = markdown.Markdown(
        extensions=["toc"], extension_configs={"toc": {"baselevel": 3, "marker": ""}}
    )
    # Without these two, what looks like a tag would be dropped, where it should show as typed.
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    try:
        converted = _plain(text) if _is_tangled(text) else converter.convert(text)
    except RecursionError:
        converted = _plain(text)
    cleaned = nh3.clean(
        converted,
        tags=_TAGS | _HEADINGS,
        attributes={"a": {"href"}},
        attribute_filter=_only_full_addresses,
        url_schemes={"http", "https", "mailto"},
        link_rel="nofollow noopener",
    )
    return Markup(cleaned)


def _is_tangled(text: str) -> bool:
    """Markdown scans on from every mark, so one paragraph of them could stall a build for hours."""
    work = (len(part) * len(re.findall(r"[\[*_`<]", part)) for part in text.split("\n\n"))
    return sum(work) > _MOST_WORK


def _plain(text: str) -> str:
    return "\n".join(f"<p>{html.escape(part)}</p>" for part in text.split("\n\n"))


def _only_full_addresses(tag: str, attribute: str, value: str) -> str | None:
    """The same text shows on pages at several depths, so a relative link would be broken."""
    if attribute != "href" or re.match(r"(?i)https?://|mailto:", value):
        return value
    return f"https://{value}" if value.lower().startswith("www.") else None
