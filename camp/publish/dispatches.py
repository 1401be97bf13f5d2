from collections.abc import Iterator

from camp.engine.game import Page
from camp.publish.edition import Edition


def pages(edition: Edition) -> Iterator[Page]:
    yield from ()
