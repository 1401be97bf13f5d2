"""Links within a campaign's site. All are relative, so it works from a folder or any address."""

import posixpath
import re
from collections.abc import Mapping
from functools import cache
from urllib.parse import quote, unquote

from camp.files.finding import canonical
from camp.files.problems import Problems, quoted
from camp.publish.prose import TOO_LONG, ParsedProse


@cache
def link(folder: str, target: str) -> str:
    """The link to `target`, which may have an #anchor, from a page in `folder`."""
    path, mark, anchor = target.partition("#")
    return quote(posixpath.relpath(f"/{path}", f"/{folder}")) + mark + quote(anchor)


def full_address(site: str | None, path: str) -> str | None:
    """The address of a path in the site, if campaign.yaml's `site` is a web address."""
    if not site or not re.fullmatch(r"(?i)https?://[^\s/?#][^\s?#]*", site):
        return None
    return f"{site.removesuffix('/index.html').rstrip('/')}/{quote(path)}"


class LinkTargets:
    """The pages that players can link to, by their own paths or by those of their stories."""

    def __init__(self, pages: Mapping[str, str], problems: Problems) -> None:
        self.pages = {canonical(path): page for path, page in pages.items()} | dict(pages)
        self.problems = problems

    def find(self, prose: ParsedProse, path: str, *, only: str = "") -> dict[str, str]:
        """The page for each relative link in `prose`, which is at `path`. Its faults get warnings.

        A link may start from `path` or from the campaign's top. If `only` is given, links that do
        not end with that suffix are passed over.
        """
        if prose.is_too_long:
            self.problems.warn(path, TOO_LONG)
        found = {}
        for typed in prose.relative_links:
            name, mark, anchor = map(unquote, typed.partition("#"))
            if not name.lower().endswith(only):
                continue
            starts = (f"/{posixpath.dirname(path)}", "/")
            paths = [posixpath.normpath(posixpath.join(start, name))[1:] for start in starts]
            known = [each for each in (*paths, *map(canonical, paths)) if each in self.pages]
            if known:
                found[typed] = self.pages[known[0]] + mark + anchor
            elif not self.problems.is_flooded:
                message = (
                    f"the link {quoted(unquote(typed))} leads to no story or page, so it is only "
                    "text; write it like dispatches/red/raid.md, rules.html or https://example.org"
                )
                self.problems.warn(path, message, prose.mark_of(typed))
        return found
