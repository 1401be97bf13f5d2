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
from camp.engine.drafts import drafts_of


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
            if owed.exists:
                say(f"Kept your draft {shown(campaign, owed.path)}")
                continue
            owed.write()
            copied = ", a copy of what was sent" * bool(owed.sent_text())
            say(f"Wrote {shown(campaign, owed.path)}{copied}")
        send = typed(directory, "send", "--as", player)
        say(f"Next: edit {'it' if len(drafts) == 1 else 'them'} in any text editor, then {send}")
