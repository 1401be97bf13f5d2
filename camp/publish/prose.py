"""Players' Markdown as safe HTML."""

import html
import re
from collections.abc import Callable
from functools import lru_cache
from xml.etree.ElementTree import Element, SubElement

import markdown
import nh3
from markdown.extensions.toc import TocExtension
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from camp.files.problems import printable

_TAGS = {"a", "blockquote", "br", "code", "em", "hr", "li", "ol", "p", "pre", "strong", "ul"}
_HEADINGS = {f"h{level}" for level in range(2, 7)}
_MOST_WORK = 20_000_000
_MOST_LINES = 5000
_NESTED = re.compile(r"(?m)^(?:[ \t]*+(?:>|[-+*] |\d++\. )){50}")
_MOST_PICTURES = 100
_SUMMARY_LETTERS = 200


@lru_cache(maxsize=256)
def to_html(text: str) -> Markup:
    """Text that is part of a page, with no pictures."""
    return _convert(text, _converter(top_heading=3), set()) if text else Markup()


def story_html(text: str, place: Callable[[str], str | None], alt: str) -> Markup:
    """Text that is a page. `place` gives each picture's address, or None to leave it out."""
    converter = _converter(top_heading=1)
    converter.treeprocessors.register(_Headings(), "headings", -2)
    # Last of all, so that escapes in an address have been read.
    converter.treeprocessors.register(_Pictures(place, alt), "pictures", -1)
    return _convert(text, converter, {"img", "figure", "figcaption"})


def summary_of(cleaned: Markup) -> str:
    """The opening of some HTML from this module, as one line of plain text."""
    # An attribute's value is always in double quotes, and may hold < and >.
    bare = re.sub(r"""<(\w+)(?: \w+="[^"]*")+>""", r"<\1>", str(cleaned))
    paragraphs = " ".join(re.findall(r"(?s)<p>(.*?)</p>", bare)) or bare
    words = " ".join(printable(html.unescape(re.sub(r"<[^>]*>", "", paragraphs))).split())
    if len(words) <= _SUMMARY_LETTERS:
        return words
    return re.sub(r"\W*\s\S{0,20}$", "", words[: _SUMMARY_LETTERS - 1]) + "…"


class _Headings(Treeprocessor):
    """Whichever levels a story uses, they follow the page's title with none skipped."""

    def run(self, root: Element) -> None:
        headings = [element for element in root.iter() if element.tag in ("h1", *_HEADINGS)]
        levels = sorted({heading.tag for heading in headings})
        for heading in headings:
            heading.tag = f"h{min(levels.index(heading.tag) + 2, 6)}"


class _Pictures(Treeprocessor):
    def __init__(self, place: Callable[[str], str | None], alt: str) -> None:
        self.place, self.alt = place, alt

    def run(self, root: Element) -> None:
        for number, image in enumerate(list(root.iter("img"))):
            address = self.place(image.get("src", "")) if number < _MOST_PICTURES else None
            alt = image.get("alt", "").strip()
            if address:
                image.attrib.update(src=address, alt=alt or self.alt, loading="lazy")
            else:
                image.tag, image.attrib = "em", {}
                image.text = f"[Picture: {alt}]" if alt else "[Picture]"
        for block in root.findall("p"):
            if [child.tag for child in block] == ["img"] and not "".join(block.itertext()).strip():
                block.tag = "figure"
                if caption := block[0].get("title"):
                    SubElement(block, "figcaption").text = caption


def _converter(top_heading: int) -> markdown.Markdown:
    converter = markdown.Markdown(extensions=[TocExtension(baselevel=top_heading, marker="")])
    # Without these two, what looks like a tag would be dropped, where it should show as typed.
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    return converter


def _convert(text: str, converter: markdown.Markdown, more_tags: set[str]) -> Markup:
    try:
        converted = _plain(text) if _is_tangled(text) else converter.convert(text)
    except RecursionError:
        converted = _plain(text)
    cleaned = nh3.clean(
        converted,
        tags=_TAGS | _HEADINGS | more_tags,
        attributes={"a": {"href"}, "img": {"src", "alt", "loading"}},
        attribute_filter=_only_full_addresses,
        url_schemes={"http", "https", "mailto"},
        link_rel="nofollow noopener",
    )
    return Markup(cleaned)


def _is_tangled(text: str) -> bool:
    """Markdown scans on from every mark, so one paragraph of them could stall a build for hours."""
    work = (len(part) * len(re.findall(r"[\[*_`<]", part)) for part in text.split("\n\n"))
    return text.count("\n") > _MOST_LINES or bool(_NESTED.search(text)) or sum(work) > _MOST_WORK


def _plain(text: str) -> str:
    return "\n".join(f"<p>{html.escape(part)}</p>" for part in text.split("\n\n"))


def _only_full_addresses(tag: str, attribute: str, value: str) -> str | None:
    """The same text shows on pages at several depths, so a relative link would be broken."""
    if attribute != "href" or re.match(r"(?i)https?://|mailto:", value):
        return value
    return f"https://{value}" if value.lower().startswith("www.") else None
