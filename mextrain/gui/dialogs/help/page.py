"""Shows one topic of the help."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QUrl
from PySide6.QtGui import QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from mextrain.gui import theme
from mextrain.gui.dialogs.help import pictures
from mextrain.words.blocks import Block, Heading, Illustration, Steps, Terms, Topic

_MARGIN = 14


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
        return max(0.3, min(theme.scale(), room / pictures.WIDTH))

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
        image = pictures.render(picture, self._numerals, self._zoom * ratio)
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
