"""The record: a chain of numbered JSON Lines entries, each written once and never changed."""

import contextlib
import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Union

import msgspec

from camp.engine.events import Amended, Attachment, Event
from camp.engine.settings import Settings, SettingsChanged, SettingsInForce
from camp.files.config import FORMAT, too_new
from camp.files.folder import Folder
from camp.files.problems import CampError, FilesError, Mark, Problems
from camp.files.writing import write_atomically

RECORD = "record"
HOW_TO_RESTORE = "only camp writes the record; put it back with 'git restore record' or from a copy"

END = ".record-end"
"""It names the last entry, whose loss nothing in the chain would show."""

_TAKES_FILES = ("freeze", "resolve", "move", "amend")
_ENTRY_NAME = re.compile(r"([0-9]{6})-.*\.jsonl")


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


@dataclass(frozen=True)
class Entry:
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

    def write(self, folder: Folder, attachments: Sequence[Attachment]) -> None:
        lines = _lines(self.header, *self.inputs, *self.events, _Closing(self.hash))
        # The entry goes last, so that one which exists has all its side files.
        files = {self.attachment_path(item.name): item.text.encode() for item in attachments}
        files[self.path] = b"\n".join([*lines, b""])
        if not all(map(folder.holds, files)):
            raise FilesError.at(RECORD, "this is a link to outside the campaign; remove the link")
        if any((folder.root / RECORD).glob(f"{self.header.number:06}-*.jsonl")):
            raise CampError("another camp has just added to the record; run this again")
        folder.commit(files, with_staged=self.header.kind in _TAKES_FILES)
        with contextlib.suppress(OSError):  # the entry counts, and the next will make up for this
            write_atomically(folder.root / END, f"{self.path}\n".encode())


def detach(events: Sequence[Event]) -> tuple[list[Event], list[Attachment]]:
    attachments = [event for event in events if isinstance(event, Attachment)]
    return [event for event in events if not isinstance(event, Attachment)], attachments


def hashes(attachments: Sequence[Attachment]) -> dict[str, str]:
    return {item.name: hash_of(item.text.encode().splitlines()) for item in attachments}


def read_record(folder: Folder, events: Sequence[type[Event]], problems: Problems) -> list[Entry]:
    """Return the entries, as far as they can be read in order. Report every break in the chain."""
    decoder = msgspec.json.Decoder(Union[Amended, SettingsChanged, SettingsInForce, *events])
    entries: list[Entry] = []
    try:
        for path in _paths(folder):
            entry = _read_entry(folder, path, decoder, problems)
            if entry.path != path or entry.header.number != len(entries) + 1:
                raise FilesError.at(
                    path, f"this entry's name and first line disagree; {HOW_TO_RESTORE}"
                )
            if entry.header.previous != (entries[-1].hash if entries else None):
                message = f"this entry does not lead to {path}, so one of the two was changed"
                problems.error(
                    entries[-1].path if entries else path, f"{message}; {HOW_TO_RESTORE}"
                )
            entries.append(entry)
        _check_the_end(folder, len(entries), problems)
    except FilesError as error:
        problems.extend(error.problems)
    return entries


def _check_the_end(folder: Folder, count: int, problems: Problems) -> None:
    file = folder.root / END
    if not file.is_file() or not folder.holds(END):
        return
    with file.open("rb") as stream:
        last = stream.read(400).decode(errors="replace").strip()
    found = _ENTRY_NAME.fullmatch(last.removeprefix(f"{RECORD}/"))
    if found and int(found[1]) > count:
        deliberate = f"to play on without it, delete {END}"
        if count:
            problems.error(last, f"this entry is missing; {HOW_TO_RESTORE}; {deliberate}")
        else:
            message = "the whole record is missing, so the campaign starts afresh; if that is wrong"
            problems.warn(RECORD, f"{message}, {HOW_TO_RESTORE.partition('; ')[2]}")


def recorded_game(folder: Folder) -> str | None:
    """The game that the first entry names, if it can be read. `read_record` says what is wrong."""
    try:
        with (folder.root / next(_paths(folder))).open("rb") as stream:
            return msgspec.json.decode(stream.readline(), type=Header).game
    except (StopIteration, FilesError, msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None


def _paths(folder: Folder) -> Iterator[str]:
    names = sorted(file.name for file in (folder.root / RECORD).glob("*.jsonl"))
    numbered = [match for name in names if (match := _ENTRY_NAME.fullmatch(name))]
    for expected, match in enumerate(numbered, 1):
        path = f"{RECORD}/{match[0]}"
        if int(match[1]) > expected:
            raise FilesError.at(
                path, f"entry {expected:06}, before this, is missing; {HOW_TO_RESTORE}"
            )
        if int(match[1]) < expected:
            raise FilesError.at(
                path,
                f"there are two entries numbered {match[1]}, as when two people resolve one "
                "window; keep the one that the group has seen, and delete the other",
            )
        if not folder.holds(path):
            raise FilesError.at(path, "this is a link to outside the campaign; use a real file")
        yield path


def _read_entry(folder: Folder, path: str, decoder: Any, problems: Problems) -> Entry:
    lines = (folder.root / path).read_bytes().removeprefix(b"\xef\xbb\xbf").rstrip().splitlines()
    if len(lines) < 2:
        raise FilesError.at(path, f"this entry is cut short; {HOW_TO_RESTORE}")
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
        what = "entry is cut short or damaged" if number == len(lines) else "line cannot be read"
        raise FilesError.at(
            path,
            f"this {what}; if a newer camp wrote it, upgrade; otherwise, {HOW_TO_RESTORE}",
            Mark(number),
        ) from None
    if closing.hash != hash_of(lines[:-1]):
        message = f"this entry was changed after it was written; {HOW_TO_RESTORE}"
        problems.error(path, message, Mark(len(lines)))
    return Entry(header, inputs, events, closing.hash)


def _lines(*items: msgspec.Struct) -> list[bytes]:
    return [msgspec.json.encode(item) for item in items]


def hash_of(lines: Sequence[bytes]) -> str:
    return hashlib.sha256(b"\n".join([*lines, b""])).hexdigest()
