"""The replay's hands and boneyard, as large as there is room for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLabel, QScrollArea, QWidget

from mextrain.engine import Match, Revealed, Tile
from mextrain.gui import theme, widgets

_UNITS = (48, 42, 36, 32, 28, 25, 22)
_GAP = 2
_BESIDE_BAR = 6
_NAME_SHARE = 0.16


class HandRow(NamedTuple):
    name: QLabel
    strip: widgets.TileStrip
    note: QLabel


class FaceUp(QWidget):
    """A row for each hand, scrolled to the seat that moves, and one for the boneyard."""

    def __init__(self, match: Match) -> None:
        super().__init__()
        self._score = match.rules.score
        self._names = [*(seat.name for seat in match.seats), self.tr("Boneyard")]
        colours = [*map(theme.colours().seat, range(match.rules.players)), theme.colours().text]
        self.rows = [
            _row(name, colour, match.rules.highest)
            for name, colour in zip(self._names, colours, strict=True)
        ]
        self.hands_area, self.boneyard_area = _area(self.rows[:-1]), _area(self.rows[-1:])
        self._mover = 0
        self._following = QTimer(self, singleShot=True)
        self._following.timeout.connect(self._follow_mover)
        self.hands_area.verticalScrollBar().rangeChanged.connect(lambda: self._following.start(0))
        widgets.column(self.hands_area, self.boneyard_area, on=self, margins=0, spacing=theme.px(6))

    def show_tiles(self, revealed: Revealed, mover: int | None) -> None:
        for row, hand in zip(self.rows, revealed.hands, strict=False):
            row.strip.set_tiles(hand)
            row.note.setText(self._pips(self._score(hand)))
        self.rows[-1].strip.set_tiles(revealed.boneyard)
        self.rows[-1].note.setText(self._boneyard_note(bool(revealed.boneyard)))
        if mover is not None:
            self._mover = mover
            self._following.start(0)  # The rows are laid out anew first.

    def fit(self, deal: Revealed, width: int, most_height: int) -> None:
        """Sized for the deal and then left alone, so that the table does not jump about."""
        bar = self.hands_area.verticalScrollBar().sizeHint().width()
        room = self._fit_words(width - bar - _BESIDE_BAR)
        piles = [*deal.hands, deal.boneyard]
        for unit in _UNITS:
            heights = [
                _height(row, pile, unit, room) for row, pile in zip(self.rows, piles, strict=True)
            ]
            hands, boneyard = sum(heights[:-1]) + _GAP * (len(heights) - 2), heights[-1]
            if hands + boneyard <= most_height:
                break
        line = self.rows[-1].strip.minimumSizeHint().height()
        boneyard = min(boneyard, max(1, (most_height - hands) // line) * line)
        self.boneyard_area.setFixedHeight(boneyard)
        self.hands_area.setFixedHeight(min(hands, max(line, most_height - boneyard)))

    def _boneyard_note(self, has_tiles: bool) -> str:
        return self.tr("next first") if has_tiles else self.tr("empty")

    def _pips(self, count: int) -> str:
        return self.tr("%n pip(s)", "", count)

    def _fit_words(self, width: int) -> int:
        """Give the names and notes steady widths, and return what is left for the tiles."""
        bold, plain = QFontMetrics(theme.font(bold=True)), QFontMetrics(theme.font())
        names = [bold.horizontalAdvance(name) + 2 for name in self._names]
        name_width = min(max(names), max(names[-1], int(width * _NAME_SHARE)))
        notes = (self._pips(888), self._boneyard_note(True))
        note_width = max(map(plain.horizontalAdvance, notes)) + theme.px(8)
        has_notes = note_width < width * _NAME_SHARE
        for row, name in zip(self.rows, self._names, strict=True):
            row.name.setText(bold.elidedText(name, Qt.TextElideMode.ElideRight, name_width))
            row.name.setFixedWidth(name_width)
            row.note.setFixedWidth(note_width)
            row.note.setVisible(has_notes)
        return width - name_width - theme.px(10) - (note_width + theme.px(10)) * has_notes

    def _follow_mover(self) -> None:
        strip = self.rows[self._mover].strip
        bar, height = self.hands_area.verticalScrollBar(), self.hands_area.height()
        bar.setValue(min(strip.y(), max(bar.value(), strip.y() + strip.height() - height)))


def _row(name: str, colour: str, highest: int) -> HandRow:
    row = HandRow(widgets.label(name, "strong"), widgets.TileStrip(highest), widgets.label())
    row.name.setStyleSheet(f"color: {colour}")
    row.name.setToolTip(widgets.tooltip(name))
    row.name.setAccessibleName(name)
    row.note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return row


def _area(rows: Sequence[HandRow]) -> QScrollArea:
    content = QWidget()
    lines = widgets.column(on=content, margins=(0, 0, _BESIDE_BAR, 0), spacing=_GAP)
    for row in rows:
        line = widgets.row(row.name, (row.strip, 1), row.note, spacing=theme.px(10))
        for words in (row.name, row.note):
            line.setAlignment(words, Qt.AlignmentFlag.AlignTop)
        lines.addLayout(line)
    lines.addStretch()
    area = widgets.scrolling(content)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def _height(row: HandRow, tiles: Sequence[Tile], unit: int, room: int) -> int:
    """Set the row up for tiles of this size, and say how tall it then is."""
    row.strip.set_unit(unit)
    row.strip.set_tiles(tiles)
    for words in (row.name, row.note):
        words.setFixedHeight(row.strip.minimumSizeHint().height())
    return row.strip.heightForWidth(room)
