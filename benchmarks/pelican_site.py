"""An ordinary Pelican site of any size, to hold camp's build against."""

import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.timing import Command

PAGE_BYTES = 6000

_STORY = (
    "the raiders came over the ridge at dawn and found a convoy waiting on an empty road with "
    "two gunners who had seen their dust for miles before any shot was fired from either side"
)

_PELICAN_SETTINGS = """\
SITENAME = "League"
TIMEZONE = "UTC"
DEFAULT_LANG = "en"
THEME = "simple"
PATH = "content"
DIRECT_TEMPLATES = []
AUTHOR_SAVE_AS = CATEGORY_SAVE_AS = TAG_SAVE_AS = ""
FEED_ALL_ATOM = CATEGORY_FEED_ATOM = TRANSLATION_FEED_ATOM = None
AUTHOR_FEED_ATOM = AUTHOR_FEED_RSS = None
"""


def pelican(program: Path, root: Path, pages: int) -> Command:
    """Articles in Pelican's plainest theme, with no lists, feeds or cache."""
    _write(root / "pelicanconf.py", _PELICAN_SETTINGS)
    for number, text in enumerate(_texts(pages)):
        head = f"Title: Report {number}\nDate: 2020-01-01\n\n"
        _write(root / f"content/report-{number}.md", head + text)
    out = root / "output"
    return Command([program, "--quiet", "--settings", root / "pelicanconf.py", "-o", out], out)


def _texts(pages: int) -> Iterator[str]:
    """Each section has a heading, two paragraphs with a little emphasis and a link, and a list."""
    choose = random.Random(0).choices

    def words(count: int) -> str:
        return " ".join(choose(_STORY.split(), k=count))

    for _ in range(pages):
        text = ""
        while len(text) < PAGE_BYTES:
            text += (
                f"## {words(4).capitalize()}\n\n"
                f"{words(30).capitalize()} *{words(2)}* {words(40)}.\n\n"
                f"{words(40).capitalize()} [{words(2)}](https://example.org/) **{words(2)}**.\n\n"
                f"- {words(8)}\n- {words(8)}\n- {words(8)}\n\n"
            )
        yield text[: PAGE_BYTES - 1] + "\n"


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, encoding="utf-8")
