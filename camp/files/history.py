"""When files were written. The record has no clock but deadlines, so git or the disk must say."""

import contextlib
import subprocess
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

_GIT_LOG = (
    *("git", "log", "-z", "--no-show-signature", "--no-renames", "--diff-filter=A"),
    *("--format=/%at", "--name-only", "--relative", "--", "."),
)


class WritingTimes:
    """Called with a path in `root`, it gives when that was first committed, or else last saved."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def __call__(self, path: str) -> datetime:
        seconds = self._committed.get(path) or int((self.root / path).stat().st_mtime)
        return datetime.fromtimestamp(seconds, UTC)

    @cached_property
    def _committed(self) -> dict[str, int]:
        times, seconds = {}, 0
        with contextlib.suppress(OSError):  # there is no git, as in a browser
            log = subprocess.run(_GIT_LOG, cwd=self.root, capture_output=True, check=False).stdout
            for field in log.decode(errors="replace").split("\0"):
                if field.startswith("/"):
                    seconds = int(field[1:])
                else:
                    times[field.removeprefix("\n")] = seconds
        return times
