"""Players' Markdown as HTML, read as a forge reads a comment.

Raw HTML is off, so the only markup is the parser's own. A link gets an address only if it is a web
or mail address or the caller gives one, and a picture shows only if the caller gives its address.
"""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from camp.files.dispatches import PICTURES
from camp.files.problems import Mark, printable
from camp.files.source import MOST_BYTES

MOST_LETTERS = 100_000
TOO_LONG = (
    f"this is shown with no formatting, as it is past the limit of {MOST_LETTERS:,} letters, or "
    "of 10,000 paragraphs and table cells; split it"
)

_MOST_TOKENS = 30_000  # three to a paragraph or a cell
_SUMMARY_LETTERS = 200
_FULL_ADDRESS = re.compile(r"(?i)https?://|mailto:|www\.")
_WIKI_PICTURE = re.compile(r"!\[\[([^][|\n]{1,255})(?:\|([^][\n]{0,255}))?\]\](?!\()")
_SPACED_PICTURE = re.compile(
    r"(?i)!\[(?P<words>[^][\n]{0,255})\]"
    rf'\((?P<name>[^][\n"]{{1,255}}?({"|".join(map(re.escape, PICTURES))}))'
    r'( "(?P<caption>[^"\n]{0,255})")?\)'
)

Tokens = Sequence[Token]


class ParsedProse:
    """A player's text. One that would take too long to format is shown as typed."""

    def __init__(self, text: str) -> None:
        self.text = text
        try:
            self.tokens, self.is_too_long = _parse(text), False
        except _TooLongError:
            self.tokens, self.is_too_long = [], True

    @property
    def pictures(self) -> list[str]:
        """The address of each picture, once."""
        return list(dict.fromkeys(str(t.attrs["src"]) for t in _spans(self.tokens, "image")))

    @property
    def relative_links(self) -> list[str]:
        """The address of each link that is not to the web or to mail, once."""
        addresses = dict.fromkeys(str(t.attrs["href"]) for t in _spans(self.tokens, "link_open"))
        return [address for address in addresses if not _FULL_ADDRESS.match(address)]

    @property
    def summary(self) -> str:
        """The opening words as one line of plain text, leaving out headings if there is more."""
        pairs = pairwise(self.tokens)
        paragraphs = [token for opening, token in pairs if opening.type == "paragraph_open"]
        return _shortened(self.text if self.is_too_long else _words(paragraphs or self.tokens))

    def take_title(self, given: str) -> str:
        """The title: `given`, or else an opening `# Heading`, which then leaves the text."""
        if self.tokens and self.tokens[0].tag == "h1":
            heading = _shortened(_words(self.tokens[:3]))
            if given in ("", heading):
                del self.tokens[:3]
                return heading
        return given

    def mark_of(self, address: str) -> Mark:
        """Where the address of a link or picture was typed."""
        found = re.search(rf"\]\(<?({re.escape(address)}|{re.escape(unquote(address))})", self.text)
        at = found.start(1) if found else max(self.text.find(address), 0)
        return Mark(self.text.count("\n", 0, at) + 1, at - self.text.rfind("\n", 0, at))

    def html(
        self,
        links: Mapping[str, str],
        pictures: Mapping[str, str] = {},
        *,
        alt: str = "",
        top_heading: int = 3,
    ) -> Markup:
        """Render it, with what `links` and `pictures` give in place of the addresses typed.

        Whichever levels of heading it uses, they start at `top_heading` with none skipped.
        """
        if self.is_too_long:
            return Markup('<p class="as-typed">{}</p>').format(self.text.strip())
        levels = sorted({token.tag for token in self.tokens if token.type == "heading_open"})
        for opening, line, closing in zip(*(self.tokens[n:] for n in range(3)), strict=False):
            if opening.type == "heading_open":
                opening.tag = closing.tag = f"h{min(top_heading + levels.index(opening.tag), 6)}"
            elif opening.type == "paragraph_open" and _is_figure(line.children or [], pictures):
                opening.hidden = closing.hidden = True
        env = {"links": links, "pictures": pictures, "alt": alt}
        return Markup(_MARKDOWN.renderer.render(self.tokens, _MARKDOWN.options, env).strip())


