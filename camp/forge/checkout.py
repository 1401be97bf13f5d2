"""The referee's own copy of the repository. It checks out nothing but the default branch."""

import hashlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from camp.files.problems import CampError
from camp.forge.client import Forge
from camp.forge.git import Git, GitError

MOST_CHANGES = 500

_TRAILER = "Camp-Accepted"
_WRITTEN = "Camp-Written"
_NAME = "camp referee"


class LostRaceError(CampError):
    """Somebody else pushed first."""


@dataclass(frozen=True)
class Change:
    """A file that a pull request adds, changes or deletes."""

    path: str
    mode: str
    blob: str | None
    size: int
    commit: str
    """The last to touch it."""
    age: int
    """How many of the pull request's commits came after that one."""
    written: int
    """That commit's date, in seconds, by its author's own clock."""
    is_new: bool
    """False if the default branch has it just so."""

    @property
    def stamp(self) -> str:
        # A rebase gives a leftover in inbox/ a new commit, but no two envelopes are alike.
        in_inbox = PurePosixPath(self.path).parent.name.lower() == "inbox"
        version = self.blob if in_inbox else self.commit
        return f"{version} {hashlib.sha256(self.path.encode()).hexdigest()[:16]}"


class Checkout:
    def __init__(self, folder: Path, forge: Forge) -> None:
        self.root, self.branch, self._url = folder, forge.default_branch(), forge.git_url
        self._mail = f"users.noreply.{urlsplit(self._url).hostname}"
        identity = {"user.name": _NAME, "user.email": f"camp-referee@{self._mail}"}
        plain = {
            "commit.gpgSign": "false",
            "core.autocrlf": "false",
            "core.hooksPath": str(folder / ".git/none"),
        }
        self._git = Git(folder, forge.git_config | identity | plain)
        self._git("init", "--quiet")
        self._accepted: set[str] = set()

    def sync(self) -> None:
        self._git("fetch", "--quiet", "--no-tags", self._url, f"refs/heads/{self.branch}")
        self._git("checkout", "--quiet", "--force", "--detach", "FETCH_HEAD")
        self.discard()
        self._accepted = set(
            self._git("log", f"--format=%(trailers:key={_TRAILER},valueonly)").splitlines()
        )

    def discard(self) -> None:
        self._git("reset", "--quiet", "--hard")
        self._git("clean", "--quiet", "-ffdx")

    def publish(
        self, subject: str, *, author: str | None = None, accepted: Change | None = None
    ) -> None:
        """Commit all that has changed, and push it if that is a fast-forward."""
        self._git("add", "--all", "--force")
        parent = self._git("rev-parse", "HEAD")
        message = subject + (f"\n\n{_TRAILER}: {accepted.stamp}" if accepted else "")
        message += f"\n{_WRITTEN}: {accepted.written}" if accepted else ""
        credit = [f"--author={author} <{author}@{self._mail}>"] if author else []
        self._git("commit", "--quiet", "--allow-empty", f"--message={message}", *credit)
        try:
            self._git("push", "--quiet", self._url, f"HEAD:refs/heads/{self.branch}")
        except GitError:
            if self._tip(f"refs/heads/{self.branch}") != parent:
                raise LostRaceError(f"{self.branch} kept changing while the referee ran") from None
            raise
        if accepted:
            self._accepted.add(accepted.stamp)

    def has_accepted(self, change: Change) -> bool:
        """A fork keeps what it has sent, so later pull requests from it carry that again."""
        return change.stamp in self._accepted

    def came_by_pull_request(self, file: Path) -> bool:
        return bool(self._trailer(_TRAILER, file))

    def has_newer(self, file: Path, change: Change) -> bool:
        """Whether what was accepted as `file` was written after `change`."""
        written = self._trailer(_WRITTEN, file)
        return written.isdecimal() and int(written) > change.written

    def _trailer(self, key: str, file: Path) -> str:
        shape = f"--format=%(trailers:key={key},valueonly)"
        return self._git("log", "-1", shape, "--", file.relative_to(self.root).as_posix())

    def fetch(self, number: int) -> str:
        """Return the pull request's newest commit."""
        self._git("fetch", "--quiet", "--no-tags", self._url, f"refs/pull/{number}/head")
        return self._git("rev-parse", "FETCH_HEAD")

    def has_moved(self, number: int, head: str) -> bool:
        return self._tip(f"refs/pull/{number}/head") != head

    def changes(self, head: str) -> list[Change]:
        """What the fork has done since it parted from the default branch."""
        base = self._git("merge-base", "HEAD", head)
        changed, differing = self._differences(base, head), self._differences("HEAD", head)
        if len(changed) > MOST_CHANGES:
            raise CampError(f"it changes {len(changed):,} files, and the limit is {MOST_CHANGES}")
        commits = self._git("rev-list", "--topo-order", f"{base}..{head}").split()
        ages = {commit: age for age, commit in enumerate(commits)}
        found = []
        for path, (mode, blob) in changed.items():
            size = int(self._git("cat-file", "-s", blob)) if mode.startswith("10") else 0
            last = self._git("log", "-1", "--format=%H %at", head, "--", path)
            commit, _, written = last.partition(" ")
            found.append(
                Change(
                    path,
                    mode,
                    None if mode == "000000" else blob,
                    size,
                    commit,
                    ages.get(commit, len(ages)),
                    int(written or 0),
                    path in differing,
                )
            )
        return found

    def content(self, change: Change) -> bytes:
        return self._git.raw("cat-file", "blob", change.blob or "")

    def _differences(self, old: str, new: str) -> dict[str, tuple[str, str]]:
        """For each path, its mode and its blob in `new`."""
        fields = self._git.raw("diff-tree", "-r", "-z", "--no-renames", old, new).split(b"\0")
        return {
            path.decode(errors="replace"): (about.split()[1].decode(), about.split()[3].decode())
            for about, path in zip(fields[::2], fields[1::2], strict=False)
        }

    def _tip(self, ref: str) -> str:
        return self._git("ls-remote", self._url, ref).partition("\t")[0]
