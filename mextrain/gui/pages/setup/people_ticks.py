"""The people whom the game knows, each with a box to tick."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QCheckBox, QWidget

from mextrain.engine import name_key
from mextrain.gui import theme, widgets
from mextrain.gui.text import isolated
from mextrain.gui.widgets.button_row import ButtonRow


class PeopleTicks(ButtonRow):
    """The most recent come first, and the rest wait behind a button."""

    ticked = Signal(str, bool)

    def __init__(self, first_shown: int = 12) -> None:
        super().__init__()
        self._first_shown = first_shown
        self.boxes: dict[str, QCheckBox] = {}
        self.fields: list[QWidget] = []

    def set_people(self, names: Sequence[str]) -> None:
        for old in self.fields:
            old.hide()
            old.deleteLater()
        self.boxes = {name: self._box(name) for name in names}
        self.all_button = widgets.button(self.tr("Show all"), self._show_all, "compact")
        self.all_button.setParent(self)
        self.fields = [*self.boxes.values(), self.all_button]
        for place, box in enumerate(self.boxes.values()):
            box.setVisible(place < self._first_shown)
        self.all_button.setVisible(len(names) > self._first_shown)
        self.setVisible(bool(names))

    def show_seated(self, seated: Sequence[str], has_room: bool) -> None:
        keys = set(map(name_key, seated))
        for name, box in self.boxes.items():
            box.setChecked(name_key(name) in keys)
            is_free = has_room or box.isChecked()
            widgets.grey_out(box, "" if is_free else self.tr("The table is full."))

    def _box(self, name: str) -> QCheckBox:
        metrics = QFontMetrics(theme.font())
        short = metrics.elidedText(name, Qt.TextElideMode.ElideRight, theme.px(200))
        box = QCheckBox(widgets.without_mnemonics(isolated(short)), self)
        box.setAccessibleName(name)
        box.clicked.connect(partial(self._tick, name, box))
        return box

    def _tick(self, name: str, box: QCheckBox, _checked: bool = False) -> None:
        self.ticked.emit(name, box.isChecked())

    def _show_all(self) -> None:
        for box in self.boxes.values():
            box.show()
        self.fields[self._first_shown].setFocus()
        self.all_button.hide()
