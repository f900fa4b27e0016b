"""Typed or pasted scores: a number, a sum such as 12+7+30, or a spreadsheet's cells."""

from __future__ import annotations

import math
import re
import unicodedata
from enum import Enum, auto

from mextrain.pad.pad import Pad, PadSpot

_LONGEST_SUM, _MOST_PIPS = 400, 999_999
_SIGNS = str.maketrans("\N{MINUS SIGN}＋＝，．;×xX", "-+=,.,***")
_NEEDLESS_DECIMALS = re.compile(r"(?<=\d)[.,]0{0,2}(?![\d.,])")
_PRODUCT = r"\d+(?: ?\* ?\d+)*"
_TERM = re.compile(rf"(-?) ?({_PRODUCT})")
# A space between numbers adds them, and a plus left at the end is passed over.
_SUM = re.compile(rf"[+-]? ?{_PRODUCT}(?:(?: ?\+ ?-? ?| ?- ?| ){_PRODUCT})*(?: ?\+)?")


class Misread(Enum):
    """Why what was typed or pasted cannot be entered."""

    NOT_A_SUM = auto()
    NOT_WHOLE = auto()
    WRONG_RESULT = auto()
    TOO_LARGE = auto()
    TOO_WIDE = auto()
    NO_SUCH_ROUND = auto()


class EntryError(ValueError):
    """`text` is the part at fault. `number` is the true result, or the round that is not open."""

    def __init__(self, why: Misread, text: str = "", number: int = 0) -> None:
        super().__init__(f"{why.name.lower()}: {text:.40}")
        self.why, self.text, self.number = why, text, number


def add_up(text: str) -> int | None:
    """What `text` comes to, or None if it is blank. Raises EntryError sooner than guess.

    "4+3", "4 3", "4+3=7", "=4+3" and "7.0" are all 7. "3,4" may be a sum or a fraction.
    """
    if len(text) > _LONGEST_SUM:
        raise EntryError(Misread.TOO_LARGE, text)
    kinds = {"Pd": "-", "Cf": ""}  # any dash, and marks that cannot be seen
    signs = "".join(kinds.get(unicodedata.category(sign), sign) for sign in text)
    plain = " ".join(signs.translate(_SIGNS).split())
    if not plain:
        return None
    first, *results = (_sum(side.strip(), text) for side in plain.strip("= ").split("="))
    if any(result != first for result in results):
        raise EntryError(Misread.WRONG_RESULT, text, first)
    return first


def pasted(pad: Pad, corner: PadSpot, cells: str) -> Pad:
    """The pad with a spreadsheet's cells entered from `corner` on, a row to a round.

    An empty cell changes nothing. Raises EntryError unless all can be entered.
    """
    for number, row in enumerate(cells.rstrip().splitlines(), corner.round):
        for seat, cell in enumerate(row.split("\t"), corner.seat):
            if (pips := add_up(cell)) is None:
                continue
            if seat >= len(pad.names):
                raise EntryError(Misread.TOO_WIDE)
            if not pad.can_enter(PadSpot(number, seat)):
                raise EntryError(Misread.NO_SUCH_ROUND, number=number)
            pad = pad.entered(PadSpot(number, seat), pips)
    return pad


def _sum(side: str, text: str) -> int:
    side = _NEEDLESS_DECIMALS.sub("", side.replace(", ", " "))
    if not _SUM.fullmatch(side):
        is_fraction = re.search(r"\d[.,]\d", side)
        raise EntryError(Misread.NOT_WHOLE if is_fraction else Misread.NOT_A_SUM, text)
    total = sum(
        math.prod(map(int, factors.split("*"))) * (-1 if minus else 1)
        for minus, factors in _TERM.findall(side)
    )
    if abs(total) > _MOST_PIPS:
        raise EntryError(Misread.TOO_LARGE, text)
    return total
