"""The Statistics tab: one person's figures, trend and results by game, and renaming them."""

from collections import defaultdict

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from mextrain.engine import LADDER, name_key
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.core.jobs import Worker
from mextrain.gui.pages.practice.progress import MistakesButton, given_away
from mextrain.gui.pages.setup import known_people
from mextrain.gui.pages.standings.filters import refill
from mextrain.gui.pages.standings.people_form import Ui_PeopleForm
from mextrain.gui.text import isolated
from mextrain.gui.text.cast_words import rating_sentence
from mextrain.gui.text.score_words import day_text, decimal, game_titles
from mextrain.gui.text.store_words import error_text
from mextrain.gui.widgets.chart import Line, Plot
from mextrain.gui.widgets.figures import FiguresTable, Listing
from mextrain.gui.widgets.form_dialog import FormDialog
from mextrain.gui.widgets.names import name_problem
from mextrain.rating.ratings import Rating
from mextrain.store import GameSummary, MatchInUse, NameClash
from mextrain.store.mistakes import MistakeRecords
from mextrain.store.statistics import (
    Performance,
    Statistics,
    performances_of,
    ratings_from,
    statistics,
    trend,
)
from mextrain.words.phrases import tr
from mextrain.words.rule_words import level_name

_LEVEL_ORDER = (*LADDER, None)


class Figure(QFrame):
    """A large number between its title and a note."""

    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "card")
        self.title = title
        self.value = widgets.label(role="title")
        self.note = widgets.label(role="muted")
        parts = (widgets.label(title), self.value, self.note)
        widgets.column(*parts, on=self, margins=(14, 8, 10, 8), spacing=0)

    def show_value(self, value: object, note: str) -> None:
        self.value.setText(str(value))
        self.note.setText(note)
        self.setAccessibleName(f"{self.title}: {value}. {note}")


class StatisticsPanel(QWidget):
    store_changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._matches: list[GameSummary] = []
        self._outcomes: list[Performance] = []
        self._rules_title = game_titles({})
        self.form = form = Ui_PeopleForm()
        form.setupUi(self)
        self.rating_line = widgets.label(wrap=True)
        self._ratings: dict[str, Rating] = {}
        self._rater = Worker(self)
        self._rater.answered.connect(self._take_ratings)
        context.settings.changed.connect(self._show_rating)
        form.layout.insertWidget(1, self.rating_line)
        self.given_away, self.mistakes = widgets.label(wrap=True), MistakesButton(context)
        form.layout.insertLayout(2, widgets.row((self.given_away, 1), self.mistakes))
        titles = [
            self.tr("Matches"),
            self.tr("Wins"),
            self.tr("Pips a round"),
            self.tr("Best match"),
            self.tr("Went out"),
            self.tr("Wins in a row"),
        ]
        form.figures.fills = True
        self.figures = [Figure(title, form.figures) for title in titles]
        self._headings = [self.tr("Rules"), self.tr("Opponents"), *titles]
        self.breakdown = FiguresTable(self.tr("Results by rules and opponents"))
        form.column.addWidget(self.breakdown)

        form.person.currentIndexChanged.connect(self._show_person)
        form.game.currentIndexChanged.connect(self._show_results)
        form.level.currentIndexChanged.connect(self._show_results)
        form.rename.clicked.connect(self._rename)
        theme.changes.changed.connect(self._show_results)

    def set_matches(self, matches: list[GameSummary]) -> None:
        self._matches = matches
        self._rater.start(lambda _: ratings_from(matches))
        store = self._context.store
        self._rules_title = game_titles(store.house_rules())
        you = store.person_named(self._context.settings.player_name)
        refill(self.form.person, store.people(), self.form.person.currentText() or you)
        self._show_person()

    def _take_ratings(self, ratings: dict[str, Rating]) -> None:
        self._ratings = {name_key(name): rating for name, rating in ratings.items()}
        self._show_rating()

    def _show_rating(self) -> None:
        person = self.form.person.currentText()
        rating = self._ratings.get(name_key(person))
        self.rating_line.setText("" if self._rater.is_busy else rating_sentence(rating))
        self.rating_line.setVisible(self._context.settings.show_rating and bool(person))

    def _game(self, outcome: Performance) -> str:
        return self._rules_title(outcome.rules, outcome.rules_name)

    def _opponents(self, level: str | None) -> str:
        return self.tr("People only") if level is None else level_name(level)

    def _show_person(self) -> None:
        form, person = self.form, self.form.person.currentText()
        self._outcomes = performances_of(person, self._matches)
        self._show_rating()
        rounds = MistakeRecords(self._context.store, person).given_away()
        self.given_away.setText(given_away(rounds) if rounds else "")
        self.given_away.setVisible(bool(rounds))
        self.mistakes.offer(person)
        games = {self._game(outcome) for outcome in self._outcomes}
        met = {outcome.level for outcome in self._outcomes}
        levels = [self._opponents(level) for level in _LEVEL_ORDER if level in met]
        refill(form.game, [self.tr("All rules"), *sorted(games)], form.game.currentText())
        refill(form.level, [self.tr("All opponents"), *levels], form.level.currentText())
        form.filters.setVisible(form.person.count() > 0)
        self._show_results()

    def _show_results(self) -> None:
        form, outcomes = self.form, self._outcomes
        if form.game.currentIndex() > 0:
            game = form.game.currentText()
            outcomes = [one for one in outcomes if self._game(one) == game]
        if form.level.currentIndex() > 0:
            opponents = form.level.currentText()
            level = next(level for level in _LEVEL_ORDER if self._opponents(level) == opponents)
            outcomes = [one for one in outcomes if one.level == level]
        form.results.setVisible(bool(outcomes))
        form.empty.setVisible(not outcomes)
        unfit = self.tr("No match fits these choices.")
        none = self.tr("Figures appear here once a match has been finished.")
        form.empty.setText(unfit if self._outcomes else none)
        if outcomes:
            self._show_figures(statistics(outcomes))
            self._show_breakdown(outcomes)
            points = trend(outcomes)
            line = Line("", [point.pips_a_round for point in points])
            form.trend.set_plot(Plot([day_text(point.when) for point in points], [line]))

    def _show_figures(self, figures: Statistics) -> None:
        matches, wins, pips, best, went_out, streak = self.figures
        assisted = self.tr("{count} with help").format(count=figures.assisted)
        matches.show_value(figures.matches, assisted if figures.assisted else "")
        share = round(100 * figures.wins / figures.matches)
        wins.show_value(figures.wins, self.tr("{share}% of matches").format(share=share))
        pips.show_value(decimal(figures.pips_a_round), "")
        rounds = figures.best.rounds
        best.show_value(figures.best.total, self.tr("%n round(s)", "", rounds) if rounds else "")
        best.setToolTip(
            widgets.tooltip(f"{self._game(figures.best)}, {day_text(figures.best.when)}")
        )
        went_out.show_value(figures.went_out, self.tr("of %n round(s)", "", figures.rounds))
        longest = self.tr("longest: {count}").format(count=figures.longest_streak)
        streak.show_value(figures.streak, longest)

    def _show_breakdown(self, outcomes: list[Performance]) -> None:
        groups: dict[tuple[str, int], list[Performance]] = defaultdict(list)
        for one in outcomes:
            groups[self._game(one), _LEVEL_ORDER.index(one.level)].append(one)
        rows = []
        for (game, _), group in sorted(groups.items()):
            its = statistics(group)
            figures = its.matches, its.wins, decimal(its.pips_a_round), its.best.total
            counts = map(str, (*figures, its.went_out, its.longest_streak))
            rows.append([game, self._opponents(group[0].level), *counts])
        table = self.breakdown
        table.show_table(Listing(self._headings, rows, (1, 0)))  # so that no game is cut short
        # Every row shows, so that only the page scrolls.
        bars = (table.horizontalHeader(), table.horizontalScrollBar())
        around = sum(bar.sizeHint().height() for bar in bars) + 2 * table.frameWidth()
        table.setFixedHeight(table.verticalHeader().length() + around)

    def _rename(self) -> None:
        dialog = RenameDialog(self._context, self.form.person.currentText(), self)
        dialog.renamed.connect(self._follow_rename)
        dialog.open()

    def _follow_rename(self, name: str) -> None:
        self.store_changed.emit()
        self.form.person.setCurrentText(name)


