"""Who may write what: reading one changed file of a pull request, as data and nothing else."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from camp.engine import amendments, checking, inbox, seats
from camp.engine.campaign import Campaign
from camp.engine.checking import Checked
from camp.engine.envelope import SUFFIX, Envelope, beside
from camp.engine.game import Owed
from camp.engine.merged import INBOX
from camp.engine.misplaced import NO_TABLE_ROLLS
from camp.engine.secrecy import window_id
from camp.files.dispatches import MOST_PICTURE_BYTES, PICTURES, cleaned_name, picture_suffix
from camp.files.finding import CONFIG, canonical
from camp.files.folder import AMENDMENTS
from camp.files.ids import is_id, slug
from camp.files.problems import CampError, Problems, suggest
from camp.files.source import MOST_BYTES, Source, decode_source
from camp.forge.accounts import ACCOUNTS, GONE
from camp.forge.checkout import Change

_MOST_NAME_BYTES = 120
_NOT_ON_WINDOWS = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)-?\.")


class RefusedError(CampError):
    """The sender can mend it."""

    def __init__(self, *reasons: str) -> None:
        super().__init__(*reasons)
        self.reasons = reasons


class NotOursError(CampError):
    """It is for a person to look at."""


class LateError(CampError):
    """Its window has closed."""


class EarlyError(CampError):
    """Its window has not opened."""


@dataclass(frozen=True)
class Submission:
    """A file that its sender may send, and that is legal now."""

    kind: str
    """`file`, `move`, `report`, `amendment` or `dispatch`."""
    campaign: Campaign
    change: Change
    place: str
    content: bytes | None
    """None deletes a dispatch."""
    checked: Checked | None = None
    owed: Owed | None = None
    side: list[str] = field(default_factory=list)
    """The players of `owed` for whom the sender speaks."""
    had_position: bool = False
    """Whether it is a photo that said where it was taken."""

    @property
    def code(self) -> str:
        """Names these exact bytes in an approval."""
        return hashlib.sha256(self.place.encode() + b"\0" + (self.content or b"")).hexdigest()[:32]


def seats_of(campaign: Campaign, login: str) -> list[str]:
    seats = campaign.config.players.items()
    return [player for player, seat in seats if seat.login == login.lower() and not seat.retired]


def speaks_for(campaign: Campaign, login: str) -> list[str]:
    """A login's own seats, and those that it delivers for. Nobody speaks for a retired seat."""
    seats = campaign.config.players.items()
    return [id_ for id_, s in seats if login.lower() in (s.login, s.via) and not s.retired]


def owed_by(campaign: Campaign, login: str) -> list[Owed]:
    """What a login can send for the open window, a next move for each of its seats included."""
    window, seats = campaign.window, speaks_for(campaign, login)
    if not window or campaign.progress.freeze:
        return []
    moves = [inbox.next_move(campaign, window, seat) for seat in seats if window.moves]
    return [owed for owed in window.owed if set(owed.players) & set(seats)] + moves


def _check_name(name: str) -> None:
    """Refuse a name that some system cannot check out, as it would stop `git pull` there."""
    if len(name.encode()) > _MOST_NAME_BYTES:
        raise RefusedError("this name is too long; choose a shorter one")
    if not name.isprintable() or _NOT_ON_WINDOWS.match(slug(name)):
        raise RefusedError("Windows cannot have a file of this name; choose another")
    if name == CONFIG:
        raise RefusedError("this name would make its folder a campaign; choose another")


