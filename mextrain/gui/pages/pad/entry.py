"""The card on which a score is entered: by keyboard, by touch keys, or tile by tile."""

from __future__ import annotations

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHBoxLayout,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from mextrain.engine import Rules, Tile
from mextrain.gui import theme, widgets
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.pad.keys import DigitKeys, TileKeys
from mextrain.gui.pages.pad.sum_edit import SumEdit
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.theme import ink
from mextrain.gui.theme.tile_art import Face, draw_tile
from mextrain.pad import EntryError, Pad, PadSpot, Score, add_up

_TAB_KEY = "pad/counts_tiles"
_TILES_IN_A_ROW = 4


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
        self.tabs.addTab(_stacked(self.tray, self.halves), self.tr("Tiles"))
        self.tabs.setCurrentIndex(settings.recall(_TAB_KEY, False))
        self.tabs.tabBarClicked.connect(lambda: self.field.setFocus())
        self.tabs.currentChanged.connect(lambda index: settings.remember(_TAB_KEY, bool(index)))
        sum_row = QHBoxLayout()
        sum_row.addWidget(self.field, 1)
        sum_row.addWidget(self.total)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(*[theme.margin(10)] * 4)
        layout.addWidget(self.plate)
        layout.addLayout(sum_row)
        layout.addWidget(self.problem)
        layout.addWidget(self.engine)
        layout.addWidget(self.tabs, 1)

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


def _stacked(*parts: QWidget) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.setContentsMargins(0, theme.margin(8), 0, 0)
    for part in parts:
        layout.addWidget(part, 5 if part is parts[-1] else 1)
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
        self._numerals, self._advice = theme.uses_numerals(highest), advice
        self.tiles: list[Tile] = []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def show_tiles(self, tiles: list[Tile]) -> None:
        self.tiles = tiles
        self.setAccessibleName(", ".join(map(str, tiles)) or self._advice)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box, count = theme.colours(), QRectF(self.rect()), len(self.tiles)
        # Each way to lay them out, as the side of a half and the tiles in a row.
        ways = [
            (min(box.width() / (2.2 * each), box.height() / (1.2 * -(-count // each) or 1)), each)
            for each in range(_TILES_IN_A_ROW, count + _TILES_IN_A_ROW + 1)
        ]
        unit, per_row = max(ways)
        with QPainter(self) as painter:
            if not count:
                size = min(self.font().pixelSize(), 0.72 * box.height())
                ink.write(painter, box, self._advice, size, colours.muted, bold=False)
            for index, tile in enumerate(self.tiles):
                row, column = divmod(index, per_row)
                place = QRectF(2.2 * unit * column, 1.2 * unit * row, 2.2 * unit, 1.2 * unit)
                if self.tiles.count(tile) > 1:
                    ink.plate(painter, place, unit / 5, colours.alert)
                face = Face(*tile, numerals=self._numerals)
                draw_tile(painter, place.center(), face, 0.97 * unit, self.devicePixelRatioF())
