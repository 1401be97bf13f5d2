from pathlib import Path

import click

from camp.cli.common import (
    directory_argument,
    held,
    next_step,
    player_option,
    say,
    say_waiting,
    shown,
    typed,
)
from camp.engine.campaign import Campaign
from camp.engine.drafts import Draft, drafts_of


@click.command()
@directory_argument
@player_option
def draft(directory: Path | None, player: str) -> None:
    """It never overwrites a draft. To start one afresh, delete it first."""
    with held(directory) as campaign:
        drafts = drafts_of(campaign, campaign.player(player))
        if not drafts:
            say(f"Nothing is owed by {player} just now.")
            say_waiting(campaign)
            say(next_step(campaign, directory))
            return
        for owed in drafts:
            _write(campaign, owed)
        send = typed(directory, "send", "--as", player)
        say(f"Next: edit {'it' if len(drafts) == 1 else 'them'} in any text editor, then {send}")


def _write(campaign: Campaign, draft: Draft) -> None:
    source, path = draft.source(), shown(campaign, draft.path)
    is_outdated = source and draft.is_stale and draft.is_untouched(source)
    if not draft.exists or is_outdated:
        draft.write()
        say(f"Wrote {path}" + ", a copy of what was sent" * bool(draft.sent_text()))
        return
    say(f"Kept your draft {path}")
    if source and draft.owed.is_shared and not draft.is_untouched(source):
        checked = draft.check(source)
        campaign.problems.extend(fault._replace(severity="warning") for fault in checked.problems)
        if not checked.is_fine:
            say("A battle that follows from it can be drafted once it is mended.")
