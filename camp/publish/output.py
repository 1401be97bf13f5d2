"""Writing a rendered site into a folder, touching only what camp put there."""

import contextlib
from collections.abc import Mapping
from pathlib import Path

from camp.files.problems import CallError

MANIFEST = ".camp-site"


def write_site(files: Mapping[str, str], out: Path) -> None:
    manifest = out / MANIFEST
    ours = set(manifest.read_text(encoding="utf-8").split("\n")) if manifest.is_file() else set()
    for path in files:
        if not _is_inside(out, path) or (path not in ours and (out / path).exists()):
            raise CallError(
                f"camp did not write {out / path}, and will not replace it; choose another --out"
            )
    out.mkdir(parents=True, exist_ok=True)
    # Listed before they are written, so that a build that is cut short can be run again.
    manifest.write_text("\n".join(sorted(ours | files.keys())), encoding="utf-8", newline="\n")
    for path, content in files.items():
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_text(content, encoding="utf-8", newline="\n")
    for path in ours - files.keys():
        if _is_inside(out, path) and (out / path).is_file():
            _remove(out, Path(path))
    manifest.write_text("\n".join(sorted(files)), encoding="utf-8", newline="\n")


def _is_inside(out: Path, path: str) -> bool:
    return (out / path).resolve().is_relative_to(out.resolve())


def _remove(out: Path, path: Path) -> None:
    (out / path).unlink()
    with contextlib.suppress(OSError):  # a folder that still holds something stays
        for folder in path.parents[:-1]:
            (out / folder).rmdir()
