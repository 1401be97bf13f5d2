from pathlib import Path

import click

from camp.cli import new
from camp.cli.common import writing
from camp.cli.printing import say, say_standings, typed
from camp.cli.progress_bar import with_progress
from camp.engine import registry
from camp.engine.dice import Stream
from camp.engine.resolve import Resolver
from camp.engine.secrecy import Seeds, seeds_from
from camp.files.config import MOST_PLAYERS
from camp.files.ids import slug
from camp.files.problems import CallError
from camp.session import starting
from camp.session.overview import standings

_COLOURS = (
    *("red", "blue", "green", "gold", "violet", "orange"),
    *("teal", "grey", "pink", "brown", "black", "white"),
)


@click.command()
@click.argument("directory", metavar="DIR", type=Path)
@new.game_option
@click.option(
    "--players",
    type=click.IntRange(1, MOST_PLAYERS),
    help="How many bots play. Each game has its usual.",
)
@click.option("--seed", required=True, help="Any text. The same seed gives the same campaign.")
@click.option(
    "--bot", "styles", metavar="STYLE", multiple=True, help="A seat's style. Can be repeated."
)
@new.title_option
@new.rule_option
def simulate(
    directory: Path,
    game: str,
    players: int | None,
    seed: str,
    styles: tuple[str, ...],
    title: str | None,
    rules: tuple[str, ...],
) -> None:
    """Start a campaign, and have bots play it to the end through ordinary order files."""
    known = registry.load(slug(game))
    count = players or (len(styles) if len(styles) > 1 else known.usual_players if known else 2)
    ids = [_COLOURS[n] if n < len(_COLOURS) else f"seat{n + 1}" for n in range(count)]
    seeds = seeds_from(seed)
    seats = dict(zip(ids, _styles(game, styles, count, seeds), strict=True))
    about = f"Bots played this campaign, with the seed “{seed}”."
    starting.start(directory, game, ids, rules, title, about=about, bots=seats)
    with writing(directory) as campaign:
        for _ in with_progress(Resolver(campaign, seeds).run(), "Windows played"):
            pass
        say_standings(standings(campaign, campaign.game_state))
        say()
        say(f"To read how it went: {typed(directory, 'build')}")


def _styles(game: str, given: tuple[str, ...], count: int, seeds: Seeds) -> list[str]:
    """Every style in turn, starting where the seed says."""
    text = starting.campaign_text(game, _COLOURS[:2], (), "")
    styles = given or starting.checked(text).game.bot_styles
    if not styles:
        raise CallError(f"{game} has no bots")
    first = 0 if given else Stream(seeds("styles"), "").below(len(styles))
    return [styles[(first + seat) % len(styles)] for seat in range(count)]
