"""The score pad for games with real tiles. docs/score-pad.md describes it."""

from mextrain.pad.briefing import Briefing, briefing
from mextrain.pad.pad import FEWEST_PEOPLE, MOST_PEOPLE, Pad, PadSpot, Score, Share
from mextrain.pad.scorer import Doubt, EntryError, Misread, Oddity, Scorer, add_up, doubts, pasted
