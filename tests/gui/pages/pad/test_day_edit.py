from datetime import date

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QCalendarWidget

from mextrain.gui.widgets.day_edit import DayEdit

TODAY, MARCH = date(2026, 12, 25), date(2026, 3, 7)


@pytest.fixture
def edit_in(qtbot):
    def make(locale):
        QLocale.setDefault(QLocale(locale))
        qtbot.addWidget(edit := DayEdit("Day"))
        edit.show_day(TODAY, TODAY)
        return edit

    before = QLocale()
    yield make
    QLocale.setDefault(before)


@pytest.mark.parametrize(
    ("locale", "text", "day"),
    [
        *(("en_US", text, MARCH) for text in ("3/7/2026", "03/07/26", "3/7", "2026-03-07")),
        *(("de_DE", text, MARCH) for text in ("7.3.2026", "07.03.", "7 3 26")),
        ("es_ES", "7/3/2026", MARCH),
        ("en_US", "12/31/99", date(1999, 12, 31)),
        *(
            ("en_US", text, None)
            for text in ("2/30/2026", "12/26/2026", "7 May 26", "3/7/202", "3")
        ),
    ],
)
def test_a_day_is_typed_as_it_is_written(edit_in, qtbot, locale, text, day):
    edit = edit_in(locale)
    edit.lineEdit().selectAll()
    qtbot.keyClicks(edit, text)
    assert (edit.day(), bool(edit.problem())) == (day, day is None)


@pytest.mark.parametrize("locale", ["en_US", "en_CA", "de_DE", "bg_BG", "ko_KR", "ar_EG"])
def test_it_reads_what_it_writes(edit_in, locale):
    assert edit_in(locale).day() == TODAY


def test_the_calendar_works_by_keys(edit_in, qtbot):
    edit = edit_in("en_US")
    qtbot.keyClick(edit, Qt.Key.Key_F4)
    days = edit.findChild(QCalendarWidget).focusProxy()
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Return):
        qtbot.keyClick(days, key)
    assert edit.currentText() == "12/18/2026"
