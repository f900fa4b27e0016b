"""Rules and computer levels by the names that players know."""

from mextrain.engine import PRESETS, Rules, books
from mextrain.words.phrases import Phrases, isolated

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

    def rules_title(self, rules: Rules, name: str | None = None) -> str:
        """Such as "Family, 3 rounds". `name` is the rules' own, or the book they began from."""
        if name and name not in PRESETS:
            return isolated(name)
        book = name if name and name in books.BOOKS else ""
        if rules.preset_name and book in ("", rules.preset_name):
            return self.preset_title(rules.preset_name)
        book = book or books.nearest_book(rules)
        differing = set(books.differences(rules, book))
        parts, has_its_set = [self.preset_title(book)], "highest" not in differing
        changes = {
            "highest": self.set_name(rules.highest),
            "rounds": self.tr("%n round(s)", "", rules.rounds),
            **({"hunt": self.tr("engine fetched")} if rules.hunt == "fetch" else {}),
            "partners": self.tr("partners"),
        }
        if differing - changes.keys():
            parts.append(self.tr("with changes"))
        elif has_its_set and Rules.preset(book, players=rules.players).preset_name != book:
            parts.append(self.tr("%n seat(s)", "", rules.players))
        return ", ".join([*parts, *(changes[each] for each in changes if each in differing)])

    def length(self, rules: Rules) -> str:
        """Such as "7 rounds, 12 down to 6"."""
        if rules.target:
            return self.tr("played to {total}").format(total=rules.target)
        rounds = self.tr("%n round(s)", "", rules.rounds)
        first, last = rules.engine_of(1), rules.engine_of(rules.rounds)
        if first == last:
            return rounds
        if rules.engines == "up":
            text = self.tr("{rounds}, {first} up to {last}")
        else:
            text = self.tr("{rounds}, {first} down to {last}")
        return text.format(rounds=rounds, first=first, last=last)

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
