"""Running git."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path

from camp.files.problems import CampError

SMALL_FILES = "--filter=blob:limit=32k"
"""With this a fetch leaves out large files, such as photos. Git gets one when it needs it."""

_SECRETS = ("CAMP_KEY", "CAMP_WEBHOOK")


class GitError(CampError):
    pass


class Git:
    def __init__(
        self, folder: Path, config: Mapping[str, str] | None = None, seconds: int = 120
    ) -> None:
        """`config` goes by the environment, where no list of processes shows a token in it."""
        self.folder, self._seconds = folder, seconds
        self._environment = {
            name: value for name, value in os.environ.items() if name not in _SECRETS
        }
        self._environment |= {
            "GIT_TERMINAL_PROMPT": "0",
            "GIT_LITERAL_PATHSPECS": "1",
            "LC_ALL": "C",
        }
        first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
        for number, (key, value) in enumerate((config or {}).items(), first):
            self._environment |= {
                f"GIT_CONFIG_KEY_{number}": key,
                f"GIT_CONFIG_VALUE_{number}": value,
                "GIT_CONFIG_COUNT": str(number + 1),
            }

    def raw(self, *args: str) -> bytes:
        try:
            done = subprocess.run(
                ["git", *args],
                cwd=self.folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=self._seconds,
            )
        except FileNotFoundError:
            raise GitError("this needs git, which is not installed") from None
        except subprocess.TimeoutExpired:
            raise GitError(f"git {args[0]} took more than {self._seconds} seconds") from None
        if done.returncode:
            raise GitError(f"git {args[0]} failed: {done.stderr.decode(errors='replace').strip()}")
        return done.stdout

    def __call__(self, *args: str) -> str:
        return self.raw(*args).decode(errors="replace").strip()
