from pathlib import Path

import click

from camp.cli.common import directory_argument, json_option, player_option, report
from camp.cli.printing import advising_a_draft, say, say_json
from camp.cli.progress_bar import with_progress
from camp.files.ids import slug
from camp.session.trials import odds as odds_of

_HOW_TO_GUESS = "To suppose an opponent's orders, put them in a file and add --against PLAYER=FILE."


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
    """Show what a player's draft, or else their sent orders, are likely to do."""
    numbers = with_progress(range(trials), "Trials", trials)
    with advising_a_draft(directory, player):
        chances = odds_of(directory, player, numbers, seed, [*map(_player_and_file, against)])
    if as_json:
        say_json(chances.data)
    else:
        for line in chances.lines:
            say(line)
        if not against:
            click.echo(_HOW_TO_GUESS, err=True)
    report(chances.problems)


def _player_and_file(given: str) -> tuple[str | None, Path]:
    player, _, file = given.partition("=")
    return (slug(player), Path(file)) if file and not Path(given).exists() else (None, Path(given))
