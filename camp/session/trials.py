"""Trying a player's orders many times, on dice that are not the campaign's."""

import copy
import secrets
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from camp.engine import checking
from camp.engine.campaign import Campaign
from camp.engine.dice import Dice
from camp.engine.drafts import Draft, NoDraftError, drafts_of
from camp.engine.game import Odds, Sent
from camp.engine.labels import labels_in
from camp.engine.secrecy import seeds_from
from camp.files.finding import canonical
from camp.files.problems import CallError, FilesError, Problem
from camp.files.source import Source, read_source
from camp.session.opening import reading


class Chances(Struct):
    data: dict[str, Any]
    lines: Sequence[str]
    problems: list[Problem]


def odds(
    directory: Path | None,
    player: str,
    trials: Iterable[int],
    seed: str | None = None,
    against: Sequence[tuple[str | None, Path]] = (),
) -> Chances:
    """Try the player's draft, or else their sent orders, once for each number in `trials`.

    `against` has files of orders to suppose for opponents, each with its player if that is known.
    """
    with reading(directory) as campaign:
        draft = _draft_of(campaign, campaign.player(player))
        sent_text = draft.sent_text()
        source = draft.unsent() or (Source(draft.owed.path, sent_text) if sent_text else None)
        campaign.problems.stop_if_any_error()
        if not source:
            raise NoDraftError(f"{player} has no orders yet")
        rivals = dict(_supposed(campaign, player, *given) for given in against)
        result = try_out(draft, source, rivals, trials, seed)
        return Chances(result.data, result.lines, list(campaign.problems))


def try_out(
    draft: Draft,
    source: Source,
    rivals: Mapping[str, Source | None],
    trials: Iterable[int],
    seed: str | None = None,
) -> Odds:
    """Try a file for `draft` against the files supposed for `rivals`. Raises if any is at fault."""
    campaign, sent = draft.campaign, _checked(draft, source)
    supposed = {
        # Last turn's orders are a fair guess, so their label does not count against them.
        rival: _checked(_draft_of(campaign, rival), file and file.without(labels_in(file.text)))
        for rival, file in rivals.items()
    }
    seeds = seeds_from(secrets.token_hex() if seed is None else seed)
    dice = (Dice(seeds(f"odds-{number}")) for number in trials)
    return campaign.game.odds(copy.deepcopy(campaign.state), sent, supposed, dice)


def _draft_of(campaign: Campaign, player: str) -> Draft:
    drafts = drafts_of(campaign, player)
    if not drafts:
        raise CallError(f"{player} has no orders to give just now")
    return drafts[0]


def _checked(draft: Draft, source: Source | None) -> Sent[Any]:
    campaign = draft.campaign
    checked = checking.check(campaign.game_state, draft.owed, source) if source else None
    campaign.problems.extend(checked.problems if checked else ())
    if not checked or not checked.sent:
        raise FilesError(campaign.problems)
    return checked.sent


def _supposed(
    campaign: Campaign, player: str, rival: str | None, file: Path
) -> tuple[str, Source | None]:
    others = [other for other in campaign.config.players if other != player]
    named = [other for other in others if f"-{other}-" in f"-{canonical(file.stem)}-"]
    rivals = [campaign.player(rival)] if rival else named or others
    if len(rivals) != 1 or rivals == [player]:
        raise CallError(f"say which opponent's orders these are: --against {others[0]}={file}")
    if not file.exists():
        raise CallError(f"there is no file {file}")
    return rivals[0], read_source(file, str(file), campaign.problems)
