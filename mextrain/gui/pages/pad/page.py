"""The score pad: the round's briefing, the sheet, and the card on which scores are entered."""

import math
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QSize, Qt, Signal
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar

from mextrain.engine import name_key
from mextrain.gui import theme, widgets
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.context import Context
from mextrain.gui.dialogs.scores.scores import Scores
from mextrain.gui.pages.pad.entry import PipsEntry
from mextrain.gui.pages.pad.menu import PadMenu
from mextrain.gui.pages.pad.open_pads import OpenPads, PadBoard, RoundBanner
from mextrain.gui.pages.pad.parts import DoubtBar, EndCard, PadGrid
from mextrain.gui.text import isolated, listed, record_words, score_words
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.theme import style
from mextrain.gui.widgets.chart import LineChart, running_totals
from mextrain.gui.widgets.controls import ActionButton
from mextrain.gui.widgets.layouts import chain_tabs
from mextrain.gui.widgets.scoreboard import ranking
from mextrain.pad import EntryError, Pad, PadSpot, Score, Scorer, pasted

# The layout is made for this much room. In a larger window everything grows, in steps.
_MADE_FOR = QSize(1240, 700)
_GROWTH_STEPS = 10
# It stops growing before a person's column would be pushed out of sight.
_PERSON, _BESIDE_PEOPLE = 66, 520


