"""The card on which a score is entered: by keyboard, by touch keys, or tile by tile."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPolygonF,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QTabWidget,
    QWidget,
)

from mextrain.engine import Rules, Tile
from mextrain.gui import theme, widgets
from mextrain.gui.core.settings import Settings
from mextrain.gui.text import isolated
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.theme import ink
from mextrain.gui.theme.art import round_pen
from mextrain.gui.theme.tile_art import pip_layout
from mextrain.gui.widgets.basics import Part
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.gui.widgets.layouts import ARROWS
from mextrain.pad import EntryError, Pad, PadSpot, Score, add_up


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
        super().__init__(self.tr("Rub out"), on_press)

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


_TAB_KEY = "pad/counts_tiles"
Keys = Qt.Key
_TAB, _SHIFT = Keys.Key_Tab.value, Qt.KeyboardModifier.ShiftModifier.value
_TABS = {_TAB: 1, _TAB | _SHIFT: -1, Keys.Key_Backtab.value | _SHIFT: -1}


class SumEdit(QLineEdit):
    """Until something is typed, the arrows choose a cell, and Delete rubs its score out."""

    stepped = Signal(int, int)  # by rounds and by seats
    initial_typed = Signal(str)
    deleted = Signal()
    given_up = Signal()
    tabbed = Signal(int)  # 1, or -1 with Shift
    left = Signal()
    cells_pasted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "figure")
        self.textEdited.connect(self._pass_on_cells)
        # A screen's own keyboard would cover the pad's keys.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            standard = QKeySequence.StandardKey
            if event.matches(standard.Undo) or event.matches(standard.Redo):
                return False  # they are the pad's
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            step = _TABS.get(event.keyCombination().toCombined())
            if step:
                self.tabbed.emit(step)
                return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, is_typing = Keys(event.key()), self.isModified() and bool(self.text())
        is_command = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if key in (Keys.Key_Return, Keys.Key_Enter) and event.isAutoRepeat():
            return
        if key in (Keys.Key_Up, Keys.Key_Down) or (key in ARROWS and not is_typing):
            self.stepped.emit(*ARROWS[key])
        elif key == Keys.Key_Escape and self.isModified():
            self.given_up.emit()
        elif key == Keys.Key_Delete and not is_typing:
            self.deleted.emit()
        elif event.text().isalpha() and not is_typing and not is_command:
            self.initial_typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _pass_on_cells(self, text: str) -> None:
        """Only a paste or a drop brings tabs and line ends. Pasted cells replace what was typed."""
        if any(sign in text for sign in "\t\r\n"):
            copied = QGuiApplication.clipboard().text()
            is_pasted = copied in text and any(sign in copied for sign in "\t\r\n")
            self.cells_pasted.emit(copied if is_pasted else text)


class PipsEntry(QFrame):
    """`entered` asks for `pips()` to be put in the cell shown."""

    entered = Signal()
    engine_chosen = Signal(int)

    def __init__(self, rules: Rules, settings: Settings) -> None:
        super().__init__()
        self._rules = rules
        self.setProperty("role", "card")
        self.plate = FittedLabel(self, 24, theme.colours().on_fill, bold=True)
        self.plate.setAlignment(ink.CENTRE)
        self.plate.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.field = SumEdit()
        self.total = widgets.label(role="title")
        self.problem = widgets.note("warning")
        self.engine = QComboBox(self)
        self.engine.setAccessibleName(self.tr("Engine"))
        for number in range(rules.highest + 1):
            self.engine.addItem(self.tr("Engine: {tile}").format(tile=Tile(number, number)))
        self.engine.setVisible(rules.engine == "highest")
        self.digits, self.halves = DigitKeys(), TileKeys(rules.highest)
        self.tray = _Tray(rules.highest, self.tr("Tap both halves of each tile that is left."))
        self.tabs = QTabWidget()
        self.tabs.addTab(_stacked(self.digits), self.tr("Numbers"))
        self.tabs.addTab(_stacked((self.tray, 1), (self.halves, 5)), self.tr("Tiles"))
        self.tabs.setCurrentIndex(settings.recall(_TAB_KEY, False))
        self.tabs.tabBarClicked.connect(lambda: self.field.setFocus())
        self.tabs.currentChanged.connect(lambda index: settings.remember(_TAB_KEY, bool(index)))
        above = (self.plate, widgets.row((self.field, 1), self.total), self.problem, self.engine)
        widgets.column(*above, (self.tabs, 1), on=self, margins=theme.margin(10))

        self.engine.activated.connect(self.engine_chosen)
        self.field.textChanged.connect(self._show_total)
        self.field.returnPressed.connect(self.entered)
        self.digits.typed.connect(self._type)
        self.digits.rubbed.connect(self._rub_out)
        self.halves.tapped.connect(self._add_tile)
        self.halves.rubbed.connect(self._take_tile_back)
        self.digits.entered.connect(self.entered)
        self.halves.entered.connect(self._enter_tiles)
        self._show_total("")

    def show_cell(self, pad: Pad, spot: PadSpot) -> None:
        cell, words = pad.cell(spot), PadWords(pad)
        round_ = self.tr("Round {number}").format(number=spot.round)
        self.plate.setText(f"{isolated(pad.names[spot.seat])} · {round_}")
        fill = theme.colours().fill(spot.seat)
        self.plate.setStyleSheet(f"background: {fill}; border-radius: {theme.margin(8)}px")
        self.field.setAccessibleName(words.spot(spot))
        self.field.setText(str(cell.pips) if isinstance(cell, Score) else "")
        self.field.selectAll()
        self.say("")
        self.engine.setCurrentIndex(pad.engine_of(spot.round))
        self.halves.hold(None)
        self.tray.show_tiles([])

    def pips(self) -> int | None:
        """What the field comes to, or None if it is empty. Raises EntryError."""
        return add_up(self.field.text())

    def say(self, problem: str) -> None:
        """Show why something was not entered, until the next key."""
        self.problem.setText(problem)
        self.problem.setVisible(bool(problem))
        widgets.announce(self, problem)

    def draft(self) -> str:
        """What has been typed for this cell and not yet entered."""
        return self.field.text() if self.field.isModified() else ""

    def set_draft(self, text: str) -> None:
        self.field.setText(text)
        self.field.setModified(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        em = self.font().pixelSize()
        self.plate.setFixedHeight(round(min(3.4 * em, max(1.8 * em, self.height() / 10))))
        self.plate.growth = self.plate.height() / theme.px(44)

    def _show_total(self, text: str) -> None:
        if text != self.field.text():  # pasted cells, which have gone to the pad by now
            return
        try:
            pips = self.pips()
            self.total.setText("" if pips is None or text.strip() == str(pips) else f"= {pips}")
        except EntryError:
            self.total.setText("= ?")
        self.say("")
        self.total.setVisible(bool(self.total.text()))
        self.halves.keys["enter"].set_sign(self.tr("Enter") if text else self.tr("No tiles"))

    def _type(self, sign: str) -> None:
        self.field.insert(sign)
        self.field.setFocus()

    def _rub_out(self) -> None:
        self.field.backspace()
        self.field.setFocus()

    def _add_tile(self, tile: Tile) -> None:
        before, worth = self.draft().rstrip("+- "), self._rules.score([tile])
        self.set_draft(f"{before}+{worth}" if before else str(worth))
        self.tray.show_tiles([*self.tray.tiles, tile])
        widgets.announce(self, f"{tile} {self.total.text()}")

    def _take_tile_back(self) -> None:
        if self.halves.half is not None:
            self.halves.hold(None)
        else:
            self.set_draft(self.field.text().rpartition("+")[0])
            self.tray.show_tiles(self.tray.tiles[:-1])

    def _enter_tiles(self) -> None:
        """No tiles left is a score of 0. Half a tile is not ready to be entered."""
        if self.halves.half is None:
            self.set_draft(self.field.text() or "0")
            self.entered.emit()


def _stacked(*parts: Part) -> QWidget:
    widgets.column(*parts, on=(page := QWidget()), margins=(0, theme.margin(8), 0, 0))
    return page


class _Tray(QWidget):
    """The tiles tapped so far. They shrink to fit, and one tapped twice is ringed."""

    def __init__(self, highest: int, advice: str) -> None:
        super().__init__()
        self._highest, self._advice = highest, advice
        self.tiles: list[Tile] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_tiles(self, tiles: list[Tile]) -> None:
        self.tiles = tiles
        self.setAccessibleName(", ".join(map(str, tiles)) or self._advice)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, size = QRectF(self.rect()), min(self.font().pixelSize(), 0.72 * self.height())
        with QPainter(self) as painter:
            if self.tiles:
                ink.tiles(painter, box, self.tiles, self._highest)
            else:
                ink.write(painter, box, self._advice, size, theme.colours().muted, bold=False)
