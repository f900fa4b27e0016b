"""Small widgets that every screen shares. Whatever they are given is shown as plain text."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from mextrain.engine import Tile
from mextrain.gui import theme
from mextrain.gui.theme.tile_art import Face, draw_tile
from mextrain.gui.widgets.layouts import WheelGuard
from mextrain.gui.widgets.speech import announce
from mextrain.words.phrases import tr

# A widget or a layout, alone or with its stretch factor.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int]
Margins = int | Iterable[int] | None


class EnterPressesButtons(QObject):
    """Serves every button for as long as `parent` lives. Qt does it only for default buttons.

    It watches just the focused button, as a filter on the whole application would slow each frame.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        # A class with keys of its own, such as the hand-off's button, knows better.
        if isinstance(new, QPushButton) and type(new).keyPressEvent is QPushButton.keyPressEvent:
            new.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress:
            return False
        assert isinstance(event, QKeyEvent) and isinstance(watched, QPushButton)
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        if not event.isAutoRepeat():
            watched.click()
        return True


def row(
    *parts: Part, on: QWidget | None = None, margins: Margins = None, spacing: int = -1
) -> QBoxLayout:
    """`parts` side by side, as the layout of `on` if that is given."""
    return _fill(QHBoxLayout(on) if on else QHBoxLayout(), parts, margins, spacing)


def column(
    *parts: Part, on: QWidget | None = None, margins: Margins = None, spacing: int = -1
) -> QBoxLayout:
    """`parts` one below another, as the layout of `on` if that is given."""
    return _fill(QVBoxLayout(on) if on else QVBoxLayout(), parts, margins, spacing)


def _fill(box: QBoxLayout, parts: Iterable[Part], margins: Margins, spacing: int) -> QBoxLayout:
    if margins is not None:
        box.setContentsMargins(*([margins] * 4 if isinstance(margins, int) else margins))
    box.setSpacing(spacing)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box


def set_role(widget: QWidget, role: str) -> None:
    """Choose one of the variants that style.py lists, also for a widget already shown."""
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        if not widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            return
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        # A label takes up the new padding only on this event.
        QCoreApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
        widget.updateGeometry()


def grey_out(control: QWidget, reason: str) -> None:
    """Disable `control` and tell the pointer and a screen reader why. With no reason, enable it."""
    control.setEnabled(not reason)
    control.setToolTip(reason)
    control.setAccessibleDescription(reason)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    made.setProperty("role", role)
    return made


def note(role: str = "") -> QLabel:
    """Text that wraps, and that never keeps its window wide, however long a name in it is."""
    made = label(role=role, wrap=True)
    made.setMinimumWidth(1)
    return made


def button(text: str, on_click: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    made = QPushButton(without_mnemonics(text))
    made.setProperty("role", role)
    made.setAutoDefault(False)
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def menu_button(
    text: str, entries: Mapping[str, Callable[[], object]] | None = None, role: str = ""
) -> QPushButton:
    """A button that opens its `menu()`. The spaces leave room for the arrow."""
    made = button(f"{text}  ", role=role)
    made.setMenu(QMenu(made))
    for title, act in (entries or {}).items():
        made.menu().addAction(title, act)
    return made


def choice(name: str, letters: int = 0, items: Sequence[str] = ()) -> QComboBox:
    """A drop-down list as wide as `letters`, or else its items. `name` is for screen readers."""
    made, policy = QComboBox(minimumContentsLength=letters), QComboBox.SizeAdjustPolicy
    made.setAccessibleName(name)
    made.addItems(items)
    made.setSizeAdjustPolicy(
        policy.AdjustToMinimumContentsLengthWithIcon if letters else policy.AdjustToContents
    )
    WheelGuard(made).watch(made)
    return made


def card(parent: QWidget | None = None) -> QFrame:
    made = QFrame(parent)
    made.setProperty("role", "card")
    return made


def scrolling(content: QWidget, parent: QWidget | None = None) -> QScrollArea:
    """A `parent` given now spares Qt restyling all the content once more."""
    area = QScrollArea(parent)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def centred(content: QWidget, most_width: int) -> QWidget:
    """A holder in whose middle `content` grows no wider than that, at 100%."""
    content.setMaximumWidth(theme.px(most_width))
    line = row((content, 100), on=(holder := QWidget()), margins=0)
    line.insertStretch(0)
    line.addStretch()
    return holder


def show_note(line: QLabel, text: str, role: str) -> None:
    """Put news in a label, and have a screen reader say it."""
    if text != line.text():
        line.setText(text)
        announce(line, text)
    set_role(line, role)


def without_mnemonics(text: str) -> str:
    """`text` with its ampersands escaped, for buttons, tabs and menus."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """`text` escaped as HTML, as a tooltip would otherwise guess whether it is HTML."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")
    return f'<p style="white-space: pre-wrap">{escaped}</p>'


