"""A file's text, however it was saved."""

import hashlib
import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import charset_normalizer

from camp.files.problems import Mark, Problems

MOST_BYTES = 1024 * 1024
POINTER = "# yaml-language-server: $schema="

_MOST_ACCENTS = 100
_WORD_PROCESSED = (b"{\\rtf", b"PK\x03\x04", b"%PDF-", b"\xd0\xcf\x11\xe0")
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
# UTF-16 with no mark is offered only to a file that starts as it does, with a NUL. Otherwise the
# library takes it for UTF-8, and takes short Windows-1252 files for it.
_ENCODINGS_BY_FIRST_NUL = {0: ["utf_32", "utf_16_be"], 1: ["utf_16_le"]}


@dataclass(frozen=True)
class Source:
    """Text with its encoding and line ends made uniform, and the path that problems name."""

    path: str
    text: str
    omitted: tuple[int, ...] = field(default=(), compare=False)
    """The indexes of the file's lines that `text` leaves out."""

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()

    def without_pointer(self) -> "Source":
        """Leave out a line that points an editor at a schema, which only one computer has."""
        lines = enumerate(self.text.split("\n"), 1)
        return self.without(n for n, line in lines if re.match(r"# *yaml-language-server:", line))

    def without(self, numbers: Iterable[int]) -> "Source":
        """Leave out these lines. Problems still give the others' numbers in the file."""
        lines, omitted = self.text.split("\n"), {number - 1 for number in numbers}
        if not omitted:
            return self
        kept = "\n".join(line for n, line in enumerate(lines) if n not in omitted)
        return Source(self.path, _uniform(kept), tuple(sorted(omitted)))

    def as_numbered(self) -> str:
        """The text, with each line at the number that it has in the file."""
        if not self.omitted:
            return self.text
        kept, omitted = iter(self.text.split("\n")), set(self.omitted)
        count = self.text.count("\n") + len(omitted) + 1
        return "\n".join("" if n in omitted else next(kept, "") for n in range(count))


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
    # A sample of one byte, with no threshold, keeps it from judging how likely the words look,
    # which goes wrong on a short file. So whatever is valid UTF-8 is read as UTF-8.
    match = charset_normalizer.from_bytes(
        raw,
        cp_isolation=_ENCODINGS_BY_FIRST_NUL.get(raw.find(b"\0"), _ENCODINGS),
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        problems.error(path, "this is not a text file; save it as plain text, in UTF-8")
        return None
    text = str(match)
    if match.encoding == "cp1252":
        problems.warn(
            path,
            "this file is not UTF-8, so it was read as Windows-1252; "
            "if a letter looks wrong, save it as UTF-8",
            Mark(raw.decode(errors="replace").partition("\ufffd")[0].count("\n") + 1),
        )
    if accents := _too_many_accents(text):
        message = f"a letter here has more than the limit of {_MOST_ACCENTS} accents; retype it"
        problems.error(path, message, Mark(text.count("\n", 0, accents.start()) + 1))
        return None
    return Source(path, _uniform(text))


def is_tidy(text: str) -> bool:
    """Whether `text` would be read back unchanged from a file that it was written to."""
    again = decode_source(text.encode(), "", Problems())
    return again is not None and again.text == text


def _too_many_accents(text: str) -> re.Match[str] | None:
    """Find a letter with too many accents, which could take hours to normalize."""
    signs = () if text.isascii() else set(text)
    accents = "".join(
        s for s in signs if unicodedata.combining(unicodedata.normalize("NFKD", s)[0])
    )
    return re.search(f"[{accents}]{{{_MOST_ACCENTS + 1}}}", text) if accents else None


def _uniform(text: str) -> str:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text).rstrip("\n") + "\n"
