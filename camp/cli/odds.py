import copy
import secrets
from pathlib import Path
from typing import Any

import click

from camp.cli.common import (
    directory_argument,
    json_option,
    opened,
    player_option,
    say,
    say_json,
    typed,
)
from camp.cli.progress_bar import with_progress
from camp.cli.simulate import derived_from
from camp.engine import checking
from camp.engine.campaign import Campaign
from camp.engine.dice import Dice
from camp.engine.drafts import Draft, drafts_of
from camp.engine.game import Sent
from camp.engine.labels import labels_in
from camp.files.finding import canonical
from camp.files.ids import slug
from camp.files.problems import CallError, FilesError
from camp.files.source import Source, read_source


@click.command()
@directory_argument
@player_option
@click.option("--trials", type=click.IntRange(1, 1_000_000), default=300, show_default=True)
@click.option("--seed", help="Any text, to get the same trials again.")
@click.option(
    "--against", metavar="[PLAYER=]FILE", multiple=True, help="Orders to suppose for an opponent."
)
@json_option
def odds(
    directory: Path | None,
    player: str,
    trials: int,
    seed: str | None,
    against: tuple[str, ...],
    as_json: bool,
) -> None:
    """It reads the player's draft, or else the sent orders, and never touches the real dice."""
    with opened(directory) as campaign:
        draft = _draft_of(campaign, campaign.player(player))
        sent_text = draft.sent_text()
        source = draft.unsent() or (Source(draft.owed.path, sent_text) if sent_text else None)
        campaign.problems.stop_if_any_error()
        if not source:
            start = typed(directory, "draft", "--as", player)
            raise CallError(f"{player} has no orders yet; start with '{start}'")
        sent = _checked(campaign, draft, source)
        rivals = dict(_supposed(campaign, player, given) for given in against)
        seeds = derived_from(secrets.token_hex() if seed is None else seed)
        dice = (Dice(seeds(f"odds-{number}")) for number in range(trials))
        result = campaign.game.odds(
            copy.deepcopy(campaign.state), sent, rivals, with_progress(dice, "Trials", trials)
        )
        if as_json:
            say_json(result.data)
        for line in () if as_json else result.lines:
            say(line)


def _draft_of(campaign: Campaign, player: str) -> Draft:
    drafts = drafts_of(campaign, player)
    if not drafts:
        raise CallError(f"{player} has no orders to give just now")
    return drafts[0]


def _checked(campaign: Campaign, draft: Draft, source: Source | None) -> Sent[Any]:
    checked = checking.check(campaign.game_state, draft.owed, source) if source else None
    campaign.problems.extend(checked.problems if checked else ())
    if not checked or not checked.sent:
        raise FilesError(campaign.problems)
    return checked.sent


def _supposed(campaign: Campaign, player: str, given: str) -> tuple[str, Sent[Any]]:
    others = [other for other in campaign.config.players if other != player]
    named, _, rest = given.partition("=")
    if rest and not Path(given).exists():
        rivals, file = [campaign.player(slug(named))], Path(rest)
    else:
        file = Path(given)
        rivals = [
            other for other in others if f"-{other}-" in f"-{canonical(file.stem)}-"
        ] or others
    if len(rivals) != 1 or rivals == [player]:
        raise CallError(f"say which opponent's orders these are: --against {others[0]}={file}")
    if not file.exists():
        raise CallError(f"there is no file {file}")
    source = read_source(file, str(file), campaign.problems)
    # Last turn's orders are a fair guess.
    source = source and source.without(labels_in(source.text))
    return rivals[0], _checked(campaign, _draft_of(campaign, rivals[0]), source)
