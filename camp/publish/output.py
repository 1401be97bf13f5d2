"""Writing a rendered site into a folder, touching only what camp put there."""

import contextlib
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from camp.files.lock import locked
from camp.files.problems import CallError
from camp.files.writing import PARTIAL, write_atomically

MANIFEST = ".camp-site"

_STAGING = f"{MANIFEST}-"


def write_site(files: Mapping[str, bytes], out: Path) -> None:
    """Write the site. No page is replaced until all are on the disk, and none is ever cut short."""
    if out.is_file():
        raise CallError(f"{out} is a file, and camp will not replace it; choose another --out")
    out.mkdir(parents=True, exist_ok=True)
    with locked(out):
        _write(files, out)


def _write(files: Mapping[str, bytes], out: Path) -> None:
    _refuse_a_folder_of_other_things(out)
    ours = _read_manifest(out)
    if foreign := _in_the_way(out, files, ours):
        raise CallError(
            f"camp did not write {foreign}, and will not replace it; choose another --out"
        )
    _clear_up_after_a_kill(out)
    with tempfile.TemporaryDirectory(prefix=_STAGING, dir=out) as staging:
        staged = {path: Path(staging, str(number)) for number, path in enumerate(files)}
        for path, content in files.items():
            staged[path].write_bytes(content)
        # Listed before they are in place, so that a build that is cut short can be run again.
        _write_manifest(out, ours | files.keys())
        _swap_in(staged, out)
    for path in ours - files.keys():
        if _is_inside(out, path) and (out / path).is_file():
            _remove(out, Path(path))
    _write_manifest(out, files)


def _clear_up_after_a_kill(out: Path) -> None:
    for staging in out.glob(f"{_STAGING}*"):
        shutil.rmtree(staging, ignore_errors=True)
    for partial in out.glob(f".*{PARTIAL}"):
        partial.unlink()


def _refuse_a_folder_of_other_things(out: Path) -> None:
    if not (out / MANIFEST).is_file():
        others = sorted(entry.name for entry in out.iterdir() if not entry.name.startswith("."))
        if others:
            raise CallError(
                f"{out} holds things that camp did not write, such as {others[0]}; "
                "choose a new or empty folder for --out"
            )


def _swap_in(staged: Mapping[str, Path], out: Path) -> None:
    """Move the new files in. If one fails, as when Windows has it open, the old ones go back."""
    begun = []
    try:
        for path, new in staged.items():
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            if (out / path).exists():
                shutil.copyfile(out / path, new.with_suffix(".old"))
            new.replace(out / path)
            begun.append(path)
    except BaseException:
        for path in begun:
            with contextlib.suppress(OSError):
                if (old := staged[path].with_suffix(".old")).exists():
                    old.replace(out / path)
                else:
                    _remove(out, Path(path))
        raise


def _read_manifest(out: Path) -> set[str]:
    if not (out / MANIFEST).is_file():
        return set()
    text = (out / MANIFEST).read_text(encoding="utf-8", errors="replace")
    return {path for path in text.split("\n") if "\0" not in path}


def _write_manifest(out: Path, paths: Iterable[str]) -> None:
    write_atomically(out / MANIFEST, "\n".join(sorted(paths)).encode())


def _in_the_way(out: Path, paths: Iterable[str], ours: set[str]) -> Path | None:
    """The first thing at one of `paths`, or above it, that camp may not replace."""
    for path in paths:
        file = out / path
        if not _is_inside(out, path) or (file.is_dir() if path in ours else file.exists()):
            return file
        for folder in Path(path).parents:
            if (out / folder).is_file():
                return out / folder
    return None


def _is_inside(out: Path, path: str) -> bool:
    return (out / path).resolve().is_relative_to(out.resolve())


def _remove(out: Path, path: Path) -> None:
    (out / path).unlink()
    with contextlib.suppress(OSError):  # a folder that still holds something stays
        for folder in path.parents[:-1]:
            (out / folder).rmdir()
