"""Files that are not the open window's: used already, held for later, or out of place."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from camp.engine import copies, inbox, table_rolls
from camp.engine.campaign import Campaign
from camp.engine.envelope import SUFFIX, beside, commitment_of
from camp.engine.record import PUT_BACK, Input
from camp.engine.secrecy import RECEIPT
from camp.files.finding import CONFIG, canonical
from camp.files.folder import AMENDMENTS, Folder
from camp.files.problems import Mark, Problems, nearest

NO_TABLE_ROLLS = (
    "a sealed campaign takes no table rolls, since nobody could check them; delete this"
)

_ROLLS = re.compile(r"turns/[^/]+/rolls\.yaml")
_NUMBERED_MOVE = re.compile(r"-[0-9]+(x[0-9a-f]+)?\.yaml$")


def check_used(folder: Folder, inputs: Mapping[str, Input], problems: Problems) -> None:
    """Report the inputs whose files are no longer as they were resolved."""
    folder.include(inputs)
    for path, recorded in inputs.items():
        if recorded.commitment:
            _check_envelope(folder, beside(path), recorded.commitment, problems)
        if not recorded.sha256 or folder.has_bytes(path, recorded.sha256):
            continue
        source = folder.source(path, Problems())
        if source and source.sha256 == recorded.sha256:  # with other line ends, say
            continue
        mend = "to put it back, run 'camp restore'" if recorded.text else PUT_BACK
        if path not in folder.files:
            problems.error(path, f"this file was resolved, and is now missing; {mend}")
        elif not source:
            folder.source(path, problems)
        else:
            message = f"this file was changed after it was resolved; {mend}"
            problems.error(source.path, message, _first_change(recorded.text, source.text))


def _check_envelope(folder: Folder, path: str, commitment: str, problems: Problems) -> None:
    source = folder.source(path, Problems())
    if not source or commitment_of(source.text) != commitment:
        problems.error(path, f"this is not the envelope that was frozen; {PUT_BACK}")


def check_folder(campaign: Campaign) -> list[str]:
    """Report every file that is altered or out of place, and return those held for later."""
    inputs = campaign.inputs()
    check_used(campaign.folder, inputs, campaign.problems)
    _report_copies(campaign)
    window = campaign.window
    wanted = [owed.path for owed in (*inbox.owed_now(campaign), *inbox.waiting_moves(campaign))]
    known = {CONFIG, *campaign.game.data_files, *inputs, *wanted}
    if campaign.secrecy.is_sealed:
        known |= {inbox.place_of(campaign, owed) for owed in inbox.owed_now(campaign)}
        sealed = [path for path, item in inputs.items() if item.commitment]
        known |= {beside(path, suffix) for path in sealed for suffix in (SUFFIX, RECEIPT)}
    held = []
    for path, names in campaign.folder.files.items():
        if path in known or path.startswith("drafts/"):
            continue
        if campaign.secrecy.is_sealed and _ROLLS.fullmatch(path):
            campaign.problems.error(names[0], NO_TABLE_ROLLS)
        elif _is_rolls_in_place(campaign, path):
            continue
        elif path.startswith(f"{AMENDMENTS}/"):
            campaign.problems.warn(names[0], "this counts only once 'camp amend' has recorded it")
        elif window and _is_for_later(campaign, path):
            held.append(names[0])
        else:
            _report_misplaced(campaign, path, names[0])
    _report_files_elsewhere(campaign)
    return held


def _report_copies(campaign: Campaign) -> None:
    """Report a synced folder's copies, and put them out of sight: one could pass for a move."""
    folder, problems, inputs = campaign.folder, campaign.problems, campaign.inputs()
    for path, (name, *_) in list(folder.files.items()):
        if path in inputs or path.startswith("drafts/") or not (first := _copied(campaign, name)):
            continue
        copy, original = (folder.source(each, Problems()) for each in (path, first))
        del folder.files[path]
        if copy and original and copy.text == original.text:
            problems.warn(name, f"this is a copy of {first}, and is not read; delete it")
        elif first.replace(SUFFIX, ".yaml") in inputs or _is_over(campaign, first):
            problems.warn(name, f"this is another version of {first}, too late to use; delete it")
        else:
            problems.error(
                name,
                f"this and {first} differ, as when two people write one file in a synced folder; "
                f"delete the one that is not meant, and see that the other is named {first}",
            )


def _copied(campaign: Campaign, name: str) -> str | None:
    """The file of which `name` is a copy, judging by their names."""
    path = canonical(name)
    there = (canonical(each) for each in copies.originals(name))
    first = next((each for each in there if each in campaign.folder.files), None)
    if not first or PurePosixPath(path).stem in campaign.config.players:
        return None
    # People may call their own moves "red push" and "red push 2".
    is_move = any(move.path == path for move in inbox.waiting_moves(campaign))
    return None if is_move and not _NUMBERED_MOVE.search(first) else first


