"""The git repository around a campaign: finding it, and adding a forge's files."""

import os
from pathlib import Path

from camp.cli.pin import PIN, Pin
from camp.files.finding import CAMPAIGNS, CONFIG, is_campaign
from camp.files.problems import CallError
from camp.files.rendering import render_text
from camp.files.writing import write_atomically
from camp.forge.git import Git

WORKFLOWS = {
    "github": ("camp-check.yml", "camp-referee.yml"),
    # A fork's run would be a player's code on the runner that is trusted with the secret.
    "gitea": ("camp-referee.yml",),
}
_LISTS = (".gitattributes", ".gitignore")


def repository_of(folder: Path) -> Path | None:
    folder = folder.resolve()
    return next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)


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
            PIN: PIN,
            self.guide: "README.md",
        }
        context = {"forge": forge, "title": title, "pin": PIN, "requirement": pin.requirement}
        self._files = {
            path: render_text(f"new/{template}.j2", **context)
            for path, template in templates.items()
        }
        for file in (campaign / CONFIG, *(self.root / path for path in self._files)):
            for folder in file.parents:
                if os.path.lexists(folder) and not folder.is_dir():
                    raise CallError(f"{folder} is in the way of {file.name}; move it")

    def write(self) -> list[str]:
        """Write the files, and return a line about each thing done."""
        done = []
        if not (self.root / ".git").exists():
            Git(Path.cwd())("init", "--quiet", "--initial-branch=main", str(self.root))
            done.append("Made it a git repository, on the branch main")
        return done + [self._put(path, text) for path, text in self._files.items()]

    def _put(self, path: str, text: str) -> str:
        file = self.root / path
        if not os.path.lexists(file):
            write_atomically(file, text.encode())
            return f"Wrote {path}"
        # Without these lines, a player could commit secret drafts or a checkout spoil the record.
        if path in _LISTS and file.is_file() and not file.is_symlink():
            old = file.read_bytes()
            rules = {line for line in text.encode().splitlines() if line[:1] not in (b"", b"#")}
            if not rules <= set(old.splitlines()):
                write_atomically(file, old + b"\n" + text.encode())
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
