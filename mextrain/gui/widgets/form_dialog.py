"""The frame that small dialogs share."""

from __future__ import annotations

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.widgets.layouts import fit_to_screen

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

    def add_step(self, heading: str, text: str) -> None:
        self.column.addWidget(widgets.label(heading, "strong", wrap=True))
        self.column.addWidget(widgets.label(text, wrap=True))
