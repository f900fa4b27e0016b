"""The score sheet in a window of its own, which can stay open during play."""

import datetime

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QMenu, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs import match_files, printing
from mextrain.gui.dialogs.scores import paper
from mextrain.gui.dialogs.scores.score_sheet_form import Ui_ScoreSheetForm
from mextrain.gui.dialogs.scores.scores import Scores
from mextrain.gui.text import score_words
from mextrain.gui.text.sheet_text import SheetText
from mextrain.gui.widgets.chart import running_totals
from mextrain.gui.widgets.item_views import on_open

_WINDOW_FRAME = QSize(16, 48)


class ScoreSheetDialog(QDialog):
    """Replay and Review act on the selected round, or else on the last that has ended.

    `day` is when the match was played, if not today.
    """

    def __init__(
        self,
        context: Context,
        scores: Scores,
        parent: QWidget | None = None,
        day: datetime.date | None = None,
    ) -> None:
        super().__init__(parent)
        self._day = day or context.today()
        self._game_title = score_words.game_titles(context.store.house_rules())
        self._context = context
        self.form = form = Ui_ScoreSheetForm()
        form.setupUi(self)

        self.review_menu, self.save_menu = review, save = QMenu(self), QMenu(self)
        self._review_round = review.addAction("", lambda: self._review(self._chosen_round()))
        review.addAction(self.tr("All rounds played"), lambda: self._review(None))
        form.review.setMenu(review)
        save.addAction(self.tr("PDF") + "…", lambda: match_files.save_pdf(self, self._printout()))
        save.addAction(self.tr("Spreadsheet (CSV)…"), self._save_csv)
        self._export = save.addAction(self.tr("Export this match…"), self._save_match)
        form.save.setMenu(save)

        form.replay.clicked.connect(lambda: self._replay_round(self._chosen_round()))
        on_open(form.sheet, self._open_round)
        form.sheet.selectionModel().selectionChanged.connect(self._update_buttons)
        form.sheet.selectionModel().selectionChanged.connect(self._follow_selection)
        form.print_button.clicked.connect(lambda: printing.send(self._printout(), self))
        form.copy_seed.clicked.connect(self._copy_seed)
        form.close_button.clicked.connect(self.close)
        QShortcut(QKeySequence.StandardKey.Print, self, form.print_button.click)
        form.buttons.fills = theme.scale() < 1.5
        form.tabs.addTab(self.tr("Scores"))
        form.tabs.addTab(self.tr("Chart"))
        form.tabs.setExpanding(False)
        form.tabs.setDrawBase(False)
        form.tabs.updateGeometry()  # A hidden tab bar does not report that it has gained tabs.
        form.tabs.currentChanged.connect(self._share_room)
        form.scroller.viewport().installEventFilter(self)
        self.set_scores(scores)
        form.sheet.setFocus()
        self.resize(self._fitting_size())

    def set_scores(self, scores: Scores) -> None:
        self._sheet, self._match = sheet, match = scores.sheet, scores.match
        self._saved_id = scores.saved_id
        form, seed = self.form, match.seed if match else None
        game = self._game_title(sheet.rules, scores.rules_name)
        form.headline.setText(score_words.headline(sheet))
        form.subtitle.setText(
            score_words.subtitle(sheet, game, self._day, seed, scores.is_assisted)
        )
        form.sheet.show_text(SheetText.of(sheet, scores.engine_in_play))
        form.key.setText(score_words.key(bool(sheet.missed)))
        form.chart.set_plot(running_totals(sheet))
        form.copy_seed.setVisible(sheet.is_over and match is not None)
        self._export.setVisible(scores.may_export)
        for button in (form.replay, form.review):
            button.setVisible(match is not None)
        self._update_buttons()
        self._share_room()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._share_room()
        return False

    def _fitting_size(self) -> QSize:
        self.ensurePolished()
        form = self.form
        sheet, buttons = form.sheet.full_size(), form.buttons.sizeHint()
        width = max(sheet.width(), buttons.width()) + theme.px(40)
        height = sheet.height() + form.chart.sizeHint().height() + buttons.height() + theme.px(200)
        return QSize(width, height).boundedTo(self.screen().availableSize() - _WINDOW_FRAME)

    def _share_room(self) -> None:
        """The chart lies under the sheet if both fit, and otherwise behind a tab."""
        form, view = self.form, self.form.scroller.viewport()
        gap = form.column.spacing()
        titles = (form.headline, form.subtitle, form.key)
        room = view.height() - sum(title.heightForWidth(view.width()) + gap for title in titles)
        full = form.sheet.full_size().height()
        needed = full + gap + form.chart.minimumSizeHint().height()
        has_scores = bool(self._sheet.rounds)
        has_tabs = has_scores and needed > room
        shows_chart = form.tabs.currentIndex() == 1
        form.tabs.setVisible(has_tabs)
        for part in (form.sheet, form.key):
            part.setVisible(not has_tabs or not shows_chart)
        form.chart.setVisible(has_scores and (not has_tabs or shows_chart))
        form.sheet.setMinimumHeight(full if needed <= room else form.sheet.least_height())

    def _follow_selection(self) -> None:
        """With large text the page scrolls as well as the rounds."""
        rounds = self.form.sheet
        row = rounds.visualRect(rounds.currentIndex())
        centre = rounds.viewport().mapTo(self.form.content, row.center())
        self.form.scroller.ensureVisible(0, centre.y(), 0, row.height() // 2)

    def _chosen_round(self) -> int:
        """0 before any round has ended."""
        rows = self.form.sheet.selectionModel().selectedRows()
        return min([len(self._sheet.rounds), *(index.row() + 1 for index in rows)])

    def _update_buttons(self) -> None:
        number = self._chosen_round()
        replay = self.tr("Replay round {number}") if number else self.tr("Replay")
        self.form.replay.setText(replay.format(number=number))
        can_look_back = number > 0 and self._match is not None
        no_moves = self.tr("Only an ended round whose moves are on this computer can be shown.")
        widgets.grey_out(self.form.replay, "" if can_look_back else no_moves)
        self._review_round.setText(self.tr("Round {number}").format(number=number))
        has_person = any(seat.is_person for seat in self._sheet.seats)
        no_person = "" if has_person else self.tr("Only a person's moves are reviewed.")
        widgets.grey_out(self.form.review, no_person if can_look_back else no_moves)

    # These close the sheet first, as it would cover what they open.

    def _open_round(self) -> None:
        if 0 <= (row := self.form.sheet.currentIndex().row()) < len(self._sheet.rounds):
            self._replay_round(row + 1)

    def _replay_round(self, number: int) -> None:
        if self._match:
            self.close()
            self._context.navigator.show_replay(self._match, number, 0)

    def _review(self, number: int | None) -> None:
        if self._match:
            self.close()
            numbers = [number] if number else [row.number for row in self._sheet.rows()]
            self._context.navigator.show_review(self._match, numbers)

    def _copy_seed(self) -> None:
        if self._match:
            QGuiApplication.clipboard().setText(self._match.seed)
            self.form.copy_seed.setText(self.tr("Copied"))

    def _save_match(self) -> None:
        if self._saved_id is not None:
            match_files.export_saved(self._context, self._saved_id, self)
        elif self._match:
            match_files.export(self._match, self)

    def _printout(self) -> printing.Printout:
        return paper.printout(self._sheet, self.form.subtitle.text())

    def _save_csv(self) -> None:
        match_files.save_csv(self, self.windowTitle(), paper.csv_bytes(self._sheet))
