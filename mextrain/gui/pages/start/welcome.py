"""What a newcomer is offered: the guided round, large print and numerals."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QCheckBox, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.widgets.layouts import Reflow

if TYPE_CHECKING:
    from mextrain.gui.core.context import Context

_ROOM_FOR_150 = 1500


class FirstLaunch(QWidget):
    """Each tick is in force at once, and the sample shows tiles as the table will."""

    def __init__(self, context: Context, parent: QWidget, reflow: Reflow) -> None:
        super().__init__(parent)
        self._context, settings = context, context.settings
        self.accept_button = widgets.button(self.tr("Learn to play"), self._learn, "primary")
        self.decline_button = widgets.button(self.tr("No, thanks"), self._withdraw)
        self.large_print = QCheckBox(self.tr("Large print"))
        self.large_print.setChecked(settings.size > 100)
        self.large_print.toggled.connect(self._choose_size)
        self.numerals = QCheckBox(self.tr("Numerals on the tiles"))
        self.numerals.setChecked(settings.faces == "numerals")
        self.numerals.toggled.connect(self._choose_faces)
        answers = [self.accept_button, self.decline_button]
        self.fields: list[QWidget] = [*answers, self.large_print, self.numerals]
        sample = widgets.TileStrip(12, 34)
        sample.set_tiles([(12, 9)])
        sample.setFixedSize(sample.sizeHint())
        pitch = self.tr("A guided round teaches you to play in a few minutes.")
        words = widgets.column(
            widgets.label(self.tr("New to Mexican Train?"), "heading", wrap=True),
            widgets.label(pitch, wrap=True),
            spacing=0,
        )
        ticks = widgets.column(self.large_print, self.numerals, spacing=0)
        offer, sight = widgets.row((words, 1), *answers), widgets.row(sample, (ticks, 1))
        both = widgets.row((offer, 1), sight, on=self, margins=0, spacing=theme.px(16))
        reflow.add(both, 900)

    def _choose_size(self, is_large: bool) -> None:
        large = 150 if self.window().width() >= _ROOM_FOR_150 else 125
        self._context.settings.size = large if is_large else 100

    def _choose_faces(self, has_numerals: bool) -> None:
        self._context.settings.faces = "numerals" if has_numerals else "auto"

    def _withdraw(self) -> None:
        self._context.settings.tutorial_offered = True

    def _learn(self) -> None:
        self._withdraw()
        self._context.navigator.start_tutorial()
