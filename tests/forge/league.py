"""A forge in memory over a real git repository, and a group that plays on it."""

import os
import shutil
import uuid
from dataclasses import replace
from itertools import count
from unittest import mock

from camp.engine import clock
from camp.engine.envelope import Address, seal
from camp.engine.key import Key
from camp.forge.checkout import Checkout
from camp.forge.client import Account, Comment, Forge, History, Issue, PullRequest, Review
from camp.forge.connect import find_remote, find_token
from camp.forge.git import Git
from camp.forge.referee import Referee
from tests.club import KEY, Club, needs

IDENTITY = {
    "user.name": "anyone",
    "user.email": "anyone@example.invalid",
    "commit.gpgSign": "false",
    "maintenance.auto": "false",
}
CONFIG = {
    "game": "roadwar",
    "secrecy": "sealed",
    "players": {player: {"login": f"{player.title()}-Login"} for player in ("red", "blue")},
    "hosts": ["host"],
    "deadline": "3d",
    "rules": {"battles": "table"},
}
RAID = {"raids": [{"target": "blue", "asset": "personnel", "units": {"sledge-1": "driver-1"}}]}
REPORT = "turns/w01p1/battles/raid-red-blue-personnel.yaml"
WON = {"buildings": ["destroyed"] * 3}


class MemoryForge(Forge):
    def __init__(self, url):
        self.git_url, self.git_config = str(url), {}
        self.open, self.notes, self.verdicts, self.boards = {}, {}, {}, []
        self.closed, self.histories, self.accounts = {}, {}, {}
        self.sent_issues = {}
        self.numbers = count(1)

    def account_called(self, login):
        """Every login has an account, unless it was renamed or starts with `nobody`."""
        if login.lower() not in self.accounts and not login.startswith("nobody"):
            self.register(login)
        return self.accounts.get(login.lower())

    def account_with_id(self, id_):
        return next((a for a in self.accounts.values() if a and a.id == id_), None)

    def register(self, login):
        self.accounts[login.lower()] = Account(login, uuid.uuid4().int % 10**9 + 1)

    def rename(self, old, new):
        """As on a real forge, all that the account has written goes under its new name."""
        account, self.accounts[old.lower()] = self.account_called(old), None
        self.accounts[new.lower()] = Account(new, account.id)
        for pulls in (self.open, self.closed):
            pulls |= {n: replace(p, author=new) for n, p in pulls.items() if p.author == old}
        issues = self.sent_issues
        issues |= {n: replace(i, author=new) for n, i in issues.items() if i.author == old}

    def note_sending(self, number, *, reopened=False, edited=False):
        old, order = self.histories.get(number), len(self.histories) + 1
        order = max([order, *(history.order + 1 for history in self.histories.values())])
        reopenings = (old.reopenings if old else 0) + reopened
        is_edited = edited or bool(old and old.is_edited)
        self.histories[number] = History(clock.now(), clock.now(), order, reopenings, is_edited)

    def history(self, number):
        return self.histories[number]

    def closed_pull_requests(self, since):
        return list(self.closed.values())

    def pull_request(self, number):
        return (self.open | self.closed).get(number)

    def reopen(self, number):
        if number in self.sent_issues:
            self.sent_issues[number] = replace(self.sent_issues[number], is_open=True)
        else:
            self.open[number] = replace(self.closed.pop(number), state="open")
        self.note_sending(number, reopened=True)

    def me(self):
        return "Referee"

    def default_branch(self):
        return "main"

    def pull_requests(self):
        return list(self.open.values())

    def reviews(self, number):
        assert number not in self.sent_issues, "a forge has no reviews of an issue"
        return self.verdicts.get(number, [])

    def close_pull_request(self, number, **how):
        self.closed[number] = replace(self.open.pop(number), **{"state": "closed"} | how)

    def issues(self):
        return [*self.boards, *(issue for issue in self.sent_issues.values() if issue.is_open)]

    def closed_issues(self, since):
        return [issue for issue in self.sent_issues.values() if not issue.is_open]

    def close_issue(self, number):
        self.sent_issues[number] = replace(self.sent_issues[number], is_open=False)

    def edit_issue(self, number, body):
        self.sent_issues[number] = replace(self.sent_issues[number], body=body)
        self.note_sending(number, edited=True)

    def open_issue(self, title, body):
        self.boards.append(Issue(next(self.numbers), self.me(), body))
        return self.boards[-1]

    def comments(self, number):
        return [comment for on, comment in self.notes.values() if on == number]

    def add_comment(self, number, body, author=None):
        comment = Comment(len(self.notes), author or self.me(), body, clock.now())
        self.notes[comment.id] = number, comment
        return comment

    def edit_comment(self, id_, body):
        number, old = self.notes[id_]
        self.notes[id_] = number, Comment(id_, old.author, body, old.at)


