"""A desk that stays open: one player's file, checked again and again as it is written."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct

from camp.engine import checking, seats
from camp.engine.campaign import Campaign
from camp.engine.drafts import drafts_of
from camp.engine.game import Line
from camp.files.forms import Form, open_source
from camp.files.problems import CampError, FilesError, Mark, Problem, Problems
from camp.files.source import Source, decode_source
from camp.files.tree import Map, Seq, plain
from camp.session.trials import try_out

Keys = tuple[str | int, ...]
"""The way to a spot in a file, such as ("raids", 0, "target")."""


class Located(Struct):
    """A problem, with its place both for an editor and for a form."""

    severity: str
    message: str
    rule: str | None
    line: int
    column: int
    keys: Keys
    mentions: dict[int, Keys]
    """For each line that the message names, what is on it."""


class Review(Struct):
    problems: list[Located]
    preview: list[Line]
    after: Mapping[str, Any]
    """From `Game.desk_after`."""


class Reading(Struct):
    """A file as plain data, for a form to show."""

    typed: Any
    understood: Any
    """With its short forms written out, and its numbers as numbers."""


class Rival(Struct):
    player: str
    name: str
    form: Mapping[str, Any] | None
    draft: str


class Desk:
    def __init__(self, campaign: Campaign, draft_path: str) -> None:
        self.campaign = campaign
        draft = next((each for each in drafts_of(campaign) if each.path == draft_path), None)
        if not draft:
            raise CampError("this desk is out of date, as the campaign has moved on; reload it")
        self.draft = draft

    def check(self, text: str) -> Review:
        """What `camp check` would say of this text, as the player's draft."""
        draft, problems = self.draft, Problems()
        if not (source := self._source(text, problems)):
            return Review([_located(problem, {}) for problem in problems], [], {})
        checked = draft.check(source)
        after = checked.state_after and self.campaign.game.desk_after(
            checked.state_after, draft.owed, draft.player, checked.preview
        )
        found = list(checked.problems)
        top = open_source(source, Problems()) if found else None
        spots = dict(reversed(list(_spots(top.node, ())))) if top else {}
        preview = [told.line for told in checked.preview] if checked.is_fine else []
        return Review([_located(problem, spots) for problem in found], preview, after or {})

    def read(self, text: str) -> Reading | None:
        """The file as plain data, or None if that would leave any of it out."""
        if not (form := self._form(text)):
            return None
        top = open_source(Source("", text), Problems())
        understood = form.model_dump(mode="json", exclude_unset=True, warnings=False)
        return Reading(plain(top and top.node), understood)

    def differences(self, text: str, other: str) -> list[str]:
        """The keys of `text` under which `other` gives other orders."""
        ours, theirs = self._form(text), self._form(other)
        assert ours
        fields = type(ours).model_fields.items()
        return [
            field.alias or name
            for name, field in fields
            if getattr(ours, name) != (getattr(theirs, name) if theirs else field.default)
        ]

    def rivals(self) -> list[Rival]:
        """The other players who owe a file now, each with the form in which to guess at it."""
        campaign, game = self.campaign, self.campaign.game
        names = {row.player: row.name for row in game.standings(campaign.state)}
        asked = {owed.path for owed in seats.asked_for(campaign) if not owed.is_shared}
        return [
            Rival(
                each.player,
                names.get(each.player, each.player),
                game.desk(campaign.state, each.owed, each.player),
                each.fresh_text(),
            )
            for each in drafts_of(campaign)
            if each.player != self.draft.player and each.owed.path in asked
        ]

    def odds(self, text: str, guesses: Mapping[str, str], trials: Iterable[int]) -> Sequence[str]:
        """What the orders are likely to do, in words. `guesses` has the text of others' orders."""
        problems = self.campaign.problems = Problems()
        source = self._source(text, problems)
        rivals = {rival: self._source(guess, problems) for rival, guess in guesses.items()}
        if not source:
            raise FilesError(problems)
        return try_out(self.draft, source, rivals, trials).lines

    def _source(self, text: str, problems: Problems) -> Source | None:
        return decode_source(text.encode(errors="replace"), self.draft.path, problems)

    def _form(self, text: str) -> Form | None:
        problems = Problems()
        source = self._source(text, problems)
        sent = checking.read_sent(self.draft.owed, source, problems) if source else None
        return sent.form if sent and not problems.errors else None


def _spots(node: Any, keys: Keys) -> Iterator[tuple[Mark, Keys]]:
    """Each position in a file, with the way to it. Of two at one position, the outer is first."""
    if isinstance(node, Map):
        for key, item in node.items():
            yield from (
                (mark, (*keys, key)) for mark in node.marks[key][: 1 + isinstance(item, str)]
            )
            yield from _spots(item, (*keys, key))
    elif isinstance(node, Seq):
        for index, (item, mark) in enumerate(zip(node, node.marks, strict=True)):
            yield mark, (*keys, index)
            yield from _spots(item, (*keys, index))


def _located(problem: Problem, spots: Mapping[Mark, Keys]) -> Located:
    keys = spots.get(problem.mark, ())
    if missing := re.match(r"'([\w-]+)' is missing", problem.message):
        # It is marked where its mapping begins, which for the whole file is at the first key.
        keys = (*(() if problem.mark == min(spots, default=None) else keys), missing[1])
    lines = {int(number) for number in re.findall(r"\bline (\d{1,6})\b", problem.message)}
    mentions = {
        mark.line: spots[mark] for mark in sorted(spots, reverse=True) if mark.line in lines
    }
    return Located(problem.severity, problem.message, problem.rule, *problem.mark, keys, mentions)
