"""One notice for each window, in an issue on the forge and to an optional webhook."""

import hashlib

from camp.engine import inbox
from camp.engine.campaign import Campaign
from camp.forge import webhook
from camp.forge.client import Forge, Issue
from camp.forge.thread import inline

_UNSENT = "<!-- camp-webhook-due -->"


class Board:
    """A campaign's issue. Whoever watches it, or is mentioned in it, gets the forge's mail."""

    def __init__(self, forge: Forge, home: str, campaign: Campaign) -> None:
        self._forge, self._campaign = forge, campaign
        self._title = campaign.config.title or home.rstrip("/") or campaign.game.title
        self._mark = f"<!-- camp-notices {hashlib.sha256(home.encode()).hexdigest()[:16]} -->"

    def announce(self, hook: str | None) -> bool:
        """Post the open window's notice unless it is there, and return whether it is new."""
        campaign, number = self._campaign, self._issue().number
        windows = sum(entry.header.kind == "resolve" for entry in campaign.entries)
        key = (campaign.progress.public_key or "open")[:16]
        due = f"{campaign.deadline:%Y%m%d%H%M}" if campaign.deadline else "none"
        mark = f"<!-- camp-notice {windows} {key} {due} -->"
        notices = (
            c
            for c in self._forge.comments(number)
            if self._is_mine(c.author) and c.body.startswith(mark)
        )
        notice = found = next(notices, None)
        if not notice:
            text = "\n\n".join([mark + _UNSENT * bool(hook), *self._paragraphs(on_the_forge=True)])
            notice = self._forge.add_comment(number, text)
        if hook and notice.body.startswith(mark + _UNSENT):
            webhook.post(hook, "\n".join(self._paragraphs(on_the_forge=False)))
            self._forge.edit_comment(notice.id, notice.body.replace(_UNSENT, "", 1))
        return not found

    def say(self, text: str) -> None:
        self._forge.add_comment(self._issue().number, text)

    def _issue(self) -> Issue:
        for issue in self._forge.issues():
            if self._is_mine(issue.author) and issue.body.startswith(self._mark):
                return issue
        body = f"{self._mark}\n\nThe referee posts here as each window opens. Leave this open."
        return self._forge.open_issue(f"Notices: {inline(self._title)}", body)

    def _is_mine(self, author: str) -> bool:
        return author.lower() == self._forge.me().lower()

    def _paragraphs(self, *, on_the_forge: bool) -> list[str]:
        campaign, window = self._campaign, self._campaign.fold.window
        quote = inline if on_the_forge else str

        def named(player: str) -> str:
            seat = campaign.config.players[player]
            whose = player if seat.login else f"for {player}"
            return f"@{seat.sender} ({whose})" if seat.sender and on_the_forge else player

        site = [f"The site: {campaign.config.site}"] * bool(campaign.config.site)
        if not window:
            winners = ", ".join(map(named, campaign.fold.winners)) or "nobody"
            verdict = campaign.fold.verdict
            ending = quote(verdict) if verdict else f"The win goes to {winners}."
            return [f"{quote(self._title)} is over. {ending}", *site]
        owing = [
            f"- {' or '.join(map(named, owed.players))}: {owed.what}, "
            + quote(inbox.place_of(campaign, owed))
            for owed in inbox.missing(campaign)
        ]
        deadline, turn = campaign.deadline, campaign.game.turn_title(window.turn)
        return [
            f"{quote(self._title)}: {turn} is open, for {window.name}.",
            *["\n".join(owing)] * bool(owing),
            *([f"The deadline is {campaign.calendar.shown(deadline)}."] if deadline else []),
            *["The campaign is paused, so there is no deadline."] * campaign.config.pause,
            *site,
        ]
