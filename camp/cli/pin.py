"""Where a repository's workflows install camp from."""

import json
import os
import re
from importlib.metadata import distributions
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from camp.cli import own_wheel
from camp.files.problems import CallError, Problems
from camp.files.source import read_source
from camp.forge.git import Git, GitError

PIN = "camp-source.txt"
FOLDER = ".camp"
"""It holds the locks, and camp itself if there is no address to install it from."""

_EXAMPLE = "git+https://HOST/OWNER/camp.git@COMMIT"
_MEND = "Run 'camp upgrade', which names a public address or puts a copy of camp in the repository."
_URL = re.compile(r"[a-z][a-z0-9+]*://\S+")
_NAMED = re.compile(r"^[\w.-]+\s*@\s*(?=[a-z][a-z0-9+]*://)")
_PINNED = re.compile(r"@[0-9a-f]{40,64}(#|$)|[#&]sha(256|384|512)=")
_OVER_SSH = re.compile(r"ssh://(?:[^/]*@)?([^/:]+)(?::\d+)?/(.+)|(?:[^/]*@)?([^/:]{2,}):(?!//)(.+)")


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
    """Where this copy came from. If CI could not reach that, the repository must carry it."""
    pin = _pin_of(origin) if (origin := _direct_url()) else None
    if not pin or urlsplit(pin.requirement).scheme.endswith("file"):
        return Pin(f"./{FOLDER}/{own_wheel.name()}")
    return pin


def _pin_of(origin: Any) -> Pin:
    """Pin the source that an installer recorded (PEP 610)."""
    url, fragments = origin["url"], []
    if vcs := origin.get("vcs_info"):
        url = f"{vcs['vcs']}+{_reachable(url)}@{vcs['commit_id']}"
    elif "archive_info" in origin:
        archive = origin["archive_info"]
        digest = archive.get("hashes", {}).get("sha256")
        fragments = [f"sha256={digest}" if digest else archive.get("hash")]
    elif pin := _checkout_pin(_path_of(url)):
        return pin
    if inner := origin.get("subdirectory"):
        fragments.append(f"subdirectory={inner}")
    return _pin_for(f"{url}#{'&'.join(filter(None, fragments))}")


def _direct_url() -> Any:
    # A checkout's own egg-info can come first, and has no such file.
    texts = (found.read_text("direct_url.json") for found in distributions(name="camp-reports"))
    return json.loads(next(filter(None, texts), "null"))


def _path_of(url: str) -> Path:
    from urllib.request import url2pathname  # it brings HTTP and TLS, which a check does without

    return Path(url2pathname(urlsplit(url).path))


def _checkout_pin(folder: Path) -> Pin | None:
    if not (folder / ".git").exists():
        return None
    git = Git(folder)
    try:
        remote, head = git("config", "remote.origin.url"), git("rev-parse", "HEAD")
        is_pushed = git("for-each-ref", "--contains", head, "refs/remotes/origin")
        is_changed = git("status", "--porcelain", "--untracked-files=no")
    except GitError:
        return None
    url = _reachable(remote)
    if not _URL.fullmatch(url):
        url = (folder / url).resolve().as_uri()
    pin = _pin_for(f"git+{url}@{head}")
    if pin.warning:
        return pin
    if not is_pushed:
        return pin._replace(warning=f"CI cannot install camp until you push {head} from {folder}.")
    if is_changed:
        return pin._replace(warning=f"CI's camp will lack the uncommitted changes in {folder}.")
    return pin


def _reachable(remote: str) -> str:
    """A remote's HTTPS address. CI has no SSH key, and forges serve the same path both ways."""
    if over_ssh := _OVER_SSH.fullmatch(remote):
        host, path = filter(None, over_ssh.groups())
        return f"https://{host}/{path.lstrip('/')}"
    return remote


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
