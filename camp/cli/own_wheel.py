"""This copy of camp as a wheel, for a group's repository to carry."""

import base64
import hashlib
from importlib.metadata import distributions, version
from importlib.resources import files as package_folder
from pathlib import Path

from camp.files.zips import files_under, zip_of

PATTERN = "camp_reports-*-py3-none-any.whl"

_ABOUT = b"Wheel-Version: 1.0\nGenerator: camp\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def name() -> str:
    return PATTERN.replace("*", version("camp-reports"))


def content() -> bytes:
    """The installed files, packed again. What they came from may be gone, or be private."""
    # A checkout's own egg-info can come first, and has no such file.
    installed = next(d for d in distributions(name="camp-reports") if d.read_text("METADATA"))
    files = {
        f"{package}/{path}": data
        for package in ("camp", "camp_templates")
        for path, data in files_under(Path(str(package_folder(package)))).items()
        if "__pycache__" not in path
    }
    info = f"camp_reports-{installed.version}.dist-info"
    files[f"{info}/WHEEL"] = _ABOUT
    for path in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        if text := installed.read_text(path):
            files[f"{info}/{path}"] = text.encode()
    rows = [f"{path},sha256={_hash(data)},{len(data)}\n" for path, data in sorted(files.items())]
    files[f"{info}/RECORD"] = "".join([*rows, f"{info}/RECORD,,\n"]).encode()
    return zip_of(files)


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
