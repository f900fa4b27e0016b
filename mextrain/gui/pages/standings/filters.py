"""The choices of which games the standings count. They are remembered."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox

from mextrain.gui import widgets
from mextrain.gui.core.context import Context
from mextrain.gui.text import isolated
from mextrain.gui.text.score_words import day_text, game_titles
from mextrain.gui.widgets.button_row import ButtonRow
from mextrain.gui.widgets.day_edit import DayEdit
from mextrain.store.standings import Result, Scope, within

_KEY = "standings/filters"
_ALL, _DATES = "all", "dates"
_VENUES = {_ALL: None, "tiles": True, "screen": False}


class Filters(ButtonRow):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._by_rules: dict[str, list[Result]] = {}
        self._all: Sequence[Result] = ()
        self._chosen = context.settings.recall(_KEY, dict[str, object]())
        self._days: dict[str, date] = {}
        today = context.today()
        self.period = self._choice("period", self.tr("Season"))
        self.first = self._day("first", self.tr("First day"), today.replace(month=1, day=1))
        self._until = widgets.label("–")
        self._until.setParent(self)
        self.last = self._day("last", self.tr("Last day"), today.replace(month=12, day=31))
        self.rules = self._choice("rules", self.tr("Rules"))
        self.venue = self._choice("venue", self.tr("Which matches to list"))
        venues = (self.tr("Real tiles and screen"), self.tr("Real tiles"), self.tr("On screen"))
        refill(self.venue, zip(venues, _VENUES, strict=True), self._chosen.get("venue"))
        self.in_company = QCheckBox(self.tr("Two people or more"), self)
        self.in_company.setChecked(self._chosen.get("in_company") is True)
        self.in_company.toggled.connect(lambda is_on: self._choose("in_company", is_on))

    def set_games(self, games: Sequence[Result]) -> None:
        """The finished games, from which the seasons and rules on offer follow."""
        title = game_titles(self._context.store.house_rules())
        self._all, self._by_rules = games, defaultdict(list)
        # Games under the same rules share one object, which is slow to hash.
        groups: dict[tuple[int, str | None], list[Result]] = {}
        for game in games:
            if game.scores:
                if (key := (id(game.rules), game.rules_name)) not in groups:
                    groups[key] = self._by_rules[title(game.rules, game.rules_name)]
                groups[key].append(game)
        years = sorted({game.when.year for game in games if game.scores}, reverse=True)
        periods = [(self.tr("All time"), _ALL), *((str(year), str(year)) for year in years)]
        period = self._chosen.get("period", str(self._context.today().year))
        refill(self.period, [*periods, (self.tr("Other dates"), _DATES)], period)
        titles = sorted(self._by_rules)
        refill(self.rules, [(self.tr("All rules"), ""), *titles], self._chosen.get("rules"))
        self._show_dates()

    def scope(self) -> Scope:
        period, days = self.period.currentData(), list[date | None]([None, None])
        if period == _DATES:
            days = [*sorted(self._days.values())]
        elif period != _ALL:
            days = [date(int(period), 1, 1), date(int(period), 12, 31)]
        real_tiles = _VENUES[self.venue.currentData()]
        return Scope(days[0], days[1], real_tiles, self.in_company.isChecked())

    def games(self) -> list[Result]:
        return within(self._by_rules.get(self.rules.currentData(), self._all), self.scope())

    def description(self) -> str:
        """The choices in a line, for paper."""
        parts = [each.currentText() for each in (self.period, self.rules, self.venue)]
        first, last = self.scope()[:2]
        if self.period.currentData() == _DATES and first and last:
            parts[0] = f"{day_text(first)} – {day_text(last)}"
        parts += [self.in_company.text()] if self.in_company.isChecked() else []
        return " · ".join(map(isolated, parts))

    def _choice(self, key: str, name: str) -> QComboBox:
        box = widgets.choice(name)
        box.setParent(self)
        box.currentIndexChanged.connect(lambda: self._choose(key, box.currentData()))
        return box

    def _day(self, key: str, name: str, day: date) -> DayEdit:
        """While its text is no day, the last one that it held still counts."""
        with suppress(ValueError):
            day = date.fromisoformat(str(self._chosen.get(key)))
        self._days[key], edit = day, DayEdit(name, self)
        edit.show_day(day)

        def follow() -> None:
            if typed := edit.day():
                self._days[key] = typed
                self._choose(key, str(typed))

        edit.changed.connect(follow)
        edit.left.connect(lambda: edit.show_day(self._days[key]))
        return edit

    def _choose(self, key: str, value: object) -> None:
        self._chosen = {**self._chosen, key: value}
        self._context.settings.remember(_KEY, self._chosen)
        self._show_dates()
        self.changed.emit()

    def _show_dates(self) -> None:
        for part in (self.first, self._until, self.last):
            part.setVisible(self.period.currentData() == _DATES)


def refill(box: QComboBox, choices: Iterable[str | tuple[str, str]], chosen: object) -> None:
    """Quietly. A choice is a text, alone or with its value. The first stands in for `chosen`."""
    with QSignalBlocker(box):
        box.clear()
        for choice in choices:
            box.addItem(*((choice, choice) if isinstance(choice, str) else choice))
        box.setCurrentIndex(max(0, box.findData(chosen)))
