"""Tying each login in campaign.yaml to one account, whatever that account is called later."""

import re
from collections.abc import Iterable
from functools import cache, cached_property

from camp.files.config import Config
from camp.files.problems import Problems
from camp.files.source import read_source
from camp.files.writing import write_atomically
from camp.forge.checkout import REFEREE, Checkout
from camp.forge.client import Forge, PullRequest

ACCOUNTS = "camp-accounts.txt"
GONE = "~"
"""Put before a login whose account is gone, it matches no sender and mentions nobody."""

_HEADING = """\
# The referee ties each login in campaign.yaml to the account that first had it, so that a seat
# follows a change of name. To give a seat to a new account with the old login, delete its line.
"""
_LINE = re.compile(r"^[ \t]*([^#\s]\S*)[ \t]+([0-9]+)[ \t]+(\S+)", re.MULTILINE)


def _logins_in(config: Config) -> set[str]:
    seats = [seat for seat in config.players.values() if not seat.retired]
    named = [*config.hosts, *(login for seat in seats for login in (seat.login, seat.via))]
    return set(filter(None, named))


class Accounts:
    def __init__(self, forge: Forge, checkout: Checkout) -> None:
        self._forge, self._checkout = forge, checkout
        self._called, self._with_id = cache(forge.account_called), cache(forge.account_with_id)
        self._senders: dict[int, str] = {}

    def learn(self, pulls: Iterable[PullRequest]) -> None:
        """Note who these are from. A private account cannot be looked up."""
        self._senders |= {pull.author_id: pull.author.lower() for pull in pulls if pull.author_id}

    def bind(self, config: Config) -> None:
        """Add to the file each login in `config` that it lacks, and push that."""
        file, past, lines = self._checkout.root / ACCOUNTS, self._pulls_before_the_file, []
        for login in sorted(_logins_in(config) - self.bound().keys()):
            pull = self._forge.pull_request(past[login]) if login in past else None
            if id_ := (pull and pull.author_id) or self._id_of(login):
                lines.append(f"{login} {id_} {self._checkout.server}")
        if lines:
            before = self._text() or _HEADING
            write_atomically(file, "\n".join([before.rstrip(), *lines, ""]).encode())
            self._checkout.publish("Tie logins to their accounts")

    def bound(self) -> dict[str, int]:
        """Each login's account. An id means nothing on another server."""
        rows = _LINE.findall(self._text())
        return {login.lower(): int(id_) for login, id_, at in rows if at == self._checkout.server}

    def renamed(self, config: Config) -> Config:
        """`config`, with each login as its account is called today."""
        bound = self.bound()

        def today(login: str | None) -> str | None:
            return self._login_of(bound[login], login) if login and login in bound else login

        players = {
            player: seat.model_copy(update={"login": today(seat.login), "via": today(seat.via)})
            for player, seat in config.players.items()
        }
        return config.model_copy(update={"players": players, "hosts": [*map(today, config.hosts)]})

    def _id_of(self, login: str) -> int | None:
        if sender := next((id_ for id_, name in self._senders.items() if name == login), None):
            return sender
        account = self._called(login)
        return account.id if account else None

    def _login_of(self, id_: int, last_known: str) -> str:
        if id_ in self._senders:
            return self._senders[id_]
        if account := self._with_id(id_):
            return account.login.lower()
        return last_known if self._id_of(last_known) in (None, id_) else GONE + last_known

    @cached_property
    def _pulls_before_the_file(self) -> dict[str, int]:
        """The last one accepted from each login, whose account may have been renamed since."""
        if (self._checkout.root / ACCOUNTS).exists():
            return {}
        log = self._checkout.git("log", "--reverse", f"--committer={REFEREE}", "--format=%an %s")
        found = re.findall(r"^(\S+) Accept .* from pull request ([0-9]+)$", log, re.MULTILINE)
        return {login.lower(): int(number) for login, number in found}

    def _text(self) -> str:
        file = self._checkout.root / ACCOUNTS
        source = None if file.is_symlink() else read_source(file, ACCOUNTS, Problems())
        return source.text if source else ""
