"""Players' stories and pictures, as files. No fault in one is worse than a warning."""

import datetime
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import unquote

from msgspec import Struct
from pydantic import BeforeValidator

from camp.files.folder import Folder
from camp.files.forms import Form, Place, open_source
from camp.files.ids import slug
from camp.files.problems import CampError, Problems, quoted, suggest
from camp.files.source import MOST_BYTES, Source, read_source
from camp.files.values import Name, Word, YesNo

MOST_PICTURE_BYTES = 10 * MOST_BYTES
_HEIF = rb"(?s)....ftyp(hei[cxms]|hev[cx]|m[is]f1)"
PICTURES = {
    ".png": rb"\x89PNG\r\n\x1a\n",
    ".jpg": rb"\xff\xd8\xff",
    ".jpeg": rb"\xff\xd8\xff",
    ".gif": rb"GIF8[79]a",
    ".webp": rb"(?s)RIFF....WEBP",
    ".heic": _HEIF,
    ".heif": _HEIF,
}

_IGNORED = re.compile(r"(?i)^[.#~]|~$|\.(bak|orig|swp|tmp)$|^(thumbs\.db|desktop\.ini|readme\.md)$")
_OPENING = re.compile(r"\s*---+[ \t]*\n(?=\s*((#.*\n)*+[\w<\"'-]+ ?:|---))")
_CLOSING = re.compile(r"^(---+|\.\.\.)[ \t]*$", re.MULTILINE)
_TOML_OPENING = re.compile(r"\s*\+\+\+[ \t]*\n")
_TOML_CLOSING = re.compile(r"^\+\+\+[ \t]*$", re.MULTILINE)
_KEY_LINE = re.compile(r"(?im)^(title|turn|date|game|draft) *[:=] *(.+)")
_TOML_VALUE = re.compile(r"""["“]((?:\\.|[^"”\\])*)["”]|'([^']*)'|([^#]*)""")


def _date(value: Any) -> datetime.date:
    try:
        year, month, day = re.split(r"[-/.]", re.split(r"[ T]", value)[0])
        if len(year) == 4:
            return datetime.date(int(year), int(month), int(day))
    except (TypeError, ValueError, OverflowError):
        pass
    raise ValueError("this needs a date such as 2027-03-14, with the year first")


class FrontMatter(Form):
    independent = frozenset(("title", "turn", "date", "game", "draft"))

    title: Name = ""
    turn: Word | None = None
    date: Annotated[datetime.date, BeforeValidator(_date)] | None = None
    game: Name = ""
    draft: YesNo = False


class Story(Struct, frozen=True):
    front: FrontMatter
    body: str
    """The Markdown, with blank lines for the front matter so that each line keeps its number."""


def player_folders(
    folder: Folder, players: Collection[str], problems: Problems
) -> Iterator[tuple[str, list[str]]]:
    """Each player's folder: whose it is, and the paths of the stories and pictures in it."""
    for top in folder.dispatch_folders():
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
    problems.extend(problem._replace(severity="warning") for problem in found)
    if source and not source.text.strip():
        problems.warn(path, "this file is empty, so it is not shown")
        return None
    return parse_story(source, turns, problems) if source else None


def parse_story(source: Source, turns: Collection[str], problems: Problems) -> Story:
    found = Problems()
    story = _story(source, turns, found)
    problems.extend(problem._replace(severity="warning") for problem in found)
    return story


def _story(source: Source, turns: Collection[str], problems: Problems) -> Story:
    path, text = source.path, source.text
    toml = _TOML_OPENING.match(text)
    opening = toml or _OPENING.match(text)
    if not opening:
        return Story(FrontMatter(), text)
    closing = (_TOML_CLOSING if toml else _CLOSING).search(text, opening.end())
    if not closing:
        fence = "+++" if toml else "---"
        problems.warn(path, f"the front matter never ends; put a line of {fence} after it")
        closing = re.compile(r"^[ \t]*$|\Z", re.MULTILINE).search(text, opening.end())
        assert closing
    head = "\n" * text.count("\n", 0, opening.end()) + text[opening.end() : closing.start()]
    lines = {key.lower(): value.strip() for key, value in _KEY_LINE.findall(head)}
    if toml:
        top = Place(path, problems, {key: _toml_value(value) for key, value in lines.items()})
    else:
        # The usual fault is a colon in the title, and what was meant is plain enough.
        read = open_source(Source(path, head), problems, may_be_empty=True)
        top = read or Place(path, Problems(), lines)
    front = top.read(FrontMatter) or FrontMatter()
    if "draft" in lines and not re.match(r"(?i)\W*(false|no|off)\b", lines["draft"]):
        front = front.model_copy(update={"draft": True})  # when in doubt, it is not published
    if front.turn and front.turn not in turns:
        top["turn"].warn(f"no turn {quoted(front.turn)} has begun{suggest(front.turn, turns)}")
        front = front.model_copy(update={"turn": None})
    return Story(front, "\n" * head.count("\n") + text[closing.end() :])


def _toml_value(typed: str) -> str:
    found = _TOML_VALUE.match(typed)
    assert found
    return re.sub(r'\\(["\\])', r"\1", found[1] or "") or (found[2] or found[3] or "").strip()


def picture_called(typed: str, names: Collection[str]) -> str | None:
    """The one of `names` that a story means. A HEIC has become a JPEG if it was sent."""
    spellings = [typed.removeprefix("./"), unquote(typed).removeprefix("./")]
    spellings += [cleaned_name(spelling) for spelling in spellings]
    exact = (name for name in spellings if name in names)
    loose = (name for name in names if slug(name) in map(slug, spellings))
    return next(exact, None) or next(loose, None)


def cleaned_name(name: str) -> str:
    """The name of a picture once it is cleaned."""
    return re.sub(r"(?i)\.hei[cf]$", ".jpg", name)


def read_picture(file: Path) -> tuple[bytes, str]:
    """A picture, and the suffix that its bytes call for. A CampError says why it is none."""
    try:
        with file.open("rb") as stream:
            content = stream.read(MOST_PICTURE_BYTES + 1)
    except OSError as error:
        raise CampError(f"this file cannot be read ({error.strerror})") from None
    if len(content) > MOST_PICTURE_BYTES:
        raise CampError("this is larger than the limit of 10 MB")
    return content, picture_suffix(content)


def picture_suffix(content: bytes) -> str:
    for suffix, opening in PICTURES.items():
        if re.match(opening, content):
            return suffix
    raise CampError("this is not a JPEG, HEIC, PNG, GIF or WebP picture")
