"""Sending a player's files as a pull request."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from time import sleep

from camp.files.finding import CONFIG
from camp.files.problems import CallError, CampError
from camp.forge.behind import BEHIND, is_behind
from camp.forge.client import ForgeError
from camp.forge.connect import find_remote, find_token
from camp.forge.git import SMALL_FILES, Git, GitError
from camp.forge.http import BACKOFF
from camp.forge.rest import RestForge

_AGAIN = b"# Sent again, in place of anything sent since.\n"
# Asking what the fork has already saves fetching its photos just to push them back.
_SPARING = {"push.negotiate": "true"}


def propose(
    folder: Path, files: Mapping[str, bytes], branch: str, title: str, kind: str | None = None
) -> str:
    """Open a pull request with these files, or replace the one from `branch`. Gives its address."""
    remote = find_remote(folder, kind)
    token = find_token(remote, ask_gh=True)
    forge = remote.client(token)
    clone = Git(folder)
    campaign = PurePosixPath(clone("rev-parse", "--show-prefix"))
    origin, me = forge.repository(), forge.me()
    identity = {
        "user.name": clone("config", "--default", me, "user.name"),
        "user.email": clone("config", "--default", f"{me}@noreply.invalid", "user.email"),
    }
    # A repository of its own leaves the player's clone alone, and works if that is shallow.
    with TemporaryDirectory(prefix="camp-", ignore_cleanup_errors=True) as scratch:
        git = Git(Path(scratch), forge.git_config | identity | _SPARING)
        git("init", "--bare", "--template=")
        # A group's repository may itself be a fork, of one that does not hold this campaign.
        parent = origin.parent if origin.belongs_to(me) else None
        for name in filter(None, (parent, origin.name)):
            group = remote.client(token, name)
            target = group.repository()
            git("config", "remote.origin.url", group.git_url)
            git("fetch", "--no-tags", SMALL_FILES, "origin", f"refs/heads/{target.default_branch}")
            if git("ls-tree", "FETCH_HEAD", "--", str(campaign / CONFIG)):
                break
        else:
            raise CallError(
                f"{campaign / CONFIG} is not on {origin.name}'s branch {origin.default_branch}. "
                "If it has been moved, run 'git pull'; if it is new, the host must push the "
                "campaign first"
            )
        if is_behind(git, "FETCH_HEAD", campaign, folder):
            raise CampError(f"{BEHIND}, and look your draft over before you send it")
        placed = {campaign / path: data for path, data in files.items()}
        commit = _commit(git, placed, title)
        if not commit and any(pull.author == me for pull in group.pull_requests()):
            # What is in must be sent again to overtake that, and a pull request needs a change.
            commit = _commit(git, {path: data + _AGAIN for path, data in placed.items()}, title)
        if not commit:
            raise CallError(
                "the group's repository already has just this, so there is nothing to send"
            )
        mine = next((repo for repo in (target, origin) if repo.belongs_to(me)), None)
        mine = mine or group.fork()
        if branch in (target.default_branch, mine.default_branch):
            raise CallError(f"a pull request needs a branch of its own, not {branch}")
        _push(git, remote.client(token, mine.name), commit, branch)
    return group.open_pull_request(mine.name, branch, target.default_branch, title).url


def _commit(git: Git, files: Mapping[PurePosixPath, bytes], title: str) -> str | None:
    """Make one commit on what was last fetched, unless it would change nothing."""
    git("read-tree", "FETCH_HEAD")
    content = git.folder / "content"
    for path, data in files.items():
        content.write_bytes(data)
        blob = git("hash-object", "-w", "--no-filters", content.name)
        git("update-index", "--add", "--cacheinfo", "100644", blob, str(path))
    tree = git("write-tree", "--missing-ok")
    if tree == git("rev-parse", "FETCH_HEAD^{tree}"):
        return None
    return git("commit-tree", tree, "-p", "FETCH_HEAD", "-m", title)


def _push(git: Git, forge: RestForge, commit: str, branch: str) -> None:
    # GitHub makes a fork in the background, so it may not be there at first.
    for pause in (*BACKOFF, None):
        try:
            git("push", "--force", forge.git_url, f"{commit}:refs/heads/{branch}")
            return
        except GitError as error:
            if "`workflow` scope" in str(error):
                raise ForgeError(
                    "the group's workflows have changed since you forked. "
                    f"Press 'Sync fork' at {forge.server}/{forge.name}, and send again"
                ) from None
            if pause is None:
                raise ForgeError(
                    f"could not push to {forge.name}. {forge.NEEDS}. {error}"
                ) from None
            sleep(pause)
