"""Everyone's place at the end of a match."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from mextrain.engine import ScoreSheet
from mextrain.gui import theme, widgets
from mextrain.gui.theme.signs import paint_token
from mextrain.gui.widgets.controls import FittedLabel

MOST_IN_A_COLUMN = 5


class Token(QWidget):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat = seat
        self.setFixedSize(theme.px(32), theme.px(32))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_token(painter, self._seat, QRectF(self.rect()).adjusted(1, 1, -1, -1))


class Places(QWidget):
    """The winner first. `rows` holds each line's place, name and total."""

    def __init__(self, sheet: ScoreSheet) -> None:
        super().__init__()
        self.rows: list[tuple[str, str, str]] = []
        order = sorted(range(len(sheet.seats)), key=sheet.places.__getitem__)
        columns = 1 if len(order) <= MOST_IN_A_COLUMN else 2
        depth = -(-len(order) // columns)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(theme.px(12))
        grid.setColumnStretch(0, 1)
        for index, seat in enumerate(order):
            column, row = divmod(index, depth)
            points = self.tr("%n point(s)", "", sheet.totals[seat])
            self.rows.append((f"{sheet.places[seat]}.", sheet.names[seat], points))
            place, total = widgets.label(self.rows[-1][0], "heading"), widgets.label(points)
            name = FittedLabel(self, 20, theme.colours().seat(seat), bold=True)
            name.setText(sheet.names[seat])
            for label in (place, total):
                label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for offset, widget in enumerate((place, Token(seat), name, total)):
                grid.addWidget(widget, row, 1 + 5 * column + offset)
            grid.setColumnStretch(5 + 5 * column, 1)
