"""Taking a campaign from the host's computer to a live site. A step that is done is passed over."""

import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import monotonic, sleep

from camp.engine import seats
from camp.engine.campaign import Campaign
from camp.engine.key import VARIABLE, Key
from camp.files.finding import CONFIG
from camp.files.folder import Folder
from camp.files.ids import id_from
from camp.files.problems import CallError, CampError, FilesError, Problems
from camp.files.rendering import yaml_text
from camp.files.source import Source
from camp.files.words import counted, listed
from camp.forge import host_key
from camp.forge.connect import GITHUB, Remote, find_remote, find_token, remote_at
from camp.forge.git import Git, GitError
from camp.forge.hosting import PAGES, REFEREE, SITE, Hosting, Run, hosting_of
from camp.forge.leaks import refuse_secrets

_MOST_FILES_SHOWN = 30
_SECONDS_BETWEEN_LOOKS = 5
_SCOPES = {"github": "repo and workflow", "gitea": "write:repository, write:issue and write:user"}


def find_hosting(root: Path, kind: str, address: str | None) -> Hosting:
    """The forge of `origin`, or of `address`, or else the host's own account on GitHub."""
    given = remote_at(address, kind) if address else None
    remote = find_remote(root, kind) if "origin" in Git(root)("remote").split() else given
    if given and remote != given:
        raise CallError("--repository is not the remote `origin`, and camp will not replace that")
    if not remote and kind == "gitea":
        raise CallError("say where it is to be, with --repository https://SERVER/OWNER/NAME")
    remote = remote or Remote(kind, GITHUB, "")
    token = find_token(remote, ask_gh=True, scopes=_SCOPES[kind])
    if not remote.name:
        remote = replace(remote, name=f"{remote.client(token).me()}/{id_from(root.name)}")
    return hosting_of(remote, token)


