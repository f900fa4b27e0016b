"""Scores and hands painted as large as their room allows, to be read from across a room."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mextrain.engine import ScoreSheet
from mextrain.gui import theme, widgets
from mextrain.gui.pages.together.client import TableClient, is_missing
from mextrain.gui.theme import ink
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.gui.widgets.scoreboard import BoardRow, Scoreboard, ranking
from mextrain.host import SeatState
from mextrain.words.rule_words import progress


class BigScores(Scoreboard):
    """A line for each seat, in the order of play."""

    def show_state(self, state: SeatState, turn: int | None, client: TableClient) -> None:
        rows, view, sheet = [], state.view, state.sheet
        for seat, tiles in enumerate(view.hand_counts):
            is_lost = bool(client.states) and is_missing(client.state["seats"][seat])
            note, is_urgent = self.tr("%n tile(s)", "", tiles), is_lost or tiles == 1
            if is_lost or (client.states and seat in view.absent):
                note = client.words.seat_note(client.state, seat)
            row = BoardRow(seat, sheet.names[seat], sheet.totals[seat], note=note)
            rows.append(row._replace(is_urgent=is_urgent, is_to_move=seat == turn))
        self.show_rows(rows, progress(view.round_number, view.rules, state.sheet.extended_to))


class BigResult(QWidget):
    """The scoreboard under a headline: with the hands at a round's end, or as the finale."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = FittedLabel(self, 30, theme.colours().text, bold=True)
        self.board = Scoreboard(depth=10)
        self.board.setParent(self)
        self.notes = FittedLabel(self, 18, theme.colours().text)
        self.setAutoFillBackground(True)
        self.hide()

    def show_hands(self, state: SeatState, title: str, notes: str) -> None:
        hands, scores = state.revealed or (), state.sheet.rounds[-1].scores
        rows = []
        for row in ranking(state.sheet):
            tiles = [tile for seat in state.sheet.sides[row.seat] for tile in hands[seat]]
            rows.append(row._replace(tiles=tiles, note=f"{scores[row.seat]:+}"))
        self.board.highest = state.view.rules.highest
        self.board.show_rows(rows)
        self._show(title, notes)

    def show_finale(self, sheet: ScoreSheet, title: str, notes: str) -> None:
        self.board.show_rows(ranking(sheet), charted=sheet)
        self._show(title, notes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _show(self, title: str, notes: str) -> None:
        self.title.setText(title)
        self.notes.setText(notes)
        self._place()
        self.show()
        widgets.announce(self, f"{title} {self.board.accessibleDescription()}. {notes}")

    def _place(self) -> None:
        # Wide margins, as many a TV crops the edges of its picture.
        area = ink.column(QRectF(self.rect()), 0.03, 0.97)
        foot = 0.8 if self.notes.text() else 1
        self.board.setGeometry(ink.band(area, 0.16, foot).toRect())
        for label, share in ((self.title, (0.02, 0.15)), (self.notes, (foot, 1))):
            label.growth = self.height() / theme.px(340)
            label.setAlignment(ink.CENTRE)
            label.setGeometry(ink.band(area, *share).toRect())


class BigLine(QWidget):
    """Whose turn it is, in their colour, beside what has just happened."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self.news = "", ""
        self._seat: int | None = None

    def show_words(self, text: str, seat: int | None, news: str) -> None:
        self.text, self._seat, self.news = text, seat, news
        self.setAccessibleName(f"{news} {text}".strip())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, high = theme.colours(), self.height()
        whole = QRectF(self.rect()).adjusted(high * 0.12, high * 0.1, -high * 0.2, -high * 0.1)
        plate = QRectF(
            whole.topLeft(), QPointF(whole.left() + whole.width() * 0.45, whole.bottom())
        )
        fill = colours.surface if self._seat is None else colours.fill(self._seat)
        colour = colours.text if self._seat is None else colours.on_fill
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.window))
            ink.plate(painter, plate, high / 6, fill)
            words = plate.adjusted(high * 0.2, high * 0.08, -high * 0.2, -high * 0.08)
            ink.line(painter, words, self.text, colour)
            rest = whole.adjusted(plate.width() + high * 0.25, high * 0.19, 0, -high * 0.19)
            ink.line(painter, rest, self.news, colours.text, align=ink.LEFT, bold=False)
