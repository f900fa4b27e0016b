"""The card that shows Expert's move, why, and the runners-up."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from mextrain.bots.coach.adviser import levels_of
from mextrain.bots.coach.hint import Hint, hint
from mextrain.engine import Seat, Tile, View
from mextrain.gui import theme, widgets
from mextrain.gui.core.jobs import Worker
from mextrain.gui.widgets.controls import SteadyButton
from mextrain.words.coach_words import CoachWords, as_laid


class HintPanel(widgets.Overlay):
    suggested = Signal(object)  # a Move
    planned = Signal(object)  # the tiles of a chain, for the plan row
    closed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__("card", parent)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation, False)  # the panel scrolls
        self.dismissed.connect(self._close)
        self.setAccessibleName(self.tr("Hint"))
        self._view: View | None = None
        self._plan: Sequence[Tile] = ()
        self._words = CoachWords()
        self._worker = Worker(self)
        self._worker.answered.connect(self._show_hint)
        self._worker.failed.connect(self._close)

        self.close_button = widgets.button(self.tr("Close"), self._close, "compact")
        self.close_button.setAccessibleName(self.tr("Close the hint"))
        self.notice = widgets.label(
            self.tr("A hint marks this match as assisted."), "warning", True
        )
        self.notice.hide()
        self.advice = widgets.label(role="strong", wrap=True)
        self.plan_button = SteadyButton()
        self.plan_button.setProperty("role", "compact")
        self.plan_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.plan_button.clicked.connect(lambda: self.planned.emit(self._plan))
        self.tiles = widgets.TileStrip(12)
        self.why = widgets.label(wrap=True)
        self.others_title = widgets.label(self.tr("Other moves"), "strong", wrap=True)
        self.others = [widgets.label(wrap=True) for _ in range(3)]
        self._note = widgets.label(self.tr("The coach sees only what you see."), "muted", wrap=True)

        header = widgets.row((widgets.label(self.tr("Hint"), "heading"), 1), self.close_button)
        self._column = widgets.column(header, on=self, spacing=theme.px(6))
        for widget in (self.advice, *self._details(), self.notice, self._note):
            # A long name must wrap or be cut rather than widen the card.
            policy = widget.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            widget.setSizePolicy(policy)
            self._column.addWidget(widget)
        self.cancel()

    def ask(self, view: View, seats: Sequence[Seat]) -> None:
        """Start on a hint for the view's seat. Any earlier question is dropped."""
        self.cancel()
        if not view.legal:
            self.advice.setText(self.tr("It is not your turn yet."))
            return
        self._view = view
        self._words.names = [seat.name for seat in seats]
        self.advice.setText(self.tr("Thinking…"))
        self._worker.start(lambda job: hint(view, job.cancel, levels_of(seats)))

    def cancel(self) -> None:
        """Stop, and clear the card: it tells of a hand that the next person must not see."""
        self._worker.cancel()
        self._view, self._plan = None, ()
        self.tiles.set_tiles(())
        self.setAccessibleDescription("")
        for label in (self.advice, self.why, *self.others):
            label.clear()
        for widget in self._details():
            widget.hide()

    def _details(self) -> list[QWidget]:
        # The tiles come late: a small window shows only the top, and the plan row can hold them.
        return [self.plan_button, self.why, self.tiles, self.others_title, *self.others]

    def _close(self) -> None:
        self.cancel()
        self.hide()
        self.closed.emit()

    def _show_hint(self, found: Hint) -> None:
        view, words = self._view, self._words
        assert view is not None
        self.advice.setText(words.advice(view, found.line))
        self._show_tiles(view, as_laid(view, found.line))
        self.why.setText(words.reasons(found.reasons))
        self.why.show()
        self._show_plan_button(view, found.plan)
        self.others_title.setVisible(bool(found.runners_up))
        for label, other in zip(self.others, found.runners_up, strict=False):
            label.setText(words.runner_up(view, other, found.line))
            label.show()
        spoken = f"{self.advice.text()} {self.why.text()}"
        self.setAccessibleDescription(spoken)
        widgets.announce(self, spoken)
        self.suggested.emit(found.move)

    def _show_plan_button(self, view: View, plan: Sequence[Tile]) -> None:
        """It follows the words that speak of the chain: in an opening, the advice itself."""
        self._plan = plan
        button, column = self.plan_button, self._column
        opening, later = self.tr("Put it in my plan"), self.tr("Plan that chain")
        button.setText(opening if view.in_opening else later)
        column.removeWidget(button)
        column.insertWidget(column.indexOf(self.why) + (not view.in_opening), button)
        button.setVisible(bool(plan))

    def _show_tiles(self, view: View, tiles: Sequence[tuple[int, int]]) -> None:
        strip = widgets.TileStrip(view.rules.highest)
        strip.set_tiles(tiles)
        self._column.replaceWidget(self.tiles, strip)
        self.tiles.deleteLater()
        self.tiles = strip
        strip.setVisible(len(tiles) > 1)  # a single tile is raised in the rack
