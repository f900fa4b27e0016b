"""The layout that the set-up's cards share."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.widgets.button_row import ButtonRow


def card_layout(frame: QFrame, heading: str) -> QVBoxLayout:
    """Make `frame` a card under a heading."""
    frame.setProperty("role", "card")
    layout = QVBoxLayout(frame)
    layout.setContentsMargins(*[theme.px(14)] * 4)
    layout.setSpacing(theme.px(7))
    layout.addWidget(widgets.label(heading, "heading", wrap=True))
    return layout


def button_row(*buttons: QWidget) -> ButtonRow:
    row = ButtonRow()
    for button in buttons:
        button.setParent(row)
    return row


def reveal(field: QWidget, card: QWidget | None = None) -> None:
    """Focus `field`, and scroll to it or its `card` once that has been laid out."""
    field.setFocus(Qt.FocusReason.TabFocusReason)
    for area in field.window().findChildren(QScrollArea):
        if area.isAncestorOf(field):
            QTimer.singleShot(1, field, partial(area.ensureWidgetVisible, card or field))
