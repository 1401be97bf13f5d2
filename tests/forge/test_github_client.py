"""The GitHub client, against a server that is held to GitHub's API description."""

from datetime import UTC, datetime
from types import SimpleNamespace

import httpx
import pytest
from jsonschema import ValidationError

from camp.forge.client import Account, Comment, ForgeError, Issue, PullRequest
from camp.forge.github import GitHub
from tests.forge.github_schema import Operation, complete, validate
from tests.forge.github_server import NOON, TOKEN, Fault, serving


def client(url, token=TOKEN):
    return GitHub(url, "white/club", token, url)


@pytest.fixture
def forge(github):
    return client(github.url)


@pytest.fixture
def elsewhere():
    """Another origin, and the requests that reach it."""
    seen = []
    with serving(lambda request, body: seen.append(request.path)) as url:
        yield SimpleNamespace(url=url, seen=seen)


def test_the_description_refuses_wrong_requests():
    comment = Operation("POST", "/repos/white/club/issues/1/comments")
    with pytest.raises(ValidationError):
        comment.check_request({}, {"text": "Hello"})
    with pytest.raises(ValidationError):
        Operation("GET", "/repos/white/club/pulls").check_request({"sort": "oldest"}, None)
    with pytest.raises(AssertionError, match="no parameter limit"):
        comment.check_request({"limit": "50"}, {"body": "Hello"})
    with pytest.raises(AssertionError, match="GitHub has no"):
        Operation("PUT", "/user")


def test_the_description_refuses_wrong_replies():
    schema = Operation("POST", "/repos/white/club/issues/1/comments").reply_schema(201)
    validate(complete(schema), schema)
    for wrong in ({"id": "1"}, {"id": None}, {"user": {"login": "red"}}):
        with pytest.raises(ValidationError):
            validate(complete(schema) | wrong, schema)


def test_a_failed_check_in_the_server_fails_the_test(github):
    github.add_comment("red", 5)
    with pytest.raises(ValidationError), serving(github.answer) as url, pytest.raises(ForgeError):
        client(url).comments(1)


def test_me_is_asked_once(github, forge):
    assert (forge.me(), forge.me(), forge.default_branch()) == ("white", "white", "trunk")
    assert github.calls.count("users/get-authenticated") == 1


def test_only_a_jobs_token_is_taken_for_the_actions_bot(github, forge):
    github.faults["users/get-authenticated"] = [
        Fault(403, "Your account was suspended"),
        Fault(403, "Resource not accessible by integration"),
    ]
    with pytest.raises(ForgeError, match="suspended"):
        forge.me()
    assert forge.me() == "github-actions[bot]"


def test_pull_requests_are_listed_whole_and_closed(github, forge):
    for login in ("red", "blue", None, "green", "gold"):
        github.add_pull(login, draft=login == "blue")
    forge.close_pull_request(4)
    pulls = forge.pull_requests()
    assert [pull.author for pull in pulls] == ["red", "blue", "", "gold"]
    url = f"{github.url}/white/club/pull/2"
    assert pulls[1] == PullRequest(2, "blue", "a" * 40, "trunk", True, url, 7)


def test_issues_come_oldest_first_without_pull_requests(github, forge):
    github.add_issue(None, body=None)
    github.add_pull("red")
    made = Issue(3, "white", "Orders, please", "Week 1", 7)
    assert forge.open_issue("Week 1", "Orders, please") == made
    assert [(issue.number, issue.author) for issue in forge.issues()] == [(1, ""), (3, "white")]
    assert not forge.history(3).is_edited
    github.edited["I_3"] = "2030-01-02T12:00:00Z"
    forge.close_issue(3)
    [closed] = forge.closed_issues(datetime(2030, 1, 1, tzinfo=UTC))
    assert (closed.number, closed.is_open, forge.history(3).is_edited) == (3, False, True)
    github.issues.clear()
    with pytest.raises(ForgeError, match="whether issue 3 was edited"):
        forge.history(3)


