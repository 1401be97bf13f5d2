import re
from pathlib import Path

import click

from camp.cli.clerk import take_move
from camp.cli.common import directory_and_file, held, next_step, say, say_told, shown, typed
from camp.engine import inbox, seats
from camp.engine.campaign import Campaign
from camp.engine.checking import Checked
from camp.engine.drafts import Draft, drafts_of
from camp.engine.key import Key
from camp.engine.labels import labels_in
from camp.files.finding import canonical
from camp.files.ids import id_from, slug
from camp.files.problems import CallError, CampError, Problems
from camp.files.source import Source, read_source
from camp.forge.behind import BEHIND, is_behind_its_remotes
from camp.forge.git import Git


@click.command()
@click.argument("paths", metavar="[DIR] [FILE]", nargs=-1, type=Path)
@click.option("--as", "player", metavar="PLAYER", type=slug, help="The player's id.")
@click.option("--reports", is_flag=True, help="In place of --as: everyone's battle reports.")
@click.option("--pr", "as_pull_request", is_flag=True, help="Send it in a pull request.")
@click.option("--replace", is_flag=True, help="Replace a battle report that is in already.")
def send(
    paths: tuple[Path, ...], player: str | None, reports: bool, as_pull_request: bool, replace: bool
) -> None:
    """With FILE, that is sent in place of the draft. It can be an envelope from the site's desk.

    Until the window is resolved, sending again replaces what was sent.
    """
    directory, file = directory_and_file(paths)
    if bool(player) == reports or (reports and file):
        raise CallError("say whose file this is with --as PLAYER, or else give --reports alone")
    with held(directory) as campaign:
        if campaign.config.on_a_forge and is_behind_its_remotes(campaign.folder.root):
            if as_pull_request:
                raise CampError(f"{BEHIND}, and look your draft over before you send it")
            click.echo(f"camp: warning: {BEHIND} before this goes any further", err=True)
        if file:
            campaign.folder.ignore(file)
        parked = _parked(campaign) if as_pull_request else {}
        for place in parked:  # the group has not seen these, so they are not sent yet
            del campaign.folder.files[place]
        wanted = (
            _own(campaign, directory, player, file, as_pull_request)
            if player
            else _reports(campaign)
        )
        checked = [(draft, draft.check(source)) for draft, source in wanted]
        for _, result in checked:
            campaign.problems.extend(result.problems)
        campaign.problems.stop_if_any_error()
        if as_pull_request and checked:
            _propose(
                campaign, player, [(draft.with_unique_path(), result) for draft, result in checked]
            )
            for (
                draft,
                _,
            ) in checked:  # the referee's copy comes back, and git will not pull over one
                for name in parked.get(inbox.place_of(campaign, draft.owed), ()):
                    (campaign.folder.root / name).unlink()
        elif not as_pull_request:
            for draft, result in checked if not replace else ():
                _refuse_to_overrule(draft, result)
            _hand_in(campaign, checked)
        for draft, _ in checked if not file else ():
            if draft.is_move:
                campaign.folder.remove(draft.path)  # or the next send would make the move again
        if as_pull_request:
            return
        if campaign.config.on_a_forge and replace:
            say("The referee keeps the first report, so a host must commit this one and push it.")
        elif campaign.config.on_a_forge:
            whose = ["--as", player, *[str(file)] * bool(file)] if player else ["--reports"]
            say("It is only on this computer so far, and must go in a pull request.")
            say(f"Next: {typed(directory, 'send', *whose, '--pr')}")
        else:
            say(next_step(campaign, directory))


def _parked(campaign: Campaign) -> dict[str, list[str]]:
    """What an earlier `send` put in place here, and git does not know of."""
    untracked = Git(campaign.folder.root)("ls-files", "-z", "--others").split("\0")
    places = {inbox.place_of(campaign, draft.owed) for draft in drafts_of(campaign)}
    files = campaign.folder.files.items()
    return {path: names for path, names in files if path in places and names[0] in untracked}


def _own(
    campaign: Campaign, directory: Path | None, player: str, file: Path | None, again: bool
) -> list[tuple[Draft, Source]]:
    drafts = drafts_of(campaign, campaign.player(player), optional=bool(file))
    if not drafts:
        raise CallError(f"nothing is owed by {player} just now; see '{typed(directory, 'status')}'")
    if file:
        source = read_source(file, str(file), campaign.problems)
        if source and not labels_in(source.text):
            _check_the_turn_in_its_name(campaign, file)
        return [(_meant_by(file, drafts), source)] if source else []
    if not any(draft.exists for draft in drafts):
        start = typed(directory, "draft", "--as", player)
        raise CallError(f"there is no draft to send; start with '{start}'")
    return _unsent(campaign, drafts, again=again)