class PadPage(widgets.Page):
    changed = Signal()
    detached = Signal()

    def __init__(self, context: Context, commands: Actions, pads: OpenPads, scorer: Scorer) -> None:
        super().__init__(self.tr("Score pad"), self._go_back)
        self._context, self._commands, self._pads, self.scorer = context, commands, pads, scorer
        self._scale, self._headline = theme.scale(), ""
        pad = scorer.pad
        self.tables = QTabBar(self, expanding=False, drawBase=False)
        self.undo_button = ActionButton(commands.undo, self)
        self.board_button = widgets.button(self.tr("Scoreboard"))
        self.tv_button = widgets.button(self.tr("Show on a TV"), self._show_tv)
        self.more_button = widgets.button(self.tr("More") + "  ")
        self.menu = PadMenu(context, scorer, commands, self)
        self.banner, self.question = RoundBanner(pad), DoubtBar()
        self.grid, self.chart, self.board = PadGrid(), LineChart(), PadBoard()
        self.entry = PipsEntry(pad.rules, context.settings)
        self.end_card = EndCard(lambda rounds: self.change(scorer.pad.extended(rounds)))
        self._side = QStackedWidget()
        self._answers: dict[QAction, Callable[[], None]] = {
            commands.undo: self._undo,
            commands.redo: self._redo,
            commands.finish: self._finish,
        }
        self._lay_out()
        self._list_tables()
        self._connect()
        commands.scores.setEnabled(True)
        self._show()
        if scorer.draft:
            self.entry.set_draft(scorer.draft)

    def detach(self) -> None:
        """Let go of the pad and of the window's actions."""
        self.entry.field.left.disconnect(self._field_left)
        self._hold_draft()
        self.scorer.draft = self.entry.draft()
        self.scorer.release()
        for action, answer in self._answers.items():
            action.triggered.disconnect(answer)
        self.detached.emit()

    def follow_phone(self) -> None:
        """Show what a phone has entered, and keep what is being typed."""
        spot, draft = self.scorer.spot, self.entry.draft()
        self.scorer.follow()
        if draft and self.scorer.spot == spot:
            self._show_scores()
        else:
            self._show()

    def scores(self) -> Scores:
        self._hold_draft()
        pad, name = self.scorer.pad, self.scorer.rules_name or None
        return Scores(pad.sheet, saved_id=self.scorer.id, rules_name=name)

    def focusInEvent(self, event: QFocusEvent) -> None:
        (self.entry.field if self.scorer.spot else self.end_card).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A score is never lost because a button has the keyboard."""
        is_sign = bool(event.text().strip()) and event.text().isprintable()
        is_entry = is_sign or event.matches(QKeySequence.StandardKey.Paste)
        if is_entry and self.scorer.spot and not self.entry.field.hasFocus():
            self.entry.field.setFocus()
            self._pass_to_field(event)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        width = max(_MADE_FOR.width(), _BESIDE_PEOPLE + _PERSON * len(self.scorer.pad.names))
        room = min(self.width() / width, self.height() / _MADE_FOR.height())
        scale = max(theme.scale(), math.floor(room * _GROWTH_STEPS) / _GROWTH_STEPS)
        if scale != self._scale:
            self._scale = scale
            self.setStyleSheet(style.sheet(theme.colours(), scale))
        self.banner.setFixedHeight(round(max(48, min(84 * scale, self.height() / 8.5))))
        self._side.setFixedWidth(round(min(340 * scale, 0.38 * self.width())))
        # With little room these give way. The menu has what they do.
        is_roomy = self.width() >= (900 + 100 * self.tables.count()) * scale
        self.tv_button.setVisible(is_roomy)
        self.undo_button.setVisible(self.width() >= 620 * scale)
        self.title.setVisible(self.tables.isHidden() and self.width() >= 800 * scale)
        self._share_room()

    def _lay_out(self) -> None:
        self.board_button.setCheckable(True)
        self.board_button.setChecked(self._pads.shows_scoreboard)
        self.more_button.setMenu(self.menu)
        self.tables.setAccessibleName(self.tr("Tables"))
        self.tables.setElideMode(Qt.TextElideMode.ElideNone)
        for wide in (self.title, self.tables):
            wide.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.header.setSpacing(theme.margin(10))
        self.header.addWidget(self.tables, 1)
        self.header.addStretch()
        buttons = [self.undo_button, self.board_button, self.tv_button, self.more_button]
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.header.addWidget(button)
        self._side.addWidget(self.entry)
        self._side.addWidget(self.end_card)
        self._side.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        for filling in (self.grid, self.chart):
            filling.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        gap, middle = theme.margin(10), ((self.grid, 1), (self.chart, 1), (self.board, 1))
        left = widgets.column(self.banner, *middle, self.question, spacing=gap)
        self.body.addLayout(widgets.row((left, 1), self._side, spacing=gap))
        self.setMinimumSize(1, 1)
        entry, question = self.entry, self.question
        on_card = [entry.field, question.correct_button, question.keep_button, entry.engine]
        on_card += [self.end_card, *self.end_card.fields]
        chain_tabs([*on_card, self.grid, self.back_button, self.tables, *buttons, entry.tabs])

    def _list_tables(self) -> None:
        games = self._pads.beside(self.scorer)
        self._table_ids = [game.id for game in games]
        for number, game in enumerate(games, start=1):
            first = isolated(game.seats[0].name)
            self.tables.addTab(widgets.without_mnemonics(f"{number} · {first}…"))
            names = listed(seat.name for seat in game.seats)
            if len(games) > 1:  # a screen reader would read out the markup of a hidden tab
                self.tables.setTabToolTip(number - 1, widgets.tooltip(names))
        if self.scorer.id in self._table_ids:
            self.tables.setCurrentIndex(self._table_ids.index(self.scorer.id))
        self.tables.setVisible(len(games) > 1)

    def _connect(self) -> None:
        field, end = self.entry.field, self.end_card
        for action, answer in self._answers.items():
            action.triggered.connect(answer)
        self.entry.entered.connect(self._enter)
        self.entry.engine_chosen.connect(self._note_engine)
        field.stepped.connect(self._step)
        field.initial_typed.connect(self._go_to_initial)
        field.deleted.connect(self._clear)
        field.given_up.connect(self._give_up)
        field.tabbed.connect(self._tab)
        field.left.connect(self._field_left)
        field.cells_pasted.connect(self._paste)
        self.menu.opening.connect(self._hold_draft)
        self.grid.chosen.connect(self._go_to)
        self.grid.typed.connect(self._pass_to_field)
        self.question.correct_button.clicked.connect(self._correct_doubt)
        self.question.keep_button.clicked.connect(self._keep_doubt)
        self.menu.changed.connect(self.change)
        self.menu.tv_wanted.connect(self._show_tv)
        self.board_button.toggled.connect(self._share_room)
        self.tables.currentChanged.connect(self._show_table)
        end.scores_button.clicked.connect(self._commands.scores.trigger)
        end.correct_button.clicked.connect(lambda: self._step(0, 0))
        end.resume_button.clicked.connect(lambda: self.change(self.scorer.pad.resumed()))
        if self.scorer.pad.sitting:
            end.again_button.setText(self.tr("Back to the tournament"))
        again = self._go_back if self.scorer.pad.sitting else self._play_again
        end.again_button.clicked.connect(again)
        QShortcut(QKeySequence("Ctrl+Tab"), self).activated.connect(self._next_table)

    def _show(self) -> None:
        pad, spot, words = self.scorer.pad, self.scorer.spot, PadWords(self.scorer.pad)
        if self._headline != (headline := f"{words.headline()}. {words.instructions()}"):
            self._headline = headline
            totals = (f"{isolated(row.name)} {row.total}." for row in ranking(pad.sheet))
            widgets.announce(self, " ".join([*totals, headline]) if pad.sheet.rounds else headline)
        if spot:
            self.entry.show_cell(pad, spot)
            widgets.announce(self, f"{words.spot(spot)}: {words.value(spot)}")
        else:
            self.entry.field.setText("")
            records = record_words.announcement(self._context.store, self.scorer.id)
            self.end_card.show_pad(pad, records)
        self._side.setCurrentWidget(self.entry if spot else self.end_card)
        (self.entry.field if spot else self.end_card).setFocus()
        self._show_scores()

    def _show_scores(self) -> None:
        """All but the entry, which keeps what is typed in it."""
        pad, spot = self.scorer.pad, self.scorer.spot
        is_today = pad.day == self._context.today()
        self.title.setText(self.tr("Score pad") if is_today else score_words.day_text(pad.day))
        theme.colour_by_side(len(pad.names), pad.rules.partners)
        self.grid.show_pad(pad, spot)
        self.chart.set_plot(running_totals(pad.sheet))
        for part in (self.banner, self.board, self.question, self._pads.tv):
            if part:
                part.show_pad(pad)
        self._commands.undo.setEnabled(self.scorer.can_undo)
        self.undo_button.say_why(self.tr("There is nothing to take back."))
        self._commands.redo.setEnabled(self.scorer.can_redo)
        self._commands.finish.setEnabled(pad.can_finish())
        self._share_room()
        self.changed.emit()

    def _share_room(self) -> None:
        """The chart lies under the sheet where both fit. The scoreboard always has it."""
        shows_board = self._pads.shows_scoreboard = self.board_button.isChecked()
        sheet = self.grid.full_size().height()
        spare = self.height() - self.banner.height() - sheet - 8 * self.grid.em
        has_chart = spare >= self.chart.minimumSizeHint().height() and not shows_board
        self.board.setVisible(shows_board)
        self.grid.setVisible(not shows_board)
        self.chart.setVisible(has_chart)
        self.grid.setMinimumHeight(sheet if has_chart else 0)

    # Entering scores

    def _take_draft(self) -> bool:
        """Put what is typed in its cell. False, with the reason shown, if it is no score."""
        try:
            pips = self.entry.pips()
        except EntryError as error:
            self.entry.say(PadWords(self.scorer.pad).refusal(error))
            return False
        if self.entry.draft() and pips is not None:
            if clash := self._clash():
                self.entry.say(clash)
                return False
            self.scorer.hold(pips)
        elif self.entry.field.isModified():
            self.scorer.drop_held()
        return True

    def _clash(self) -> str:
        """What to say if the draft would replace what a phone has entered."""
        if not (spot := self.scorer.spot) or spot not in self.scorer.unseen:
            return ""
        text = self.tr("A phone has entered {pips} here. Enter replaces it, and Escape keeps it.")
        there = PadWords(self.scorer.pad).value(spot)
        return "" if there == self.entry.draft() else text.format(pips=there)

    def _hold_draft(self) -> None:
        """Save what is typed, and let the typing go on."""
        if self.entry.draft() and self._take_draft():
            self._show_scores()

    def _field_left(self) -> None:
        focus = self.focusWidget()
        is_near = self.entry.isAncestorOf(focus) or self.question.isAncestorOf(focus)
        if focus is self.entry.field or not is_near:
            self._hold_draft()

    def _enter(self) -> None:
        if self._clash() and self._clash() == self.entry.problem.text():
            self.scorer.unseen -= {self.scorer.spot}
        if not self._take_draft():
            return
        pips = self.entry.pips()
        if pips is None and self.entry.field.isModified() and not self._clear():
            return
        if pips is None or self.entry.draft():
            self.scorer.skip()
        else:
            self.scorer.enter(pips)  # once more, which says that it is right
        self._show()

    def _tab(self, step: int) -> None:
        """As in a spreadsheet, Tab enters a score and goes along the round, and then leaves it."""
        pad, spot = self.scorer.pad, self.scorer.spot
        if not spot:
            return
        has_neighbour = 0 <= spot.seat + step < len(pad.names)
        is_correction = spot.round < len(pad.lines) and has_neighbour
        if self.entry.draft() and step > 0 and not is_correction:
            self._enter()
        elif self.entry.draft() or has_neighbour:
            self._step(0, step)
        else:
            self.change(pad)  # back to the first blank, for a score typed from elsewhere
            self.focusNextPrevChild(step > 0)

    def _paste(self, cells: str) -> None:
        self._give_up()
        if spot := self.scorer.spot:
            try:
                self.change(pasted(self.scorer.pad, spot, cells))
            except EntryError as error:
                self.entry.say(PadWords(self.scorer.pad).refusal(error))

    def _give_up(self) -> None:
        self.scorer.drop_held()
        self._show()

    def _step(self, rounds: int, seats: int) -> None:
        if self._take_draft():
            self.scorer.move_by(rounds, seats)
            self._show()

    def _go_to(self, spot: PadSpot) -> None:
        if self._take_draft():
            self.scorer.move_to(spot)
            self._show()

    def _go_to_initial(self, letter: str) -> None:
        names, spot = self.scorer.pad.names, self.scorer.spot
        if spot:
            onward = [*range(spot.seat + 1, len(names)), *range(spot.seat + 1)]
            named = [seat for seat in onward if name_key(names[seat]).startswith(name_key(letter))]
            if named:
                self._go_to(spot._replace(seat=named[0]))
            else:
                self.entry.say(self.tr("No name begins with {letter}.").format(letter=letter))

    def _pass_to_field(self, event: QKeyEvent) -> None:
        QCoreApplication.sendEvent(self.entry.field, event)

    def _clear(self) -> bool:
        """False, with the reason shown, if the cell's score must stay."""
        pad, spot = self.scorer.pad, self.scorer.spot
        must_stay = spot and isinstance(pad.cell(spot), Score) and not pad.can_clear(spot)
        self.scorer.clear()
        self._show()
        if must_stay:
            self.entry.say(self.tr("An earlier round cannot have a blank. Type the right score."))
        return not must_stay

    def _correct_doubt(self) -> None:
        if doubt := self.question.doubt:
            self._go_to(doubt.spot)

    def _keep_doubt(self) -> None:
        if doubt := self.question.doubt:
            self._change_in_place(self.scorer.pad.entered(doubt.spot, doubt.pips))

    def _note_engine(self, engine: int) -> None:
        if spot := self.scorer.spot:
            self._change_in_place(self.scorer.pad.with_engine(spot.round, engine))

    def _change_in_place(self, pad: Pad) -> None:
        """A change that leaves the cell in hand, and what is typed for it, as they are."""
        spot, draft = self.scorer.spot, self.entry.draft()
        self.scorer.change(pad)
        if spot:
            self.scorer.move_to(spot)
        self._show()
        if draft:
            self.entry.set_draft(draft)

    # The pad as a whole

    def change(self, pad: Pad) -> None:
        self.scorer.change(pad)
        self._show()

    def _undo(self) -> None:
        if self.entry.draft():
            self.scorer.drop_held()
        else:
            self.scorer.undo()
        self._show()

    def _redo(self) -> None:
        if not self.entry.draft():
            self.scorer.redo()
            self._show()

    def _finish(self) -> None:
        self._hold_draft()
        pad = self.scorer.pad
        if not pad.can_finish():  # that was the game's last score
            self.change(pad)
            return
        text = score_words.finish_question(pad.sheet, is_under_way=bool(pad.lines[-1].scores()))
        widgets.ask(self, text, self.tr("Finish now"), lambda: self.change(pad.finished()))

    def _go_back(self) -> None:
        if self.scorer.pad.sitting:
            self._context.navigator.resume(self.scorer.id)  # which shows its tournament
        else:
            self._context.navigator.show_page("start")

    def _play_again(self) -> None:
        pad, store = self.scorer.pad, self._context.store
        names = [pad.names[seat] for seat in pad.present]
        pad_id = Scorer.create(store, pad.rules, names, pad.day, self.scorer.rules_name)
        self._context.navigator.show_pad(pad_id)

    def _show_tv(self) -> None:
        self._pads.show_tv(self.scorer.pad)

    def _show_table(self, index: int) -> None:
        self._context.navigator.show_pad(self._table_ids[index])

    def _next_table(self) -> None:
        self.tables.setCurrentIndex((self.tables.currentIndex() + 1) % max(1, self.tables.count()))
