from pathlib import Path

import click

from camp.cli.common import directory_argument, reporting
from camp.cli.printing import say, say_json
from camp.engine import registry, schemas
from camp.files.finding import CONFIG
from camp.files.folder import find_campaign
from camp.files.ids import slug
from camp.files.problems import CallError, quoted, suggest


@click.command()
@directory_argument
@click.option("--game", "name", metavar="GAME", type=slug, help="This game's, wherever you are.")
@click.option("--kind", metavar="KIND", type=slug, help="Only this kind of file, such as orders.")
@click.option("--out", metavar="FOLDER", type=Path, help="Write them there, a file for each.")
def schema(directory: Path | None, name: str | None, kind: str | None, out: Path | None) -> None:
    """Print JSON Schemas for editors: this campaign's game's, or elsewhere every game's."""
    if directory and name:
        raise CallError("name a campaign or a game, not both")
    name = name or _game_played(directory)
    if kind and not name:
        raise CallError(f"say which game's, with --game: {', '.join(sorted(registry.installed()))}")
    found = {}
    for each in [registry.spelled(name)] if name else sorted(registry.installed()):
        if not (game := registry.load(each)):
            raise CallError(f"there is no game {quoted(each)}{suggest(each, registry.installed())}")
        forms = schemas.kinds(game)
        if kind and kind not in forms:
            raise CallError(
                f"{game.title} has no file of kind {quoted(kind)}{suggest(kind, forms)}"
            )
        for one in [kind] if kind else forms:
            found[f"{each}-{one}"] = schemas.of_form(game, forms[one])
    if not out:
        say_json(found.popitem()[1] if kind else found)
        return
    if out.exists() and not out.is_dir():
        raise CallError(f"{out} is a file; name a folder")
    for title, content in found.items():
        schemas.write(out / f"{title}.json", content)
        say(f"Wrote {out / title}.json")


def _game_played(directory: Path | None) -> str | None:
    """The campaign's game. Only that key is read, since the rest may be what needs mending."""
    try:
        folder = find_campaign(directory)
    except CallError:
        if directory:
            raise
        return None
    with reporting() as problems:
        top = folder.optional(CONFIG, problems)
        name = slug(top["game"].node) if top and isinstance(top["game"].node, str) else ""
        if not registry.load(name) and not problems.errors:
            problems.error(CONFIG, "this names no game that camp has; choose one with --game")
    return name