class Launch:
    """Making one finds the reasons to refuse, and changes nothing."""

    def __init__(
        self,
        hosting: Hosting,
        root: Path,
        folders: Sequence[Path],
        site: str | None,
        say: Callable[[str], None],
    ) -> None:
        self._hosting, self._folders, self._site, self._say = hosting, folders, site, say
        forge, plain = hosting.forge, Git(root)
        identity = {
            "user.name": plain("config", "--default", forge.me(), "user.name"),
            "user.email": plain(
                "config", "--default", f"{forge.me()}@noreply.invalid", "user.email"
            ),
        }
        self._git = Git(root, forge.git_config | identity)
        self._branch = self._git("branch", "--show-current")
        self._has_origin = "origin" in self._git("remote").split()
        self._settings = hosting.settings()
        listing = self._git("ls-files", "-z", "--cached", "--others", "--exclude-standard")
        self._files = [path for path in listing.split("\0") if (root / path).is_file()]
        self._last_run = 0
        self._check_repository()
        self._check_campaigns()
        refuse_secrets(self._git, self._files, folders)
        self._key = self._key_to_store()

    def _campaigns(self, key: Key | None = None) -> list[Campaign]:
        return [Campaign(Folder(folder), Problems(), key) for folder in self._folders]

    def _check_repository(self) -> None:
        url, forge = self._hosting.url, self._hosting.forge
        if not self._branch or self._git("ls-files", "--unmerged"):
            raise CallError("git is in the middle of a merge or a rebase; finish that first")
        if self._settings and self._settings["fork"]:
            raise CallError(f"{url} is a fork, where the referee does not run")
        if self._settings and self._git("ls-remote", "--heads", forge.git_url):
            if not self._has_origin:
                raise CallError(f"{url} holds something already; name another with --repository")
            if self._branch != (default := self._settings["default_branch"]):
                raise CallError(f"the referee reads the branch {default}; switch to that first")

    def _check_campaigns(self) -> None:
        if self._site and not re.fullmatch(r"https?://\S+", self._site):
            raise CallError("write --site as an address that starts with https://")
        for campaign in self._campaigns():
            config = campaign.folder.root / CONFIG
            if self._site and campaign.config.site not in (None, "", self._site):
                raise CallError(f"'site' is filled in already; change it in {config}")
            people = seats.people(campaign)
            if lacking := [id_ for id_ in people if not campaign.config.players[id_].sender]:
                raise CallError(f"first give {listed(lacking)} a login, in {config}")

    def _key_to_store(self) -> str | None:
        is_needed = any(campaign.secrecy.is_sealed for campaign in self._campaigns())
        if not is_needed or (self._settings and self._hosting.has_key()):
            return None
        if self._hosting.remote.kind == "github" and not shutil.which("gh"):
            raise CallError("storing the key needs GitHub's gh, from https://cli.github.com")
        key = host_key.key_for(self._hosting.remote)
        self._check_key(key)
        return key

    def _check_key(self, key: str) -> None:
        for campaign in self._campaigns(Key(key)):
            try:
                campaign.secrecy.ready_to_resolve()
            except CampError:
                raise CallError(
                    f"{campaign.title} has started, so set {VARIABLE} to its key and run this "
                    "again; if that is lost, first run 'camp resolve --new-key' with a new one"
                ) from None

    def plan(self) -> Iterator[str]:
        hosting = self._hosting
        if not self._settings:
            yield f"- make the PUBLIC repository {hosting.url}"
        if self._key:
            file = host_key.key_file(hosting.remote)
            yield f"- store the secret {VARIABLE} there, and keep your copy in {file}"
        yield f"- commit what has changed here, and push it to {hosting.url} with all its history"
        yield "- publish the site, which shows the players' names and each turn once it is played"
        is_private = self._settings and self._settings["private"]
        readers = "Whoever can see the repository" if is_private else "Anyone"
        yield f"{readers} can then read these {counted(len(self._files), 'file')}, logins and all:"
        # Those that git has never held come first, as they are the likeliest to surprise.
        tracked = set(self._git("ls-files", "-z").split("\0"))
        shown = sorted(self._files, key=lambda path: (path in tracked, path))
        yield from (f"  {path}" for path in shown[:_MOST_FILES_SHOWN])
        if rest := shown[_MOST_FILES_SHOWN:]:
            yield f"  and {len(rest)} more"

    def go(self) -> None:
        hosting, git = self._hosting, self._git
        if not self._settings:
            hosting.create(self._branch)
            self._say(f"Made {hosting.url}")
        if not self._has_origin:
            git("remote", "add", "origin", hosting.forge.git_url)
        hosting.switch_on_actions()
        self._commit()
        self._pull()
        if self._key:
            self._check_key(self._key)  # the pull may have brought a start
            host_key.keep(hosting.remote, self._key)
            hosting.store_key(self._key)
            file = host_key.key_file(hosting.remote)
            self._say(f"Stored {VARIABLE}. Your copy is {file}: back it up, and show nobody.")
        self._last_run = max((run.id for run in self._runs()), default=0)
        self._fill_in(self._site)
        has_pushed = self._push()
        self._fill_in(hosting.switch_on_pages())
        if self._push() or has_pushed:
            self._say(f"Pushed to {hosting.url}")
        elif not self._is_live():
            hosting.start(REFEREE)

    def _fill_in(self, site: str | None) -> None:
        for campaign in self._campaigns():
            for key, value in (("repository", self._address_of(campaign)), ("site", site)):
                if value and not getattr(campaign.config, key):
                    _set(campaign.folder.root, key, value)
        self._commit()

    def _address_of(self, campaign: Campaign) -> str:
        """The repository's address. The desk assumes the branch main, unless this names another."""
        if self._branch == "main":
            return self._hosting.url
        view = "tree" if self._hosting.remote.kind == "github" else "src/branch"
        home = Git(campaign.folder.root)("rev-parse", "--show-prefix")
        return f"{self._hosting.url}/{view}/{self._branch}/{home}".rstrip("/")

    def _commit(self) -> None:
        self._git("add", "--all")
        if self._git("diff", "--cached", "--name-only"):
            self._git("commit", "--quiet", "--message=Host the campaign")

    def _tip(self) -> str:
        return self._git("ls-remote", "origin", f"refs/heads/{self._branch}").partition("\t")[0]

    def _pull(self) -> None:
        try:
            if self._tip():
                self._git("pull", "--quiet", "--rebase", "--autostash", "origin", self._branch)
        except GitError as error:
            with suppress(GitError):
                self._git("rebase", "--abort")
            raise CampError(f"run 'git pull --rebase', and then this again ({error})") from None

    def _push(self) -> bool:
        """Push, never by force, and return whether there was anything to push."""
        self._pull()
        if self._tip() == self._git("rev-parse", "HEAD"):
            return False
        try:
            self._git("push", "--quiet", "--set-upstream", "origin", self._branch)
        except GitError as error:
            if "`workflow` scope" not in str(error):
                raise
            raise CampError(
                "the token may not push workflows; run 'gh auth refresh --scopes workflow', "
                "and then this again"
            ) from None
        return True

    def _runs(self) -> list[Run]:
        return [*self._hosting.runs(REFEREE), *self._hosting.runs(SITE)]

    def _is_live(self) -> bool:
        if self._hosting.published() != self._tip():
            return False
        self._pull()
        return all(campaign.entries for campaign in self._campaigns())

    def wait(self, seconds: int) -> None:
        """Wait until the referee has started each campaign, and the site shows that."""
        self._say("Waiting for the referee and the site. It is safe to stop, and run this again.")
        give_up = monotonic() + seconds
        while not self._is_live():
            runs = [run for run in self._runs() if run.id > self._last_run]
            last = max(runs, key=lambda run: run.id, default=None)
            if last and last.outcome == "failure" and all(run.outcome for run in runs):
                raise CampError(f"a run failed; mend what {last.url} says, and run this again")
            if monotonic() > give_up:
                raise CampError(
                    f"the site is not up after {counted(seconds, 'second')}; see that "
                    f"{self._hosting.url}/actions has a runner, and run this again"
                )
            sleep(_SECONDS_BETWEEN_LOOKS)

    def invitation(self) -> Iterator[str]:
        for campaign in self._campaigns():
            config = campaign.config
            if not config.site:
                yield f"Serve the branch {PAGES}, and give its address: camp host --site URL"
            yield from ("", "Paste this into your club's chat:", "")
            # In CI, a campaign at the top is in a folder that has the repository's name.
            root, url = campaign.folder.root, self._hosting.url
            home = id_from(url.rpartition("/")[2] if root == self._git.folder else root.name)
            address = f"{config.site.rstrip('/')}/{home}/" if config.site else url
            yield f"  Join {campaign.title}, a campaign of {campaign.game.title}: {address}"
            yield f"  Log in at {self._hosting.remote.server} first. Then on the site choose Desk"
            yield "  and your name, fill in the form, seal it, and press Send. A phone will do."
            if campaign.deadline:
                yield f"  The deadline is {campaign.calendar.shown(campaign.deadline)}."


def _set(root: Path, key: str, value: str) -> None:
    """Fill in an empty key of campaign.yaml, or add it."""
    folder = Folder(root)
    old = folder.source(CONFIG, Problems())
    assert old
    line = f"{key}: {yaml_text(value)}"
    text, found = re.subn(rf"(?m)^{key} *:.*$", lambda _: line, old.text)
    new = Source(old.path, text if found else f"{text.rstrip()}\n{line}\n")
    with suppress(FilesError):
        if getattr(Campaign(folder, Problems(), config=new).config, key) == value:
            folder.write(CONFIG, new.text)
            return
    raise FilesError.at(old.path, f"camp cannot add this safely, so write it by hand: {line}")
