"""The score pad for games with real tiles. docs/score-pad.md describes it."""

from mextrain.pad.briefing import Briefing, briefing
from mextrain.pad.doubts import Doubt, Oddity, doubts
from mextrain.pad.pad import FEWEST_PEOPLE, MOST_PEOPLE, Pad, PadSpot, Score, Share
from mextrain.pad.scorer import EntryError, Misread, Scorer, add_up, pasted
