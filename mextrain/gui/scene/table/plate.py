"""A seat's name plate: its token, name and tiles face down, and its last move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem

from mextrain.engine import MEXICAN
from mextrain.engine.seats import CAST
from mextrain.gui import theme
from mextrain.gui.scene.table import captions
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.sizes import PLATE_HEIGHT
from mextrain.gui.scene.table.sprites import Sprite, Stage, fitted, padded, text_width
from mextrain.gui.text import isolated
from mextrain.gui.theme.art import paint_portrait
from mextrain.gui.theme.ink import plate
from mextrain.gui.theme.signs import paint_token
from mextrain.gui.theme.tile_art import BACK, draw_tile
from mextrain.words.phrases import tr

MOST_BACKS = 15
LINE = 1.3  # of a plate beside its lane, in text heights
_MIDDLE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip


class PlateText(NamedTuple):
    train: int
    name: str
    tiles: int | None = None  # in hand
    points: str = ""
    is_to_move: bool = False
    alert: str = ""
    state: str = ""
    line: str = ""
    is_character: bool = False
    is_on_last_tile: bool = False
    brief_line: str = ""

    @classmethod
    def of(cls, picture: Picture, train: int, with_points: bool) -> PlateText:
        view, alert = picture.view, ""
        if train in view.open_doubles:
            alert = tr("open double")
        if train == MEXICAN:
            name, until = captions.train_title(picture, train), captions.closed_until(view)
            state = tr("closed") if until else ""
            return cls(train, name, alert=alert, state=state, line=until)
        name, points, state = picture.seats[train].name, "", ""
        if picture.seats[train].away:
            name = tr("{name} (stand-in)").format(name=isolated(name))
        if with_points and any(picture.totals):
            points = tr("total {total}").format(total=picture.totals[train])
        if view.trains[train].marked:
            state = tr("open to all")
        elif train in view.absent:
            state = tr("sits out")
        elif picture.still_opening and train not in picture.still_opening:
            state = tr("Ready")
        elif train in view.side[1:]:
            state = tr("partner")
        is_to_move = train in (picture.still_opening or [view.turn]) and picture.engine_placed
        line = captions.last_turn(picture, train)
        tiles, is_character = view.hand_counts[train], picture.seats[train] in CAST
        count = None if train in view.absent else tiles
        shown = cls(train, name, count, points, is_to_move, alert, state, line, is_character)
        return shown._replace(
            is_on_last_tile=tiles == 1 and not view.is_over,
            brief_line=captions.last_turn(picture, train, is_brief=True),
        )


class _Piece(NamedTuple):
    width: float
    paint: Callable[[QPainter, QRectF], None]


class Plate(Sprite):
    """Its position is its top left corner. It is also the handle that moves its train."""

    def __init__(self, stage: Stage, parent: QGraphicsItem) -> None:
        super().__init__(stage, parent, z=3)
        self.box = QRectF()
        self.content = PlateText(0, "")
        self.said: list[str] = []  # the line as it shows, row by row
        self._text = 1
        self._shown: object = None

    def show_above(self, content: PlateText, text: int, room: float, direction: int) -> None:
        """In one line, with what the seat did in a speech bubble on its outer side."""
        if not self._take(content, text, room, direction):
            return
        tall, gap = PLATE_HEIGHT * text, 0.45 * text
        # The face and the line come before the backs, and the train's state before the line.
        for line, backs in (*product(self._lines(), (MOST_BACKS, 6)), (self._lines()[-1], 1)):
            said = text_width(line, theme.font(0.93 * text, scaled=False)) + text
            details = [*self._hand(backs), *self._tags(), *self._points()]
            pieces = self._beside_name(details, room - tall - gap)
            width = tall + self._span(pieces) + 1.5 * gap
            is_whole = backs < MOST_BACKS or len(pieces) > len(details) + content.is_character
            if is_whole and width + gap + said * bool(content.line) <= room:
                break
        said = min(said, room - width - gap)
        said *= bool(content.line) and said > 3 * text
        self.said = [fitted(line, 0.93 * text, said - 0.7 * text, False)[0]] if said else []
        self.box = QRectF(0, 0, width + (gap + said) * bool(said), tall)
        pill = QRectF(0 if direction > 0 else self.box.width() - width, 0, width, tall)
        bubble = QRectF(width + gap if direction > 0 else 0, 0.1 * text, said, tall - 0.2 * text)

        def paint(painter: QPainter) -> None:
            self._paint_ground(painter, pill, tall / 2)
            paint_token(painter, content.train, QRectF(pill.left(), 0, tall, tall))
            self._paint_row(painter, pieces, QRectF(pill.left() + tall + gap / 2, 0, 0, tall))
            if said:
                self._paint_bubble(painter, line, bubble, direction)

        self.draw(self._shown, padded(self.box, 5), paint)

    def show_beside(self, content: PlateText, text: int, width: float, height: float) -> None:
        """In two to four rows, at the table's edge."""
        if not self._take(content, text, width, height):
            return
        line, pad = LINE * text, 0.4 * text
        room, most_rows = width - 2 * pad, int((height - 2) / line)
        token = _Piece(line, lambda painter, box: paint_token(painter, content.train, box))
        is_tall = most_rows > 2
        rows = [[token, *self._heading(room - line - 0.45 * text, with_hand=not is_tall)]]
        if is_tall:
            hands = [[*self._hand(backs), *self._tags()] for backs in (MOST_BACKS, 6, 3, 1)]
            fitting = (hand for hand in hands if self._within(hand, room) == hand)
            rows.append(next(fitting, self._within(hands[-1], room)))
        rows += self._news(not is_tall, room, max(1, most_rows - len(rows)))
        rows = [row for row in rows if row]
        self.box = QRectF(0, 0, width, min(height, len(rows) * line + 0.4 * text))

        def paint(painter: QPainter) -> None:
            self._paint_ground(painter, self.box, 0.7 * text)
            top = (self.box.height() - len(rows) * line) / 2
            for index, row in enumerate(rows):
                self._paint_row(painter, row, QRectF(pad, top + index * line, 0, line))

        self.draw(self._shown, padded(self.box, 5), paint)

    def _heading(self, room: float, with_hand: bool) -> list[_Piece]:
        """The name, the hand if it has no row of its own, and the points at the right."""
        name = self._words(self.content.name, room, "", share=0.87).width
        for backs in (6, 3, 1):
            hand, points = self._hand(backs) * with_hand, self._points()
            if name + self._span([*hand, *points]) <= room - 0.45 * self._text:
                break
        pieces = self._beside_name([*hand, *points], room + 0.45 * self._text)
        spare = room - self._span(pieces)
        if points and pieces[-1] is points[0] and spare > 0:
            pieces.insert(-1, _Piece(spare, lambda painter, box: None))
        return pieces

    def _news(self, with_tags: bool, room: float, most_rows: int) -> list[list[_Piece]]:
        """The line, in as full a form as fits beside the train's state."""
        font = theme.font(0.8 * self._text, scaled=False)
        tags = self._within(self._tags(), room) * with_tags
        left = room - self._span(tags)
        for line in self._lines():
            parts = self._broken(line, left) if most_rows > 1 else [line]
            self.said = [fitted(part, 0.87 * self._text, left, False)[0] for part in parts]
            if max(text_width(part, font) for part in parts) <= left:
                break
        if not line or left < 4 * self._text:
            self.said = []
            return [tags]
        first, *rest = (self._words(part, left, self._ink(), False, 0.87) for part in parts)
        return [[*tags, first], rest]

    def _lines(self) -> list[str]:
        return [self.content.line, self.content.brief_line or self.content.line]

    def _broken(self, line: str, room: float) -> list[str]:
        """In two even parts, if one would be too long."""
        font = theme.font(0.87 * self._text, scaled=False)
        spaces = [index for index, letter in enumerate(line) if letter == " "]
        if text_width(line, font) <= room or not spaces:
            return [line]
        middle = min(spaces, key=lambda index: abs(2 * index - len(line)))
        return [line[:middle], line[middle + 1 :]]

    def _take(self, content: PlateText, text: int, *room: float) -> bool:
        """Whether anything differs from what shows."""
        before, self._shown = self._shown, (content, text, room, self.stage.ratio)
        self.content, self._text = content, text
        return before != self._shown

    # The pieces

    def _ink(self, usual: str = "") -> str:
        colours = theme.colours()
        return colours.on_fill if self.content.is_to_move else usual or colours.text

    def _span(self, pieces: Sequence[_Piece]) -> float:
        return sum(piece.width + 0.45 * self._text for piece in pieces)

    def _within(self, pieces: list[_Piece], room: float) -> list[_Piece]:
        while pieces and self._span(pieces) > room + 0.45 * self._text:
            pieces = pieces[:-1]
        return pieces

    def _beside_name(self, details: list[_Piece], room: float) -> list[_Piece]:
        """The name gives way first, but keeps enough to be known."""
        name, ink = self.content.name, self._ink(theme.colours().seat(self.content.train))
        least = self._words(name, 4 * self._text, ink).width
        details = self._within(details, room - least - 0.9 * self._text)
        left = room - self._span(details) - 0.45 * self._text
        words = self._words(name, left, ink)
        return [
            *self._within(self._portrait(), left - words.width - 0.45 * self._text),
            words,
            *details,
        ]

    def _portrait(self) -> list[_Piece]:
        side = 1.45 * self._text

        def paint(painter: QPainter, box: QRectF) -> None:
            square = QRectF(box.left(), box.center().y() - side / 2, side, side)
            paint_portrait(painter, self.content.name, square)

        return [_Piece(side, paint)] if self.content.is_character else []

    def _words(
        self, text: str, room: float, ink: str, bold: bool = True, share: float = 1
    ) -> _Piece:
        text, font = fitted(text, share * self._text, room, bold)

        def paint(painter: QPainter, box: QRectF) -> None:
            painter.setFont(font)
            painter.setPen(QColor(ink))
            painter.drawText(box, _MIDDLE, text)

        return _Piece(text_width(text, font), paint)

    def _tag(self, text: str, fill: str, ink: str) -> _Piece:
        words = self._words(text, 12 * self._text, ink, share=0.87)

        def paint(painter: QPainter, box: QRectF) -> None:
            spare, corner = (box.height() - 1.25 * self._text) / 2, 0.6 * self._text
            plate(painter, box.adjusted(0, spare, 0, -spare), corner, fill)
            words.paint(painter, box)

        return _Piece(words.width + 0.8 * self._text, paint)

    def _tags(self) -> list[_Piece]:
        content, colours = self.content, theme.colours()
        fills = (colours.fill(content.train), colours.on_fill)[:: -1 if content.is_to_move else 1]
        tags = ((content.alert, colours.alert, colours.on_alert), (content.state, *fills))
        return [self._tag(*tag) for tag in tags if tag[0]]

    def _points(self) -> list[_Piece]:
        points = self.content.points
        return [self._words(points, 9 * self._text, self._ink(), False, 0.93)] if points else []

    def _hand(self, most_backs: int) -> list[_Piece]:
        count, colours, unit = self.content.tiles, theme.colours(), 0.56 * self._text
        if count is None:
            return []
        if not count:
            return [self._tag(tr("Domino!"), colours.lit, colours.on_lit)]
        backs, pitch = min(count, most_backs), (1.15 if count <= 3 else 0.62) * unit
        words = self._words(str(count), 9 * self._text, self._ink())
        if self.content.is_on_last_tile:
            words = self._tag(tr("Last tile!"), colours.alert, colours.on_alert)
            if most_backs == 1 and words.width > 6 * self._text:
                words = self._tag("1", colours.alert, colours.on_alert)
        fan = unit + (backs - 1) * pitch + 0.3 * self._text

        def paint(painter: QPainter, box: QRectF) -> None:
            words.paint(painter, box.adjusted(fan, 0, 0, 0))
            for index in range(backs):
                centre = QPointF(box.left() + unit / 2 + index * pitch, box.center().y())
                draw_tile(painter, centre, BACK._replace(upright=True), unit, self.stage.ratio)

        return [_Piece(fan + words.width, paint)]

    # Painting

    def _paint_ground(self, painter: QPainter, box: QRectF, corner: float) -> None:
        content, colours = self.content, theme.colours()
        plate(painter, box.translated(0, 2), corner, "#37000000")
        painter.setBrush(
            QColor(colours.fill(content.train) if content.is_to_move else colours.surface)
        )
        if content.is_on_last_tile:
            painter.setPen(QPen(QColor(colours.danger), max(2.0, self._text / 6)))
        elif colours.surface == colours.felt:
            painter.setPen(QPen(QColor(colours.border), 1))
        painter.drawRoundedRect(box, corner, corner)
        painter.setPen(Qt.PenStyle.NoPen)

    def _paint_row(self, painter: QPainter, pieces: Sequence[_Piece], box: QRectF) -> None:
        for piece in pieces:
            box.setWidth(piece.width)
            painter.save()
            piece.paint(painter, box)
            painter.restore()
            box.translate(piece.width + 0.45 * self._text, 0)

    def _paint_bubble(self, painter: QPainter, line: str, box: QRectF, direction: int) -> None:
        colours, text = theme.colours(), self._text
        root = QPointF(box.left() if direction > 0 else box.right(), box.center().y())
        tail = ((0.1, -0.35), (-0.4, 0), (0.1, 0.35))
        plate(painter, box, 0.45 * text, colours.surface)
        painter.drawPolygon(QPolygonF([root + QPointF(x * direction, y) * text for x, y in tail]))
        words = self._words(line, box.width() - 0.7 * text, colours.text, False, 0.93)
        words.paint(painter, box)
