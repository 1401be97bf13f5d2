"""Handing in a story with its pictures, each cleaned before it can be committed."""

from collections.abc import Collection
from pathlib import Path
from urllib.parse import unquote

from msgspec import Struct

from camp.engine.campaign import Campaign
from camp.engine.drafts import ORIGINALS, hide_from_git
from camp.engine.labels import labels_in
from camp.files import dispatches
from camp.files.dispatches import PICTURES
from camp.files.folder import DISPATCHES
from camp.files.problems import CampError, Problem, Problems, quoted
from camp.files.source import read_source
from camp.files.writing import write_atomically
from camp.session.opening import reading, writing


class Bundle(Struct):
    files: dict[str, bytes]
    """By their paths in the campaign."""
    in_the_way: list[Path]
    """What was given from the player's folder of dispatches, and must not be committed as it is."""
    problems: list[Problem]


def is_dispatch(file: Path) -> bool:
    """Whether a file is a story or a picture. A draft of orders is told by its label."""
    if file.suffix.lower() != ".md":
        return file.suffix.lower() in PICTURES
    source = read_source(file, str(file), Problems())
    return not (source and labels_in(source.text))


def send(directory: Path | None, player: str, file: Path, *, replace: bool = False) -> Bundle:
    """Put a picture, or a story and the pictures beside it that it shows, in dispatches/."""
    with writing(directory) as campaign:
        bundle = _bundle(campaign, player, file, replace)
        put_aside(campaign.folder.root, bundle.in_the_way)
        for path, content in bundle.files.items():
            write_atomically(campaign.folder.root / path, content)
        return bundle


def pack(
    directory: Path, player: str, file: Path, unshared: Collection[str], *, replace: bool = False
) -> Bundle:
    """What `send` would put in place, for a pull request. The group has not seen `unshared`."""
    with reading(directory) as campaign:
        bundle, root = _bundle(campaign, player, file, replace), campaign.folder.root
        # The referee's copies come back, and git will not pull over a file that is in its way.
        here = {*bundle.in_the_way, *(root / path for path in bundle.files)}
        bundle.in_the_way = [f for f in here if f.relative_to(root).as_posix() in unshared]
        return bundle


def put_aside(root: Path, files: Collection[Path]) -> None:
    """Move originals to where git ignores them."""
    for file in files:
        kept = root / ORIGINALS / file.name
        kept.parent.mkdir(parents=True, exist_ok=True)
        hide_from_git(root)
        while kept.exists():
            kept = kept.with_stem(f"{kept.stem}+")
        file.replace(kept)


def _bundle(campaign: Campaign, player: str, file: Path, replace: bool) -> Bundle:
    from camp.files import photos

    root, problems = campaign.folder.root, campaign.problems
    home = f"{DISPATCHES}/{campaign.player(player)}"
    if not campaign.folder.holds(home):
        raise CampError(f"{home} is a link that leads out of the campaign; use a real folder")
    is_at_home = file.parent.resolve() == (root / home).resolve()
    bundle, pictures = Bundle({}, [], []), [file]
    if file.suffix.lower() == ".md":
        story, pictures = _story(campaign, file, root / home)
        bundle.files[f"{home}/{file.name}"] = story.encode()
    for picture in pictures:
        try:
            original, _ = dispatches.read_picture(picture)
            content = photos.cleaned(original, picture.suffix.lower())
        except CampError as error:
            problems.error(str(picture), str(error))
            continue
        path = f"{home}/{dispatches.cleaned_name(picture.name)}"
        there = (root / path).read_bytes() if (root / path).is_file() else content
        if there not in (content, original) and not replace:
            why = f"{path} is another picture; rename this one, or send it with --replace"
            problems.error(str(picture), why)
        bundle.files[path] = content
        if is_at_home and content != original:
            bundle.in_the_way.append(root / home / picture.name)
    problems.stop_if_any_error()
    bundle.problems = list(problems)
    return bundle


def _story(campaign: Campaign, file: Path, home: Path) -> tuple[str, list[Path]]:
    """A story's text, and the pictures beside it that it shows."""
    from camp.publish.prose import ParsedProse

    problems = campaign.problems
    source = read_source(file, str(file), problems)
    if source and not source.text.strip():
        problems.error(str(file), "this file is empty")
    problems.stop_if_any_error()
    assert source
    story = dispatches.parse_story(source, campaign.turns(), problems)
    if story.front.draft:
        why = "this says 'draft: true', and anyone can read what is sent; take that line out first"
        problems.error(str(file), why)
    body, pictures = ParsedProse(story.body), dict[Path, None]()
    for typed in body.pictures:
        if name := dispatches.picture_called(typed, _pictures_in(file.parent)):
            pictures[file.parent / name] = None
        elif not dispatches.picture_called(typed, _pictures_in(home)):
            why = f"there is no picture {quoted(unquote(typed))} beside this"
            problems.warn(str(file), why, body.mark_of(typed))
    return source.text, list(pictures)


def _pictures_in(folder: Path) -> list[str]:
    return sorted(file.name for file in folder.glob("*") if file.suffix.lower() in PICTURES)
