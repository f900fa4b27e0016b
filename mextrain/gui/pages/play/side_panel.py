"""The column beside the table: a hint, open hands, the tracker and the move log.

A hint alone floats over the table, which so keeps its size.
"""

from __future__ import annotations

import math

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent, QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextEdit, QWidget

from mextrain.engine import View
from mextrain.gui import theme, widgets
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.pages.play.hint import HintPanel
from mextrain.gui.widgets.hands import HandsGrid, ShownHand
from mextrain.host import SeatState
from mextrain.words.move_words import MoveWords


class SidePanel(QFrame):
    hint_given = Signal(object)  # a Move
    hint_planned = Signal(object)  # the tiles of a chain
    hint_closed = Signal()

    def __init__(
        self, controller: GameController, settings: Settings, words: MoveWords, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setProperty("role", "panel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._controller = controller
        self._settings = settings
        self.hint: HintPanel | None = None
        self.hands = HandsGrid(controller.view().rules.highest, unit=30, stacked=True)
        self.tracker = Tracker()
        self.log = MoveLog(words)
        content = QWidget()
        self._column = widgets.column(on=content, margins=(10, 4, 10, 8))
        self._hands_section = self._section(self.tr("Open hands"), self.hands, 0)
        self._tracker_section = self._section(self.tr("Tiles not yet seen"), self.tracker, 0)
        self._log_section = self._section(self.tr("Move log"), self.log, 1000)
        self._column.addStretch(1)
        self._area = widgets.scrolling(content)
        widgets.column(self._area, on=self, margins=0)
        self._wanted: QWidget | None = None  # kept in view while the column is laid out anew
        bar = self._area.verticalScrollBar()
        bar.rangeChanged.connect(self._scroll_to_wanted, Qt.ConnectionType.QueuedConnection)
        bar.actionTriggered.connect(self._let_go)
        self.hide()

    @property
    def shows_hint(self) -> bool:
        return self.hint is not None and not self.hint.isHidden()

    @property
    def is_column(self) -> bool:
        """Whether anything shows that needs room beside the table."""
        sections = (self._hands_section, self._tracker_section, self._log_section)
        return not all(section.isHidden() for section in sections)

    def height_for(self, width: int) -> int:
        return self._column.heightForWidth(width) + 2 * self.frameWidth()

    def ask_hint(self) -> None:
        if self.hint is None:
            self.hint = HintPanel(self)
            self.hint.suggested.connect(self.hint_given)
            self.hint.planned.connect(self.hint_planned)
            self.hint.closed.connect(self.close_hint)
            self._column.insertWidget(0, self.hint)
        self.hint.show()
        self._let_go()
        self._area.verticalScrollBar().setValue(0)
        self.hint.ask(self._controller.view(), self._controller.state.seats)

    def close_hint(self) -> None:
        if self.hint:
            self._let_go()
            self.hint.cancel()
            self.hint.hide()
            self.hint_closed.emit()

    def reveal(self, setting: str) -> None:
        """Scroll to the section that `setting` has just switched on, as a hint may lie above it."""
        if self.shows_hint:
            self._wanted = self._log_section if setting == "show_log" else self._tracker_section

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
        self._column.setContentsMargins(*((10, 4, 10, 8) if self.is_column else (0, 0, 0, 0)))
        widgets.set_role(self, "panel" if self.is_column else "popup")
        self.setVisible(self.is_column or self.shows_hint)

    def _scroll_to_wanted(self) -> None:
        if self._wanted and self._wanted.isVisible():
            spare = max(0, self.height() - self._wanted.height())
            self._area.verticalScrollBar().setValue(self._wanted.y() - spare)

    def _let_go(self) -> None:
        self._wanted = None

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
