"""Road War's events. Their names and fields are the format of its record.

base         what the events of one organization have in common
calendar     periods, windows, and the ends of organizations and of the game
economy      founding, income, purchases, the shop, designs, deals and prestige
people       call outs, prisoners, skills and wounds
missions     missions, detection, and the course of each raid
battles      bookings, battles, and what they leave on the field
amendments   corrections and awards
"""
# ruff: noqa: F403

from camp.contract import Event
from camp.games.roadwar.events.amendments import *
from camp.games.roadwar.events.battles import *
from camp.games.roadwar.events.calendar import *
from camp.games.roadwar.events.economy import *
from camp.games.roadwar.events.missions import *
from camp.games.roadwar.events.people import *

ALL = tuple(
    kind
    for _, kind in sorted(globals().items())
    if isinstance(kind, type) and issubclass(kind, Event) and not kind.__subclasses__()
)
"""Every event in those modules, but for the base classes."""