def _check_the_turn_in_its_name(campaign: Campaign, file: Path) -> None:
    """A draft or a download is named for its turn. A founding serves in any."""
    named = re.match(r"(\w+)-([\w-]+)-\w", canonical(file.name))
    if named and named[1] in campaign.turns()[:-1] and named[2] not in campaign.game.setup_kinds:
        campaign.problems.error(
            str(file),
            f"this file is named for {named[1]}, and {campaign.turn} is open; write a new "
            "one, or if you mean to use it again, rename it",
        )


def _reports(campaign: Campaign) -> list[tuple[Draft, Source]]:
    drafts = [draft for draft in drafts_of(campaign) if draft.owed.is_shared and draft.exists]
    if not drafts:
        raise CallError("there is no draft of a battle report here")
    chosen: dict[str, tuple[Draft, Source]] = {}
    for draft, source in _unsent(campaign, drafts):
        first, its = chosen.setdefault(draft.owed.path, (draft, source))
        if its.text != source.text and not first.check(its).says_the_same(draft.check(source)):
            message = f"this and {its.path} tell one battle in two ways; delete one"
            campaign.problems.error(source.path, message)
    return list(chosen.values())


def _hand_in(campaign: Campaign, checked: list[tuple[Draft, Checked]]) -> None:
    parcels = [draft.wrapped(result.source.text) for draft, result in checked]
    for (draft, result), (place, content) in zip(checked, parcels, strict=True):
        if draft.is_move and not campaign.config.on_a_forge:
            campaign.key = Key.from_environment()
            if campaign.key or not campaign.secrecy.is_sealed:
                take_move(campaign, draft.player, result.source)
                continue
        again = ", in place of what was sent before" * draft.is_sent
        campaign.folder.write(place, content)
        _say_sent(draft, result, f"{shown(campaign, place)}{again}")


def _propose(campaign: Campaign, player: str | None, checked: list[tuple[Draft, Checked]]) -> None:
    from camp.forge.propose import propose  # slow to import, and most sends need no forge

    window = campaign.window
    assert window
    files = dict(draft.wrapped(result.source.text) for draft, result in checked)
    # One branch to a file, from any clone, so that sending it again updates its pull request.
    home = Git(campaign.folder.root)("rev-parse", "--show-prefix")
    name = id_from(f"{home} {window.turn} {min(files).split('/', 2)[-1]}")
    title = f"{player or 'Club night'}: {window.name} for {window.turn}"
    contents = {path: text.encode() for path, text in files.items()}
    address = propose(campaign.folder.root, contents, f"camp/{name}", title)
    for draft, result in checked:
        _say_sent(draft, result, shown(campaign, inbox.place_of(campaign, draft.owed)))
    say(f"The pull request is {address}, and the referee will answer there.")


def _say_sent(draft: Draft, result: Checked, where: str) -> None:
    is_plain = inbox.place_of(draft.campaign, draft.owed) == draft.owed.path
    verb = "Sent" if is_plain else "Sealed" if result.sent else "Delivered, unopened,"
    say(f"{verb} {where}." + " It will be reported as:" * bool(result.preview))
    say_told(result.preview, headings=False, minor=True)


def _refuse_to_overrule(draft: Draft, result: Checked) -> None:
    there = draft.sent_text()
    if draft.owed.is_shared and there and not result.says_the_same(draft.check(Source("", there))):
        raise CampError(
            f"another version of {draft.owed.path} is in already ('camp check' shows both); "
            "if both sides agree on yours, send it with --replace"
        )


def _meant_by(file: Path, drafts: list[Draft]) -> Draft:
    names = {draft.label.kind: draft for draft in drafts}
    if matches := [name for name in names if name in canonical(file.name)]:
        return names[max(matches, key=len)]
    source = read_source(file, str(file), Problems())
    for label in labels_in(source.text).values() if source else ():
        if label.kind in names:
            return names[label.kind]
    asked = [
        draft
        for draft in drafts
        if draft.owed in seats.asked_for(draft.campaign) or not draft.owed.optional
    ]
    # A file from a chat has no telling name, but often only one draft could be meant.
    fitting = [
        draft for draft in asked if len(asked) == 1 or (source and draft.check(source).is_fine)
    ]
    if len(fitting) != 1:
        raise CallError(
            f"several files are owed; name this one after which it is: {', '.join(names)}"
        )
    return fitting[0]


def _unsent(
    campaign: Campaign, drafts: list[Draft], *, again: bool = False
) -> list[tuple[Draft, Source]]:
    """The drafts to send. Those not filled in yet can wait, as long as another is ready.

    With `again`, orders go even if this clone has them as sent: others may have gone since.
    """
    sources = ((d, d.unsent(again=again and not d.owed.is_shared)) for d in drafts)
    unsent = [(draft, source) for draft, source in sources if source]
    started = [(draft, source) for draft, source in unsent if not draft.is_blank(source)]
    if not unsent and not campaign.problems.errors:
        say("Everything in your drafts has already been sent.")
    for draft, _ in unsent if started else ():
        if all(draft is not other for other, _ in started):
            say(f"Not filled in yet, so not sent: {shown(campaign, draft.path)}")
    return started or unsent
