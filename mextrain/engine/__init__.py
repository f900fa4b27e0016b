"""The rules of Mexican Train. No Qt, no files, no clock."""

from mextrain.engine.events import Event, EventKind, Step
from mextrain.engine.match import Match
from mextrain.engine.moves import DONE, DRAW, MEXICAN, PASS, Move
from mextrain.engine.names import MAX_NAME_LENGTH, BadName, NameFault, check_new_name, name_key
from mextrain.engine.notes import Aid, Label
from mextrain.engine.options import Option, UnknownRule, UnknownValue
from mextrain.engine.refusals import IllegalMove, MalformedMove, Reason, Refusal
from mextrain.engine.round import Round
from mextrain.engine.rules import OPTIONS, PRESET_LEVELS, PRESETS, Rules, suggested_hand_size
from mextrain.engine.seats import LADDER, LEVELS, Seat
from mextrain.engine.sheet import ScoreSheet, SheetRound
from mextrain.engine.tiles import Tile, tile_set
from mextrain.engine.view import Revealed, Train, View

__all__ = [
    "DONE",
    "DRAW",
    "LADDER",
    "LEVELS",
    "MAX_NAME_LENGTH",
    "MEXICAN",
    "OPTIONS",
    "PASS",
    "PRESETS",
    "PRESET_LEVELS",
    "Aid",
    "BadName",
    "Event",
    "EventKind",
    "IllegalMove",
    "Label",
    "MalformedMove",
    "Match",
    "Move",
    "NameFault",
    "Option",
    "Reason",
    "Refusal",
    "Revealed",
    "Round",
    "Rules",
    "ScoreSheet",
    "Seat",
    "SheetRound",
    "Step",
    "Tile",
    "Train",
    "UnknownRule",
    "UnknownValue",
    "View",
    "check_new_name",
    "name_key",
    "suggested_hand_size",
    "tile_set",
]
