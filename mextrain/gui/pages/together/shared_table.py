"""A shared match on the screen: with a hand, or for all to see with large scores and none."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from mextrain.engine import Event, ScoreSheet
from mextrain.gui import theme, widgets
from mextrain.gui.core import pace
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.sounds import turn_sound
from mextrain.gui.pages.play.controller import GameController, Phase
from mextrain.gui.pages.play.page import PlayPage
from mextrain.gui.pages.play.seat_dialogs import ask_to_finish
from mextrain.gui.pages.together.client import TableClient, is_missing
from mextrain.gui.pages.together.company_bar import CompanyBar
from mextrain.gui.scene.table.widget import TableWidget
from mextrain.gui.text import isolated
from mextrain.gui.theme import ink
from mextrain.gui.widgets.controls import (
    ActionButton,
    FittedLabel,
    KeepPlayingButton,
    steady_button,
)
from mextrain.gui.widgets.scoreboard import BoardRow, Scoreboard, ranking
from mextrain.host import Action, Extend, SeatState
from mextrain.words.move_words import MoveWords
from mextrain.words.rule_words import progress


class BigScores(Scoreboard):
    """A line for each seat, in the order of play."""

    def show_state(self, state: SeatState, turn: int | None, client: TableClient) -> None:
        rows, view, sheet = [], state.view, state.sheet
        for seat, tiles in enumerate(view.hand_counts):
            is_lost = bool(client.states) and is_missing(client.state["seats"][seat])
            note, is_urgent = self.tr("%n tile(s)", "", tiles), is_lost or tiles == 1
            if is_lost or (client.states and seat in view.absent):
                note = client.words.seat_note(client.state, seat)
            row = BoardRow(seat, sheet.names[seat], sheet.totals[seat], note=note)
            rows.append(row._replace(is_urgent=is_urgent, is_to_move=seat == turn))
        self.show_rows(rows, progress(view.round_number, view.rules, state.sheet.extended_to))


class BigResult(QWidget):
    """The scoreboard under a headline: with the hands at a round's end, or as the finale."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = FittedLabel(self, 30, theme.colours().text, bold=True)
        self.board = Scoreboard(depth=10)
        self.board.setParent(self)
        self.notes = FittedLabel(self, 18, theme.colours().text)
        self.setAutoFillBackground(True)
        self.hide()

    def show_hands(self, state: SeatState, title: str, notes: str) -> None:
        hands, scores = state.revealed or (), state.sheet.rounds[-1].scores
        rows = []
        for row in ranking(state.sheet):
            tiles = [tile for seat in state.sheet.sides[row.seat] for tile in hands[seat]]
            rows.append(row._replace(tiles=tiles, note=f"{scores[row.seat]:+}"))
        self.board.highest = state.view.rules.highest
        self.board.show_rows(rows)
        self._show(title, notes)

    def show_finale(self, sheet: ScoreSheet, title: str, notes: str) -> None:
        self.board.show_rows(ranking(sheet), charted=sheet)
        self._show(title, notes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def _show(self, title: str, notes: str) -> None:
        self.title.setText(title)
        self.notes.setText(notes)
        self._place()
        self.show()
        widgets.announce(self, f"{title} {self.board.accessibleDescription()}. {notes}")

    def _place(self) -> None:
        # Wide margins, as many a TV crops the edges of its picture.
        area = ink.column(QRectF(self.rect()), 0.03, 0.97)
        foot = 0.8 if self.notes.text() else 1
        self.board.setGeometry(ink.band(area, 0.16, foot).toRect())
        for label, share in ((self.title, (0.02, 0.15)), (self.notes, (foot, 1))):
            label.growth = self.height() / theme.px(340)
            label.setAlignment(ink.CENTRE)
            label.setGeometry(ink.band(area, *share).toRect())


class BigLine(QWidget):
    """Whose turn it is, in their colour, beside what has just happened."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.text, self.news = "", ""
        self._seat: int | None = None

    def show_words(self, text: str, seat: int | None, news: str) -> None:
        self.text, self._seat, self.news = text, seat, news
        self.setAccessibleName(f"{news} {text}".strip())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, high = theme.colours(), self.height()
        whole = QRectF(self.rect()).adjusted(high * 0.12, high * 0.1, -high * 0.2, -high * 0.1)
        plate = ink.column(whole, 0, 0.45)
        fill = colours.surface if self._seat is None else colours.fill(self._seat)
        colour = colours.text if self._seat is None else colours.on_fill
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.window))
            ink.plate(painter, plate, high / 6, fill)
            words = plate.adjusted(high * 0.2, high * 0.08, -high * 0.2, -high * 0.08)
            ink.line(painter, words, self.text, colour)
            rest = whole.adjusted(plate.width() + high * 0.25, high * 0.19, 0, -high * 0.19)
            ink.line(painter, rest, self.news, colours.text, align=ink.LEFT, bold=False)


class SharedTable(QWidget):
    """Its controller must hold no seat. Everything grows with the widget, to suit a TV."""

    sounded = Signal(str)
    turn_came = Signal(int)  # to a person

    def __init__(self, controller: GameController, client: TableClient) -> None:
        super().__init__()
        self._controller, self._client = controller, client
        self._settings = client.context.settings
        self._words = MoveWords(controller.state.seats, None)
        self._turn: int | None = None
        self._news = ""
        self.table_widget = TableWidget(controller.picture(), self._settings, self)
        self.table_widget.is_tv = True
        self.scores = BigScores(is_narrow=True)
        self.scores.setParent(self)
        self.line = BigLine(self)
        self.reveal = BigResult(self)
        self.closing_news: Callable[[], str] = str  # the records that the match broke
        self._reveal_timer = QTimer(self, singleShot=True)
        self._reveal_timer.timeout.connect(self._show_reveal)
        self.table_widget.table.sounded.connect(self.sounded)
        controller.changed.connect(self.refresh)
        controller.dealt.connect(self._deal)
        client.changed.connect(self._show_words)
        client.news.connect(self._tell)

    def refresh(self, events: Sequence[Event] = ()) -> None:
        controller = self._controller
        self.table_widget.show_picture(controller.picture(), events)
        is_dealing = controller.phase is Phase.DEALING
        turn = None if is_dealing else controller.state.view.turn
        if turn != self._turn and turn is not None and not controller.state.seats[turn].is_computer:
            self.turn_came.emit(turn)
        self._turn = turn
        if events and not is_dealing:
            self.table_widget.table.show_headlines(events, self._words)
            self._tell(self._words.happened(events[-2:]))
        if not controller.state.view.is_over:
            self._reveal_timer.stop()
            self.reveal.hide()
        elif not self._reveal_timer.isActive():
            self._reveal_timer.start(pace.wait(self._settings, pace.ROUND_END * bool(events)))
        self._show_words()

    def detach(self) -> None:
        self._reveal_timer.stop()
        self._controller.changed.disconnect(self.refresh)
        self._controller.dealt.disconnect(self._deal)
        self._client.changed.disconnect(self._show_words)
        self._client.news.disconnect(self._tell)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side, foot = round(self.width() * 0.2), round(self.height() * 0.105)
        self.table_widget.setGeometry(0, 0, self.width() - side, self.height() - foot)
        self.reveal.setGeometry(0, 0, self.width(), self.height() - foot)
        gap = side // 30
        self.scores.setGeometry(self.width() - side + gap, 0, side - gap, self.height() - foot)
        self.line.setGeometry(0, self.height() - foot, self.width(), foot)

    def _tell(self, news: str) -> None:
        self._news = news
        self._show_words()
        widgets.announce(self, self.line.accessibleName())

    def _show_words(self) -> None:
        client, state = self._client, self._controller.state
        self.scores.show_state(state, self._turn, client)
        news = client.trouble or self._news
        if self._turn is not None:
            text = self.tr("{name} to play").format(name=isolated(state.seats[self._turn].name))
        elif not state.view.is_over:
            text, news = self.tr("Dealing…"), self._words.dealing(self._controller.view())
        elif state.is_over:
            text, news = self.tr("The match is over"), self._words.round_result(state.view.went_out)
        else:
            text = self.tr("The round is over")
            news = client.words.waiting(client.state, is_ready_here=True) or news
        self.line.show_words(text, self._turn, news)

    def _show_reveal(self) -> None:
        """The hands, and a while after the last round's the finale."""
        state, words = self._controller.state, self._words
        why = words.why(state.sheet, state.revealed or ())
        if state.is_over and not self.reveal.isHidden():
            title = words.match_result(state.sheet.winners)
            if title != self.reveal.title.text():
                self.sounded.emit("win")
            notes = (why, self.closing_news(), self._client.words.evening(self._client.state))
            self.reveal.show_finale(state.sheet, title, "\n".join(filter(None, notes)))
            return
        self.reveal.show_hands(state, words.round_result(state.view.went_out), why)
        if state.is_over:
            self._reveal_timer.start(pace.wait(self._settings, 3 * pace.ROUND_END))

    def _deal(self) -> None:
        self._news = ""
        self.table_widget.table.animate_deal()
        self.sounded.emit("shuffle")


class SharedTablePage(QWidget):
    """Fills the window of a host or a watcher who has no seat. It replaces a `PlayPage`."""

    sounded = Signal(str)
    left = Signal()
    replay_wanted = Signal(int)
    review_wanted = Signal(list)

    def __init__(self, controller: GameController, client: TableClient, actions: Actions) -> None:
        super().__init__()
        self.controller = controller
        self._client, self._actions = client, actions
        self.table = SharedTable(controller, client)
        self.table_widget = self.table.table_widget
        self.table.sounded.connect(self.sounded)
        self.table.turn_came.connect(lambda seat: self.sounded.emit(turn_sound(seat)))
        self.company = CompanyBar(client)
        self.replay_button = widgets.button(self.tr("Replay"), self._replay, "compact")
        self.onward_button = steady_button("", self._go_on, "primary")
        self.more_button = KeepPlayingButton(lambda rounds: controller.order(Extend(rounds)))
        row = self.company.row
        row.insertWidget(0, ActionButton(actions.home, self, self.tr("‹ Back")))
        row.addWidget(ActionButton(actions.scores, self, self.tr("Scores")))
        row.addWidget(ActionButton(actions.full_screen, self))
        for button in self.findChildren(ActionButton):
            widgets.set_role(button, "compact")
        # These buttons would leave the bar's words no room on its own line.
        row.insertStretch(1)
        buttons = self.replay_button, self.more_button, self.onward_button
        line = widgets.row((self.company.text, 1), *buttons, margins=(12, 0, 12, 4), spacing=8)
        widgets.column(self.company, line, (self.table, 1), on=self, margins=0, spacing=0)
        controller.changed.connect(self._follow)
        actions.finish.triggered.connect(self._ask_to_finish)

    def refresh(self) -> None:
        self.table.refresh()
        self._follow()

    def detach(self) -> None:
        self.table.detach()
        self._actions.finish.triggered.disconnect(self._ask_to_finish)
        self.controller.changed.disconnect(self._follow)

    def _follow(self) -> None:
        state, actions = self.controller.state, self._actions
        for action in (actions.scores, actions.zoom_in, actions.zoom_out, actions.lock):
            action.setEnabled(True)
        actions.seats.setEnabled(self.controller.allows(Action.STAND_IN))
        actions.latecomer.setEnabled(self.controller.can_seat_latecomer)
        actions.finish.setEnabled(self.controller.allows(Action.FINISH))
        actions.export.setEnabled(self.controller.allows(Action.EXPORT))
        self.replay_button.setVisible(state.is_over)
        self.more_button.setVisible(state.is_over and "extend" in state.can)
        self.onward_button.setVisible(bool(self._client.hosting) and state.view.is_over)
        self.onward_button.setText(
            self.tr("Play again") if state.is_over else self.tr("Next round")
        )

    def _ask_to_finish(self) -> None:
        ask_to_finish(self.controller, self)

    def _go_on(self) -> None:
        if self.controller.state.is_over:
            self.left.emit()
        else:
            self.controller.next_round()

    def _replay(self) -> None:
        self.replay_wanted.emit(self.controller.view().round_number)


class TogetherPlayPage(PlayPage):
    """The play page of someone who has a seat."""

    def __init__(self, controller: GameController, client: TableClient, actions: Actions) -> None:
        super().__init__(controller, client.context.settings, actions)
        self._client = client
        self._was_waiting = False
        self.company = CompanyBar(client)
        self.column.insertWidget(1, self.company)
        client.changed.connect(self._show_readiness)

    def onward_text(self) -> str:
        return self.tr("Play again") if self._client.hosting else self.tr("Leave the table")

    def refresh(self, events: Sequence[Event] = ()) -> None:
        super().refresh(events)
        phase = self.controller.phase
        if self._was_waiting and phase in (Phase.PERSON, Phase.HAND_OFF):
            self.sounded.emit(turn_sound(self.controller.view().turn or 0))
            QApplication.alert(self.window())
        self._was_waiting = phase in (Phase.OTHERS, Phase.DEALING)

    def _show_readiness(self) -> None:
        if self.round_end and self._client.state["phase"] == "scores":
            waiting = self.tr("Waiting for the others…") if self._client.is_ready else ""
            widgets.grey_out(self.round_end.onward_button, waiting)
            self.round_end.onward_button.setText(waiting or self.tr("Next round"))
