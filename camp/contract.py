"""The game contract: all that a game may import, and the whole of camp's public Python surface."""

from camp.engine.dice import Dice, Roll, Stream
from camp.engine.events import Attachment, Event, play
from camp.engine.game import Amendment, Game, Line, Odds, Owed, Page, Sent, Standing, Told, Window
from camp.engine.settings import Settings
from camp.files.forms import Form, Place, nowhere, open_data
from camp.files.ids import is_id
from camp.files.problems import CampError, nearest, quoted, suggest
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
    "Amendment",
    "Attachment",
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
    "Odds",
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
    "is_id",
    "keys_read_as",
    "listed",
    "nearest",
    "nowhere",
    "one_of",
    "open_data",
    "play",
    "quoted",
    "render_text",
    "show_tenths",
    "suggest",
]
