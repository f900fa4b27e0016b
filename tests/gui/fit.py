"""The check that nothing in a window is cut off, or grey for no reason. Use it with `typeface`.

It judges what is really visible: each widget where it lies, clipped by all that holds it.
Scrolling down is allowed. Scrolling sideways is allowed only in a table that shows its bar.
"""

from itertools import combinations

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QStackedLayout,
    QTableView,
    QWidget,
)

from mextrain.gui.app.main_window import SMALLEST

_CONTENT = (QAbstractButton, QAbstractScrollArea, QAbstractSpinBox, QComboBox, QLabel, QLineEdit)


def assert_fits(window):
    """Nothing is cut off in a window, a page or a dialog at its present size."""
    assert window.isVisible()
    settle()
    found = faults(window)
    assert not found, "\n".join([f"at {window.width()}x{window.height()}:", *found])


def assert_fits_smallest_screen(dialog):
    """A dialog can be made as small as the smallest window, with nothing cut off."""
    settle()
    dialog.resize(dialog.size().boundedTo(SMALLEST))
    assert_fits(dialog)
    assert dialog.size() == dialog.size().boundedTo(SMALLEST)


def settle():
    """Each nested layout takes a pass of its own."""
    for _ in range(6):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def faults(window):
    shown = [
        each
        for each in window.findChildren(QWidget)
        if each.isVisible() and each.window() is window.window()
    ]
    found = [
        f"{_named(widget)} {fault}"
        for widget in shown
        if isinstance(widget, _CONTENT)
        for check in (_clipping, _squeezing, _hidden_columns, _silent_grey)
        if (fault := check(widget))
    ]
    for layout in window.findChildren(QLayout):
        if not isinstance(layout, QStackedLayout):
            held = [layout.itemAt(index).widget() for index in range(layout.count())]
            found += [
                f"{_named(one)} lies over {_named(other)}"
                for one, other in combinations([each for each in held if each in shown], 2)
                if one.geometry().intersects(other.geometry().adjusted(1, 1, -1, -1))
            ]
    return found


def _clipping(widget):
    holder = widget
    while not holder.isWindow() and not widget.size().isEmpty():
        holder = holder.parentWidget()
        place = QRect(widget.mapTo(holder, QPoint()), widget.size())
        if isinstance(holder.parentWidget(), QScrollArea):
            return None
        if not holder.rect().contains(place):
            return f"at {place.getRect()} sticks out of {_named(holder)} {holder.size().toTuple()}"
    return None


def _squeezing(widget):
    metrics = widget.fontMetrics()
    if isinstance(widget, QLabel) and widget.minimumSizeHint().isNull():
        return None  # it shrinks its own text
    if isinstance(widget, QLabel) and widget.text():
        wide = widget.minimumSizeHint().width()
        high = max(widget.heightForWidth(widget.width()), metrics.height())
    elif isinstance(widget, QPushButton) and widget.text():
        # The padding may give way, but not the words.
        lines = widget.text().replace("&&", "&").splitlines()
        wide, high = max(map(metrics.horizontalAdvance, lines)) + 4, metrics.height()
    elif isinstance(widget, QAbstractButton) and widget.text():
        wide, high = widget.minimumSizeHint().width() - 4, metrics.height()
    elif isinstance(widget, QScrollArea):
        wide, high = widget.width() + widget.horizontalScrollBar().maximum(), metrics.height()
    elif isinstance(widget, QAbstractButton | QLabel):
        return None
    else:
        wide, high = 0, metrics.height()
    if widget.width() < wide or widget.height() < high:
        return f"has {widget.size().toTuple()} and needs {(wide, high)}"
    return None


def _hidden_columns(widget):
    if isinstance(widget, QTableView) and not widget.horizontalScrollBar().isVisible():
        needed, room = widget.horizontalHeader().length(), widget.viewport().width()
        if needed > room + 2:
            return f"has columns {needed} wide in {room}, and no bar to reach them"
    return None


def _silent_grey(widget):
    is_grey = isinstance(widget, QAbstractButton) and not widget.isEnabled()
    if is_grey and widget.parentWidget().isEnabled() and not widget.accessibleDescription():
        return "is greyed out and does not say why" if widget.text() else None
    return None


def _named(widget):
    words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    words = words or widget.accessibleName() or widget.objectName()
    return f"{type(widget).__name__} {words[:40]!r}"
