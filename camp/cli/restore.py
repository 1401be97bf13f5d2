import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import click

from camp.cli.common import directory_argument, writing
from camp.cli.printing import say, say_waiting, typed
from camp.engine import copies, misplaced
from camp.engine.restoring import Restored, Restorer
from camp.files.finding import canonical
from camp.files.folder import find_campaign
from camp.forge.git import Git, GitError
from camp.session.waiting import waiting


@click.command()
@directory_argument
@click.option("--other", is_flag=True, help="Keep the version that was not pulled, or the copies.")
def restore(directory: Path | None, other: bool) -> None:
    """Put back lost or changed files, and settle two versions of the record.

    It keeps the version that the group has seen. What it replaces goes to drafts/.
    """
    folder = find_campaign(directory)
    clone = _Clone(folder.root)
    with folder.write_lock():
        done = Restorer(folder, clone.history).run(other=other)
    _report(done, folder.root, directory)
    with suppress(GitError):
        clone.say_how_to_finish(done, directory)
    with writing(directory) as campaign:
        misplaced.check_used(campaign.folder, campaign.inputs(), campaign.problems)
        if done.dropped:
            say_waiting(waiting(campaign))
        elif not (done.written or done.set_aside or campaign.problems.errors):
            say("Every resolved file is as the record has it.")


def _report(done: Restored, root: Path, directory: Path | None) -> None:
    if done.dropped:
        say(f"The record had two versions. Kept the one that ends with {root / done.kept[-1].path}")
    for name, copy in done.set_aside:
        say(f"Kept the other {name} as {root / copy}")
    for name in done.written:
        say(f"Restored {root / name}")
    amendments = {i.input for e in done.dropped if e.header.kind == "amend" for i in e.inputs}
    for name, copy in done.set_aside:
        if name in amendments:
            again = typed(directory, "amend", str(root / copy))
            say(f"The amendment {name} no longer counts. To make it again: {again}")
    if done.reopens_known_dice:
        say(
            "The other version revealed orders and dice that are now still to be played. For fresh "
            "dice, set CAMP_KEY to a new key from 'camp keygen', and have everyone send again "
            f"after: {typed(directory, 'resolve', '--new-key')}"
        )


class _Clone:
    """The git repository that a campaign is in. Without one, there is no history."""

    def __init__(self, root: Path) -> None:
        self.root, self.git = root, Git(root)

    @cached_property
    def _blobs(self) -> list[tuple[str, str]]:
        """The id and the path of each file that was committed, the newest first."""
        raw = ("--raw", "-z", "--no-abbrev", "--no-renames", "--relative", "--diff-filter=AM")
        tips = ("--ignore-missing", "HEAD", "MERGE_HEAD")
        try:
            log = self.git("log", "--format=", "--full-history", "-m", *raw, *tips, "--", ".")
        except GitError:
            return []
        return [(blob, canonical(path)) for blob, path in re.findall(r"(\w+) [AM]\0([^\0]+)", log)]

    def history(self, start: str) -> Iterator[bytes]:
        for blob, path in self._blobs:
            if path.startswith(start):
                yield self.git.raw("cat-file", "blob", blob)

    def say_how_to_finish(self, done: Restored, directory: Path | None) -> None:
        inside = Path(self.git("rev-parse", "--absolute-git-dir"))
        is_rebase = (inside / "rebase-merge").exists() or (inside / "rebase-apply").exists()
        if is_rebase:
            what, last = "finish the rebase", "git rebase --continue"
        elif (inside / "MERGE_HEAD").exists():
            what, last = "finish the merge", "git commit --no-edit"
        elif (done.written or done.set_aside) and self.git("status", "--porcelain", "--", "."):
            what, last = "share this", 'git commit -m "Restore the record"'
        else:
            return
        for name in self.git("diff", "-z", "--name-only", "--diff-filter=U").split("\0"):
            file = Path(self.git("rev-parse", "--show-toplevel"), name)
            if file.is_file() and copies.has_marks(file.read_bytes()):
                say(f"camp cannot choose between the two versions in {file}. First edit it.")
        say(f"To {what}:")
        say(f'  git add --all "{self.root}"')
        say(f"  {last}")
        if is_rebase:
            again = typed(directory, "restore")
            say(f"Your later commits may bring more, even with no conflict. So then run: {again}")
