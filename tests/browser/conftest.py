import threading

import pytest
from playwright.sync_api import expect

from camp.cli.build import site_files
from camp.publish.browser import bundle
from camp.publish.preview import Preview
from tests.club import needs

PLAYS_WORKER = "assets/site/engine-worker.js"
# So that Play now plays the same game in every run.
FIXED_DICE = b"""let seed = 1;
crypto.getRandomValues = (numbers) => {
  numbers.forEach((_, n) => (numbers[n] = (seed = (seed * 48271) % 2147483647) >> 8));
  return numbers;
};
"""


@pytest.fixture(scope="session")
def engine():
    needs("npm")
    return bundle.engine()


@pytest.fixture
def publish(engine, fixed_seeds):
    """Return a function that serves a campaign's site with the engine, and gives its address."""
    with Preview(0, {}) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def show(club):
            files = site_files([club.folder], engine)
            files[PLAYS_WORKER] = FIXED_DICE + files[PLAYS_WORKER]
            server.show(files)
            return server.address

        show.server = server
        yield show
        server.shutdown()


@pytest.fixture
def phone(phone):
    phone.set_default_timeout(60_000)  # the engine takes seconds to start, and more when busy
    expect.set_options(timeout=60_000)
    return phone
