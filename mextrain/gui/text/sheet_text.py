"""What stands in each cell of a score sheet, on screen and on paper."""

from __future__ import annotations

from typing import NamedTuple

from mextrain.engine import ScoreSheet
from mextrain.gui.text import score_words
from mextrain.words.phrases import tr


class SheetColumn(NamedTuple):
    """The head of the column of one seat or of two partners. `level` is a computer's."""

    seats: tuple[int, ...]
    name: str
    level: str
    total: int
    place: str
    is_leading: bool


class SheetCell(NamedTuple):
    """`total` is the running total, in brackets."""

    pips: str = ""
    total: str = ""
    is_missed: bool = False
    is_out: bool = False
    is_doubted: bool = False


class SheetLine(NamedTuple):
    """A round. `engine` is None until the deal decides it, and `note` says who went out."""

    number: int
    engine: int | None
    cells: tuple[SheetCell, ...]
    note: str


class SheetText(NamedTuple):
    """A line for each round, played or not, of which `ended` have ended."""

    columns: tuple[SheetColumn, ...] = ()
    lines: tuple[SheetLine, ...] = ()
    ended: int = 0

    @classmethod
    def of(cls, sheet: ScoreSheet, engine_in_play: int | None = None) -> SheetText:
        columns = tuple(
            SheetColumn(
                side,
                name,
                " · ".join(filter(None, (score_words.seat_kind(sheet.seats[s]) for s in side))),
                sheet.totals[side[0]],
                score_words.place(sheet, side[0]),
                side[0] in sheet.leaders,
            )
            for side, name in zip(sheet.sides, score_words.side_names(sheet), strict=True)
        )
        lines = []
        for row in sheet.rows():
            cells = []
            for seat, *_ in sheet.sides:
                pips, total = row.pips[seat], row.totals[seat]
                is_missed = (seat, row.number) in sheet.missed
                cells.append(SheetCell(f"{pips}{'*' * is_missed}", f"({total})", is_missed))
            note = score_words.went_out(sheet, row)
            lines.append(SheetLine(row.number, row.engine, tuple(cells), note))
        coming, blanks = len(lines) + 1, (SheetCell(),) * len(columns)
        last = 0 if sheet.is_over else sheet.last_round or coming
        for number in range(coming, last + 1):
            if number == coming and engine_in_play is not None:
                note = tr("In progress")
                lines.append(SheetLine(number, engine_in_play, blanks, note))
            else:
                lines.append(SheetLine(number, sheet.rules.engine_of(number), blanks, ""))
        return cls(columns, tuple(lines), len(sheet.rounds))
