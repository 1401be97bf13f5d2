import logging
import re
from types import SimpleNamespace

import pytest

from camp.forge.client import ForgeError
from camp.forge.webhook import post
from tests.forge.github_server import serving


@pytest.fixture
def chat(sleeps):
    chat = SimpleNamespace(messages=[], requests=[], replies=[])

    def answer(request, body):
        chat.messages.append(body)
        chat.requests.append(request)
        return chat.replies.pop(0) if chat.replies else (200, {}, "ok")

    with serving(answer) as url:
        chat.discord = f"{url}/api/webhooks/1/hunter2"
        chat.slack = f"{url}/services/T1/B1/hunter2"
        yield chat


def test_discord_gets_plain_text_that_pings_nobody(chat):
    post(chat.discord, "# @everyone <@&1> [Win](https://a.invalid/route_9) **x** route-9")
    [message] = chat.messages
    assert message["allowed_mentions"] == {"parse": []}
    assert message["content"] == (
        "\\# @\u200beveryone \\<@&1\\> \\[Win\\](https://a.invalid/route_9) \\*\\*x\\*\\* route-9"
    )


def test_discord_is_asked_in_its_own_way_to_report_a_failure(chat):
    post(f"{chat.discord}?thread_id=5", "Week 2")
    [request] = chat.requests
    assert request.path.endswith("?thread_id=5&wait=true")
    assert re.fullmatch(r"DiscordBot \(\S+, [\d.]+\)", request.headers["User-Agent"])


def test_slack_gets_plain_text_that_pings_nobody(chat):
    post(chat.slack, "<!channel> @here & <https://a.invalid|Win>")
    [message] = chat.messages
    assert message["text"] == "&lt;!channel&gt; @\u200bhere &amp; &lt;https://a.invalid|Win&gt;"
    assert message["mrkdwn"] is False


@pytest.mark.parametrize(("letter", "sent"), [("a", "a"), ("*", "\\*"), ("🚗", "🚗")])
def test_long_text_is_cut_to_discords_limit(chat, letter, sent):
    post(chat.discord, letter * 5000)
    room = 1999 // (len(sent.encode("utf-16-le")) // 2)
    assert chat.messages[0]["content"] == sent * room + "…"


def test_long_text_is_cut_between_slacks_escapes(chat):
    post(chat.slack, "&" * 5000)
    assert chat.messages[0]["text"] == "&amp;" * 799 + "…"


def test_a_rate_limit_is_waited_out(chat, sleeps):
    chat.replies = [(429, {"Retry-After": 3}, {})]
    post(chat.discord, "Week 2")
    assert (sleeps, len(chat.messages)) == ([3], 2)


@pytest.mark.parametrize(
    "reply", [None, (404, {}, "no hunter2"), (500, {}, ""), (429, {"Retry-After": 900}, "")]
)
def test_a_failure_is_not_repeated_and_shows_no_address(chat, caplog, reply):
    caplog.set_level(logging.DEBUG)
    chat.replies = [reply]
    with pytest.raises(ForgeError, match="CAMP_WEBHOOK") as caught:
        post(chat.slack, "Week 2")
    assert "hunter2" not in str(caught.value) + caplog.text
    assert len(chat.messages) == 1


@pytest.mark.parametrize("url", ["hunter2", "ftp://127.0.0.1/hunter2", "http://127.0.0.1:hunter2"])
def test_a_bad_address_is_not_shown(url):
    with pytest.raises(ForgeError, match="not a web address") as caught:
        post(url, "Week 2")
    assert "hunter2" not in str(caught.value)