class RenameDialog(FormDialog):
    """Gives a person another name, in every match."""

    renamed = Signal(str)

    def __init__(self, context: Context, name: str, parent: QWidget) -> None:
        super().__init__(parent, 480, 250, asks=True, title=tr("Rename"))
        self._context, self._old = context, name
        self.edit, self.note = QLineEdit(name), widgets.label(wrap=True)
        self.edit.selectAll()
        self.edit.textChanged.connect(self._check)
        prompt = self.tr("A new name for {name}:").format(name=isolated(name))
        self.edit.setAccessibleName(prompt)
        self.fill(prompt, self.edit, self.note)
        self._check()

    def _new(self) -> str:
        return " ".join(self.edit.text().split())

    def _namesake(self) -> str | None:
        """Whoever else has the new name. A new spelling of one's own name is nobody else's."""
        other = self._context.store.person_named(self._new())
        is_respelt = name_key(self._new()) == name_key(self._old) and other != self._new()
        return None if other == self._old or is_respelt else other

    def _check(self) -> None:
        new, other = self._new(), self._namesake()
        self.ok_button.setText(self.tr("Merge") if other else self.tr("Rename"))
        if not other and (problem := name_problem(new)):
            self._say(problem, is_refusal=True)
        elif other:
            text = self.tr(
                "{new} plays here already. The matches of {old} become theirs, "
                "and that cannot be undone."
            )
            self._say(text.format(old=isolated(self._old), new=isolated(other)))
        else:
            self._say(self.tr("The name changes in every match, past and present."))

    def _say(self, text: str, is_refusal: bool = False) -> None:
        self.note.setText(text)
        widgets.set_role(self.note, "danger" if is_refusal else "muted")
        widgets.grey_out(self.ok_button, text if is_refusal else "")

    def accept(self) -> None:
        new = self._namesake() or self._new()
        try:
            known_people.rename(self._context, self._old, new)
        except NameClash:
            text = self.tr("{old} and {new} have played each other, so they cannot be one person.")
            self._say(text.format(old=isolated(self._old), new=isolated(new)), is_refusal=True)
        except MatchInUse as error:
            widgets.show_note(self.note, error_text(error), "danger")
        else:
            self.renamed.emit(new)
            super().accept()
