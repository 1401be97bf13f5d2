"""The bots' forces and levels, as data."""

from dataclasses import dataclass, field, replace

from camp.contract import Stream
from camp.games.roadwar.model.state import Organization

EASY, HARD, RANDOM = "easy", "hard", "random"


@dataclass(frozen=True)
class Style:
    kind: str
    names: tuple[str, ...]
    assets: tuple[str, ...]
    """The levels to buy above the minimum, the most wanted first."""
    wishes: tuple[tuple[str, int], ...]
    """Designs, and how many of each to own. When money is short it buys them in proportion."""
    is_hard: bool = True
    """An easy bot fits no computers, studies nobody's orders, and tries no raid beforehand."""
    luxury: str = "sunspot"
    """The design that a hard bot buys when it has cash to spare."""
    raid_size: int = 6
    skill: int = 0
    gunnery: int = 0
    favours: dict[str, int] = field(default_factory=dict)
    """How much more than usual, in percent, it values a raid on each asset."""
    caution: int = 100
    """How much it minds losses, in percent."""
    ransom: int = 8000


STYLES = {
    "raider": Style(
        kind="road gang",
        names=(
            "The Cinder Kings",
            "Blacktop Howlers",
            "The Bad Mile",
            "Gravel Dogs",
            "The Redline Mob",
        ),
        assets=("command", "command", "supply"),
        wishes=(
            ("cutter", 4),
            ("wrecking-ball", 2),
            ("salamander", 2),
            ("bunker", 8),
            ("lookout", 2),
        ),
        favours={"command": 10},
        caution=90,
        ransom=6000,
    ),
    "warden": Style(
        kind="county militia",
        names=(
            "Dry Fork Volunteers",
            "The Tollhouse Guard",
            "Copper Ridge Rangers",
            "The Long Watch",
        ),
        assets=("command", "supply", "intelligence"),
        wishes=(
            ("bunker", 10),
            ("cutter", 3),
            ("salamander", 2),
            ("wrecking-ball", 2),
            ("undertaker", 1),
            ("lookout", 2),
            ("gnat", 1),
        ),
        favours={"personnel": 20},
        caution=130,
        luxury="salamander",
    ),
    "hijacker": Style(
        kind="haulage firm",
        names=("Meridian Freight", "Tumbleweed Transit", "Last Chance Haulage", "Overland Salvage"),
        assets=("command", "supply", "supply"),
        wishes=(
            ("marshal", 2),
            ("cutter", 3),
            ("wrecking-ball", 2),
            ("looking-glass", 1),
            ("bunker", 8),
            ("lookout", 2),
        ),
        favours={"supply": 15},
        ransom=10000,
    ),
}
"""Each is a hard bot with that force."""


def chosen(name: str, org: Organization | None, dice: Stream) -> Style:
    """A bot's style. `easy` and `hard` draw a force as they found, and are known by it after."""
    if name in STYLES:
        return STYLES[name]
    styles = list(STYLES.values())
    own = [style for style in styles if org and org.kind == style.kind]
    style = own[0] if own else dice.pick(styles)
    return style if name == HARD else replace(style, is_hard=False, raid_size=2)
