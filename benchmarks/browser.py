"""The engine in Chromium, beside native camp. Run with 'make bench BENCH=browser'.

Exits with 1 if a target is missed. docs/benchmarks.md gives the method.
"""

import gzip
import shutil
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.common import Row, report
from benchmarks.timing import camp
from camp.cli.build import site_files
from camp.publish.browser import bundle
from camp.publish.preview import Preview
from camp.session.desk import Desk
from camp.session.opening import reading

EXAMPLE = Path(__file__).parent.parent / "campaigns" / "route-9"
DRAFT = "drafts/w02p1-orders-saints.yaml"
ORDERS = """\
raids:
  - {target: militia, asset: supply, units: {zap-1: driver-1, zap-2: driver-2, falcon: driver-3}}
defend:
  command: {units: {cupola-1: gunner-1, cupola-2: gunner-2, cupola-3: gunner-3}}
  repair: {units: {cupola-7: gunner-7, cupola-8: gunner-8, cupola-9: gunner-9}}
"""
TRIALS = 200


class CountedFiles(dict):
    """A site's files, which notes each that is served."""

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(files)
        self.served = Counter[str]()

    def __getitem__(self, path: str) -> bytes:
        self.served[path] += 1
        return super().__getitem__(path)


def medians(runs: int, *jobs: Callable[[], object]) -> list[float]:
    """The median seconds of each job. They take turns, so that a busy spell slows them alike."""

    def timed(job: Callable[[], object]) -> float:
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    return [
        median(times) for times in zip(*([*map(timed, jobs)] for _ in range(runs)), strict=True)
    ]


def measure(page: Page, address: str, files: CountedFiles, folder: Path) -> Iterator[Row]:
    def visit() -> None:
        page.goto(f"{address}route-9/desk/w02p1-orders-saints.html")
        page.wait_for_selector("#verdict[data-state=checked]")

    def ask(name: str, **more: object) -> object:
        arguments = {"desk": DRAFT, "text": ORDERS, **more}
        return page.evaluate(
            "async ([name, args]) => void (await Engine.call(name, args))", [name, arguments]
        )

    yield "The first answer, on a first visit", f"{medians(1, visit)[0]:.2f} s", True
    again, natively = medians(5, visit, camp("check", folder).run)
    yield "The first answer, on a later visit", f"{again:.2f} s; camp check: {natively:.2f} s", True

    parts = {path: times for path, times in files.served.items() if bundle.FOLDER in path}
    size = sum(len(gzip.compress(files.get(path, b""), 6)) for path in parts) / 1e6
    yield "The engine, compressed (10 MB or less)", f"{size:.2f} MB", size <= 10
    most = max(parts.values())
    yield "The most that a part was fetched in six visits (once)", str(most), most == 1

    with reading(folder) as campaign:
        desk = Desk(campaign, DRAFT)
        assert desk.check(ORDERS).preview, "the orders must be legal"
        ours, theirs = medians(21, lambda: ask("check"), lambda: desk.check(ORDERS))
        yield "A warm check (under 0.3 s)", f"{ours:.3f} s; natively {theirs:.3f} s", ours < 0.3
        ours, theirs = medians(
            7,
            lambda: ask("odds", guesses={}, trials=TRIALS),
            lambda: desk.odds(ORDERS, {}, range(TRIALS)),
        )
    figure = f"{ours / theirs:.2f}: {ours:.2f} s over {theirs:.2f} s"
    yield f"Odds in {TRIALS} trials, over native (2 or less)", figure, ours <= 2 * theirs


def main() -> int:
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        folder = Path(shutil.copytree(EXAMPLE, Path(root, "route-9")))
        files = CountedFiles(site_files([folder], bundle.engine()))
        (folder / DRAFT).parent.mkdir(exist_ok=True)
        (folder / DRAFT).write_text(ORDERS, encoding="utf-8")
        with Preview(0, files) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            return report(measure(browser.new_page(), server.address, files, folder))


if __name__ == "__main__":
    sys.exit(main())
