"""What `build` and `serve` share: opening campaigns, and rendering their site."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from camp.cli.common import reporting, suspecting_the_record
from camp.engine.campaign import Campaign
from camp.files.folder import find_campaign
from camp.files.problems import FilesError, Problem, Problems
from camp.publish.overrides import OverrideError
from camp.publish.site import render_site


def rendered(directories: Sequence[Path], *, is_preview: bool = False) -> dict[str, bytes]:
    """The site's files. It prints the warnings, and raises the errors."""
    with reporting() as problems:

        def report(directory: Path, found: Iterable[Problem]) -> None:
            prefix = f"{directory.as_posix()}/" if len(directories) > 1 else ""
            problems.extend(problem._replace(path=prefix + problem.path) for problem in found)

        campaigns = []
        for directory in directories:
            found = Problems()
            try:
                with suspecting_the_record(folder := find_campaign(directory)):
                    campaigns.append(Campaign(folder, found))
            except FilesError as error:
                found = error.problems
            report(directory, found)
        problems.stop_if_any_error()
        try:
            with suspecting_the_record(*(campaign.folder for campaign in campaigns)):
                files = render_site(campaigns, is_preview=is_preview)
        except OverrideError as error:
            report(error.campaign.folder.root, error.problems)
        for campaign in campaigns:
            report(campaign.folder.root, (p for p in campaign.problems if p.severity == "warning"))
    return files
