"""The History screen: every match and score pad, and what can be done with it."""

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files
from mextrain.gui.dialogs.backups import Backups
from mextrain.gui.dialogs.importing import Importer
from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.dialogs.scores.scores import Scores
from mextrain.gui.pages.history.history_matches_form import Ui_MatchListForm
from mextrain.gui.pages.history.model import GAME, OWN, PLAYED, PLAYERS, RESULT, MatchListModel
from mextrain.gui.pages.setup import known_people
from mextrain.gui.text.store_words import error_text
from mextrain.gui.widgets.item_views import PaddedCells, on_open
from mextrain.store import GameKind, GameSummary, StoreError, imports
from mextrain.words.phrases import tr


class HistoryPage(widgets.Page):
    """Call `refresh` each time before it is shown."""

    def __init__(self, context: Context) -> None:
        super().__init__(tr("History"), lambda: context.navigator.show_page("start"))
        self._context = context
        importer = Importer(context, self)
        self.files_button = widgets.menu_button(self.tr("Files and backup"))
        self.files_menu = menu = self.files_button.menu()
        menu.addAction(
            self.tr("Open a match file…"), lambda: match_files.choose_and_open(context, self)
        )
        menu.addAction(self.tr("Import scores") + "…", importer.choose)
        undo = menu.addAction(self.tr("Undo the last import…"), importer.undo)
        menu.aboutToShow.connect(lambda: undo.setVisible(bool(imports.last_added(context.store))))
        menu.addSeparator()
        menu.addAction(self.tr("Back up everything") + "…", lambda: self._backups().back_up())
        menu.addAction(self.tr("Restore a backup") + "…", lambda: self._backups().restore())
        self.header.addWidget(self.files_button)
        self._selected_ids: set[int] = set()
        self.form = form = Ui_MatchListForm()
        form.setupUi(content := QWidget())
        self.body.addWidget(widgets.scrolling(content))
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
        form.resume.clicked.connect(lambda: context.navigator.resume(self.selected()[0].id))
        form.export_button.clicked.connect(
            lambda: match_files.export_saved(context, self.selected()[0].id, self)
        )
        form.delete_button.clicked.connect(self._ask_to_delete)
        within, keys = Qt.ShortcutContext.WidgetWithChildrenShortcut, QKeySequence.StandardKey
        QShortcut(keys.Delete, form.table, self._ask_to_delete, within)
        QShortcut(Qt.Key.Key_Space, form.table, self._sort_by_current_column, within)
        QShortcut(keys.Find, self, form.search.setFocus, within)
        form.table.setAccessibleDescription(self.tr("Space sorts by the current column."))
        self.model.modelAboutToBeReset.connect(self._remember_selection)
        self.model.modelReset.connect(self._show_rows)
        for column in (GAME, PLAYERS, RESULT):
            header.setSectionResizeMode(column, header.ResizeMode.Stretch)
        self._fit()
        theme.changes.changed.connect(self._fit)

    def refresh(self) -> None:
        self.model.reload(known_people.host(self._context.settings))
        self.setFocusProxy(self.form.table if self.model.rows else self.files_button)

    def selected(self) -> list[GameSummary]:
        selection = self.form.table.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.model.rows[row] for row in sorted(rows)]

    def _backups(self) -> Backups:
        return Backups.of(self._context, self.window())

    def _fit(self) -> None:
        table = self.form.table
        table.verticalHeader().setDefaultSectionSize(theme.px(34))
        table.horizontalHeader().setMinimumSectionSize(theme.px(150))
        table.setMinimumHeight(theme.px(34) * 4)
        table.setColumnWidth(PLAYED, theme.px(204))
        table.setColumnWidth(OWN, theme.px(150))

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
        unfit = self.tr("No match fits these choices.")
        none = self.tr("Every match you play is kept here, finished or not.")
        form.empty.setText(unfit if self.model.has_matches else none)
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
        one = selected[0] if len(selected) == 1 else None
        is_pad = one is not None and one.kind is GameKind.PAD
        choose = "" if one else self.tr("Choose one match in the list.")
        widgets.grey_out(self.form.sheet, choose)
        no_file = self.tr("A score pad has no match file, nor has an unfinished match with guests.")
        has_file = one is not None and not is_pad and not one.is_secret
        widgets.grey_out(self.form.export_button, "" if has_file else choose or no_file)
        can_open = one is not None and (is_pad or not one.is_over)
        over = self.tr("This match is over.")
        widgets.grey_out(self.form.resume, "" if can_open else choose or over)
        is_to_correct = is_pad and one is not None and one.is_over
        self.form.resume.setText(self.tr("Correct") if is_to_correct else self.tr("Continue"))
        widgets.grey_out(self.form.delete_button, "" if selected else choose)

    def _scores_of(self, game: GameSummary) -> Scores:
        store = self._context.store
        if game.kind is GameKind.PAD:
            return Scores(store.load_pad(game.id).sheet, rules_name=game.rules_name)
        return Scores.of(store.load(game.id).match, not game.is_secret, game.id)

    def _refused(self, error: StoreError) -> None:
        widgets.tell(self, error_text(error))
        self.refresh()

    def _show_sheet(self) -> None:
        for game in self.selected()[:1]:
            try:
                scores = self._scores_of(game)
            except StoreError as error:
                self._refused(error)
            else:
                dialog = ScoreSheetDialog(self._context, scores, self, game.updated.date())
                dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
                dialog.open()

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
            self.refresh()
            # Whoever is clearing out old matches must not land on the newest.
            if place >= len(self.model.rows):
                self.model.fetchMore()
            self._select(min(place, len(self.model.rows) - 1))