def _report_files_elsewhere(campaign: Campaign) -> None:
    """Warn of a file in one of the group's own folders that is named like a missing one."""
    missing = {_stem(owed.path): owed.path for owed in inbox.missing(campaign)}
    for name in campaign.folder.elsewhere() if missing else ():
        if place := missing.get(_stem(canonical(name))):
            message = f"camp does not read this file; if it is meant to be {place}, move it there"
            campaign.problems.warn(name, message)


def _stem(path: str) -> str:
    return PurePosixPath(path).name.partition(".")[0]


def _original(campaign: Campaign, path: str) -> str | None:
    """The sent file that says just the same, as after `camp send FILE`."""
    source = campaign.folder.source(path, Problems())
    if not source or "/" in path:
        return None
    hashes = {item.sha256: used for used, item in campaign.inputs().items()}
    for owed in (*inbox.owed_now(campaign), *inbox.waiting_moves(campaign)):
        if sent := campaign.folder.source(owed.path, Problems()):
            hashes[sent.sha256] = owed.path
    return hashes.get(source.sha256) or hashes.get(source.without_pointer().sha256)


def _is_for_later(campaign: Campaign, path: str) -> bool:
    """Whether a later window could ask for this file. A turn's rolls count if its orders do."""
    turn = path.removesuffix("rolls.yaml") if _ROLLS.fullmatch(path) else None
    orders = [f"{turn}orders/{player}.yaml" for player in campaign.config.players if turn]
    return any(campaign.game.could_owe(campaign.state, each) for each in (path, *orders))


def _is_rolls_in_place(campaign: Campaign, path: str) -> bool:
    return bool(_ROLLS.fullmatch(path)) and path.split("/")[1] in campaign.turns()


def _report_misplaced(campaign: Campaign, path: str, name: str) -> None:
    problems = campaign.problems
    if (campaign.folder.root / name).is_dir():
        problems.error(name, "this is a link, and camp does not follow it; use a real folder")
        return
    if any(
        path in (late, beside(late)) for entry in campaign.entries for late in entry.header.missed
    ):
        problems.warn(name, "this came after its window was closed, so it is not used; delete it")
        return
    if (seat := campaign.config.players.get(_stem(path))) and seat.retired:
        problems.warn(name, f"{_stem(path)} has retired, so this is not used; delete it")
        return
    if original := _original(campaign, path):
        problems.warn(name, f"this is a copy of {original}, and is not read; delete it")
        return
    place = _where_it_belongs(campaign, path)
    advice = f"if it is meant to be {place}, move it there" if place else "move it or delete it"
    if _is_over(campaign, path):
        problems.warn(name, f"this turn is over, and never asked for this file; {advice}")
    elif place or any(suffix in path for suffix in (".yaml", ".yml", SUFFIX)):
        problems.error(name, f"no window asks for a file of this name in this folder; {advice}")
    else:
        problems.warn(name, "camp does not read this file")


def _is_over(campaign: Campaign, path: str) -> bool:
    past = tuple(f"turns/{turn}/" for turn in campaign.turns()[:-1])
    return path.startswith(past) or not campaign.window


def _where_it_belongs(campaign: Campaign, path: str) -> str | None:
    """The likeliest of the files that could be wanted, judged by name before folder."""
    places = [owed.path for owed in inbox.owed_now(campaign)]
    places += [table_rolls.rolls_path(campaign.turn), *campaign.game.data_files]
    stems = {PurePosixPath(place).stem: place for place in places}
    stem = _stem(path)
    inside = [known for known in stems if f"-{known}-" in f"-{stem}-"]
    match = nearest(stem, stems, cutoff=0.7) or next(iter(inside), None)
    if not match:
        return _as_a_move(campaign, stem)
    renamed = PurePosixPath(path).with_name(f"{match}.yaml").as_posix()
    place = renamed if campaign.game.could_owe(campaign.state, renamed) else stems[match]
    return beside(place) if SUFFIX in path and campaign.secrecy.is_sealed else place


def _as_a_move(campaign: Campaign, stem: str) -> str | None:
    window, players = campaign.window, campaign.config.players
    named = [player for player in players if f"-{player}-" in f"-{stem}-"]
    return (
        inbox.next_move(campaign, window, named[0]).path
        if window and window.moves and named
        else None
    )


def _first_change(old: str | None, new: str) -> Mark:
    if old is None:
        return Mark()
    pairs = zip(old.split("\n"), new.split("\n"), strict=False)
    return Mark(next((n for n, (was, now) in enumerate(pairs, 1) if was != now), old.count("\n")))
