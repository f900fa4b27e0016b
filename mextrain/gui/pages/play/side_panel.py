"""The column beside the table: open hands, the tracker and the move log."""

from __future__ import annotations

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit, QWidget

from mextrain.engine import View
from mextrain.gui import theme, widgets
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.widgets.hands import HandsGrid, ShownHand
from mextrain.host import SeatState
from mextrain.words.move_words import MoveWords


class SidePanel(QFrame):
    def __init__(
        self, controller: GameController, settings: Settings, words: MoveWords, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setProperty("role", "panel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._controller = controller
        self._settings = settings
        self.hands = HandsGrid(controller.view().rules.highest, unit=30, stacked=True)
        self.tracker = Tracker()
        self.log = MoveLog(words)
        content = QWidget()
        self._column = widgets.column(on=content, margins=(10, 4, 10, 8))
        self._hands_section = self._section(self.tr("Open hands"), self.hands, 0)
        self._tracker_section = self._section(self.tr("Unseen tiles"), self.tracker, 0)
        self._log_section = self._section(self.tr("Move log"), self.log, 1000)
        self._column.addStretch(1)
        widgets.column(widgets.scrolling(content), on=self, margins=0)
        self.hide()

    def refresh(self) -> None:
        """Update the sections that are wanted, and hide the panel if none is."""
        controller, settings = self._controller, self._settings
        has_open_hands = controller.hot_seat.has_open_hands
        self._hands_section.setVisible(has_open_hands)
        self._tracker_section.setVisible(settings.show_tracker)
        self._log_section.setVisible(settings.show_log)
        if has_open_hands:
            self.hands.show_hands([self._open_hand(seat) for seat in controller.link.seats])
        if settings.show_tracker:
            self.tracker.show_view(controller.view())
        if settings.show_log:
            self.log.follow(controller.state)
        self.setVisible(has_open_hands or settings.show_tracker or settings.show_log)

    def _open_hand(self, seat: int) -> ShownHand:
        state = self._controller.link.state(seat)
        hand = state.view.hand
        pips = self.tr("%n pip(s)", "", state.view.rules.score(hand))
        return ShownHand(state.seats[seat].name, theme.colours().seat(seat), hand, pips)

    def _section(self, title: str, body: QWidget, stretch: int) -> QWidget:
        section = QWidget()
        widgets.column(
            widgets.label(title, "strong", wrap=True), (body, 1), on=section, margins=(0, 4, 0, 0)
        )
        self._column.addWidget(section, stretch)
        return section


class Tracker(QWidget):
    """How many tiles of each number the viewer has not seen."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: list[int] = []

    def show_view(self, view: View) -> None:
        unseen = view.unseen()
        numbers = range(view.rules.highest + 1)
        self.counts = [sum(number in tile for tile in unseen) for number in numbers]
        self.setAccessibleName(
            ", ".join(
                self.tr("%n tile(s) with the number {number}", "", count).format(number=number)
                for number, count in enumerate(self.counts)
            )
        )
        self._fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self.setFixedHeight(
            math.ceil(len(self.counts) / self._columns(self.width())) * theme.px(28)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, columns, side = theme.colours(), self._columns(self.width()), theme.px(24)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, count in enumerate(self.counts):
                row, column = divmod(number, columns)
                chip = QRectF(
                    column * self.width() / columns + 1, row * theme.px(28) + 1, side, side
                )
                painter.setPen(QColor(colours.tile_edge))
                painter.setBrush(QColor(colours.tile_face))
                painter.drawRoundedRect(chip, side / 5, side / 5)
                painter.setPen(QColor(colours.pips[number]))
                painter.setFont(theme.font(14, bold=True))
                painter.drawText(chip, Qt.AlignmentFlag.AlignCenter, str(number))
                painter.setPen(QColor(colours.text if count else colours.muted))
                painter.setFont(theme.font(14))
                beside = chip.adjusted(side + 3, 0, 2 * side, 0)
                painter.drawText(beside, Qt.AlignmentFlag.AlignVCenter, f"×{count}")

    @staticmethod
    def _columns(width: int) -> int:
        return max(1, width // theme.px(66))


class MoveLog(QTextEdit):
    """The round's moves, a paragraph each. A list view would cut lines that it has to wrap."""

    def __init__(self, words: MoveWords) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self._words = words
        self._told: SeatState | None = None
        self.setAccessibleName(self.tr("Move log"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumHeight(theme.px(90))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_end)

    def lines(self) -> list[str]:
        return self.toPlainText().splitlines()

    def follow(self, state: SeatState) -> None:
        told, self._told = self._told, state
        cursor = QTextCursor(self.document())
        if told and state.continues(told):
            cursor.movePosition(QTextCursor.MoveOperation.End)
            news = state.log[len(told.log) :]
        else:
            self.clear()
            paragraph = QTextBlockFormat()
            paragraph.setBottomMargin(theme.px(6))
            cursor.setBlockFormat(paragraph)
            cursor.insertText(self._words.round_start(state.view))
            news = state.log
        for events in news:
            cursor.insertText(f"\n{self._words.happened(events)}")

    def _scroll_to_end(self, _: int, end: int) -> None:
        self.verticalScrollBar().setValue(end)
