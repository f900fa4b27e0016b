"""Sets up a match under any rules."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QLabel, QWidget

from mextrain.engine import Rules, suggested_hand_size, tile_set
from mextrain.engine.rules import largest_hand_size
from mextrain.gui import widgets
from mextrain.gui.core.spoilers import guarded_day
from mextrain.gui.pages.setup.custom_form import Ui_CustomForm
from mextrain.gui.pages.setup.house_rules import HouseRules
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.setup.seeds import new_seed, tidy_seed
from mextrain.gui.text.option_words import RuleChoices
from mextrain.gui.widgets.layouts import Reflow, WheelGuard

if TYPE_CHECKING:
    from mextrain.gui.core.context import Context

_RULES_KEY = "custom/rules"
_SEED_KEY = "custom/seed"


class CustomPage(SetupPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "custom")
        self.title.setText(self.tr("Custom table"))
        self.ui = ui = Ui_CustomForm()
        ui.setupUi(self.form)
        Reflow(self).add(ui.columns, 980)
        self._is_filling = False
        self._suggested_hand = 0
        self._choices = RuleChoices().by_field()
        self.pickers: dict[str, QComboBox] = {field: getattr(ui, field) for field in self._choices}
        self.house_rules = HouseRules(context.store, ui.named, ui.save_rules, ui.delete_rules)
        self.house_rules.chosen.connect(self.set_rules)

        options: list[QWidget] = [*self.pickers.values()]
        options[1:1] = [ui.hand_size, ui.rounds]
        WheelGuard(self).watch(ui.named, *options)
        seed_fields = [ui.seed, ui.copy_seed, ui.new_seed]
        naming = [ui.named, ui.save_rules, ui.delete_rules]
        self.adopt(ui.seats, ui.open_hands, [*seed_fields, *naming, *options])
        for field, picker in self.pickers.items():
            picker.addItems([choice.label for choice in self._choices[field]])
        for picker in self.pickers.values():
            picker.currentIndexChanged.connect(self.on_change)
        for signal in (ui.hand_size.valueChanged, ui.rounds.valueChanged, ui.seed.textChanged):
            signal.connect(self.on_change)
        ui.seed.textChanged.connect(partial(context.settings.remember, _SEED_KEY))
        ui.seed.editingFinished.connect(self._tidy_seed)
        ui.copy_seed.clicked.connect(self._copy_seed)
        ui.new_seed.clicked.connect(self._renew_seed)
        self.house_rules.reload()
        self.set_rules(self._remembered_rules())

    def refresh(self) -> None:
        self.house_rules.reload()
        # Friends may have been given this seed, so it stays until it has been played.
        self.ui.seed.setText(self.context.settings.recall(_SEED_KEY, "") or new_seed())
        super().refresh()

    def on_start(self) -> None:
        self._renew_seed()

    def set_rules(self, rules: Rules) -> None:
        self._is_filling = True
        self.seats.set_count(rules.players)
        for field, picker in self.pickers.items():
            values = [choice.value for choice in self._choices[field]]
            picker.setCurrentIndex(values.index(getattr(rules, field)))
        self.ui.hand_size.setValue(rules.hand_size)
        self.ui.rounds.setMaximum(rules.highest + 1)
        self.ui.rounds.setValue(rules.rounds)
        self._suggested_hand = suggested_hand_size(rules.highest, rules.players)
        self._is_filling = False
        self.on_change()

    def rules(self) -> Rules | None:
        try:
            return Rules(**self._values())
        except ValueError:
            return None

    def seed(self) -> str:
        return tidy_seed(self.ui.seed.text()) or new_seed()

    def problem(self) -> str:
        if self.rules() is None:
            return self._too_few_tiles()
        if guarded_day(self.context, self.seed()):
            return self.tr(
                "That seed would give away the deal of a daily match that is still to be played. "
                "Choose another."
            )
        return super().problem()

    def on_change(self) -> None:
        if self._is_filling:
            return
        self._follow_the_set()
        for field, picker in self.pickers.items():
            self._explain(field, self._choices[field][picker.currentIndex()].sentence)
        self._explain_numbers()
        self._explain_seed()
        self.ui.copy_seed.setText(self.tr("Copy"))
        rules = self.rules()
        self.house_rules.show_rules(rules, self.seats.count)
        if rules:
            self.context.settings.remember(_RULES_KEY, rules.to_dict())
        super().on_change()

    def _values(self) -> dict[str, Any]:
        picked = {f: self._choices[f][p.currentIndex()].value for f, p in self.pickers.items()}
        numbers = {"hand_size": self.ui.hand_size.value(), "rounds": self.ui.rounds.value()}
        return {**picked, **numbers, "players": self.seats.count}

    def _remembered_rules(self) -> Rules:
        """With as many seats as were remembered, so that nobody's name is lost."""
        values = self.context.settings.recall(_RULES_KEY, dict[str, Any]())
        try:
            rules = Rules.from_dict(values)
        except ValueError:
            rules = Rules()
        if rules.players == self.seats.count:
            return rules
        hand_size = suggested_hand_size(rules.highest, self.seats.count)
        return replace(rules, players=self.seats.count, hand_size=hand_size)

    def _follow_the_set(self) -> None:
        """A hand of the usual size stays the usual size. One that was chosen is left alone."""
        highest = self._values()["highest"]
        suggested = suggested_hand_size(highest, self.seats.count)
        self._is_filling = True
        if self.ui.hand_size.value() == self._suggested_hand:
            self.ui.hand_size.setValue(suggested)
        self.ui.rounds.setMaximum(highest + 1)
        self._is_filling = False
        self._suggested_hand = suggested

    def _explain(self, field: str, sentence: str, role: str = "muted") -> None:
        note: QLabel = getattr(self.ui, f"{field}_note")
        note.setText(sentence)
        widgets.set_role(note, role)
        getattr(self.ui, field).setAccessibleDescription(sentence)

    def _explain_numbers(self) -> None:
        values = self._values()
        if self.rules():
            usual = self.tr("With {players} players and this set, {tiles} each is usual.")
            self._explain(
                "hand_size", usual.format(players=values["players"], tiles=self._suggested_hand)
            )
        else:
            self._explain("hand_size", self._too_few_tiles(), "danger")
        first, last = values["highest"], values["highest"] - values["rounds"] + 1
        if values["engine"] == "highest":
            rounds = self.tr("Each round has an engine of its own.")
        elif first == last:
            rounds = self.tr("A single round, with {first}-{first} as its engine.")
        else:
            rounds = self.tr("The engines count down from {first}-{first} to {last}-{last}.")
        self._explain("rounds", rounds.format(first=first, last=last))

    def _too_few_tiles(self) -> str:
        highest, players = self._values()["highest"], self.seats.count
        return self.tr(
            "Too few tiles: a set of {tiles} can deal {players} players at most {most} each."
        ).format(
            tiles=len(tile_set(highest)), players=players, most=largest_hand_size(highest, players)
        )

    def _explain_seed(self) -> None:
        typed = self.ui.seed.text()
        if tidy_seed(typed) in (typed, ""):
            note = self.tr(
                "Friends who type the same seed and choose the same rules are dealt the same tiles."
            )
        else:
            note = self.tr("Understood as the seed {seed}").format(seed=tidy_seed(typed))
        self._explain("seed", note)

    def _tidy_seed(self) -> None:
        self.ui.seed.setText(tidy_seed(self.ui.seed.text()))

    def _renew_seed(self) -> None:
        self.ui.seed.setText(new_seed())

    def _copy_seed(self) -> None:
        self.ui.seed.setText(self.seed())
        QGuiApplication.clipboard().setText(self.ui.seed.text())
        self.ui.copy_seed.setText(self.tr("Copied"))
