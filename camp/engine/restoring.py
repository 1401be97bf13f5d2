"""Making the record one whole chain again, and putting back the files that it vouches for.

It never opens the campaign, which is often broken when this is needed.
"""

import glob
import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import PurePosixPath
from typing import NamedTuple

import msgspec

from camp.engine import copies
from camp.engine.drafts import DRAFTS
from camp.engine.envelope import Address, beside, commitment_of, seal
from camp.engine.progress import progress_of
from camp.engine.record import END, RECORD, Entry, Input, hash_of, lines_of, number_of, parse_entry
from camp.files.finding import canonical
from camp.files.folder import Folder, is_for_orders
from camp.files.problems import CallError, FilesError, Problems
from camp.files.source import decode_source
from camp.files.writing import write_atomically

History = Callable[[str], Iterable[bytes]]
"""Gives what the files whose paths start so have held before, the newest first."""

_ANY_EVENT = msgspec.json.Decoder(msgspec.Raw)
_NO_SOUND_COPY = (
    "this entry, or the one before it, is missing or damaged, and neither this folder nor git has "
    "it whole; if a newer camp wrote it, upgrade; otherwise put it back from a copy, or to play "
    f"on from before it, delete it, every later entry and {END}"
)


class Found(NamedTuple):
    entry: Entry
    content: bytes
    is_other: bool
    """Whether it is from a copy, from one's own side of a pull, or from drafts/."""


@dataclass
class Restored:
    kept: list[Entry] = field(default_factory=list)
    dropped: list[Entry] = field(default_factory=list)
    """The entries that only another version of the record has."""
    set_aside: list[tuple[str, str]] = field(default_factory=list)
    """Each file's name, and the name in drafts/ of what it held."""
    written: list[str] = field(default_factory=list)

    @property
    def reopens_known_dice(self) -> bool:
        """Whether a dropped entry revealed a dice secret that the kept ones have yet to use."""
        used = {None, *(entry.header.secret for entry in self.kept)}
        return any(
            entry.header.secret not in used
            and entry.header.campaign == self.kept[0].header.campaign
            for entry in self.dropped
        )


