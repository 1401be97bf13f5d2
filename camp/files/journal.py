"""Writing several files as one. They count once the last is there, and until then can be undone.

While they are written, a journal lists them. If camp is killed, that says which to pass over, and
the next run that writes takes them away.
"""

import contextlib
import hashlib
from collections.abc import Mapping
from pathlib import Path

from camp.files.writing import PARTIAL, write_atomically

JOURNAL = ".camp-unfinished"


def write_together(root: Path, files: Mapping[str, bytes]) -> None:
    new = {path: content for path, content in files.items() if not (root / path).exists()}
    lines = [f"{_digest(content)} {path}\n" for path, content in new.items()]
    try:
        write_atomically(root / JOURNAL, "".join(lines).encode())
        for path, content in files.items():
            write_atomically(root / path, content)
    finally:
        with contextlib.suppress(OSError):
            clear_up(root)


def unfinished(root: Path) -> list[str]:
    """The files of a write that was cut short, but for any that somebody has changed since."""
    listed = _listed(root)
    if not listed or (root / listed[-1][1]).exists():
        return []
    return [
        path
        for digest, path in listed
        if (root / path).is_file() and _digest((root / path).read_bytes()) == digest
    ]


def clear_up(root: Path) -> None:
    """Remove the journal, and whatever a write that was cut short left behind."""
    for path in unfinished(root):
        (root / path).unlink()
    for folder in {root, *((root / path).parent for _, path in _listed(root))}:
        for partial in folder.glob(f".*{PARTIAL}"):
            partial.unlink()
    (root / JOURNAL).unlink(missing_ok=True)


def _listed(root: Path) -> list[tuple[str, str]]:
    if not (root / JOURNAL).is_file():
        return []
    lines = (root / JOURNAL).read_text(encoding="utf-8", errors="replace").splitlines()
    pairs = [(line[:64], line[65:]) for line in lines if line[65:] and "\0" not in line]
    return [pair for pair in pairs if (root / pair[1]).resolve().is_relative_to(root.resolve())]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
