"""Where a repository's workflows install camp from."""

import os
import re
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from camp.cli import own_wheel
from camp.files.problems import CallError, Problems
from camp.files.source import read_source

PIN = "camp-source.txt"
FOLDER = ".camp"
"""It holds the locks, and camp itself unless the host has named an address for it."""

_EXAMPLE = "git+https://HOST/OWNER/camp.git@COMMIT"
_MEND = "Run 'camp upgrade', which puts a copy of camp in the repository."
_URL = re.compile(r"[a-z][a-z0-9+]*://\S+")
_NAMED = re.compile(r"^[\w.-]+\s*@\s*(?=[a-z][a-z0-9+]*://)")
_PINNED = re.compile(r"@[0-9a-f]{40,64}(#|$)|[#&]sha(256|384|512)=")


class Pin(NamedTuple):
    requirement: str
    warning: str | None = None

    @property
    def is_carried(self) -> bool:
        """Whether it is a wheel in the repository itself."""
        return self.requirement.startswith(f"./{FOLDER}/")


def requirements_in(root: Path) -> list[str]:
    source = read_source(root / PIN, PIN, Problems())
    lines = map(str.strip, source.text.splitlines() if source else ())
    return [line for line in lines if line and not line.startswith("#")]


def fault_of_pin(root: Path) -> str | None:
    """Why CI cannot rely on what a repository pins."""
    if not (lines := requirements_in(root)):
        return f"CI cannot install camp, since {PIN} names none. {_MEND}"
    for line in lines:
        if Pin(line).is_carried and not (root / line).is_file():
            return f"CI cannot install camp, since {line} is missing. {_MEND}"
    urls = (url for line in lines if _URL.fullmatch(url := _NAMED.sub("", line)))
    return next(filter(None, (_pin_for(url).warning for url in urls)), None)


def given_pin(requirement: str) -> Pin:
    url = _NAMED.sub("", requirement.strip())
    if Path(url).name != url and os.path.lexists(url):
        url = Path(url).resolve().as_uri()
    if not _URL.fullmatch(url):
        raise CallError(
            f"write --source as an address, such as {_EXAMPLE}; "
            "a bare name could install somebody else's package"
        )
    try:
        return _pin_for(url)
    except ValueError:
        raise CallError(f"--source is not an address; write it as {_EXAMPLE}") from None


def own_pin() -> Pin:
    """This very copy of camp, carried as a wheel, so that a run has nothing to fetch or build."""
    return Pin(f"./{FOLDER}/{own_wheel.name()}")


def _pin_for(address: str) -> Pin:
    """Pin an address, with a warning if CI cannot rely on it.

    The file is public, so it gets no user, password or query, where a token could be.
    """
    parts = urlsplit(address)
    url = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
    url += f"#{parts.fragment}" if parts.fragment else ""
    if parts.scheme.endswith("file"):
        return Pin(url, f"CI cannot reach {url}, which is on this machine. {_MEND}")
    if parts.scheme.endswith("ssh"):
        return Pin(url, f"CI cannot reach {url}, as it has no SSH key. {_MEND}")
    if not _PINNED.search(url):
        return Pin(
            url,
            f"{url} could change in mid-campaign. In {PIN}, end it with @ and a whole commit id, "
            "or for an archive with #sha256= and its hash.",
        )
    return Pin(url)
