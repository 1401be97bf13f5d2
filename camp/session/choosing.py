"""Working out which owed files a `send` is meant for."""

import re
from pathlib import Path

from camp.engine import seats
from camp.engine.campaign import Campaign
from camp.engine.drafts import Draft, NoDraftError, drafts_of
from camp.engine.labels import labels_in
from camp.files.finding import canonical
from camp.files.problems import CallError
from camp.files.source import Source, read_source

Chosen = list[tuple[Draft, Source]]


def choose(
    campaign: Campaign, player: str | None, file: Path | None, *, again: bool
) -> tuple[Chosen, list[str]]:
    """What to send for each owed file, and the names of the drafts that are left blank.

    With `again`, orders go even if this folder has them as sent: others may have gone since.
    """
    if not player:
        return _reports(campaign)
    if file:
        campaign.folder.ignore(file)
    drafts = drafts_of(campaign, campaign.player(player), optional=bool(file))
    if not drafts:
        raise CallError(f"nothing is owed by {player} just now; see 'camp status'")
    if file:
        source = read_source(file, str(file), campaign.problems)
        return [(_meant_by(file, source, drafts), source)] if source else [], []
    if not any(draft.exists for draft in drafts):
        raise NoDraftError("there is no draft to send")
    return _unsent(drafts, again=again)


def _reports(campaign: Campaign) -> tuple[Chosen, list[str]]:
    drafts = [draft for draft in drafts_of(campaign) if draft.owed.is_shared and draft.exists]
    if not drafts:
        raise CallError("there is no draft of a battle report here")
    chosen: dict[str, tuple[Draft, Source]] = {}
    unsent, blank = _unsent(drafts, again=False)
    for draft, source in unsent:
        first, its = chosen.setdefault(draft.owed.path, (draft, source))
        if its.text != source.text and not first.check(its).says_the_same(draft.check(source)):
            message = f"this and {its.path} tell one battle in two ways; delete one"
            campaign.problems.error(source.path, message)
    return list(chosen.values()), blank


def _unsent(drafts: list[Draft], *, again: bool) -> tuple[Chosen, list[str]]:
    """The drafts to send. Those not filled in yet can wait, as long as another is ready."""
    sources = ((draft, draft.unsent(again=again and not draft.owed.is_shared)) for draft in drafts)
    unsent = [(draft, source) for draft, source in sources if source]
    blank = [source.path for draft, source in unsent if draft.is_blank(source)]
    started = [(draft, source) for draft, source in unsent if source.path not in blank]
    return (started, blank) if started else (unsent, [])


def _meant_by(file: Path, source: Source, drafts: list[Draft]) -> Draft:
    """The draft that a file stands for, told by its label, its name or its content."""
    campaign, kinds = drafts[0].campaign, {draft.label.kind: draft for draft in drafts}
    labelled = [label.kind for label in labels_in(source.text).values()]
    if not labelled:
        _check_the_turn_in_its_name(campaign, file)
    named = sorted((kind for kind in kinds if kind in canonical(file.name)), key=len, reverse=True)
    if kind := next((kind for kind in (*labelled, *named) if kind in kinds), None):
        return kinds[kind]
    # A file from a chat has no telling name, but often only one draft could be meant.
    asked = [d for d in drafts if not d.owed.optional or d.owed in seats.asked_for(campaign)]
    fitting = [draft for draft in asked if len(asked) == 1 or draft.check(source).is_fine]
    if len(fitting) != 1:
        raise CallError(
            f"several files are owed; name this one after which it is: {', '.join(kinds)}"
        )
    return fitting[0]


def _check_the_turn_in_its_name(campaign: Campaign, file: Path) -> None:
    """Refuse a draft or a download that is named for a turn that is over."""
    named = re.match(r"(\w+)-([\w-]+)-\w", canonical(file.name))
    if named and named[1] in campaign.turns()[:-1] and named[2] not in campaign.game.setup_kinds:
        campaign.problems.error(
            str(file),
            f"this file is named for {named[1]}, and {campaign.turn} is open; write a new "
            "one, or if you mean to use it again, rename it",
        )
