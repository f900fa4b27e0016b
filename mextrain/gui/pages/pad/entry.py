"""The card on which a score is entered: by keyboard, by touch keys, or tile by tile."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QLineEdit, QSizePolicy, QTabWidget, QWidget

from mextrain.engine import Rules, Tile
from mextrain.gui import theme, widgets
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.pad.keys import DigitKeys, TileKeys
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.theme import ink
from mextrain.gui.widgets.basics import Part
from mextrain.pad import EntryError, Pad, PadSpot, Score, add_up

_TAB_KEY = "pad/counts_tiles"
Keys = Qt.Key
_STEPS = {
    Keys.Key_Up: (-1, 0),
    Keys.Key_Down: (1, 0),
    Keys.Key_Left: (0, -1),
    Keys.Key_Right: (0, 1),
}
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
        if key in (Keys.Key_Up, Keys.Key_Down) or (key in _STEPS and not is_typing):
            self.stepped.emit(*_STEPS[key])
        elif key == Keys.Key_Escape and self.isModified():
            self.given_up.emit()
        elif key == Keys.Key_Delete and not is_typing:
            self.deleted.emit()
        elif event.text().isalpha() and not is_typing and not is_command:
            self.initial_typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _pass_on_cells(self, text: str) -> None:
        """Only a paste or a drop brings tabs and line ends."""
        if any(sign in text for sign in "\t\r\n"):
            self.cells_pasted.emit(text)


class PipsEntry(QFrame):
    """`entered` asks for `pips()` to be put in the cell shown."""

    entered = Signal()
    engine_chosen = Signal(int)

    def __init__(self, rules: Rules, settings: Settings) -> None:
        super().__init__()
        self._rules = rules
        self.setProperty("role", "card")
        self.plate = _NamePlate()
        self.field = SumEdit()
        self.total = widgets.label(role="title")
        self.problem = widgets.label(role="warning", wrap=True)
        self.problem.setMinimumWidth(1)
        self.engine = QComboBox(self)
        self.engine.setAccessibleName(self.tr("This round’s engine"))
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
        self.plate.show_seat(spot.seat, pad.names[spot.seat], round_)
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


class _NamePlate(QWidget):
    """Whose score this is, in their colour."""

    def __init__(self) -> None:
        super().__init__()
        self._seat, self.name, self._detail = 0, "", ""

    def show_seat(self, seat: int, name: str, detail: str) -> None:
        self._seat, self.name, self._detail = seat, name, detail
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, size, colour = QRectF(self.rect()), self.height(), theme.colours().on_fill
        with QPainter(self) as painter:
            ink.plate(painter, box, size / 5, theme.colours().fill(self._seat))
            box.adjust(size / 4, 0, -size / 4, 0)
            name, detail = ink.column(box, 0, 0.7), ink.column(box, 0.7, 1)
            ink.write(painter, name, self.name, 0.6 * size, colour, align=ink.LEFT)
            ink.write(painter, detail, self._detail, 0.38 * size, colour, align=ink.RIGHT)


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
