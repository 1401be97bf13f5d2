"""A real Gitea on loopback, and accounts on it."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path

import httpx

from camp.forge.git import Git

PAGE_SIZE = 3
"""So small that ordinary tests cross pages."""

SETTINGS = """
RUN_MODE = prod
WORK_PATH = {folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = {folder}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 30000
[security]
INSTALL_LOCK = true
DISABLE_WEBHOOKS = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[api]
MAX_RESPONSE_ITEMS = {page_size}
[service]
DISABLE_REGISTRATION = true
[repository]
DEFAULT_BRANCH = main
DISABLE_MIGRATIONS = true
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[openid]
ENABLE_OPENID_SIGNIN = false
ENABLE_OPENID_SIGNUP = false
[log]
LEVEL = Warn
"""
SWITCHED_OFF = "cron cron.update_checker federation mailer mirror oauth2 packages"
SCOPES = ("write:repository", "write:issue", "write:user", "write:notification")


def wait_for(ready, what):
    """Gitea does much in the background. The limit is only there to end a hang."""
    give_up = time.monotonic() + 120
    while not ready():
        assert time.monotonic() < give_up, f"gave up waiting for {what}"
        time.sleep(0.05)


@contextmanager
def running(program):
    # Not under tmp_path, which only the user who runs the tests may enter.
    folder = Path(tempfile.mkdtemp(prefix="camp-gitea-"))
    try:
        server = Server(program, folder)
        with server.serving():
            yield server
    finally:
        shutil.rmtree(folder, ignore_errors=True)


class Server:
    def __init__(self, program, folder):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=f"{self.url}/api/v1", timeout=60, trust_env=False)
        self._folder = folder
        self._accounts = {}
        self._password = secrets.token_hex()
        settings = folder / "app.ini"
        settings.write_text(
            SETTINGS.format(folder=folder.as_posix(), port=port, page_size=PAGE_SIZE)
            + "".join(f"[{part}]\nENABLED = false\n" for part in SWITCHED_OFF.split()),
            encoding="utf-8",
        )
        self._command = [program, "--config", str(settings), "--work-path", str(folder)]
        kept = ("PATH", "USER", "USERNAME", "SYSTEMROOT")
        env = {name: os.environ[name] for name in kept if name in os.environ}
        self._how = {"cwd": folder, "env": env | {"HOME": str(folder)}}
        if os.name == "posix" and os.geteuid() == 0:
            self._leave_root(program, settings)

    def _leave_root(self, program, settings):
        """Gitea refuses to run as root."""
        import pwd

        nobody = pwd.getpwnam("nobody")
        for path in (self._folder, settings):
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
        if not all(folder.stat().st_mode & 1 for folder in Path(program).resolve().parents):
            self._command[0] = shutil.copy(program, self._folder)
        self._how |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        self._how["env"]["USER"] = "nobody"

    @contextmanager
    def serving(self):
        log = self._folder / "output.log"
        with log.open("wb") as output:
            process = subprocess.Popen(
                [*self._command, "web"], stdout=output, stderr=output, **self._how
            )

        def answers():
            assert process.poll() is None, log.read_text(encoding="utf-8")
            try:
                return self.http.get("version").is_success
            except httpx.TransportError:
                return False

        try:
            wait_for(answers, "Gitea to start")
            create = "admin user create --admin --username warden --email warden@example.invalid"
            done = subprocess.run(
                [*self._command, *create.split(), "--password", self._password],
                capture_output=True,
                **self._how,
            )
            assert done.returncode == 0, done.stdout + done.stderr
            yield
        finally:
            self.http.close()
            process.kill()
            process.wait()

    def admin(self, method, path, **json):
        return self._by_password("warden", method, path, json)

    def user(self, login):
        if login not in self._accounts:
            self.admin(
                "POST",
                "admin/users",
                username=login,
                email=f"{secrets.token_hex(4)}@example.invalid",
                password=self._password,
                must_change_password=False,
            )
            self._accounts[login] = Account(self, login, self.token(login, *SCOPES))
        return self._accounts[login]

    def rename(self, account, login):
        """Its old login is then free for a new account."""
        self.admin("POST", f"admin/users/{account.login}/rename", new_username=login)
        self._accounts[login] = self._accounts.pop(account.login)
        account.login = login

    def log_in(self, page, login):
        page.goto(f"{self.url}/user/login")
        page.fill("#user_name", login)
        page.fill("#password", self._password)
        page.press("#password", "Enter")
        page.wait_for_url(f"{self.url}/")

    def token(self, login, *scopes):
        body = {"name": secrets.token_hex(4), "scopes": scopes}
        return self._by_password(login, "POST", f"users/{login}/tokens", body)["sha1"]

    def _by_password(self, login, method, path, body):
        return _reply(self.http.request(method, path, json=body, auth=(login, self._password)))


class Account:
    def __init__(self, server, login, token):
        self._server = server
        self.login = login
        self.token = token

    def api(self, method, path, /, **json):
        """`path` is what follows /api/v1. A list comes in pages of PAGE_SIZE."""
        headers = {"Authorization": f"token {self.token}"}
        body = None if method == "GET" else json
        return _reply(self._server.http.request(method, path, json=body, headers=headers))

    def create_repo(self, name):
        return self.api("POST", "user/repos", name=name, private=False)["clone_url"]

    def fork(self, owner, name):
        self.wait_for_content(owner, name)
        return self.api("POST", f"repos/{owner}/{name}/forks")["clone_url"]

    def git(self, folder):
        basic = b64encode(f"{self.login}:{self.token}".encode()).decode()
        config = {
            f"http.{self._server.url}/.extraHeader": f"Authorization: Basic {basic}",
            "user.name": self.login,
            "user.email": f"{self.login}@example.invalid",
            "commit.gpgSign": "false",
            "init.defaultBranch": "main",
        }
        return Git(folder, config)

    def open_pull_request(self, owner, name, branch, title=None):
        """From a branch of this account's fork, or of the repository itself if it is its own."""
        self.wait_for_content(owner, name)
        repo = f"repos/{owner}/{name}"
        head = branch if owner == self.login else f"{self.login}:{branch}"
        base = self.api("GET", repo)["default_branch"]
        pull = self.api("POST", f"{repo}/pulls", title=title or branch, head=head, base=base)
        number = pull["number"]
        self.wait_for_pull_request(owner, name, number)
        return number

    def wait_for_pull_request(self, owner, name, number, commit=""):
        """Until its head can be fetched and is `commit`. After a push, that takes a moment."""
        git = self.git(Path(tempfile.gettempdir()))
        url, ref = f"{self._server.url}/{owner}/{name}.git", f"refs/pull/{number}/head"
        wait_for(lambda: f"{commit}\t{ref}" in git("ls-remote", url, ref), ref)

    def comment(self, owner, name, number, body):
        return self.api("POST", f"repos/{owner}/{name}/issues/{number}/comments", body=body)

    def review(self, owner, name, number, approve):
        event, body = ("APPROVED", "Agreed.") if approve else ("REQUEST_CHANGES", "Not so.")
        path = f"repos/{owner}/{name}/pulls/{number}/reviews"
        return self.api("POST", path, event=event, body=body)

    def wait_for_content(self, owner, name):
        """For a moment after its first push a repository counts as empty, and /pulls is 404."""
        wait_for(lambda: not self.api("GET", f"repos/{owner}/{name}")["empty"], "the first push")


def _reply(response):
    assert response.is_success, f"{response.request.url}: {response.status_code} {response.text}"
    return response.json() if response.content else None
