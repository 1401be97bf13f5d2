"""Finding campaigns, and files however their names are typed."""

import re
from pathlib import Path

from camp.files.ids import slug
from camp.files.problems import CallError

CONFIG = "campaign.yaml"
CAMPAIGNS = "campaigns"


def canonical(path: str) -> str:
    """The path that a typed one stands for: `Turns/W01P1/Orders/Saints.yml` is in lower case."""
    return re.sub(r"\.yml$", ".yaml", "/".join(slug(part) for part in path.split("/")))


def is_campaign(folder: Path) -> bool:
    try:
        return any(canonical(entry.name) == CONFIG for entry in folder.iterdir())
    except OSError:
        return False


def campaigns_under(root: Path) -> list[Path]:
    """The campaign at `root`, or else those under its `campaigns/`."""
    return [root] if is_campaign(root) else sorted(filter(is_campaign, root.glob(f"{CAMPAIGNS}/*")))


def campaigns_here() -> list[Path]:
    """The campaign that holds the current folder, or else those under `campaigns/`."""
    here = Path.cwd()
    for depth, folder in enumerate((here, *here.parents)):
        if is_campaign(folder):
            return [Path(*[".."] * depth)]
    if not (found := campaigns_under(Path())):
        raise CallError(
            "there is no campaign here; go into its folder, name the folder, "
            "or start one with 'camp new'" + _renaming(here)
        )
    return found


def campaign_at(given: Path | None) -> Path:
    if given is None:
        found = campaigns_here()
        if len(found) > 1:
            raise CallError(f"say which campaign: {', '.join(path.as_posix() for path in found)}")
        return found[0]
    if not is_campaign(given):
        raise CallError(f"{given} is not a campaign: it has no {CONFIG}{_renaming(given)}")
    return given


def repository_of(folder: Path) -> Path | None:
    """The top of the git repository that holds a folder."""
    folder = folder.resolve()
    return next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)


def _renaming(folder: Path) -> str:
    """Advice on a misnamed campaign.yaml, as when Notepad adds a .txt that Windows hides."""
    found = sorted(file.name for file in folder.glob("[Cc]ampaign.*") if file.is_file())
    return f"; if it is meant to be {CONFIG}, rename {found[0]}" if found else ""
