"""The game contract: all that a game may import, and the whole of camp's public Python surface.

Its submodules `desk`, `geometry` and `inches` are public too, each as far as its `__all__`.
"""

from camp.engine.clerk import Clerk
from camp.engine.dice import Dice, Die, Roll, Stream, roll_die
from camp.engine.events import Attachment, Event, play
from camp.engine.game import (
    Amendment,
    Annals,
    Game,
    Honour,
    Line,
    Odds,
    Owed,
    Page,
    Picture,
    Sent,
    Standing,
    Throw,
    Told,
    Window,
    ranks,
)
from camp.engine.rulebook import Rulebook, house_rule
from camp.engine.settings import Settings
from camp.engine.turns import GameEnded, TurnBegan, TurnGame, TurnState, turn_id
from camp.files.colours import COLOURS, Colour, Emblem
from camp.files.common_forms import DataForm, FoundingForm, PassableForm
from camp.files.forms import Form, Place, nowhere, open_data
from camp.files.ids import is_id, slug
from camp.files.problems import CallError, CampError, nearest, quoted, suggest
from camp.files.rendering import render_text
from camp.files.shipped import data_file_command, read_data
from camp.files.sides import read_two_sides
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
from camp.files.words import capital, counted, dollars, listed, signed, titled

__all__ = [
    "COLOURS",
    "Amendment",
    "Annals",
    "Attachment",
    "CallError",
    "CampError",
    "Clerk",
    "Colour",
    "Count",
    "DataForm",
    "Dice",
    "Die",
    "Emblem",
    "Event",
    "Form",
    "FoundingForm",
    "Game",
    "GameEnded",
    "Honour",
    "Id",
    "Integer",
    "Line",
    "Many",
    "Name",
    "Odds",
    "Owed",
    "Page",
    "PassableForm",
    "Picture",
    "Place",
    "Positive",
    "Prose",
    "Roll",
    "Rulebook",
    "Sent",
    "Settings",
    "Standing",
    "Stream",
    "Table",
    "Tenths",
    "Throw",
    "Told",
    "TurnBegan",
    "TurnGame",
    "TurnState",
    "Whole",
    "Window",
    "Word",
    "YesNo",
    "capital",
    "counted",
    "data_file_command",
    "dollars",
    "house_rule",
    "is_id",
    "keys_read_as",
    "listed",
    "nearest",
    "nowhere",
    "one_of",
    "open_data",
    "play",
    "quoted",
    "ranks",
    "read_data",
    "read_two_sides",
    "render_text",
    "roll_die",
    "show_tenths",
    "signed",
    "slug",
    "suggest",
    "titled",
    "turn_id",
]
