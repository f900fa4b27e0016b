"""Buttons that ignore a stray second press, option cards, labels that shrink, and portraits."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFrame,
    QLabel,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from mextrain.gui import theme, widgets
from mextrain.gui.theme import ink
from mextrain.gui.theme.art import paint_portrait, round_pen
from mextrain.gui.widgets.basics import grey_out, row, show_note


class _Tick(QWidget):
    """The tick on a chosen card, so that colour is not the only cue."""

    def __init__(self, card: QWidget) -> None:
        super().__init__(card)
        self.setFixedSize(theme.px(22), theme.px(22))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / 22, self.height() / 22)
            painter.setPen(round_pen(colours.on_accent, 1.5))
            painter.setBrush(QColor(colours.accent))
            painter.drawEllipse(QRectF(1, 1, 20, 20))
            painter.setPen(round_pen(colours.on_accent, 2.5))
            painter.drawPolyline([QPointF(6, 11), QPointF(10, 15), QPointF(16, 7)])


class OptionCard(QAbstractButton):
    """Fill its `body`. Exclusive cards with one parent act as radio buttons."""

    def __init__(self, is_exclusive: bool) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAutoExclusive(is_exclusive)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.body = widgets.column(on=self, margins=theme.px(6), spacing=theme.px(3))
        self._tick = _Tick(self)
        self._tick.hide()
        self.toggled.connect(self._tick.setVisible)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._tick.move(self.width() - self._tick.width() - 2, 2)
        self._tick.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        edge = colours.focus if self.hasFocus() else colours.accent
        is_marked = self.isChecked() or self.hasFocus()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(QColor(colours.button if self.isChecked() else colours.surface))
            painter.setPen(round_pen(edge, 3) if is_marked else round_pen(colours.border, 1))
            box = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
            painter.drawRoundedRect(box, theme.px(10), theme.px(10))


class SteadyButton(QPushButton):
    """A held key or a second click does not press it if the first has shown or changed it."""

    latest_press = 0.0, QPoint()  # the time and place of the mouse's, on any such button
    _appeared = 0.0
    waits_for_keys = False  # for one that takes the focus from under a second press of a key

    def renew(self) -> None:
        """Note that it now does something else."""
        self._appeared = time.monotonic()

    def setText(self, text: str) -> None:
        if text != self.text():
            self.renew()
        super().setText(text)

    def showEvent(self, event: QShowEvent) -> None:
        self.renew()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        (when, where), place = SteadyButton.latest_press, event.globalPosition().toPoint()
        is_near = (place - where).manhattanLength() <= QApplication.startDragDistance()
        if not (is_near and when < self._appeared and _is_recent(when)):
            SteadyButton.latest_press = time.monotonic(), place
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not _is_recent(self._appeared):
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.waits_for_keys and _is_recent(self._appeared) and event.text().isspace():
            return
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()


class KeepPlayingButton(QPushButton):
    """Its menu adds rounds to a match that is over."""

    def __init__(self, add: Callable[[int], object]) -> None:
        super().__init__(autoDefault=False)
        self.setText(self.tr("Keep playing") + "  ")
        self.setMenu(QMenu(self))
        for rounds in (1, 2, 3, 6):
            self.menu().addAction(self.tr("%n more round(s)", "", rounds), partial(add, rounds))


def steady_button(text: str, on_click: Callable[[], object], role: str = "") -> SteadyButton:
    made = SteadyButton(text, autoDefault=False)
    made.setProperty("role", role)
    made.clicked.connect(lambda: on_click())
    return made


def _is_recent(when: float) -> bool:
    return time.monotonic() - when < 2 * QApplication.doubleClickInterval() / 1000


class ActionButton(SteadyButton):
    """Triggers an action and is enabled with it. A click leaves the keyboard focus where it is."""

    def __init__(self, action: QAction, parent: QWidget, text: str = "") -> None:
        super().__init__(text or action.iconText(), parent)
        self._action = action
        self.setToolTip(action.toolTip())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setEnabled(action.isEnabled())
        action.enabledChanged.connect(self.setEnabled)
        self.clicked.connect(action.trigger)

    def say_why(self, reason: str) -> None:
        """Give the `reason` to the pointer and a screen reader, if the button is greyed out."""
        grey_out(self, "" if self._action.isEnabled() else reason)
        self.setToolTip(self.toolTip() or self._action.toolTip())


class FittedLabel(QLabel):
    """Plain text that wraps and then shrinks to fit its box, so that it is never cut off."""

    def __init__(self, parent: QWidget, size: int, colour: str, bold: bool = False) -> None:
        super().__init__(parent)
        self._size, self._colour, self._bold = size, colour, bold
        self.growth = 1.0
        self.pill: tuple[str, str] | None = None  # the colour behind the text, and the text's
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def sizeHint(self) -> QSize:
        return QFontMetrics(self._font()).size(0, self.text()) + QSize(4, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        flags = self.alignment().value | Qt.TextFlag.TextWordWrap.value
        font, box = self._font(), self.contentsRect()
        while True:
            needed = QFontMetrics(font).boundingRect(box, flags, self.text())
            fits = needed.height() <= box.height() and needed.width() <= box.width()
            if fits or font.pixelSize() <= 10:
                break
            font.setPixelSize(font.pixelSize() - 1)
        with QPainter(self) as painter:
            if self.pill:
                box_behind = needed.adjusted(-10, -4, 10, 4) & self.rect()
                ink.plate(painter, QRectF(box_behind), 8, self.pill[0])
            painter.setPen(QColor(self.pill[1] if self.pill else self._colour))
            painter.setFont(font)
            painter.drawText(box, flags, self.text())

    def _font(self) -> QFont:
        return theme.font(self._size * self.growth, self._bold)


class StatusLine(FittedLabel):
    """The prompt above the rack. An alert is drawn on a coloured background."""

    def setText(self, text: str) -> None:
        self.show_text(text, is_alert=False)

    def show_text(self, text: str, is_alert: bool) -> None:
        colours = theme.colours()
        self.pill = (colours.warning, colours.on_warning) if is_alert else None
        self.setContentsMargins(10 * is_alert, 0, 10 * is_alert, 0)
        super().setText(text)
        self.update()


class CoachStrip(QFrame):
    """What the coach says, with room for so many `lines`, so that the table below keeps still."""

    def __init__(self, lines: int = 2) -> None:
        super().__init__()
        self.setProperty("role", "warning")
        self.text = FittedLabel(self, 17, theme.colours().on_warning)
        self.text.setFixedHeight(theme.px(22 * lines + 2))
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.row = row((self.text, 1), on=self, margins=(14, 2, 12, 2), spacing=10)

    def add_button(self, text: str, on_click: Callable[[], object]) -> SteadyButton:
        """A click leaves the keyboard focus where it is."""
        made = steady_button(text, on_click, "compact")
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.row.addWidget(made)
        return made

    def say(self, text: str) -> None:
        show_note(self.text, text, "")


class Portrait(QWidget):
    """A computer character's portrait. It fills its widget, and is at least `side` at 100%."""

    def __init__(self, name: str, side: int) -> None:
        super().__init__()
        self.name = name
        self.setMinimumSize(theme.px(side), theme.px(side))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height())
        box = QRectF((self.width() - side) // 2, (self.height() - side) // 2, side, side)
        with QPainter(self) as painter:
            paint_portrait(painter, self.name, box)
