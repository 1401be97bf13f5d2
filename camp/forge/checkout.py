"""The referee's own copy of the repository. It checks out nothing but the default branch."""

import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import urlsplit

from camp.engine import clock
from camp.files.problems import CampError
from camp.files.writing import write_atomically
from camp.forge.client import Forge
from camp.forge.git import SMALL_FILES, Git, GitError
from camp.forge.thread import digest

MOST_CHANGES = 500

LAST_PUSH = "refs/camp/referee"
"""It stays at the referee's last push, whatever is forced onto the default branch."""
REFEREE = "camp referee"
FOLLOW = ("--follow", "--find-renames=100%")
"""Follows a file that was moved. To look for an inexact match, git would fetch every picture."""

_ACCEPTED = "Camp-Accepted"
_SENT = "Camp-Sent"
_PULL = "Camp-Pull"
_WRITTEN = "Camp-Written"
_BRANCH = "refs/remotes/origin/default"
_WHAT_IS_READ = """\
/*
!/.camp/
!/dispatches/*/*
!/campaigns/*/dispatches/*/*
*.[mM][dD]
"""


class LostRaceError(CampError):
    """Somebody else pushed first."""


class SentAt(NamedTuple):
    """When something was sent. The second part orders what was sent within one second."""

    seconds: int = 0
    order: tuple[int, ...] = ()


@dataclass(frozen=True)
class Change:
    """A file that a pull request adds, changes or deletes."""

    path: str
    mode: str
    blob: str | None
    commit: str
    """The last to touch it."""
    age: int
    """How many of the pull request's commits came after that one."""
    written: int
    """That commit's date, in seconds, by its author's own clock."""
    is_new: bool
    """False if the default branch has it just so."""
    in_issue: bool = False
    """If so, `commit` is the issue's digest."""

    @property
    def stamp(self) -> str:
        """Names this version of the file in the commit that accepts it."""
        if self.in_issue:
            return f"{self.commit} issue"
        # A rebase gives a leftover in inbox/ a new commit, but no two envelopes are alike.
        in_inbox = PurePosixPath(self.path).parent.name.lower() == "inbox"
        version = self.blob if in_inbox else self.commit
        return f"{version} {digest(self.path)}"


def accepted_trailer(change: Change) -> str:
    return f"{_ACCEPTED}: {change.stamp}"


def whole_pull_trailer(head: str) -> str:
    return f"{_PULL}: {head}"


def sent_trailer(slot: str, sent: SentAt) -> str:
    return f"{_SENT}: {slot} {' '.join(map(str, (sent.seconds, *sent.order)))}"


def _folded(file: Path) -> Path:
    return file.with_name(unicodedata.normalize("NFKC", file.name.upper()).casefold())


