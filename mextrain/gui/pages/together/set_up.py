"""Sets up the seats and rules of a table with guests."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.engine import Rules, Seat
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.setup.seat_choices import SeatChoice
from mextrain.host.wire import TableState


class TogetherPage(SetupPage):
    """With a `lobby` it starts from that as it is now, so that what the host leaves alone stays."""

    def __init__(self, context: Context, lobby: TableState | None = None) -> None:
        title = QCoreApplication.translate("TogetherPage", "Play together")
        super().__init__(context, "together", title, has_guests=True)
        self.start_button.setText(self.tr("Open the table"))
        if lobby:
            self.refresh()
            self._show_lobby(lobby)

    def problem(self) -> str:
        if not self.people.guests():
            return self.tr("Make at least one seat a guest's.")
        return super().problem()

    def how_it_will_go(self) -> str:
        if len(self.people.guests()) == sum(seat.is_person for seat in self.people.seats()):
            return self.tr("Everyone plays on their own phone, and this screen is the table.")
        return self.tr("Guests play on their own phones or computers. Next you get their link.")

    def begin(self, rules: Rules, seats: list[Seat]) -> None:
        typed, known = self.people.entries(), self.people.ticks.boxes
        guests = {
            number: seats[number].name if typed[number].name or seats[number].name in known else ""
            for number in self.people.guests()
        }
        self.context.navigator.host_table(rules, seats, guests, self.rules_panel.name() or None)

    def _show_lobby(self, lobby: TableState) -> None:
        self.people.set_entries(
            [
                SeatChoice(seat["name"] or seat["expected"] or "", seat["level"], not seat["local"])
                for seat in lobby["seats"]
            ]
        )
        if self.rules_panel.rules() != (rules := Rules.from_dict(lobby["rules"])):
            self.rules_panel.choose(rules, lobby["rules_name"] or "")
