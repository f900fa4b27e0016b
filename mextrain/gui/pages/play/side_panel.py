"""The column beside the table: a hint, open hands, the tracker and the move log.

A hint alone floats over the table, which so keeps its size.
"""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QVBoxLayout,
    QWidget,
)

from mextrain.gui import theme, widgets
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.pages.play.hint import HintPanel
from mextrain.gui.pages.play.move_log import MoveLog
from mextrain.gui.pages.play.tracker import Tracker
from mextrain.gui.widgets.hands import HandsGrid, ShownHand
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
        self._column = QVBoxLayout(content)
        self._column.setContentsMargins(10, 4, 10, 8)
        self._hands_section = self._section(self.tr("Open hands"), self.hands, 0)
        self._tracker_section = self._section(self.tr("Tiles not yet seen"), self.tracker, 0)
        self._log_section = self._section(self.tr("Move log"), self.log, 1000)
        self._column.addStretch(1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        self._area = widgets.scrolling(content)
        layout.addWidget(self._area)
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
        role = "panel" if self.is_column else "popup"
        if role != self.property("role"):
            widgets.set_role(self, role)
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
        layout = QVBoxLayout(section)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.addWidget(widgets.label(title, "strong", wrap=True))
        layout.addWidget(body, 1)
        self._column.addWidget(section, stretch)
        return section
