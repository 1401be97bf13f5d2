"""Noticing that a clone lacks what the group's repository has recorded."""

from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from camp.engine.record import RECORD
from camp.forge.git import Git, GitError

BEHIND = (
    "this copy of the campaign is behind the group's, which has moved on; "
    "run 'git pull' (in a fork, 'git pull upstream HEAD')"
)

_SECONDS = 10
_MOVES_ON = ("-start.jsonl", "-freeze.jsonl", "-resolve.jsonl", "-amend.jsonl")


def is_behind(git: Git, commit: str, campaign: PurePosixPath, folder: Path) -> bool:
    """Whether `commit` has closed a window, amended the state or changed the key, and `folder` not.

    `campaign` is the folder's path in the repository.
    """
    listing = git("ls-tree", "-z", "--full-tree", "--name-only", commit, f"{campaign / RECORD}/")
    theirs = [PurePosixPath(path) for path in listing.split("\0") if path.endswith(".jsonl")]
    unseen = [path for path in theirs if not (folder / RECORD / path.name).exists()]
    return any(
        path.name.endswith(_MOVES_ON)
        or (path.name.endswith("-open.jsonl") and '"public_key"' in git("show", f"{commit}:{path}"))
        for path in unseen
    )


def is_behind_its_remotes(folder: Path) -> bool:
    """Ask `origin` and `upstream`, briefly. With no clone or no network, the answer is no."""
    git = Git(folder, seconds=_SECONDS)
    try:
        campaign = PurePosixPath(git("rev-parse", "--show-prefix"))
        for remote in sorted({"origin", "upstream"} & set(git("remote").split())):
            # Fetching into the clone itself would bring every new photo.
            with TemporaryDirectory(prefix="camp-", ignore_cleanup_errors=True) as scratch:
                theirs = Git(Path(scratch), seconds=_SECONDS)
                url = git("remote", "get-url", remote)
                git("clone", "--bare", "--depth=1", "--filter=blob:none", "--", url, scratch)
                if is_behind(theirs, "HEAD", campaign, folder):
                    return True
    except GitError:
        pass
    return False
