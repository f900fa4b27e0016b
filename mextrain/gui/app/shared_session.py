"""Play at a table that several devices share, as its guest or its host."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from mextrain.engine import Match, Rules
from mextrain.gui.app.session import Session
from mextrain.gui.core.sounds import turn_sound
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.together.client import ClientLink, TableClient
from mextrain.gui.pages.together.company_bar import PeopleDialog
from mextrain.gui.pages.together.lobby import LobbyPage
from mextrain.gui.pages.together.second_screen import SecondScreen
from mextrain.gui.pages.together.shared_table import SharedTablePage, TogetherPlayPage
from mextrain.store import GameKind

if TYPE_CHECKING:
    from mextrain.gui.app.window_navigator import WindowNavigator
    from mextrain.gui.pages.together.hosting import Hosting


class SharedSession(Session):
    """A guest's. It shows the lobby or the match, and sits down afresh for each new line-up."""

    def __init__(self, navigator: WindowNavigator, client: TableClient) -> None:
        super().__init__(navigator)
        self.client = client
        self.second_screen: SecondScreen | None = None
        self._record: str | None = None
        client.setParent(self)
        client.changed.connect(self._follow)
        client.second_screen_wanted.connect(self._show_second_screen)
        self._keep_record()
        self._take_seats()

    def rules(self) -> tuple[Rules, str]:
        return self.client.rules, (self.client.state["rules_name"] or "")[:80]

    def build_page(self) -> QWidget:
        if not self.controller:
            return LobbyPage(self.client)
        kind = TogetherPlayPage if self.client.seats else SharedTablePage
        page = kind(self.controller, self.client, self.navigator.commands)
        self._connect(page)
        shower = page if isinstance(page, TogetherPlayPage) else page.table
        shower.closing_news = self._closing_news
        return page

    def show_seats(self) -> None:
        PeopleDialog(self.client, self.navigator.window).open()

    def close(self, is_quitting: bool = False) -> None:
        self.client.changed.disconnect(self._follow)
        if self.second_screen:
            self.second_screen.close()
        super().close()
        self.client.close(is_quitting)

    def _follow(self) -> None:
        was_over = bool(self._record)
        is_paused = self.controller and self.controller.phase is Phase.PAUSED
        self._keep_record()
        if self.client.line_up != self._line_up:
            self._take_seats()
            self.navigator.show_session(self)
        elif was_over and not self._record and is_paused:
            self.navigator.show_session(self)  # more rounds call someone back from a review

    def _take_seats(self) -> None:
        self._line_up: object = self.client.line_up
        if self.client.states:
            self.sit(ClientLink(self.client), self.client.layout)
        else:
            self.get_up()
            self.client.layout.enter_round(0)  # so that no plan outlasts its match

    def _keep_record(self) -> None:
        """A guest's History gets the match as it ends. The host's knows it already."""
        record = self.client.states[None].record if self.client.states else None
        if record != self._record:
            self._record, self.match_id = record, None
            if record and (self.client.seats or self.client.hosting):
                with suppress(ValueError):
                    match = Match.from_json(record)
                    self.match_id = self.context.store.import_match(match, GameKind.GUEST)

    def _show_second_screen(self) -> None:
        if not self.second_screen:
            self.second_screen = screen = SecondScreen(self.client, self._closing_news)
            screen.turn_came.connect(self._chime)
            screen.closed.connect(lambda: setattr(self, "second_screen", None))
            screen.show_beside(self.navigator.window)
        self.second_screen.raise_()

    def _chime(self, seat: int) -> None:
        """For the turns that the main window does not sound itself."""
        if self.client.seats and seat not in self.client.seats:
            self.navigator.sounds.play(turn_sound(seat))


class HostedSession(SharedSession):
    """At a table that this game serves."""

    def __init__(self, navigator: WindowNavigator, hosting: Hosting) -> None:
        super().__init__(navigator, hosting)
        self.hosting = hosting
        self._is_setting_up = False
        hosting.set_up_wanted.connect(partial(self.show_set_up, True))
        if hosting.has_moved:
            navigator.warn(
                self.tr(
                    "Another program has the table's usual port, so the link is a new one. "
                    "Guests of an earlier evening scan it, and ask for their seats back."
                )
            )

    def show_set_up(self, is_shown: bool) -> None:
        """Go from the lobby to its seats and rules, or back."""
        self._is_setting_up = is_shown
        self.navigator.show_session(self)

    def build_page(self) -> QWidget:
        if self._is_setting_up and not self.controller:
            return SetupPage(self.context, self.client.state)
        return super().build_page()

    def go_on(self) -> None:
        self.client.order("again", at=self.client.state["at"])

    def go_back(self) -> bool:
        if was_setting_up := self._is_setting_up:
            self.show_set_up(False)
        return was_setting_up

    def leaving_question(self, is_meant: bool) -> str:
        is_over = self.client.state["phase"] == "over"
        if is_meant and (is_over or not self.client.guests):
            return ""
        if is_over or not self.controller:
            return self.tr("If you leave, the table closes and its link stops working.")
        return self.tr(
            "If you leave, nobody can play. The match is saved: Continue opens it again on the "
            "same link, and your guests get their seats back."
        )
