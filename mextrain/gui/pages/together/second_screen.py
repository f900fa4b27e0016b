"""A second window for a TV: the invitation while guests gather, and then the shared table."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QCloseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.pages.play.kept_layout import KeptLayout
from mextrain.gui.pages.together.client import ClientLink, TableClient
from mextrain.gui.pages.together.invitation import QrCode
from mextrain.gui.pages.together.shared_table import SharedTable
from mextrain.gui.theme import ink
from mextrain.gui.widgets.controls import FittedLabel
from mextrain.gui.widgets.scoreboard import BoardRow, Scoreboard, TvWindow


class Welcome(QWidget):
    """The QR code beside the seats, for reading from a sofa."""

    def __init__(self, client: TableClient) -> None:
        super().__init__()
        self._client = client
        self.code = QrCode()
        self.code.setParent(self)
        self.seats = Scoreboard(depth=10)
        self.seats.setParent(self)
        self.evening = FittedLabel(self, 16, theme.colours().text)
        self.setAccessibleName(self.tr("Scan to join"))
        client.changed.connect(self._follow)
        if client.hosting:
            client.hosting.listener.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self.code.set_text(self._client.hosting.link if self._client.hosting else "")
        self.evening.setText(self._client.words.evening(self._client.state))
        names = (place["name"] or place["expected"] for place in self._client.state["seats"])
        free = self.tr("Free seat")
        self.seats.show_rows([BoardRow(seat, name or free, "") for seat, name in enumerate(names)])
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        wide, high = self.width(), self.height()
        self.code.setGeometry(wide // 20, high * 18 // 100, wide // 2, high * 68 // 100)
        self.seats.setGeometry(wide * 6 // 10, high // 16, wide * 37 // 100, high * 3 // 4)
        self.evening.growth = high / theme.px(440)
        self.evening.setGeometry(wide * 6 // 10, high * 82 // 100, wide * 37 // 100, high // 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, wide, high = theme.colours(), self.width(), self.height()
        with QPainter(self) as painter:
            if self.code.text:
                title = QRectF(wide / 20, high * 0.04, wide / 2, high * 0.11)
                ink.line(painter, title, self.accessibleName(), colours.text)
                link = QRectF(wide / 40, high * 0.89, wide * 0.55, high * 0.055)
                ink.line(painter, link, self.code.text, colours.muted, bold=False)


class SecondScreen(TvWindow):
    """It has a link of its own, which holds no seat, so no hand can reach it."""

    turn_came = Signal(int)
    closed = Signal()

    def __init__(self, client: TableClient, closing_news: Callable[[], str]) -> None:
        super().__init__(self.tr("Table"))
        self._client, self._closing_news = client, closing_news
        self._controller: GameController | None = None
        self.content: QWidget | None = None
        client.changed.connect(self._follow)
        theme.changes.changed.connect(self._rebuild)
        self._rebuild()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._clear()
        self._client.changed.disconnect(self._follow)
        theme.changes.changed.disconnect(self._rebuild)
        self.closed.emit()

    def _follow(self) -> None:
        if self._client.line_up != self._line_up:
            self._rebuild()

    def _clear(self) -> None:
        if isinstance(self.content, SharedTable):
            self.content.detach()
        if self.content:
            self.content.hide()
            self.content.deleteLater()
        if self._controller:
            self._controller.close()
            self._controller.deleteLater()
        self.content = self._controller = None

    def _rebuild(self) -> None:
        self._clear()
        client = self._client
        self._line_up: object = client.line_up
        if client.states:
            link = ClientLink(client, shows_hands=False)
            self._controller = GameController(
                link, KeptLayout(), client.context.settings, None, self
            )
            self.content = table = SharedTable(self._controller, client)
            table.closing_news = self._closing_news
            table.turn_came.connect(self.turn_came)
        else:
            self.content = Welcome(client)
        self.column.addWidget(self.content, 1)
        if self._controller:
            self._controller.start()
