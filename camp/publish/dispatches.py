"""Players' own stories, as pages."""

import datetime
import hashlib
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import unquote

from camp.engine.campaign import Campaign
from camp.engine.game import Page
from camp.files.dispatches import picture_called, player_folders, read_story
from camp.files.history import WritingTimes
from camp.files.ids import id_from
from camp.files.problems import CampError, printable, quoted, suggest
from camp.files.words import capital
from camp.publish.links import LinkTargets
from camp.publish.pictures import Photo, Take, checked
from camp.publish.prose import ParsedProse

_MOST_ADDRESS_LETTERS = 50
_MOST_PICTURES = 100
_HAS_POSITION = (
    "this photo says where it was taken. The site leaves that out, but anyone who can read the "
    "repository can see it, in its history too; 'camp send --as {} FILE' cleans the file"
)


@dataclass(frozen=True)
class Dispatch:
    file: str
    """Its path in the campaign's folder. `path` is that of its page."""
    path: str
    title: str
    player: str
    turn: str | None
    date: datetime.date | None
    written: datetime.datetime
    game: str
    """Another game that the story is about, if any."""
    summary: str
    body: ParsedProse
    pictures: Mapping[str, str]
    """The address of each picture that shows, by the one that was typed."""
    photos: Mapping[str, bytes]
    """By their paths in the site, in the story's order."""
    photo: str | None
    """The path of the first, and `thumbnail` that of its small version."""
    thumbnail: str | None


def pages(campaign: Campaign, dispatches: Sequence[Dispatch]) -> Iterator[Page]:
    if not dispatches:
        return
    yield Page(
        "dispatches.html",
        "site/dispatches.html",
        "Dispatches",
        {"dispatches": dispatches},
        menu="Dispatches",
        summary=f"{campaign.title}, in the players’ own words.",
    )
    padded = [None, *dispatches, None]
    for newer, dispatch, older in zip(padded, dispatches, padded[2:], strict=False):
        context = {"dispatch": dispatch, "newer": newer, "older": older, "photo": dispatch.photo}
        yield Page(
            dispatch.path, "site/dispatch.html", dispatch.title, context, summary=dispatch.summary
        )
    photos = {path: photo for dispatch in dispatches for path, photo in dispatch.photos.items()}
    for path, photo in photos.items():
        yield Page(path, "", "", content=photo)


def gather(campaign: Campaign, only: str | None = None, take: Take = checked) -> list[Dispatch]:
    """Read every dispatch, or `only` one player's, newest first, and warn of their faults."""
    turns, found = campaign.turns(), list[Dispatch]()
    # A turn whose files are being held is no mistake, though it has no page yet.
    held = {file.split("/")[1] for file in campaign.folder.files if file.startswith("turns/")}
    known = dict.fromkeys(turns, True) | dict.fromkeys(sorted(held.difference(turns)), False)
    stories: dict[str, str] = {}
    players, written = campaign.config.players, WritingTimes(campaign.folder.root)
    for player, paths in player_folders(campaign.folder, players, campaign.problems):
        folder = _PlayerFolder(campaign, player, paths, take, written)
        for path in folder.stories:
            stories[path] = _address(player, path, stories.values())
        if only in (None, player):
            found += filter(None, (folder.read(p, stories[p], known) for p in folder.stories))
            folder.warn_of_unused_pictures()
            for path in folder.drafts:
                del stories[path]
    # Only a build knows the site's other pages, so it checks the links to those.
    targets = LinkTargets(stories, campaign.problems)
    for dispatch in found:
        targets.find(dispatch.body, dispatch.file, only=".md")
    return _newest_first(found, turns)


def _address(player: str, path: str, taken: Collection[str]) -> str:
    """The path of a story's page. A name that is no id gets a hash, so no other can move it."""
    name = unicodedata.normalize("NFC", PurePosixPath(path).name)
    stem = id_from(name[:-3].casefold())[:_MOST_ADDRESS_LETTERS] or "dispatch"
    address, seed = f"dispatches/{player}/{stem}.html", printable(name)
    is_plain = name == f"{stem}.md"
    while not is_plain or address in taken:
        seed, is_plain = hashlib.sha256(seed.encode()).hexdigest(), True
        address = f"dispatches/{player}/{stem}.{seed[:6]}.html"
    return address


