"""Handing in a player's files: putting them in place here, or packing them to go elsewhere."""

from collections.abc import Collection
from pathlib import Path

from msgspec import Struct

from camp.engine.campaign import Campaign
from camp.engine.checking import Checked
from camp.engine.drafts import Draft, drafts_of
from camp.engine.key import Key
from camp.files.problems import CampError, Problem
from camp.files.source import Source
from camp.session.checking import CheckedFile
from camp.session.choosing import choose
from camp.session.opening import writing
from camp.session.resolving import Played, narrate, take_move
from camp.session.waiting import Waiting, waiting


class Parcel(Struct):
    """A file as it is sent."""

    checked: CheckedFile
    """Its `path` is where it goes."""
    content: str
    is_sealed: bool
    is_replacement: bool


class Sending(Struct):
    parcels: list[Parcel]
    blank: list[str]
    """Drafts that are not filled in yet, and so are not sent."""
    turn: str
    window: str
    problems: list[Problem]
    played: list[Played] = []
    """What the moves that were carried out at once did."""
    waiting: Waiting | None = None
    spent: list[str] = []
    """Files to delete once packed parcels have gone."""


def send(
    directory: Path | None,
    player: str | None,
    file: Path | None = None,
    key: Key | None = None,
    *,
    replace: bool = False,
) -> Sending:
    """Check a player's drafts, or `file`, and put them where they are owed.

    With no player, it takes everyone's reports. One that is in stands, unless it is to `replace`.
    """
    with writing(directory) as campaign:
        chosen, result = _prepare(campaign, player, file)
        for draft, checked in chosen:
            if draft.owed.is_shared and not replace:
                _refuse_to_overrule(draft, checked)
        moves_at_once = not campaign.config.on_a_forge and (key or not campaign.secrecy.is_sealed)
        for draft, checked, parcel in [(*pair, _parcel(*pair)) for pair in chosen]:
            if draft.is_move and moves_at_once:
                campaign.key = key
                result.played += narrate(
                    campaign, take_move(campaign, draft.player, checked.source)
                )
            else:
                campaign.folder.write(draft.place, parcel.content)
                result.parcels.append(parcel)
        for name in result.spent:
            campaign.folder.remove(name)
        result.waiting, result.problems = waiting(campaign), list(campaign.problems)
        return result


def pack(
    directory: Path | None, player: str | None, file: Path | None, unshared: Collection[str] = ()
) -> Sending:
    """Check and seal what `send` would take, for a pull request, and put nothing in place.

    `unshared` names the files that the group has not seen, which do not count as sent.
    """
    with writing(directory) as campaign:
        files, places = campaign.folder.files, [d.place for d in drafts_of(campaign)]
        here_only = {p: files.pop(p) for p in set(places) if p in files and files[p][0] in unshared}
        chosen, result = _prepare(campaign, player, file, again=True)
        result.parcels = [_parcel(draft.with_unique_path(), checked) for draft, checked in chosen]
        # The referee's copy comes back, and git will not pull over a file that is in its way.
        result.spent += [name for draft, _ in chosen for name in here_only.get(draft.place, ())]
        return result


def _prepare(
    campaign: Campaign, player: str | None, file: Path | None, *, again: bool = False
) -> tuple[list[tuple[Draft, Checked]], Sending]:
    """Check what is to be sent, and begin the result."""
    sources, blank = choose(campaign, player, file, again=again)
    chosen = [(draft, draft.check(source)) for draft, source in sources]
    for _, checked in chosen:
        campaign.problems.extend(checked.problems)
    campaign.problems.stop_if_any_error()
    assert campaign.window
    result = Sending([], blank, campaign.turn, campaign.window.name, list(campaign.problems))
    # The draft of a move goes with it, or the next send would make the move again.
    result.spent = [draft.path for draft, _ in chosen if draft.is_move and not file]
    return chosen, result


def _parcel(draft: Draft, checked: Checked) -> Parcel:
    place, content = draft.wrapped(checked.source.text)
    file = CheckedFile.of(draft.campaign.folder.name_of(place), checked)
    return Parcel(file, content, place != draft.owed.path, draft.is_sent)


def _refuse_to_overrule(draft: Draft, checked: Checked) -> None:
    there = draft.sent_text()
    if there and not checked.says_the_same(draft.check(Source("", there))):
        raise CampError(
            f"another version of {draft.owed.path} is in already ('camp check' shows both); "
            "if both sides agree on yours, send it with --replace"
        )
