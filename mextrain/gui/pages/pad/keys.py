"""Large keys for a finger: the digits, and the halves of tiles."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from mextrain.engine import Tile
from mextrain.gui import theme
from mextrain.gui.theme import ink
from mextrain.gui.theme.art import round_pen
from mextrain.gui.theme.tile_art import pip_layout


class Key(QPushButton):
    """Its sign is as large as the key allows. Pressing it leaves the keyboard where it is."""

    def __init__(self, sign: str, on_press: Callable[[], object], role: str = "") -> None:
        super().__init__()
        self.set_sign(sign)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(theme.margin(30))
        self.clicked.connect(lambda: on_press())

    def set_sign(self, sign: str) -> None:
        self._sign = sign
        self.setAccessibleName(sign)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours = theme.colours()
        is_lit = self.isChecked() or (self.property("role") == "primary" and not self.isDown())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            box = QRectF(self.rect()).adjusted(4, 4, -4, -4)
            self.paint_sign(painter, box, colours.on_accent if is_lit else colours.text)

    def paint_sign(self, painter: QPainter, box: QRectF, colour: str) -> None:
        size = min(0.7 * box.height() + 3, 0.7 * box.width(), 2.6 * self.font().pixelSize())
        ink.write(painter, box, self._sign, size, colour)


class _RubOutKey(Key):
    def __init__(self, on_press: Callable[[], object]) -> None:
        super().__init__("", on_press)
        self.setAccessibleName(self.tr("Rub out"))

    def paint_sign(self, painter: QPainter, box: QRectF, colour: str) -> None:
        """Drawn, as many fonts lack the sign."""
        unit = min(box.width(), 1.4 * box.height()) / 22
        painter.translate(box.center())
        painter.scale(unit, unit)
        painter.setPen(round_pen(colour, 1.1))
        corners = ((-7, 0), (-3, -4.5), (6.5, -4.5), (6.5, 4.5), (-3, 4.5))
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
        for way in (-2, 2):
            painter.drawLine(QPointF(-0.7, way), QPointF(3.3, -way))


class _HalfKey(Key):
    def __init__(self, number: int, on_press: Callable[[], object]) -> None:
        super().__init__(str(number), on_press)
        self._number = number
        self.setCheckable(True)

    def paint_sign(self, painter: QPainter, box: QRectF, colour: str) -> None:
        """The pips, to be matched with the tile at a glance, and the number beside or below."""
        colours, is_wide = theme.colours(), box.width() > 1.25 * box.height()
        face = ink.column(box, 0, 0.6) if is_wide else ink.band(box, 0, 0.72)
        label = ink.column(box, 0.6, 1) if is_wide else ink.band(box, 0.72, 1)
        side = min(face.width(), face.height())
        square = QRectF(0, 0, side, side)
        square.moveCenter(face.center())
        ink.plate(painter, square, side / 8, colours.tile_face)
        radius, centres = pip_layout(self._number)
        painter.setBrush(QColor(colours.pips[self._number]))
        for x, y in centres:
            painter.drawEllipse(face.center() + QPointF(x, y) * side, radius * side, radius * side)
        ink.write(painter, label, str(self._number), min(label.height(), side / 2), colour)


class _Keys(QWidget):
    """`keys` has them by sign, with "rub" and "enter"."""

    rubbed = Signal()
    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.keys: dict[str, Key] = {
            "rub": _RubOutKey(self.rubbed.emit),
            "enter": Key(self.tr("Enter"), self.entered.emit, "primary"),
        }
        self.places = QGridLayout(self)
        self.places.setContentsMargins(0, 0, 0, 0)
        self.places.setSpacing(theme.margin(6))


class DigitKeys(_Keys):
    typed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        for row, signs in enumerate(("123", "456+", "789-", "0")):
            for column, sign in enumerate(signs):
                shown = sign.replace("-", "\N{MINUS SIGN}")
                self.keys[sign] = Key(shown, partial(self.typed.emit, sign))
                self.places.addWidget(self.keys[sign], row, column)
        self.places.addWidget(self.keys["rub"], 0, 3)
        self.places.addWidget(self.keys["enter"], 3, 1, 1, 3)


class TileKeys(_Keys):
    """A tile is two taps, one for each half. `half` is the first, while the second is awaited."""

    tapped = Signal(Tile)

    def __init__(self, highest: int) -> None:
        super().__init__()
        self.half: int | None = None
        count = highest + 1
        columns = 3 if count < 8 else 4 if count < 14 else 5
        for number in range(count):
            self.keys[str(number)] = _HalfKey(number, partial(self._tap, number))
            self.places.addWidget(self.keys[str(number)], *divmod(number, columns))
        last_row = math.ceil((count + 2) / columns) - 1
        start = max(0, count - last_row * columns)
        self.places.addWidget(self.keys["rub"], last_row, start)
        self.places.addWidget(self.keys["enter"], last_row, start + 1, 1, columns - start - 1)

    def hold(self, half: int | None) -> None:
        self.half = half
        for sign, key in self.keys.items():
            key.setChecked(sign == str(half))

    def _tap(self, number: int) -> None:
        first = self.half
        self.hold(number if first is None else None)
        if first is not None:
            self.tapped.emit(Tile.of(first, number))
