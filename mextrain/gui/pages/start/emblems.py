"""The start screen's large buttons, and their pictures, each drawn in a box of 100 by 80."""

from collections.abc import Callable

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from mextrain.engine.seats import CAST, Seat
from mextrain.gui import theme, widgets
from mextrain.gui.theme.art import paint_locomotive, paint_portrait, round_pen
from mextrain.gui.theme.themes import LIGHT, Theme
from mextrain.gui.theme.tile_art import Face, paint_tile

Drawing = Callable[[QPainter, Theme], None]


class Choice(QPushButton):
    """With `stacked`, the picture stands above the words, else beside them. The words wrap."""

    def __init__(self, parent: QWidget, drawing: Drawing, stacked: bool = False) -> None:
        super().__init__(parent)
        self.title = widgets.label(role="heading", wrap=True)
        self.detail = widgets.label(role="muted", wrap=True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.emblem = Emblem(drawing)
        words = widgets.column(self.title, self.detail, spacing=0)
        words.insertStretch(0)
        words.addStretch()
        if stacked:
            self.title.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            self.detail.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self._layout = (widgets.column if stacked else widgets.row)(
            (self.emblem, int(stacked)),
            (words, int(not stacked)),
            on=self,
            margins=(10, 8, 10, 8),
            spacing=4 if stacked else 10,
        )

    def set_words(self, title: str, detail: str) -> None:
        self.title.setText(title)
        self.detail.setText(detail)
        self.setAccessibleName(title)
        self.setAccessibleDescription(detail)

    def sizeHint(self) -> QSize:
        return self._layout.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._layout.minimumSize()


class Emblem(QWidget):
    """Shows a drawing at a size that follows the text beside it."""

    def __init__(self, drawing: Drawing) -> None:
        super().__init__()
        self._drawing = drawing

    def minimumSizeHint(self) -> QSize:
        return QSize(self.font().pixelSize() * 7 // 2, self.font().pixelSize() * 3)

    def paintEvent(self, event: QPaintEvent) -> None:
        zoom = min(self.width() / 100, self.height() / 80)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self.width() / 2 - 50 * zoom, self.height() / 2 - 40 * zoom)
            painter.scale(zoom, zoom)
            self._drawing(painter, theme.colours())


def locomotives(painter: QPainter, colours: Theme) -> None:
    for seat in (2, 1, 0):
        _locomotive(painter, colours, seat, QRectF(2 + 14 * seat, 29 - 13 * seat, 68, 49))


def tiles(painter: QPainter, colours: Theme) -> None:
    for place, numbers in enumerate(((6, 1), (9, 9), (4, 2)), start=-1):
        centre = QPointF(50 + 25 * place, 37 + 4 * abs(place))
        _tile(painter, colours, Face(*numbers, upright=True), centre, 17 * place)


def faces(rivals: Callable[[], list[Seat]]) -> Drawing:
    def draw(painter: QPainter, colours: Theme) -> None:
        for seat, (x, y) in zip(rivals(), ((27, 0), (3, 34), (51, 34)), strict=True):
            if seat in CAST:
                paint_portrait(painter, seat.name, QRectF(x, y, 46, 46))

    return draw


def puzzle(painter: QPainter, colours: Theme) -> None:
    _tile(painter, colours, Face(5, 3), QPointF(33, 58))
    _tile(painter, colours, Face(3, 6, upright=True), QPointF(81, 41), 192)
    painter.setPen(QColor(colours.accent))
    painter.setFont(theme.font(44, bold=True, scaled=False))
    painter.drawText(QRectF(3, -8, 60, 54), Qt.AlignmentFlag.AlignCenter, "?")


def pad(painter: QPainter, colours: Theme) -> None:
    painter.setPen(round_pen(colours.border, 2))
    painter.setBrush(QColor(Qt.GlobalColor.white))
    painter.drawRoundedRect(QRectF(20, 8, 60, 70), 5, 5)
    painter.setPen(round_pen(LIGHT.border, 3))
    for row in range(4):
        painter.drawLine(QLineF(30, 30 + 12 * row, 70 - 12 * (row % 2), 30 + 12 * row))
    for colour, width in ((colours.on_fill, 12), (colours.fill(0), 8)):
        painter.setPen(round_pen(colour, width))
        painter.drawLine(QLineF(66, 56, 91, 16))
    painter.setPen(round_pen(colours.on_fill, 4))
    painter.drawLine(QLineF(65, 58, 60, 66))


def phones(painter: QPainter, colours: Theme) -> None:
    for seat, (x, turn, numbers) in enumerate(((30, -12, (5, 3)), (69, 10, (3, 6)))):
        painter.save()
        painter.translate(x, 40)
        painter.rotate(turn)
        painter.setPen(round_pen(colours.on_fill, 2))
        painter.setBrush(QColor(colours.fill(seat)))
        painter.drawRoundedRect(QRectF(-20, -35, 40, 70), 7, 7)
        painter.drawLine(QLineF(-4, 29, 4, 29))
        painter.scale(0.85, 0.85)
        _tile(painter, colours, Face(*numbers, upright=True), QPointF(0, -4))
        painter.restore()


def joining(painter: QPainter, colours: Theme) -> None:
    _locomotive(painter, colours, 2, QRectF(0, 28, 68, 49))
    painter.setPen(round_pen(colours.text, 5))
    for radius in (8, 19, 30):
        painter.drawArc(QRectF(65 - radius, 34 - radius, 2 * radius, 2 * radius), 0, 90 * 16)


def _locomotive(painter: QPainter, colours: Theme, seat: int, box: QRectF) -> None:
    paint_locomotive(painter, box, QColor(colours.fill(seat)), QColor(colours.on_fill))


def _tile(painter: QPainter, colours: Theme, face: Face, centre: QPointF, turn: float = 0) -> None:
    painter.save()
    painter.translate(centre)
    painter.rotate(turn)
    paint_tile(painter, face, 30, colours)
    painter.restore()
