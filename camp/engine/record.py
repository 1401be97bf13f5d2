"""The record: a chain of numbered JSON Lines entries, each written once and never changed."""

import contextlib
import hashlib
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, Literal, Union

import msgspec

from camp.engine import copies
from camp.engine.events import Amended, Attachment, Event
from camp.engine.settings import Settings, SettingsChanged, SettingsInForce
from camp.files.config import FORMAT, too_new
from camp.files.folder import Folder
from camp.files.problems import CampError, FilesError, Mark, Problems
from camp.files.writing import write_atomically

RECORD = "record"

PUT_BACK = "put it back with 'camp restore', which looks in git's history, or from a copy"
"""For a file that is lost or changed, when the record says what it should hold."""

HOW_TO_RESTORE = (
    "only camp writes the record; put it back from a copy, or find the last good commit with "
    "'git log record', and run 'git restore --source=COMMIT record .record-end'"
)
"""For a record that was rewritten with its hashes, so that `camp restore` sees nothing wrong."""

END = ".record-end"
"""It names the last entry, whose loss nothing in the chain would show."""

_TAKES_FILES = ("freeze", "resolve", "move", "amend")
_ENTRY_NAME = re.compile(r"([0-9]{6})-[^/\\\0\n]*\.jsonl")
_TWO_VERSIONS = (
    "two people both added to the record; run 'camp restore' to keep the version {}, "
    "or 'camp restore --other' to keep the other; what is not kept goes to drafts/"
)
_MERGED = f"git could not merge this, since {_TWO_VERSIONS.format('that was pulled')}"


class Returned(msgspec.Struct, omit_defaults=True):
    """Why a file was handed back. Nothing here quotes what an envelope held."""

    faults: list[str]
    lines: list[int] = []
    """The lines at fault inside an envelope."""
    commitment: str = ""


class Header(msgspec.Struct, kw_only=True, omit_defaults=True):
    format: int
    number: int
    kind: Literal[
        "start", "configure", "open", "deliver", "return", "freeze", "resolve", "move", "amend"
    ]
    campaign: str
    game: str
    rules_version: int
    turn: str
    window: str
    previous: str | None
    public_key: str | None = None
    secret_hash: str | None = None
    opened: datetime | None = None
    """When the clock for `deadline` started."""
    deadline: datetime | None = None
    frozen: dict[str, str] = {}
    """The commitment of each file that is in, by path."""
    secret: str | None = None
    seed: str | None = None
    rolls: dict[str, int] = {}
    """The totals thrown at the table that were used."""
    missed: list[str] = []
    passed: list[str] = []
    bots: list[str] = []
    """The files that bots wrote."""
    delivered: dict[str, dict[str, str]] = {}
    """By path, each player for whom a courier spoke, with the courier's login."""
    returned: dict[str, Returned] = {}
    """By path, the files that were handed back."""
    send_again: dict[str, str] = {}
    """By path, the commitment of each envelope that an amendment could have spoiled."""
    approved_by: list[str] = []
    """The hosts who approved a move."""
    attachments: dict[str, str] = {}
    """The hash of each side file, by name."""
    settings: Settings | None = None


class Input(msgspec.Struct, omit_defaults=True):
    input: str
    sha256: str | None = None
    text: str | None = None
    """Left out while the file is a kept secret."""
    commitment: str | None = None
    nonce: str | None = None


class _Format(msgspec.Struct):
    format: int


class _Closing(msgspec.Struct, forbid_unknown_fields=True):
    hash: str


class Entry(msgspec.Struct, frozen=True):
    header: Header
    inputs: Sequence[Input]
    events: Sequence[Event]
    hash: str

    @classmethod
    def of(cls, header: Header, inputs: Sequence[Input], events: Sequence[Event]) -> "Entry":
        return cls(header, inputs, events, hash_of(_lines(header, *inputs, *events)))

    @property
    def path(self) -> str:
        header = self.header
        words = [header.turn, header.window] if header.kind != "start" else []
        return f"{RECORD}/{header.number:06}-{'-'.join([*words, header.kind])}.jsonl"

    def attachment_path(self, name: str) -> str:
        return f"{RECORD}/attachments/{self.header.number:06}-{name}"

    def line_of_event(self, index: int) -> Mark:
        return Mark(2 + len(self.inputs) + index)

    @property
    def content(self) -> bytes:
        lines = _lines(self.header, *self.inputs, *self.events, _Closing(self.hash))
        return b"\n".join([*lines, b""])

    def write(self, folder: Folder, attachments: Sequence[Attachment]) -> None:
        # The entry goes last, so that one which exists has all its side files.
        files = {self.attachment_path(item.name): item.text.encode() for item in attachments}
        files[self.path] = self.content
        if not all(map(folder.holds, files)):
            raise FilesError.at(RECORD, "this is a link to outside the campaign; remove the link")
        if any((folder.root / RECORD).glob(f"{self.header.number:06}-*.jsonl")):
            raise CampError("another camp has just added to the record; run this again")
        folder.commit(files, with_staged=self.header.kind in _TAKES_FILES)
        with contextlib.suppress(OSError):  # the entry counts, and the next will make up for this
            write_atomically(folder.root / END, f"{self.path}\n".encode())


def split_attachments(events: Sequence[Event]) -> tuple[list[Event], list[Attachment]]:
    attachments = [event for event in events if isinstance(event, Attachment)]
    return [event for event in events if not isinstance(event, Attachment)], attachments


def hashes(attachments: Sequence[Attachment]) -> dict[str, str]:
    return {item.name: hash_of(item.text.encode().splitlines()) for item in attachments}