class Restorer:
    def __init__(self, folder: Folder, history: History) -> None:
        self.folder, self.history, self.done = folder, history, Restored()

    def run(self, *, other: bool = False) -> Restored:
        """Keep the version of the record that the group has seen, or else the `other` one."""
        files = self._read(self._glob(f"{RECORD}/{'[0-9]' * 6}-*.jsonl"))
        ends = self._read([END, *self._glob(f"*{END}*")])
        last = copies.sides(ends.get(END, b""))[0].decode(errors="replace").strip()
        found = self._find_entries(files, last)
        versions = _versions(found, last)
        if other and len(versions) < 2:
            raise CallError("the record has only one version; leave out --other")
        kept = versions.pop(int(other)) if versions else []
        # Only a rival can stand in for an entry: to drop any other would rewind the campaign.
        whole = {each.entry.path for version in versions for each in version}
        for name in (*files, last):
            if (
                files
                and number_of(name) > len(kept)
                and not whole & {name, *copies.originals(name)}
            ):
                raise FilesError.at(name, _NO_SOUND_COPY)
        if not kept:
            return self.done
        self.done.kept = [each.entry for each in kept]
        for version in versions:
            self._drop([each.entry for each in version])
        self._put_back_files()
        # The entries go last, so that a run that is killed can be run again.
        self._replace(files, {each.entry.path: each.content for each in kept})
        if versions or len(ends) > 1 or copies.has_marks(ends.get(END, b"")):
            self._write(END, f"{kept[-1].entry.path}\n".encode())
            for name in ends.keys() - {END}:
                (self.folder.root / name).unlink()
        return self.done

    def _find_entries(self, files: dict[str, bytes], last: str) -> dict[str, Found]:
        """Every sound entry in record/, by hash, and from the past those that the folder lacks."""
        found: dict[str, Found] = {}
        for name, content in files.items():
            for side, text in enumerate(copies.sides(content)):
                if entry := _sound(text):
                    is_other = bool(side) or name != entry.path
                    if entry.hash not in found or not is_other:
                        found[entry.hash] = Found(entry, text, is_other)
        present = {each.entry.path for each in found.values()}
        for name in {*files, last} - present:
            past = self._past_entries(name) if number_of(name) else ()
            # With no hash to go by, one from drafts/ could be a rival that was dropped.
            if old := next((each for each in past if not each.is_other), None):
                found.setdefault(old.entry.hash, old)
        waiting = list(found.values())
        while waiting:
            header = waiting.pop().entry.header
            if header.previous and header.previous not in found:
                past = self._past_entries(f"{RECORD}/{header.number - 1:06}-")
                if old := next((each for each in past if each.entry.hash == header.previous), None):
                    found[old.entry.hash] = old
                    waiting.append(old)
        return found

    def _past_entries(self, start: str) -> Iterator[Found]:
        aside = self._in_drafts(start)
        for content in chain(self.history(start), aside):
            if entry := _sound(content):
                yield Found(entry, content, content in aside)

    def _drop(self, version: Sequence[Entry]) -> None:
        """Set aside what came with another version's entries, but for orders that still stand."""
        kept = self.done.kept
        shared = sum(a.hash == b.hash for a, b in zip(kept, version, strict=False))
        used = {path for path, _ in _recorded_files(kept)}
        is_open = all(entry.header.kind != "resolve" for entry in kept[shared:])
        for entry in version[shared:]:
            self.done.dropped.append(entry)
            header = entry.header
            by_bots = {*header.bots, *map(beside, header.bots)}
            revealed = {item.input for item in entry.inputs if item.nonce}
            for path, fits in _recorded_files([entry]):
                is_sent = not path.startswith(f"{RECORD}/") and header.kind != "amend"
                stands = is_open and is_sent and path not in by_bots | revealed
                if not stands and path not in used:
                    self._take_out(path, fits)
            # Later orders were written for results that no longer stand.
            is_open = is_open and header.kind != "resolve"

    def _take_out(self, path: str, fits: Callable[[bytes], bool]) -> None:
        files = self._with_copies(path)
        texts = [text for content in files.values() for text in copies.sides(content)]
        rest = {text for text in texts if not fits(text)}
        if any(map(fits, texts)) and len(rest) < 2:
            self._replace(files, {self.folder.name_of(path): text for text in rest})

    def _put_back_files(self) -> None:
        kept = self.done.kept
        recorded = {item.input: item.text for entry in kept for item in entry.inputs}
        for path, fits in dict(_recorded_files(kept)).items():
            files = self._with_copies(path, but=recorded)
            candidates = chain(
                (text for content in files.values() for text in copies.sides(content)),
                [(recorded.get(path) or "").encode()],
                self._elsewhere(path),
            )
            if right := next(filter(fits, candidates), None):
                self._replace(files, {self.folder.name_of(path): right})

    def _elsewhere(self, path: str) -> Iterator[bytes]:
        yield from self._in_drafts(path)
        yield from self.history(path)
        yield from self._sealed_again(path)

    def _sealed_again(self, path: str) -> Iterator[bytes]:
        """An envelope with the commitment of a lost one, if what it held has been revealed."""
        kept = self.done.kept
        key = progress_of(kept).public_key
        uses = [(e.header, i) for e in kept for i in e.inputs if beside(i.input) == path]
        if key and uses:
            # A kept secret is sealed in one window, and revealed in a later one.
            sent_in, item = uses[0][0], uses[-1][1]
            window, player = f"{sent_in.turn}/{sent_in.window}", PurePosixPath(path).stem
            address = Address(sent_in.campaign, window, player, item.input)
            with suppress(ValueError):
                yield seal(address, bytes.fromhex(item.nonce or ""), item.text or "", key).encode()

    def _in_drafts(self, start: str) -> list[bytes]:
        start = f"{DRAFTS}/{start.replace('/', '-')}"
        names = [name for name in self._glob(f"{DRAFTS}/*.bak") if name.startswith(start)]
        return list(self._read(names).values())

    def _with_copies(self, path: str, but: Container[str] = ()) -> dict[str, bytes]:
        """What the file that goes by `path` holds, and then what its copies do."""
        name = self.folder.name_of(path)
        alike = self._glob(f"{glob.escape(name.rpartition('.')[0])}*")
        twins = [n for n in alike if name in copies.originals(n) and canonical(n) not in but]
        return self._read([*self.folder.files.get(path, [path]), *twins])

    def _glob(self, pattern: str) -> list[str]:
        root = self.folder.root
        return sorted(file.relative_to(root).as_posix() for file in root.glob(pattern))

    def _read(self, names: Iterable[str]) -> dict[str, bytes]:
        files = {name: self.folder.root / name for name in names if self.folder.holds(name)}
        return {name: file.read_bytes() for name, file in files.items() if file.is_file()}

    def _replace(self, old: dict[str, bytes], new: dict[str, bytes]) -> None:
        """Have the `new` files in place of the `old`, keeping in drafts/ whatever would be lost."""
        staying = set(new.values())
        for name, content in old.items():
            for text in copies.sides(content):
                if text not in staying:
                    self._set_aside(name, text)
        for name, content in new.items():
            if old.get(name) != content:
                self._write(name, content)
                self.done.written.append(name)
        for name in old.keys() - new.keys():
            (self.folder.root / name).unlink()

    def _set_aside(self, name: str, content: bytes) -> None:
        names = (f"{DRAFTS}/{name.replace('/', '-')}.{number}.bak" for number in count(1))
        free = next(each for each in names if not (self.folder.root / each).exists())
        if not (self.folder.root / DRAFTS / ".gitignore").exists():
            self._write(f"{DRAFTS}/.gitignore", b"*\n")
        self._write(free, content)
        self.done.set_aside.append((name, free))

    def _write(self, name: str, content: bytes) -> None:
        if not self.folder.holds(name):
            raise FilesError.at(name, "this is a link to outside the campaign; remove the link")
        write_atomically(self.folder.root / name, content)


