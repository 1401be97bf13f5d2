"""Opening a campaign to read it or to write in it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from camp.engine import outages
from camp.engine.campaign import Campaign
from camp.engine.key import Key
from camp.engine.record import RECORD
from camp.engine.verify import verify
from camp.files.folder import Folder, find_campaign
from camp.files.lock import LOCK_WAIT
from camp.files.problems import CampError, FilesError, Problems


@contextmanager
def reading(directory: Path | None) -> Iterator[Campaign]:
    with _opened(find_campaign(directory), None) as campaign:
        yield campaign


@contextmanager
def writing(
    directory: Path | None, key: Key | None = None, wait: float = LOCK_WAIT
) -> Iterator[Campaign]:
    """Open a campaign with other runs locked out. If it is broken, stop its clock."""
    folder = find_campaign(directory)
    with folder.write_lock(wait), ExitStack() as stack:
        try:
            campaign = stack.enter_context(_opened(folder, key))
        except FilesError:
            outages.note(folder)
            raise
        yield campaign


@contextmanager
def _opened(folder: Folder, key: Key | None) -> Iterator[Campaign]:
    """Open a campaign. Any FilesError that ends its use lists all its problems so far."""
    problems = Problems()
    try:
        with suspecting_the_record(folder):
            yield Campaign(folder, problems, key)
    except FilesError as error:
        raise FilesError([*problems, *error.problems]) from None


@contextmanager
def suspecting_the_record(*folders: Folder) -> Iterator[None]:
    """Turn a crash into the record's faults, if it has any: a doctored one can trip any rule."""
    try:
        yield
    except (CampError, OSError):
        raise
    except Exception:
        for folder in folders:
            problems = Problems()
            verify(folder, problems)
            if faults := [fault for fault in problems.errors if fault.path.startswith(RECORD)]:
                raise FilesError(faults) from None
        raise
