"""Asks for the name of someone who joins a game under way."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QWidget

from mextrain.engine import name_key
from mextrain.gui import widgets
from mextrain.gui.widgets.names import NameEdit, unused


class NewcomerField(QWidget):
    """It completes `known` names, and enables `button` only for one that is not `taken`."""

    def __init__(self, known: Sequence[str], taken: Sequence[str], button: QWidget) -> None:
        super().__init__()
        self._taken, self._button = set(map(name_key, taken)), button
        self.edit = NameEdit()
        self.edit.setAccessibleName(self.tr("Who has arrived?"))
        completer = QCompleter(list(unused(known, taken)), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.edit.setCompleter(completer)
        # The list opens after the edit is told of, and would swallow the Enter after a whole name.
        self.edit.textEdited.connect(self._close_spent_list, Qt.ConnectionType.QueuedConnection)
        self.clash = widgets.label(self.tr("Someone of that name is playing."), "danger", wrap=True)
        widgets.column(
            widgets.label(self.edit.accessibleName()), self.edit, self.clash, on=self, margins=0
        )
        self.setFocusProxy(self.edit)
        self.edit.textChanged.connect(self._check)
        self._check()

    def name(self) -> str:
        return self.edit.name()

    def _close_spent_list(self) -> None:
        completer = self.edit.completer()
        is_whole = name_key(completer.currentCompletion()) == name_key(self.name())
        if is_whole and completer.completionCount() == 1 and (popup := completer.popup()):
            popup.hide()

    def _check(self) -> None:
        is_taken = name_key(self.name()) in self._taken
        self.clash.setVisible(is_taken)
        self._button.setEnabled(bool(self.name()) and not is_taken)
        if is_taken:
            widgets.announce(self, self.clash.text())
