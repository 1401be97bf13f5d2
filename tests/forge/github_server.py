"""A stand-in for GitHub on loopback, whose every request and reply is checked."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import count
from urllib.parse import parse_qsl, urlencode, urlsplit

from camp.forge.github import LAST_EDITED
from tests.forge.github_schema import Operation, complete, validate

TOKEN = "token-for-tests"
NOON = "2030-01-01T12:00:00Z"
PAGE_SIZE = 2


@contextmanager
def serving(answer):
    """`answer(request, body)` gives a status, headers and JSON, or None to hang up."""
    errors = []

    class Handler(BaseHTTPRequestHandler):
        def handle_request(self):
            sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            try:
                reply = answer(self, json.loads(sent) if sent else None)
            except Exception as error:
                errors.append(error)
                return
            if reply:
                status, headers, body = reply
                content = b"" if status == 204 else json.dumps(body).encode()
                self.send_response(status)
                for name, value in {"Content-Length": len(content), **headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(content)

        do_GET = do_POST = do_PATCH = handle_request  # noqa: N815

        def log_message(self, *args):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            thread.join()
    # To the client these looked like a dropped connection, which it may have forgiven.
    if errors:
        raise errors[0]


@dataclass
class Fault:
    """What happens to one request instead. With no status, the connection drops."""

    status: int | None = None
    message: str = "Trouble"
    headers: dict = field(default_factory=dict)
    done: bool = False
    """Whether the work was done all the same."""


def user(login):
    return {"login": login, "id": 7} if login else None


def repository(name, **more):
    return {"full_name": name, "default_branch": "trunk", "has_issues": True, **more}


class FakeGitHub:
    """It holds white/club and its forks."""

    def __init__(self):
        self.url = self.link_origin = None
        self.login = "white"
        self.repositories = {"white/club": repository("white/club")}
        self.pulls, self.issues, self.comments, self.reviews = [], [], [], []
        self.line_comments, self.events = [], []
        self.secrets, self.pages, self.writers = {}, None, set()
        self.runs, self.disabled = {"camp-referee.yml": [], "camp-site.yml": []}, set()
        self.on_dispatch = lambda workflow: None
        self.accounts = []
        self.edited = {}
        """When each issue's body was last changed, by its node's id."""
        self.faults = {}
        """By operation, a list that is used up in order."""
        self.calls = []
        self._ids = count(1)

    def add(self, items, login, **fields):
        items.append({"id": next(self._ids), "user": user(login), **fields})
        return items[-1]

    def add_issue(self, login, **fields):
        number = len(self.issues) + 1
        usual = {"state": "open", "node_id": f"I_{number}", "created_at": NOON, "updated_at": NOON}
        return self.add(self.issues, login, number=number, **usual | fields)

    def add_comment(self, login, body):
        return self.add(self.comments, login, body=body, created_at=NOON)

    def add_pull(self, login, branch="orders", base="trunk", **fields):
        number = self.add_issue(login, title="Orders", pull_request={})["number"]
        return self.add(
            self.pulls,
            login,
            number=number,
            state="open",
            html_url=f"{self.url}/white/club/pull/{number}",
            head={"ref": branch, "sha": "a" * 40, "repo": repository(f"{login}/club")},
            base={"ref": base},
            **fields,
        )

    def add_run(self, workflow, commit, conclusion="success", at=NOON):
        status = "completed" if conclusion else "in_progress"
        run = {"head_sha": commit, "status": status, "conclusion": conclusion, "created_at": at}
        run["id"] = next(self._ids)
        self.runs[workflow].insert(0, run | {"html_url": f"{self.url}/runs/{run['id']}"})

    def answer(self, request, body):
        url = urlsplit(request.path)
        if url.path in ("/graphql", "/api/graphql"):
            return 200, {}, self._answer_graphql(body)
        query = dict(parse_qsl(url.query))
        operation = Operation(request.command, url.path.removeprefix("/api/v3"))
        operation.check_request(query, body)
        self.calls.append(operation.id)
        faults = self.faults.get(operation.id)
        fault = faults.pop(0) if faults else None
        if request.headers["Authorization"] != f"token {TOKEN}":
            fault = Fault(401, f"Bad credentials: {request.headers['Authorization']}")
        headers = {}
        if not fault or fault.done:
            status, reply = self._do(operation.id, operation.arguments | query, body)
        if fault:
            if not fault.status:
                return None
            status, headers, reply = fault.status, fault.headers, {"message": fault.message}
        elif isinstance(reply, list):
            page = int(query.get("page", 1))
            if len(reply) > page * PAGE_SIZE:
                rest = f"{url.path}?{urlencode(query | {'page': page + 1})}"
                headers = {"Link": f'<{self.link_origin or self.url}{rest}>; rel="next"'}
            reply = reply[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
        if status == 204:
            operation.check_empty_reply()
            return status, headers, None
        schema = operation.reply_schema(status)
        reply = complete(schema, reply)
        validate(reply, schema)
        return status, headers, reply

    def _answer_graphql(self, body):
        assert body["query"] == LAST_EDITED
        if (id_ := body["variables"]["id"]) not in (issue["node_id"] for issue in self.issues):
            return {"data": {"node": None}, "errors": [{"type": "NOT_FOUND"}]}
        return {"data": {"node": {"lastEditedAt": self.edited.get(id_)}}}

    def _do(self, operation, at, body):
        match operation:
            case "users/get-authenticated" | "users/get-by-id" | "users/get-by-username":
                # The reply must fit just one of two schemas, and only one has this field.
                named = (at.get("username"), at.get("account_id"))
                others = (a for a in self.accounts if {a["login"], str(a["id"])} & {*named})
                return 200, next(others, user(self.login)) | {"business_plus": False}
            case "repos/get":
                return _found(self.repositories.get(f"{at['owner']}/{at['repo']}"))
            case "repos/create-for-authenticated-user" | "repos/create-in-org":
                name = f"{at.get('org', self.login)}/{body['name']}"
                self.repositories[name] = repository(name, default_branch="main")
                return 201, self.repositories[name]
            case "repos/get-pages":
                return _found(self.pages)
            case "repos/create-pages-site":
                self.pages = body | {"html_url": f"https://{at['owner']}.example/{at['repo']}/"}
                return 201, self.pages
            case "repos/get-collaborator-permission-level":
                return 200, {"permission": "write" if at["username"] in self.writers else "read"}
            case "actions/list-repo-secrets":
                return 200, {"secrets": [{"name": name} for name in self.secrets]}
            case "actions/get-workflow":
                is_off = at["workflow_id"] in self.disabled
                return 200, {"state": "disabled_inactivity" if is_off else "active"}
            case "actions/list-workflow-runs":
                return 200, {"workflow_runs": self.runs[at["workflow_id"]]}
            case "actions/create-workflow-dispatch":
                self.on_dispatch(at["workflow_id"])
                return 204, None
            case "repos/list-forks":
                names = [name for name, repo in self.repositories.items() if "parent" in repo]
                return 200, [repository(name, id=next(self._ids)) for name in names]
            case "repos/create-fork":
                name = f"{self.login}/club"
                self.repositories[name] = repository(name, parent=repository("white/club"))
                return 202, self.repositories[name]
            case "pulls/list":
                pulls = [pull for pull in self.pulls if pull["state"] == at["state"]]
                return 200, pulls[:: -1 if at["direction"] == "desc" else 1]
            case "pulls/get":
                return 200, _update(self.pulls, "number", at["pull_number"], {})
            case "pulls/list-review-comments":
                return 200, self.line_comments
            case "issues/list-events":
                return 200, self.events
            case "pulls/create":
                owner, _, branch = body["head"].rpartition(":")
                assert (owner or "white") == self.login
                return 201, self.add_pull(self.login, branch, body["base"], title=body["title"])
            case "pulls/update":
                return 200, _update(self.pulls, "number", at["pull_number"], body)
            case "pulls/list-reviews":
                return 200, self.reviews
            case "issues/list-for-repo":
                return 200, [issue for issue in self.issues[::-1] if issue["state"] == at["state"]]
            case "issues/update":
                return 200, _update(self.issues, "number", at["issue_number"], body)
            case "issues/create":
                return 201, self.add_issue(self.login, **body)
            case "issues/list-comments":
                return 200, self.comments
            case "issues/create-comment":
                return 201, self.add_comment(self.login, body["body"])
            case "issues/update-comment":
                return 200, _update(self.comments, "id", at["comment_id"], body)


def _found(item):
    return (200, item) if item else (404, {"message": "Not Found"})


def _update(items, key, value, changes):
    [item] = [item for item in items if item[key] == int(value)]
    item.update(changes)
    return item
