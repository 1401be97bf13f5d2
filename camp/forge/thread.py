"""The referee's answer on a pull request, which is also its only memory of it."""

import hashlib
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cached_property

from camp.engine import clock
from camp.files.problems import CampError, printable
from camp.forge.client import Comment, Forge, Review

_MARK = re.compile(r"<!-- camp-referee((?: [0-9a-f]+=[0-9]+)*)(?: settled:([0-9a-f]+))? -->")
_QUOTED = re.compile(r"^```text$.*?^```$|`[^`\n]*`", re.MULTILINE | re.DOTALL)
_MOST_LINES = 40
_MOST_LETTERS = 30_000


def digest(text: str) -> str:
    """A short name for some text, to keep in a comment or a commit."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def inline(text: str) -> str:
    """Quote a player's text, so that it can mention nobody and format nothing."""
    return "`" + (printable(text)[:200].replace("`", "'") or " ") + "`"


def block(lines: Iterable[str]) -> str:
    """Quote many lines. Each starts with a dash, so that none can end the fence."""
    shown = [f"- {printable(line)[:400]}" for line in lines]
    if len(shown) > _MOST_LINES:
        shown[_MOST_LINES:] = [f"- and {len(shown) - _MOST_LINES} more"]
    return "\n".join(["```text", *shown, "```"])


def in_public(error: Exception) -> str:
    """An error's message, unless its own words could quote sealed orders."""
    if isinstance(error, CampError):
        return str(error)
    return f"it made camp fail ({type(error).__name__})"


def mentions(logins: Iterable[str | None]) -> str:
    return ", ".join(f"@{login}" for login in dict.fromkeys(logins) if login)


class Thread:
    def __init__(self, forge: Forge, number: int) -> None:
        self._forge, self._number = forge, number
        everything, me = forge.comments(number), forge.me().lower()
        mine = [c for c in everything if c.author.lower() == me and _MARK.match(c.body)]
        self._own = mine[-1] if mine else None
        # By what it is and not who wrote it, since a host may lend the referee their own token.
        self.comments: list[Comment] = [c for c in everything if not _MARK.match(c.body)]
        mark = _MARK.match(self._own.body) if self._own else None
        self._seen = dict(pair.split("=") for pair in mark[1].split()) if mark else {}
        self._still_asked: dict[str, str] = {}
        self.settled = mark[2] if mark else None
        """The commit that got a final answer, if one did."""
        self.is_cut_short = False

    @cached_property
    def reviews(self) -> list[Review]:
        return self._forge.reviews(self._number)

    def has_seen(self, code: str) -> bool:
        return code in self._seen

    def first_seen(self, code: str) -> datetime:
        """When the referee first asked about `code`. One that was dropped starts its time again."""
        seconds = self._still_asked.setdefault(
            code, self._seen.get(code, str(int(clock.now().timestamp())))
        )
        return datetime.fromtimestamp(int(seconds), UTC)

    def say(self, paragraphs: Iterable[str], *, settled: str | None = None) -> None:
        """Bring the answer up to date. A new question is a new comment, as an edit tells nobody."""
        text, clocks = "", self._still_asked
        for paragraph in filter(None, paragraphs):
            if len(text) + len(paragraph) > _MOST_LETTERS:
                text += "\n\nThere is more, which this comment has no room for. Send less at once."
                # Silence is no consent to a question that may have been cut off.
                clocks, self.is_cut_short = {}, True
                break
            text += f"\n\n{paragraph}"
        memory = "".join(f" {code}={at}" for code, at in clocks.items())
        body = f"<!-- camp-referee{memory}{f' settled:{settled}' if settled else ''} -->{text}"
        old = self._own.body.replace("\r\n", "\n").strip() if self._own else ""
        asked, has_new_clock = _mentioned(body), clocks.keys() - self._seen.keys()
        if not self._own or asked - _mentioned(old) or (asked and has_new_clock):
            self._own = self._forge.add_comment(self._number, body)
        elif old != body:
            self._forge.edit_comment(self._own.id, body)
        self._seen = dict(clocks)


def _mentioned(body: str) -> set[str]:
    return set(re.findall(r"@([\w.-]*\w)", _QUOTED.sub("", body)))
