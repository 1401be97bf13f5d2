"""Handing back a file that is in and cannot be played, so that it holds up nobody else."""

from collections.abc import Iterator

from camp.engine import checking, drafts, inbox
from camp.engine.campaign import Campaign
from camp.engine.game import Owed, Window
from camp.engine.record import Entry, Returned
from camp.engine.recorder import Recorder
from camp.files.problems import Problems

_NOT_SEALED = "this window is secret, and this file was not sealed, so anyone could read it"


def hand_back(
    recorder: Recorder, window: Window, *, plain_too: bool, with_time: bool
) -> Iterator[Entry]:
    """Record why each bad envelope is returned, and move it to drafts/.

    `plain_too` is for a run with nobody at hand to mend a plain file. The window gets fresh time
    only for a file's first return, or one player could hold it open for good.
    """
    campaign, returned, places = recorder.campaign, {}, []
    for owed in window.owed:
        place = inbox.place_of(campaign, owed)
        if place != owed.path and plain_too and owed.path in campaign.folder.files:
            places.append(owed.path)
            if not inbox.is_in(campaign, owed):
                returned[owed.path] = Returned([_NOT_SEALED])
        if (plain_too or place != owed.path) and (why := faults(campaign, owed)):
            places.append(place)
            returned[owed.path] = why
    is_first = bool(returned.keys() - campaign.progress.returned.keys())
    entries = list(recorder.open(window)) if returned else []
    if returned:
        times = recorder.fresh_time(window) if with_time and is_first else {}
        entries += recorder.start(window)
        entries.append(recorder.append(window, "return", returned=returned, **times))
    for place in places:
        drafts.set_aside(campaign.folder, place)
    yield from entries


def faults(campaign: Campaign, owed: Owed) -> Returned | None:
    """Why the file that is in would be returned, if it would be."""
    if not inbox.is_in(campaign, owed) or inbox.must_send_again(campaign, owed):
        return None
    problems = Problems()
    source = campaign.folder.source(inbox.place_of(campaign, owed), problems)
    if not source:
        return Returned([problem.message for problem in problems.errors])
    checked = checking.check_arrival(campaign, owed, source)
    if checked.is_fine:
        return None
    commitment = inbox.commitment_in(campaign, owed) or ""
    return Returned(checking.faults_of(checked), list(checked.sealed_lines), commitment)
