"""Keeping the score: sums, doubtful scores, the cell in hand, undo, and a save at every change."""

import datetime
import math
import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, Protocol

from mextrain.engine import Rules, ScoreSheet, Tile, tile_set
from mextrain.pad.pad import Pad, PadSpot, Score
from mextrain.pad.stored import SavedPad

_Steps = list[tuple[Pad, PadSpot | None]]
_LONGEST_SUM, _MOST_PIPS = 400, 999_999
_SIGNS = str.maketrans("\N{MINUS SIGN}＋＝，．;×xX", "-+=,.,***")
_NEEDLESS_DECIMALS = re.compile(r"(?<=\d)[.,]0{0,2}(?![\d.,])")
_PRODUCT = r"\d+(?: ?\* ?\d+)*"
_TERM = re.compile(rf"(-?) ?({_PRODUCT})")
# A space between numbers adds them, and a plus left at the end is passed over.
_SUM = re.compile(rf"[+-]? ?{_PRODUCT}(?:(?: ?\+ ?-? ?| ?- ?| ){_PRODUCT})*(?: ?\+)?")


class Oddity(Enum):
    HEAVIER_THAN_A_HAND = auto()
    MORE_THAN_THE_SET = auto()
    NO_TILES_MAKE_IT = auto()
    TOO_MANY_OUT = auto()
    HUGE_BONUS = auto()


class Doubt(NamedTuple):
    """`limit` is the number that the score has passed, where there is one."""

    spot: PadSpot
    pips: int
    why: Oddity
    limit: int = 0


def doubts(pad: Pad) -> list[Doubt]:
    """Those that nobody has answered, in the order of the sheet."""
    found: list[Doubt] = []
    if pad.totals_only:
        return found
    for number, line in enumerate(pad.lines[: pad.round_number - pad.is_over], start=1):
        scores = line.scores()
        for seat, pips in scores.items():
            if line.cells[seat] == Score(pips) and (fault := _fault(pad, scores, seat)):
                found.append(Doubt(PadSpot(number, seat), pips, *fault))
    return found


def _fault(pad: Pad, scores: dict[int, int], seat: int) -> tuple[Oddity, int] | None:
    rules, pips = pad.rules, scores[seat]
    heaviest_hand, whole_set, possible = _limits(rules)
    if pips > heaviest_hand:
        return Oddity.HEAVIER_THAN_A_HAND, heaviest_hand
    if pips < -heaviest_hand:
        return Oddity.HUGE_BONUS, 0
    if pips > 0 and not possible >> pips & 1:
        return Oddity.NO_TILES_MAKE_IT, 0
    if seat == max(scores, key=scores.__getitem__) and sum(scores.values()) > whole_set:
        return Oddity.MORE_THAN_THE_SET, whole_set
    # One has gone out, and another may hold just the double blank if that counts nothing.
    zeros = [side for side in pad.sheet.sides if 0 in map(scores.get, side)]
    if not pips and any(seat in side for side in zeros[1 if rules.score([Tile(0, 0)]) else 2 :]):
        return Oddity.TOO_MANY_OUT, 0
    return None


@lru_cache(maxsize=8)
def _limits(rules: Rules) -> tuple[int, int, int]:
    """The heaviest deal, the whole set, and a bit for each score that some tiles add up to."""
    worths = sorted(rules.score([tile]) for tile in tile_set(rules.highest))
    possible = 1
    for worth in worths:
        possible |= possible << worth
    return sum(worths[-rules.hand_size :]), sum(worths), possible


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
    if not _SUM.fullmatch(side) or re.search(r"\d 0\d", side):  # "1 050" is no sum
        is_fraction = re.search(r"\d[.,]\d", side)
        raise EntryError(Misread.NOT_WHOLE if is_fraction else Misread.NOT_A_SUM, text)
    total = sum(
        math.prod(map(int, factors.split("*"))) * (-1 if minus else 1)
        for minus, factors in _TERM.findall(side)
    )
    if abs(total) > _MOST_PIPS:
        raise EntryError(Misread.TOO_LARGE, text)
    return total


class PadStore(Protocol):
    """The methods of `mextrain.store.Store` that a `Scorer` uses."""

    def create_pad(
        self, sheet: ScoreSheet, day: datetime.date, name: str | None, /
    ) -> SavedPad: ...
    def claim_pad(self, pad_id: int, /) -> SavedPad: ...
    def save(self, saved: SavedPad, /) -> bool: ...
    def release(self, pad_id: int, /) -> None: ...


