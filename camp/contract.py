"""The game contract: all that a game may import, and the whole of camp's public Python surface."""

from camp.engine.dice import Dice, Roll, Stream
from camp.engine.events import Event, play
from camp.engine.game import Game, Line, Owed, Page, Sent, Standing, Told, Window
from camp.engine.settings import Settings
from camp.files.forms import Form, Place, open_data
from camp.files.problems import CampError, quoted, suggest
from camp.files.values import (
    Count,
    Id,
    Integer,
    Many,
    Name,
    Positive,
    Prose,
    Table,
    Tenths,
    Whole,
    Word,
    YesNo,
    keys_read_as,
    one_of,
    show_tenths,
)
from camp.publish.rendering import counted, dollars, listed, render_text

__all__ = [
    "CampError",
    "Count",
    "Dice",
    "Event",
    "Form",
    "Game",
    "Id",
    "Integer",
    "Line",
    "Many",
    "Name",
    "Owed",
    "Page",
    "Place",
    "Positive",
    "Prose",
    "Roll",
    "Sent",
    "Settings",
    "Standing",
    "Stream",
    "Table",
    "Tenths",
    "Told",
    "Whole",
    "Window",
    "Word",
    "YesNo",
    "counted",
    "dollars",
    "keys_read_as",
    "listed",
    "one_of",
    "open_data",
    "play",
    "quoted",
    "render_text",
    "show_tenths",
    "suggest",
]
