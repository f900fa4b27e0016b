"""The start screen's picture: a locomotive hauls dominoes through the desert to the game's name."""

from itertools import cycle, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme
from mextrain.gui.theme.art import paint_locomotive, round_pen
from mextrain.gui.theme.themes import Theme
from mextrain.gui.theme.tile_art import Face, paint_tile

# The picture is drawn 150 high, and as wide as the window makes it.
_HEIGHT = 150
_RAIL = 138
_NARROWEST = 700
_LOWEST = 76
_CHAIN = (12, 9, 5, 3, 8, 2, 10, 7, 1, 6, 11, 4)
_MESAS = (
    *((0, 40), (60, 44), (84, 78), (170, 80), (190, 52), (290, 36), (380, 46), (402, 96)),
    *((452, 98), (470, 62), (520, 58), (536, 74), (580, 74), (610, 42), (720, 40)),
)
_CACTI = ((-38, 84), (392, 52), (700, 112), (742, 88), (930, 104), (1180, 110))
_SMOKE = ((0, 0, 7), (15, -10, 9), (36, -17, 11), (64, -20, 12), (96, -19, 10), (126, -16, 7))


class Banner(QWidget):
    """Transparent, to lie on felt. Its sign lines up with the cards, `margin` from the edge."""

    def __init__(self) -> None:
        super().__init__()
        self.margin = 0
        self.setAccessibleName(self.tr("Mexican Train"))
        self.setMinimumHeight(_LOWEST)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        zoom = min(self.height() / _HEIGHT, self.width() / _NARROWEST)
        width = self.width() / zoom
        left = self.margin / zoom
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, self.height() - _HEIGHT * zoom)
            painter.scale(zoom, zoom)
            if colours.name != "contrast":
                _paint_desert(painter, left, width, colours)
            self._paint_sign(painter, QRectF(left, 20, 350, 88), colours)
            _paint_track(painter, width, colours)
            _paint_train(painter, left + 420, width, colours)

    def _paint_sign(self, painter: QPainter, board: QRectF, colours: Theme) -> None:
        painter.setPen(
            round_pen(colours.wood_edge if colours.name != "contrast" else colours.rail, 9)
        )
        for x in (board.left() + 46, board.right() - 46):
            painter.drawLine(QLineF(x, board.bottom(), x, _RAIL))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 60))
        painter.drawRoundedRect(board.translated(0, 5), 16, 16)
        painter.setBrush(QColor(colours.surface))
        painter.setPen(round_pen(colours.brass, 3))
        painter.drawRoundedRect(board, 16, 16)
        painter.setPen(round_pen(colours.brass, 0.8))
        painter.drawRoundedRect(board.adjusted(6, 6, -6, -6), 11, 11)
        name = board.adjusted(22, 10, -22, -30)
        _paint_words(painter, name, self.tr("Mexican Train"), 40, 0, colours.text)
        kind = board.adjusted(22, 58, -22, -12)
        taken = _paint_words(painter, kind, self.tr("Dominoes").upper(), 13, 4, colours.accent)
        painter.setPen(round_pen(colours.brass, 1.2))
        middle = kind.center()
        for side in (-1, 1):
            near, far = middle.x() + side * (taken / 2 + 12), middle.x() + side * 140
            painter.drawLine(QLineF(near, middle.y(), far, middle.y()))


def _paint_words(
    painter: QPainter, box: QRectF, words: str, size: int, spacing: int, colour: str
) -> float:
    """Centre `words`, smaller if they are too long, and return their width."""
    font = theme.font(size, bold=True, scaled=False)
    font.setLetterSpacing(font.SpacingType.AbsoluteSpacing, spacing)
    width = QFontMetricsF(font).horizontalAdvance(words)
    font.setPixelSize(min(size, int(size * box.width() / max(1, width))))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, words)
    return min(width, box.width())


def _paint_desert(painter: QPainter, left: float, width: float, colours: Theme) -> None:
    period = _MESAS[-1][0]
    skyline = QPainterPath(QPointF(0, _RAIL))
    for start in range(0, int(width) + 1, period):
        for offset, height in _MESAS:
            skyline.lineTo(start + offset, _RAIL - height)
    skyline.lineTo(skyline.currentPosition().x(), _RAIL)
    shade = QColor(colours.felt_edge)
    shade.setAlpha(120)
    painter.fillPath(skyline, shade)
    for offset, height in _CACTI:
        x, top, arm = left + offset, _RAIL - height, height / 6
        cactus = QPainterPath(QPointF(x, _RAIL))
        cactus.lineTo(x, top)
        for side, drop in ((-1, 2.4), (1, 1.8)):
            elbow = QPointF(x + side * arm, top + drop * arm)
            cactus.moveTo(x, elbow.y())
            cactus.quadTo(elbow, elbow - QPointF(0, arm * 0.7))
            cactus.lineTo(elbow - QPointF(0, arm * 1.2))
        painter.strokePath(cactus, round_pen(colours.tie, height / 11))


def _paint_track(painter: QPainter, width: float, colours: Theme) -> None:
    for x in range(4, int(width), 22):
        painter.fillRect(QRectF(x, _RAIL + 3, 13, 6), QColor(colours.tie))
    painter.fillRect(QRectF(0, _RAIL, width, 3), QColor(colours.rail))


def _paint_train(painter: QPainter, front: float, width: float, colours: Theme) -> None:
    dark = QColor(colours.on_lit)
    painter.setPen(Qt.PenStyle.NoPen)
    for age, (x, y, radius) in enumerate(_SMOKE):
        smoke = QColor(colours.on_sign)
        smoke.setAlpha(200 - 33 * age)
        painter.setBrush(smoke)
        painter.drawEllipse(QPointF(front + 32 + x, 42 + y), radius, radius)
    wagon = front + 122 + 54
    painter.setPen(round_pen(colours.brass, 3))
    painter.drawLine(QLineF(front + 100, _RAIL - 16, width, _RAIL - 16))
    paint_locomotive(painter, QRectF(front, _RAIL - 87, 122, 87), QColor(colours.lit), dark, -1)
    for first, second in pairwise(cycle(_CHAIN)):
        if wagon - 46 > width:
            break
        painter.save()
        painter.translate(wagon, _RAIL - 41)
        paint_tile(painter, Face(first, second), 46, colours)
        for x in (-27, 27):
            painter.setPen(round_pen(colours.brass, 2.5))
            painter.setBrush(dark)
            painter.drawEllipse(QPointF(x, 32), 8, 8)
            painter.drawPoint(QPointF(x, 32))
        painter.restore()
        wagon += 100
