"""The small parts of the pad's page: its sheet, the bar about an odd score, and the end card."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.widgets.controls import KeepPlayingButton, SteadyButton
from mextrain.gui.widgets.score_sheet import ScoreSheetView
from mextrain.pad import MOST_PEOPLE, Doubt, Pad, PadSpot, doubts


class PadGrid(ScoreSheetView):
    """The sheet on which cells are chosen. `typed` passes on a key that is meant for the entry."""

    chosen = Signal(PadSpot)
    typed = Signal(QKeyEvent)

    def __init__(self) -> None:
        super().__init__(is_detailed=False)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(self._click)
        self._spot: PadSpot | None = None

    def show_pad(self, pad: Pad, spot: PadSpot | None) -> None:
        self._spot, text = spot, PadWords(pad).sheet()
        self.show_text(text, spot and (spot.round - 1, spot.seat % len(text.columns)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_sign = event.text() and event.text().isprintable()
        if is_sign or event.matches(QKeySequence.StandardKey.Paste):
            self._choose(self.currentIndex())
            self.typed.emit(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _click(self, index: QModelIndex) -> None:
        """Partners have one cell, so a click on the chosen one goes to the other's hand."""
        first = PadSpot(index.row() + 1, index.column())
        last = first._replace(seat=self.cells.text.columns[first.seat].seats[-1])
        self.chosen.emit(last if self._spot == first else first)

    def _choose(self, index: QModelIndex) -> None:
        is_marked = (index.row(), index.column()) == self.marked
        self.chosen.emit(self._spot if is_marked else PadSpot(index.row() + 1, index.column()))


class DoubtBar(QFrame):
    """Asks about an odd score, without taking the keyboard from the entry."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "warning")
        self.doubt: Doubt | None = None
        self.text = widgets.note()
        self.correct_button = widgets.button(self.tr("Correct"), role="compact")
        self.keep_button = widgets.button(self.tr("It is right"), role="compact")
        margins = map(theme.margin, (12, 4, 6, 4))
        widgets.row((self.text, 1), self.correct_button, self.keep_button, on=self, margins=margins)

    def show_pad(self, pad: Pad) -> None:
        """Ask about the latest doubt, if there is any."""
        before, self.doubt = self.doubt, next(reversed(doubts(pad)), None)
        self.setVisible(self.doubt is not None)
        if self.doubt and self.doubt != before:
            self.text.setText(PadWords(pad).question(self.doubt))
            widgets.announce(self, self.text.text())


class EndCard(QFrame):
    def __init__(self, add_rounds: Callable[[int], object]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.records = widgets.label(role="warning", wrap=True)
        self.scores_button = widgets.button(self.tr("Print or save…"))
        self.correct_button = widgets.button(self.tr("Correct a score"))
        self.resume_button = widgets.button(self.tr("Keep playing"))
        self.more_button = KeepPlayingButton(add_rounds)
        self.again_button = SteadyButton(self.tr("Play again"))
        self.again_button.setProperty("role", "primary")
        self.fields: list[QWidget] = [self.scores_button, self.correct_button]
        self.fields += [self.resume_button, self.more_button, self.again_button]
        heading = widgets.label(self.tr("The match is saved"), "heading", wrap=True)
        words, content = (heading, self.records), QWidget()
        gap = theme.margin(10)
        column = widgets.column(*words, *self.fields, on=content, margins=0, spacing=gap)
        column.insertStretch(len(words))
        widgets.column(widgets.scrolling(content), on=self, margins=theme.margin(14))

    def show_pad(self, pad: Pad, records: str) -> None:
        self.resume_button.setVisible(pad.sheet.ended_early)
        self.again_button.setVisible(len(pad.names) <= MOST_PEOPLE)  # an import can have more
        self.more_button.setVisible(not (pad.sheet.ended_early or pad.totals_only))
        self.records.setText(records)
        self.records.setVisible(bool(records))
