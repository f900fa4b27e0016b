"""Everyone's place at the end of a match."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from mextrain.engine import ScoreSheet
from mextrain.gui import theme
from mextrain.gui.theme.signs import paint_token
from mextrain.gui.widgets.controls import FittedLabel

MOST_IN_A_COLUMN = 5
TOKEN = 32
LEAST_GROWTH, MOST_GROWTH = 0.6, 1.4


class Token(QWidget):
    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat = seat

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_token(painter, self._seat, QRectF(self.rect()).adjusted(1, 1, -1, -1))


class Places(QWidget):
    """The winner first. `rows` holds each line's place, name and total."""

    def __init__(self, sheet: ScoreSheet) -> None:
        super().__init__()
        self._tokens: list[Token] = []
        self._labels: list[FittedLabel] = []
        self.rows: list[tuple[str, str, str]] = []
        order = sorted(range(len(sheet.seats)), key=sheet.places.__getitem__)
        columns = 1 if len(order) <= MOST_IN_A_COLUMN else 2
        self._depth = -(-len(order) // columns)
        self._columns = columns
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(theme.px(12))
        grid.setVerticalSpacing(6)
        grid.setColumnStretch(0, 1)
        for index, seat in enumerate(order):
            column, row = divmod(index, self._depth)
            points = self.tr("%n point(s)", "", sheet.totals[seat])
            self.rows.append((f"{sheet.places[seat]}.", sheet.names[seat], points))
            ink = theme.colours().text
            place, total = FittedLabel(self, 20, ink, bold=True), FittedLabel(self, 17, ink)
            name = FittedLabel(self, 20, theme.colours().seat(seat), bold=True)
            for label, text in zip((place, name, total), self.rows[-1], strict=True):
                label.setText(text)
            self._labels += (place, name, total)
            self._tokens.append(Token(seat))
            for label in (place, total):
                label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            for offset, widget in enumerate((place, self._tokens[-1], name, total)):
                grid.addWidget(widget, row, 1 + 5 * column + offset)
            grid.setColumnStretch(5 + 5 * column, 1)
        self._grow(1)
        self.least_height = self.sizeHint().height()

    def fill(self, width: int, height: int) -> None:
        """Grow into room that the card's other pages need, or shrink so that all places show."""
        down = (height / self._depth - 10) / theme.px(TOKEN)
        across = max(1, width / (self._columns * theme.px(420)))
        self._grow(max(LEAST_GROWTH, min(MOST_GROWTH, down, across)))

    def _grow(self, growth: float) -> None:
        side = theme.px(TOKEN * growth)
        for token in self._tokens:
            token.setFixedSize(side, side)
        for label in self._labels:
            label.growth = growth
            label.updateGeometry()
