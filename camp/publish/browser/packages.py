"""Getting Pyodide with npm and the libraries with pip, pinned by hash."""

import hashlib
import importlib.util
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from camp.files.problems import CampError

PYODIDE = "pyodide@314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
WHEELS = Path(__file__).with_name("data") / "wheels.txt"

# PyYAML and MarkupSafe have no wheel for a browser, and their Linux ones hold Python that will do.
_FOR_A_BROWSER = (
    *("--only-binary=:all:", "--python-version=3.14"),
    *("--platform=pyemscripten_2026_0_wasm32", "--platform=manylinux2014_x86_64"),
)
_MOST_SECONDS = 600


class NoEngineError(CampError):
    """The engine cannot be had on this computer just now."""


def get_pyodide(into: Path) -> Path:
    """Download Pyodide, and return the folder of its files."""
    # It runs in a folder of its own, so that no package.json of the campaign's has a say.
    run("npm", "pack", PYODIDE, "--ignore-scripts", "--fetch-retries=1", folder=into)
    packed = next(into.glob("pyodide-*.tgz"), None)
    if not packed or hashlib.sha256(packed.read_bytes()).hexdigest() != PYODIDE_SHA256:
        raise NoEngineError(f"what npm gave for {PYODIDE} does not match its hash")
    folder = into / "pyodide"
    folder.mkdir()
    with tarfile.open(packed) as archive:
        for member in archive:
            if stream := archive.extractfile(member):
                (folder / Path(member.name).name).write_bytes(stream.read())
    return folder


def get_libraries(into: Path) -> Path:
    """Download the wheels, and return the folder that they are unpacked in."""
    pip = [sys.executable, "-m", "pip"] if importlib.util.find_spec("pip") else ["pip"]
    options = ("--no-deps", "--require-hashes", "--retries=1", *_FOR_A_BROWSER)
    run(*pip, "download", *options, "-r", str(WHEELS), folder=into, name="pip")
    for wheel in into.glob("*.whl"):
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(into / "libraries")
    return into / "libraries"


def run(program: str, *arguments: str, folder: Path, name: str = "") -> None:
    """Run a program in `folder`. If it fails, say why in one line."""
    name = name or program
    if not (path := shutil.which(program)):
        raise NoEngineError(f"{name} is not installed")
    try:
        done = subprocess.run(
            [path, *arguments], cwd=folder, capture_output=True, timeout=_MOST_SECONDS, check=False
        )
    except subprocess.TimeoutExpired:
        raise NoEngineError(f"{name} did not finish in {_MOST_SECONDS} seconds") from None
    if done.returncode:
        lines = done.stderr.decode(errors="replace").splitlines()
        reason = next((line for line in lines if re.search(r"(?i)\berror\b", line)), "")
        raise NoEngineError(f"{name} failed ({reason.strip()[:200] or done.returncode})")
