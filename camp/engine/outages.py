"""Remembering, in one folder, that a command failed because the campaign was broken.

The note is in drafts/, out of git's sight. The referee reads the repository's history instead.
"""

import contextlib

from camp.engine.drafts import DRAFTS, write_private
from camp.engine.record import RECORD
from camp.files.folder import Folder
from camp.files.problems import CampError

_NOTE = f"{DRAFTS}/.clock-stopped"


def note(folder: Folder) -> None:
    """Stop the open window's clock, if one is running."""
    if opening := _opening(folder):
        with contextlib.suppress(OSError, CampError):
            write_private(folder, _NOTE, opening)


def is_noted(folder: Folder) -> bool:
    """Whether the campaign was found broken since the open window's clock last started."""
    file = folder.root / _NOTE
    return file.is_file() and file.read_bytes().decode(errors="replace") == _opening(folder)


def _opening(folder: Folder) -> str | None:
    """The name of the entry that last opened the open window. A broken record has names too."""
    names = sorted(file.name for file in (folder.root / RECORD).glob("*.jsonl"))
    ends = [name for name in names if name.endswith(("-open.jsonl", "-resolve.jsonl"))]
    return ends[-1] if ends and ends[-1].endswith("-open.jsonl") else None
