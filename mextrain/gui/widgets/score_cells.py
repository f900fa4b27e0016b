"""How the score sheet's headings and cells are drawn."""

from __future__ import annotations

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyleOptionViewItem,
    QWidget,
)

from mextrain.gui import theme
from mextrain.gui.text import score_words
from mextrain.gui.widgets.item_views import CellDelegate
from mextrain.gui.widgets.score_model import PARTS_ROLE, Index, ScoreModel

_SMALL_TEXT = 13
_PIPS_TEXT = 16


def _wrapping() -> QTextOption:
    option = QTextOption(Qt.AlignmentFlag.AlignCenter)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


def _wrapped_height(text: str, width: int) -> int:
    layout = QTextLayout(text, theme.font(bold=True))
    layout.setTextOption(_wrapping())
    height = 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        height += line.height()
    layout.endLayout()
    return round(height)


class NameHeader(QHeaderView):
    """Wraps long names instead of cutting them, and adds each seat's level and colour."""

    def __init__(self, model: ScoreModel, parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._model = model
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def width_for(self, name: str) -> int:
        """The least that breaks no word."""
        metrics = QFontMetrics(theme.font(bold=True))
        pieces = name.replace("-", "- ").split()
        return max(map(metrics.horizontalAdvance, pieces), default=0) + theme.px(10)

    def height_for(self, widths: list[int]) -> int:
        return theme.px(16) + max(
            _wrapped_height(seat.name, width - 2 * theme.px(4))
            + (0 if seat.is_person else theme.px(_SMALL_TEXT + 4))
            for seat, width in zip(self._model.seats, widths, strict=True)
        )

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        colours = theme.colours()
        painter.fillRect(rect, QColor(colours.button))
        box = QRectF(rect.adjusted(theme.px(4), 0, -theme.px(4), -theme.px(4)))
        seat = self._model.seat_at(logicalIndex)
        painter.setPen(QColor(colours.text))
        if seat is not None:
            stripe = QRectF(box.left(), box.bottom(), box.width(), theme.px(4))
            painter.fillRect(stripe, QColor(colours.seat(seat)))
            if kind := score_words.seat_kind(self._model.seats[seat]):
                box.adjust(0, theme.px(3), 0, -theme.px(3))
                painter.setFont(theme.font(_SMALL_TEXT))
                painter.drawText(
                    box, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, kind
                )
                box.adjust(0, 0, 0, -theme.px(_SMALL_TEXT + 3))
        painter.setFont(theme.font(bold=True))
        title = self._model.headerData(logicalIndex, Qt.Orientation.Horizontal)
        painter.drawText(box, title or "", _wrapping())


def score_widths(model: ScoreModel) -> tuple[int, int]:
    """The room that a round's pips need, and the running total beside them."""
    pips, total = model.widest
    return (
        QFontMetrics(theme.font(_PIPS_TEXT, bold=True)).horizontalAdvance(pips) + theme.px(2),
        QFontMetrics(theme.font(_SMALL_TEXT)).horizontalAdvance(total) + theme.px(2),
    )


class ScoreCells(CellDelegate):
    def __init__(self, model: ScoreModel, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        is_total = index.row() == self._model.total_row
        is_score = self._model.seat_at(index.column()) is not None
        colours = theme.colours()
        strong, faint = colours.text, colours.muted
        if self.paint_backdrop(painter, option.rect, index):
            strong = faint = colours.on_accent
        first, second = index.data(PARTS_ROLE)
        painter.save()
        if is_total and is_score:
            leads = self._model.seat_at(index.column()) in self._model.leaders
            _paint_total(painter, option.rect, first, second, leads)
        elif is_score:
            left, right = score_widths(self._model)
            cell = option.rect.translated((left - right) // 2, 0)
            _paint_score(painter, cell, (first, strong), (second, faint))
        else:
            is_played = is_total or self._model.has_ended(index.row())
            painter.setPen(QColor(strong if is_played else faint))
            painter.setFont(theme.font(bold=is_total))
            room = option.rect.width() - theme.px(8)
            text = painter.fontMetrics().elidedText(first, Qt.TextElideMode.ElideRight, room)
            painter.drawText(option.rect, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()


def _paint_score(
    painter: QPainter, cell: QRect, pips: tuple[str, str], total: tuple[str, str]
) -> None:
    """Each is a text and its colour. They meet in the middle, so that digits line up."""
    middle, gap = cell.center().x(), theme.px(2)
    painter.setFont(theme.font(_PIPS_TEXT, bold=True))
    baseline = cell.center().y() + painter.fontMetrics().capHeight() // 2 + 1
    painter.setPen(QColor(pips[1]))
    painter.drawText(
        middle - gap - painter.fontMetrics().horizontalAdvance(pips[0]), baseline, pips[0]
    )
    painter.setFont(theme.font(_SMALL_TEXT))
    painter.setPen(QColor(total[1]))
    painter.drawText(middle + gap, baseline, total[0])


def _paint_total(painter: QPainter, cell: QRect, total: str, place: str, leads: bool) -> None:
    colours = theme.colours()
    box = QRectF(cell).adjusted(3, 3, -3, -3)
    if leads:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.accent))
        painter.drawRoundedRect(box, theme.px(7), theme.px(7))
    painter.setPen(QColor(colours.on_accent if leads else colours.text))
    if place:
        painter.setFont(theme.font(_SMALL_TEXT))
        bottom = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        painter.drawText(box.adjusted(0, 0, 0, -theme.px(2)), bottom, place)
        box.adjust(0, 0, 0, -theme.px(_SMALL_TEXT + 2))
    painter.setFont(theme.font(20, bold=True))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, total)
