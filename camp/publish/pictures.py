"""The three ways to take a story's picture: to publish it, to check it, or as it is."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from camp.files.dispatches import read_picture


class Photo(NamedTuple):
    name: str
    """Its name in the site. That is a hash, so is safe in any address."""
    small: str
    """The name of its version for lists."""
    files: dict[str, bytes]
    has_position: bool = False
    """Whether the campaign's own file says where it was taken."""


Take = Callable[[Path], Photo]
"""A CampError says why the file cannot be shown."""


def published(file: Path) -> Photo:
    stat = file.stat()
    return _published(file.resolve(), stat.st_mtime_ns, stat.st_size)


def checked(file: Path) -> Photo:
    """Read only its head, which is quick, and give nothing to publish."""
    from camp.files import photos

    return Photo("", "", {}, photos.has_position(read_picture(file)[0]))


def as_it_is(file: Path) -> Photo:
    """For Play now, which has no Pillow, and whose pages never leave the browser."""
    content, suffix = read_picture(file)
    name = _name(content, suffix)
    return Photo(name, name, {name: content})


@lru_cache(maxsize=2000)
def _published(file: Path, *version: int) -> Photo:
    """`camp serve` builds again and again, and encodes each `version` of a file once."""
    from camp.files import photos

    content, _ = read_picture(file)
    full, small = photos.published(content)
    files = {_name(*each): each.content for each in (full, small)}
    return Photo(_name(*full), _name(*small), files, photos.has_position(content))


def _name(content: bytes, suffix: str) -> str:
    return hashlib.sha256(content).hexdigest()[:16] + suffix
