"""The column beside the table: open hands, the tracker and the move log."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy, QTextEdit, QWidget

from mextrain.engine import View
from mextrain.gui import theme, widgets
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.controller import GameController
from mextrain.gui.widgets.button_row import ButtonRow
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
        widgets.column(widgets.scrolling(content := QWidget(), self), on=self, margins=0)
        self._column = widgets.column(on=content, margins=(10, 4, 10, 8))
        self._hands_section = self._section(self.tr("Open hands"), self.hands, 0)
        self._tracker_section = self._section(self.tr("Unseen tiles"), self.tracker, 0)
        self._log_section = self._section(self.tr("Move log"), self.log, 1000)
        self._column.addStretch(1)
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
        self._column.addWidget(section := QWidget(), stretch)
        heading = widgets.label(title, "strong", wrap=True)
        widgets.column(heading, (body, 1), on=section, margins=(0, 4, 0, 0))
        return section


class Tracker(ButtonRow):
    """How many tiles of each number the viewer has not seen."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: list[QLabel] = []

    def show_view(self, view: View) -> None:
        unseen, colours = view.unseen(), theme.colours()
        for number in range(len(self.counts), view.rules.highest + 1):  # most never ask for these
            chip, figure = widgets.label(str(number), "strong"), widgets.label()
            chip.setAlignment(Qt.AlignmentFlag.AlignCenter)
            chip.setFixedSize(theme.px(24), theme.px(24))
            chip.setStyleSheet(
                f"color: {colours.pips[number]}; background: {colours.tile_face};"
                f" border: 1px solid {colours.tile_edge}; border-radius: {theme.px(5)}px"
            )
            figure.setFixedWidth(theme.px(33))
            widgets.row(chip, figure, on=(pair := QWidget(self)), margins=0, spacing=3)
            pair.show()
            self.counts.append(figure)
        for number, label in enumerate(self.counts):
            count = sum(number in tile for tile in unseen)
            label.setText(f"×{count}")
            text = self.tr("%n tile(s) with the number {number}", "", count)
            label.setAccessibleName(text.format(number=number))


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
