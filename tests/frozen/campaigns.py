"""Half-played campaigns, as the release that began each format stored them. Never change one.

Beside each is what `camp state --json` said of it.
"""

import shutil
from pathlib import Path

from tests.club import Club

FOLDER = Path(__file__).with_name("format-1")
FROZEN = {
    "roadwar": "red",
    "roadwar-sealed": "red",
    "hexwar": "ann",
    "starship": "ann",
    "convoy-sealed": "ann",
    "skirmish": "ann",
    "league": "ann",
}
"""Each, with a player who has orders to give in its open window."""


def thawed(name, scratch):
    return Club(shutil.copytree(FOLDER / name, scratch / name))
