"""The daily's page: who is playing, the chosen day, and its leaderboard."""

from __future__ import annotations

import datetime
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtGui import QHideEvent, QKeySequence, QResizeEvent, QShortcut, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QComboBox, QWidget

from mextrain.daily.days import PLAYER_SEAT
from mextrain.daily.names import name_key
from mextrain.gui import look
from mextrain.gui.daily import people
from mextrain.gui.daily.day_panel import DayPanel
from mextrain.gui.daily.dialogs import NameDialog
from mextrain.gui.daily.leaderboard_panel import LeaderboardPanel
from mextrain.gui.daily.midnight import Midnight
from mextrain.gui.look import widgets
from mextrain.gui.services import Services
from mextrain.store import SavedMatch
from mextrain.store.daily import DailyRecords

_DAY_PANEL_WIDTH = 330
_SIDE_BY_SIDE_WIDTH = 960
_ROOMY_WIDTH = 700


class DailyScreen(widgets.Page):
    def __init__(self, services: Services) -> None:
        super().__init__("", lambda: services.show_page("start"))
        self.title.setText(self.tr("Daily match"))
        self._services = services
        self._records = DailyRecords(services.store)
        self.day = services.today()
        self.person = ""

        self.who = QComboBox()
        self.who.setAccessibleName(self.tr("Who is playing"))
        self.who.setPlaceholderText(self.tr("Who is playing?"))
        self.who.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.who.setMinimumContentsLength(13)
        self.who.activated.connect(self._choose_person)
        self._caption = widgets.label(self.tr("Player"), "muted")
        self._caption.setBuddy(self.who)
        self.header.addWidget(self._caption)
        self.header.addWidget(self.who)

        self.day_panel = DayPanel(self._records)
        self.day_panel.play_requested.connect(lambda: self._with_person(self._play))
        self.day_panel.calendar.day_chosen.connect(self.show_day)
        self.day_panel.today_button.clicked.connect(lambda: self.show_day(services.today()))
        self.leaderboard = LeaderboardPanel(services)
        self.leaderboard.day_requested.connect(self.show_day)
        self.leaderboard.board_requested.connect(
            lambda: self._with_person(self.leaderboard.ask_for_board)
        )
        self.leaderboard.said.connect(lambda: QTimer.singleShot(0, self, self._reveal_news))
        content = QWidget()
        self._columns = QBoxLayout(QBoxLayout.Direction.LeftToRight, content)
        self._columns.setContentsMargins(0, 0, 0, 0)
        self._columns.setSpacing(14)
        self._columns.addWidget(self.day_panel)
        self._columns.addWidget(self.leaderboard, 1)
        self._area = widgets.scrolling(content)
        self.body.addWidget(self._area)
        self.setFocusProxy(self.day_panel.play)
        QShortcut(QKeySequence.StandardKey.Paste, self, self.leaderboard.paste_clipboard)
        look.changes.changed.connect(self._arrange)
        Midnight(services, self).passed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self.person = people.current(self._services)
        self.show_day(self._records.day_in_hand(self.person, self._services.today()))

    def show_result(self, saved: SavedMatch) -> None:
        self.person = saved.match.seats[PLAYER_SEAT].name
        self.show_day(saved.daily or self._services.today())
        QTimer.singleShot(0, self, self._turn_to_leaderboard)

    def show_day(self, day: datetime.date) -> None:
        self.day = day
        self._list_people()
        self.day_panel.show_day(day, self.person, self._services.today())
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
        super().resizeEvent(event)
        self._arrange()

    def _turn_to_leaderboard(self) -> None:
        self.leaderboard.table.setFocus()
        self._area.verticalScrollBar().setValue(self.leaderboard.y())

    def _reveal_news(self) -> None:
        # The page must first have grown by the news, which takes a pass for each nested layout.
        for _ in range(3):
            QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._area.ensureWidgetVisible(self.leaderboard.news)

    def _arrange(self) -> None:
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        is_wide = self.width() >= look.px(_SIDE_BY_SIDE_WIDTH)
        self._columns.setDirection(across if is_wide else down)
        self.day_panel.setMinimumWidth(look.px(_DAY_PANEL_WIDTH))
        self.day_panel.setMaximumWidth(look.px(_DAY_PANEL_WIDTH) if is_wide else self.width())
        is_roomy = self.width() >= look.px(_ROOMY_WIDTH)
        self.leaderboard.buttons.setDirection(across if is_roomy else down)
        self._caption.setVisible(is_roomy)
        widgets.set_role(self.title, "title" if is_roomy else "heading")

    def _list_people(self) -> None:
        self.who.clear()
        names = {*people.everyone(self._services), self.person} - {""}
        for person in sorted(names, key=name_key):
            self.who.addItem(person, person)
        self.who.addItem(self.tr("Someone new…"), "")
        self.who.setCurrentIndex(self.who.findData(self.person) if self.person else -1)

    def _choose_person(self, index: int) -> None:
        """Each person starts from their own day, not from where the last one left the page."""
        if person := self.who.itemData(index):
            self._seat(person)
            self.refresh()
        else:
            self._list_people()
            self._ask_for_name().named.connect(lambda _: self.refresh())

    def _ask_for_name(self) -> NameDialog:
        dialog = NameDialog(self)
        dialog.named.connect(self._seat)
        dialog.open()
        return dialog

    def _seat(self, person: str) -> None:
        self.person = self._services.settings.player_name = self._records.known_as(person)
        self.show_day(self.day)

    def _with_person(self, then: Callable[[], None]) -> None:
        if self.person:
            then()
        else:
            self._ask_for_name().named.connect(lambda _: then())

    def _play(self) -> None:
        today = self._services.today()
        was_ranked = self.day_panel.offers_ranked_try
        self.show_day(min(self.day, today))
        # Midnight may have passed since the button was drawn: then offer the new day instead.
        if was_ranked and not self.day_panel.offers_ranked_try and self.day < today:
            self.show_day(today)
            return
        self._services.resume(self._records.match_to_play(self.day, self.person, today))
