"""Rules in short: their book, what differs from it, and what is odd about them."""

from collections.abc import Collection
from itertools import groupby

from mextrain.engine import Rules, UnknownRule, books, rule_text
from mextrain.engine.books import OddMix
from mextrain.engine.rules import most_players
from mextrain.words.option_words import OptionWords
from mextrain.words.rule_words import RuleWords


class BookWords(RuleWords):
    def about(self, book: str) -> str:
        """How a player can tell that this book is the nearest to theirs."""
        chain = self.tr("The engine is set out, and you open with as long a train as you like.")
        return {
            "family": self.tr("The engine’s holder goes first, and you lay one tile a turn."),
            "traditional": self.tr(
                "The engine’s holder goes first, you open with a whole train, and the tile after "
                "a double may go anywhere."
            ),
            "boxed": self.tr(
                "The engine is set out, you lay one tile a turn, and the tile after a double may "
                "go anywhere."
            ),
            "junior": self.tr("For children: a small set, three rounds, one tile a turn."),
        }.get(book, chain)

    def sizes(self, rules: Rules, tiles_each: int | None = None) -> str:
        """Such as "Double-12 · 15 tiles each · 7 rounds"."""
        tiles = self.tr("%n tile(s) each", "", tiles_each or rules.hand_size)
        return " · ".join((self.set_name(rules.highest), tiles, self.length(rules)))

    def hands(self, rules: Rules) -> str:
        """Such as "2–4 players: 15 · 5–6 players: 12", as the game would deal under these rules."""
        book = books.nearest_book(rules)

        def dealt(players: int) -> int:
            return books.adjusted(rules, book, players=players).hand_size

        parts = []
        for tiles, run in groupby(range(2, most_players(rules.highest) + 1), dealt):
            counts = list(run)
            span = "–".join(map(str, sorted({counts[0], counts[-1]})))
            part = self.tr("{count} players: {tiles}").format(count=span, tiles=tiles)
            parts.append(part.replace(" ", "\N{NO-BREAK SPACE}"))
        return " · ".join(parts)

    def summary(self, rules: Rules, book: str, omitted: Collection[str] = ()) -> str:
        """A line that names the book, and one for each difference from it that is not `omitted`."""
        differing = [option for option in books.differences(rules, book) if option not in omitted]
        if not differing:
            return self.tr("Just as in the {book} rules.").format(book=self.preset_title(book))
        lines = [
            f"•\N{NO-BREAK SPACE}{question.title}: {answer.label}"
            for option, (question, answer) in OptionWords(rules, self.language).in_force().items()
            if option in differing
        ]
        heading = self.tr("As in the {book} rules, except:").format(book=self.preset_title(book))
        return "\n".join([heading, *lines])

    def warnings(self, rules: Rules) -> str:
        words = {
            OddMix.MEXICAN_NEVER_OPENS: self.tr(
                "Only {highest} tiles fit the engine, so with {players} players the Mexican train "
                "will never open."
            ),
            OddMix.TOO_FEW_FIRST_TILES: self.tr(
                "Only {highest} tiles fit the engine, so not all {players} can begin a train."
            ),
            OddMix.TINY_BONEYARD: self.tr(
                "That leaves only %n tile(s) to draw.", "", books.boneyard_size(rules)
            ),
            OddMix.LOW_TARGET: self.tr("With this set, one round may be enough to reach {target}."),
            OddMix.HIGH_TARGET: self.tr("With this set, {target} may take dozens of rounds."),
        }
        return " ".join(words[oddity] for oddity in books.oddities(rules)).format_map(vars(rules))

    def paste_fault(self, error: ValueError) -> str:
        """Why `rule_text.from_text` found no rules."""
        match error:
            case UnknownRule():
                return self.tr(
                    "These rules are from a newer version of the game. They need “{rule}”."
                ).format(rule=error.name[:80])
            case rule_text.RulesTooLong():
                return self.tr("That is too much text. Copy only the message that you were sent.")
            case rule_text.NoRules():
                return self.tr("There are no rules to paste. First copy the lines you were sent.")
        return self.tr("These rules are damaged or cut short. Ask for them to be sent again.")

    def set_too_small(self, highest: int) -> str:
        text = self.tr("A double-{highest} set has tiles for at most {most} players.")
        return text.format(highest=highest, most=most_players(highest))