class Reader:
    def __init__(
        self,
        campaign: Campaign,
        author: str,
        change: Change,
        path: str,
        content: Callable[[Change, int], bytes | None],
    ) -> None:
        """`path` is the change's path within the campaign."""
        self.campaign, self.author, self.change, self.typed = campaign, author, change, path
        self.path, self._content = canonical(path), content
        self.area = self.path.partition("/")[0] if "/" in self.path else ""
        self.own, self.seats = seats_of(campaign, author), speaks_for(campaign, author)
        self.is_host = author.lower() in campaign.config.hosts

    def destination(self) -> str:
        """The same for two files of which the newer replaces the older."""
        if self.area == INBOX and self.change.blob:
            with suppress(RefusedError):
                return self._addressed()
        return self.typed

    def is_addressed(self) -> bool:
        """Whether this is an envelope in inbox/ that was sealed for this campaign."""
        return self.destination() != self.typed

    def is_own_file(self) -> bool:
        """Whether it is in the place of a file that its sender alone owes now."""
        own = [owed for owed in owed_by(self.campaign, self.author) if not owed.is_shared]
        return bool(self.change.blob) and any(self._is_at(owed) for owed in own)

    def meant_for(self) -> list[Owed]:
        """The owed files that it may be an attempt at, however faulty it is."""
        if self.area not in (*self.campaign.folder.owed_folders, INBOX):
            return []
        own = owed_by(self.campaign, self.author)
        named = [owed for owed in inbox.owed_now(self.campaign) if self._is_at(owed)]
        if not named:
            return [owed for owed in own if not owed.is_shared] or own
        # A login that campaign.yaml misspells must not cost its owner the window.
        return named if named[0] in own or named[0].is_shared or not self.seats else []

    def _is_at(self, owed: Owed) -> bool:
        return canonical(self.destination()) in (owed.path, beside(owed.path))

    def read(self) -> Submission:
        item = self._by_its_folder()
        if not self.campaign.folder.holds(item.place):
            raise NotOursError
        if item.kind in ("dispatch", "amendment", "move") and item.content is not None:
            _check_name(PurePosixPath(item.place).name)
        return item

    def _by_its_folder(self) -> Submission:
        area = self.area
        if area == "dispatches":
            return self._dispatch()
        is_read = area in (*self.campaign.folder.owed_folders, INBOX, AMENDMENTS)
        could_be_owed = self.campaign.game.could_owe(self.campaign.state, self.path)
        if not (is_read or could_be_owed) or not self.change.blob:
            raise NotOursError
        if PurePosixPath(self.path).name == "rolls.yaml":
            raise RefusedError(NO_TABLE_ROLLS) if self.campaign.secrecy.is_sealed else NotOursError
        if area == AMENDMENTS:
            return self._amendment()
        return self._owed(self._addressed() if area == INBOX else self.path)

    def _addressed(self) -> str:
        """Where an envelope in inbox/ belongs, which it says in the clear."""
        try:
            address = Envelope.parse(self._source().text).address
        except RefusedError:
            raise
        except CampError as error:
            raise RefusedError(str(error)) from None
        if address.campaign != self.campaign.progress.campaign:
            raise RefusedError("this envelope was sealed for another campaign")
        return beside(canonical(address.path))

    def _owed(self, place: str) -> Submission:
        campaign, window = self.campaign, self.campaign.window
        path = place.removesuffix(SUFFIX) + ".yaml" if place.endswith(SUFFIX) else place
        missed = (late for entry in campaign.entries for late in entry.header.missed)
        closed = {*campaign.inputs(), *missed}
        past = tuple(f"turns/{turn}/" for turn in campaign.turns()[:-1])
        if not window or campaign.progress.freeze or path.startswith(past):
            raise LateError
        owed = next((owed for owed in window.owed if owed.path == path), None)
        may_come_again = place == path and campaign.game.could_owe(campaign.state, path)
        if (not owed and path in closed and not may_come_again) or self._missed_its_window(owed):
            raise LateError
        kind = "report" if owed and owed.is_shared else "file"
        if not owed and (mover := inbox.mover_of(campaign.config.players, window, path)):
            owed, kind = inbox.move_at(window, mover, path), "move"
        if not owed:
            raise self._not_owed(place, path)
        # A courier who fought in the battle speaks only for their own side of it.
        side = [player for player in self.own if player in owed.players]
        side = side or [player for player in self.seats if player in owed.players]
        if not side and not (kind == "report" and (self.is_host or self.seats)):
            raise self._not_theirs(owed.players)
        if (wanted := inbox.place_of(campaign, owed)) != place:
            raise RefusedError(
                "this window is secret, and anyone can read this file, so you may want to change "
                "your orders; seal them with 'camp send', and delete this"
                if wanted != path
                else f"this window takes no envelopes; send {path} as it is"
            )
        checked = _legal(checking.check_arrival(campaign, owed, self._source()))
        return Submission(kind, campaign, self.change, place, self._bytes(), checked, owed, side)

    def _missed_its_window(self, owed: Owed | None) -> bool:
        """Whether it was sealed for an earlier window that asked for the same file."""
        if not owed or owed not in seats.asked_again(self.campaign):
            return False
        window = self.campaign.window
        assert window
        with suppress(CampError):
            return Envelope.parse(self._source().text).address.window != window_id(window)
        return False

    def _not_owed(self, place: str, path: str) -> CampError:
        campaign = self.campaign
        if place == path and campaign.game.could_owe(campaign.state, path):
            if campaign.secrecy.is_sealed and not campaign.game.is_report(path):
                return RefusedError(
                    "its window has not opened, and anyone can read this; "
                    "delete it, and use 'camp send' then"
                )
            return EarlyError()
        own = [
            inbox.place_of(campaign, owed)
            for owed in inbox.owed_now(campaign)
            if set(owed.players) & set(self.seats)
        ]
        return RefusedError(
            f"the open window asks for no such file{suggest(place, own) if own else ''}"
        )

    def _not_theirs(self, players: tuple[str, ...]) -> RefusedError:
        logins = {self.campaign.config.players[player].login for player in players}
        if self.seats:
            you = f"you send for {', '.join(self.seats)}"
        elif GONE + self.author.lower() in logins:
            you = (
                "that seat belongs to the account that had your login before; if that was you, "
                f"ask the host to delete its line in {ACCOUNTS}"
            )
        else:
            you = "no seat in campaign.yaml has your login; ask the host"
        return RefusedError(f"only {' or '.join(players)} may send this, and {you}")

    def _amendment(self) -> Submission:
        campaign, name = self.campaign, PurePosixPath(self.path)
        if not self.seats and not self.is_host:
            raise RefusedError("only a player or a host may propose an amendment")
        if name.suffix != ".yaml":
            raise RefusedError("an amendment's name must end in .yaml")
        source = self._source()
        try:
            place = amendments.path_for(campaign, name.stem, source)
            checked = amendments.check(campaign, place, source)
        except CampError as error:
            raise RefusedError(str(error)) from None
        return Submission("amendment", campaign, self.change, place, self._bytes(), _legal(checked))

    def _dispatch(self) -> Submission:
        _, *rest = self.typed.split("/")
        name = PurePosixPath(rest[-1])
        owner, suffix = slug(rest[0]), name.suffix.lower()
        if len(rest) != 2 or owner not in self.campaign.config.players:
            raise RefusedError("a dispatch goes straight in dispatches/<player>/")
        if owner not in self.seats:
            raise self._not_theirs((owner,))
        if suffix not in (".md", *PICTURES) or not is_id(slug(name.stem)):
            raise RefusedError(
                f"name it with a few plain words, ending in .md, {', '.join(PICTURES)}"
            )
        place = f"dispatches/{owner}/{name.name}"
        if not self.change.blob:
            return Submission("dispatch", self.campaign, self.change, place, None)
        if suffix != ".md":
            return self._picture(cleaned_name(place), suffix)
        self._source()
        return Submission("dispatch", self.campaign, self.change, place, self._bytes())

    def _picture(self, place: str, suffix: str) -> Submission:
        from camp.files import photos  # most runs do without Pillow

        sent = self._bytes(MOST_PICTURE_BYTES)
        try:
            picture_suffix(sent)
            content, had = photos.cleaned(sent, suffix), photos.has_position(sent)
        except CampError as error:
            raise RefusedError(str(error)) from None
        return Submission("dispatch", self.campaign, self.change, place, content, had_position=had)

    def _bytes(self, most: int = MOST_BYTES) -> bytes:
        if not self.change.mode.startswith("100"):
            raise RefusedError("this is a symbolic link or a submodule; send a regular file")
        if (content := self._content(self.change, most)) is None:
            raise RefusedError(f"this is larger than the limit of {most // MOST_BYTES} MB")
        return content

    def _source(self) -> Source:
        problems = Problems()
        if source := decode_source(self._bytes(), self.change.path, problems):
            return source
        raise RefusedError(*(problem.message for problem in problems.errors))


def _legal(checked: Checked) -> Checked:
    if not checked.is_fine:
        raise RefusedError(*checking.faults_of(checked))
    return checked
