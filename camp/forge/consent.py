"""Agreement on a table report or an amendment: to exact bytes, and never awaited for good."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from camp.engine import amendments, clock, seats
from camp.forge.client import Comment, Review
from camp.forge.submissions import Submission, seats_of
from camp.forge.thread import mentions

# An approval must start its line. A dispute counts anywhere but in a quotation.
_COMMAND = re.compile(
    r"^(?:[ \t`]*/(approve|reject)|(?![ \t]*>).*?(?<![\w/])/(dispute))d?\b[ \t]*([0-9a-f]*)",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass(frozen=True)
class Opinion:
    login: str
    agrees: bool
    at: datetime


@dataclass(frozen=True)
class Decision:
    outcome: str
    """`accept`, `wait`, `reject`, or `waive`: go on without the report."""
    why: str
    approved_by: Sequence[str] = ()
    agreed_for: Mapping[str, str] = field(default_factory=dict)
    """Each player who agreed to a report, with the login that said so."""
    until: datetime | None = None
    """When a wait will end, if nobody ends it sooner."""


def opinions(
    code: str, head: str, comments: Sequence[Comment], reviews: Sequence[Review]
) -> dict[str, Opinion]:
    """Each login's last word. An objection outlasts a change of the file; an approval does not."""
    said = [
        Opinion(r.author.lower(), r.approves, r.at)
        for r in reviews
        if r.approves is False or (r.approves and r.commit == head)
    ]
    written: list[Comment | Review] = [*comments, *reviews]
    for words in written:
        for verb, _, named in _COMMAND.findall(words.body):
            agrees = verb.lower() == "approve"
            if named.lower() == code or (not agrees and len(named) != len(code)):
                said.append(Opinion(words.author.lower(), agrees, words.at))
    return {opinion.login: opinion for opinion in sorted(said, key=lambda opinion: opinion.at)}


def on_amendment(item: Submission, author: str, said: dict[str, Opinion]) -> Decision:
    campaign = item.campaign
    logins = dict.fromkeys([author.lower(), *(login for login in said if said[login].agrees)])
    hosts = [login for login in logins if login in campaign.config.hosts]
    players = [player for login in logins for player in seats_of(campaign, login)]
    voters = [player for player in seats.awaited(campaign) if campaign.config.players[player].login]
    if lacking := amendments.still_needed(campaign.config, voters, hosts, players):
        config = campaign.config
        by_a_host = config.amendments == "host" and config.hosts
        asked = config.hosts if by_a_host else [config.players[p].login for p in voters]
        return Decision(
            "wait",
            f"{mentions(login for login in asked if login not in logins)}: "
            f"this needs the approval of {lacking}. {_how_to_approve(item)}",
        )
    return Decision("accept", "", list(dict.fromkeys([*players, *hosts])))


def on_move(item: Submission, author: str, said: dict[str, Opinion]) -> Decision:
    hosts = item.campaign.config.hosts
    if author.lower() in hosts:
        return Decision("accept", "", [author.lower()])
    if ruling := _latest(said, hosts):
        if ruling.agrees:
            return Decision("accept", "A host approved it.", [ruling.login])
        return Decision("reject", "A host turned it down.")
    if not hosts:
        return Decision("wait", "It needs a host's approval, and campaign.yaml names no hosts.")
    return Decision(
        "wait",
        f"{mentions(hosts)}: this move needs the approval of one of you. "
        f"{_how_to_approve(item)} To turn it down, comment `/reject`.",
    )


def judges_of(item: Submission) -> list[str]:
    """The hosts who did not fight in the battle."""
    assert item.owed
    config = item.campaign.config
    fighters = [config.players[player].login for player in item.owed.players]
    return [host for host in config.hosts if host not in fighters]


