"""Scores and hands painted as large as their room allows, to be read from across a room."""

from __future__ import annotations

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme
from mextrain.gui.pages.together.client import is_missing
from mextrain.gui.text import isolated
from mextrain.gui.theme import ink
from mextrain.gui.theme.signs import paint_token
from mextrain.gui.widgets.scoreboard import BoardRow, Scoreboard
from mextrain.host import SeatState
from mextrain.host.wire import WireSeat
from mextrain.words.rule_words import progress


class BigScores(Scoreboard):
    """A line for each seat, in the order of play."""

    def show_state(self, state: SeatState, turn: int | None, places: list[WireSeat]) -> None:
        rows, view = [], state.view
        for seat, (name, total) in enumerate(
            zip(state.sheet.names, state.sheet.totals, strict=True)
        ):
            place = places[seat] if places and not state.is_over else None
            if place and is_missing(place):
                note, is_urgent = self.tr("Not connected"), True
            elif view.is_over:
                is_ready = place and place["ready"] and place["level"] is None
                note, is_urgent = self.tr("Ready") if is_ready else "", False
            else:
                tiles = view.hand_counts[seat]
                note, is_urgent = self.tr("%n tile(s)", "", tiles), tiles == 1
            rows.append(BoardRow(seat, name, total, None, note, is_urgent, seat == turn))
        self.show_rows(rows, progress(view.round_number, view.rules, state.sheet.extended_to))


class BigReveal(QWidget):
    """The end of a round: the tiles left in each hand and what they cost."""

    def __init__(self, parent: QWidget, state: SeatState) -> None:
        super().__init__(parent)
        self._state, self._title = state, ""

    def show_state(self, state: SeatState, title: str) -> None:
        self._state, self._title = state, title
        scores = zip(state.seats, state.sheet.rounds[-1].scores, strict=True)
        lines = ", ".join(f"{isolated(seat.name)} {score:+}" for seat, score in scores)
        self.setAccessibleName(f"{title} {lines}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        state, colours = self._state, theme.colours()
        step = min(self.height() * 0.94 / (len(state.seats) + 1.3), self.width() / 10)
        card = QRectF(0, 0, self.width() * 0.92, step * (len(state.seats) + 1.3))
        card.moveCenter(QRectF(self.rect()).center())
        inner = card.adjusted(step * 0.25, step * 0.2, -step * 0.25, 0)
        seats = range(len(state.seats))
        order = sorted(seats, key=state.sheet.places.__getitem__) if state.is_over else seats
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(0, 0, 0, 110))
            ink.plate(painter, card, step / 5, colours.surface)
            title = QRectF(inner.left(), inner.top(), inner.width(), step * 0.75)
            ink.line(painter, title, self._title, colours.text)
            for line, seat in enumerate(order):
                top = inner.top() + step * (line + 0.95)
                self._paint_hand(painter, seat, QRectF(inner.left(), top, inner.width(), step))

    def _paint_hand(self, painter: QPainter, seat: int, box: QRectF) -> None:
        state, colours, high = self._state, theme.colours(), box.height()
        paint_token(painter, seat, QRectF(box.left(), box.top() + high * 0.22, *[high * 0.56] * 2))
        name = QRectF(box.left() + high * 0.72, box.top() + high / 4, box.width() * 0.2, high / 2)
        place = f"{state.sheet.places[seat]}. " * state.is_over
        ink.line(
            painter,
            name,
            place + isolated(state.seats[seat].name),
            colours.seat(seat),
            align=ink.LEFT,
        )
        score = QRectF(box.right() - high * 1.3, box.top() + high * 0.18, high * 1.3, high * 0.64)
        ink.line(
            painter,
            score,
            f"{state.sheet.rounds[-1].scores[seat]:+}",
            colours.text,
            align=ink.RIGHT,
        )
        room = QRectF(
            QPointF(name.right() + high / 8, box.top()), QPointF(score.left(), box.bottom())
        )
        if tiles := (state.revealed or ())[seat]:
            ink.tiles(painter, ink.band(room, 0.1, 0.9), tiles, state.view.rules.highest)
        else:
            room.adjust(0, high * 0.28, 0, -high * 0.28)
            ink.line(painter, room, self.tr("went out"), colours.muted, align=ink.LEFT, bold=False)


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