class Checkout:
    def __init__(self, folder: Path, forge: Forge) -> None:
        self.root, self.branch, self._url = folder, forge.default_branch(), forge.git_url
        self.server = urlsplit(self._url).hostname or "local"
        self._mail = f"users.noreply.{self.server}"
        identity = {"user.name": REFEREE, "user.email": f"camp-referee@{self._mail}"}
        plain = {
            "commit.gpgSign": "false",
            "core.autocrlf": "false",
            "core.hooksPath": str(folder / ".git/none"),
            "core.quotePath": "false",
            "core.sparseCheckout": "true",
            "maintenance.auto": "false",
        }
        self.git = Git(folder, forge.git_config | identity | plain)
        self.git("init", "--quiet")
        self.git("config", "remote.origin.url", self._url)
        write_atomically(folder / ".git/info/sparse-checkout", _WHAT_IS_READ.encode())
        self.head = ""
        """The commit that was last fetched or pushed."""
        self.version = 0
        """It goes up whenever the files may have changed."""
        self._accepted: set[str] = set()
        self._sent: dict[str, SentAt] = {}

    def sync(self) -> None:
        """Fetch the branch. A run does so only as it starts, so it checks all that hosts push."""
        refs = f"+refs/heads/{self.branch}:{_BRANCH}", "+refs/camp/*:refs/camp/*"
        self.git("fetch", "--quiet", "--no-tags", "--prune", SMALL_FILES, "origin", *refs)
        self.head = self.git("rev-parse", _BRANCH)
        self.discard_changes()
        self._accepted, self._sent = set(), {}
        self._note(self._trailers("HEAD"))

    def remove(self, file: Path, *, namesakes: bool) -> None:
        """Delete a file, even one that was left on the forge, as the players' pictures are.

        Its `namesakes` differ only in case or encoding, which Windows or macOS confuse.
        """
        folder = file.parent.relative_to(self.root).as_posix()
        for path in filter(None, self.git("ls-files", "-z", "--", folder).split("\0")):
            other = self.root / path
            if other == file or (namesakes and _folded(other) == _folded(file)):
                self.git("update-index", "--force-remove", "--", path)
                other.unlink(missing_ok=True)

    def discard_changes(self) -> None:
        self.switch_to(self.head)
        self.version += 1

    def switch_to(self, commit: str) -> None:
        """Make the folder just as it is in a commit of the default branch."""
        self.git("checkout", "--quiet", "--force", "--detach", commit)
        self.git("clean", "--quiet", "-ffdx")

    def _trailers(self, commits: str) -> list[str]:
        """The lines by which these commits say what was accepted, and when it was sent."""
        shape = f"--format=%(trailers:key={_ACCEPTED},key={_SENT},key={_PULL})"
        return list(filter(None, self.git("log", shape, commits).splitlines()))

    def _note(self, trailers: Sequence[str]) -> None:
        for name, _, value in (line.partition(": ") for line in trailers):
            slot, *numbers = value.split() or [""]
            if name in (_ACCEPTED, _PULL):
                self._accepted.add(value)
            elif numbers and all(number.isdecimal() for number in numbers):
                sent = SentAt(int(numbers[0]), tuple(map(int, numbers[1:])))
                self._sent[slot] = max(sent, self._sent.get(slot, sent))

    def publish(
        self, subject: str, *, author: str | None = None, trailers: Sequence[str] = ()
    ) -> None:
        """Commit all that has changed, and push it if that is a fast-forward."""
        for path in self.git("ls-files", "-z", "--others").split("\0"):
            if PurePosixPath(path).match("drafts/*.bak"):  # set aside, and in git's history already
                (self.root / path).unlink()
        self.git("add", "--all", "--force", "--sparse")
        message = self.root / ".git/camp-message"
        message.write_bytes("\n".join([subject, "", *trailers]).encode())
        credit = [f"--author={author} <{author}@{self._mail}>"] if author else []
        self.git("commit", "--quiet", "--allow-empty", f"--file={message}", *credit)
        branch, push = f"refs/heads/{self.branch}", ("push", "--quiet", self._url)
        try:
            self.git(*push, "--atomic", f"HEAD:{branch}", f"+HEAD:{LAST_PUSH}")
            self.git("update-ref", LAST_PUSH, "HEAD")
        except GitError:
            if self._tip(branch) != self.head:
                raise LostRaceError(f"{self.branch} kept changing while the referee ran") from None
            self.git(*push, f"HEAD:{branch}")  # a forge may bar other refs
        self.head = self.git("rev-parse", "HEAD")
        self.version += 1
        self._note(trailers)

    @property
    def last_push(self) -> str:
        """The commit at which the referee last left the branch, or nothing."""
        return self.git("for-each-ref", "--format=%(objectname)", LAST_PUSH)

    def merge_last_push(self) -> None:
        """Make the last push a parent of the next commit, so that clones which have it can pull."""
        how = "--strategy=ours", "--no-ff", "--no-commit", "--allow-unrelated-histories"
        self.git("merge", *how, self.last_push)
        self._note(self._trailers(self.last_push))

    def note_last_push(self) -> None:
        """Count what hosts have pushed as part of what a forced push must not lose."""
        if self.last_push != self.head:
            with suppress(GitError):
                self.git("push", "--quiet", self._url, f"+HEAD:{LAST_PUSH}")

    def has_accepted(self, change: Change) -> bool:
        """Whether it was taken before. A fork's later pull requests carry it again."""
        return change.stamp in self._accepted

    def has_accepted_all_of(self, head: str) -> bool:
        """Whether a pull request is known to be done with, which saves asking the forge."""
        return head in self._accepted

    def last_sent(self, slot: str, file: Path) -> SentAt:
        """When the newest version of a file was sent: by a pull request, or by a host's commit."""
        path = file.relative_to(self.root).as_posix()
        shape = f"--format=%at %ct %cn%n%(trailers:key={_WRITTEN},valueonly)"
        options = "-1", *FOLLOW, "--diff-filter=AM", shape
        last = self.git("log", *options, "--", path) if file.is_file() else ""
        first_line, _, written = last.partition("\n")
        if not last or first_line.endswith(REFEREE):
            # Before there were slots, the date of the sender's own commit was kept.
            seconds = int(written) if written.strip().isdecimal() else 0
        else:
            seconds = min(map(int, first_line.split()[:2]))
        # Those dates are by people's own clocks, and one in the future would bar every resend.
        by_commit = SentAt(seconds if seconds <= clock.now().timestamp() else 0)
        return max(self._sent.get(slot, SentAt()), by_commit)

    def fetch(self, number: int) -> str:
        """Fetch a pull request, and return its newest commit."""
        self.git("fetch", "--quiet", "--no-tags", SMALL_FILES, "origin", f"refs/pull/{number}/head")
        return self.git("rev-parse", "FETCH_HEAD")

    def has_moved(self, number: int, head: str) -> bool:
        return self._tip(f"refs/pull/{number}/head") != head

    def changes(self, head: str) -> list[Change]:
        """What the fork has done since it parted from the default branch."""
        base = self.git("merge-base", "HEAD", head)
        changed, differing = self._differences(base, head), self._differences("HEAD", head)
        if len(changed) > MOST_CHANGES:
            raise CampError(f"it changes {len(changed):,} files, and the limit is {MOST_CHANGES}")
        commits = self.git("rev-list", "--topo-order", f"{base}..{head}").split()
        ages = {commit: age for age, commit in enumerate(commits)}
        found = []
        for path, (mode, blob) in changed.items():
            last = self.git("log", "-1", "--format=%H %at", head, "--", path)
            commit, _, written = last.partition(" ")
            age, is_new = ages.get(commit, len(ages)), path in differing
            kept = None if mode == "000000" else blob
            found.append(Change(path, mode, kept, commit, age, int(written or 0), is_new))
        return found

    def change_by_issue(self, head: str, path: str, text: str) -> Change:
        """Store an issue's file among git's objects, as a fetch does a pull request's."""
        file = self.root / ".git/camp-issue"
        file.write_bytes(text.encode(errors="replace"))
        blob = self.git("hash-object", "-w", "--no-filters", str(file))
        is_new = blob not in self.git("ls-tree", "HEAD", "--", path)
        return Change(path, "100644", blob, head, 0, 0, is_new, in_issue=True)

    def content(self, change: Change, most: int) -> bytes | None:
        """A file's bytes, or None if it has more than `most`. A large one is fetched only now."""
        blob = change.blob or ""
        is_small = int(self.git("cat-file", "-s", blob)) <= most
        return self.git.raw("cat-file", "blob", blob) if is_small else None

    def _differences(self, old: str, new: str) -> dict[str, tuple[str, str]]:
        """For each path, its mode and its blob in `new`."""
        fields = self.git.raw("diff-tree", "-r", "-z", "--no-renames", old, new).split(b"\0")
        return {
            path.decode(errors="replace"): (about.split()[1].decode(), about.split()[3].decode())
            for about, path in zip(fields[::2], fields[1::2], strict=False)
        }

    def _tip(self, ref: str) -> str:
        return self.git("ls-remote", self._url, ref).partition("\t")[0]