def _opponents(item: Submission) -> dict[str, list[str]]:
    """Each person whom the sender does not speak for, with the logins that can.

    If the courier fought on the other side, a host takes their place, or else another player.
    """
    assert item.owed
    players, people = item.campaign.config.players, seats.people(item.campaign)
    fighters = [players[player].login for player in item.owed.players]
    neutrals = [seat.login for seat in players.values() if seat.login not in (None, *fighters)]
    voices: dict[str, list[str]] = {}
    for player in item.owed.players:
        if player in people and player not in item.side:
            login, via = players[player].login, players[player].via
            stand_ins = (judges_of(item) or neutrals) if via and via in fighters else []
            couriers = stand_ins or [via]
            voices[player] = [voice for voice in (login, *couriers) if voice]
    return voices


def opposing_logins(item: Submission) -> list[str]:
    return [login for logins in _opponents(item).values() for login in logins]


def _last_words(item: Submission, said: dict[str, Opinion]) -> dict[str, Opinion | None]:
    return {player: _latest(said, logins) for player, logins in _opponents(item).items()}


def _latest(said: dict[str, Opinion], logins: Sequence[str]) -> Opinion | None:
    given = [said[login] for login in logins if login in said]
    return max(reversed(given), key=lambda opinion: opinion.at, default=None)


def is_disputed(item: Submission, said: dict[str, Opinion]) -> bool:
    return any(word and not word.agrees for word in _last_words(item, said).values())


def on_report(
    item: Submission,
    author: str,
    said: dict[str, Opinion],
    first_seen: Callable[[str], datetime],
    disputed_elsewhere: bool,
) -> Decision:
    """Decide on a report. In `said`, the other side's own report is its opinion of this one."""
    config, now, shown = item.campaign.config, clock.now(), item.campaign.calendar.shown
    judges, words = judges_of(item), _last_words(item, said)
    others, is_a_hosts = opposing_logins(item), author.lower() in judges
    if is_a_hosts and not item.side and disputed_elsewhere:
        return Decision("accept", "It is a host's ruling on a disputed battle.")
    if not (is_a_hosts or item.side or any(word and word.agrees for word in words.values())):
        return Decision(
            "wait",
            f"{mentions(others)}: is this how your battle went? It is another player's report, "
            f"so it counts only if one of you agrees. {_how_to_approve(item)}",
            until=first_seen(f"{item.code}a") + config.objection,
        )
    if all(word and word.agrees for word in words.values()):
        agreed = {player: word.login for player, word in words.items() if word}
        why = "The other side agreed." if item.side else "Both sides agreed."
        return Decision("accept", why if words else "", agreed_for=agreed)
    if config.pause:
        why = "The campaign is paused, so silence counts for nothing."
        return Decision("wait", f"{why} {_how_to_approve(item)}")
    # Both clocks run from when the referee saw a thing, which nobody else can backdate.
    seen, off_skipped_days = first_seen(item.code), item.campaign.calendar.off_skipped_days
    if not is_disputed(item, said):
        if now > (end := off_skipped_days(seen + config.objection)):
            return Decision("accept", "Nobody objected in time.")
        review = "" if item.change.in_issue else "ask for changes in a review, or "
        return Decision(
            "wait",
            f"{mentions(others) or 'The other side'}: is this how the battle went? "
            f"{_how_to_approve(item)} To object, {review}comment "
            f"`/dispute`. If you say nothing by {shown(end)}, it counts.",
            until=end,
        )
    if ruling := _latest(said, judges):
        outcome, side = ("accept", "for") if ruling.agrees else ("reject", "against")
        return Decision(outcome, f"It was disputed, and a host ruled {side} it.")
    unreported = item.campaign.game.unreported
    if now > (end := off_skipped_days(first_seen(f"{item.code}d") + config.objection)):
        return Decision("waive", f"It was disputed and no host ruled, so {unreported}.")
    how = _how_to_approve(item)
    if judges:
        appeal = f"{mentions(judges)}: please rule, or send a report of your own."
        how = f"{appeal} {how} A host turns it down with `/reject`."
    then = f"If it is not settled by {shown(end)}, {unreported}."
    return Decision("wait", f"This report is disputed. {how} {then}", until=end)


def _how_to_approve(item: Submission) -> str:
    review = "" if item.change.in_issue else "approve this pull request in a review, or "
    return f"To agree, {review}comment `/approve {item.code}`."
