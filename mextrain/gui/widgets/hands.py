"""Hands laid face up: at a round's end, in the replay, and when playing with open hands."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget, QWidgetItem

from mextrain.engine import Tile
from mextrain.gui import theme, widgets


class ShownHand(NamedTuple):
    name: str
    colour: str
    tiles: Sequence[Tile]
    note: str
    total: str = ""


class HandsGrid(QWidget):
    """A row a hand. `stacked` puts the words above the tiles, for a narrow place."""

    def __init__(self, highest: int, unit: int, stacked: bool = False, note_role: str = "") -> None:
        super().__init__()
        self._highest, self._unit, self._stacked = highest, unit, stacked
        self._note_role = note_role
        self.rows: list[tuple[QLabel, widgets.TileStrip, QLabel, QLabel]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 6, 0)
        self._grid.setHorizontalSpacing(theme.px(14))
        self._grid.setVerticalSpacing(theme.px(unit / 6))
        self._grid.setColumnStretch(0 if stacked else 1, 1)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)

    def show_hands(self, hands: Sequence[ShownHand]) -> None:
        while len(self.rows) < len(hands):
            self._add_row(hands[len(self.rows)].colour)
        for (name, strip, note, total), hand in zip(self.rows, hands, strict=True):
            name.setText(hand.name)
            strip.set_tiles(hand.tiles)
            note.setText(hand.note)
            total.setText(hand.total)

    def height_at(self, unit: int, width: int) -> int:
        """Draw the tiles at `unit`, and say how tall the rows will be side by side in `width`."""
        for row in self.rows:
            row[1].set_unit(unit)
        words = sum(
            max(QWidgetItem(row[column]).sizeHint().width() for row in self.rows)
            for column in (0, 2, 3)
        )
        room = width - words - 3 * self._grid.horizontalSpacing() - 6
        return sum(row[1].heightForWidth(room) + self._grid.verticalSpacing() for row in self.rows)

    def _add_row(self, colour: str) -> None:
        name, total = widgets.label(role="strong", wrap=self._stacked), widgets.label()
        note = widgets.label(role=self._note_role)
        name.setStyleSheet(f"color: {colour}")
        for label in (note, total):
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        strip = widgets.TileStrip(self._highest, self._unit)
        row = len(self.rows)
        if self._stacked:
            self._grid.addWidget(name, 2 * row, 0)
            self._grid.addWidget(note, 2 * row, 1)
            self._grid.addWidget(strip, 2 * row + 1, 0, 1, 2)
        else:
            for column, widget in enumerate((name, strip, note, total)):
                self._grid.addWidget(widget, row, column)
        self.rows.append((name, strip, note, total))
