from pathlib import Path

import click

from camp.cli.common import directory_and_file, report
from camp.cli.printing import advising_a_draft, next_step, say, say_played, say_preview, typed
from camp.engine.campaign import open_setup
from camp.engine.drafts import ORIGINALS
from camp.engine.key import Key
from camp.files.finding import campaign_at
from camp.files.folder import Folder
from camp.files.ids import id_from, slug
from camp.files.problems import CallError, CampError, FilesError, Problems
from camp.forge.behind import BEHIND, is_behind_its_remotes
from camp.forge.git import Git
from camp.session import sending, stories
from camp.session.sending import Sending


@click.command()
@click.argument("paths", metavar="[DIR] [FILE]", nargs=-1, type=Path)
@click.option("--as", "player", metavar="PLAYER", type=slug, help="The player's id.")
@click.option("--reports", is_flag=True, help="In place of --as: everyone's battle reports.")
@click.option("--pr", "as_pull_request", is_flag=True, help="Send it in a pull request.")
@click.option("--replace", is_flag=True, help="Replace a battle report or a picture that is in.")
def send(
    paths: tuple[Path, ...], player: str | None, reports: bool, as_pull_request: bool, replace: bool
) -> None:
    """Check a player's draft, or FILE, and hand it in. FILE can be an envelope from the desk.

    Until the window is resolved, sending again replaces what was sent. FILE can also be a story
    (.md), which takes its photos along, or a photo. Photos are scaled, and lose their position.
    """
    directory, file = directory_and_file(paths)
    if bool(player) == reports or (reports and file):
        raise CallError("say whose file this is with --as PLAYER, or else give --reports alone")
    root = campaign_at(directory)
    on_a_forge = _is_on_a_forge(root)
    if on_a_forge and is_behind_its_remotes(root):
        if as_pull_request:
            raise CampError(f"{BEHIND}, and look your draft over before you send it")
        click.echo(f"camp: warning: {BEHIND} before this goes any further", err=True)
    if player and file and stories.is_dispatch(file):
        _send_dispatch(root, player, file, as_pull_request, replace)
        if on_a_forge and not as_pull_request:
            say("It is only on this computer so far. Commit it, or send it with --pr.")
        return
    with advising_a_draft(directory, player or ""):
        if as_pull_request:
            _propose(root, player, file)
            return
        sent = sending.send(directory, player, file, Key.from_environment(), replace=replace)
    _say_sent(root, sent, in_place=True)
    if on_a_forge and replace:
        say("The referee keeps the first report, so a host must commit this one and push it.")
    elif on_a_forge:
        whose = ["--as", player, *([str(file)] if file else [])] if player else ["--reports"]
        say("It is only on this computer so far, and must go in a pull request.")
        say(f"Next: {typed(directory, 'send', *whose, '--pr')}")
    elif sent.waiting:
        say(next_step(sent.waiting.next, directory))
    report(sent.problems)


def _is_on_a_forge(root: Path) -> bool:
    try:
        return open_setup(Folder(root), Problems()).config.on_a_forge
    except FilesError:
        return False  # sending will say what is wrong


def _propose(root: Path, player: str | None, file: Path | None) -> None:
    from camp.forge.propose import propose  # other sends do without httpx

    git = Git(root)
    packed = sending.pack(root, player, file, git("ls-files", "-z", "--others").split("\0"))
    if files := {parcel.checked.path: parcel.content.encode() for parcel in packed.parcels}:
        # One branch to a file, from any clone, so that sending it again updates its pull request.
        name = f"{git('rev-parse', '--show-prefix')} {packed.turn} {min(files).split('/', 2)[-1]}"
        title = f"{player or 'Club night'}: {packed.window} for {packed.turn}"
        address = propose(root, files, f"camp/{id_from(name)}", title)
    _say_sent(root, packed, in_place=False)
    if files:
        say(f"The pull request is {address}, and the referee will answer there.")
    for name in packed.spent:
        (root / name).unlink(missing_ok=True)
    report(packed.problems)


def _send_dispatch(
    root: Path, player: str, file: Path, as_pull_request: bool, replace: bool
) -> None:
    if as_pull_request:
        from camp.forge.propose import propose

        git = Git(root)
        unshared = git("ls-files", "-z", "--others").split("\0")
        sent = stories.pack(root, player, file, unshared, replace=replace)
        name = f"{git('rev-parse', '--show-prefix')} dispatch {player} {file.stem}"
        address = propose(root, sent.files, f"camp/{id_from(name)}", f"{player}: a dispatch")
        stories.put_aside(root, sent.in_the_way)
    else:
        sent = stories.send(root, player, file, replace=replace)
    for path in sent.files:
        how = "" if path.lower().endswith(".md") else ", upright and with no position"
        say(f"Sent {root / path}{how}.")
    if sent.in_the_way:
        say(f"Your originals are in {root / ORIGINALS}, which git ignores.")
    if as_pull_request:
        say(f"The pull request is {address}, and the referee will answer there.")
    report(sent.problems)


def _say_sent(root: Path, sent: Sending, *, in_place: bool) -> None:
    if not sent.parcels and not sent.played:
        say("Everything in your drafts has already been sent.")
    for name in sent.blank:
        say(f"Not filled in yet, so not sent: {root / name}")
    say_played(sent.played)
    for parcel in sent.parcels:
        file = parcel.checked
        verb = (
            "Delivered, unopened," if file.is_unread else "Sealed" if parcel.is_sealed else "Sent"
        )
        again = ", in place of what was sent before" if in_place and parcel.is_replacement else ""
        say_preview(f"{verb} {root / file.path}{again}.", file)
