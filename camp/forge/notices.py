"""The words of the notices: each window, and each stall with who can end it and how."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime, timedelta

from camp.engine import clock, inbox, seats
from camp.engine.campaign import Campaign
from camp.forge.accounts import ACCOUNTS, GONE
from camp.forge.board import Notice
from camp.forge.holds import Hold
from camp.forge.rewinds import Rewind
from camp.forge.thread import block, digest, inline, mentions

_PULL_FIRST = "Pull before you push, with `git pull --rebase`, and never force a push."
_MENDED = "mended"
_REMIND_BEFORE = timedelta(days=1)
_ENDINGS = {
    "broken": "the campaign opens, and its clock runs again",
    "stall": "the referee is running as usual",
    "seats": "every player can send",
}


def _notice(key: str, to: Iterable[str | None], text: str, lines: Sequence[str] = ()) -> Notice:
    """A notice that mentions `to`. `text` is camp's own, and `lines` may hold a player's."""
    markdown = f"{mentions(to)} {text}".strip() + (f"\n\n{block(lines)}" if lines else "")
    return Notice(key, markdown, "\n".join([text.replace("`", ""), *lines[:10]]))


def _resolved(campaign: Campaign) -> int:
    return sum(entry.header.kind == "resolve" for entry in campaign.entries)


def _public_key(campaign: Campaign) -> str:
    return (campaign.progress.public_key or "open")[:16]


def _senders(campaign: Campaign, players: Iterable[str]) -> list[str | None]:
    return [campaign.config.players[player].sender for player in players]


def _by_when(campaign: Campaign) -> str:
    return f" by {campaign.calendar.shown(campaign.deadline)}" if campaign.deadline else ""


def _window_and_deadline(campaign: Campaign) -> str:
    due = f"{campaign.deadline:%Y%m%d%H%M}" if campaign.deadline else "none"
    return f"{_resolved(campaign)} {_public_key(campaign)} {due}"


def window(title: str, campaign: Campaign, news: Sequence[str]) -> Notice:
    """Who owes what, and by when. It comes again if the deadline moves. `news` is for the chat."""
    return Notice(
        f"notice {_window_and_deadline(campaign)}",
        f"{inline(title)}: " + "\n\n".join(_window_paragraphs(campaign, on_the_forge=True)),
        "\n".join([*news, *_window_paragraphs(campaign, on_the_forge=False)]),
    )


def is_first_of_its_window(keys: Sequence[str], campaign: Campaign) -> bool:
    """Whether the window's notice is its first, and not one that follows a change of deadline."""
    now = f"notice {_window_and_deadline(campaign)}"
    return next((k for k in keys if k.startswith(f"notice {_resolved(campaign)} ")), now) == now


def reminder(campaign: Campaign, told: datetime | None, holds: Sequence[Hold]) -> Iterator[Notice]:
    """Who still owes something on the last day, unless they were first `told` on that day."""
    deadline = campaign.deadline
    if not (deadline and told and told < deadline - _REMIND_BEFORE <= clock.now() < deadline):
        return
    reported = {hold.slot.owed.path for hold in holds if hold.slot.owed.is_shared}
    missing = [owed for owed in inbox.missing(campaign) if owed.path not in reported]
    if missing:
        site = f" The site: {campaign.config.site}" if campaign.config.site else ""
        yield _notice(
            f"reminder {_window_and_deadline(campaign)}",
            _senders(campaign, (player for owed in missing for player in owed.players)),
            f"A reminder: these are still owed{_by_when(campaign)}.{site}",
            [f"{' or '.join(owed.players)}: {owed.what}" for owed in missing],
        )


def has_announced_a_later_window(keys: Sequence[str], campaign: Campaign) -> bool:
    """Whether the notices tell of a window whose dice secret the record has yet to reveal."""
    if not (campaign.secrecy.is_sealed and campaign.progress.public_key):
        return False
    told, ours = (key.split() for key in keys if key.startswith("notice ")), _public_key(campaign)
    return any(int(count) > _resolved(campaign) for _, count, key, _ in told if key == ours)


