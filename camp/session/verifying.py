"""Checking a whole record, in a folder or in a zip."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from camp.engine import verify as engine
from camp.files.folder import find_campaign
from camp.files.problems import Problem, Problems
from camp.files.words import counted
from camp.files.zips import unzip_campaign


class Verified(Struct):
    findings: list[str]
    """What holds, and what is taken on trust. There are none if the record has an error."""
    problems: list[Problem]


def verify(place: Path | None) -> Verified:
    if place and place.suffix.lower() == ".zip" and place.is_file():
        with tempfile.TemporaryDirectory() as folder:
            unzip_campaign(place, Path(folder))
            return verify(Path(folder))
    problems = Problems()
    result = engine.verify(find_campaign(place), problems)
    return Verified([] if problems.errors else list(_findings(result)), list(problems))


def _findings(result: engine.Verification) -> Iterator[str]:
    if not result.entries:
        yield "Nothing is recorded yet."
        return
    yield (
        f"The record holds: {counted(result.entries, 'entry', 'entries')} in one chain, "
        f"{counted(result.inputs, 'file')} unchanged, and "
        f"{counted(result.replayed, 'window')} played again to the same result."
    )
    if result.envelopes:
        envelopes = counted(result.envelopes, "envelope")
        yield f"Every dice secret, and {envelopes}, match what was promised."
    for path in result.new_keys:
        yield f"Taken on trust: the key was lost, and a new one opened the window again in {path}"
    if result.table_rolls:
        yield f"Taken on trust: {counted(result.table_rolls, 'roll')} thrown at the table."
    for path in result.unconfirmed:
        yield f"Unconfirmed, since an older version of the rules wrote it: {path}"