def read_record(folder: Folder, events: Sequence[type[Event]], problems: Problems) -> list[Entry]:
    """Return the entries, as far as they can be read in order. Report every break in the chain."""
    decoder = msgspec.json.Decoder(Union[Amended, SettingsChanged, SettingsInForce, *events])
    entries: list[Entry] = []
    faults, end = Problems(), _read_end(folder)
    try:
        for path in _paths(folder, problems):
            entry = parse_entry(path, (folder.root / path).read_bytes(), decoder, faults)
            if entry.path != path or entry.header.number != len(entries) + 1:
                raise FilesError.at(path, f"this entry's name and first line disagree; {PUT_BACK}")
            if entry.header.previous != (entries[-1].hash if entries else None):
                message = (
                    f"this entry does not lead to {path}, so one of the two was changed, "
                    "or two people both added to the record"
                )
                faults.error(entries[-1].path if entries else path, f"{message}; {PUT_BACK}")
            entries.append(entry)
        _check_the_end(end, len(entries), faults)
    except FilesError as error:
        faults.extend(error.problems)
    if not copies.has_marks(end):
        problems.extend(faults)
    elif faults.errors:
        problems.error(faults.errors[0].path, _MERGED)
    else:
        problems.warn(END, "git left its conflict marks here; run 'camp restore'")
    return entries


def _read_end(folder: Folder) -> bytes:
    file = folder.root / END
    if not file.is_file() or not folder.holds(END):
        return b""
    with file.open("rb") as stream:
        return stream.read(2000)


def _check_the_end(end: bytes, count: int, problems: Problems) -> None:
    last = end.decode(errors="replace").strip()
    if number_of(last) <= count:
        return
    if count:
        deliberate = f"to play on without it, delete {END}"
        problems.error(last, f"this entry is missing; {PUT_BACK}; {deliberate}")
    else:
        message = "the whole record is missing, so the campaign starts afresh; if that is wrong"
        problems.warn(RECORD, f"{message}, {PUT_BACK}")


def number_of(path: str) -> int:
    """The number in an entry's name, or 0 if `path` names no entry."""
    found = _ENTRY_NAME.fullmatch(path.removeprefix(f"{RECORD}/"))
    return int(found[1]) if found else 0


def recorded_game(folder: Folder) -> str | None:
    """The game that the first entry names, if it can be read. `read_record` says what is wrong."""
    try:
        with (folder.root / next(_paths(folder, Problems()))).open("rb") as stream:
            return msgspec.json.decode(stream.readline(), type=Header).game
    except (StopIteration, FilesError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None


def _paths(folder: Folder, problems: Problems) -> Iterator[str]:
    paths = sorted(f"{RECORD}/{file.name}" for file in (folder.root / RECORD).glob("*.jsonl"))
    for expected, (number, group) in enumerate(groupby(filter(number_of, paths), number_of), 1):
        path, *twins = sorted(group, key=len)  # a copy's name is the longer
        if number > expected:
            raise FilesError.at(path, f"entry {expected:06}, before this, is missing; {PUT_BACK}")
        for each in (path, *twins):
            if not folder.holds(each):
                raise FilesError.at(each, "this is a link to outside the campaign; use a real file")
        for twin in twins:
            _check_twin(folder, path, twin, problems)
        yield path


def _check_twin(folder: Folder, path: str, twin: str, problems: Problems) -> None:
    """Report a second file with an entry's number. It is harmless if it says the same."""
    if lines_of((folder.root / path).read_bytes()) == lines_of((folder.root / twin).read_bytes()):
        problems.warn(twin, f"this is a copy of {path}, and is not read; delete it")
        return
    is_copy = path in copies.originals(twin)
    kept = "whose files have their proper names" if is_copy else f"that {END} names"
    message = f"there are two entries numbered {number_of(path):06}"
    raise FilesError.at(twin, f"{message}, since {_TWO_VERSIONS.format(kept)}")


def lines_of(content: bytes) -> list[bytes]:
    return content.removeprefix(b"\xef\xbb\xbf").rstrip().splitlines()


def parse_entry(path: str, content: bytes, decoder: Any, problems: Problems) -> Entry:
    lines = lines_of(content)
    if len(lines) < 2:
        raise FilesError.at(path, f"this entry is cut short; {PUT_BACK}")
    number = 1
    try:
        if (format_ := msgspec.json.decode(lines[0], type=_Format).format) > FORMAT:
            raise FilesError.at(path, too_new(format_))
        header = msgspec.json.decode(lines[0], type=Header)
        inputs, events = [], []
        for number in range(2, len(lines)):
            line = lines[number - 1]
            if line.startswith(b'{"input"'):
                inputs.append(msgspec.json.decode(line, type=Input))
            else:
                events.append(decoder.decode(line))
        number = len(lines)
        closing = msgspec.json.decode(lines[-1], type=_Closing)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        if copies.has_marks(content):
            raise FilesError.at(path, _MERGED, Mark(number)) from None
        what = "entry is cut short or damaged" if number == len(lines) else "line cannot be read"
        raise FilesError.at(
            path,
            f"this {what}; if a newer camp wrote it, upgrade; otherwise, {PUT_BACK}",
            Mark(number),
        ) from None
    if closing.hash != hash_of(lines[:-1]):
        message = f"this entry was changed after it was written; {PUT_BACK}"
        problems.error(path, message, Mark(len(lines)))
    return Entry(header, inputs, events, closing.hash)


def _lines(*items: msgspec.Struct) -> list[bytes]:
    return [msgspec.json.encode(item) for item in items]


def hash_of(lines: Sequence[bytes]) -> str:
    return hashlib.sha256(b"\n".join([*lines, b""])).hexdigest()
