"""Sets up a match under the Family rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mextrain.engine import Rules
from mextrain.gui.pages.setup.family_form import Ui_FamilyForm
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.setup.seeds import new_seed
from mextrain.gui.widgets.layouts import Reflow

if TYPE_CHECKING:
    from mextrain.gui.core.context import Context

_QUICK_KEY = "family/quick"


class FamilyPage(SetupPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "family")
        self.title.setText(self.tr("Family"))
        self.ui = ui = Ui_FamilyForm()
        ui.setupUi(self.form)
        Reflow(self).add(ui.columns, 900)
        ui.quick_round.setChecked(context.settings.recall(_QUICK_KEY, False))
        ui.quick_round.toggled.connect(self.on_change)
        self.adopt(ui.seats, ui.open_hands, [ui.full_game, ui.quick_round])
        self.on_change()

    def rules(self) -> Rules:
        preset = "family-quick" if self.ui.quick_round.isChecked() else "family"
        return Rules.preset(preset, players=self.seats.count)

    def seed(self) -> str:
        return new_seed()

    def on_change(self) -> None:
        super().on_change()
        self.context.settings.remember(_QUICK_KEY, self.ui.quick_round.isChecked())
        deal = self.tr(
            "Everyone is dealt {tiles} tiles from a double-12 set. Whoever has the round’s double "
            "starts. You lay one tile a turn, and the fewest pips left over wins."
        )
        self.ui.lineup.set_names([seat.name for seat in self.seats.seats()])
        self.ui.summary.setText(deal.format(tiles=self.rules().hand_size))
