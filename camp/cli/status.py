from pathlib import Path
from typing import Any

import click

from camp.cli.common import directory_argument, next_step, opened, say, say_waiting
from camp.engine import checking, inbox, misplaced, seats
from camp.engine.campaign import Campaign
from camp.engine.game_state import GameState
from camp.engine.settings import differences


@click.command()
@directory_argument
def status(directory: Path | None) -> None:
    with opened(directory) as campaign:
        say_standings(campaign, campaign.game_state)
        say()
        window = campaign.window
        for owed in window.owed if window else ():
            if inbox.must_send_again(campaign, owed) or not (
                checked := checking.check_sent(campaign, owed)
            ):
                continue
            if not checked.is_fine:
                say(f"In, but needs mending: {checked.source.path}")
            else:
                unread = "" if checked.sent else " (sealed, so it is not checked here)"
                say(f"In: {checked.source.path}{unread}")
        for path in misplaced.check_folder(campaign):
            say(f"Held for later: {path}")
        for change in differences(campaign.game_state.in_force, campaign.game_state.recorded):
            say(f"From the next window, in {change}")
        say_waiting(campaign)
        for player in seats.lapsed(campaign):
            say(f"A bot plays for {player}, until they send a file again.")
        if inbox.missing(campaign) and campaign.config.deadline is None:
            say("There is no deadline. 'camp resolve --close' leaves what is missing to the rules.")
        say(
            "Next: mend the problems below."
            if campaign.problems.errors
            else next_step(campaign, directory)
        )


def say_standings(campaign: Campaign, game_state: GameState[Any]) -> None:
    game = campaign.game
    say(f"{game.title}: {campaign.title}")
    say(f"{game.turn_title(game_state.turn)} ({game_state.turn})")
    say()
    standings = game.standings(game_state.state)
    rows = [["#", "Player", game.score_name, *standings[0].facts, "Name"]]
    for row in standings:
        retired = game_state.in_force["players"].get(row.player, {}).get("retired")
        notes = [row.note, {"out": "retired", "bot": "caretaker"}.get(retired, "")]
        notes = [*filter(None, notes), *["winner"] * (row.player in game_state.winners)]
        name = row.name + f" ({', '.join(notes)})" * bool(notes)
        rows.append([str(row.rank), row.player, str(row.score), *row.facts.values(), name])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for cells in rows:
        say("  " + "  ".join(map(str.ljust, cells, widths)).rstrip())
    if not game_state.window and (verdict := game_state.verdict):
        say()
        say(f"The end: {verdict}")