def _window_paragraphs(campaign: Campaign, *, on_the_forge: bool) -> Iterator[str]:
    open_now, config = campaign.window, campaign.config
    quote = inline if on_the_forge else str

    def named(player: str) -> str:
        seat = config.players[player]
        whose = player if seat.login else f"for {player}"
        return f"@{seat.sender} ({whose})" if seat.sender and on_the_forge else player

    if not open_now:
        winners = ", ".join(map(named, campaign.game_state.winners)) or "nobody"
        verdict = campaign.game_state.verdict
        ending = quote(verdict) if verdict else f"The win goes to {winners}."
        yield f"The campaign is over. {ending}"
    else:
        turn = campaign.game.turn_title(open_now.turn)
        yield f"{turn} is open, for {open_now.name}."
        if missing := inbox.missing(campaign):
            yield "\n".join(
                f"- {' or '.join(map(named, owed.players))}: {owed.what}, "
                + quote(inbox.place_of(campaign, owed))
                for owed in missing
            )
        for owed in seats.asked_again(campaign):
            if owed not in missing and not inbox.is_in(campaign, owed):
                yield f"{named(owed.players[0])} can still send their {owed.what}."
        if campaign.deadline:
            yield f"The deadline is {campaign.calendar.shown(campaign.deadline)}."
        elif config.pause:
            yield "The campaign is paused, so there is no deadline."
        else:
            yield "There is no deadline. To end the wait, a host can set one in campaign.yaml."
    if config.site:
        yield f"The site: {config.site}"


def files_to_send_again(campaign: Campaign) -> Iterator[Notice]:
    """The files that were returned, and the envelopes that an amendment could have spoiled."""
    again = [owed for owed in inbox.owed_now(campaign) if inbox.must_send_again(campaign, owed)]
    if again:
        amendment = max(e.header.number for e in campaign.entries if e.header.send_again)
        yield _notice(
            f"again {campaign.progress.campaign} {amendment}",
            _senders(campaign, (player for owed in again for player in owed.players)),
            "The campaign has changed, by an amendment, since you sealed your file. Everyone whom "
            f"it could touch is asked to look theirs over and send it again{_by_when(campaign)}. "
            "If you do not, it is played if it is still legal, and is missed if it is not.",
        )
    for owed in inbox.owed_now(campaign):
        if back := inbox.returned(campaign, owed):
            yield _notice(
                f"returned {_resolved(campaign)} {digest(owed.path + repr(back))}",
                _senders(campaign, owed.players),
                f"The file of {' or '.join(owed.players)} cannot be played, so it is returned. "
                f"Please mend it, and send it again{_by_when(campaign)}.",
                [f"{inbox.place_of(campaign, owed)}: {fault}" for fault in back.faults],
            )


def held(campaign: Campaign, holds: Sequence[Hold]) -> Iterator[Notice]:
    """Why a window that could have closed is still open."""
    expects_more = inbox.missing(campaign) or (campaign.window and campaign.window.moves)
    if expects_more and not campaign.is_overdue:
        return
    for hold in holds:
        end = f", until {campaign.calendar.shown(hold.ends)} at least" if hold.ends else ""
        yield _notice(
            f"held {_resolved(campaign)} {hold.number}",
            _senders(campaign, hold.slot.owed.players),
            f"The window is being kept open for #{hold.number}{end}. "
            "The referee's answer there says who can settle it, and how.",
        )


