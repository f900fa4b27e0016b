"""Shows one topic of the help, with pictures of the table's own tiles."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from mextrain.gui import theme
from mextrain.gui.theme import ink
from mextrain.gui.theme.art import paint_felt, paint_locomotive, round_pen
from mextrain.gui.theme.tile_art import Face, paint_tile
from mextrain.words.how_to_play import Block, Heading, Illustration, Steps, Terms, Topic

_MARGIN = 14
# Pictures are drawn at this size, and scaled to the page.
WIDTH, HEIGHT = 580, 116
_UNIT = 38
_EDGE = 14


class HelpPage(QTextBrowser):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._topic = Topic("", [])
        self._numerals = False
        self._zoom = 0.0
        self.document().setDocumentMargin(_MARGIN)

    def show_topic(self, topic: Topic, numerals: bool) -> None:
        self._topic, self._numerals = topic, numerals
        self.setAccessibleName(topic.title)
        self._write()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._zoom != self._fitting_zoom():
            position = self.verticalScrollBar().value()
            self._write()
            self.verticalScrollBar().setValue(position)

    def _fitting_zoom(self) -> float:
        # Not from the viewport, whose width changes as the scroll bar comes and goes.
        room = self.width() - 2 * _MARGIN - theme.px(36)
        return max(0.3, min(theme.scale(), room / WIDTH))

    def _write(self) -> None:
        self._zoom = self._fitting_zoom()
        self.clear()
        body = "".join(self._html(index, block) for index, block in enumerate(self._topic.blocks))
        self.setHtml(_heading(self._topic.title, 26, 0) + body)

    def _html(self, index: int, block: Block) -> str:
        colours, gap = theme.colours(), theme.px(8)
        spaced = f'style="margin-top: {gap}px; margin-bottom: {gap}px; line-height: 115%"'
        if isinstance(block, Heading):
            return _heading(block.text, 18, 16)
        if isinstance(block, Illustration):
            return self._picture(f"picture{index}", block)
        if isinstance(block, Steps):
            rows = [(f"{number}.", text) for number, text in enumerate(block.texts, start=1)]
            return _table(rows, "")
        if isinstance(block, Terms):
            return _table(
                block.rows, colours.window if colours.name != "contrast" else colours.button
            )
        return f"<p {spaced}>{escape(block)}</p>"

    def _picture(self, name: str, picture: Illustration) -> str:
        ratio = self.devicePixelRatioF()
        image = _render(picture, self._numerals, self._zoom * ratio)
        image.setDevicePixelRatio(ratio)
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        caption = (
            f"color: {theme.colours().muted}; margin-top: 3px; margin-bottom: {theme.px(10)}px"
        )
        return (
            f'<p style="margin-top: {theme.px(10)}px; margin-bottom: 0"><img src="{name}"></p>'
            f'<p style="{caption}"><i>{escape(picture.caption)}</i></p>'
        )


def _heading(text: str, size: int, above: int) -> str:
    font = f"font-size: {theme.px(size)}px; font-weight: bold"
    return (
        f'<p style="{font}; margin-top: {theme.px(above)}px; margin-bottom: 4px">{escape(text)}</p>'
    )


def _table(rows: Sequence[tuple[str, str]], stripe: str) -> str:
    """With a `stripe` colour, a list of terms. Without, numbered steps."""
    width = "34%" if stripe else theme.px(30)
    lines = []
    for index, (term, text) in enumerate(rows):
        shade = f' bgcolor="{stripe}"' if stripe and index % 2 == 0 else ""
        lines.append(
            f'<tr{shade}><td width="{width}"><b>{escape(term)}</b></td><td>{escape(text)}</td></tr>'
        )
    padding = theme.px(5)
    spacing = f'cellspacing="0" cellpadding="{padding}" style="margin-top: {padding}px"'
    return f'<table width="100%" {spacing}>{"".join(lines)}</table>'


def _render(picture: Illustration, numerals: bool, zoom: float) -> QImage:
    colours = theme.colours()
    kind = QImage.Format.Format_ARGB32_Premultiplied
    image = QImage(round(WIDTH * zoom), round(HEIGHT * zoom), kind)
    felt = QImage(image.size(), kind)
    with QPainter(felt) as painter:
        paint_felt(painter, QRectF(felt.rect()), colours)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(round_pen(colours.border, 1))
        painter.setBrush(QBrush(felt))
        painter.drawRoundedRect(QRectF(image.rect()).adjusted(1, 1, -1, -1), 12 * zoom, 12 * zoom)
        painter.scale(zoom, zoom)
        painter.translate(0, HEIGHT / 2)
        has_train = bool(picture.train) or picture.engine is not None
        if has_train:
            _paint_train(painter, picture, numerals)
        if picture.hand:
            _paint_hand(painter, picture, numerals, has_train)
    return image


def _paint_at(painter: QPainter, x: float, face: Face) -> None:
    painter.save()
    painter.translate(x, 0)
    paint_tile(painter, face, _UNIT, theme.colours())
    painter.restore()


def _paint_train(painter: QPainter, picture: Illustration, numerals: bool) -> None:
    colours = theme.colours()
    faces = [Face(a, b, upright=a == b, numerals=numerals) for a, b in picture.train]
    lengths = [_UNIT * (1 if face.upright else 2) + 2 for face in faces]
    x = _EDGE + (26 if picture.engine is None else 102)
    end = x + sum(lengths) + 8
    painter.setPen(round_pen(colours.tie, 5))
    for tie in range(_EDGE + 4, int(end), 12):
        painter.drawLine(QLineF(tie, -9, tie, 9))
    painter.setPen(round_pen(colours.rail, 2))
    painter.drawLine(QLineF(_EDGE, 0, end, 0))
    if picture.engine is not None:
        painter.setPen(round_pen(colours.brass, 3))
        painter.setBrush(QColor(colours.well))
        painter.drawEllipse(QPointF(_EDGE + 47, 0), 49, 49)
        _paint_at(painter, _EDGE + 47, Face(picture.engine, picture.engine, True, numerals))
    for face, length in zip(faces, lengths, strict=True):
        _paint_at(painter, x + length / 2, face)
        x += length
    plate = QRectF(end, -20, 40, 40)
    ink.plate(painter, plate, 9, colours.lit)
    number = picture.train[-1][1] if picture.train else picture.engine
    ink.write(painter, plate, str(number), 21, colours.on_lit)
    if picture.marked:
        box = QRectF(end + 52, -28, 70, 50)
        paint_locomotive(painter, box, QColor(colours.lit), QColor(colours.on_lit))


def _paint_hand(painter: QPainter, picture: Illustration, numerals: bool, has_train: bool) -> None:
    colours, step = theme.colours(), 2 * _UNIT + 8
    width = step * len(picture.hand) + 16
    left = WIDTH - _EDGE - width if has_train else (WIDTH - width) / 2
    painter.setPen(round_pen(colours.brass, 1))
    painter.setBrush(QColor(colours.wood))
    painter.drawRoundedRect(QRectF(left, -33, width, 68), 10, 10)
    for index, (first, second) in enumerate(picture.hand):
        _paint_at(painter, left + 8 + step * (index + 0.5), Face(first, second, numerals=numerals))
