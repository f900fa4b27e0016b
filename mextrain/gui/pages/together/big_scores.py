"""Scores and hands painted as large as their room allows, to be read from across a room."""

from __future__ import annotations

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mextrain.engine import Tile
from mextrain.gui import theme
from mextrain.gui.pages.together.roster import Roster
from mextrain.gui.text import isolated
from mextrain.gui.theme.signs import paint_token
from mextrain.gui.theme.tile_art import Face, draw_tile
from mextrain.host import SeatState
from mextrain.words.rule_words import progress

LEFT, RIGHT, CENTRE = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignRight,
    Qt.AlignmentFlag.AlignHCenter,
)


def paint_words(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str,
    side: Qt.AlignmentFlag,
    bold: bool = True,
) -> None:
    """One line, as high as `box`. It shrinks to half of that before it is cut short."""
    size = box.height() * 0.74
    wide = QFontMetricsF(theme.font(size, bold, scaled=False)).horizontalAdvance(text)
    font = theme.font(size * max(0.5, min(1, box.width() / (wide + 1))) - 0.5, bold, scaled=False)
    shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 2)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    flags = side.value | Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextDontClip.value
    painter.drawText(box, flags, shown)


def _paint_plate(painter: QPainter, box: QRectF, colour: str, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, radius, radius)


class BigScores(QWidget):
    """A line for each seat. The one to move has its seat's colour."""

    def __init__(self, parent: QWidget, state: SeatState) -> None:
        super().__init__(parent)
        self._state, self._turn = state, state.view.turn
        self._roster: Roster | None = None

    def show_state(self, state: SeatState, turn: int | None, roster: Roster | None) -> None:
        self._state, self._turn, self._roster = state, turn, roster
        totals = zip(state.seats, state.sheet.totals, strict=True)
        self.setAccessibleName(", ".join(f"{isolated(s.name)} {total}" for s, total in totals))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        state, colours = self._state, theme.colours()
        step = min(self.height() / (len(state.seats) + 0.75), self.width() / 3.1)
        pad = step * 0.1
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.window))
            head = QRectF(pad, pad, self.width() - 2 * pad, step * 0.42)
            text = progress(state.view.round_number, state.view.rules)
            paint_words(painter, head, text, colours.muted, CENTRE)
            for seat in range(len(state.seats)):
                top = step * (seat + 0.65)
                self._paint_seat(painter, seat, QRectF(pad, top, head.width(), step - pad))

    def _paint_seat(self, painter: QPainter, seat: int, box: QRectF) -> None:
        state, colours, high = self._state, theme.colours(), box.height()
        is_to_move = seat == self._turn
        _paint_plate(painter, box, colours.fill(seat) if is_to_move else colours.surface, high / 6)
        token = QRectF(box.left() + high * 0.12, box.top() + high * 0.25, high / 2, high / 2)
        paint_token(painter, seat, token)
        ink = colours.on_fill if is_to_move else colours.text
        wide = high * 0.32 * max(len(str(each)) for each in state.sheet.totals)
        total = QRectF(box.right() - wide - high * 0.12, box.top() + high * 0.16, wide, high * 0.68)
        paint_words(painter, total, str(state.sheet.totals[seat]), ink, RIGHT)
        left = token.right() + high * 0.12
        name = QRectF(left, box.top() + high * 0.1, total.left() - left - high / 12, high * 0.46)
        paint_words(painter, name, isolated(state.seats[seat].name), ink, LEFT)
        note, is_urgent = self._note(seat)
        ink = ink if is_to_move else colours.danger if is_urgent else colours.muted
        under = QRectF(left, name.bottom(), name.width(), high * 0.32)
        paint_words(painter, under, note, ink, LEFT, bold=is_urgent)

    def _note(self, seat: int) -> tuple[str, bool]:
        view = self._state.view
        place = self._roster.places[seat] if self._roster else None
        if place and place.is_missing and not self._state.is_over:
            return self.tr("Not connected"), True
        if view.is_over:
            is_ready = place and place.is_ready and place.level is None and not self._state.is_over
            return self.tr("Ready") if is_ready else "", False
        return self.tr("%n tile(s)", "", view.hand_counts[seat]), view.hand_counts[seat] == 1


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
            _paint_plate(painter, card, colours.surface, step / 5)
            title = QRectF(inner.left(), inner.top(), inner.width(), step * 0.75)
            paint_words(painter, title, self._title, colours.text, CENTRE)
            for line, seat in enumerate(order):
                top = inner.top() + step * (line + 0.95)
                self._paint_hand(painter, seat, QRectF(inner.left(), top, inner.width(), step))

    def _paint_hand(self, painter: QPainter, seat: int, box: QRectF) -> None:
        state, colours, high = self._state, theme.colours(), box.height()
        paint_token(painter, seat, QRectF(box.left(), box.top() + high * 0.22, *[high * 0.56] * 2))
        name = QRectF(box.left() + high * 0.72, box.top() + high / 4, box.width() * 0.2, high / 2)
        place = f"{state.sheet.places[seat]}. " * state.is_over
        paint_words(
            painter, name, place + isolated(state.seats[seat].name), colours.seat(seat), LEFT
        )
        score = QRectF(box.right() - high * 1.3, box.top() + high * 0.18, high * 1.3, high * 0.64)
        paint_words(painter, score, f"{state.sheet.rounds[-1].scores[seat]:+}", colours.text, RIGHT)
        room = QRectF(
            QPointF(name.right() + high / 8, box.top()), QPointF(score.left(), box.bottom())
        )
        if tiles := (state.revealed or ())[seat]:
            self._paint_tiles(painter, tiles, room)
        else:
            room.adjust(0, high * 0.28, 0, -high * 0.28)
            paint_words(painter, room, self.tr("went out"), colours.muted, LEFT, bold=False)

    def _paint_tiles(self, painter: QPainter, tiles: tuple[Tile, ...], room: QRectF) -> None:
        def unit_in(lines: int) -> float:
            across = math.ceil(len(tiles) / lines)
            return min(room.height() / (lines + 0.45) / 1.12, room.width() / across / 2.15)

        lines = max((1, 2, 3), key=unit_in)
        unit, across = int(unit_in(lines)), math.ceil(len(tiles) / lines)
        numerals = theme.uses_numerals(self._state.view.rules.highest)
        for index, (left, right) in enumerate(tiles):
            line, column = divmod(index, across)
            centre = QPointF(
                room.left() + (column + 0.5) * unit * 2.15,
                room.center().y() + (line - (lines - 1) / 2) * unit * 1.15,
            )
            face = Face(left, right, numerals=numerals)
            draw_tile(painter, centre, face, unit, self.devicePixelRatioF())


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
        ink = colours.text if self._seat is None else colours.on_fill
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.window))
            _paint_plate(painter, plate, fill, high / 6)
            words = plate.adjusted(high * 0.2, high * 0.08, -high * 0.2, -high * 0.08)
            paint_words(painter, words, self.text, ink, CENTRE)
            rest = whole.adjusted(plate.width() + high * 0.25, high * 0.19, 0, -high * 0.19)
            paint_words(painter, rest, self.news, colours.text, LEFT, bold=False)
