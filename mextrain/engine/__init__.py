"""The rules of Mexican Train. No Qt, no files, no clock."""

from mextrain.engine.events import Event, EventKind, Step
from mextrain.engine.match import Match
from mextrain.engine.moves import DONE, DRAW, MEXICAN, PASS, Move
from mextrain.engine.refusals import IllegalMove, MalformedMove, Reason, Refusal
from mextrain.engine.round import Round
from mextrain.engine.rules import PRESET_LEVELS, PRESETS, Rules, suggested_hand_size
from mextrain.engine.seats import LEVELS, MAX_NAME_LENGTH, Seat
from mextrain.engine.tiles import Tile, tile_set
from mextrain.engine.view import Revealed, Train, View

__all__ = [
    "DONE",
    "DRAW",
    "LEVELS",
    "MAX_NAME_LENGTH",
    "MEXICAN",
    "PASS",
    "PRESETS",
    "PRESET_LEVELS",
    "Event",
    "EventKind",
    "IllegalMove",
    "MalformedMove",
    "Match",
    "Move",
    "Reason",
    "Refusal",
    "Revealed",
    "Round",
    "Rules",
    "Seat",
    "Step",
    "Tile",
    "Train",
    "View",
    "suggested_hand_size",
    "tile_set",
]
