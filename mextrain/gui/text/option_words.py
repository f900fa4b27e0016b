"""The values of each rule as the Custom screen offers them: a few words, and one plain sentence."""

from __future__ import annotations

from typing import NamedTuple

from PySide6.QtCore import QObject

from mextrain.engine import tile_set
from mextrain.engine.rules import CHOICES
from mextrain.gui.text.rule_words import set_name


class RuleChoice(NamedTuple):
    value: object
    label: str
    sentence: str


class RuleChoices(QObject):
    def by_field(self) -> dict[str, list[RuleChoice]]:
        return {
            "highest": self._sets(),
            "engine": self._engines(),
            "opening": self._openings(),
            "after_double": self._after_double(),
            "out_on_double": self._out_on_double(),
            "own_train_first": self._own_train_first(),
            "double_blank": self._double_blanks(),
            "ties": self._ties(),
        }

    def _sets(self) -> list[RuleChoice]:
        sentence = self.tr("The set has {tiles} tiles, with numbers from blank to {highest}.")
        return [
            RuleChoice(n, set_name(n), sentence.format(tiles=len(tile_set(n)), highest=n))
            for n in sorted(CHOICES["highest"])
        ]

    def _engines(self) -> list[RuleChoice]:
        return [
            RuleChoice(
                "placed",
                self.tr("Already in the station"),
                self.tr(
                    "The round’s double is set out before the deal, and you take turns to start."
                ),
            ),
            RuleChoice(
                "found",
                self.tr("Its holder starts"),
                self.tr("Whoever has the round’s double starts; if nobody does, you draw for it."),
            ),
            RuleChoice(
                "highest",
                self.tr("Highest double dealt"),
                self.tr(
                    "The highest double dealt that has not yet been an engine starts the round."
                ),
            ),
        ]

    def _openings(self) -> list[RuleChoice]:
        return [
            RuleChoice(
                "chain",
                self.tr("As many tiles as you like"),
                self.tr("On your first turn you may lay a whole chain, on your own train only."),
            ),
            RuleChoice(
                "single", self.tr("One tile"), self.tr("Your first turn is like any other.")
            ),
        ]

    def _after_double(self) -> list[RuleChoice]:
        return [
            RuleChoice(
                "cover",
                self.tr("Cover it"),
                self.tr(
                    "Your extra tile must go on the double; if it cannot, the next player’s must."
                ),
            ),
            RuleChoice(
                "anywhere",
                self.tr("Lay anywhere"),
                self.tr(
                    "Your extra tile may go elsewhere; then the next player must cover the double."
                ),
            ),
            RuleChoice(
                "free",
                self.tr("Nobody has to cover"),
                self.tr("Your extra tile may go elsewhere, and the double holds nobody up."),
            ),
        ]

    def _out_on_double(self) -> list[RuleChoice]:
        return [
            RuleChoice(
                True,
                self.tr("Takes you out"),
                self.tr("Your last tile ends the round, even if it is a double."),
            ),
            RuleChoice(
                False,
                self.tr("Makes you draw"),
                self.tr("If your last tile is a double that can be covered, you draw and play on."),
            ),
        ]

    def _own_train_first(self) -> list[RuleChoice]:
        return [
            RuleChoice(
                False,
                self.tr("Whenever you like"),
                self.tr("You may lay on other trains while your own is still empty."),
            ),
            RuleChoice(
                True,
                self.tr("Before any other"),
                self.tr(
                    "Until your own train has a tile, you may lay elsewhere only to cover a double."
                ),
            ),
        ]

    def _double_blanks(self) -> list[RuleChoice]:
        nothing = self.tr("The 0-0 tile costs nothing when it is left in your hand.")
        penalty = self.tr("The 0-0 tile costs {pips} pips when it is left in your hand.")
        return [
            RuleChoice(
                pips,
                self.tr("Counts {pips}").format(pips=pips),
                penalty.format(pips=pips) if pips else nothing,
            )
            for pips in CHOICES["double_blank"]
        ]

    def _ties(self) -> list[RuleChoice]:
        return [
            RuleChoice(
                "shared",
                self.tr("Share the win"),
                self.tr("Everyone with the lowest total wins."),
            ),
            RuleChoice(
                "zero_rounds",
                self.tr("Most rounds of zero"),
                self.tr(
                    "A tie goes to most rounds scoring 0, and then to the lowest round above 0."
                ),
            ),
        ]
