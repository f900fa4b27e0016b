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

from mextrain.gui import look
from mextrain.gui.scores import words
from mextrain.gui.scores.model import PARTS_ROLE, Index, ScoreModel
from mextrain.gui.scores.tables import CellDelegate

_SMALL_TEXT = 13
_PIPS_TEXT = 16


def _wrapping() -> QTextOption:
    option = QTextOption(Qt.AlignmentFlag.AlignCenter)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    return option


def _wrapped_height(text: str, width: int) -> int:
    layout = QTextLayout(text, look.font(bold=True))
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
        metrics = QFontMetrics(look.font(bold=True))
        pieces = name.replace("-", "- ").split()
        return max(map(metrics.horizontalAdvance, pieces), default=0) + look.px(10)

    def height_for(self, widths: list[int]) -> int:
        return look.px(16) + max(
            _wrapped_height(seat.name, width - 2 * look.px(4))
            + (0 if seat.is_person else look.px(_SMALL_TEXT + 4))
            for seat, width in zip(self._model.seats, widths, strict=True)
        )

    def paintSection(self, painter: QPainter, rect: QRect, logicalIndex: int) -> None:
        theme = look.theme()
        painter.fillRect(rect, QColor(theme.button))
        box = QRectF(rect.adjusted(look.px(4), 0, -look.px(4), -look.px(4)))
        seat = self._model.seat_at(logicalIndex)
        painter.setPen(QColor(theme.text))
        if seat is not None:
            stripe = QRectF(box.left(), box.bottom(), box.width(), look.px(4))
            painter.fillRect(stripe, QColor(theme.seat(seat)))
            if kind := words.seat_kind(self._model.seats[seat]):
                box.adjust(0, look.px(3), 0, -look.px(3))
                painter.setFont(look.font(_SMALL_TEXT))
                painter.drawText(
                    box, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, kind
                )
                box.adjust(0, 0, 0, -look.px(_SMALL_TEXT + 3))
        painter.setFont(look.font(bold=True))
        title = self._model.headerData(logicalIndex, Qt.Orientation.Horizontal)
        painter.drawText(box, title or "", _wrapping())


def score_widths(model: ScoreModel) -> tuple[int, int]:
    """The room that a round's pips need, and the running total beside them."""
    pips, total = model.widest
    return (
        QFontMetrics(look.font(_PIPS_TEXT, bold=True)).horizontalAdvance(pips) + look.px(2),
        QFontMetrics(look.font(_SMALL_TEXT)).horizontalAdvance(total) + look.px(2),
    )


class ScoreCells(CellDelegate):
    def __init__(self, model: ScoreModel, view: QAbstractItemView) -> None:
        super().__init__(view)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        is_total = index.row() == self._model.total_row
        is_score = self._model.seat_at(index.column()) is not None
        theme = look.theme()
        strong, faint = theme.text, theme.muted
        if self.paint_backdrop(painter, option.rect, index):
            strong = faint = theme.on_accent
        first, second = index.data(PARTS_ROLE)
        painter.save()
        if is_total and is_score:
            _paint_total(painter, option.rect, first, second)
        elif is_score:
            left, right = score_widths(self._model)
            cell = option.rect.translated((left - right) // 2, 0)
            _paint_score(painter, cell, (first, strong), (second, faint))
        else:
            is_played = is_total or self._model.has_ended(index.row())
            painter.setPen(QColor(strong if is_played else faint))
            painter.setFont(look.font(bold=is_total))
            room = option.rect.width() - look.px(8)
            text = painter.fontMetrics().elidedText(first, Qt.TextElideMode.ElideRight, room)
            painter.drawText(option.rect, Qt.AlignmentFlag.AlignCenter, text)
        painter.restore()


def _paint_score(
    painter: QPainter, cell: QRect, pips: tuple[str, str], total: tuple[str, str]
) -> None:
    """Each is a text and its colour. They meet in the middle, so that digits line up."""
    middle, gap = cell.center().x(), look.px(2)
    painter.setFont(look.font(_PIPS_TEXT, bold=True))
    baseline = cell.center().y() + painter.fontMetrics().capHeight() // 2 + 1
    painter.setPen(QColor(pips[1]))
    painter.drawText(
        middle - gap - painter.fontMetrics().horizontalAdvance(pips[0]), baseline, pips[0]
    )
    painter.setFont(look.font(_SMALL_TEXT))
    painter.setPen(QColor(total[1]))
    painter.drawText(middle + gap, baseline, total[0])


def _paint_total(painter: QPainter, cell: QRect, total: str, place: str) -> None:
    theme = look.theme()
    box = QRectF(cell).adjusted(3, 3, -3, -3)
    if place:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.accent))
        painter.drawRoundedRect(box, look.px(7), look.px(7))
    painter.setPen(QColor(theme.on_accent if place else theme.text))
    if place:
        painter.setFont(look.font(_SMALL_TEXT))
        bottom = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
        painter.drawText(box.adjusted(0, 0, 0, -look.px(2)), bottom, place)
        box.adjust(0, 0, 0, -look.px(_SMALL_TEXT + 2))
    painter.setFont(look.font(20, bold=True))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, total)
