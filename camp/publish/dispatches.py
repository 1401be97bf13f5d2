"""Players' own stories, as pages."""

import datetime
import hashlib
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from markupsafe import Markup

from camp.engine.campaign import Campaign
from camp.engine.game import Page
from camp.files.dispatches import read_picture, read_story, shelves
from camp.files.ids import id_from, slug
from camp.files.problems import Mark, printable, quoted, suggest
from camp.publish.view import CampaignView

_HEADING = re.compile(r"\s*# +(.{1,200})\n")
_MOST_ADDRESS_LETTERS = 50


@dataclass(frozen=True)
class Dispatch:
    path: str
    title: str
    player: str
    turn: str | None
    date: datetime.date | None
    game: str
    """Another game that the story is about, if any."""
    summary: str
    html: Markup
    photos: Mapping[str, bytes]
    """By their paths in the site, in the story's order."""

    @property
    def photo(self) -> str | None:
        return next(iter(self.photos), None)


_READ: WeakKeyDictionary[CampaignView, list[Dispatch]] = WeakKeyDictionary()


def read(view: CampaignView) -> list[Dispatch]:
    """The campaign's dispatches, newest first."""
    if view not in _READ:
        _READ[view] = gather(view.campaign)
    return _READ[view]


def pages(view: CampaignView) -> Iterator[Page]:
    dispatches = read(view)
    if not dispatches:
        return
    yield Page(
        "dispatches.html",
        "site/dispatches.html",
        "Dispatches",
        {"dispatches": dispatches},
        menu="Dispatches",
        summary=f"{view.campaign.title}, in the players’ own words.",
    )
    for newer, dispatch, older in zip(
        [None, *dispatches], dispatches, [*dispatches[1:], None], strict=False
    ):
        context = {"dispatch": dispatch, "newer": newer, "older": older, "photo": dispatch.photo}
        yield Page(
            dispatch.path, "site/dispatch.html", dispatch.title, context, summary=dispatch.summary
        )
    photos = {path: photo for dispatch in dispatches for path, photo in dispatch.photos.items()}
    for path, photo in photos.items():
        yield Page(path, "", "", content=photo)


def gather(campaign: Campaign, only: str | None = None) -> list[Dispatch]:
    """Read every dispatch, or `only` one player's, and warn the campaign of their faults."""
    turns, found = campaign.turns(), dict[str, Dispatch]()
    # A turn whose files are being held is no mistake, though it has no page yet.
    held = {file.split("/")[1] for file in campaign.folder.files if file.startswith("turns/")}
    known = dict.fromkeys(turns, True) | dict.fromkeys(sorted(held.difference(turns)), False)
    for player, paths in shelves(campaign.folder, campaign.config.players, campaign.problems):
        if only in (None, player):
            shelf = _Shelf(campaign, player, paths)
            for path in shelf.stories:
                if dispatch := shelf.dispatch(path, _address(player, path, found), known):
                    found[dispatch.path] = dispatch
            shelf.warn_of_unused_pictures()
    return _newest_first(list(found.values()), turns)


def _address(player: str, path: str, taken: Collection[str]) -> str:
    """A name that had to be changed gets a mark of its own, so no other file can move its page."""
    name = unicodedata.normalize("NFC", PurePosixPath(path).name)
    stem = id_from(name[:-3].casefold())[:_MOST_ADDRESS_LETTERS] or "dispatch"
    address, seed = f"dispatches/{player}/{stem}.html", printable(name)
    is_plain = name == f"{stem}.md"
    while not is_plain or address in taken:
        seed, is_plain = hashlib.sha256(seed.encode()).hexdigest(), True
        address = f"dispatches/{player}/{stem}.{seed[:6]}.html"
    return address


