"""The engine's files: Pyodide, the libraries and this camp, compiled so that they start quickly.

Each part is made once, and kept in the user's cache under a hash of what went into it.
"""

import contextlib
import hashlib
import importlib.util
import shlex
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from fnmatch import fnmatch
from pathlib import Path

import platformdirs

from camp.engine import registry
from camp.files.zips import files_under, zip_of
from camp.publish.browser import Engine, packages
from camp.publish.browser.packages import NoEngineError

FOLDER = "assets/engine"

_COMPILER = Path(__file__).with_name("data") / "compile.mjs"
_PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_UNUSED = _COMPILER.with_name("unused.txt")
_WITH_WEBASSEMBLY = ("msgspec", "pydantic_core")
_NOT_FOR_A_BROWSER = ("*/__pycache__/*", "camp/cli/*", "camp/forge/*", "*.ttf", "*/new/*.txt.j2")
_CAMPS_KEPT = 5


def engine() -> Engine:
    """The engine's files, by their paths in the site. Raises NoEngineError if there are none."""
    own = dict(_camp_files())
    recipe = [Path(__file__), Path(packages.__file__), packages.WHEELS, _COMPILER, _UNUSED]
    name = _hash({file.name: file.read_bytes() for file in recipe})
    try:
        runtime = _cached(f"runtime-{name}", _make_runtime)
        camp = _cached(f"camp-{_hash(own)}", lambda work: _make_camp(own, runtime, work))
        parts = {runtime.name: runtime / "site", camp.name: camp}
        files = {
            f"{FOLDER}/{part}/{path}": content
            for part, folder in parts.items()
            for path, content in files_under(folder).items()
        }
    except OSError as error:
        raise NoEngineError(f"its cache cannot be used ({error.strerror}: {_cache()})") from None
    return Engine(f"{FOLDER}/{runtime.name}", f"{FOLDER}/{camp.name}/camp.pack", files)


def _cache() -> Path:
    return platformdirs.user_cache_path("camp", appauthor=False) / "engine"


def _cached(name: str, make: Callable[[Path], Path]) -> Path:
    """The cache's folder of this name. If it is not there, `make` builds it in a spare folder."""
    folder = _cache() / name
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as work:
            made = make(Path(work))
            with contextlib.suppress(OSError):  # another build may have got there first
                made.rename(folder)
        alike = folder.parent.glob(f"{name.partition('-')[0]}-*")
        for old in sorted(alike, key=lambda each: each.stat().st_mtime)[:-_CAMPS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    return folder


def _make_runtime(work: Path) -> Path:
    pyodide, libraries = packages.get_pyodide(work), packages.get_libraries(work)
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as archive:
        archive.extractall(libraries)
    unused = shlex.split(_UNUSED.read_text(encoding="utf-8"), comments=True)
    for file in libraries.rglob("*"):
        if file.is_file() and _is_among(file.relative_to(libraries).as_posix(), unused):
            file.unlink()
    for info in list(libraries.glob("*.dist-info")):
        info.rename(info.with_suffix(".licence"))  # or each is read in the search for games
    _compile(pyodide, libraries, "--without-docstrings")
    # Python imports from a zip as it is, except for WebAssembly, which must be unpacked.
    files = files_under(libraries)
    unpacked = {p: files.pop(p) for p in list(files) if p.split("/")[0] in _WITH_WEBASSEMBLY}
    site = work / "made" / "site"
    site.mkdir(parents=True)
    (site / "python.pack").write_bytes(_packed(files))
    (site / "modules.pack").write_bytes(_packed(unpacked))
    for file in (*(pyodide / name for name in _PYODIDE_FILES), _COMPILER.with_name("NOTICE.txt")):
        shutil.copyfile(file, site / file.name)
    pyodide.rename(site.parent / "pyodide")
    return site.parent


def _make_camp(files: Mapping[str, bytes], runtime: Path, work: Path) -> Path:
    source, made = work / "source", work / "made"
    for path, content in files.items():
        (source / path).parent.mkdir(parents=True, exist_ok=True)
        (source / path).write_bytes(content)
    _compile(runtime / "pyodide", source)
    made.mkdir()
    (made / "camp.pack").write_bytes(_packed(files_under(source)))
    return made


def _compile(pyodide: Path, folder: Path, *options: str) -> None:
    packages.run("node", str(_COMPILER), str(pyodide), str(folder), *options, folder=folder.parent)


def _packed(files: Mapping[str, bytes]) -> bytes:
    """A zip that is compressed whole: it is smaller, and the browser inflates it, not Python."""
    return zlib.compress(zip_of(files, zipfile.ZIP_STORED), 9)


def _camp_files() -> Iterator[tuple[str, bytes]]:
    """This camp's own files, and those of each installed game."""
    games = registry.installed()
    modules = (entry.module.partition(".")[0] for entry in games.values())
    for top in sorted({"camp", "camp_templates", *modules}):
        yield from ((p, c) for p, c in _package_files(top) if not _is_among(p, _NOT_FOR_A_BROWSER))
    lines = [f"{name} = {entry.value}\n" for name, entry in games.items()]
    yield "games-0.dist-info/METADATA", b"Name: games\nVersion: 0\n"
    yield "games-0.dist-info/entry_points.txt", "".join(["[camp.games]\n", *lines]).encode()


def _package_files(name: str) -> Iterator[tuple[str, bytes]]:
    spec = importlib.util.find_spec(name)
    assert spec
    if spec.submodule_search_locations is None:
        yield f"{name}.py", Path(str(spec.origin)).read_bytes()
    for folder in spec.submodule_search_locations or ():
        yield from ((f"{name}/{p}", content) for p, content in files_under(Path(folder)).items())


def _is_among(path: str, patterns: Sequence[str]) -> bool:
    return any(fnmatch(path, pattern) for pattern in patterns)


def _hash(files: Mapping[str, bytes]) -> str:
    return hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]
