"""What a synced folder or a git merge leaves behind when two people write one file."""

import re

_ADDED = re.compile(
    r" ?\([^/]*\)"  # Dropbox, Google Drive, Nextcloud
    r"|\.sync-conflict-[^./]*"  # Syncthing
    r"| [0-9]+"  # iCloud
    r"|-[A-Z][^./]*"  # OneDrive adds the computer's name
)
_CONFLICT = re.compile(
    rb"^<{7} [^\n]*\n(.*?)(?:^\|{7} .*?)?^={7}\r?\n(.*?)^>{7} ([^\r\n]*)\r?\n?", re.M | re.S
)


def originals(name: str) -> list[str]:
    """The names of which `name` could be a synced folder's copy, the longest first."""
    stem, dot, suffix = name.rpartition(".")
    cuts = range(len(stem) - 1, stem.rfind("/") + 1, -1)
    return [stem[:cut] + dot + suffix for cut in cuts if _ADDED.fullmatch(stem, cut)]


def has_marks(content: bytes) -> bool:
    return bool(_CONFLICT.search(content))


def sides(content: bytes) -> list[bytes]:
    """The versions between git's conflict marks, the pulled one first. Without marks, just one."""
    if not (conflict := _CONFLICT.search(content)):
        return [content]
    first, second = _CONFLICT.sub(rb"\1", content), _CONFLICT.sub(rb"\2", content)
    # A merge ends its marks with the name of what was pulled. A rebase or a stash puts one's own
    # work there, and describes it in several words.
    return [first, second] if b" " in conflict[3] else [second, first]
