"""The first launch's offer of large print and numerals."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.core.settings import Settings
from mextrain.gui.widgets.button_row import ButtonRow

_IS_OPEN_KEY = "start/offers_print"
_ROOM_FOR_150 = 1500
_SAMPLE_SET = 12


class PrintStrip(QFrame):
    """Each choice is in force at once, and the sample shows words and tiles as the table will."""

    dismissed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.setProperty("role", "card")
        self.sample = widgets.TileStrip(_SAMPLE_SET, 34)
        self.sample.set_tiles([(12, 9), (9, 10)])
        self.sample.setFixedSize(self.sample.sizeHint())
        words = widgets.label(self.tr("Easy to read?"), "strong")
        # The rest of the start screen grows with the window, but the sample must be true.
        words.setStyleSheet(f"font-size: {theme.px(17)}px")
        self.large_print = QCheckBox(self.tr("Large print"))
        self.large_print.setChecked(settings.size > 100)
        self.large_print.toggled.connect(self._choose_size)
        self.numerals = QCheckBox(self.tr("Numerals on the tiles"))
        self.numerals.setChecked(settings.faces == "numerals")
        self.numerals.toggled.connect(self._choose_faces)
        self.done_button = widgets.button(self.tr("That’s fine"), self._dismiss)
        self.done_button.setToolTip(self.tr("You can change both later, in Preferences."))
        self.fields: list[QWidget] = [self.large_print, self.numerals, self.done_button]
        row = ButtonRow()
        for each in (words, *self.fields):
            each.setParent(row)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(theme.px(14), theme.px(4), theme.px(14), theme.px(4))
        layout.setSpacing(theme.px(12))
        layout.addWidget(self.sample)
        layout.addWidget(row, 1, Qt.AlignmentFlag.AlignVCenter)

    def is_in_use(self) -> bool:
        return self.isVisible() and (self.large_print.isChecked() or self.numerals.isChecked())

    def _choose_size(self, is_large: bool) -> None:
        large = 150 if self.window().width() >= _ROOM_FOR_150 else 125
        self._settings.size = large if is_large else 100

    def _choose_faces(self, has_numerals: bool) -> None:
        self._settings.faces = "numerals" if has_numerals else "auto"

    def _dismiss(self) -> None:
        self._settings.remember(_IS_OPEN_KEY, False)
        self.hide()
        self.dismissed.emit()


def is_on_offer(settings: Settings, is_newcomer: bool) -> bool:
    """From the first launch until it is dismissed."""
    is_open = settings.recall(_IS_OPEN_KEY, is_newcomer)
    if is_open:
        settings.remember(_IS_OPEN_KEY, True)
    return is_open
