"""A campaign's folder, and the files in it however their names are typed."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import cached_property
from pathlib import Path

from camp.files import journal
from camp.files.finding import CONFIG, campaign_at, canonical, is_campaign
from camp.files.forms import Place, open_source
from camp.files.ids import slug
from camp.files.lock import LOCK_WAIT, locked
from camp.files.problems import FilesError, Problems
from camp.files.source import MOST_BYTES, Source, read_source
from camp.files.writing import write_atomically

AMENDMENTS = "amendments"
DISPATCHES = "dispatches"

_IGNORED_NAMES = re.compile(
    r"^[.#]|^~\$|~$|\.(bak|orig|swp|tmp)$|^(thumbs\.db|desktop\.ini|__macosx|readme(\.md|\.txt)?)$",
    re.IGNORECASE,
)
_USUAL_FOLDERS = ("organizations", "turns")
_YAML_LIKE = re.compile(r"\.ya?ml(\.txt)?$", re.IGNORECASE)
_TEXT_LIKE = re.compile(r"\.(ya?ml|txt)$|^[^.]+$", re.IGNORECASE)
_DEEPEST_SEARCH = 3


def is_for_orders(path: str) -> bool:
    """Whether a window could ask for `path`. A doctored record may name any file at all."""
    is_plain = re.fullmatch(r"[\w-]+(/(?!\.)[^/\\\0]+)+\.yaml", path)
    first, *_, last = canonical(path).split("/") if is_plain else ("", "")
    return bool(is_plain) and first not in ("record", "drafts") and last != CONFIG


class Folder:
    """A campaign's folder. Paths are relative to it, with forward slashes on every system."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.owed_folders = set(_USUAL_FOLDERS)
        """The folders at its top in which files are owed."""
        self._staged: dict[str, str] = {}
        self._is_locked = False

    @cached_property
    def files(self) -> dict[str, list[str]]:
        """For each canonical path, the files that go by it."""
        return self._list()

    def _list(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        unfinished = journal.unfinished(self.root)
        for path in self._walk(""):
            if path not in unfinished:
                found.setdefault(canonical(path), []).append(path)
        return found

    def include(self, paths: Iterable[str]) -> None:
        """List the folders of these owed files too, which a game may name as it likes."""
        known = {*self.owed_folders, AMENDMENTS}
        paths = (path for path in paths if path.partition("/")[0] not in known)
        if new := {path.partition("/")[0] for path in paths if is_for_orders(path)}:
            self.owed_folders |= new
            self.files.update(item for item in self._list().items() if item[0].split("/")[0] in new)

    @contextmanager
    def write_lock(self, wait: float = LOCK_WAIT) -> Iterator[None]:
        """Keep every other run out, and clear up after one that was killed."""
        with locked(self.root, wait=wait):
            journal.clear_up(self.root)
            self._is_locked = True
            try:
                yield
            finally:
                self._is_locked = False

    def read_lock(self) -> AbstractContextManager[None]:
        """Keep writers out while the folder is read."""
        return nullcontext() if self._is_locked else locked(self.root, shared=True)

    def source(self, path: str, problems: Problems) -> Source | None:
        """Read the file that goes by `path`. None means that it is absent or has a problem."""
        names = self.files.get(path)
        if not names:
            return None
        if path in self._staged:
            return Source(names[0], self._staged[path])
        if len(names) > 1:
            problems.error(names[1], f"this and {names[0]} are both {path}; keep only one")
            return None
        if not self.holds(names[0]):
            problems.error(names[0], "this is a link to outside the campaign; use a real file")
            return None
        return read_source(self.root / names[0], names[0], problems)

    def has_bytes(self, path: str, sha256: str) -> bool:
        """Whether the one file that goes by `path` has this hash as it stands, undecoded."""
        names = self.files.get(path, [])
        if len(names) != 1 or path in self._staged or not self.holds(names[0]):
            return False
        file = self.root / names[0]
        with suppress(OSError):  # `source` says what is wrong with it
            if file.is_file() and file.stat().st_size <= MOST_BYTES:
                return hashlib.sha256(file.read_bytes()).hexdigest() == sha256
        return False

    def optional(self, path: str, problems: Problems) -> Place | None:
        """Open a YAML file that a campaign may lack or leave empty."""
        source = self.source(path, problems)
        return open_source(source, problems, may_be_empty=True) if source else None

    def lookalikes(self, path: str) -> list[str]:
        """The files that may be meant for `path`, which is absent: `map.yaml.txt`, say."""
        stem = Path(path).stem
        alike = (names for other, names in self.files.items() if Path(other).name.startswith(stem))
        return [] if path in self.files else [names[0] for names in alike]

    def holds(self, path: str) -> bool:
        """Whether `path` stays inside the folder, whatever links it follows."""
        real = os.path.normcase(os.path.realpath(self.root / path))
        return f"{real}{os.sep}".startswith(self._inside)

    @cached_property
    def _inside(self) -> str:
        return os.path.normcase(os.path.realpath(self.root)).rstrip(os.sep) + os.sep

    def write(self, path: str, content: str) -> None:
        """Write the file that goes by `path`, under the name that it already has if any."""
        write_atomically(self.root / self._name_for(path), content.encode())
        self.files.setdefault(path, [path])

    def stage(self, path: str, content: str) -> None:
        """Write a file with the next `commit`. It can be read at once."""
        self._name_for(path)
        self._staged[path] = content
        self.files.setdefault(path, [path])

    def commit(self, files: Mapping[str, bytes], *, with_staged: bool) -> None:
        """Write all of these or none. They count once the last is there."""
        staged = self._staged if with_staged else {}
        everything = {path: text.encode() for path, text in staged.items()} | dict(files)
        journal.write_together(self.root, {self._name_for(p): c for p, c in everything.items()})
        staged.clear()

    def remove(self, path: str) -> None:
        was_staged = self._staged.pop(path, None) is not None
        for name in self.files.pop(path, []):
            (self.root / name).unlink(missing_ok=was_staged)

    def ignore(self, file: Path) -> None:
        """Leave out a file beside campaign.yaml that a command was given: it is not misplaced."""
        if file.parent.resolve() == self.root.resolve() and canonical(file.name) != CONFIG:
            self.files.pop(canonical(file.name), None)

    def name_of(self, path: str) -> str:
        """The name of the file that goes by `path`, as it was typed."""
        return self.files.get(path, [path])[0]

    def _name_for(self, path: str) -> str:
        name = self.name_of(path)
        if not self.holds(name):
            raise FilesError.at(name, "this is a link to outside the campaign; remove the link")
        return name

    def dispatch_folders(self) -> list[str]:
        """The dispatches/ folder, under each spelling that it has."""
        return sorted(entry.name for entry in self.root.iterdir() if slug(entry.name) == DISPATCHES)

    def elsewhere(self) -> Iterator[str]:
        """Text files in the places that `files` leaves out, where orders may have gone astray."""
        for folder, inner, names in os.walk(self.root):
            under = Path(folder).relative_to(self.root)
            inner[:] = [
                name
                for name in sorted(inner)
                if len(under.parts) < _DEEPEST_SEARCH
                and not _IGNORED_NAMES.search(name)
                and not is_campaign(Path(folder, name))
            ]
            for name in sorted(names):
                path = (under / name).as_posix()
                if _TEXT_LIKE.search(name) and canonical(path) not in self.files:
                    yield path

    def _walk(self, under: str) -> Iterator[str]:
        for entry in sorted(os.scandir(self.root / under), key=lambda entry: entry.name):
            path = under + entry.name
            if _IGNORED_NAMES.search(entry.name):
                continue
            if not (Path(entry) if entry.is_symlink() else entry).is_dir():
                if under or _YAML_LIKE.search(entry.name):
                    yield path
            elif under or self._may_hold_orders(entry.name):
                yield from [path] if entry.is_symlink() else self._walk(f"{path}/")

    def _may_hold_orders(self, name: str) -> bool:
        """Whether a folder at the top is listed. A misnamed one is, so that it gets a message."""
        mistakes = r"organi[sz]ations?|turns?|orders?|battles?|[a-z]\d+(p\d)?"
        listed = (*self.owed_folders, "drafts", AMENDMENTS)
        return slug(name) in listed or bool(re.fullmatch(mistakes, slug(name)))


def find_campaign(given: Path | None) -> Folder:
    return Folder(campaign_at(given))
