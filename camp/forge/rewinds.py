"""Noticing that a push took something out of a campaign, and putting it back.

A dice secret is public once its window is resolved, so that window must never be open again.
"""

from dataclasses import dataclass, field
from pathlib import PurePosixPath

from camp.engine.campaign import Campaign
from camp.engine.envelope import SUFFIX
from camp.engine.record import END, RECORD
from camp.files.finding import CONFIG
from camp.files.folder import Folder, is_for_orders
from camp.files.problems import FilesError, Problems
from camp.files.writing import write_atomically
from camp.forge.accounts import ACCOUNTS
from camp.forge.checkout import Checkout
from camp.forge.git import GitError
from camp.forge.history import START

Files = dict[str, str]
"""Each path's blob."""


@dataclass
class Rewind:
    home: str
    last_push: str
    restore: Files = field(default_factory=dict)
    """By path in the campaign. Nothing is restored if the record that is there now must stand."""
    remove: list[str] = field(default_factory=list)


def find(checkout: Checkout, homes: list[str]) -> list[Rewind]:
    """The campaigns that lack something which they had at the referee's last push."""
    last = checkout.last_push
    if not last or last == checkout.head:
        return []
    try:
        base = checkout.git("merge-base", last, "HEAD")
    except GitError:
        base = ""
    before, now, common = (_files(checkout, commit) for commit in (last, "HEAD", base))
    olds = [path.removesuffix(CONFIG) for path in before if PurePosixPath(path).name == CONFIG]
    found = []
    for old in olds:
        then, shared = _under(before, old), _under(common, old)
        moved = [h for h in homes if START in then and now.get(h + START) == then[START]]
        home = next(iter(moved or (homes if len(homes) == len(olds) == 1 else [])), old)
        if home not in homes and base != last and not shared:
            found.append(Rewind(home, last, then))  # the forced push had never heard of it
        elif home in homes:
            rewind = Rewind(home, last)
            if _compare(checkout, rewind, then, _under(now, home), shared, forced=base != last):
                found.append(rewind)
    return found


def _compare(
    checkout: Checkout, rewind: Rewind, then: Files, now: Files, shared: Files, *, forced: bool
) -> bool:
    """Fill in what to put back, and return whether anything was lost."""
    changed = {p: blob for p, blob in then.items() if _is_played(p) and now.get(p) != blob}
    added = [path for path in now if path.startswith(f"{RECORD}/") and path not in then]
    if not any(path.startswith(f"{RECORD}/") for path in changed):
        accepted = {p: blob for p, blob in changed.items() if shared.get(p) != blob}
        rewind.restore = {p: blob for p, blob in accepted.items() if not (added and p in now)}
        return bool(rewind.restore)

    def has_key(files: Files, path: str) -> bool:
        header = checkout.git("cat-file", "blob", files[path]).partition("\n")[0]
        return '"public_key"' in header

    # With a new key the dice are new. A record that went further has shown a secret of its own.
    has_new_dice = any(has_key(now, path) for path in added if path.endswith("-open.jsonl"))
    is_sealed = START in then and has_key(then, START)
    is_deliberate = not forced and (not is_sealed or now.get(START) != then[START])
    if not (has_new_dice or is_deliberate or _rolls(now) > _rolls(then)):
        rewind.restore, rewind.remove = changed, added
    return True


def _is_played(path: str) -> bool:
    """Whether a file is the record's, or is one that players send."""
    return path.startswith((f"{RECORD}/", END)) or is_for_orders(path.replace(SUFFIX, ".yaml"))


def _rolls(files: Files) -> int:
    return sum(path.endswith(("-resolve.jsonl", "-move.jsonl")) for path in files)


def put_back(checkout: Checkout, rewind: Rewind) -> bool:
    """Write the lost files. Return False, with none written, if the push mended a broken record."""
    root = checkout.root / rewind.home
    for path in rewind.remove:
        (root / path).unlink()
    for path, blob in rewind.restore.items():
        if Folder(root).holds(path):
            write_atomically(root / path, checkout.git.raw("cat-file", "blob", blob))
    try:
        Campaign(Folder(root), Problems())
    except FilesError as error:
        if any(fault.path.startswith(RECORD) for fault in error.problems.errors):
            checkout.git("checkout", "HEAD", "--", rewind.home or ".")
            checkout.git("clean", "--quiet", "-ffdx", "--", rewind.home or ".")
            return False
    accounts = _files(checkout, rewind.last_push).get(ACCOUNTS)
    if accounts and not (checkout.root / ACCOUNTS).exists():
        write_atomically(checkout.root / ACCOUNTS, checkout.git.raw("cat-file", "blob", accounts))
    return True


def _files(checkout: Checkout, commit: str) -> Files:
    rows = checkout.git("ls-tree", "-r", "-z", commit).split("\0") if commit else []
    parts = (row.partition("\t") for row in rows if row.startswith("100"))
    return {path: about.split()[2] for about, _, path in parts}


def _under(files: Files, home: str) -> Files:
    return {path.removeprefix(home): blob for path, blob in files.items() if path.startswith(home)}
