"""The line by which a file says what it is for, as in `# This file is for: t03 orders`."""

import re
from typing import NamedTuple

from camp.files.ids import slug

_OPENING = "# This file is for:"
_LINE = re.compile(
    r"^[^\S\n]*#[^\S\n]*This file is for:[^\S\n]*(\S+)[^\S\n]+(\S+)[^\S\n]*(\S*)[^\S\n]*\n",
    re.IGNORECASE | re.MULTILINE,
)


class Label(NamedTuple):
    turn: str
    kind: str
    serial: str = ""
    """Tells a move that is sent twice from two moves that are alike."""

    def __str__(self) -> str:
        return " ".join(filter(None, (_OPENING, *self)))


def labels_in(text: str) -> dict[int, Label]:
    """The labels in `text`, by line number. A file that was pasted into a draft has two."""
    return {
        text.count("\n", 0, found.start()) + 1: Label(*map(slug, found.groups()))
        for found in _LINE.finditer(text)
    }


def without_label(text: str) -> str:
    return _LINE.sub("", text)