def _sound(content: bytes) -> Entry | None:
    """The entry that `content` is, if it matches its own hash. Its events are left unread."""
    problems = Problems()
    try:
        entry = parse_entry("", content, _ANY_EVENT, problems)
    except FilesError:
        return None
    return entry if number_of(entry.path) and not problems.errors else None


def _versions(found: dict[str, Found], last: str) -> list[list[Found]]:
    """Each chain that goes back to the start, and first the one that the group has seen."""
    chains: dict[str | None, list[Found]] = {None: []}
    for each in sorted(found.values(), key=lambda each: (each.entry.header.number, each.content)):
        before = chains.get(each.entry.header.previous)
        if before is not None and each.entry.header.number == len(before) + 1:
            chains[each.entry.hash] = [*before, each]
    followed = {
        None,
        *(version[-1].entry.header.previous for version in chains.values() if version),
    }

    def rank(version: list[Found]) -> tuple[int, bool, int]:
        first_other = next((n for n, each in enumerate(version) if each.is_other), len(found))
        return first_other, any(each.entry.path == last for each in version), len(version)

    return sorted((chains[tip] for tip in chains if tip not in followed), key=rank, reverse=True)


def _recorded_files(entries: Sequence[Entry]) -> Iterator[tuple[str, Callable[[bytes], bool]]]:
    """Each file that comes with these entries, and a test of its content."""
    inputs = [item for entry in entries for item in entry.inputs]
    if freeze := progress_of(entries).freeze:
        # A freeze does not say which of its files are envelopes, so each may be either.
        inputs += [Input(path, hash_, None, hash_) for path, hash_ in freeze.frozen.items()]
    # A doctored record may name any file at all.
    for item in inputs:
        if is_for_orders(item.input) and item.sha256:
            yield item.input, _says(item.sha256)
        if is_for_orders(item.input) and item.commitment:
            yield beside(item.input), _says(item.commitment)
    for entry in entries:
        for name, recorded in entry.header.attachments.items():
            if re.fullmatch(r"[\w.-]+", name):
                yield entry.attachment_path(name), _is_side_file(recorded)


def _is_side_file(recorded: str) -> Callable[[bytes], bool]:
    return lambda content: hash_of(lines_of(content)) == recorded


def _says(recorded: str) -> Callable[[bytes], bool]:
    """Test for a file with this hash, or an envelope with this commitment."""

    def fits(content: bytes) -> bool:
        source = decode_source(content, "", Problems())
        return source is not None and recorded in (source.sha256, commitment_of(source.text))

    return fits
