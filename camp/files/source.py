"""A file's text, however it was saved."""

import codecs
import hashlib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from camp.files.problems import Mark, Problems

MOST_BYTES = 1024 * 1024
POINTER = "# yaml-language-server: $schema="

_MOST_ACCENTS = 100
_WORD_PROCESSED = (b"{\\rtf", b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@dataclass(frozen=True)
class Source:
    """Text with its encoding and line ends made uniform, and the path that problems name."""

    path: str
    text: str
    lifted: tuple[int, ...] = field(default=(), compare=False)
    """The indexes of the file's lines that `text` leaves out."""

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()

    def without_pointer(self) -> "Source":
        """A line that points an editor at a schema means nothing on anyone else's computer."""
        lines = enumerate(self.text.split("\n"), 1)
        return self.without(n for n, line in lines if re.match(r"# *yaml-language-server:", line))

    def without(self, numbers: Iterable[int]) -> "Source":
        """Leave out these lines. Problems still give the others' numbers in the file."""
        lines, lifted = self.text.split("\n"), {number - 1 for number in numbers}
        if not lifted:
            return self
        kept = "\n".join(line for n, line in enumerate(lines) if n not in lifted)
        return Source(self.path, _uniform(kept), tuple(sorted(lifted)))

    def as_numbered(self) -> str:
        """The text, with each line at the number that it has in the file."""
        if not self.lifted:
            return self.text
        kept, lifted = iter(self.text.split("\n")), set(self.lifted)
        count = self.text.count("\n") + len(lifted) + 1
        return "\n".join("" if n in lifted else next(kept, "") for n in range(count))


def read_source(file: Path, path: str, problems: Problems) -> Source | None:
    if not file.is_file():
        problems.error(path, "this is not a file that can be read")
        return None
    try:
        with file.open("rb") as stream:
            raw = stream.read(MOST_BYTES + 1)
    except OSError as error:
        problems.error(path, f"this file cannot be read: {error.strerror}")
        return None
    return decode_source(raw, path, problems)


def decode_source(raw: bytes, path: str, problems: Problems) -> Source | None:
    if len(raw) > MOST_BYTES:
        problems.error(path, "this file is larger than the limit of 1 MB")
        return None
    if raw.startswith(_WORD_PROCESSED):
        problems.error(path, "this was saved as a formatted document; save it as plain text")
        return None
    try:
        text = _decode(raw, path, problems)
    except UnicodeDecodeError:
        problems.error(path, "this is not a text file; save it as plain text, in UTF-8")
        return None
    if pile := _pile_of_accents(text):
        message = f"a letter here has more than the limit of {_MOST_ACCENTS} accents; retype it"
        problems.error(path, message, Mark(text.count("\n", 0, pile.start()) + 1))
        return None
    return Source(path, _uniform(text))


def is_tidy(text: str) -> bool:
    """Whether `text` would be read back unchanged from a file that it was written to."""
    again = decode_source(text.encode(), "", Problems())
    return again is not None and again.text == text


def _pile_of_accents(text: str) -> re.Match[str] | None:
    """Putting a long one in order would take Unicode hours."""
    signs = () if text.isascii() else set(text)
    accents = "".join(
        s for s in signs if unicodedata.combining(unicodedata.normalize("NFKD", s)[0])
    )
    return re.search(f"[{accents}]{{{_MOST_ACCENTS + 1}}}", text) if accents else None


def _uniform(text: str) -> str:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text).rstrip("\n") + "\n"


def _decode(raw: bytes, path: str, problems: Problems) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    if b"\0" in raw[:2]:
        return raw.decode("utf-16-be" if raw[0] == 0 else "utf-16-le")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError as error:
        text = raw.decode("cp1252")
        problems.warn(
            path,
            "this file is not UTF-8, so it was read as Windows-1252; "
            "if a letter looks wrong, save it as UTF-8",
            Mark(raw.count(b"\n", 0, error.start) + 1),
        )
        return text
