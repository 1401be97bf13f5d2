"""Players' stories and pictures, as files. No fault in one is worse than a warning."""

import datetime
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from camp.files.folder import Folder
from camp.files.forms import Form, Place, open_source
from camp.files.ids import slug
from camp.files.problems import Problems, quoted, suggest
from camp.files.source import MOST_BYTES, Source, read_source
from camp.files.values import Name, Word

DISPATCHES = "dispatches"
MOST_PICTURE_BYTES = 10 * MOST_BYTES
PICTURES = {
    ".png": rb"\x89PNG\r\n\x1a\n",
    ".jpg": rb"\xff\xd8\xff",
    ".jpeg": rb"\xff\xd8\xff",
    ".gif": rb"GIF8[79]a",
    ".webp": rb"(?s)RIFF....WEBP",
}

_IGNORED = re.compile(r"(?i)^[.#~]|~$|\.(bak|orig|swp|tmp)$|^(thumbs\.db|desktop\.ini|readme\.md)$")
_OPENING = re.compile(r"\s*---+[ \t]*\n(?=\s*((#.*\n)*+[\w<\"'-]+ ?:|---))")
_CLOSING = re.compile(r"^(---+|\.\.\.)[ \t]*$", re.MULTILINE)


def _date(value: Any) -> datetime.date:
    try:
        year, month, day = re.split(r"[-/.]", re.split(r"[ T]", value)[0])
        if len(year) == 4:
            return datetime.date(int(year), int(month), int(day))
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError("this needs a date such as 2027-03-14, with the year first")


class FrontMatter(Form):
    independent = frozenset(("title", "turn", "date", "game"))

    title: Name = ""
    turn: Word | None = None
    date: Annotated[datetime.date, BeforeValidator(_date)] | None = None
    game: Name = ""


@dataclass(frozen=True)
class Story:
    front: FrontMatter
    body: str
    """The Markdown, with blank lines for the front matter so that each line keeps its number."""


def dispatch_folders(folder: Folder) -> list[str]:
    """The campaign's dispatches/ folder, under each spelling that it has."""
    return sorted(entry.name for entry in folder.root.iterdir() if slug(entry.name) == DISPATCHES)


def player_folders(
    folder: Folder, players: Collection[str], problems: Problems
) -> Iterator[tuple[str, list[str]]]:
    """Each player's folder: whose it is, and the paths of the stories and pictures in it."""
    for top in dispatch_folders(folder):
        for path in _entries(folder, top, problems):
            player = slug(Path(path).name)
            if not (folder.root / path).is_dir():
                problems.warn(path, "this is not shown; a dispatch goes in dispatches/<player>/")
            elif player not in players:
                problems.warn(
                    path,
                    f"this is not shown, as there is no player {quoted(player)}"
                    + suggest(player, players),
                )
            else:
                paths = _entries(folder, path, problems)
                yield player, [each for each in paths if _is_shown(folder, each, problems)]


def _entries(folder: Folder, path: str, problems: Problems) -> list[str]:
    if _is_link(folder, path, problems):
        return []
    try:
        names = sorted(entry.name for entry in (folder.root / path).iterdir())
    except OSError as error:
        problems.warn(path, f"this folder cannot be read: {error.strerror}")
        return []
    paths = (f"{path}/{name}" for name in names if not _IGNORED.search(name))
    return [path for path in paths if not _is_link(folder, path, problems)]


def _is_link(folder: Folder, path: str, problems: Problems) -> bool:
    """Whether it is a symbolic link. Even one inside the campaign could publish a draft."""
    is_link = (folder.root / path).is_symlink() or not folder.holds(path)
    if is_link:
        problems.warn(path, "this is a link, so it is not shown; use a real file")
    return is_link


def _is_shown(folder: Folder, path: str, problems: Problems) -> bool:
    if not (folder.root / path).is_file():
        problems.warn(path, "this is not shown; files go straight in dispatches/<player>/")
    elif Path(path).suffix.lower() not in (".md", *PICTURES):
        problems.warn(
            path, f"this is not shown; a story ends in .md, and a picture in {', '.join(PICTURES)}"
        )
    else:
        return True
    return False


def read_story(
    folder: Folder, path: str, turns: Collection[str], problems: Problems
) -> Story | None:
    """Read a story, which may name one of `turns`. None means that it cannot be shown."""
    found = Problems()
    source = read_source(folder.root / path, path, found)
    story = None
    if source and source.text.strip():
        story = _story(source, turns, found)
    elif source:
        found.warn(path, "this file is empty, so it is not shown")
    problems.extend(problem._replace(severity="warning") for problem in found)
    return story


def _story(source: Source, turns: Collection[str], problems: Problems) -> Story:
    path, text = source.path, source.text
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end())
    if not opening or not closing:
        if opening:
            problems.warn(path, "the front matter never ends; put a line of --- after it")
        return Story(FrontMatter(), text)
    head = "\n" * text.count("\n", 0, opening.end()) + text[opening.end() : closing.start()]
    top = open_source(Source(path, head), problems, may_be_empty=True)
    if not top:
        # The usual fault is a colon in the title, and what was meant is plain enough.
        lines = re.findall(r"(?im)^(title|turn|date|game) *: *(.+)", head)
        top = Place(path, Problems(), {key.lower(): value.strip() for key, value in lines})
    front = top.read(FrontMatter) or FrontMatter()
    if front.turn and front.turn not in turns:
        top["turn"].warn(f"no turn {quoted(front.turn)} has begun{suggest(front.turn, turns)}")
        front = front.model_copy(update={"turn": None})
    return Story(front, "\n" * head.count("\n") + text[closing.end() :])


def read_picture(folder: Folder, path: str, problems: Problems) -> tuple[bytes, str] | None:
    """A picture, and the suffix that its bytes call for."""
    try:
        with (folder.root / path).open("rb") as stream:
            content = stream.read(MOST_PICTURE_BYTES + 1)
    except OSError as error:
        problems.warn(path, f"this file cannot be read: {error.strerror}")
        return None
    if len(content) > MOST_PICTURE_BYTES:
        problems.warn(path, "this is larger than the limit of 10 MB, so it is not shown")
        return None
    for suffix, opening in PICTURES.items():
        if re.match(opening, content):
            return content, suffix
    problems.warn(path, "this is not a PNG, JPEG, GIF or WebP picture, so it is not shown")
    return None
