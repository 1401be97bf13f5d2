"""A club that does untidy things at random, and keeps its own account of what should follow."""

import random
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from camp.engine import clock
from camp.engine.envelope import Envelope
from tests.club import Club
from tests.forge.league import Killed, kill_after, login, move_into_campaigns, sealed

WHOLE_TIME = timedelta(days=3)
TIME_TO_ANSWER = timedelta(hours=12)
ORDERS = {
    "pass": "pass: true",
    "scout": "scouts: {units: {gnat: scout}}",  # legal until an amendment takes the gnat
    "bad": "sell: [walrus]",
}
STEPS = {
    "send": 5,
    "send_by_issue": 5,
    "edit_issue": 2,
    "close_issue": 1,
    "reopen_issue": 1,
    "resend": 2,
    "close": 2,
    "reopen": 2,
    "delete_fork": 1,
    "merge": 3,
    "rename": 1,
    "typo": 2,
    "mend": 6,
    "amend": 1,
    "move": 1,
    "run": 4,
    "killed_run": 3,
    "wait": 4,
}


@dataclass(eq=False)
class Sent:
    player: str
    turn: str
    kind: str
    commitment: str
    number: int
    clone: Club | None
    path: str
    at: datetime
    is_withdrawn: bool = False
    is_merged: bool = False
    may_be_in: bool = False
    """Whether a run, or a host's merge, has had the chance to take it."""
    told: list[datetime] = field(default_factory=list)
    """When a new comment mentioned its sender about it."""


