"""Posting a notice to Discord or Slack. The address is a secret, so nothing here shows it."""

import html
import logging
import re
from collections.abc import Callable
from importlib.metadata import version
from time import sleep

import httpx

from camp.forge.client import ForgeError
from camp.forge.http import BACKOFF, NEVER_SENT, TIMEOUT, rate_limit

_DISCORD = re.compile(r"/api(/v\d+)?/webhooks/[^/]+/[^/]+/?$")
_DISCORD_LENGTH = 2000
_SLACK_LENGTH = 4000
_NO_EMBEDS = 4
_LONGEST_WAIT = 30
# A bare address is left whole, as a backslash would break it. It shows where it leads.
_MARKDOWN = re.compile(r"(https?://[\w./%?=&#:~+-]+)|[\\*_~`|<>\[\]]|(?:^|(?<=\s))[#-]")


def post(url: str, text: str, home: str = "camp") -> None:
    """Send plain text from the repository at `home`. What is not Discord is spoken to as Slack."""
    try:
        address = httpx.URL(url.strip())
    except httpx.InvalidURL:
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host:
        raise ForgeError("CAMP_WEBHOOK is not a web address. Copy it again from Discord or Slack")
    # Some compatible servers find mentions in any text, but not across a zero-width space.
    text = re.sub(r"@(?=\w)", "@\u200b", text)
    message: dict[str, object]
    if _DISCORD.search(address.path):
        content = _fit(text, _escape_markdown, _DISCORD_LENGTH)
        message = {"content": content, "allowed_mentions": {"parse": []}, "flags": _NO_EMBEDS}
        # Without this Discord answers at once, even if it then drops the message.
        address = address.copy_set_param("wait", "true")
    else:
        content = _fit(text, lambda part: html.escape(part, quote=False), _SLACK_LENGTH)
        message = {"text": content, "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}
    # httpx logs the address of each request.
    log = logging.getLogger("httpx")
    was_disabled, log.disabled = log.disabled, True
    try:
        _send(address, message, home)
    finally:
        log.disabled = was_disabled


def _escape_markdown(text: str) -> str:
    return _MARKDOWN.sub(lambda found: found[1] or f"\\{found[0]}", text)


def _fit(text: str, escape: Callable[[str], str], limit: int) -> str:
    """Cut before escaping, so that no escape is split. The limit is in UTF-16 units."""
    fitted, keep = escape(text), len(text)
    while (excess := len(fitted.encode("utf-16-le")) // 2 - limit) > 0:
        keep -= max(excess // 5, 1)  # No character grows to more than five.
        fitted = escape(text[:keep]) + "…"
    return fitted


def _send(address: httpx.URL, message: dict[str, object], home: str) -> None:
    """Try again only when the notice cannot have been posted."""
    # Discord may block any other form of name, and Slack minds none.
    headers = {"User-Agent": f"DiscordBot ({home}, {version('camp-reports')})"}
    for pause in (*BACKOFF, None):
        wait: float | None
        try:
            response = httpx.post(address, json=message, headers=headers, timeout=TIMEOUT)
        except httpx.RequestError as error:
            trouble = type(error).__name__
            wait = pause if isinstance(error, NEVER_SENT) else None
        else:
            if response.is_success:
                return
            trouble, wait = f"status {response.status_code}", rate_limit(response)
        if pause is None or wait is None or wait > _LONGEST_WAIT:
            raise ForgeError(
                f"the webhook did not take the notice ({trouble}). "
                "If this goes on, make a new webhook and put its address in CAMP_WEBHOOK"
            )
        sleep(wait)
