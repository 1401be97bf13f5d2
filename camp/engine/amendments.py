"""Amendments: public corrections and awards, which add to the record and never rewrite it."""

from collections.abc import Collection, Iterator, Sequence

from camp.engine import checking, inbox
from camp.engine.campaign import Campaign
from camp.engine.checking import Checked
from camp.engine.game import Game, Owed
from camp.engine.record import Entry, Input
from camp.engine.recorder import Recorder
from camp.engine.secrecy import system_seeds
from camp.files.config import Config
from camp.files.folder import AMENDMENTS
from camp.files.ids import id_from
from camp.files.problems import CampError, FilesError, Problems
from camp.files.source import Source


def amendment_at(game: Game[object], path: str) -> Owed:
    if not game.amendment_form:
        raise CampError(f"{game.title} takes no amendments")
    return Owed(path, (), game.amendment_form, "amendment")


def path_for(campaign: Campaign, stem: str, source: Source, *, may_repeat: bool = False) -> str:
    """A place under amendments/ that is free, or that holds this very text and is not recorded."""
    name = id_from(stem)[:60].rstrip("-") or "amendment"
    number, used = 1, campaign.inputs()
    while True:
        path = f"{AMENDMENTS}/{name}{f'-{number}' if number > 1 else ''}.yaml"
        if path in used and used[path].sha256 == source.sha256 and not may_repeat:
            raise FilesError.at(
                source.path,
                f"this is already in the record, as {path}; to do it again, change its 'why'",
            )
        there = campaign.folder.source(path, Problems())
        if path not in used and (
            path not in campaign.folder.files or (there and there.text == source.text)
        ):
            return path
        number += 1


def check(campaign: Campaign, path: str, source: Source) -> Checked:
    if not campaign.window:
        raise CampError("the campaign is over, and its result stands")
    if campaign.progress.freeze:
        raise CampError("the open window is frozen; resolve it first")
    return checking.check(campaign.game_state, amendment_at(campaign.game, path), source)


def still_needed(
    config: Config, people: Sequence[str], hosts: Collection[str], players: Collection[str]
) -> str | None:
    """Whose approval is lacking, given the hosts and players who have approved."""
    approving = [player for player in people if player in players]
    policy = "majority" if config.amendments == "host" and not config.hosts else config.amendments
    if policy == "host":
        return None if hosts else "a host"
    needed = len(people) if policy == "all" else len(people) // 2 + 1
    others = ", ".join(player for player in people if player not in approving)
    return None if len(approving) >= needed else f"{needed - len(approving)} more of {others}"


def append(campaign: Campaign, checked: Checked, approved_by: Sequence[str]) -> Iterator[Entry]:
    """Record a checked amendment. Those whose files it may have spoiled get fresh time."""
    game_state, recorder, sent = campaign.game_state, Recorder(campaign, system_seeds), checked.sent
    window = game_state.window
    assert sent and window
    yield from recorder.open(window)
    events = game_state.run(game_state.amendment(sent, approved_by))
    campaign.folder.stage(sent.owed.path, checked.source.text)
    yield from recorder.start(window)
    again = {
        owed.path: commitment
        for owed in inbox.owed_now(campaign)
        if any(campaign.game.could_spoil(game_state.state, sent.form, p) for p in owed.players)
        and (commitment := inbox.commitment_in(campaign, owed))
    }
    public = [owed for owed in inbox.owed_now(campaign) if not campaign.secrecy.seals(window, owed)]
    needs_time = again or any(checking.is_illegal(campaign, owed) for owed in public)
    yield recorder.append(
        window,
        "amend",
        [Input(sent.owed.path, checked.source.sha256, checked.source.text)],
        events,
        send_again=again,
        **(recorder.fresh_time(window) if needs_time else {}),
    )
