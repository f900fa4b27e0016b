"""The window that goes through a person's decisions."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtWidgets import QDialog, QHeaderView, QWidget

from mextrain.bots.coach.review import Review, Verdict, played_by, review
from mextrain.engine import Match
from mextrain.gui import look
from mextrain.gui.coach.decisions import BETTER, PLAYED, Decisions
from mextrain.gui.coach.summary import Summary
from mextrain.gui.coach.verdict_card import VerdictCard
from mextrain.gui.coach.words import CoachWords
from mextrain.gui.coach.worker import Job, Worker
from mextrain.gui.forms.review import Ui_ReviewForm
from mextrain.gui.services import Services

_TITLE_BUTTONS_WIDTH = 150


class ReviewDialog(QDialog):
    """Reviews the rounds named that have ended, for one of `seats` at a time."""

    def __init__(
        self,
        services: Services,
        match: Match,
        seats: Sequence[int],
        round_numbers: Sequence[int],
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._services = services
        self._match = match
        self._seats = list(seats)
        self._rounds = [one for one in match.ended_rounds() if one.number in round_numbers]
        self._reviews: dict[int, Review] = {}
        self._worker = Worker(self)
        self._unfolded = QByteArray()
        words = CoachWords(self, [seat.name for seat in match.seats])
        self.decisions = Decisions(words)
        self.summary = Summary()
        self.card = VerdictCard(words, match.rules.highest)
        self.form = Ui_ReviewForm()
        self.form.setupUi(self)
        self._furnish()
        self._connect()
        self.resize(QSize(look.px(900), look.px(700)).boundedTo(self._room()))
        self._begin()

    def done(self, result: int) -> None:
        self._worker.cancel()
        super().done(result)

    def _room(self) -> QSize:
        return self.screen().availableSize() - QSize(40, 60)

    def _furnish(self) -> None:
        form = self.form
        form.headline.setText(self._headline())
        form.player.addItems([self._match.seats[seat].name for seat in self._seats])
        form.player.setVisible(len(self._seats) > 1)
        form.unfold.hide()
        form.findings_column.insertWidget(0, self.summary)
        form.findings_column.addWidget(self.card)
        form.table.setModel(self.decisions)
        form.table.setMinimumHeight(look.px(170))
        form.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header = form.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        for column in (PLAYED, BETTER):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def _connect(self) -> None:
        form = self.form
        self._worker.progressed.connect(self._show_progress)
        self._worker.answered.connect(self._keep)
        self._worker.failed.connect(self._stop)
        form.player.currentIndexChanged.connect(self._begin)
        form.stop.clicked.connect(self._stop)
        form.again.clicked.connect(self._begin)
        form.only_flagged.toggled.connect(self._list_decisions)
        form.table.selectionModel().currentRowChanged.connect(self._show_current)
        form.table.activated.connect(self._replay)
        form.replay.clicked.connect(self._replay)
        form.unfold.clicked.connect(self._unfold)
        form.close_button.clicked.connect(self.reject)

    def _headline(self) -> str:
        if len(self._rounds) == 1:
            return self.tr("Review of round {round}").format(round=self._rounds[0].number)
        return self.tr("Review of %n round(s)", "", len(self._rounds))

    def _seat(self) -> int:
        return self._seats[self.form.player.currentIndex()]

    def _begin(self) -> None:
        self._worker.cancel()
        if not self._rounds or not self._seats:
            self._wait(self.tr("There is nothing to review until a round has ended."))
        elif self._seat() in self._reviews:
            self._show_review()
        else:
            # The thread is given the seat's own Views, and never the match.
            rounds = [played_by(round_, self._seat()) for round_ in self._rounds]

            def work(job: Job) -> Review:
                return review(rounds, job.report, job.cancel)

            self._worker.start(work)
            self._wait(self.tr("Going through your moves, seeing only what you saw…"))
            self.form.stop.setFocus()

    def _stop(self) -> None:
        self._worker.cancel()
        self._wait(self.tr("The review was stopped."))
        self.form.again.show()
        self.form.again.setFocus()

    def _wait(self, text: str) -> None:
        form = self.form
        self.decisions.show(())
        form.status.setText(text)
        form.progress.setValue(0)
        form.progress.setVisible(self._worker.is_busy)
        form.stop.setVisible(self._worker.is_busy)
        form.again.hide()
        form.replay.setEnabled(False)
        form.pages.setCurrentWidget(form.waiting)

    def _show_progress(self, done: int, total: int) -> None:
        self.form.progress.setValue(100 * done // max(1, total))

    def _keep(self, found: Review) -> None:
        self._reviews[self._seat()] = found
        self._show_review()
        self.form.table.setFocus()

    def _show_review(self) -> None:
        found = self._reviews[self._seat()]
        any_flagged = any(verdict.is_flagged for verdict in found.verdicts)
        self.summary.show_review(found)
        self.form.only_flagged.setEnabled(any_flagged)
        self.form.only_flagged.setChecked(any_flagged)
        self.form.pages.setCurrentWidget(self.form.findings)
        self._list_decisions()

    def _list_decisions(self) -> None:
        verdicts = self._reviews[self._seat()].verdicts
        if self.form.only_flagged.isChecked():
            verdicts = [verdict for verdict in verdicts if verdict.is_flagged]
        self.decisions.show(verdicts)
        self.form.table.selectRow(0)
        self._show_current()

    def _current(self) -> Verdict | None:
        index = self.form.table.currentIndex()
        return self.decisions.verdicts[index.row()] if index.isValid() else None

    def _show_current(self) -> None:
        verdict = self._current()
        self.card.setVisible(verdict is not None)
        self.form.replay.setEnabled(verdict is not None)
        if verdict:
            self.card.show_verdict(verdict)

    def _replay(self) -> None:
        if verdict := self._current():
            decision = verdict.decision
            self._fold()
            self._services.show_replay(self._match, decision.view.round_number, decision.move_count)

    def _fold(self) -> None:
        """Shrink to one button at the top of the main window, which this would otherwise cover."""
        self._unfolded = self.saveGeometry()
        self.showNormal()
        self._set_folded(True)
        self.resize(self.minimumSizeHint())
        if window := self.parentWidget():
            frame = window.frameGeometry()
            self.move(frame.right() - self.width() - _TITLE_BUTTONS_WIDTH, frame.top())
        self.form.unfold.setFocus()

    def _unfold(self) -> None:
        self._set_folded(False)
        self.restoreGeometry(self._unfolded)
        self.form.table.setFocus()

    def _set_folded(self, folded: bool) -> None:
        form = self.form
        for widget in (form.headline, form.pages, form.replay, form.close_button):
            widget.setVisible(not folded)
        form.player.setVisible(not folded and len(self._seats) > 1)
        form.unfold.setVisible(folded)
        form.layout.activate()