def cannot_close(campaign: Campaign, reasons: Sequence[str]) -> Iterator[Notice]:
    """Why the game cannot go on with the files that it has, though the deadline has passed."""
    if not reasons:
        return
    owing = _senders(campaign, (p for owed in inbox.missing(campaign) for p in owed.players))
    yield _notice(
        f"overdue {_resolved(campaign)} {digest(repr(reasons))}",
        [*owing, *campaign.config.hosts],
        "This window cannot close yet. It will, once a file that is still owed is sent. A host can "
        "also give a silent player's seat to a bot, with `camp retire PLAYER --bot`.",
        reasons,
    )


def seats_without_a_sender(
    keys: Sequence[str], campaign: Campaign, bound: Collection[str]
) -> Iterator[Notice]:
    """The players for whom nobody can send. `bound` are the logins that are tied to accounts."""
    if not campaign.window:
        return
    faults = []
    for player in seats.people(campaign):
        sender = campaign.config.players[player].sender
        if not sender:
            faults.append(f"{player} has no 'login', and no 'via'")
        elif sender.startswith(GONE):
            faults.append(
                f"the account of {player} is gone, and another is called {sender[1:]}; "
                f"if that is theirs too, delete its line in {ACCOUNTS}"
            )
        elif campaign.setup.config.players[player].sender not in bound:
            faults.append(f"the referee can see no account called {sender}, the login of {player}")
    text = "These players may not be able to send anything. A host can mend campaign.yaml."
    yield from _until_mended(keys, "seats", campaign.config.hosts, text, faults)


def not_taken_from_the_inbox(hosts: Sequence[str], faults: Sequence[str]) -> Notice:
    text = "These were merged, and are not taken. Their owners can send them again."
    return _notice(f"inbox {digest(repr(faults))}", hosts, text, faults)


def rewound(hosts: Sequence[str], rewind: Rewind) -> Notice:
    if rewind.restore:
        outcome = (
            "The referee has put back the record and the players' files, so every result stands "
            "and no dice are rolled twice. Anything else that the push dropped, such as a story or "
            "a house rule, must be added again, and so must any entry that it added to the record."
        )
    else:
        outcome = "The record now goes another way, with other dice, and play goes on from it."
    return _notice(
        f"rewound {rewind.last_push[:16]}",
        hosts,
        f"A push has rewound this campaign. {outcome} What was there before is commit "
        f"{rewind.last_push}. {_PULL_FIRST}",
    )


def stalled(
    keys: Sequence[str], hosts: Sequence[str], faults: Sequence[str], *, is_broken: bool
) -> Iterator[Notice]:
    """What a host must mend. If the campaign `is_broken`, its clock is stopped too."""
    text = "The referee needs a host to mend what is listed here."
    stop = "Until then the clock is stopped: pull requests wait, and the window gets fresh time."
    if is_broken:
        yield from _until_mended(keys, "broken", hosts, f"{text} {stop} {_PULL_FIRST}", faults)
    else:
        yield from _until_mended(keys, "broken", hosts, "", [])
        yield from _until_mended(keys, "stall", hosts, f"{text} Pull requests are kept.", faults)


def has_stopped_the_clock(keys: Sequence[str]) -> bool:
    """Whether the notices have promised fresh time, which the branch's history may not show."""
    return _last(keys, "broken")[1] != _MENDED


def _until_mended(
    keys: Sequence[str], kind: str, hosts: Sequence[str], text: str, faults: Sequence[str]
) -> Iterator[Notice]:
    """A notice that is new whenever its `faults` change, and one more when they are gone."""
    number, last = _last(keys, kind)
    now = digest(repr(faults)) if faults else _MENDED
    key = f"{kind} {number if now == last else number + 1} {now}"
    if faults:
        yield _notice(key, hosts, text, faults)
    elif number:
        yield _notice(key, (), f"That is mended: {_ENDINGS[kind]}.")


def _last(keys: Sequence[str], kind: str) -> tuple[int, str]:
    """The number of the last notice of a kind, and the digest of its faults."""
    told = [key.split() for key in keys if key.startswith(f"{kind} ")]
    return (int(told[-1][1]), told[-1][2]) if told else (0, _MENDED)
