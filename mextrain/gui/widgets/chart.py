"""A line chart. Each line has its own marker and ends in its name, so colour only helps."""

import math
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from mextrain.engine import ScoreSheet
from mextrain.gui import theme
from mextrain.gui.text.score_words import side_names
from mextrain.gui.theme import ink
from mextrain.gui.theme.art import round_pen
from mextrain.gui.theme.themes import Theme

TEXT_SIZE = 13
_EMPTY_TOP = 50
# Corners, turn in degrees and whether it is filled. Lines of one colour never share one.
_MARKERS = [
    (*shape, fill) for fill in (True, False) for shape in ((24, 0), (4, 45), (3, 0), (4, 0))
]


class Line(NamedTuple):
    name: str
    values: Sequence[float]


class Plot(NamedTuple):
    """A line's values belong to the first of `steps`, and may stop before the last."""

    steps: Sequence[str] = ()
    lines: Sequence[Line] = ()


def running_totals(sheet: ScoreSheet) -> Plot:
    rows = sheet.rows()
    last = len(rows) if sheet.is_over else sheet.last_round or len(rows) + 1
    lines = [
        Line(name, [0, *(row.totals[number] for row in rows)])
        for number, name in enumerate(side_names(sheet))
    ]
    return Plot(["", *map(str, range(1, last + 1))], lines)


class LineChart(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.plot = Plot()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_plot(self, plot: Plot) -> None:
        self.plot = plot
        told = (
            f"{line.name} {', '.join(f'{value:.0f}' for value in line.values)}".strip()
            for line in plot.lines
        )
        self.setAccessibleDescription("; ".join(told))
        self.updateGeometry()
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(260), theme.px(max(150, 60 + 18 * len(self.plot.lines))))

    def sizeHint(self) -> QSize:
        # A scroll area would sooner scroll than give less than this.
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_chart(
                painter, QRectF(self.rect()), self.plot, theme.colours(), theme.font(TEXT_SIZE)
            )


def paint_chart(painter: QPainter, area: QRectF, plot: Plot, colours: Theme, font: QFont) -> None:
    """Everything is sized by `font`, which has a size in pixels."""
    if not plot.lines:
        return
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(font)
    chart = _Chart(painter, area, plot, colours)
    chart.paint_axes()
    chart.paint_lines()
    chart.paint_names()


def grid_step(highest: float, most_lines: int) -> int:
    """The smallest of 1, 2, 5, 10, 20 and so on that reaches `highest` in `most_lines` steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most_lines >= highest))


def spread(wanted: Sequence[float], gap: float, top: float, bottom: float) -> list[float]:
    """Heights near those `wanted`, in the same order, at least `gap` apart."""
    placed = list(wanted)
    order = sorted(range(len(placed)), key=placed.__getitem__)
    for index in order:
        placed[index] = max(placed[index], top)
        top = placed[index] + gap
    for index in reversed(order):
        placed[index] = min(placed[index], bottom)
        bottom = placed[index] - gap
    return placed


class _Chart:
    def __init__(self, painter: QPainter, area: QRectF, plot: Plot, colours: Theme) -> None:
        self.painter, self.area, self.plot, self.theme = painter, area, plot, colours
        self.metrics = QFontMetricsF(painter.font())
        self.em = em = painter.font().pixelSize()
        values = [0, *(value for line in plot.lines for value in line.values)]
        lowest, highest = min(values), max(values) or _EMPTY_TOP
        self.step = grid_step(highest - lowest, max(3, min(8, int(area.height() / (3 * em)))))
        self.bottom = math.floor(lowest / self.step) * self.step
        self.top = math.ceil(highest / self.step) * self.step
        widest = max(self.metrics.horizontalAdvance(line.name) for line in plot.lines)
        self.name_width = min(widest + 1, area.width() * 0.35)
        figures = max(self.metrics.horizontalAdvance(str(end)) for end in (self.top, self.bottom))
        left = max(figures + em, self._step_width() / 2)
        right = self.name_width + 3 * em if widest else self._step_width() / 2 + em
        self.frame = area.adjusted(left, em, -right, -2 * em)

    def paint_axes(self) -> None:
        painter, frame, em = self.painter, self.frame, self.em
        for value in range(self.bottom, self.top + 1, self.step):
            y = self._point(0, value).y()
            rule = QColor(self.theme.border)
            rule.setAlphaF(0.35 if value else 1)
            painter.setPen(QPen(rule, em / 13))
            painter.drawLine(QLineF(frame.left(), y, frame.right(), y))
            painter.setPen(QColor(self.theme.muted))
            box = QRectF(self.area.left(), y - em, frame.left() - self.area.left() - em / 2, 2 * em)
            painter.drawText(box, ink.RIGHT, str(value))
        room = self._step_width() + em
        free_from, previous = -math.inf, ""
        for place, text in enumerate(self.plot.steps):
            x = self._point(place, 0).x()
            if text != previous and x >= free_from:
                box = QRectF(x - room / 2, frame.bottom() + em / 4, room, 1.6 * em)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
                free_from, previous = x + room, text

    def paint_lines(self) -> None:
        for number, line in enumerate(self.plot.lines):
            points = [self._point(place, value) for place, value in enumerate(line.values)]
            self.painter.setPen(round_pen(self.theme.seat(number), self.em / 6))
            self.painter.drawPolyline(QPolygonF(points))
            for point, step in zip(points, self.plot.steps, strict=False):
                if step:
                    self._paint_marker(point, number)

    def paint_names(self) -> None:
        em, lines = self.em, self.plot.lines
        ends = [self._point(len(line.values) - 1, line.values[-1]) for line in lines]
        lowest = self.frame.bottom() - 0.8 * em
        heights = spread([end.y() for end in ends], 1.3 * em, self.frame.top(), lowest)
        for number, (line, end, y) in enumerate(zip(lines, ends, heights, strict=True)):
            if not line.name:
                continue
            self._paint_marker(QPointF(end.x() + 1.6 * em, y), number)
            name = self.metrics.elidedText(line.name, Qt.TextElideMode.ElideRight, self.name_width)
            self.painter.setPen(QColor(self.theme.seat(number)))
            box = QRectF(end.x() + 2.5 * em, y - em, self.name_width + em, 2 * em)
            self.painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, name)

    def _paint_marker(self, centre: QPointF, number: int) -> None:
        corners, turn, is_filled = _MARKERS[number % len(_MARKERS)]
        radius = self.em * (0.28 if corners > 4 else 0.38)
        angles = (math.radians(turn + 360 * corner / corners) for corner in range(corners))
        outline = [centre + QPointF(math.sin(a), -math.cos(a)) * radius for a in angles]
        colour = self.theme.seat(number)
        self.painter.setPen(round_pen(colour, self.em / 8))
        self.painter.setBrush(QColor(colour if is_filled else self.theme.surface))
        self.painter.drawPolygon(QPolygonF(outline))

    def _step_width(self) -> float:
        return max(map(self.metrics.horizontalAdvance, self.plot.steps))

    def _point(self, place: int, value: float) -> QPointF:
        steps = len(self.plot.steps)
        across = place / (steps - 1) if steps > 1 else 0.5
        up = (value - self.bottom) / (self.top - self.bottom)
        return QPointF(
            self.frame.left() + across * self.frame.width(),
            self.frame.bottom() - up * self.frame.height(),
        )
