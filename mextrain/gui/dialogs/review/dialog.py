"""The window that goes through a person's decisions."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QHeaderView, QSizePolicy, QWidget

from mextrain.bots.coach.adviser import levels_of
from mextrain.bots.coach.review import Played, Review, Verdict, played_by, review
from mextrain.engine import Match
from mextrain.gui import theme
from mextrain.gui.core.context import Context
from mextrain.gui.core.jobs import Job, Worker
from mextrain.gui.dialogs.review.decisions import PLAYED, ROUND, Decisions
from mextrain.gui.dialogs.review.highlights import Highlights
from mextrain.gui.dialogs.review.review_form import Ui_ReviewForm
from mextrain.gui.dialogs.review.summary import Summary
from mextrain.gui.dialogs.review.verdict_card import VerdictCard
from mextrain.gui.text import isolated
from mextrain.words.coach_words import CoachWords

Finished = dict[tuple[Played, ...], Review]
_MOST_KEPT = 16


class ReviewDialog(QDialog):
    """The review of those of the rounds named that have ended, for one of `seats` at a time.

    `finished` keeps reviews for a later dialog. They are known by all that went into them.
    """

    def __init__(
        self,
        context: Context,
        match: Match,
        seats: Sequence[int],
        round_numbers: Sequence[int],
        parent: QWidget | None = None,
        finished: Finished | None = None,
    ) -> None:
        super().__init__(parent)
        self._context = context
        self._match = match
        self._seats = list(seats)
        self._rounds = [one for one in match.ended_rounds() if one.number in round_numbers]
        self._finished = {} if finished is None else finished
        self._asked: tuple[Played, ...] = ()
        self._worker = Worker(self)
        words = CoachWords([seat.name for seat in match.seats])
        self.decisions = Decisions(words, self)
        self.highlights = Highlights(words)
        self.summary = Summary()
        self.card = VerdictCard(words, match.rules.highest)
        self.form = Ui_ReviewForm()
        self.form.setupUi(self)
        self._furnish()
        self._connect()
        self.resize(QSize(theme.px(1040), theme.px(720)).boundedTo(self._room()))
        self._begin()
        if not self._worker.is_busy:
            self.form.table.setFocus()

    def done(self, result: int) -> None:
        self._worker.cancel()
        super().done(result)

    def _room(self) -> QSize:
        return self.screen().availableSize() - QSize(40, 60)

    def _furnish(self) -> None:
        form = self.form
        form.player.addItems([self._match.seats[seat].name for seat in self._seats])
        form.player.setVisible(len(self._seats) > 1)
        # With no text on it, the bar can be filled in the full colour.
        form.progress.setStyleSheet(
            f"QProgressBar::chunk {{ background: {theme.colours().accent} }}"
        )
        form.findings_column.insertWidget(0, self.highlights)
        form.findings_column.addWidget(self.summary)
        form.lesson.setWidget(self.card)
        form.table.setModel(self.decisions)
        for side in (form.table, form.lesson):  # they scroll by themselves, in the room left over
            side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        form.table.setMinimumHeight(theme.px(170))
        form.table.setColumnHidden(ROUND, len(self._rounds) == 1)
        form.table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header = form.table.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(PLAYED, QHeaderView.ResizeMode.Stretch)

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
        self.highlights.praise.picked.connect(self._select)
        self.highlights.lesson.picked.connect(self._select)
        form.table.activated.connect(self._replay)
        form.replay.clicked.connect(self._replay)
        form.play.clicked.connect(self._play)
        form.close_button.clicked.connect(self.reject)

    def _headline(self) -> str:
        if len(self._rounds) == 1:
            text = self.tr("Review of round {round}").format(round=self._rounds[0].number)
        else:
            text = self.tr("Review of %n round(s)", "", len(self._rounds))
        name = isolated(self._match.seats[self._seat()].name)
        return f"{name} · {text}" if len(self._seats) > 1 else text

    def _seat(self) -> int:
        return self._seats[self.form.player.currentIndex()]

    def _begin(self) -> None:
        self._worker.cancel()
        self.form.headline.setText(self._headline())
        if not self._rounds or not self._seats:
            self._wait(self.tr("There is nothing to review until a round has ended."))
            return
        # The thread is given the seat's own Views, and never the match.
        levels = levels_of(self._match.seats)
        self._asked = rounds = tuple(played_by(one, self._seat(), levels) for one in self._rounds)
        if rounds in self._finished:
            self._show_review()
            return

        def work(job: Job) -> Review:
            return review(rounds, job.report, job.cancel)

        self._worker.start(work)
        self._wait("")
        self._show_progress(0, 1)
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
        form.play.setEnabled(False)
        form.pages.setCurrentWidget(form.waiting)

    def _show_progress(self, done: int, total: int) -> None:
        self.form.progress.setValue(100 * done // max(1, total))
        ends = list(accumulate(played.steps for played in self._asked[:-1]))
        if ends:
            text = self.tr("Going through round {round} of {rounds}, seeing only what you saw…")
        else:
            text = self.tr("Going through your moves, seeing only what you saw…")
        place = bisect_right(ends, done) + 1
        self.form.status.setText(text.format(round=place, rounds=len(self._asked)))

    def _keep(self, found: Review) -> None:
        self._finished[self._asked] = found
        if len(self._finished) > _MOST_KEPT:
            del self._finished[next(iter(self._finished))]
        self._show_review()
        self.form.table.setFocus()

    def _show_review(self) -> None:
        found = self._finished[self._asked]
        any_flagged = any(verdict.is_flagged for verdict in found.verdicts)
        self.highlights.show_review(found)
        self.summary.show_review(found)
        self.form.only_flagged.setEnabled(any_flagged)
        self.form.only_flagged.setChecked(any_flagged)
        self.form.pages.setCurrentWidget(self.form.findings)
        self._list_decisions()

    def _list_decisions(self) -> None:
        verdicts = self._finished[self._asked].verdicts
        if self.form.only_flagged.isChecked():
            verdicts = [verdict for verdict in verdicts if verdict.is_flagged]
            verdicts.sort(key=lambda verdict: -verdict.pips_lost)
        self.decisions.show(verdicts)
        self.form.table.selectRow(0)
        self._show_current()

    def _select(self, verdict: Verdict) -> None:
        if not verdict.is_flagged:
            self.form.only_flagged.setChecked(False)
        self.form.table.selectRow(self.decisions.verdicts.index(verdict))
        self.form.table.setFocus()
        self.form.findings.ensureWidgetVisible(self.form.lesson)

    def _current(self) -> Verdict | None:
        index = self.form.table.currentIndex()
        return self.decisions.verdicts[index.row()] if index.isValid() else None

    def _show_current(self) -> None:
        verdict = self._current()
        self.card.setVisible(verdict is not None)
        self.form.replay.setEnabled(verdict is not None)
        self.form.play.setEnabled(verdict is not None)
        if verdict:
            self.card.show_verdict(verdict)
            self.form.lesson.verticalScrollBar().setValue(0)

    def _replay(self) -> None:
        if verdict := self._current():
            self._context.navigator.show_lesson(self._match, verdict)

    def _play(self) -> None:
        if verdict := self._current():
            self._context.navigator.play_from(self._match, verdict)
