"""The list of matches: sorted and searched on their summaries, and worded only when on screen."""

import unicodedata
from collections.abc import Callable
from datetime import date
from functools import cache, lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QLocale, QObject, Qt

from mextrain.engine import Seat
from mextrain.engine.rules import sides_of
from mextrain.gui.text import isolated, score_words
from mextrain.gui.text.score_words import day_text
from mextrain.gui.text.tournament_words import TournamentWords
from mextrain.gui.widgets import tooltip
from mextrain.gui.widgets.item_views import ROOT, Index
from mextrain.store import GameKind, GameSummary, Store
from mextrain.words import rule_words
from mextrain.words.phrases import tr

COLUMNS = PLAYED, GAME, PLAYERS, RESULT, OWN = range(5)
FIRST_READ = 200
_NEWEST_FIRST = (PLAYED, Qt.SortOrder.DescendingOrder)


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Without case or accents, so that "jose" finds José."""
    signs = unicodedata.normalize("NFKD", text.casefold())
    return signs if signs.isascii() else "".join(s for s in signs if not unicodedata.combining(s))


class MatchListModel(QAbstractTableModel):
    """`rows` are the matches that pass the filter, in the order shown.

    It opens with the newest few. The rest are read when scrolling, a sort or a search needs them.
    """

    def __init__(self, store: Store, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: list[GameSummary] = []
        self._store = store
        self._matches: list[GameSummary] = []
        self._you: str | None = None
        self._unread = 0
        self._order = _NEWEST_FIRST
        self._wanted: list[str] = []
        self._is_over: bool | None = None
        self._searchable: dict[int, str] = {}
        self._rules_title = score_words.game_titles({})

    @property
    def count(self) -> int:
        """How many matches pass the filter, read or not."""
        return len(self.rows) + self._unread

    @property
    def has_matches(self) -> bool:
        return bool(self._matches)

    def reload(self, you: str) -> None:
        self._you = self._store.person_named(you)
        self._matches = self._store.games(limit=FIRST_READ)
        self._unread = max(0, self._store.game_count() - FIRST_READ)
        self._searchable = {}
        self._rules_title = score_words.game_titles(self._store.house_rules())
        self._arrange()

    def describe(self, match: GameSummary) -> str:
        return "\n".join(self._text(match, column) for column in (PLAYED, GAME, PLAYERS, RESULT))

    def canFetchMore(self, parent: Index = ROOT) -> bool:
        return self._unread > 0 and not parent.isValid()

    def fetchMore(self, parent: Index = ROOT) -> None:
        if self.canFetchMore(parent) and (rest := self._read_the_rest()):
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(rest) - 1)
            self.rows += rest
            self.endInsertRows()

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
            self.tr("Date"),
            self.tr("Match"),
            self.tr("Players"),
            self.tr("Result"),
            self.tr("You"),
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
        return tooltip("\n".join(f"{isolated(seat.name)}: {total}" for seat, total in standing))

    def _text(self, match: GameSummary, column: int) -> str:
        if column == PLAYED:
            worded = day_text if match.kind is GameKind.PAD else score_words.moment_text
            return worded(match.updated)
        if column == GAME:
            return self._game(match)
        if column == PLAYERS:
            return _players(match)
        if column == RESULT:
            return self._result(match)
        if (seat := self._own_seat(match)) is None:
            return ""
        place = score_words.ordinal(match.places[seat])
        return f"{place} · {self.tr('%n pip(s)', '', match.totals[seat])}"

    def _own_seat(self, match: GameSummary) -> int | None:
        """Yours, or if you have never played under a name, that of the only person."""
        if self._you is None and len(match.people) == 1:
            return match.people[0][0]
        return next((seat for seat, name in match.people if name == self._you), None)

    def _own_key(self, match: GameSummary) -> tuple[int, ...]:
        seat = self._own_seat(match)
        return (2,) if seat is None else (not match.is_over, match.places[seat], match.totals[seat])

    def _game(self, match: GameSummary) -> str:
        if match.sitting:
            return TournamentWords().listed_as(match.sitting)
        if match.daily is None:
            title = self._rules_title(match.rules, match.rules_name)
            if match.kind is GameKind.PAD:
                return self.tr("Score pad: {rules}").format(rules=isolated(title))
            if match.kind in (GameKind.HOSTED, GameKind.GUEST):
                return f"{self.tr('Play together')} · {isolated(title)}"
            return title
        title = self.tr("Daily, {date}").format(date=day_text(match.daily))
        return title if match.ranked else f"{title} · {self.tr('Unranked')}"

    def _result(self, match: GameSummary) -> str:
        if match.is_over:
            names = score_words.names(match.seats, match.winners)
            text = self.tr("Won by {names}").format(names=names)
        else:
            progress = rule_words.progress(match.round_number, match.rules)
            text = f"{self.tr('In progress')} · {progress}"
        return " · ".join([text, *_marks(match)])

    def _sort_key(self, column: int) -> Callable[[GameSummary], Any]:
        keys: dict[int, Callable[[GameSummary], Any]] = {
            PLAYED: lambda match: match.updated,
            GAME: lambda match: (1, "", match.daily) if match.daily else (0, self._game(match)),
            PLAYERS: lambda match: _folded_names(match.seats),
            RESULT: lambda match: (
                match.is_over,
                [folded(match.seats[seat].name) for seat in match.winners],
                match.round_number,
            ),
            OWN: self._own_key,
        }
        return keys[column]

    def _read_the_rest(self) -> list[GameSummary]:
        known = {match.id for match in self._matches}
        rest = [match for match in self._store.games() if match.id not in known]
        self._matches += rest
        self._unread = 0
        return rest

    def _arrange(self) -> None:
        is_plain = self._order == _NEWEST_FIRST and not self._wanted and self._is_over is None
        if self._unread and not is_plain:
            self._read_the_rest()
        rows = self._matches
        if self._is_over is not None:
            rows = [match for match in rows if match.is_over == self._is_over]
        if self._wanted and not self._searchable:
            self._searchable = self._search_texts()
        for word in self._wanted:
            rows = [match for match in rows if word in self._searchable[match.id]]
        column, order = self._order
        self.beginResetModel()
        self.rows = sorted(rows, key=self._sort_key(column), reverse=order == _NEWEST_FIRST[1])
        self.endResetModel()

    def _search_texts(self) -> dict[int, str]:
        """What a match is found by: its players, game, day, marks and, once over, its seed."""

        @cache
        def day_words(day: date) -> str:
            month = QLocale().standaloneMonthName(day.month)
            return folded(f"{day_text(day)} {month} {day.isoformat()}")

        return {
            match.id: f"{_folded_names(match.seats)} {folded(self._game(match))} "
            f"{day_words(match.updated.date())} {folded(' '.join(_marks(match)))} "
            f"{folded(match.seed) if match.is_over else ''}"
            for match in self._matches
        }


def _marks(match: GameSummary) -> list[str]:
    marks = [tr("Ended early")] if match.ended_early else []
    return [*marks, tr("With help")] if match.assisted else marks


def _folded_names(seats: tuple[Seat, ...]) -> str:
    return " ".join([folded(seat.name) for seat in seats])


def _players(match: GameSummary) -> str:
    sides = sides_of(len(match.seats), match.rules.partners)
    return ", ".join([score_words.names(match.seats, side) for side in sides])
