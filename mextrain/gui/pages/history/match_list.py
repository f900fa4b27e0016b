"""History's first tab: every match, and what can be done with it."""

from __future__ import annotations

from PySide6.QtCore import QItemSelectionModel, Qt, Signal, SignalInstance
from PySide6.QtGui import QFontMetrics, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from mextrain.engine import Match
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files
from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.dialogs.scores.scores import Scores
from mextrain.gui.pages.history.cells import PaddedCells
from mextrain.gui.pages.history.history_matches_form import Ui_MatchListForm
from mextrain.gui.pages.history.model import GAME, PIPS, PLAYED, PLAYERS, RESULT, MatchListModel
from mextrain.gui.text.store_words import error_text
from mextrain.gui.widgets.item_views import on_open
from mextrain.store import GameSummary, StoreError

# The least width of each column that stretches, and its share of the room left over.
_STRETCHING = {GAME: (170, 0.2), PLAYERS: (160, 0.5), RESULT: (235, 0.3)}


class MatchList(QWidget):
    """`store_changed` fires when the list may no longer be what the store holds."""

    store_changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._selected_ids: set[int] = set()
        self.form = form = Ui_MatchListForm()
        form.setupUi(self)
        self.model = MatchListModel(context.store, self)
        form.table.setModel(self.model)
        form.table.setItemDelegate(PaddedCells(form.table))
        form.table.verticalHeader().hide()
        header = form.table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSortIndicator(PLAYED, Qt.SortOrder.DescendingOrder)
        form.table.setSortingEnabled(True)
        form.state.addItem(self.tr("All matches"), None)
        form.state.addItem(self.tr("In progress"), False)
        form.state.addItem(self.tr("Finished"), True)

        form.search.textChanged.connect(self._filter)
        form.state.currentIndexChanged.connect(self._filter)
        form.table.selectionModel().selectionChanged.connect(self._update_buttons)
        on_open(form.table, self._show_sheet)
        form.sheet.clicked.connect(self._show_sheet)
        form.resume.clicked.connect(self._resume)
        form.export_button.clicked.connect(self._export)
        form.delete_button.clicked.connect(self._ask_to_delete)
        self._shortcut(QKeySequence.StandardKey.Delete, form.table).connect(self._ask_to_delete)
        self._shortcut(Qt.Key.Key_Space, form.table).connect(self._sort_by_current_column)
        self._shortcut(QKeySequence.StandardKey.Find, self).connect(form.search.setFocus)
        form.table.setAccessibleDescription(self.tr("Space sorts by the current column."))
        self.model.modelAboutToBeReset.connect(self._remember_selection)
        self.model.modelReset.connect(self._show_rows)
        # Not by way of viewport(), for which PySide first loads every kind of widget.
        header.geometriesChanged.connect(self._fit)
        theme.changes.changed.connect(self._fit)

    def selected(self) -> list[GameSummary]:
        selection = self.form.table.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.model.rows[row] for row in sorted(rows)]

    def _shortcut(self, key: QKeySequence.StandardKey | Qt.Key, scope: QWidget) -> SignalInstance:
        shortcut = QShortcut(QKeySequence(key), scope)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        return shortcut.activated

    def _fit(self) -> None:
        table = self.form.table
        table.verticalHeader().setDefaultSectionSize(theme.px(34))
        table.setMinimumHeight(theme.px(34) * 4)
        title = self.model.headerData(PIPS, Qt.Orientation.Horizontal)
        last = QFontMetrics(theme.font(bold=True)).horizontalAdvance(title) + theme.px(40)
        widths = {PLAYED: theme.px(204), PIPS: last}
        least = sum(widths.values()) + sum(theme.px(width) for width, _ in _STRETCHING.values())
        spare = max(0, table.horizontalHeader().width() - least)
        for column, (width, share) in _STRETCHING.items():
            widths[column] = theme.px(width) + int(spare * share)
        for column, width in widths.items():
            table.setColumnWidth(column, width)

    def _filter(self) -> None:
        self.model.set_filter(self.form.search.text(), self.form.state.currentData())

    def _sort_by_current_column(self) -> None:
        """A header cannot be clicked from the keyboard."""
        table = self.form.table
        column, header = table.currentIndex().column(), table.horizontalHeader()
        rising, falling = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
        is_rising = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, rising)
        table.sortByColumn(max(column, 0), falling if is_rising else rising)
        table.setCurrentIndex(self.model.index(0, max(column, 0)))

    def _remember_selection(self) -> None:
        self._selected_ids = {match.id for match in self.selected()}

    def _show_rows(self) -> None:
        form, rows = self.form, self.model.rows
        form.count.setText(self.tr("%n match(es)", "", self.model.count))
        form.table.setVisible(bool(rows))
        form.empty.setVisible(not rows)
        if self.model.has_matches:
            form.empty.setText(self.tr("No match fits this search."))
        else:
            form.empty.setText(self.tr("Every match you play is kept here, finished or not."))
        if rows:
            kept = (row for row, match in enumerate(rows) if match.id in self._selected_ids)
            self._select(next(kept, 0) if self._selected_ids else 0)
        self._update_buttons()

    def _select(self, row: int) -> None:
        flags = QItemSelectionModel.SelectionFlag
        self.form.table.selectionModel().setCurrentIndex(
            self.model.index(row, PLAYED), flags.ClearAndSelect | flags.Rows
        )

    def _update_buttons(self) -> None:
        selected = self.selected()
        self.form.sheet.setEnabled(len(selected) == 1)
        self.form.export_button.setEnabled(len(selected) == 1)
        self.form.resume.setEnabled(len(selected) == 1 and not selected[0].is_over)
        self.form.delete_button.setEnabled(bool(selected))

    def _load_selected(self) -> Match | None:
        selected = self.selected()
        try:
            return self._context.store.load(selected[0].id).match if selected else None
        except StoreError as error:
            self._refused(error)
            return None

    def _refused(self, error: StoreError) -> None:
        widgets.tell(self, error_text(error))
        self.store_changed.emit()

    def _show_sheet(self) -> None:
        if (match := self._load_selected()) is not None:
            dialog = ScoreSheetDialog(
                self._context, Scores.of(match), self, self.selected()[0].updated.date()
            )
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.open()

    def _resume(self) -> None:
        self._context.navigator.resume(self.selected()[0].id)

    def _export(self) -> None:
        if (match := self._load_selected()) is not None:
            match_files.export(match, self)

    def _ask_to_delete(self) -> None:
        doomed = self.selected()
        if not doomed:
            return
        text = self.tr("Delete %n match(es)? This cannot be undone.", "", len(doomed))
        if len(doomed) == 1:
            text = f"{text}\n\n{self.model.describe(doomed[0])}"
        if any(match.ranked for match in doomed):
            note = self.tr("A ranked daily match still counts as your attempt for its day.")
            text = f"{text}\n\n{note}"
        ids = [match.id for match in doomed]
        widgets.ask(self, text, self.tr("Delete"), lambda: self._delete(ids))

    def _delete(self, ids: list[int]) -> None:
        place = next((row for row, match in enumerate(self.model.rows) if match.id in ids), 0)
        try:
            self._context.store.delete(ids)
        except StoreError as error:
            self._refused(error)
        else:
            self.store_changed.emit()
            # Whoever is clearing out old matches must not land on the newest.
            if place >= len(self.model.rows):
                self.model.fetchMore()
            self._select(min(place, len(self.model.rows) - 1))
