"""One person's result for the chosen day, the Play button and the calendar."""

import datetime

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QFrame, QTableView, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.text import daily_words
from mextrain.gui.widgets.day_edit import qt_date
from mextrain.gui.widgets.layouts import WheelGuard
from mextrain.store.daily import Attempt, AttemptState, DailyRecords


class DayPanel(QFrame):
    def __init__(self, records: DailyRecords) -> None:
        super().__init__()
        self._records = records
        self.offers_ranked_try = False
        self.setProperty("role", "card")
        self.date = widgets.label(wrap=True)
        self.status = widgets.label(role="heading", wrap=True)
        self.note = widgets.label(role="muted", wrap=True)
        self.play = widgets.button("")
        self.calendar = DailyCalendar()
        self.streak = widgets.label()
        self.today_button = widgets.button(self.tr("Today"))
        foot = widgets.row((self.streak, 1), self.today_button)
        parts = (self.date, self.status, self.note, self.play, (self.calendar, 1), foot)
        margins = map(theme.margin, (16, 12, 16, 12))
        layout = widgets.column(*parts, on=self, margins=margins, spacing=theme.margin(6))
        layout.insertSpacing(layout.indexOf(self.calendar), theme.margin(6))

    def show_day(self, day: datetime.date, person: str, today: datetime.date) -> None:
        ranked = {attempt.day: attempt for attempt in self._records.attempts_by(person)}
        practice = self._records.practice_by(person)
        self.calendar.show_days(day, today, _marks(list(ranked.values()), practice))
        self.streak.setText(daily_words.streak(self._records.streak(person, today)))
        self.today_button.setHidden(day == today)
        self.date.setText(daily_words.long_date(day))
        attempt = ranked.get(day)
        told = attempt or _best_of_each_day(practice).get(day)
        self.status.setText(daily_words.progress(told) if told else self.tr("Not played yet"))
        is_practising = any(p.day == day and p.state is AttemptState.UNDER_WAY for p in practice)
        is_ranked = attempt.state is AttemptState.UNDER_WAY if attempt else day == today
        self.offers_ranked_try = is_ranked
        if is_ranked:
            self.play.setText(self.tr("Continue") if attempt else self.tr("Play today's match"))
        else:
            resume, begin = self.tr("Continue unranked"), self.tr("Play unranked")
            self.play.setText(resume if is_practising else begin)
        self.note.setText(self._note(attempt, day == today))
        self.play.setAccessibleDescription(f"{self.date.text()}. {self.status.text()}")
        widgets.set_role(self.play, "primary" if is_ranked else "")

    def _note(self, ranked: Attempt | None, is_today: bool) -> str:
        if ranked is None and not is_today:
            return self.tr("Only a first try begun on the day itself is ranked.")
        if ranked and ranked.state is AttemptState.DONE:
            return self.tr("That is your ranked score. Playing again does not change it.")
        if ranked and ranked.state is AttemptState.GIVEN_UP:
            return self.tr("Your ranked try was deleted before it was finished.")
        if not is_today:
            return self.tr("You began this match on its day, so it is still ranked.")
        return self.tr("Your first try is ranked, and is played without help.")


def _best_of_each_day(practice: list[Attempt]) -> dict[datetime.date, Attempt]:
    worst_first = sorted(
        practice, key=lambda each: (each.state is AttemptState.DONE, -sum(each.rounds))
    )
    return {attempt.day: attempt for attempt in worst_first}


def _marks(ranked: list[Attempt], practice: list[Attempt]) -> dict[datetime.date, str]:
    """A day's ranked total, or else its best unranked one in brackets; dots while under way."""
    marks = {}
    for attempts, form in ((_best_of_each_day(practice).values(), "({})"), (ranked, "{}")):
        for attempt in attempts:
            if attempt.state is AttemptState.DONE:
                marks[attempt.day] = form.format(sum(attempt.rounds))
            elif attempt.state is AttemptState.UNDER_WAY:
                marks[attempt.day] = "…"
    return marks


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
        with QSignalBlocker(self.month):
            self.month.setMaximumDate(qt_date(today))
            self.month.setSelectedDate(qt_date(chosen))
        self.month.updateCells()
        self._show_month()

    def _show_month(self) -> None:
        year, month = self.month.yearShown(), self.month.monthShown()
        self._title.setText(f"{QLocale().standaloneMonthName(month)} {year}")
        is_past = QDate(year, month, 1).addMonths(1) <= self.month.maximumDate()
        widgets.grey_out(self._later, "" if is_past else self.tr("Next month has not begun."))

    def _choose(self) -> None:
        self.day_chosen.emit(self.month.selectedDate().toPython())
