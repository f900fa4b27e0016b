"""The leaderboard's model and table."""

from __future__ import annotations

from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QLocale,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from mextrain.daily.days import RULES
from mextrain.daily.leaderboard import Entry, RankedEntry, Source
from mextrain.gui import theme, widgets
from mextrain.gui.text import isolated

RANK, NAME, TOTAL, FIRST_ROUND = range(4)
COLUMNS = FIRST_ROUND + RULES.rounds
_ROW_HEIGHT = 44
_NARROWEST_NAME = 120
_SCROLLING_NAME = 190

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ORIGIN_ROLE = Role.UserRole
_ROOT = QModelIndex()


class StandingsModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.rows: list[RankedEntry] = []
        self.person = ""

    def set_rows(self, rows: list[RankedEntry], person: str) -> None:
        self.beginResetModel()
        self.rows, self.person = rows, person
        self.endResetModel()

    def is_own(self, entry: Entry) -> bool:
        return entry.source is Source.HERE and entry.name == self.person

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else COLUMNS

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == Role.TextAlignmentRole:
            return _alignment(section)
        titles = {RANK: self.tr("Rank"), NAME: self.tr("Name"), TOTAL: self.tr("Total")}
        number = section - FIRST_ROUND + 1
        if role == Role.DisplayRole:
            return titles.get(section, str(number))
        if role in (Role.AccessibleTextRole, Role.ToolTipRole):
            return titles.get(section, self.tr("Pips in round {number}").format(number=number))
        return None

    def data(self, index: Index, role: int = 0) -> Any:
        row, column = self.rows[index.row()], index.column()
        if role == Role.DisplayRole:
            return self._text(row, column)
        if column == NAME and role == Role.AccessibleTextRole:
            return f"{isolated(row.entry.name)}, {self._origin(row.entry)}"
        if column == NAME and role == ORIGIN_ROLE:
            return self._origin(row.entry)
        if role == Role.TextAlignmentRole:
            return _alignment(column)
        if role == Role.FontRole:
            return theme.font(bold=column == TOTAL or self.is_own(row.entry))
        if role == Role.ForegroundRole:
            colours = theme.colours()
            if self.is_own(row.entry):
                return QColor(colours.accent)
            return QColor(colours.text if column <= TOTAL else colours.muted)
        if role == Role.ToolTipRole and column == NAME:
            return widgets.tooltip(row.entry.name)
        return None

    def _text(self, row: RankedEntry, column: int) -> str:
        entry = row.entry
        rank = "–" if row.rank is None else row.rank
        return str((rank, entry.name, entry.total, *entry.rounds)[column])

    def _origin(self, entry: Entry) -> str:
        if self.is_own(entry):
            return self.tr("You")
        return {
            Source.HERE: self.tr("Played here"),
            Source.FRIEND: self.tr("Friend"),
            Source.BOARD: self.tr("Shared board"),
            Source.COMPUTER: self.tr("Computer"),
            Source.PRACTICE: self.tr("Unranked"),
        }[entry.source]


def _alignment(column: int) -> Qt.AlignmentFlag:
    flags = Qt.AlignmentFlag
    return flags.AlignVCenter | (flags.AlignLeft if column == NAME else flags.AlignHCenter)


class _NameDelegate(QStyledItemDelegate):
    """The name, and below it where the score comes from."""

    def displayText(self, value: Any, locale: QLocale | QLocale.Language) -> str:
        return ""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        colours = theme.colours()
        is_selected = bool(option.state & QStyle.StateFlag.State_Selected)
        box = option.rect.adjusted(theme.px(10), theme.px(3), 0, -theme.px(3))
        lines = (
            (index.data(), index.data(Role.FontRole), index.data(Role.ForegroundRole)),
            (index.data(ORIGIN_ROLE), theme.font(13), QColor(colours.muted)),
        )
        edges = (Qt.AlignmentFlag.AlignTop, Qt.AlignmentFlag.AlignBottom)
        painter.save()
        for (text, font, colour), edge in zip(lines, edges, strict=True):
            painter.setFont(font)
            painter.setPen(QColor(colours.on_accent) if is_selected else colour)
            fitted = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, box.width()
            )
            painter.drawText(box, edge | Qt.AlignmentFlag.AlignAbsolute, fitted)
        painter.restore()


class StandingsTable(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.standings = StandingsModel(self)
        self.setModel(self.standings)
        self.setItemDelegateForColumn(NAME, _NameDelegate(self))
        self.setAccessibleName(self.tr("Leaderboard"))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setMinimumSectionSize(0)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        theme.changes.changed.connect(self._fit)

    def show_rows(self, rows: list[RankedEntry], person: str) -> None:
        """Keeps the selection, and brings the person's own row into view when it has moved."""
        if (rows, person) == (self.standings.rows, self.standings.person):
            return
        selected, own_before = self.selected(), self._own_row()
        self.standings.set_rows(rows, person)
        self._fit()
        for number, row in enumerate(rows):
            if row.entry == selected:
                self.selectRow(number)
        if (own := self._own_row()) is None:
            return
        own_rank = self.standings.index(own, RANK)
        if self.selected() is None:
            self._start_keyboard_at(own_rank)
        if own != own_before:
            self.scrollTo(own_rank)

    def selected(self) -> Entry | None:
        indexes = self.selectionModel().selectedRows()
        return self.standings.rows[indexes[0].row()].entry if indexes else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _start_keyboard_at(self, index: QModelIndex) -> None:
        self.setAutoScroll(False)
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.NoUpdate)
        self.setAutoScroll(True)

    def _own_row(self) -> int | None:
        model = self.standings
        return next((n for n, row in enumerate(model.rows) if model.is_own(row.entry)), None)

    def _fit(self) -> None:
        """Names get the room that numbers leave. If that is too little, the rounds scroll."""
        self.verticalHeader().setDefaultSectionSize(theme.px(_ROW_HEIGHT))
        self.setMinimumHeight(theme.px(_ROW_HEIGHT) * 5)
        header, metrics = self.horizontalHeader(), self.fontMetrics()
        rows, widths = self.standings.rows, [0] * COLUMNS
        is_roomy = self.viewport().width() >= theme.px(700)
        for number in range(RULES.rounds):
            is_long = is_roomy or any(row.entry.rounds[number] > 99 for row in rows)
            digits = metrics.horizontalAdvance("000" if is_long else "00")
            widths[FIRST_ROUND + number] = digits + theme.px(12)
        for column in (RANK, TOTAL):
            widths[column] = max(header.sectionSizeHint(column), self.sizeHintForColumn(column))
        rest = self.viewport().width() - sum(widths)
        widths[NAME] = rest if rest >= theme.px(_NARROWEST_NAME) else theme.px(_SCROLLING_NAME)
        for column, width in enumerate(widths):
            header.resizeSection(column, width)
