import threading

import pytest
from playwright.sync_api import expect

from camp.cli.build import site_files
from camp.publish.browser import bundle
from camp.publish.preview import Preview
from tests.club import needs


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
            server.show(site_files([club.folder], engine))
            return server.address

        show.server = server
        yield show
        server.shutdown()


@pytest.fixture
def phone(phone):
    phone.set_default_timeout(60_000)  # the engine takes seconds to start, and more when busy
    expect.set_options(timeout=60_000)
    return phone
