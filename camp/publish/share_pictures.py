"""A picture of a turn for chats: its biggest news, and who leads.

The browser's engine has no Pillow, so import this only where a picture is really made.
"""

import io
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from camp.engine.game import Standing

_SIZE = _WIDTH, _HEIGHT = 800, 420
_MARGIN, _ROW = 40, 44
_PAPER, _INK, _FAINT, _ACCENT = "#f7f3ea", "#221d18", "#6b6257", "#a8321f"
_MOST_LINES = _MOST_ROWS = 3
# The font has Latin, Greek and Cyrillic letters, and punctuation.
_NOT_IN_FONT = re.compile("[^ -\u017f\u01a0-\u01b0\u0218-\u021b\u0384-\u0513\u1ea0-\u1ef9–-…−]")


def draw(
    kicker: str,
    headline: str,
    score_name: str,
    rows: Sequence[Standing],
    colours: Mapping[str, str],
) -> bytes:
    """A JPEG, which is many times quicker to encode than a PNG."""
    image = Image.new("RGB", _SIZE, _PAPER)
    pen, right = ImageDraw.Draw(image), _WIDTH - _MARGIN
    room = right - _MARGIN
    pen.rectangle((0, 0, _WIDTH, 10), _ACCENT)
    pen.text((_MARGIN, 30), _cut(_drawable(kicker), 22, room), _ACCENT, _font(22))
    for number, line in enumerate(_wrapped(_drawable(headline), 38, room)):
        pen.text((_MARGIN, 68 + 46 * number), line, _INK, _font(38))
    top = _HEIGHT - 24 - _ROW * len(rows[:_MOST_ROWS])
    pen.text((right, top - 10), score_name, _FAINT, _font(18), anchor="rs")
    for number, row in enumerate(rows[:_MOST_ROWS]):
        y, name = top + _ROW * number, _drawable(row.name) or _drawable(row.player)
        pen.line((_MARGIN, y, right, y), _FAINT)
        pen.rectangle((_MARGIN, y + 10, _MARGIN + 24, y + 34), colours[row.player])
        pen.text(
            (_MARGIN + 38, y + 7), _cut(f"{row.rank}. {name}", 26, room - 160), _INK, _font(26)
        )
        pen.text((right, y + 7), f"{row.score:,}", _INK, _font(26), anchor="ra")
    file = io.BytesIO()
    image.save(file, "JPEG", quality=75)
    return file.getvalue()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(Path(__file__).with_name("data") / "Roboto-Bold.ttf", size)


def _drawable(text: str) -> str:
    """The text without its emoji, or nothing if it has letters that the font lacks."""
    is_foreign = any(letter.isalpha() for letter in _NOT_IN_FONT.findall(text))
    return "" if is_foreign else " ".join(_NOT_IN_FONT.sub(" ", text).split())


def _wrapped(text: str, size: int, room: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == _MOST_LINES or _fits(f"{lines[-1]} {word}", size, room)):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [_cut(line, size, room) for line in lines]


def _cut(text: str, size: int, room: int) -> str:
    while not _fits(text, size, room):
        text = f"{text[: min(len(text) - 2, 100)]}…"
    return text


def _fits(text: str, size: int, room: int) -> bool:
    return _font(size).getlength(text) <= room
