import os
import shutil
from datetime import timedelta
from importlib.metadata import EntryPoint

import pytest
from playwright.sync_api import sync_playwright

from camp.engine import registry
from tests.club import KEY, NOON, ROOT, Club, needs


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever drives a browser or the referee is slow, with no mark of its own."""
    for item in items:
        if "browser" in item.fixturenames or item.path.is_relative_to(ROOT / "tests/forge"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture
def route_9(tmp_path):
    """The example campaign with all its files in, and nothing resolved yet."""
    return Club.copy_of("route-9", tmp_path / "Straße 9", record=False)


@pytest.fixture
def played(tmp_path):
    """The example campaign as it ships, with week 2 open."""
    return Club.copy_of("route-9", tmp_path / "route-9")


@pytest.fixture
def fixed_seeds(monkeypatch):
    """Every entry's seed is 32 bytes of 1, so that two runs can be compared."""
    monkeypatch.setattr("secrets.token_bytes", lambda size: b"\1" * size)


@pytest.fixture(autouse=True)
def no_secrets(monkeypatch):
    """Whoever runs the tests may host a campaign."""
    for name in ("CAMP_KEY", "CAMP_WEBHOOK"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def browser():
    program = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program or needs("chromium"), args=quiet)


@pytest.fixture
def phone(browser):
    """A page 360 pixels wide. A script's error or a request to another host fails the test."""
    context = browser.new_context(viewport={"width": 360, "height": 740})
    page, faults = context.new_page(), []
    page.on("pageerror", faults.append)
    local = ("file:", "data:", "blob:", "http://127.0.0.1:")
    page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield page
    context.close()
    assert not faults


@pytest.fixture
def key(monkeypatch):
    monkeypatch.setenv("CAMP_KEY", KEY)
    return KEY


@pytest.fixture
def later(monkeypatch):
    """Stop the clock at noon on Monday 1 March 2027, and return a function that moves it on."""
    times = [NOON]
    monkeypatch.setattr("camp.engine.clock.now", lambda: times[-1])
    return lambda **span: times.append(times[-1] + timedelta(**span))


@pytest.fixture
def toy(tmp_path, monkeypatch):
    """A new campaign of the toy game, for red and blue."""
    entry = EntryPoint("toy", "tests.toy.game:Treasure", "camp.games")
    games = registry.installed() | {"toy": entry}
    monkeypatch.setattr(registry, "installed", lambda: games)
    club = Club(tmp_path / "island")
    club.run("new", "--game", "toy", "--player", "red", "blue")
    return club


@pytest.fixture(scope="session")
def axe():
    file = ROOT / "build/axe/node_modules/axe-core/axe.min.js"
    if not file.is_file():
        assert not os.environ.get("CI"), "CI must have axe-core"
        pytest.skip("this test needs axe-core: npm install --prefix build/axe axe-core")
    return file.read_text(encoding="utf-8")
