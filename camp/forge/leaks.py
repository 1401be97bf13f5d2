"""Finding the secrets that a host's push would make public."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from camp.engine.drafts import DRAFTS
from camp.files.problems import CallError
from camp.forge.git import Git

_A_KEY = re.compile(rb"camp-key-[0-9a-f]{64}")
_UNPUSHED = ("--ignore-missing", "HEAD", "--not", "--remotes=origin")


def refuse_secrets(git: Git, files: Sequence[str], campaigns: Iterable[Path]) -> None:
    """Raise CallError for a key or a draft among `files`, or a key in a commit not yet pushed."""
    drafts = [folder.resolve() / DRAFTS for folder in campaigns]
    for path in files:
        file = git.folder.resolve() / path
        if _holds_a_key(file.read_bytes()):
            raise CallError(f"{path} holds a key, and would be public; move it elsewhere")
        if any(folder in file.parents for folder in drafts):
            raise CallError(
                f"{path} is a draft, and would be public; see that .gitignore lists its folder, "
                "and if it has been committed, take that commit back"
            )
    log = git.raw("log", "--patch", "--text", "--no-color", "--format=%ncommit %h", *_UNPUSHED)
    for commit in log.split(b"\ncommit "):
        if _holds_a_key(commit):
            raise CallError(
                f"commit {commit.split()[0].decode()} has a key in its changes, and the history "
                "would be public; take the key out of every commit, as with 'git rebase -i --root'"
            )


def _holds_a_key(content: bytes) -> bool:
    return bool(_A_KEY.search(content.replace(b"\0", b"")))  # PowerShell's > writes UTF-16
