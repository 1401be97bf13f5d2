"""Campaigns as zips."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from camp.files.finding import CONFIG, canonical
from camp.files.problems import CampError
from camp.files.words import listed

MOST_MEGABYTES = 200
MOST_FILES = 20_000


def zip_of(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """A zip of these files. It has no dates, so the same files give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for path in sorted(files):
            member = zipfile.ZipInfo(path)
            member.external_attr = 0o644 << 16
            archive.writestr(member, files[path], method)
    return stream.getvalue()


def files_under(folder: Path) -> dict[str, bytes]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def unzip_campaign(file: Path, into: Path) -> None:
    """Unpack the one campaign in a zip, whichever of its folders that is in."""
    try:
        with zipfile.ZipFile(file) as archive:
            top = _campaign_folder(archive.namelist())
            members = [m for m in archive.infolist() if m.filename.startswith(top)]
            if (
                len(members) > MOST_FILES
                or sum(m.file_size for m in members) > MOST_MEGABYTES << 20
            ):
                limit = f"{MOST_FILES:,} files and {MOST_MEGABYTES} MB"
                raise CampError(f"this zip holds more than the limit of {limit}")
            for member in (member for member in members if not member.is_dir()):
                member.filename = member.filename.removeprefix(top)
                archive.extract(member, into)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError):
        raise CampError("this is not a zip, or it is damaged or has a password") from None


def _campaign_folder(names: list[str]) -> str:
    paths = map(PurePosixPath, names)
    found = [path for path in paths if canonical(path.name) == CONFIG]
    found = [path for path in found if not path.name.startswith(".")]  # as a Mac adds
    if not found:
        raise CampError(f"this zip holds no campaign, as it has no {CONFIG}")
    if len(found) > 1:
        folders = listed([path.parent.name or "its top" for path in found[:5]])
        raise CampError(f"this zip holds several campaigns, in {folders}; zip just one of them")
    return str(found[0]).removesuffix(found[0].name)
