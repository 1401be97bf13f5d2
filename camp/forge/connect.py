"""Finding the forge that a clone came from, and a token for it."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from camp.files.problems import CallError
from camp.forge.git import Git, GitError
from camp.forge.gitea import Gitea
from camp.forge.github import GitHub
from camp.forge.rest import RestForge

GITHUB = "https://github.com"
_VARIABLES = {"github": ("GITHUB_TOKEN", "GH_TOKEN"), "gitea": ("GITEA_TOKEN", "FORGEJO_TOKEN")}
_SCP = re.compile(r"(?:[^/]*@)?([\w.-]{2,}):(?!//)(.+)")
_PATH = re.compile(r"((?:/[\w.~-]+)*?)/+([\w.-]+/[\w.-]+?)(?:\.git)?/*", re.ASCII)


@dataclass(frozen=True)
class Remote:
    kind: str
    server: str
    """The forge's web address, with no credentials and no slash at its end."""
    name: str
    """The repository, as owner/name."""

    def client(self, token: str, name: str | None = None) -> RestForge:
        """For this repository, or for another on the same server."""
        name = name or self.name
        if self.kind == "gitea":
            return Gitea(self.server, name, token, f"{self.server}/api/v1")
        api = "https://api.github.com" if self.server == GITHUB else f"{self.server}/api/v3"
        if _job_server() == self.server.lower():
            api = os.environ.get("GITHUB_API_URL") or api
        return GitHub(self.server, name, token, api)


def find_remote(folder: Path, kind: str | None = None) -> Remote:
    if kind and kind not in _VARIABLES:
        raise CallError(f"the kind of forge is github or gitea (Forgejo too), not {kind!r}")
    try:
        url = Git(folder)("remote", "get-url", "origin")
    except GitError as error:
        raise CallError(
            f"{folder} must be in a clone of the group's repository, with the remote `origin`. "
            f"Clone it, or run `git remote add origin ADDRESS` ({error})"
        ) from None
    try:
        server, name = _split(url)
    except ValueError:
        # The address is not shown, since it may hold a password.
        raise CallError(
            "the remote `origin` is not a repository on a forge. "
            "Run `git remote set-url origin https://SERVER/OWNER/NAME.git`"
        ) from None
    return Remote(kind or ("github" if server == GITHUB else "gitea"), server, name)


def remote_at(address: str, kind: str) -> Remote:
    try:
        return Remote(kind, *_split(address))
    except ValueError:
        raise CallError("write the repository's address as https://SERVER/OWNER/NAME") from None


def find_token(remote: Remote, *, ask_gh: bool = False, scopes: str = "") -> str:
    """`scopes` are those to ask for, if a player's are not enough."""
    names = ["CAMP_TOKEN", *_VARIABLES[remote.kind]]
    if _job_server() not in ("", remote.server.lower()):
        # In a job this is the token of the forge that runs it, even if that is Gitea.
        names = [name for name in names if name != "GITHUB_TOKEN"]
    for name in names:
        if token := os.environ.get(name, "").strip():
            if not re.fullmatch(r"[!-~]+", token):
                raise CallError(f"{name} has a character that no token has. Copy the token again")
            return token
    if remote.kind == "gitea":
        how = (
            f"Make one at {remote.server}/user/settings/applications "
            f"with the scopes {scopes or 'write:repository, write:issue and read:user'}"
        )
    elif ask_gh and (token := _gh_token(remote)):
        return token
    else:
        how = (
            f"{'Run `gh auth login`, or make' if ask_gh else 'Make'} a classic one at "
            f"{remote.server}/settings/tokens/new with the scope {scopes or 'public_repo'}"
        )
    raise CallError(
        f"this needs a token for {remote.server}. {how}, and put it in {' or '.join(names)}"
    )


def _split(url: str) -> tuple[str, str]:
    """A remote's server and repository."""
    if scp := _SCP.fullmatch(url):
        url = f"ssh://{scp[1]}/{scp[2].lstrip('/')}"
    parts = urlsplit(url)
    host, path = parts.hostname, _PATH.fullmatch(parts.path)
    if not host or not path or parts.scheme not in ("http", "https", "ssh", "git+ssh", "git"):
        raise ValueError
    if host in ("github.com", "www.github.com", "ssh.github.com"):
        return GITHUB, path[2]
    if ":" in host:
        host = f"[{host}]"
    if not parts.scheme.startswith("http"):
        return f"https://{host}", path[2]  # Ssh's port says nothing of the web server's.
    port = f":{parts.port}" if parts.port else ""
    return f"{parts.scheme}://{host}{port}{path[1]}", path[2]


def _job_server() -> str:
    return os.environ.get("GITHUB_SERVER_URL", "").rstrip("/").lower()


def _gh_token(remote: Remote) -> str:
    """The token that GitHub's own command keeps for this server, if there is one."""
    try:
        done = subprocess.run(
            ["gh", "auth", "token", "--hostname", urlsplit(remote.server).netloc],
            # It would hand back the very variable that was passed over as another forge's.
            env={name: value for name, value in os.environ.items() if name != "GITHUB_TOKEN"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=30,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.strip()
