"""An organization's colour and emblem, read as players write them."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator

from camp.files.problems import quoted, suggest
from camp.files.values import Name

# Shades that show against both a light and a dark page.
COLOURS = {
    "red": "#c8402f",
    "crimson": "#b8233f",
    "maroon": "#96353a",
    "rust": "#b4532a",
    "orange": "#d0621b",
    "gold": "#b07d0a",
    "yellow": "#d9b611",
    "olive": "#7d7f2a",
    "lime": "#6fae24",
    "green": "#2f8f4e",
    "teal": "#0f8f92",
    "cyan": "#1aa3c4",
    "blue": "#2f78c4",
    "navy": "#3a539b",
    "purple": "#8a45ad",
    "violet": "#8b5cc7",
    "magenta": "#bd3aa8",
    "pink": "#c9488f",
    "brown": "#a8623a",
    "black": "#4a4744",
    "grey": "#6b7c8c",
    "gray": "#6b7c8c",
    "silver": "#9aa1a8",
    "white": "#d2cdc2",
}

_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff][\ufe0f\U0001f3fb-\U0001f3ff]?"
_EMOJI = f"{_FLAG}|{_PICTURE}(?:\u200d{_PICTURE}){{0,3}}"


def _colour(text: str) -> str:
    word = text.lower()
    if digits := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", word):
        return "#" + "".join(digit * (6 // len(digits[1])) for digit in digits[1])
    if word and word not in COLOURS:
        raise ValueError(
            f"this needs a colour's name or a code such as c8402f, not {quoted(text)}"
            + suggest(word, COLOURS)
        )
    return COLOURS.get(word, "")


def _emblem(text: str) -> str:
    letters = [sign for sign in text if not unicodedata.category(sign).startswith("M")]
    is_initials = len(text) <= 6 and len(letters) <= 2 and "".join(letters).isalnum()
    if text and not is_initials and not re.fullmatch(_EMOJI, text):
        raise ValueError(f"this needs one or two letters, or one emoji, not {quoted(text)}")
    return text


Colour = Annotated[Name, AfterValidator(_colour)]
"""It is read as `#rrggbb`."""
Emblem = Annotated[Name, AfterValidator(_emblem)]