def test_comments_are_listed_whole_and_edited(github, forge):
    for login in ("red", None):
        github.add_comment(login, "Hello")
    forge.edit_comment(forge.add_comment(1, "Refused").id, "Accepted")
    comments = forge.comments(1)
    assert [comment.author for comment in comments] == ["red", "", "white"]
    assert comments[2] == Comment(3, "white", "Accepted", datetime(2030, 1, 1, 12, tzinfo=UTC))


def test_reviews_and_comments_on_lines_come_in_the_order_they_were_sent(github, forge):
    later = NOON.replace("12", "13")
    github.add(github.reviews, "red", state="APPROVED", commit_id="b", submitted_at=later)
    github.add(github.reviews, "white", state="PENDING")
    for state in ("COMMENTED", "DISMISSED", "CHANGES_REQUESTED"):
        github.add(github.reviews, None, state=state, body=state, commit_id=None, submitted_at=NOON)
    github.add(github.line_comments, "blue", body="/dispute", created_at=NOON, updated_at=NOON)
    assert [(r.author, r.approves, r.commit, r.body) for r in forge.reviews(1)] == [
        ("", None, "", "COMMENTED"),
        ("", None, "", "DISMISSED"),
        ("", False, "", "CHANGES_REQUESTED"),
        ("blue", None, "", "/dispute"),
        ("red", True, "b", ""),
    ]


def test_closed_pull_requests_are_read_back_only_as_far_as_asked(github, forge):
    for hour in range(10, 16):
        pull = github.add_pull("red", updated_at=NOON.replace("12", str(hour)))
        pull["state"] = "closed"
    github.pulls[-1]["merged_at"] = NOON
    pulls = forge.closed_pull_requests(datetime(2030, 1, 1, 13, tzinfo=UTC))
    assert [(pull.number, pull.state, pull.has_fork) for pull in pulls] == [
        (4, "closed", True),
        (5, "closed", True),
        (6, "merged", True),
    ]
    assert github.calls.count("pulls/list") == 2


def test_a_pull_requests_history_bounds_its_last_push(github, forge):
    at = {hour: NOON.replace("12", str(hour)) for hour in (13, 14, 15, 16)}
    github.add_pull("red", created_at=NOON, updated_at=at[16])
    for event, hour in (("reopened", 13), ("head_ref_force_pushed", 14), ("labeled", 15)):
        github.events.append({"id": hour, "event": event, "created_at": at[hour]})
    history = forge.history(forge.pull_request(1).number)
    assert (history.earliest.hour, history.latest.hour, history.reopenings) == (14, 16, 1)


def test_an_account_is_found_by_its_login_or_its_id(github, forge):
    assert forge.account_called("white") == forge.account_with_id(7) == Account("white", 7)
    github.faults["users/get-by-username"] = [Fault(404, "Not Found")]
    assert forge.account_called("nobody") is None


def test_a_link_to_another_origin_is_not_followed(github, forge, elsewhere):
    github.link_origin = elsewhere.url
    for _ in range(5):
        github.add_comment("red", "Hello")
    assert len(forge.comments(1)) == 5
    assert not elsewhere.seen


def test_a_redirect_is_followed_only_on_the_same_origin(github, forge, elsewhere):
    github.faults["repos/get"] = [
        Fault(301, headers={"Location": f"{origin}/repos/white/club"})
        for origin in (elsewhere.url, github.url)
    ]
    with pytest.raises(ForgeError, match="seems to have moved"):
        forge.default_branch()
    assert forge.default_branch() == "trunk"
    assert not elsewhere.seen


