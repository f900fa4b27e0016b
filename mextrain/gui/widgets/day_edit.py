"""A field for a day, which is typed as people write it or picked from a calendar."""

import datetime
import re
from typing import cast

from PySide6.QtCore import QDate, QLocale, QPoint, Qt, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QComboBox, QMenu, QToolButton, QWidget, QWidgetAction

from mextrain.gui import theme

# Windows cannot keep a time before 1970.
_EARLIEST = datetime.date(1971, 1, 1)


def _local_form() -> tuple[list[str], str]:
    """The order of year, month and day, and the sign between them."""
    pattern = QLocale().dateFormat(QLocale.FormatType.ShortFormat)
    return sorted("yMd", key=pattern.find), next((s for s in ".-" if s in pattern), "/")


def written(day: datetime.date) -> str:
    """The day in figures, as it is typed here."""
    order, sign = _local_form()
    return sign.join(str({"y": day.year, "M": day.month, "d": day.day}[part]) for part in order)


def read_day(text: str, this_year: int) -> datetime.date | None:
    """Figures in the local order, or with the year first. A year may be short, or left out."""
    if not re.fullmatch(r"\s*\d{1,4}([\s./-]+\d{1,4}){1,2}[\s.]*", text):
        return None
    figures, order = re.findall(r"\d+", text), _local_form()[0]
    if len(figures) == 2:
        order.remove("y")
    elif len(figures[0]) == 4:
        order = list("yMd")
    parts = dict(zip(order, figures, strict=True))
    year = parts.get("y", str(this_year))
    try:
        whole = f"{year}-{parts['M']}-{parts['d']}"
        return datetime.datetime.strptime(
            whole, "%y-%m-%d" if len(year) == 2 else "%Y-%m-%d"
        ).date()
    except ValueError:
        return None


class DayEdit(QComboBox):
    """Qt's own field takes a date section by section, and makes "3/7/2026" another day."""

    changed = Signal()
    left = Signal()

    def __init__(self, name: str, parent: QWidget | None = None) -> None:
        super().__init__(parent, editable=True, minimumContentsLength=7)
        self.setAccessibleName(name)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._shown, self._latest = _EARLIEST, datetime.date.max
        self.editTextChanged.connect(self.changed)

    def show_day(self, day: datetime.date, latest: datetime.date = datetime.date.max) -> None:
        self._shown, self._latest = day, max(day, latest)
        self.setEditText(written(day))

    def day(self) -> datetime.date | None:
        """None while the text is no day, or one that is too late."""
        day = read_day(self.currentText(), self._shown.year)
        return day if day and _EARLIEST <= day <= self._latest else None

    def problem(self) -> str:
        day = read_day(self.currentText(), self._shown.year)
        if day and day > self._latest:
            return self.tr("That day is still to come.")
        text = self.tr("Type a day such as {day}, or choose it from the calendar.")
        return "" if self.day() else text.format(day=written(self._shown))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Write the day in full, to show how it was understood."""
        super().focusOutEvent(event)
        if day := self.day():
            self.setEditText(written(day))
        self.left.emit()

    def showPopup(self) -> None:
        calendar, menu = _calendar(), QMenu(self)
        calendar.setDateRange(qt_date(_EARLIEST), qt_date(self._latest))
        calendar.setSelectedDate(qt_date(self.day() or self._shown))
        for chosen in (calendar.clicked, calendar.activated):
            chosen.connect(self._take)
            chosen.connect(menu.close)
        holder = QWidgetAction(menu)
        holder.setDefaultWidget(calendar)
        menu.addAction(holder)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.aboutToHide.connect(self.hidePopup)
        menu.popup(self.mapToGlobal(QPoint(0, self.height())))
        calendar.setFocus()

    def _take(self, day: QDate) -> None:
        self.setEditText(written(cast(datetime.date, day.toPython())))


def _calendar() -> QCalendarWidget:
    """Qt's red weekends and black arrows cannot be read in a dark theme."""
    calendar = QCalendarWidget()
    calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
    calendar.setMinimumSize(theme.px(320), theme.px(270))
    for weekday in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
        calendar.setWeekdayTextFormat(weekday, QTextCharFormat())
    for name, sign in (("qt_calendar_prevmonth", "‹"), ("qt_calendar_nextmonth", "›")):
        if arrow := calendar.findChild(QToolButton, name):
            arrow.setIcon(QIcon())
            arrow.setText(sign)
    return calendar


def qt_date(day: datetime.date) -> QDate:
    return QDate(day.year, day.month, day.day)
