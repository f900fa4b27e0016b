"""The daily's page: who is playing, the chosen day, and its leaderboard."""

import datetime
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtGui import QHideEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QWidget

from mextrain.daily.days import PLAYER_SEAT
from mextrain.engine import name_key
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context, Midnight
from mextrain.gui.pages.daily import people
from mextrain.gui.pages.daily.day_panel import DayPanel
from mextrain.gui.pages.daily.dialogs import NameDialog
from mextrain.gui.pages.daily.leaderboard_panel import LeaderboardPanel
from mextrain.gui.widgets.layouts import Reflow
from mextrain.store import SavedMatch
from mextrain.store.daily import DailyRecords

_DAY_PANEL_WIDTH = 330
_SIDE_BY_SIDE_WIDTH = 960
_ROOMY_WIDTH = 700


class DailyPage(widgets.Page):
    def __init__(self, context: Context) -> None:
        super().__init__(self.tr("Daily match"), lambda: context.navigator.show_page("start"))
        self._context = context
        self._records = DailyRecords(context.store)
        self.day = context.today()
        self.person = ""

        self.who = widgets.choice(self.tr("Who is playing?"), 13)
        self.who.setPlaceholderText(self.who.accessibleName())
        self.who.activated.connect(self._choose_person)
        self._caption = widgets.label(self.tr("Player"), "muted")
        self._caption.setBuddy(self.who)
        self.header.addWidget(self._caption)
        self.header.addWidget(self.who)

        self.day_panel = DayPanel(self._records)
        self.day_panel.play.clicked.connect(lambda: self._with_person(self._play))
        self.day_panel.calendar.day_chosen.connect(self.show_day)
        self.day_panel.today_button.clicked.connect(lambda: self.show_day(context.today()))
        self.leaderboard = LeaderboardPanel(context)
        self.leaderboard.day_requested.connect(self.show_day)
        self.leaderboard.join.clicked.connect(
            lambda: self._with_person(self.leaderboard.ask_for_board)
        )
        self.leaderboard.said.connect(lambda: QTimer.singleShot(0, self, self._reveal_news))
        content = QWidget()
        panels = (self.day_panel, (self.leaderboard, 1))
        reflow = Reflow(self)
        reflow.add(widgets.row(*panels, on=content, margins=0, spacing=14), _SIDE_BY_SIDE_WIDTH)
        reflow.add(self.leaderboard.buttons, _ROOMY_WIDTH)
        self._area = widgets.scrolling(content)
        self.body.addWidget(self._area)
        self.setFocusProxy(self.day_panel.play)
        QShortcut(QKeySequence.StandardKey.Paste, self, self.leaderboard.paste_clipboard)
        Midnight(context, self).passed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self.person = people.current(self._context)
        self.show_day(self._records.day_in_hand(self.person, self._context.today()))

    def show_result(self, saved: SavedMatch) -> None:
        self.person = saved.match.seats[PLAYER_SEAT].name
        self.show_day(saved.daily or self._context.today())
        QTimer.singleShot(0, self, self._turn_to_leaderboard)

    def show_day(self, day: datetime.date) -> None:
        self.day = day
        self._list_people()
        self.day_panel.show_day(day, self.person, self._context.today())
        if self.isVisible():
            self.leaderboard.show_day(day, self.person)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.show_day(self.day)
        self.leaderboard.link.send_waiting()
        if not event.spontaneous():
            self.day_panel.play.setFocus()
            self._area.verticalScrollBar().setValue(0)
            if not self.day_panel.offers_ranked_try:
                QTimer.singleShot(0, self, self._turn_to_leaderboard)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.leaderboard.rest()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= theme.px(_SIDE_BY_SIDE_WIDTH)
        self.day_panel.setMinimumWidth(theme.px(_DAY_PANEL_WIDTH))
        self.day_panel.setMaximumWidth(theme.px(_DAY_PANEL_WIDTH) if is_wide else self.width())
        is_roomy = self.width() >= theme.px(_ROOMY_WIDTH)
        self._caption.setVisible(is_roomy)
        widgets.set_role(self.title, "title" if is_roomy else "heading")

    def _turn_to_leaderboard(self) -> None:
        self.leaderboard.table.setFocus()
        self._area.verticalScrollBar().setValue(self.leaderboard.y())

    def _reveal_news(self) -> None:
        # The page must first have grown by the news, which takes a pass for each nested layout.
        for _ in range(3):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._area.ensureWidgetVisible(self.leaderboard.news)

    def _list_people(self) -> None:
        self.who.clear()
        names = {*people.everyone(self._context), self.person} - {""}
        for person in sorted(names, key=name_key):
            self.who.addItem(person, person)
        self.who.addItem(self.tr("Someone new") + "…", "")
        self.who.setCurrentIndex(self.who.findData(self.person) if self.person else -1)

    def _choose_person(self, index: int) -> None:
        """Each person starts from their own day, not from where the last one left the page."""
        if person := self.who.itemData(index):
            self._seat(person)
            self.refresh()
        else:
            self._list_people()
            self._ask_for_name(self.refresh)

    def _ask_for_name(self, then: Callable[[], None]) -> None:
        dialog = NameDialog(self, self._seat)
        dialog.accepted.connect(then)
        dialog.open()

    def _seat(self, person: str) -> None:
        self.person = self._context.settings.player_name = self._records.known_as(person)
        self.show_day(self.day)

    def _with_person(self, then: Callable[[], None]) -> None:
        if self.person:
            then()
        else:
            self._ask_for_name(then)

    def _play(self) -> None:
        today = self._context.today()
        was_ranked = self.day_panel.offers_ranked_try
        self.show_day(min(self.day, today))
        # Midnight may have passed since the button was drawn: then offer the new day instead.
        if was_ranked and not self.day_panel.offers_ranked_try and self.day < today:
            self.show_day(today)
            return
        self._context.navigator.resume(self._records.match_to_play(self.day, self.person, today))