def tell(parent: QWidget | None, text: str, details: str = "") -> QMessageBox:
    """Show a message without blocking."""
    box = _message_box(parent, text)
    box.setDetailedText(details)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.open()
    return box


def ask(parent: QWidget | None, text: str, verb: str, on_yes: Callable[[], object]) -> QMessageBox:
    """Offer `verb` or Cancel without blocking, and call `on_yes` for the first."""
    box = _message_box(parent, text)
    yes = box.addButton(without_mnemonics(verb), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.finished.connect(lambda: box.clickedButton() is yes and on_yes())
    box.open()
    return box


def _message_box(parent: QWidget | None, text: str) -> QMessageBox:
    box = QMessageBox(parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(tr("Mexican Train"))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


class Overlay(QFrame):
    """A frame that lies over the table and keeps clicks from it. Escape emits `dismissed`."""

    dismissed = Signal()

    def __init__(self, role: str, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.setProperty("role", role)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)


class Page(QWidget):
    """A full-window screen: Back and a title above `body`. Escape goes back too."""

    def __init__(self, title: str, on_back: Callable[[], object]) -> None:
        super().__init__()
        self.back_button = button(tr("‹ Back"), on_back)
        self.title = label(title, "title")
        self.header = row(self.back_button, (self.title, 1), spacing=theme.px(16))
        self.body = column()
        margins, spacing = map(theme.margin, (24, 12, 24, 16)), theme.margin(12)
        column(self.header, (self.body, 1), on=self, margins=margins, spacing=spacing)

    def lay_out_form(self, form: QWidget, *buttons: QPushButton) -> None:
        """`form` scrolls above a `message` and the buttons, of which the last goes on."""
        self.message = note()
        buttons[-1].setMinimumSize(theme.px(180), theme.px(42))
        buttons[-1].setAutoDefault(True)
        self.body.addWidget(scrolling(form, self), 1)
        self.body.addLayout(row((self.message, 1), *buttons, spacing=theme.px(12)))
        # Else the margins and words that suit a wide window would keep it from narrowing.
        self.setMinimumWidth(1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back_button.click()
        else:
            super().keyPressEvent(event)


class TileStrip(QWidget):
    """Tiles face up, wrapped to the width given. `unit` is their short side at 100%."""

    def __init__(self, highest: int, unit: int = 28, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._highest = highest
        self._unit = unit
        self.tiles: Sequence[Tile | tuple[int, int]] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set_tiles(self, tiles: Sequence[Tile | tuple[int, int]]) -> None:
        """A plain pair of numbers is drawn in its own order, left then right."""
        self.tiles = tuple(tiles)
        self.setAccessibleName(", ".join(f"{left}-{right}" for left, right in tiles))
        self._claim_height()
        self.updateGeometry()
        self.update()

    def set_unit(self, unit: int) -> None:
        if unit != self._unit:
            self._unit = unit
            self.set_tiles(self.tiles)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._claim_height()

    def _claim_height(self) -> None:
        # Not every layout honours heightForWidth, and a line of tiles must never be cut off.
        if self.isVisible():
            self.setMinimumHeight(self.heightForWidth(self.width()))

    def showEvent(self, event: QShowEvent) -> None:
        self._claim_height()

    def _cell(self) -> QSize:
        return QSize(theme.px(self._unit * 2.2), theme.px(self._unit * 1.28))

    def _per_row(self, width: int) -> int:
        return max(1, width // self._cell().width())

    def heightForWidth(self, width: int) -> int:
        return max(1, math.ceil(len(self.tiles) / self._per_row(width))) * self._cell().height()

    def minimumSizeHint(self) -> QSize:
        return self._cell()

    def sizeHint(self) -> QSize:
        return QSize(self._cell().width() * max(1, len(self.tiles)), self._cell().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        cell, numerals = self._cell(), theme.uses_numerals(self._highest)
        with QPainter(self) as painter:
            for index, (left, right) in enumerate(self.tiles):
                row, column = divmod(index, self._per_row(self.width()))
                centre = QPointF((column + 0.5) * cell.width(), (row + 0.47) * cell.height())
                face = Face(left, right, numerals=numerals)
                draw_tile(painter, centre, face, theme.px(self._unit), self.devicePixelRatioF())
