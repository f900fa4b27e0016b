"""The button that covers the rack until the next person asks to see their tiles."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mextrain.gui import theme
from mextrain.gui.core import pace
from mextrain.gui.text import isolated
from mextrain.gui.widgets import grey_out, without_mnemonics
from mextrain.gui.widgets.controls import SteadyButton


class HandOff(QWidget):
    accepted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.button = SteadyButton(self)
        self.button.setMinimumSize(theme.px(300), theme.px(56))
        self.button.clicked.connect(self.accepted)
        QVBoxLayout(self).addWidget(self.button, alignment=Qt.AlignmentFlag.AlignCenter)
        self._seat: int | None = None
        self._pause_timer = QTimer(self, singleShot=True)
        self._pause_timer.timeout.connect(self.end_pause)
        self.hide()

    def offer(self, seat: int, name: str) -> None:
        """The pause keeps the last mover's second click, or Enter, from showing the next hand."""
        text = self.tr("I am {name}: show my tiles").format(name=isolated(name))
        self.button.setText(without_mnemonics(text))
        if self.isHidden() or seat != self._seat:
            self._seat = seat
            self._wear_colour(seat)
            grey_out(self.button, self.tr("One moment, please."))
            self.show()
            self._pause_timer.start(pace.HAND_OFF)

    def _wear_colour(self, seat: int) -> None:
        colours = theme.colours()
        colour = colours.seat(seat)
        self.button.setStyleSheet(
            f"QPushButton {{ font-size: {theme.px(19)}px; font-weight: bold; }}"
            f"QPushButton:disabled {{ color: {colours.on_wood}; border-color: {colours.on_wood}; }}"
            f"QPushButton:enabled {{ color: {colour}; background: {colours.surface};"
            f" border: 3px solid {colour}; }}"
            f"QPushButton:focus {{ border: 4px double {colour}; }}"
        )

    def end_pause(self) -> None:
        self._pause_timer.stop()
        grey_out(self.button, "")
        if self.isVisible():
            self.button.setFocus()
