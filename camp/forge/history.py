"""What the default branch's history tells of a campaign: where it was, and when it was broken."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from camp.engine.campaign import Campaign
from camp.engine.record import RECORD
from camp.files.config import Config, read_config
from camp.files.finding import CONFIG
from camp.files.folder import Folder
from camp.files.forms import open_source
from camp.files.problems import FilesError, Problems
from camp.files.source import decode_source
from camp.forge.checkout import FOLLOW, REFEREE, Checkout
from camp.forge.git import GitError

START = f"{RECORD}/000001-start.jsonl"
PUT_BACK = "Put back what a push had dropped"
"""The subject of the commit that undoes a rewind."""

_MOST_COMMITS = "--max-count=20"
_CLOCKS_DIFFER_BY = timedelta(minutes=10)


def former_homes(checkout: Checkout, home: str) -> list[str]:
    """The folders that a campaign has been moved from."""
    name = START if (checkout.root / home / START).is_file() else CONFIG
    changes = checkout.git("log", *FOLLOW, "--name-status", "--format=", "--", home + name)
    found = []
    for status, *paths in (line.split("\t") for line in changes.splitlines() if line):
        if status.startswith("R") and paths[0].endswith(name):
            found.append(paths[0].removesuffix(name))
        elif status != "M":
            break
    return found


def turn_began(checkout: Checkout, home: str, campaign: Campaign) -> datetime:
    """A time before anything was sent for the campaign's present turn."""
    turn = campaign.turn if campaign.window else None
    ends = [e for e in campaign.entries if e.header.kind == "resolve" and e.header.turn != turn]
    paths = [ends[-1].path] if ends else [CONFIG, START]
    logs = (checkout.git("log", *FOLLOW, "--format=%ct", "--", home + path) for path in paths)
    added = min((int(log.split()[-1]) for log in logs if log), default=0)
    return datetime.fromtimestamp(added, UTC) - _CLOCKS_DIFFER_BY


def was_broken(checkout: Checkout, homes: Sequence[str]) -> bool:
    """Whether players could not use a campaign at some time since the referee's last entry.

    That is so if the record had been rewound, or if the campaign would not open at some commit.
    """
    records = [home + RECORD for home in homes]
    newest = "-1", "--full-history", "--date-order", f"--committer={REFEREE}"
    entry = checkout.git("log", *newest, "--format=%H %s", "--", *records)
    last, _, subject = entry.partition(" ")
    if subject == PUT_BACK:
        return True
    span, folders = f"{last}..HEAD" if last else "HEAD", [home or "." for home in homes]
    log = checkout.git("log", _MOST_COMMITS, "--format=%H %cn", span, "--", *folders)
    pushed = {line.split()[0] for line in log.splitlines() if not line.endswith(REFEREE)}
    return any(_is_broken(checkout, commit, homes) for commit in pushed - {checkout.head})


def _is_broken(checkout: Checkout, commit: str, homes: Sequence[str]) -> bool:
    checkout.switch_to(commit)
    try:
        for root in (checkout.root / home for home in homes):
            if (root / START).is_file():
                Campaign(Folder(root), Problems())
        return False
    except FilesError:
        return True
    finally:
        checkout.switch_to(checkout.head)


def last_good_config(checkout: Checkout, home: str) -> Config | None:
    """The newest campaign.yaml that can be read, for the names of those who must be told."""
    for commit in checkout.git("log", _MOST_COMMITS, "--format=%H", "--", home + CONFIG).split():
        try:
            content = checkout.git.raw("show", f"{commit}:{home}{CONFIG}")
        except GitError:
            continue
        source = decode_source(content, CONFIG, Problems())
        top = source and open_source(source, Problems())
        if top and (config := read_config(top)):
            return config
    return None
