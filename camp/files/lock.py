"""One writer at a time in a folder. The system drops the lock if its holder is killed."""

import hashlib
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from camp.files.problems import CampError

LOCK_WAIT = 30


@contextmanager
def locked(folder: Path, *, shared: bool = False, wait: float = LOCK_WAIT) -> Iterator[None]:
    """Lock the folder, waiting up to `wait` seconds for whoever has it. It leaves no file there."""
    handle, until = _handle(folder), time.monotonic() + wait
    try:
        while not _take(handle, shared):
            if time.monotonic() >= until:
                raise CampError(
                    f"another camp is at work in {folder}; let it finish, and try again"
                )
            time.sleep(0.05)
        yield
    finally:
        os.close(handle)


if sys.platform == "win32":
    import msvcrt

    def _handle(folder: Path) -> int:
        """Open a file that is named after the folder, as Windows cannot lock a folder."""
        name = hashlib.sha256(os.fsencode(os.path.normcase(folder.resolve()))).hexdigest()[:32]
        return os.open(Path(tempfile.gettempdir(), f"camp-{name}.lock"), os.O_CREAT | os.O_RDWR)

    def _take(handle: int, shared: bool) -> bool:
        try:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        except OSError:
            return False
        return True

else:
    import fcntl

    def _handle(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _take(handle: int, shared: bool) -> bool:
        try:
            fcntl.flock(handle, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:
            pass  # a network drive may have no locks, and the record still refuses a second entry
        return True
