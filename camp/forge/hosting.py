"""The calls that set a repository up and look after it: its secret, its workflows and its site."""

import os
import subprocess
from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from camp.engine.key import VARIABLE
from camp.forge.client import ForgeError
from camp.forge.connect import Remote
from camp.forge.http import RefusedError

REFEREE = "camp-referee.yml"
SITE = "camp-site.yml"
PAGES = "pages"
"""The branch that holds the site, on Gitea."""


@dataclass(frozen=True)
class Run:
    """One run of a workflow."""

    id: int
    commit: str
    url: str
    began: datetime | None
    outcome: str | None
    """Such as `success`, `failure` or `cancelled`. None until it ends."""


class Hosting(ABC):
    def __init__(self, remote: Remote, token: str) -> None:
        self.remote, self._token = remote, token
        self.forge = remote.client(token)
        self._api, self._path = self.forge.api, f"repos/{remote.name}"
        self.url = f"{remote.server}/{remote.name}"

    def settings(self) -> Any:
        """All that the forge says of the repository, or None if there is none."""
        return self._api.find(self._path)

    def create(self, branch: str) -> None:
        """Make the repository, public and empty."""
        owner, _, name = self.remote.name.partition("/")
        is_own = owner.lower() == self.forge.me().lower()
        body = {"name": name, "private": False}
        if self.remote.kind == "gitea":  # GitHub takes the first that is pushed
            body["default_branch"] = branch
        self._api.create("user/repos" if is_own else f"orgs/{owner}/repos", body, self.settings)

    def can_write(self, login: str) -> bool:
        found = self._api.find(f"{self._path}/collaborators/{login}/permission")
        return bool(found) and found["permission"] in ("write", "admin", "owner")

    def is_disabled(self, workflow: str) -> bool:
        found = self._api.find(f"{self._path}/actions/workflows/{workflow}")
        return bool(found) and found["state"] != "active"

    def start(self, workflow: str) -> None:
        """Run a workflow on the default branch, as that is now."""
        body = {"ref": self.forge.default_branch()}
        self._api.send("POST", f"{self._path}/actions/workflows/{workflow}/dispatches", body)

    def runs(self, workflow: str) -> list[Run]:
        """Its last few, newest first."""
        runs = [_run(item) for item in self._list_runs(workflow)]
        return sorted(runs, key=lambda run: -run.id)

    @abstractmethod
    def _list_runs(self, workflow: str) -> list[Any]: ...

    @abstractmethod
    def has_key(self) -> bool: ...

    @abstractmethod
    def store_key(self, key: str) -> None: ...

    @abstractmethod
    def switch_on_actions(self) -> None: ...

    @abstractmethod
    def switch_on_pages(self) -> str | None:
        """Return the site's address, if the forge serves it."""

    @abstractmethod
    def pages_fault(self) -> str | None: ...

    @abstractmethod
    def published(self) -> str | None:
        """The commit that the site was last built from."""

    @abstractmethod
    def update_site(self, commit: str) -> bool:
        """See that the site will be of this commit. Return whether the caller must build it."""


class GitHubHosting(Hosting):
    def _list_runs(self, workflow: str) -> list[Any]:
        found = self._api.find(f"{self._path}/actions/workflows/{workflow}/runs?per_page=10")
        return found["workflow_runs"] if found else []

    def has_key(self) -> bool:
        found = self._api.get(f"{self._path}/actions/secrets?per_page=100")
        return any(secret["name"] == VARIABLE for secret in found["secrets"])

    def store_key(self, key: str) -> None:
        """GitHub takes only a secret that is encrypted in its own way, which its command does."""
        repository = f"{urlsplit(self.remote.server).netloc}/{self.remote.name}"
        done = subprocess.run(
            ["gh", "secret", "set", VARIABLE, "--app", "actions", "--repo", repository],
            input=key,
            env=os.environ | dict.fromkeys(("GH_TOKEN", "GH_ENTERPRISE_TOKEN"), self._token),
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise ForgeError(f"gh could not store {VARIABLE}: {done.stderr.strip()}")

    def switch_on_actions(self) -> None:
        """They are on in a new repository."""

    def switch_on_pages(self) -> str | None:
        pages = self._pages() or self._api.create(
            f"{self._path}/pages", {"build_type": "workflow"}, self._pages
        )
        return str(pages["html_url"])

    def pages_fault(self) -> str | None:
        if not (pages := self._pages()):
            return "Pages is switched off; run 'camp host'"
        if pages.get("build_type") != "workflow":
            return f"Pages serves a branch; choose GitHub Actions at {self.url}/settings/pages"
        return None

    def _pages(self) -> Any:
        return self._api.find(f"{self._path}/pages")

    def published(self) -> str | None:
        return next((run.commit for run in self.runs(SITE) if run.outcome == "success"), None)

    def update_site(self, commit: str) -> bool:
        # Pages names a deployment by the commit that its run began on, and may drop a repeat.
        # So the site has a run of its own, begun after the referee's push.
        last = next(iter(self.runs(SITE)), None)
        if not (last and last.commit == commit and last.outcome in (None, "success")):
            self.start(SITE)
        return False


class GiteaHosting(Hosting):
    def _list_runs(self, workflow: str) -> list[Any]:
        found = self._api.find(f"{self._path}/actions/runs?limit=10") or {}
        # Forgejo lists them in a shape of its own, with no path.
        items = found.get("workflow_runs") or ()
        return [item for item in items if workflow in item.get("path", "")]

    def has_key(self) -> bool:
        secrets = self._api.get(f"{self._path}/actions/secrets?limit=50")
        return any(secret["name"] == VARIABLE for secret in secrets or ())

    def store_key(self, key: str) -> None:
        self._api.send("PUT", f"{self._path}/actions/secrets/{VARIABLE}", {"data": key})

    def switch_on_actions(self) -> None:
        if not self.settings().get("has_actions"):
            self._api.patch(self._path, {"has_actions": True})

    def switch_on_pages(self) -> str | None:
        return None

    def pages_fault(self) -> str | None:
        return None

    def published(self) -> str | None:
        branch = self._api.find(f"{self._path}/branches/{PAGES}")
        return branch["commit"]["message"].strip().rpartition(" ")[2] if branch else None

    def update_site(self, commit: str) -> bool:
        return self.published() != commit

    def start(self, workflow: str) -> None:
        try:
            super().start(workflow)
        except RefusedError as error:
            if error.status != 404:  # an older Gitea has no such call, and its schedule will do
                raise


def hosting_of(remote: Remote, token: str) -> Hosting:
    return (GitHubHosting if remote.kind == "github" else GiteaHosting)(remote, token)


def _run(item: Any) -> Run:
    outcome = item.get("conclusion") if item["status"] == "completed" else None
    began = (item.get("created_at") or item.get("started_at")) if outcome else None
    at = datetime.fromisoformat(began) if began else None
    return Run(item["id"], item["head_sha"], item["html_url"], at, outcome)
