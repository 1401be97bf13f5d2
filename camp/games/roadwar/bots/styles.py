"""The bots' ways of playing, as data."""

from dataclasses import dataclass, field

RANDOM = "random"


@dataclass(frozen=True)
class Style:
    kind: str
    names: tuple[str, ...]
    assets: tuple[str, ...]
    """The levels to buy above the minimum, the most wanted first."""
    wishes: tuple[tuple[str, int], ...]
    """Designs, and how many of each to own. When money is short it buys them in turn."""
    skill: int = 0
    gunnery: int = 1
    favours: dict[str, int] = field(default_factory=dict)
    """How much more than usual, in percent, it values a raid on each asset."""
    caution: int = 100
    """How much it minds losses, in percent."""
    patrols: int = 0
    sentries: int = 0
    ransom: int = 3000
    tactics: dict[str, object] = field(default_factory=dict)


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
        assets=("command", "command"),
        wishes=(("cutter", 4), ("deputy", 3), ("sledge", 1), ("gnat", 1), ("bunker", 3)),
        favours={"command": 30},
        caution=200,
        ransom=2000,
        tactics={"break_off": "never"},
    ),
    "warden": Style(
        kind="county militia",
        names=(
            "Dry Fork Volunteers",
            "The Tollhouse Guard",
            "Copper Ridge Rangers",
            "The Long Watch",
        ),
        assets=("command", "command"),
        wishes=(("bunker", 6), ("marshal", 3), ("deputy", 3), ("dust-devil", 1)),
        favours={"command": 60},
        caution=130,
        patrols=1,
        sentries=1,
        ransom=4000,
    ),
    "hijacker": Style(
        kind="haulage firm",
        names=("Meridian Freight", "Tumbleweed Transit", "Last Chance Haulage", "Overland Salvage"),
        assets=("command", "supply", "supply"),
        wishes=(("marshal", 4), ("deputy", 2), ("bunker", 4), ("gnat", 1)),
        favours={"supply": 50, "command": 20},
        ransom=5000,
    ),
}
