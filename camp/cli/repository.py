"""The git repository around a campaign: finding it, and adding a forge's files."""

import os
from pathlib import Path

from camp.cli import own_wheel
from camp.cli.pin import FOLDER, PIN, Pin, requirements_in
from camp.files.finding import CAMPAIGNS, CONFIG, campaigns_under, is_campaign, repository_of
from camp.files.problems import CallError
from camp.files.rendering import render_text
from camp.files.writing import write_atomically
from camp.forge.git import Git

WORKFLOWS = {
    "github": ("camp-check.yml", "camp-referee.yml", "camp-site.yml"),
    # A fork's run would be a player's code on the runner that is trusted with the secret.
    "gitea": ("camp-referee.yml",),
}
_LISTS = (".gitattributes", ".gitignore")
_LOCKS = ("lock.txt", "uv.txt")


def campaigns_in(root: Path) -> list[Path]:
    if not (found := campaigns_under(root)):
        raise CallError(f"there is no campaign in {root}, or under its {CAMPAIGNS}/")
    return found


def forge_of(root: Path) -> str | None:
    """The kind of forge that a repository has camp's workflows for."""
    return next(
        (f for f in WORKFLOWS if (root / f".{f}/workflows/camp-referee.yml").exists()), None
    )


def is_outdated(root: Path) -> bool:
    """Whether its workflows are from before there was a lock."""
    return not all((root / FOLDER / name).exists() for name in _LOCKS)


class Repository:
    """The files that a forge needs. Making one finds every reason to refuse, and writes none."""

    def __init__(self, directory: Path, forge: str, pin: Pin, title: str) -> None:
        campaign = directory.resolve()
        self.root = repository_of(campaign) or campaign
        _check_place(self.root, campaign)
        self.guide = _guide(self.root)
        templates = {
            **{f".{forge}/workflows/{name}": f"{forge}/{name}" for name in WORKFLOWS[forge]},
            **{name: name.lstrip(".") for name in _LISTS},
            **{f"{FOLDER}/{name}": name for name in _LOCKS},
            PIN: PIN,
            self.guide: "README.md",
        }
        context = {"forge": forge, "title": title, "pin": PIN, "requirement": pin.requirement}
        self._files = {
            path: render_text(f"new/{template}.j2", **context).encode()
            for path, template in templates.items()
        }
        self._wheel = {pin.requirement[2:]: own_wheel.content()} if pin.is_carried else {}
        for file in (campaign / CONFIG, *(self.root / path for path in self._files)):
            for folder in file.parents:
                if os.path.lexists(folder) and not folder.is_dir():
                    raise CallError(f"{folder} is in the way of {file.name}; move it")

    def write(self) -> list[str]:
        """Write the files, and return a line about each thing done."""
        files = self._files
        if not (self.root / PIN).exists():
            files = files | self._wheel
        elif is_outdated(self.root):  # these would not suit the camp that it pins
            files = {p: c for p, c in files.items() if FOLDER not in p and "camp-site" not in p}
        return self._init() + [self._put(path, content) for path, content in files.items()]

    def upgrade(self) -> list[str]:
        """Replace the files that are camp's own, and return a line about each that changed."""
        if len(requirements_in(self.root)) > 1:
            raise CallError(f"{PIN} names more than camp; take the rest out, and add it afterwards")
        done = self._init()
        for path, content in (self._files | self._wheel).items():
            file = self.root / path
            if path in (*_LISTS, self.guide) or not file.is_file():
                if not (line := self._put(path, content)).endswith("as it was"):
                    done.append(line)
            elif file.read_bytes().replace(b"\r\n", b"\n") != content.replace(b"\r\n", b"\n"):
                write_atomically(file, content)
                done.append(f"Replaced {path}")
        for file in sorted((self.root / FOLDER).glob(own_wheel.PATTERN)):
            if (path := f"{FOLDER}/{file.name}") not in self._wheel:
                file.unlink()
                done.append(f"Removed {path}")
        if done and (self.root / self.guide).read_bytes() != self._files[self.guide]:
            done.append(
                f"Kept {self.guide}; for today's instructions, delete it and run this again"
            )
        return done

    def _init(self) -> list[str]:
        if (self.root / ".git").exists():
            return []
        Git(Path.cwd())("init", "--quiet", "--initial-branch=main", str(self.root))
        return ["Made it a git repository, on the branch main"]

    def _put(self, path: str, content: bytes) -> str:
        file = self.root / path
        if not os.path.lexists(file):
            write_atomically(file, content)
            return f"Wrote {path}"
        # Without these lines, a player could commit secret drafts or a checkout spoil the record.
        if path in _LISTS and file.is_file() and not file.is_symlink():
            old = file.read_bytes()
            rules = {line for line in content.splitlines() if line[:1] not in (b"", b"#")}
            if not rules <= set(old.splitlines()):
                write_atomically(file, old + b"\n" + content)
                return f"Kept {path}, and added camp's lines at its end"
        return f"Kept {path} as it was"


def _check_place(root: Path, campaign: Path) -> None:
    folder_of_campaigns = root / CAMPAIGNS
    served = "the workflows serve one campaign at a repository's root, or all under campaigns/"
    if campaign == root:
        if any(is_campaign(folder) for folder in folder_of_campaigns.glob("*")):
            raise CallError(f"{served}, and {folder_of_campaigns} has some; put this one there too")
    elif is_campaign(root):
        raise CallError(
            f"{served}, and {root} is a campaign; first move its {CONFIG} and its folders "
            f"into {folder_of_campaigns / 'NAME'}, then put this one beside it"
        )
    elif campaign.parent != folder_of_campaigns:
        raise CallError(
            f"{served}, and {campaign} is elsewhere in the repository {root}; "
            f"use {folder_of_campaigns / campaign.name}, or a folder outside that repository"
        )


def _guide(root: Path) -> str:
    """The name for the group's instructions: README.md, unless that is about something else."""
    for file in root.glob("*"):
        is_readme = file.name.lower().partition(".")[0] == "readme"
        if is_readme and not (file.is_file() and PIN.encode() in file.read_bytes()):
            return "PLAYING.md"
    return "README.md"
