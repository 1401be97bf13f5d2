"""Every kind of page, on a phone."""

import functools
import os
import shutil
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.club import ROOT, Club, run
from tests.publish.desk_user import assert_fits_and_is_accessible
from tests.publish.test_site import assert_links_are_relative_and_reach_every_page, forwards

pytestmark = pytest.mark.slow

LONG = "Donaudampfschifffahrtsgesellschaftskapitänswitwe" * 2
KINDS = [
    "index.html",
    *(f"dust-bowl/{page}.html" for page in ("index", "turns/setup", "turns/w02p1", "dice", "desk")),
    *(
        f"dust-bowl/{page}"
        for page in ("organizations/*", "battles/*raid*command*", "battles/*supply*")
    ),
    *(
        f"route-9/{page}.html"
        for page in ("index", "turns/w01p1", "rules", "catalog", "downloads", "desk")
    ),
    *(
        f"route-9/{page}"
        for page in (
            "organizations/saints*",
            "battles/*",
            "dispatches.html",
            "dispatches/**/*.html",
        )
    ),
    "route-9/desk/**/*.html",
    *(
        f"unfought/{page}"
        for page in ("index.html", "organizations/saints*", "battles/*raid*", "turns/w01p1.html")
    ),
    "unfought/desk/**/*.html",
    *(f"new/{page}" for page in ("index.html", "dice.html", "desk/**/*.html")),
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    top = tmp_path_factory.mktemp("pages").resolve()
    unfought = Club.copy_of("route-9", top / "unfought", record=False)
    for report in unfought.folder.glob("turns/*/battles/raid-*"):
        report.unlink()
    unfought.edit("organizations/saints.yaml", "The Rust Saints", LONG)
    unfought.edit("organizations/saints.yaml", "Sunday Service", LONG)
    unfought.run("resolve")
    run("new", top / "new", "--game", "roadwar", "--player", "red", "blue", "--title", LONG)
    examples = [ROOT / "campaigns/dust-bowl", ROOT / "campaigns/route-9"]
    run("build", *examples, unfought.folder, top / "new", "--out", top / "www/repo")
    return top / "www/repo"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture(scope="module")
def under_a_base_path(site):
    handler = functools.partial(Quiet, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/repo/"
        server.shutdown()


def test_no_link_or_anchor_is_broken(site):
    assert_links_are_relative_and_reach_every_page(site)


@pytest.mark.parametrize("kind", KINDS)
def test_a_page_loads_fits_and_is_accessible(site, under_a_base_path, phone, axe, kind):
    file, failed = min(file for file in site.glob(kind) if not forwards(file)), []
    phone.on("requestfailed", lambda request: failed.append(request.url))
    phone.on("response", lambda response: response.ok or failed.append(response.url))
    for scheme, url in (
        ("light", file.as_uri()),
        ("dark", under_a_base_path + file.relative_to(site).as_posix()),
    ):
        phone.emulate_media(color_scheme=scheme)
        phone.goto(url)
        # One of each, since a long page repeats itself and axe is slow.
        phone.evaluate(
            "for (const d of [...document.querySelectorAll('details')].slice(0, 12)) d.open = true"
        )
        assert_fits_and_is_accessible(phone, axe)
    assert not failed


def test_the_same_record_gives_the_same_bytes(tmp_path):
    for name in ("1", "2"):
        copy = shutil.copytree(ROOT / "campaigns", tmp_path / name / "campaigns")
        environment = os.environ | {
            "PYTHONHASHSEED": name,
            "TZ": f"UTC+{name}",
            "PYTHONPATH": str(ROOT),
        }
        subprocess.run(
            [sys.executable, "-m", "camp", "build"],
            cwd=copy.parent,
            env=environment,
            check=True,
            capture_output=True,
        )
    assert Club(tmp_path / "1/site").snapshot() == Club(tmp_path / "2/site").snapshot()
