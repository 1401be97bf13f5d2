"""Reading an issue as a pull request of one file, so that the same rules hold for both."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from camp.files.folder import DISPATCHES
from camp.forge.client import Issue, PullRequest
from camp.forge.submissions import RefusedError
from camp.forge.thread import digest

_DESKS_TITLE = "[camp]"
_FILE_LINE = re.compile(r"^[ \t]*camp file:(.*)\n", re.IGNORECASE | re.MULTILINE)
_FENCED = re.compile(r"\s*(`{3,})\w*[ \t]*\n(.*?)^\1[ \t]*$", re.DOTALL | re.MULTILINE)
# An envelope is one long word, unless a mail or a chat has broken it into lines.
_ENVELOPE = re.compile(
    r"camp[1-9][0-9]{0,3}\.eyJ(?:[\w-]{1,2000}\.[\w-]{5000,}|[\w.-]*(?:\n[> ]*[\w.-]+$)*)",
    re.ASCII | re.MULTILINE,
)


@dataclass(frozen=True)
class SentFile:
    path: str | None
    """Its place in the repository. An envelope has none, since it holds its own address."""
    text: str


def as_pull_requests(issues: Iterable[Issue], branch: str) -> Iterator[PullRequest]:
    """The issues that send something. The desk's title marks one whose file has been left out."""
    for issue in issues:
        body = issue.body.replace("\r\n", "\n") + "\n"
        if (
            _FILE_LINE.search(body)
            or _ENVELOPE.search(body)
            or issue.title.startswith(_DESKS_TITLE)
        ):
            yield PullRequest(
                issue.number,
                issue.author,
                head=digest(f"{issue.number} {body}"),
                base=branch,
                is_draft=False,
                url="",
                author_id=issue.author_id,
                state="open" if issue.is_open else "closed",
                issue_body=body,
            )


def file_in(body: str, number: int) -> SentFile:
    """The file that an issue's body sends. Raises RefusedError unless there is just one."""
    named, envelopes = list(_FILE_LINE.finditer(body)), set(_ENVELOPE.findall(body))
    if len(named or envelopes) > 1:
        raise RefusedError("there is more than one file here; send each in an issue of its own")
    if named:
        rest = body[named[0].end() :]
        fenced = _FENCED.match(rest)
        if text := (fenced[2] if fenced else rest).strip("\n").rstrip():
            return SentFile(_path(named[0][1], number), f"{text}\n")
    elif envelopes:
        return SentFile(None, f"{envelopes.pop()}\n")
    raise RefusedError("there is no file here; at the desk press Copy, and paste it at the end")


def _path(typed: str, number: int) -> str:
    parts = typed.strip().strip("`").split("/")
    if parts[-1] == "" and parts[-3:-2] == [DISPATCHES]:
        parts[-1] = f"story-{number}.md"
    if {"", ".", ".."} & set(parts) or "\\" in typed or not typed.strip().isprintable():
        raise RefusedError("after 'camp file:' write a path from the top of the repository")
    return "/".join(parts)
