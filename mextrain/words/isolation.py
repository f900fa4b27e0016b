"""Names inside sentences, whichever way they are written."""

from __future__ import annotations

import unicodedata

_RIGHT_TO_LEFT = {"R", "AL", "AN"}
_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# The mark is for QTextDocument, which takes a paragraph's direction even from inside an isolate.
_OPEN = "\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}"
_CLOSE = "\N{POP DIRECTIONAL ISOLATE}"


def isolated(name: str) -> str:
    """A name made ready for a sentence, which a Hebrew or Arabic one would otherwise turn round.

    Other names come back as they are. It is for showing: never store it or put it into a CSV.
    """
    # A name stored before such controls were refused could end the isolate, or reach past it.
    plain = without_direction_controls(name)
    turns = any(unicodedata.bidirectional(sign) in _RIGHT_TO_LEFT for sign in plain)
    return f"{_OPEN}{plain}{_CLOSE}" if turns else plain


def without_direction_controls(text: str) -> str:
    return "".join(sign for sign in text if unicodedata.bidirectional(sign) not in _CONTROLS)
