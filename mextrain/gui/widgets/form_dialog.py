"""The frame that small dialogs share, and the field for the name of someone who arrives."""

from collections.abc import Sequence
from itertools import count

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QDialog, QDialogButtonBox, QWidget

from mextrain.engine import name_key
from mextrain.gui import theme, widgets
from mextrain.gui.widgets.layouts import fit_to_screen
from mextrain.gui.widgets.names import NameEdit, name_problem, unused

_Button = QDialogButtonBox.StandardButton


class FormDialog(QDialog):
    """A scrolling `column` above Close, or if it `asks` OK and Cancel. Closing deletes it."""

    def __init__(
        self, parent: QWidget, width: int, height: int, asks: bool = False, title: str = ""
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        content, margins = QWidget(), (0, 0, theme.margin(6), 0)
        self.column = widgets.column(on=content, margins=margins, spacing=theme.margin(8))
        self.buttons = QDialogButtonBox(_Button.Ok | _Button.Cancel if asks else _Button.Close)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.ok_button = self.buttons.button(_Button.Ok)
        self.outer = widgets.column((widgets.scrolling(content), 1), self.buttons, on=self)
        fit_to_screen(self, width, height)

    def fill(self, *parts: QWidget | str) -> None:
        """Show sentences and fields from the top, and give the first field the keyboard."""
        for part in parts:
            self.column.addWidget(widgets.label(part, wrap=True) if isinstance(part, str) else part)
        self.column.addStretch()
        next(part for part in parts if not isinstance(part, str)).setFocus()

    def add_steps(self, *parts: QWidget | str) -> None:
        """The sentences are numbered."""
        numbers = count(1)
        for part in parts:
            if isinstance(part, str):
                part = widgets.label(f"{next(numbers)}. {part}", wrap=True)
            self.column.addWidget(part)
        self.column.addStretch()


class NewcomerField(QWidget):
    """It completes `known` names, and enables `button` only for one that is not `taken`."""

    def __init__(
        self, known: Sequence[str], taken: Sequence[str], button: QWidget, question: str = ""
    ) -> None:
        super().__init__()
        self._taken, self._button = set(map(name_key, taken)), button
        self.edit = NameEdit()
        self.edit.setAccessibleName(question or self.tr("Who has arrived?"))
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
        widgets.grey_out(self._button, self.clash.text() if is_taken else name_problem(self.name()))
        if is_taken:
            widgets.announce(self, self.clash.text())
