"""Rules and computer levels by the names that players know."""

from __future__ import annotations

from mextrain.engine import Rules, books
from mextrain.words.phrases import Phrases

MOST_PIPS = 12  # on a larger set they are hard to count, so its tiles show numerals


class RuleWords(Phrases):
    def preset_title(self, preset: str) -> str:
        return self.presets()[preset]

    def presets(self) -> dict[str, str]:
        return {
            "family": self.tr("Family"),
            "family-quick": self.tr("Family Quick Round"),
            "traditional": self.tr("Traditional"),
            "boxed": self.tr("Boxed Set"),
            "junior": self.tr("Junior"),
            "classic-easy": self.tr("Classic Easy"),
            "classic-medium": self.tr("Classic Medium"),
            "classic-hard": self.tr("Classic Hard"),
        }

    def rules_title(self, rules: Rules) -> str:
        """Such as "Classic Medium", "Family, 3 rounds" or "Custom, double-15"."""
        if preset := rules.preset_name:
            return self.preset_title(preset)
        book = books.nearest_book(rules)
        differing = set(books.differences(rules, book))
        # A set-up changes these beside the book's name, and so they leave it its name.
        if differing - {"rounds", "hunt"} or ("hunt" in differing and rules.hunt != "fetch"):
            title = self.tr("Custom, double-{highest}")
            return title.format(highest=rules.highest)
        parts = [self.preset_title(book)]
        if Rules.preset(book, players=rules.players).preset_name != book:
            parts.append(self.tr("%n seat(s)", "", rules.players))
        if "rounds" in differing:
            parts.append(self.tr("%n round(s)", "", rules.rounds))
        if "hunt" in differing:
            parts.append(self.tr("no hunt"))
        return ", ".join(parts)

    def level_name(self, level: str | None) -> str:
        """A computer's level, or "Person" for None."""
        return self.levels()[level] if level else self.tr("Person")

    def levels(self) -> dict[str, str]:
        return {
            "easy": self.tr("Easy"),
            "normal": self.tr("Normal"),
            "steady": self.tr("Steady"),
            "sharp": self.tr("Sharp"),
            "hard": self.tr("Hard"),
            "expert": self.tr("Expert"),
        }

    def set_name(self, highest: int) -> str:
        return self.tr("Double-{highest}").format(highest=highest)

    def progress(self, number: int, rules: Rules, extended_to: int = 0) -> str:
        last = extended_to or rules.last_round
        if last is None:
            text = self.tr("Round {number}, playing to {target}")
        elif number > last:  # a summary does not know how many rounds were added
            text = self.tr("Round {number}")
        else:
            text = self.tr("Round {number} of {rounds}")
        return text.format(number=number, rounds=last, target=rules.target)


# In whichever language the window speaks when they are called.
preset_title, rules_title = RuleWords().preset_title, RuleWords().rules_title
level_name, set_name = RuleWords().level_name, RuleWords().set_name
progress = RuleWords().progress
