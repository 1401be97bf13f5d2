"""What a page can ask of the engine. A worker holds one campaign at a time."""

import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from camp.engine.campaign import Campaign
from camp.files.ids import id_from
from camp.files.zips import files_under, unzip_campaign, zip_of
from camp.session import playing, verifying
from camp.session.desk import Desk, Reading, Review, Rival
from camp.session.opening import reading
from camp.session.resolving import Played

if TYPE_CHECKING:
    from camp.publish.site import CampaignSite

GIVEN = Path("/given.zip")
"""Where the worker puts the file that comes with a call."""


class Calls:
    campaign: Campaign
    progress: Callable[[float], None]

    def __init__(self) -> None:
        self._desks: dict[str, Desk] = {}
        self._site: CampaignSite | None = None

    def open(self) -> None:
        """Open the campaign in the given zip."""
        self._replace(lambda folder: unzip_campaign(GIVEN, folder))

    def verify(self) -> dict[str, Any]:
        """Verify the campaign in the given zip."""
        verified = verifying.verify(GIVEN)
        return {"findings": verified.findings, "problems": list(map(str, verified.problems))}

    def ask_game(self, question: str, given: dict[str, Any]) -> Any:
        return self.campaign.game.answer(self.campaign.state, question, given)

    # The desk. `desk` is the path of the draft that it stands for.

    def check(self, desk: str, text: str) -> Review:
        return self._desk(desk).check(text)

    def read(self, desk: str, text: str) -> Reading | None:
        return self._desk(desk).read(text)

    def differences(self, desk: str, text: str, other: str) -> list[str]:
        return self._desk(desk).differences(text, other)

    def rivals(self, desk: str) -> list[Rival]:
        return self._desk(desk).rivals()

    def odds(self, desk: str, text: str, guesses: dict[str, str], trials: int) -> Sequence[str]:
        def numbers() -> Iterator[int]:
            for number in range(trials):
                self.progress(number / trials)
                yield number

        return self._desk(desk).odds(text, guesses, numbers())

    def preview_story(self, text: str, pictures: dict[str, str]) -> str:
        """A story's body as HTML. `pictures` has the address of each, by its name."""
        from camp.publish.prose import ParsedProse  # it needs a heavy library

        return str(ParsedProse(text).html({}, pictures, alt="Your photo"))

    # Play now

    def start(self, game: str, title: str, seats: list[dict[str, str]], rules: str) -> None:
        seated = [playing.Seat(**seat) for seat in seats]
        self._replace(lambda folder: playing.start(folder, game, title, seated, rules))

    def position(self) -> playing.Position:
        return playing.position(self.campaign)

    def play(self, desk: str, text: str) -> dict[str, Any]:
        player = self._desk(desk).draft.player
        return self._played(lambda folder: playing.play(folder, player, text))

    def close_window(self) -> dict[str, Any]:
        return self._played(lambda folder: playing.play_on(folder, close=True))

    def file(self, path: str) -> bytes | None:
        """A file of the campaign's site."""
        return self._pages().file(path)

    def export(self) -> bytes:
        return zip_of(files_under(self.campaign.folder.root))

    def _desk(self, path: str) -> Desk:
        if path not in self._desks:
            self._desks[path] = Desk(self.campaign, path)
        return self._desks[path]

    def _pages(self) -> "CampaignSite":
        from camp.publish.site import CampaignSite  # it needs heavy libraries, and a desk does not
        from camp.publish.view import CampaignView

        if not self._site:
            home = id_from(self.campaign.title) or "campaign"
            self._site = CampaignSite(CampaignView(self.campaign, home, is_played_here=True))
        return self._site

    def _played(self, play: Callable[[Path], list[Played]]) -> dict[str, Any]:
        """Play, and return the page of the first turn that was resolved, and what moves did."""
        try:
            played = play(self.campaign.folder.root)
        finally:
            self._read(self.campaign.folder.root)
        turns = [each.turn for each in played if each.kind == "resolve"]
        reports = [r.path for r in self._pages().view.reports if r.turn in turns[:1]]
        moves = [line.text for each in played if each.kind == "move" for line in each.lines]
        return {"report": next(iter(reports), None), "moves": moves}

    def _replace(self, fill: Callable[[Path], None]) -> None:
        """Hold the campaign that `fill` puts in a new folder. If that fails, the old one stays."""
        old, folder = getattr(self, "campaign", None), Path(tempfile.mkdtemp(), "campaign")
        fill(folder)
        self._read(folder)
        if old:
            shutil.rmtree(old.folder.root)

    def _read(self, folder: Path) -> None:
        with reading(folder) as self.campaign:
            self._desks, self._site = {}, None