@pytest.mark.parametrize(
    ("fault", "seconds"),
    [
        (Fault(403, headers={"Retry-After": 7}), 7),
        (Fault(429, headers={"Retry-After": 9}), 9),
        (Fault(403, headers={"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": 1030}), 31),
        (Fault(429, headers={"X-RateLimit-Remaining": 0, "X-RateLimit-Reset": 990}), 1),
        (Fault(403, "You have exceeded a secondary rate limit"), 60),
    ],
)
def test_a_rate_limit_is_waited_out(github, forge, sleeps, monkeypatch, fault, seconds):
    monkeypatch.setattr("camp.forge.http.time", SimpleNamespace(time=lambda: 1000))
    github.faults["issues/create-comment"] = [fault]
    forge.add_comment(1, "Hello")
    assert (sleeps, len(github.comments)) == ([seconds], 1)


@pytest.mark.parametrize(("seconds", "slept"), [(3000, []), (100, [100]), (1, [1] * 4)])
def test_waiting_has_a_cap(github, forge, sleeps, seconds, slept):
    github.faults["repos/get"] = [Fault(429, headers={"Retry-After": seconds})] * 9
    with pytest.raises(ForgeError, match="rate limit is used up"):
        forge.default_branch()
    assert sleeps == slept


def test_reads_and_edits_are_tried_again(github, forge, sleeps):
    github.add_comment("white", "Refused")
    github.faults["issues/update-comment"] = [Fault(502), Fault()]
    github.faults["issues/list-comments"] = [Fault(), Fault(500), Fault(503)]
    forge.edit_comment(1, "Accepted")
    assert forge.comments(1)[0].body == "Accepted"
    assert sleeps == [1, 2, 1, 2, 4]


def test_trying_again_ends(github, forge, sleeps):
    github.faults["repos/get"] = [Fault(502)] * 9
    with pytest.raises(ForgeError, match=r"status 502.*try again later"):
        forge.default_branch()
    assert sleeps == [1, 2, 4, 8]


@pytest.mark.parametrize("status", [None, 502])
def test_a_post_whose_reply_is_lost_is_found(github, forge, status):
    for operation in ("issues/create", "issues/create-comment"):
        github.faults[operation] = [Fault(status, done=True)]
    assert forge.open_issue("Week 1", "Orders") == Issue(1, "white", "Orders", "Week 1", 7)
    assert forge.add_comment(1, "Hello").body == "Hello"
    assert (len(github.issues), len(github.comments)) == (1, 1)


@pytest.mark.parametrize("status", [None, 502])
def test_a_post_that_may_have_arrived_is_never_repeated(github, forge, status):
    for login, body in (("white", "Hello"), ("white", "Goodbye"), ("red", "Hello")):
        github.add_comment(login, body)
    github.faults["issues/create-comment"] = [Fault(status)]
    with pytest.raises(ForgeError, match="try again later"):
        forge.add_comment(1, "Hello")
    assert github.calls.count("issues/create-comment") == 1


def test_a_post_that_never_left_is_tried_again(github, forge, sleeps, monkeypatch):
    def fail_once(*args):
        monkeypatch.setattr(httpx.HTTPTransport, "handle_request", real)
        raise httpx.ConnectError("no route")

    real = httpx.HTTPTransport.handle_request
    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", fail_once)
    forge.add_comment(1, "Hello")
    assert (sleeps, len(github.comments)) == ([1], 1)


def test_a_bad_token_is_not_shown_even_if_the_forge_repeats_it(github):
    with pytest.raises(ForgeError, match="wrong or has expired") as caught:
        client(github.url, "hunter2").me()
    assert "hunter2" not in str(caught.value)


def test_a_missing_permission_is_explained_at_once(github, forge, sleeps):
    limits = {"X-RateLimit-Remaining": 99, "X-RateLimit-Reset": 1}
    github.faults["issues/create"] = [Fault(403, "Resource not accessible by integration", limits)]
    with pytest.raises(ForgeError, match="`permissions:`"):
        forge.open_issue("Week 1", "")
    assert not sleeps


def test_issues_that_are_switched_off_are_explained(github, forge):
    github.repositories["white/club"]["has_issues"] = False
    github.faults["issues/create"] = [Fault(410, "Issues are disabled for this repo")]
    with pytest.raises(ForgeError, match="issues switched off"):
        forge.open_issue("Week 1", "")
