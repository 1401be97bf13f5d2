"""Publishing camp itself, so that the site can run it in a browser.

packages   getting Pyodide and the libraries, and keeping them for offline use
bundle     the engine's files, made of those and of this camp
snapshots  a campaign as the zips that the engine opens
pages      Play now, and the service worker that keeps the engine
"""

from collections.abc import Mapping
from typing import NamedTuple


class Engine(NamedTuple):
    runtime: str
    """The site's folder of Pyodide and the libraries. A new camp leaves it as it is."""
    camp: str
    """The site's path of the zip of camp and its games."""
    files: Mapping[str, bytes]