def _newest_first(dispatches: Sequence[Dispatch], turns: Sequence[str]) -> list[Dispatch]:
    """One with no date is at least as new as any of its own turn or an earlier one."""
    rank = {turn: number for number, turn in enumerate([None, *turns])}
    dated = [(rank[other.turn], other.date) for other in dispatches if other.turn and other.date]

    def age(dispatch: Dispatch) -> tuple[datetime.date, int, str]:
        earlier = (date for turn, date in dated if turn <= rank[dispatch.turn])
        date = dispatch.date or max(earlier, default=datetime.date.min)
        return date, rank[dispatch.turn], dispatch.path

    return sorted(dispatches, key=age, reverse=True)


class _Shelf:
    """One player's folder. Its stories can show its pictures, and no others."""

    def __init__(self, campaign: Campaign, player: str, paths: Sequence[str]) -> None:
        self.folder, self.problems, self.player = campaign.folder, campaign.problems, player
        self.stories = [path for path in paths if path.lower().endswith(".md")]
        self.pictures = {PurePosixPath(p).name: p for p in paths if p not in self.stories}
        self.used: dict[str, tuple[str, bytes] | None] = {}

    def dispatch(self, path: str, address: str, turns: Mapping[str, bool]) -> Dispatch | None:
        """`turns` has those that a story may name, and whether each has begun."""
        from camp.publish.prose import story_html, summary_of  # most checks need no Markdown

        story = read_story(self.folder, path, turns, self.problems)
        if not story:
            return None
        title, body = story.front.title, story.body
        if heading := _HEADING.match(body):
            words = summary_of(story_html(heading[1].rstrip("# "), lambda _: None, ""))
            if not title or title == words:
                title, body = words, body[heading.end() :]
        title = title or _title_from(PurePosixPath(path).stem)
        photos = {}

        def place(typed: str) -> str | None:
            name = self._name_of(typed)
            if not name:
                self.problems.warn(path, self._why_not(typed), _mark_of(typed, story.body))
            elif picture := self._picture(name):
                photos[f"dispatches/{self.player}/{picture[0]}"] = picture[1]
                return picture[0]
            return None

        html = story_html(body, place, f"A picture from “{title}”")
        front = story.front
        return Dispatch(
            path=address,
            title=title,
            player=self.player,
            turn=front.turn if turns.get(front.turn or "") else None,
            date=front.date,
            game=front.game,
            summary=summary_of(html),
            html=html,
            photos=photos,
        )

    def warn_of_unused_pictures(self) -> None:
        for name, path in self.pictures.items():
            if name not in self.used:
                self.problems.warn(
                    path, f"no dispatch shows this picture; add ![what it shows]({name}) to one"
                )

    def _name_of(self, typed: str) -> str | None:
        spellings = [typed.removeprefix("./"), unquote(typed).removeprefix("./")]
        exact = (name for name in spellings if name in self.pictures)
        loose = (name for name in self.pictures if slug(name) in map(slug, spellings))
        return next(exact, None) or next(loose, None)

    def _why_not(self, typed: str) -> str:
        if re.search(r"[/\\:]", typed.removeprefix("./")):
            return (
                f"{quoted(typed)} is not shown; "
                "put the picture beside the dispatch, and give only its name"
            )
        return f"there is no picture {quoted(typed)} beside this{suggest(typed, self.pictures)}"

    def _picture(self, name: str) -> tuple[str, bytes] | None:
        """Its name in the site comes from its bytes, so it is safe in any address."""
        if name not in self.used:
            self.used[name] = None
            if picture := read_picture(self.folder, self.pictures[name], self.problems):
                content, suffix = picture
                self.used[name] = hashlib.sha256(content).hexdigest()[:16] + suffix, content
        return self.used[name]


def _title_from(stem: str) -> str:
    words = " ".join(re.sub(r"[-_]", " ", printable(unicodedata.normalize("NFC", stem))).split())
    return words[:1].upper() + words[1:] or "A dispatch"


def _mark_of(typed: str, text: str) -> Mark:
    at = text.find(f"]({typed}") + 2 if f"]({typed}" in text else max(text.find(typed), 0)
    return Mark(text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