class _Renderer(RendererHTML):
    """markdown-it calls the method that is named after each token's type."""

    def link_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        typed = str(tokens[idx].attrs["href"])
        if _FULL_ADDRESS.match(typed):
            address = f"https://{typed}" if typed.lower().startswith("www.") else typed
            return _tag('<a href="{}" rel="nofollow noopener">', address)
        return _tag('<a href="{}">', env["links"][typed]) if typed in env["links"] else "<a>"

    def image(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        alt = self.renderInlineAsText(tokens[idx].children, options, env).strip()
        typed, caption = tokens[idx].attrs["src"], tokens[idx].attrs.get("title")
        if typed not in env["pictures"]:
            return _tag("<em>[Picture: {}]</em>", alt) if alt else "<em>[Picture]</em>"
        address = env["pictures"][typed]
        tag = _tag('<img src="{}" alt="{}" loading="lazy">', address, alt or env["alt"])
        caption = _tag("<figcaption>{}</figcaption>", caption) if caption else ""
        return f"<figure>{tag}{caption}</figure>" if _is_figure(tokens, env["pictures"]) else tag

    def list_item_open(self, tokens: Tokens, idx: int, options: Any, env: Any) -> str:
        """A task's box is a character, since nobody can tick it here."""
        checked = tokens[idx].meta.get("checked")
        box = "" if checked is None else "☑ " if checked else "☐ "
        return self.renderToken(tokens, idx, options, env) + box

    def table_open(self, *_: Any) -> str:
        return '<div class="scrolling" role="group" aria-label="Table" tabindex="0"><table>\n'

    def table_close(self, *_: Any) -> str:
        return "</table></div>\n"


def _tag(html: str, *values: object) -> str:
    return str(Markup(html).format(*values))


def _is_figure(spans: Tokens, pictures: Mapping[str, str]) -> bool:
    """Whether a paragraph holds nothing but a picture that shows."""
    return len(spans) == 1 and spans[0].attrs.get("src") in pictures


class _TooLongError(Exception):
    pass


def _stop_past_the_limit(state: StateBlock, *_: Any) -> bool:
    """A rule that matches no block. It counts tokens, as a table's short rows get filled out."""
    if len(state.tokens) > _MOST_TOKENS:
        raise _TooLongError
    return False


def _wiki_picture(state: StateInline, silent: bool) -> bool:
    """A rule for `![[photo.png]]`, as Obsidian writes it, with any `|size` or `|words`."""
    found = _WIKI_PICTURE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        _push_picture(state, found[1], re.sub(r"^\d+(x\d+)?$", "", found[2] or ""))
    state.pos = found.end()
    return True


def _spaced_picture(state: StateInline, silent: bool) -> bool:
    """A rule for `![words](My photo.jpg)`. Markdown allows no space there, but phones use them."""
    found = _SPACED_PICTURE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        _push_picture(state, found["name"], found["words"], found["caption"] or "")
    state.pos = found.end()
    return True


def _push_picture(state: StateInline, name: str, words: str, caption: str = "") -> None:
    picture = state.push("image", "img", 0)
    picture.attrs = {"src": state.md.normalizeLink(name.strip()), "title": caption}
    picture.children = [Token("text", "", 0, content=words)]


_MARKDOWN = MarkdownIt(
    "gfm-like2", {"html": False, "breaks": True, "xhtmlOut": False}, renderer_cls=_Renderer
)
_MARKDOWN.block.ruler.before("table", "limit", _stop_past_the_limit)
_MARKDOWN.inline.ruler.before("image", "wiki_picture", _wiki_picture)
_MARKDOWN.inline.ruler.after("image", "spaced_picture", _spaced_picture)
# As on a forge, www.example.org is a link, and map.md is not.
_WWW = {"validate": re.compile(r"^[\w-]+(\.[\w-]+)+([/?#]([^\s<]*[\w/])?)?")}
assert _MARKDOWN.linkify
_MARKDOWN.linkify.set({"fuzzy_link": False}).add("www.", _WWW).add("//", None).add("ftp:", None)


def _parse(text: str) -> list[Token]:
    if len(text) > MOST_LETTERS:
        raise _TooLongError
    tokens = _MARKDOWN.parse(text)
    # One long address can be referred to thousands of times.
    values = (value for t in _spans(tokens, "link_open", "image") for value in t.attrs.values())
    if sum(len(str(value)) for value in values) > MOST_BYTES:
        raise _TooLongError
    return tokens


def _spans(tokens: Tokens, *kinds: str) -> list[Token]:
    return [span for token in tokens for span in token.children or [] if span.type in kinds]


def _words(tokens: Tokens) -> str:
    kinds = ("text", "code_inline", "softbreak", "hardbreak")
    return " ".join(
        "".join(" " if span.tag == "br" else span.content for span in _spans([token], *kinds))
        for token in tokens
    )


def _shortened(text: str) -> str:
    words = " ".join(printable(text).split())
    if len(words) <= _SUMMARY_LETTERS:
        return words
    return re.sub(r"\W*\s\S{0,20}$", "", words[: _SUMMARY_LETTERS - 1]) + "…"
