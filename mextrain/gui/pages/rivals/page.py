"""Sets up a match of one person against computers of their choice."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from mextrain.engine import Seat
from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.pages.rivals.panel import RivalsPanel
from mextrain.gui.pages.setup import known_people
from mextrain.gui.pages.setup.form import MatchForm
from mextrain.gui.pages.setup.people_panel import FEWEST, MOST
from mextrain.gui.text import listed
from mextrain.gui.widgets.names import showable
from mextrain.rating.matchmaking import likely_rounds, rivals_for
from mextrain.rating.ratings import Rating


class RivalsPage(MatchForm):
    def __init__(self, context: Context) -> None:
        title, rivals = (
            QCoreApplication.translate("RivalsPage", "Your own table"),
            RivalsPanel(context),
        )
        super().__init__(context, "rivals", title, "classic-medium", rivals)
        self.rivals = rivals
        rivals.changed.connect(self.on_change)
        rivals.match_me.clicked.connect(self._match_me)

    def refresh(self) -> None:
        self.rivals.refresh(self._person())
        super().refresh()

    def seats(self) -> list[Seat]:
        return [Seat(self._person()), *self.rivals.chosen()]

    def player_fields(self) -> list[QWidget]:
        return self.rivals.fields

    def problem(self) -> str:
        if not FEWEST <= len(self.seats()) <= MOST:
            return self.tr("Choose from one to {most} rivals.").format(most=MOST - 1)
        return super().problem()

    def how_it_will_go(self) -> str:
        rivals = [seat.name for seat in self.rivals.chosen()]
        return self.tr("You play against {names}.").format(names=listed(rivals))

    def _person(self) -> str:
        return showable(known_people.host(self.context.settings)).strip() or self.tr("You")

    def _match_me(self) -> None:
        rating = self.rivals.rating_line.rating or Rating()
        if self.rules_panel.rules() is None:  # too many rivals for the set hide the length
            self.rivals.choose_levels(rivals_for(rating.points))
        if rules := self.rules_panel.rules():
            self.rivals.choose_levels(rivals_for(rating.points, likely_rounds(rules)))
        widgets.announce(self, self.message.text())
