"""The list of matches: sorted and searched on their summaries, and worded only when on screen."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from datetime import date
from functools import cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QDate, QLocale, QObject, Qt, QTime

from mextrain.engine import Seat
from mextrain.gui.look.widgets import tooltip
from mextrain.gui.rule_words import rules_title
from mextrain.gui.scores import words
from mextrain.gui.scores.model import ROOT, Index
from mextrain.store import MatchSummary

COLUMNS = PLAYED, GAME, PLAYERS, RESULT, PIPS = range(5)


def day_text(day: date) -> str:
    # The locale's short form may have a two-digit year, and "1/2/26" is read differently by many.
    pattern = (
        "MMM d, yyyy" if QLocale().dateFormat().lstrip("d, ").startswith("M") else "d MMM yyyy"
    )
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def folded(text: str) -> str:
    """Without case or accents, so that "jose" finds José."""
    signs = unicodedata.normalize("NFKD", text.casefold())
    return signs if signs.isascii() else "".join(s for s in signs if not unicodedata.combining(s))


class MatchListModel(QAbstractTableModel):
    """`rows` are the matches that pass the filter, in the order shown."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.matches: list[MatchSummary] = []
        self.rows: list[MatchSummary] = []
        self._order = (PLAYED, Qt.SortOrder.DescendingOrder)
        self._wanted: list[str] = []
        self._is_over: bool | None = None
        self._searchable: dict[int, str] = {}
        self._rules_title = cache(rules_title)

    def set_matches(self, matches: list[MatchSummary]) -> None:
        self.matches = matches
        self._searchable = {}
        self._arrange()

    def set_filter(self, text: str, is_over: bool | None) -> None:
        """Keep the matches that show every word of `text`."""
        self._wanted, self._is_over = folded(text).split(), is_over
        self._arrange()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (column, order)
        self._arrange()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or role != Qt.ItemDataRole.DisplayRole:
            return None
        return (
            self.tr("Last played"),
            self.tr("Game"),
            self.tr("Players"),
            self.tr("Result"),
            self.tr("Best total"),
        )[section]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        match = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self._text(match, index.column())
        if index.column() != PLAYERS:
            return tooltip(self._text(match, index.column()))
        standing = zip(match.seats, match.totals, strict=True)
        return tooltip("\n".join(f"{seat.name}: {total}" for seat, total in standing))

    def _text(self, match: MatchSummary, column: int) -> str:
        if column == PLAYED:
            time = QTime(match.updated.hour, match.updated.minute)
            clock = QLocale().toString(time, QLocale.FormatType.ShortFormat)
            return f"{day_text(match.updated)}  {clock}"
        if column == GAME:
            return self._game(match)
        if column == PLAYERS:
            return _players(match.seats)
        if column == RESULT:
            return self._result(match)
        return str(min(match.totals)) if match.rounds_ended else ""

    def _game(self, match: MatchSummary) -> str:
        if match.daily is None:
            return self._rules_title(match.rules)
        text = self.tr("Daily, {date}") if match.ranked else self.tr("Daily, {date} (unranked)")
        return text.format(date=day_text(match.daily))

    def _result(self, match: MatchSummary) -> str:
        if match.is_over:
            text = self.tr("Won by {names}").format(names=words.names(match.seats, match.winners))
        else:
            text = self.tr("Unfinished: round {number} of {rounds}")
            text = text.format(number=match.round_number, rounds=match.rules.rounds)
        return f"{text} · {words.assisted()}" if match.assisted else text

    def _sort_key(self, column: int) -> Callable[[MatchSummary], Any]:
        keys: dict[int, Callable[[MatchSummary], Any]] = {
            PLAYED: lambda match: match.updated,
            GAME: lambda match: (
                (1, "", match.daily) if match.daily else (0, self._rules_title(match.rules))
            ),
            PLAYERS: lambda match: folded(_players(match.seats)),
            RESULT: lambda match: (
                match.is_over,
                [folded(match.seats[seat].name) for seat in match.winners],
                match.round_number,
            ),
            PIPS: lambda match: (not match.is_over, min(match.totals)),
        }
        return keys[column]

    def _arrange(self) -> None:
        rows = self.matches
        if self._is_over is not None:
            rows = [match for match in rows if match.is_over == self._is_over]
        if self._wanted and not self._searchable:
            self._searchable = self._search_texts()
        for word in self._wanted:
            rows = [match for match in rows if word in self._searchable[match.id]]
        column, order = self._order
        self.beginResetModel()
        self.rows = sorted(
            rows, key=self._sort_key(column), reverse=order == Qt.SortOrder.DescendingOrder
        )
        self.endResetModel()

    def _search_texts(self) -> dict[int, str]:
        """What a match is found by: its players, game, day, "assisted" and, once over, its seed."""

        @cache
        def day_words(day: date) -> str:
            return f"{day_text(day)} {QLocale().standaloneMonthName(day.month)} {day.isoformat()}"

        assisted = words.assisted()
        return {
            match.id: folded(
                f"{_players(match.seats)} {self._game(match)} {day_words(match.updated.date())} "
                f"{assisted if match.assisted else ''} {match.seed if match.is_over else ''}"
            )
            for match in self.matches
        }


def _players(seats: tuple[Seat, ...]) -> str:
    return ", ".join([seat.name for seat in seats])