class League:
    def __init__(self, folder):
        self.folder, self.forge, self.log = folder, MemoryForge(folder / "origin.git"), []
        self._names = count()

    def found(self, homes=("",), **config):
        needs("git")
        self.folder.mkdir(exist_ok=True)
        Git(self.folder)("init", "--bare", "--template=", "--initial-branch=main", "origin.git")
        self.git("config", "receive.autogc", "false")
        clone = self.clone()
        for home in homes:
            clone.write(f"{home}campaign.yaml", CONFIG | config)
        self.push(clone, "refs/heads/main")
        self.referee()
        return self

    def copy(self, folder):
        """The same repository and threads, to play on apart."""
        twin = League(folder)
        shutil.copytree(self.folder / "origin.git", folder / "origin.git")
        threads = ("open", "closed", "sent_issues", "notes", "verdicts", "boards", "histories")
        for name in (*threads, "accounts"):
            setattr(twin.forge, name, getattr(self.forge, name).copy())
        twin.forge.numbers = count(next(self.forge.numbers))
        return twin

    def clone(self):
        name = f"clone-{next(self._names)}"
        Git(self.folder)("clone", "--quiet", "--template=", "--shared", "origin.git", name)
        return Club(self.folder / name)

    def push(self, clone, ref):
        git = Git(clone.folder, IDENTITY)
        git("add", "--all")
        git("commit", "--quiet", "--allow-empty", "--message=x")
        git("push", "--quiet", "origin", f"+HEAD:{ref}")
        return git("rev-parse", "HEAD")

    def propose(self, who, clone, number=None):
        """Open a pull request for all that the clone has changed, or push to the one given."""
        number = number or next(self.forge.numbers)
        head = self.push(clone, f"refs/pull/{number}/head")
        author = self.forge.account_called(login(who))
        self.forge.closed.pop(number, None)
        self.forge.open[number] = PullRequest(
            number, login(who), head, "main", False, "", author.id
        )
        self.forge.note_sending(number)
        return number

    def send(self, player, content=None, home=""):
        clone = self.clone()
        with mock.patch.dict(os.environ, CAMP_KEY=""):
            Club(clone.folder / home).send(player, content)
        return self.propose(player, clone)

    def offer(self, who, files):
        clone = self.clone()
        for path, content in files.items():
            clone.write(path, content)
        return self.propose(who, clone)

    def open_issue(self, who, body, title="Mine"):
        number, author = next(self.forge.numbers), self.forge.account_called(login(who))
        self.forge.sent_issues[number] = Issue(number, login(who), body, title, author.id)
        self.forge.note_sending(number)
        return number

    def merge(self, number):
        """Press Merge, as a host."""
        clone = self.clone()
        git = Git(clone.folder, IDENTITY | {"merge.directoryRenames": "false"})
        git("pull", "--quiet", "--no-rebase", "--no-ff", "origin", f"refs/pull/{number}/head")
        git("push", "--quiet", "origin", "HEAD:main")
        self.forge.close_pull_request(number, state="merged")

    def say(self, who, number, text):
        self.forge.add_comment(number, text, login(who))

    def review(self, who, number, approves, body=""):
        review = Review(login(who), approves, self.forge.open[number].head, clock.now(), body)
        self.forge.verdicts[number] = [*self.forge.reviews(number), review]

    def referee(self, only=None, *, troubled=False, **options):
        scratch = self.folder / f"scratch-{next(self._names)}"
        scratch.mkdir()
        job = Referee(self.forge, scratch, self.log.append, **{"key": Key(KEY)} | options)
        job.run(only)
        assert bool(job.problems.errors) == troubled, list(map(str, job.problems))
        return "\n".join(map(str, job.problems))

    def as_host(self, change):
        """Push what `change` does to a clone."""
        clone = self.clone()
        change(clone)
        self.push(clone, "refs/heads/main")

    def envelope(self, player, content=None):
        """Text sealed for the open window, as the desk gives it."""
        clone = self.clone()
        clone.send(player, content)
        sealed = clone.folder.glob(f"[ot]*/**/{player}.sealed")
        return max(sealed, key=lambda file: file.stat().st_mtime_ns).read_text("utf-8")

    def unchecked(self, player, text):
        """An envelope for the first turn, whose orders need not be legal."""
        return sealed(self.clone().headers()[0], "w01p1", player, f"{text.rstrip()}\n")

    def turn(self):
        return self.clone().state()["turn"]

    def played(self, player, turn="w01p1"):
        """The first line of the orders that were played, or None if there were none."""
        file = self.clone().folder / f"turns/{turn}/orders/{player}.yaml"
        return file.read_text("utf-8").partition("\n")[0] if file.exists() else None

    def answer(self, number):
        return [c for c in self.forge.comments(number) if c.author == "Referee"][-1].body

    def notices(self):
        boards = [issue for issue in self.forge.issues() if "camp-notices" in issue.body]
        return [c.body for issue in boards for c in self.forge.comments(issue.number)]

    def git(self, *args):
        return Git(self.folder / "origin.git")(*args)

    def tip(self):
        return self.git("rev-parse", "main")


class Killed(BaseException):
    pass


def kill_after(monkeypatch, steps):
    """Let that many pushes and writes to the forge finish, and then die."""
    left = [steps]

    def dying(method):
        def wrapper(*args, **kwargs):
            result = method(*args, **kwargs)
            left[0] -= 1
            if not left[0]:
                raise Killed
            return result

        return wrapper

    monkeypatch.setattr(Checkout, "publish", dying(Checkout.publish))
    for name in ("add_comment", "edit_comment", "close_pull_request", "open_issue", "close_issue"):
        monkeypatch.setattr(MemoryForge, name, dying(getattr(MemoryForge, name)))


def sealed(start, turn, player, text):
    """Road War orders sealed as at the desk, which checks nothing. `start` is the first header."""
    path = f"turns/{turn}/orders/{player}.yaml"
    address = Address(start["campaign"], f"{turn}/orders", player, path)
    return seal(address, os.urandom(32), text, start["public_key"])


def orders(name):
    """Road War orders that can be told from others by their first line."""
    return f"# {name}\npass: true\n"


def move_into_campaigns(clone):
    """Move the campaign as the README advises."""
    names = ("campaign.yaml", "record", ".record-end", "organizations", "turns", "amendments")
    (clone.folder / "campaigns/one").mkdir(parents=True)
    for name in names:
        if (clone.folder / name).exists():
            (clone.folder / name).rename(clone.folder / "campaigns/one" / name)


def connect(folder, kind=None):
    remote = find_remote(folder, kind)
    return remote.client(find_token(remote))


def login(who):
    return f"{who.title()}-Login" if who in ("red", "blue", "green") else who
