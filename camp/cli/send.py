from pathlib import Path

import click

from camp.cli.common import (
    directory_and_file,
    next_step,
    opened,
    player_option,
    say,
    say_told,
    shown,
    typed,
)
from camp.engine.campaign import Campaign
from camp.engine.drafts import Draft, drafts_of, kind_of
from camp.files.folder import canonical
from camp.files.ids import id_from
from camp.files.problems import CallError, CampError
from camp.files.source import Source, read_source


@click.command()
@click.argument("paths", metavar="[DIR] [FILE]", nargs=-1, type=Path)
@player_option
@click.option("--pr", "as_pull_request", is_flag=True, help="Send it in a pull request.")
@click.option("--replace", is_flag=True, help="Replace a battle report that is in already.")
def send(paths: tuple[Path, ...], player: str, as_pull_request: bool, replace: bool) -> None:
    """With FILE, that is sent in place of the draft. It can be an envelope from the site's desk.

    Until the window is resolved, sending again replaces what was sent.
    """
    directory, file = directory_and_file(paths)
    with opened(directory) as campaign:
        drafts = drafts_of(campaign, campaign.player(player))
        if not drafts:
            raise CallError(
                f"nothing is owed by {player} just now; see '{typed(directory, 'status')}'"
            )
        if file:
            source = read_source(file, str(file), campaign.problems)
            wanted = [(_meant_by(file, drafts), source)] if source else []
        elif any(draft.exists for draft in drafts):
            wanted = _unsent(campaign, drafts)
        else:
            start = typed(directory, "draft", "--as", player)
            raise CallError(f"there is no draft to send; start with '{start}'")
        checked = [(draft, draft.check(source)) for draft, source in wanted]
        for _, result in checked:
            campaign.problems.extend(result.problems)
        campaign.problems.stop_if_any_error()
        for draft, result in checked if not (replace or as_pull_request) else ():
            _refuse_to_overrule(draft, result.source)
        if as_pull_request:
            checked = [(draft.apart(), result) for draft, result in checked]
        parcels = {draft.path: draft.wrapped(result.source.text) for draft, result in checked}
        address = (
            _propose(campaign, player, dict(parcels.values()))
            if as_pull_request and parcels
            else None
        )
        for draft, result in checked:
            place, content = parcels[draft.path]
            again = ", in place of what was sent before" * draft.is_sent
            # A pull request's file comes back from the referee, and git will not pull over a copy.
            if not as_pull_request:
                campaign.folder.write(place, content)
            if draft.is_move and not file:
                campaign.folder.remove(draft.path)  # or the next send would make the move again
            verb = "Sent" if place == draft.owed.path else "Sealed"
            say(
                f"{verb} {shown(campaign, place)}{again}."
                + " It will be reported as:" * bool(result.preview)
            )
            say_told(result.preview, headings=False)
        if address:
            say(f"The pull request is {address}, and the referee will answer there.")
        elif any(seat.login for seat in campaign.config.players.values()):
            say("Next: put that file in a pull request. 'camp send --pr' does it for you.")
        else:
            say(next_step(campaign, directory))


def _refuse_to_overrule(draft: Draft, source: Source) -> None:
    if len(draft.owed.players) > 1 and draft.sent_text() not in (None, source.text):
        raise CampError(
            f"another version of {draft.owed.path} is in already ('camp check' shows both); "
            "if both sides agree on yours, send it with --replace"
        )


def _propose(campaign: Campaign, player: str, files: dict[str, str]) -> str:
    from camp.forge.propose import propose  # slow to import, and most sends need no forge

    window = campaign.fold.window
    assert window
    # One branch to a file, so that sending it again updates its pull request and no other.
    name = id_from(
        f"{campaign.folder.root.resolve().name} {window.turn} {min(files).split('/', 2)[-1]}"
    )
    title = f"{player}: {window.name} for {window.turn}"
    contents = {path: text.encode() for path, text in files.items()}
    return propose(campaign.folder.root, contents, f"camp/{name}", title)


def _meant_by(file: Path, drafts: list[Draft]) -> Draft:
    if len(drafts) == 1:
        return drafts[0]
    names = {kind_of(draft.owed): draft for draft in drafts}
    matches = [name for name in names if name in canonical(file.name)]
    if not matches:
        raise CallError(
            f"several files are owed; name this one after which it is: {', '.join(names)}"
        )
    return names[max(matches, key=len)]


def _unsent(campaign: Campaign, drafts: list[Draft]) -> list[tuple[Draft, Source]]:
    """The drafts to send. Those not filled in yet can wait, as long as another is ready."""
    unsent = [(draft, source) for draft in drafts if (source := draft.unsent())]
    started = [(draft, source) for draft, source in unsent if not draft.is_blank(source)]
    if not unsent and not campaign.problems.errors:
        say("Everything in your drafts has already been sent.")
    for draft, _ in unsent if started else ():
        if all(draft is not other for other, _ in started):
            say(f"Not filled in yet, so not sent: {shown(campaign, draft.path)}")
    return started or unsent
