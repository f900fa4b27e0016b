"""Scores to be read from across a room, and the window that shows them on a TV."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from mextrain.engine import ScoreSheet, Tile
from mextrain.gui import theme, widgets
from mextrain.gui.text import isolated
from mextrain.gui.text.score_words import side_names
from mextrain.gui.theme import ink
from mextrain.gui.theme.signs import paint_token
from mextrain.gui.theme.themes import MEDALS
from mextrain.gui.widgets import chart
from mextrain.gui.widgets.layouts import fit_to_screen


class TvWindow(QWidget):
    """Its button, F11 or a double click fills the screen. Escape leaves that, and then closes."""

    def __init__(self, title: str, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumSize(640, 360)
        text = self.tr("Drag this window to the TV, and then press here for full screen")
        self.full_screen_button = widgets.button(text, self._toggle_full_screen)
        self.full_screen_button.setMinimumWidth(1)
        self.column = widgets.column(self.full_screen_button, on=self, margins=0, spacing=0)
        QShortcut(Qt.Key.Key_F11, self, self._toggle_full_screen)
        QShortcut(Qt.Key.Key_Escape, self, self._escape)

    def show_beside(self, window: QWidget) -> None:
        """Fill another screen if there is one, and leave the keyboard with `window`."""
        if self.isVisible():
            self.raise_()
            return
        fit_to_screen(self, 960, 580)
        if other := next((s for s in QGuiApplication.screens() if s != window.screen()), None):
            self.setScreen(other)
            self.move(other.availableGeometry().topLeft())
            self._toggle_full_screen()
            window.activateWindow()
        else:
            self.show()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def _escape(self) -> None:
        if self.isFullScreen():
            self._toggle_full_screen()
        else:
            self.close()

    def _toggle_full_screen(self) -> None:
        self.full_screen_button.setVisible(self.isFullScreen())
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.setVisible(True)


class BoardRow(NamedTuple):
    """A seat's line. Its token shows `place`, or without one the seat's sign."""

    seat: int
    name: str
    total: int | str
    place: int | None = None
    note: str = ""
    is_urgent: bool = False
    is_to_move: bool = False
    has_medal: bool = False
    tiles: Sequence[Tile] = ()  # left in hand


def ranking(sheet: ScoreSheet) -> list[BoardRow]:
    """The leader first. Partners have one row, under the first one's seat."""
    named = sorted(enumerate(side_names(sheet)), key=lambda side: sheet.places[side[0]])
    return [BoardRow(seat, name, sheet.totals[seat], sheet.places[seat]) for seat, name in named]


class Scoreboard(QWidget):
    """`depth` is the most rows in a column. A narrow board has one, with notes under names."""

    def __init__(self, depth: int = 9, is_narrow: bool = False) -> None:
        super().__init__()
        self.rows_deep, self._is_narrow = depth, is_narrow
        self.highest = 12  # of the set that any tiles are from
        self.setAccessibleName(self.tr("Scoreboard"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.show_rows([])

    def show_rows(
        self, rows: list[BoardRow], title: str = "", charted: ScoreSheet | None = None
    ) -> None:
        """The chart of `charted` stands beside the rows where there is room."""
        self.rows, self._title, self._charted = rows, title, charted
        self._has_tiles = any(row.tiles for row in rows)
        self.setAccessibleDescription(", ".join(f"{isolated(r.name)} {r.total}" for r in rows))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        columns = 1 if self._is_narrow else math.ceil(len(self.rows) / self.rows_deep) or 1
        depth = math.ceil(len(self.rows) / columns)
        share = 0.68 if columns > 1 else 0.52
        charted = self._charted if area.width() * (1 - share) > theme.px(280) else None
        width = area.width() * (share if charted and charted.rounds else 1) / columns
        above = (0.65 if self._is_narrow else 1) * bool(self._title)
        # Long names, such as two partners', take lower rows before they are cut short.
        extra = min(3, max([0, *(len(row.name) - 12 for row in self.rows)]) / 5)
        shape = 3.1 if self._is_narrow else 10 + 3 * extra if self._has_tiles else 5 + extra
        height = min(area.height() / max(depth + above, 4), width / shape)
        gap = height / 10
        with QPainter(self) as painter:
            title = QRectF(0, gap, width, (above - 0.23) * height)
            ink.line(painter, title, self._title, theme.colours().muted)
            for index, row in enumerate(self.rows):
                across, down = divmod(index, depth)
                box = QRectF(across * width, (down + above) * height, width - gap, height - gap)
                self._paint_row(painter, box, row)
            if charted and charted.rounds:
                _paint_chart(painter, ink.column(area, share, 1).adjusted(0, 0, 0, -gap), charted)

    def _paint_row(self, painter: QPainter, box: QRectF, row: BoardRow) -> None:
        colours, high = theme.colours(), box.height()
        fill, colour = colours.surface, colours.text
        faint = colours.danger if row.is_urgent else colours.muted
        if row.is_to_move:
            fill, colour, faint = colours.fill(row.seat), colours.on_fill, colours.on_fill
        elif row.place == 1:
            fill, colour, faint = colours.accent, colours.on_accent, colours.on_accent
        ink.plate(painter, box, high / 5, fill)
        side = high * (0.5 if self._is_narrow else 0.78)
        token = QRectF(box.left() + high / 9, box.center().y() - side / 2, side, side)
        if row.place:
            disc = MEDALS[row.place - 1] if row.has_medal else colours.fill(row.seat)
            ink.plate(painter, token, side / 2, disc, colours.on_fill if row.has_medal else "")
            ink.write(painter, token, str(row.place), 0.64 * side, colours.on_fill)
        else:
            paint_token(painter, row.seat, token)
        rest = box.adjusted(side + high / 4, 0, -high / 6, 0)
        size = high * (0.5 if self._is_narrow else 0.66)
        ink.write(painter, rest, str(row.total), size, colour, align=ink.RIGHT)
        rest.adjust(0, 0, -0.7 * size * max(len(str(each.total)) for each in self.rows) - 4, 0)
        if self._is_narrow:
            name, note, align = ink.band(rest, 0.1, 0.56), ink.band(rest, 0.56, 0.88), ink.LEFT
        elif self._has_tiles:
            name = ink.band(ink.column(rest, 0, 0.28), 0.2, 0.8)
            note, align = ink.band(ink.column(rest, 0.84, 0.98), 0.2, 0.8), ink.RIGHT
            hand = ink.band(ink.column(rest, 0.3, 0.84), 0.05, 0.95)
            if row.tiles:
                ink.tiles(painter, hand, row.tiles, self.highest)
        else:
            name = ink.band(ink.column(rest, 0, 0.76 if row.note else 1), 0.15, 0.85)
            note, align = ink.band(ink.column(rest, 0.76, 0.98), 0.28, 0.72), ink.RIGHT
        ink.line(painter, name, isolated(row.name), colour, align=ink.LEFT)
        ink.line(painter, note, row.note, faint, bold=row.is_urgent, align=align)


def _paint_chart(painter: QPainter, box: QRectF, sheet: ScoreSheet) -> None:
    colours = theme.colours()
    em = min(box.width() / 28, box.height() / (6 + 1.4 * len(sheet.sides)))
    ink.plate(painter, box, em, colours.surface)
    font, inner = theme.font(em, scaled=False), box.adjusted(em / 2, em / 2, -em / 2, 0)
    plot = chart.running_totals(sheet)
    # Rounds to come would take the room that the lines need to be told apart from afar.
    plot = plot._replace(steps=plot.steps[: len(sheet.rounds) + 1])
    chart.paint_chart(painter, inner, plot, colours, font)