class Scorer:
    """Holds a stored pad. `spot` is the cell that the next score goes in, if there is one."""

    spot: PadSpot | None
    unseen: set[PadSpot]  # cells that a phone has changed, which are not typed over unasked

    def __init__(self, store: PadStore, pad_id: int) -> None:
        """Raises StoreError if the pad is gone, damaged or open in another window."""
        self._store, self.id = store, pad_id
        self._saved = store.claim_pad(pad_id)
        self._start_from(self._saved.pad)

    @classmethod
    def create(
        cls,
        store: PadStore,
        rules: Rules,
        names: Sequence[str],
        day: datetime.date,
        rules_name: str,
    ) -> int:
        """Store a blank pad, and return its id."""
        return store.create_pad(Pad.blank(rules, names, day).sheet, day, rules_name or None).id

    @property
    def rules_name(self) -> str:
        return self._saved.rules_name or ""

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._later)

    def release(self) -> None:
        self._store.release(self.id)

    def reclaim(self) -> None:
        """Take the pad up again. Undo goes on where it was, unless the pad has changed since."""
        self._saved = self._store.claim_pad(self.id)
        if self._saved.pad != self.pad:
            self._start_from(self._saved.pad)

    def follow(self) -> None:
        """Take in what a phone has entered. The cell in hand stays, and undo starts afresh."""
        before, spot, unseen = self.pad, self.spot, self.unseen
        self.reclaim()
        lines = enumerate(zip(before.lines, self.pad.lines, strict=False), start=1)
        self.unseen = unseen | {
            PadSpot(number, seat)
            for number, (old, new) in lines
            for seat, pips in new.scores().items()
            if old.scores().get(seat) != pips
        }
        if spot:
            self.move_to(spot)

    def enter(self, pips: int) -> None:
        """Put a score in the cell in hand, and move on to the next blank."""
        if self.spot:
            self.hold(pips)
            self.skip()

    def hold(self, pips: int) -> None:
        """Save a score that is still being typed. Until the cell is left, the next replaces it."""
        if spot := self.spot:
            self.drop_held()
            before = self.pad
            self._step_to(before.entered(spot, pips))
            self._is_held = self.pad != before

    def drop_held(self) -> None:
        if self._is_held:
            self.undo()
            self._later.clear()

    def clear(self) -> None:
        if (spot := self.spot) and self.pad.can_clear(spot):
            self._step_to(self.pad.cleared(spot))

    def change(self, pad: Pad) -> None:
        """Make `pad` the present state, and go to its first blank."""
        self._step_to(pad)
        self.spot = None
        self.skip()

    def skip(self) -> None:
        """Move to the next blank round the table."""
        pad, spot, self._is_held = self.pad, self.spot, False
        first = spot.seat + 1 if spot and spot.round == pad.round_number else 0
        seats = [*range(first, len(pad.names)), *range(min(first, len(pad.names)))]
        blanks = (PadSpot(pad.round_number, seat) for seat in seats)
        self.spot = None if pad.is_over else next(s for s in blanks if pad.cell(s) is None)

    def move_to(self, spot: PadSpot) -> None:
        if self.pad.can_enter(spot):
            self.spot, self._is_held = spot, False

    def move_by(self, rounds: int, seats: int) -> None:
        """Sideways, it runs on from the end of one round to the start of the next."""
        count = len(self.pad.names)
        if self.spot is None:
            self.move_to(PadSpot(self.pad.round_number - 1, count - 1 if seats < 0 else 0))
        else:
            further, seat = divmod(self.spot.seat + seats, count)
            self.move_to(PadSpot(self.spot.round + rounds + further, seat))

    def undo(self) -> None:
        self._retrace(self._earlier, self._later)

    def redo(self) -> None:
        self._retrace(self._later, self._earlier)

    def _step_to(self, pad: Pad) -> None:
        self._is_held = False
        if pad != self.pad:
            self._earlier.append((self.pad, self.spot))
            self._later.clear()
            self._keep(pad)

    def _start_from(self, pad: Pad) -> None:
        self.pad = pad
        self.spot = None
        self.draft = ""  # what was being typed when the pad left the screen
        self.unseen = set()
        self._earlier, self._later = _Steps(), _Steps()
        self.skip()

    def _retrace(self, source: _Steps, sink: _Steps) -> None:
        self._is_held = False
        if source:
            sink.append((self.pad, self.spot))
            pad, self.spot = source.pop()
            self._keep(pad)

    def _keep(self, pad: Pad) -> None:
        self.pad = self._saved.pad = pad
        self._store.save(self._saved)
