"""The rules of Mexican Train. No Qt, no files, no clock."""

from mextrain.engine.match import Match
from mextrain.engine.moves import DONE, DRAW, MEXICAN, PASS, Event, EventKind, Move, Step
from mextrain.engine.names import MAX_NAME_LENGTH, BadName, NameFault, check_new_name, name_key
from mextrain.engine.notes import Aid, Label
from mextrain.engine.options import Option, UnknownRule, UnknownValue
from mextrain.engine.refusals import IllegalMove, MalformedMove, Reason, Refusal
from mextrain.engine.round import Round
from mextrain.engine.rules import OPTIONS, PRESET_LEVELS, PRESETS, Rules, suggested_hand_size
from mextrain.engine.seats import LADDER, LEVELS, Seat
from mextrain.engine.sheet import ScoreSheet, Share, SheetRound
from mextrain.engine.tiles import Tile, tile_set
from mextrain.engine.view import Revealed, Train, View

__all__ = [
    "LADDER",
    "LEVELS",
    "OPTIONS",
    "Aid",
    "IllegalMove",
    "Label",
    "Match",
    "Move",
    "Option",
    "Round",
    "Rules",
    "ScoreSheet",
    "Seat",
    "Tile",
    "Train",
    "View",
    "check_new_name",
    "name_key",
]
