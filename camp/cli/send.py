from pathlib import Path

import click

from camp.cli.common import next_step, opened, player_option, say, say_told, shown, typed
from camp.engine import inbox
from camp.engine.campaign import Campaign
from camp.engine.drafts import Draft, drafts_of
from camp.files.folder import canonical
from camp.files.problems import CallError
from camp.files.source import Source, read_source


@click.command()
@click.argument("paths", metavar="[DIR] [FILE]", nargs=-1, type=Path)
@player_option
def send(paths: tuple[Path, ...], player: str) -> None:
    """With FILE, that is sent in place of the draft.

    Until the window is resolved, sending again replaces what was sent.
    """
    directory, file = _directory_and_file(paths)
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
        checked = [
            (draft, inbox.check(campaign.fold, draft.owed, source)) for draft, source in wanted
        ]
        for _, result in checked:
            campaign.problems.extend(result.problems)
        campaign.problems.stop_if_any_error()
        for draft, result in checked:
            again = ", in place of what was sent before" * draft.is_sent
            campaign.folder.write(draft.owed.path, result.source.text)
            if draft.is_move and not file:
                campaign.folder.remove(draft.path)  # or the next send would make the move again
            say(f"Sent {shown(campaign, draft.owed.path)}{again}. It will be reported as:")
            say_told(result.preview, headings=False)
        say(next_step(campaign, directory))


def _directory_and_file(paths: tuple[Path, ...]) -> tuple[Path | None, Path | None]:
    if len(paths) > 2:
        raise CallError("send takes a campaign's folder and one file, at most")
    first_is_file = len(paths) == 1 and (
        paths[0].is_file() or canonical(paths[0].name).endswith(".yaml")
    )
    directory = paths[0] if paths and not first_is_file else None
    file = paths[-1] if first_is_file or len(paths) == 2 else None
    if file and not file.exists():
        raise CallError(f"there is no file {file}")
    return directory, file


def _meant_by(file: Path, drafts: list[Draft]) -> Draft:
    if len(drafts) == 1:
        return drafts[0]
    names = {Path(draft.owed.path).stem: draft for draft in drafts}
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
