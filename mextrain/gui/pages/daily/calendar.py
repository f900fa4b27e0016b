"""A month of dailies, with the player's total on each day that they played."""

from __future__ import annotations

import datetime

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.widgets.day_edit import qt_date
from mextrain.gui.widgets.layouts import WheelGuard


class _Month(QCalendarWidget):
    def __init__(self) -> None:
        super().__init__()
        self.marks: dict[QDate, str] = {}
        self.setLocale(QLocale())  # not the window's, which stays as it was when it opened
        self.setFirstDayOfWeek(QLocale().firstDayOfWeek())
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setMinimumDate(QDate(2000, 1, 1))
        colours = theme.colours()
        text = QTextCharFormat()
        text.setForeground(QColor(colours.muted))
        text.setBackground(QColor(colours.surface))
        text.setFont(theme.font(13))
        self.setHeaderTextFormat(text)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, text)
        self.setMinimumHeight(theme.px(34) * 7)

    def paintCell(self, painter: QPainter, rect: QRect, date: QDate) -> None:
        colours = theme.colours()
        painter.save()
        painter.fillRect(rect, QColor(colours.surface))
        if date.month() == self.monthShown():
            self._paint_day(painter, QRectF(rect).adjusted(2, 1.5, -2, -1.5), date)
        painter.restore()

    def _paint_day(self, painter: QPainter, box: QRectF, date: QDate) -> None:
        colours, mark = theme.colours(), self.marks.get(date, "")
        is_chosen, is_today = date == self.selectedDate(), date == self.maximumDate()
        fill = colours.accent if is_chosen else colours.button if mark else colours.surface
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(QColor(fill))
        painter.setPen(QPen(QColor(colours.accent if is_today else fill), 2))
        painter.drawRoundedRect(box, theme.px(7), theme.px(7))
        painter.setPen(QColor(colours.on_accent if is_chosen else colours.text))
        painter.setOpacity(0.45 if date > self.maximumDate() else 1)
        centred = Qt.AlignmentFlag.AlignCenter
        if mark:
            half = box.height() / 2
            painter.setFont(theme.font(13, bold=mark.isdigit()))
            painter.drawText(box.adjusted(0, half - 2, 0, 0), centred, mark)
            box = box.adjusted(0, 1, 0, -half)
        painter.setFont(theme.font(12 if mark else 15, bold=is_today and not mark))
        painter.drawText(box, centred, str(date.day()))


class DailyCalendar(QWidget):
    day_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.month = _Month()
        self.month.setAccessibleName(self.tr("Calendar of daily matches"))
        if days := self.month.findChild(QTableView):
            days.setAccessibleName(self.month.accessibleName())
            # Qt's calendar takes the wheel to turn months, and the page could not be scrolled.
            days.viewport().installEventFilter(WheelGuard(self))
            # Seven columns of the style sheet's least width would push the last day out of sight.
            days.horizontalHeader().setMinimumSectionSize(0)
            days.verticalHeader().setMinimumSectionSize(0)
            # The square cells would paint over the corners of the rounded frame.
            days.setStyleSheet("QTableView { padding: 3px; }")
        self._title = widgets.label(role="heading")
        self._earlier = widgets.button("‹", self.month.showPreviousMonth)
        self._earlier.setAccessibleName(self.tr("Previous month"))
        self._later = widgets.button("›", self.month.showNextMonth)
        self._later.setAccessibleName(self.tr("Next month"))
        bar = widgets.row(self._earlier)
        bar.addWidget(self._title, 1, Qt.AlignmentFlag.AlignCenter)
        bar.addWidget(self._later)
        widgets.column(bar, (self.month, 1), on=self, margins=0)
        self.month.currentPageChanged.connect(self._show_month)
        self.month.selectionChanged.connect(self._choose)

    def show_days(
        self, chosen: datetime.date, today: datetime.date, marks: dict[datetime.date, str]
    ) -> None:
        self.month.marks = {qt_date(day): mark for day, mark in marks.items()}
        was_blocked = self.month.blockSignals(True)
        self.month.setMaximumDate(qt_date(today))
        self.month.setSelectedDate(qt_date(chosen))
        self.month.blockSignals(was_blocked)
        self.month.updateCells()
        self._show_month()

    def _show_month(self) -> None:
        year, month = self.month.yearShown(), self.month.monthShown()
        self._title.setText(f"{QLocale().standaloneMonthName(month)} {year}")
        is_past = QDate(year, month, 1).addMonths(1) <= self.month.maximumDate()
        widgets.grey_out(self._later, "" if is_past else self.tr("Next month has not begun."))

    def _choose(self) -> None:
        self.day_chosen.emit(self.month.selectedDate().toPython())