def _newest_first(dispatches: Sequence[Dispatch], turns: Sequence[str]) -> list[Dispatch]:
    """Sort by date, then turn. One with no date is as new as the day that it was written, and as
    any that came before it: in an earlier turn if both name one, or else into the folder."""
    rank = {turn: number for number, turn in enumerate([*turns, None])}

    def follows(one: Dispatch, other: Dispatch) -> bool:
        if one.turn:
            return rank[other.turn] <= rank[one.turn]
        return other.written <= one.written

    def age(one: Dispatch) -> tuple[datetime.date, int, datetime.datetime, str]:
        earlier = (other.date for other in dispatches if other.date and follows(one, other))
        date = one.date or max([one.written.date(), *earlier])
        return date, rank[one.turn], one.written, one.path

    return sorted(dispatches, key=age, reverse=True)


class _PlayerFolder:
    """One player's folder. Its stories can show its pictures, and no others."""

    def __init__(
        self,
        campaign: Campaign,
        player: str,
        paths: Sequence[str],
        take: Take,
        written: WritingTimes,
    ) -> None:
        self.take, self.written = take, written
        self.folder, self.problems, self.player = campaign.folder, campaign.problems, player
        self.stories = [path for path in paths if path.lower().endswith(".md")]
        self.pictures = {PurePosixPath(p).name: p for p in paths if p not in self.stories}
        self.used: dict[str, Photo | None] = {}
        self.drafts: list[str] = []
        self.in_drafts: set[str | None] = set()

    def read(self, path: str, address: str, turns: Mapping[str, bool]) -> Dispatch | None:
        """Read a story. `turns` has those that it may name, and whether each has begun."""
        story = read_story(self.folder, path, turns, self.problems)
        if not story:
            return None
        body = ParsedProse(story.body)
        if story.front.draft:
            self.drafts.append(path)
            self.in_drafts |= {picture_called(typed, self.pictures) for typed in body.pictures}
            return None
        title = body.take_title(story.front.title) or _title_from(PurePosixPath(path).stem)
        home, shown = f"dispatches/{self.player}/", dict[str, Photo]()
        for typed in body.pictures[:_MOST_PICTURES]:
            if not (name := picture_called(typed, self.pictures)):
                self.problems.warn(path, self._why_not(unquote(typed)), body.mark_of(typed))
            elif picture := self._picture(name, self.take):
                shown[typed] = picture
        first = next(iter(shown.values()), None)
        photos = {home + p.name: p.files[p.name] for p in shown.values() if p.files}
        photos |= {home + name: file for name, file in (first.files if first else {}).items()}
        return Dispatch(
            file=path,
            path=address,
            title=title,
            player=self.player,
            turn=story.front.turn if turns.get(story.front.turn or "") else None,
            date=story.front.date,
            written=self.written(path),
            game=story.front.game,
            summary=body.summary,
            body=body,
            pictures={typed: photo.name for typed, photo in shown.items()},
            photos=photos,
            photo=first and home + first.name,
            thumbnail=first and home + first.small,
        )

    def warn_of_unused_pictures(self) -> None:
        for name, path in self.pictures.items():
            if name in self.used:
                continue
            # It is in the repository all the same, where a position can be read.
            if self._picture(name, checked) and name not in self.in_drafts:
                line = f"![what it shows]({name.replace(' ', '%20')})"
                self.problems.warn(path, f"no dispatch shows this picture; add {line} to one")

    def _why_not(self, typed: str) -> str:
        if re.search(r"[/\\:]", typed.removeprefix("./")):
            return (
                f"{quoted(typed)} is not shown; "
                "put the picture beside the dispatch, and give only its name"
            )
        return f"there is no picture {quoted(typed)} beside this{suggest(typed, self.pictures)}"

    def _picture(self, name: str, take: Take) -> Photo | None:
        if name not in self.used:
            path, self.used[name] = self.pictures[name], None
            try:
                photo = self.used[name] = take(self.folder.root / path)
            except CampError as error:
                self.problems.warn(path, f"{error}, so it is not shown")
            else:
                if photo.has_position:
                    self.problems.warn(path, _HAS_POSITION.format(self.player))
        return self.used[name]


def _title_from(stem: str) -> str:
    words = " ".join(re.sub(r"[-_]", " ", printable(unicodedata.normalize("NFC", stem))).split())
    return capital(words) or "A dispatch"