class UntidyClub:
    def __init__(self, league, later, monkeypatch, seed):
        self.league, self.forge, self.later = league, league.forge, later
        self.monkeypatch, self.random = monkeypatch, random.Random(seed)
        self.logins = {player: login(player) for player in ("red", "blue")}
        # In every other club one player sends nothing, so that windows run to their deadlines.
        self.senders = ["red"] if seed % 2 == 0 else ["red", "blue"]
        self.home, self.is_broken, self.mended = "", False, None
        self.sent, self.robbed, self.amendments = [], {}, set()
        self.headers, self.comments_read = league.clone().headers(), len(self.forge.notes)

    def play(self, steps):
        while steps:
            (step,) = self.random.choices(list(STEPS), list(STEPS.values()))
            self.pass_time(minutes=self.random.choice([0, 1, 30]))
            if done := getattr(self, step)():
                print(f"{clock.now():%d %H:%M} {step}: {done}")
                steps -= 1

    def pass_time(self, **span):
        self.later(**span)
        for name in ("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"):
            self.monkeypatch.setenv(name, clock.now().isoformat())

    # What people do. Each returns a few words for the log, or nothing if it did nothing.

    def send(self, over=None):
        player = over.player if over else self.random.choice(self.senders)
        turn = [header for header in self.headers if header["kind"] == "open"][-1]["turn"]
        kind = self.random.choices(list(ORDERS), [3, 2, 2])[0]
        place = self.random.choice(
            [f"turns/{turn}/orders/{player}.sealed", f"inbox/{len(self.sent)}.txt"]
        )
        clone, path = (over.clone, over.path) if over else (self.league.clone(), self.home + place)
        turn = over.turn if over else turn
        envelope = sealed(self.headers[0], turn, player, f"# {len(self.sent)}\n{ORDERS[kind]}\n")
        clone.write(path, envelope)
        number = self.league.propose(self.logins[player], clone, over and over.number)
        if is_draft := self.random.random() < 0.15:
            self.forge.open[number] = replace(self.forge.open[number], is_draft=True)
        commitment = Envelope.parse(envelope).commitment
        self.sent.append(Sent(player, turn, kind, commitment, number, clone, path, clock.now()))
        return f"#{number} {player} {kind} {path} {is_draft=}"

    def send_by_issue(self, over=None):
        player = over.player if over else self.random.choice(self.senders)
        turn = [header for header in self.headers if header["kind"] == "open"][-1]["turn"]
        kind = self.random.choices(list(ORDERS), [3, 2, 2])[0]
        envelope = sealed(self.headers[0], turn, player, f"# {len(self.sent)}\n{ORDERS[kind]}\n")
        body = self.random.choice(["```\n{}```", "Here you are: {}thanks"]).format(envelope)
        if over:
            self.forge.edit_issue(number := over.number, body)
            kind = "bad"  # an edit is never played, and its issue's author must be told so
        else:
            number = self.league.open_issue(self.logins[player], body)
        commitment = Envelope.parse(envelope).commitment
        self.sent.append(Sent(player, turn, kind, commitment, number, None, "", clock.now()))
        return f"issue #{number} {player} {kind}"

    def edit_issue(self):
        if old := self.one_of(self.forge.sent_issues):
            old.is_withdrawn = True
            return self.send_by_issue(old)
        return None

    def close_issue(self):
        if sent := self.one_of([issue.number for issue in self.forge.issues()]):
            self.forge.close_issue(sent.number)
            sent.is_withdrawn = True
        return sent and sent.number

    def reopen_issue(self):
        return self.reopen([issue.number for issue in self.forge.closed_issues(None)])

    def resend(self):
        if old := self.one_of(self.forge.open):
            old.is_withdrawn = True
            return self.send(old)
        return None

    def close(self):
        if sent := self.one_of(self.forge.open):
            self.forge.close_pull_request(sent.number)
            sent.is_withdrawn = True
        return sent and sent.number

    def reopen(self, closed=None):
        sent = self.one_of(
            self.forge.closed if closed is None else closed, lambda sent: sent.is_withdrawn
        )
        if sent:
            self.forge.reopen(sent.number)
            self.sent.append(replace(sent, at=clock.now(), is_withdrawn=False, told=[]))
        return sent and sent.number

    def delete_fork(self):
        if sent := self.one_of(self.forge.open):
            self.forge.close_pull_request(sent.number, has_fork=False)
        return sent and sent.number

    def merge(self):
        if sent := self.one_of(self.forge.open, lambda sent: "inbox/" in sent.path):
            self.league.merge(sent.number)
            sent.is_merged = sent.may_be_in = True
        return sent and sent.number

    def rename(self):
        """A player takes a new login, and a stranger takes their old one and sends as them."""
        player = self.random.choice(list(self.logins))
        old, self.logins[player] = self.logins[player], f"{player}-{self.random.randrange(10**6)}"
        self.forge.rename(old, self.logins[player])
        self.forge.register(old)
        envelope = sealed(self.headers[0], self.headers[-1]["turn"], player, ORDERS["pass"])
        return player, self.league.offer(old, {f"{self.home}inbox/{old}": envelope})

    def typo(self):
        if was_whole := not self.is_broken:
            self.edit_config("deadline:", "dedline:")
            self.is_broken = True
        return was_whole

    def mend(self):
        if was_broken := self.is_broken:
            self.edit_config("dedline:", "deadline:")
            self.is_broken, self.mended = False, clock.now()
        return was_broken

    def amend(self):
        player = self.random.choice(list(self.logins))
        if player in self.amendments:
            return None
        self.amendments.add(player)
        theft = f"why: Stolen.\n{player}: {{remove: gnat}}\n"
        return player, self.league.offer("host", {f"{self.home}amendments/{player}.yaml": theft})

    def move(self):
        if not self.home:
            self.league.as_host(move_into_campaigns)
            self.home = "campaigns/one/"
        return self.home

    def wait(self):
        self.pass_time(hours=(hours := self.random.choice([5, 13, 40, 80])))
        return hours

    def run(self):
        # Promise 4: nothing that a player sends fails a run.
        self.league.referee(troubled=self.is_broken)
        self.look()
        if self.is_broken:
            stalls = [notice for notice in self.league.notices() if "camp-broken" in notice]
            assert stalls and "@host" in stalls[-1], "promise 3: the notices say nothing"
        elif self.mended:
            deadlines = [header["deadline"] for header in self.headers if "deadline" in header]
            due = datetime.fromisoformat(deadlines[-1])
            assert due >= self.mended + WHOLE_TIME, "promise 3: the clock ran while it was broken"
        return self.headers[-1]["kind"], self.headers[-1]["turn"]

    def killed_run(self):
        with self.monkeypatch.context() as patch, suppress(Killed):
            kill_after(patch, steps := self.random.randint(1, 5))
            self.league.referee(troubled=self.is_broken)
        self.look()
        return steps, self.headers[-1]["kind"], self.headers[-1]["turn"]

    def fall_silent(self):
        """Promise 4: whatever has been sent, the window closes with no more help."""
        self.mend()
        turn = self.headers[-1]["turn"]
        for _ in range(8):
            print(f"{clock.now():%d %H:%M} silence:", self.run())
            if self.headers[-1]["turn"] != turn:
                return Club(self.league.clone().folder / self.home).run("verify")
            self.pass_time(hours=40)
        raise AssertionError("promise 4: the window is stalled")

    def one_of(self, pulls, fits=lambda sent: True):
        """The newest thing sent in one of these pull requests, if there is any."""
        newest = {sent.number: sent for sent in self.sent if sent.number in pulls}
        return self.random.choice([sent for sent in newest.values() if fits(sent)] or [None])

    def edit_config(self, old, new):
        self.league.as_host(lambda clone: clone.edit(f"{self.home}campaign.yaml", old, new))

    # What must hold.

    def look(self):
        """Read what a run has said and recorded, and judge each window that it has closed."""
        self.read_comments()
        for sent in self.sent:
            sent.may_be_in |= not sent.is_withdrawn
        club = Club(self.league.clone().folder / self.home)
        before, self.headers = len(self.headers), club.headers()
        for header, name in zip(self.headers[before:], club.entries()[before:], strict=True):
            if header["kind"] == "amend":
                player = "red" if "red: {remove" in club.read(f"record/{name}") else "blue"
                self.robbed[player] = clock.now()
            elif header["kind"] == "freeze":
                for player in self.logins:
                    played = header.get("frozen", {}).get(
                        f"turns/{header['turn']}/orders/{player}.yaml"
                    )
                    self.judge(player, header["turn"], played)

    def read_comments(self):
        new = list(self.forge.notes.values())[self.comments_read :]
        self.comments_read += len(new)
        for number, comment in new:
            is_a_notice = any(board.number == number for board in self.forge.boards)
            assert "walrus" not in comment.body
            assert not (is_a_notice and "gnat" in comment.body), "promise 3: orders given away"
            asks_again = is_a_notice and "send it again" in comment.body
            for sent in self.sent:
                is_about_it = asks_again or number == sent.number
                if is_about_it and f"@{self.logins[sent.player]}".lower() in comment.body.lower():
                    sent.told.append(comment.at)

    def judge(self, player, turn, played):
        """`played` is the commitment that a window has just closed on, or None."""
        now = clock.now()
        sends = [sent for sent in self.sent if (sent.player, sent.turn) == (player, turn)]
        number = next((sent.number for sent in sends if sent.commitment == played), played)
        assert played in self.may_be_played(sends), f"promise 1: {player} played #{number}"
        assert not self.is_broken, "promise 3: a window closed while the campaign was broken"
        if not played and self.mended:
            assert now >= self.mended + WHOLE_TIME, f"promise 3: {player} had no fresh time"
        if not sends or (last := sends[-1]).commitment == played:
            return
        if last.kind == "scout" and not played and not last.is_withdrawn:
            assert now >= self.robbed[player] + TIME_TO_ANSWER, f"promise 3: {player} was robbed"
        deadlines = [h["deadline"] for h in self.headers if h["turn"] == turn and "deadline" in h]
        if last.at <= datetime.fromisoformat(deadlines[0]):
            assert last.told, f"promise 2: nobody told {player} of #{last.number}"
            assert now >= last.told[0] + TIME_TO_ANSWER, f"promise 2: {player} had no time"

    def may_be_played(self, sends):
        """The last legal orders that stand, unless later ones got in before they went wrong."""
        for sent in reversed(sends):
            is_spoiled = sent.kind == "scout" and sent.player in self.robbed
            is_legal = sent.kind != "bad" and not is_spoiled
            if is_legal and not sent.is_withdrawn:
                yield sent.commitment
                return
            if is_legal and sent.may_be_in:
                yield sent.commitment
            elif sent.is_merged or (is_spoiled and sent.may_be_in):
                yield None  # it took the place of earlier orders, and was then returned
        yield None
