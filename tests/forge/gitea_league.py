"""A league that carries on on a real Gitea, where the host and the referee have an account each."""

import os
import re
import secrets
from unittest import mock

from camp.forge.gitea import Gitea
from tests.club import Club
from tests.forge.gitea_server import wait_for
from tests.forge.league import League, login


class GiteaLeague(League):
    def __init__(self, gitea, league):
        """Start from the default branch of a league in memory."""
        super().__init__(league.folder / "on-gitea")
        self.folder.mkdir()
        self.gitea, self.name, self.host = gitea, secrets.token_hex(4), gitea.user("host")
        self.url, self.forks = self.host.create_repo(self.name), {}
        referee, _, _ = map(self.account, ("Referee", "red", "blue"))
        self.api("host", "PUT", "collaborators/Referee", permission="write")
        self.host.git(league.folder / "origin.git")("push", "--quiet", self.url, "main")
        self.host.wait_for_content("host", self.name)
        self.forge = Gitea(gitea.url, f"host/{self.name}", referee.token, f"{gitea.url}/api/v1")

    def account(self, who):
        return self.gitea.user(login(who))

    def api(self, who, method, path, **json):
        return self.account(who).api(method, f"repos/host/{self.name}/{path}", **json)

    def clone(self):
        name = f"clone-{next(self._names)}"
        self.host.git(self.folder)("clone", "--quiet", self.url, name)
        return Club(self.folder / name)

    def push(self, clone, ref, who="host", url=None):
        git = self.account(who).git(clone.folder)
        git("add", "--all")
        git("commit", "--allow-empty", "--message=x")
        git("push", "--quiet", url or self.url, f"+HEAD:{ref}")
        return git("rev-parse", "HEAD")

    def propose(self, who, clone, number=None, *, branch=None, title=None):
        """Open a pull request by hand, or push to the `branch` of the one given."""
        account, branch = self.account(who), branch or f"patch-{next(self._names)}"
        if who not in self.forks:
            self.forks[who] = account.fork("host", self.name)
        before = number and self.forge.pull_request(number) and self.forge.history(number)
        head = self.push(clone, f"refs/heads/{branch}", who, self.forks[who])
        if number:
            self.wait_for_push(number, before, head)
        return number or account.open_pull_request("host", self.name, branch, title)

    def send(self, player, content=None, clone=None, home=""):
        """Send with `camp send --pr`."""
        club = Club((clone or self.clone()).folder / home)
        before = {p.number: self.forge.history(p.number) for p in self.forge.pull_requests()}
        with mock.patch.dict(os.environ, CAMP_TOKEN=self.account(player).token):
            said = club.send(player, content, "--pr").stdout
        number = int(re.search(r"/pulls/(\d+)", said)[1])
        self.host.wait_for_pull_request("host", self.name, number)
        if number in before:
            self.wait_for_push(number, before[number])
        return number

    def wait_for_push(self, number, before, head=""):
        self.host.wait_for_pull_request("host", self.name, number, head)
        wait_for(lambda: self.forge.history(number).order > before.order, "the push's event")

    def say(self, who, number, text):
        self.api(who, "POST", f"issues/{number}/comments", body=text)

    def set_state(self, who, number, state):
        self.api(who, "PATCH", f"pulls/{number}", state=state)

    def merge(self, number):
        path = f"pulls/{number}"
        wait_for(lambda: self.api("host", "GET", path)["mergeable"], "the check for conflicts")
        self.api("host", "POST", f"{path}/merge", Do="merge")
