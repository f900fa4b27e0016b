"""The screen of a match: the table, and everything around and over it."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QTimer, Signal, SignalInstance
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from mextrain.engine import DONE, DRAW, PASS, Event, Move
from mextrain.engine.refusals import Reason, Refusal, explain
from mextrain.gui import theme, widgets
from mextrain.gui.core import pace
from mextrain.gui.core.actions import Actions
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.play.controller import GameController, Phase
from mextrain.gui.pages.play.hand_off import HandOff
from mextrain.gui.pages.play.hint import HintStrip
from mextrain.gui.pages.play.narrator import Narrator
from mextrain.gui.pages.play.planner import RackEditor
from mextrain.gui.pages.play.round_end import RoundEnd
from mextrain.gui.pages.play.seat_dialogs import ask_to_finish
from mextrain.gui.pages.play.side_panel import SidePanel
from mextrain.gui.pages.play.top_bar import TopBar
from mextrain.gui.scene.rack.arrangement import planned_opening
from mextrain.gui.scene.rack.controls import RackControls
from mextrain.gui.scene.table.widget import TableWidget
from mextrain.gui.widgets.controls import ActionButton
from mextrain.gui.widgets.layouts import chain_tabs
from mextrain.host import Action
from mextrain.words.move_words import MoveWords


class PlayPage(QWidget):
    """It holds no game state, so it can be built afresh around a running controller."""

    sounded = Signal(str)
    left = Signal()  # the match is over, and the player has chosen to go on
    replay_wanted = Signal(int)  # a round's number
    review_wanted = Signal(list)  # the numbers of rounds

    def __init__(self, controller: GameController, settings: Settings, actions: Actions) -> None:
        super().__init__()
        self.controller = controller
        self._settings = settings
        self._actions = actions
        self._words = words = MoveWords(controller.state.seats, controller.hot_seat.solo_seat)
        self.top_bar = TopBar(actions)
        self.table_widget = widget = TableWidget(controller.picture(), settings, self)
        self.table = widget.table
        self.controls = RackControls(widget.table, actions, widget)
        self.hand_off = HandOff(widget)
        self.side_panel = SidePanel(controller, settings, words, widget)
        self.narrator = Narrator(controller, widget.chooser, words, self.controls.status)
        self.planner = RackEditor(controller, widget.chooser, self)
        self.round_end: RoundEnd | None = None
        self.closing_news: Callable[[], str] = str  # for the card at the match's end
        self.hint = HintStrip(controller, widget, self.narrator)
        self._round_end_timer = QTimer(self, singleShot=True)
        self._round_end_timer.timeout.connect(self._show_round_end)
        parts = (self.top_bar, self.hint, (widget, 1))
        self.column = widgets.column(*parts, on=self, margins=0, spacing=0)
        self.table.felt.restore_placement(controller.layout.placement)
        actions.plan.setChecked(False)
        self._connect()
        self._order_tabs()

    def refresh(self, events: Sequence[Event] = ()) -> None:
        controller = self.controller
        self.hint.follow()
        if controller.shown_seat != self.table.picture.view.seat or controller.view().is_over:
            self._actions.plan.setChecked(False)
        self.table_widget.show_picture(controller.picture(), events)
        self.top_bar.show_match(controller)
        self.top_bar.remarks.follow(controller.state, self._settings.remarks)
        self._show_side_panel()
        focused = self.window().focusWidget()
        self._enable_actions()
        if focused and not focused.isEnabled():
            self.table_widget.keyboard.take_focus()
        self.narrator.tell(events)
        if controller.phase is Phase.HAND_OFF:
            seat = controller.view().turn or 0
            self.hand_off.offer(seat, controller.state.seats[seat].name)
        elif not self.hand_off.isHidden():
            self.table_widget.keyboard.take_focus()
        self.hand_off.setVisible(controller.phase is Phase.HAND_OFF)
        self._follow_round_end(just_ended=bool(events))
        self._keep_focus()

    def detach(self) -> None:
        """Stop answering at once, for deletion comes only later."""
        self.table_widget.canvas.cancel_gesture()
        self.hint.put_away()
        self._round_end_timer.stop()
        while self._links:
            signal, slot = self._links.pop()
            signal.disconnect(slot)

    def onward_text(self) -> str:
        """What the main button offers once the match is over."""
        return self.tr("Leaderboard") if self.controller.state.day else self.tr("Play again")

    def show_closing_news(self) -> None:
        """Put it on the last card, if that is up. It can change, as when a board answers."""
        card = self.round_end
        if card and card.is_final and (news := self.closing_news()) != card.news.text():
            card.show_news(news)
            card.place(self.table_widget.rect())
            self.narrator.say(news)

    def event(self, event: QEvent) -> bool:
        """Back from a dialog, the keys would otherwise stay on the button that opened it."""
        if event.type() == QEvent.Type.WindowActivate:
            is_on_button = isinstance(self.window().focusWidget(), QPushButton)
            if self.hand_off.isVisible():
                self.hand_off.button.setFocus()
            elif is_on_button and not self.round_end and not self.table_widget.peek:
                self.table_widget.keyboard.take_focus()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.controls.suit(event.size())
        self._show_side_panel()

    def _connect(self) -> None:
        controller, chooser, actions = self.controller, self.table_widget.chooser, self._actions
        planner = self.planner
        self._links: list[tuple[SignalInstance, Any]] = [
            (planner.remarked, self.narrator.remark),
            (actions.arrange.triggered, self._arrange),
            (actions.arrange_longest.triggered, lambda: planner.arrange("tiles")),
            (actions.arrange_heaviest.triggered, lambda: planner.arrange("pips")),
            (actions.sort.triggered, planner.sort),
            (actions.lay_plan.triggered, self._lay_plan),
            (actions.plan.toggled, chooser.set_planning),
            (actions.recap.triggered, self.narrator.recap),
            (chooser.scores_opened, actions.scores.trigger),
            (actions.hide_hand.triggered, controller.hide_hand),
            (actions.pause.triggered, controller.toggle_pause),
            (controller.changed, self.refresh),
            (controller.dealt, self._deal),
            (chooser.move_chosen, self._play),
            (chooser.tile_taken_back, controller.take_back),
            (chooser.table_moved, self._keep_placement),
            (chooser.hurried, self._hurry),
            (self.table.sounded, self.sounded),
            (self.table.laid_out, self._place_overlays),
            (self.table.panned, self._offer_tidy),
            (self.hand_off.accepted, controller.show_hand),
            (self.hint.planned, planner.adopt),
            (self._settings.changed, self._follow_setting),
            (actions.draw.triggered, lambda: self._play(DRAW)),
            (actions.pass_.triggered, lambda: self._play(PASS)),
            (actions.done.triggered, self._done),
            (actions.undo.triggered, self._undo),
            (actions.redo.triggered, controller.redo),
            (actions.hint.triggered, self.hint.request),
            (actions.finish.triggered, lambda: ask_to_finish(controller, self)),
            (actions.tidy.triggered, self._tidy),
        ]
        for signal, slot in self._links:
            signal.connect(slot)

    def _order_tabs(self) -> None:
        keyboard, controls, bar = self.table_widget.keyboard, self.controls, self.top_bar
        moves = (controls.draw, controls.pass_, controls.done, self.hand_off.button)
        rack = (controls.lay_plan, controls.plan, controls.arrange, controls.sort)
        top = bar.findChildren(ActionButton)
        hint = (self.hint.plan_button, self.hint.close_button)
        chain_tabs([*moves, *rack, *hint, *keyboard.trains.values(), *top])

    def _enable_actions(self) -> None:
        actions, controller, picture = self._actions, self.controller, self.table.picture
        view, allows = picture.view, controller.allows
        has_hand = bool(view.hand) and not view.is_over and picture.engine_placed
        for action, is_enabled in (
            (actions.draw, DRAW in view.legal),
            (actions.pass_, PASS in view.legal),
            (actions.done, DONE in view.legal),
            (actions.lay_plan, controller.can_lay_plan),
            (actions.pause, controller.can_pause and not view.is_over),
            (actions.sort, has_hand),
            (actions.plan, has_hand),
            (actions.recap, bool(view.history) and not view.is_over),
            (actions.hide_hand, controller.hot_seat.has_private_hands and bool(view.legal)),
            (actions.arrange, has_hand and allows(Action.ARRANGE)),
            (actions.arrange_longest, has_hand and allows(Action.ARRANGE)),
            (actions.arrange_heaviest, has_hand and allows(Action.ARRANGE)),
            (actions.hint, allows(Action.HINT)),
            (actions.undo, allows(Action.UNDO) or self.planner.can_undo),
            (actions.redo, allows(Action.REDO)),
            (actions.seats, allows(Action.STAND_IN)),
            (actions.latecomer, controller.can_seat_latecomer),
            (actions.finish, allows(Action.FINISH)),
            (actions.export, allows(Action.EXPORT)),
            *((each, True) for each in (actions.scores, actions.tidy, actions.close_up)),
            *((each, True) for each in (actions.zoom_in, actions.zoom_out, actions.lock)),
            *((each, True) for each in (actions.log, actions.tracker)),
        ):
            action.setEnabled(is_enabled)
        self._explain_grey_buttons()

    def _explain_grey_buttons(self) -> None:
        view, controls, words = self.table.picture.view, self.controls, self._words
        early = words.refusal(Refusal(Reason.ROUND_OVER if view.is_over else Reason.NOT_YOUR_TURN))
        for button, move in ((controls.draw, DRAW), (controls.pass_, PASS), (controls.done, DONE)):
            button.say_why(words.refusal(explain(view, move)) if view.legal else early)
        for button in (controls.plan, controls.sort):
            button.say_why(early)
        controls.lay_plan.say_why(self.tr("Plan a train that fits first.") if view.legal else early)
        offers, never = self.controller.state.offers, self.tr("This match is played without it.")
        for button, action, reason in (
            (controls.arrange, Action.ARRANGE, early),
            (self.top_bar.hint, Action.HINT, early),
            (self.top_bar.undo, Action.UNDO, self.tr("There is nothing to take back.")),
        ):
            button.say_why(reason if action in offers else never)

    def _keep_focus(self) -> None:
        """Keep the keys going somewhere useful as tiles and buttons come and go."""
        focused = self.window().focusWidget()
        keyboard = self.table_widget.keyboard
        is_lost = (
            focused is self
            or not focused
            or not focused.isVisible()
            or not self.isAncestorOf(focused)
        )
        is_parked = focused in keyboard.trains.values() and keyboard.is_parked
        if self.isVisible() and not self.round_end and (is_lost or is_parked):
            keyboard.take_focus()

    def _show_side_panel(self) -> None:
        self.side_panel.refresh()
        width = self._side_width() * (not self.side_panel.isHidden())
        self.table_widget.reserve(self.controls.frame, width)
        self._place_side_panel()

    def _side_width(self) -> int:
        return min(theme.px(310), self.width() // 3)

    def _place_side_panel(self) -> None:
        table = self.table.table_area.toRect()
        self.side_panel.setGeometry(table.width(), 0, self._side_width(), table.height())

    def _place_overlays(self) -> None:
        rack = self.table.rack_area.toRect()
        self._place_side_panel()
        self.hand_off.setGeometry(rack.adjusted(0, int(self.controls.frame.top), 0, 0))
        self._offer_tidy()
        if self.round_end:
            self.round_end.place(self.table_widget.rect())

    def _offer_tidy(self) -> None:
        felt = self.table.felt
        self.top_bar.tidy.setVisible(bool(felt.placement()) or felt.camera.chosen_zoom != 1)

    def _follow_round_end(self, just_ended: bool) -> None:
        is_ended, card = self.controller.phase is Phase.ROUND_OVER, self.round_end
        # A match that is finished early needs its last card in place of the round's.
        if card and not (is_ended and card.is_final == self.controller.state.is_over):
            self.table_widget.keyboard.take_focus()
            card.hide()
            card.deleteLater()
            self.round_end = None
        if not is_ended:
            self._round_end_timer.stop()
        elif not self.round_end and not self._round_end_timer.isActive():
            self._round_end_timer.start(pace.wait(self._settings, pace.ROUND_END * just_ended))

    def _show_round_end(self) -> None:
        self._round_end_timer.stop()
        is_over = self.controller.state.is_over
        if not self.round_end:
            text = self.onward_text() if is_over else self.tr("Next round")
            slowness = pace.slowness(self._settings)
            card = RoundEnd(self.controller, self._words, text, slowness, self.table_widget)
            self.round_end = card
            card.dismissed.connect(self._see_table)
            card.onward_button.clicked.connect(self.left if is_over else self.controller.next_round)
            card.menu_button.clicked.connect(self._actions.home.trigger)
            card.replay_button.clicked.connect(self._replay)
            card.review_button.clicked.connect(self._review)
            card.finish_button.clicked.connect(self._actions.finish.trigger)
            places = f"{card.places.accessibleDescription()}."
            said = [card.title.text(), card.subtitle.text(), places]
            if is_over and (news := self.closing_news()):
                self.round_end.show_news(news)
                said.append(news)
            self.narrator.say("\n".join(said))
            if self.round_end.is_a_persons_win:
                self.sounded.emit("win")
        self.table_widget.canvas.cancel_gesture()
        self.table.notice.hide()
        self.narrator.show_prompt()
        self.round_end.show()
        self.round_end.place(self.table_widget.rect())
        self.round_end.onward_button.setFocus()
        widgets.announce_focus(self)

    def _see_table(self) -> None:
        if self.round_end:
            self.table_widget.keyboard.take_focus()
            self.round_end.hide()
            self.controls.status.setText(self.tr("Click the table or press Enter to continue."))

    def _hurry(self) -> None:
        self.table.motion.finish()
        if self.controller.phase is Phase.ROUND_OVER:
            self._show_round_end()
        else:
            self.controller.hurry()
            self.table.motion.finish()

    def _deal(self) -> None:
        self.table.notice.hide()
        self.table.animate_deal()
        self.sounded.emit("shuffle")

    def _play(self, move: Move) -> None:
        self._actions.plan.setChecked(False)
        self.controller.play(move)

    def _arrange(self) -> None:
        """Beside a hint's train, another would be conflicting advice."""
        if self.hint.plan:
            self.planner.adopt(self.hint.plan)
        else:
            self.planner.arrange()

    def _lay_plan(self) -> None:
        self._actions.plan.setChecked(False)
        self.controller.lay_plan()
        if self.table.picture.is_plan_waiting:
            self.narrator.remark(self.tr("Your plan will be laid when your turn comes."))

    def _done(self) -> None:
        picture = self.table.picture
        count = len(planned_opening(picture.arrangement, picture.view))
        if not count:
            self._play(DONE)
            return
        question = self.tr("%n tile(s) of your plan would still fit. End your opening?", "", count)
        widgets.ask(self, question, self.tr("Done"), lambda: self._play(DONE))

    def _undo(self) -> None:
        self.table.notice.hide()
        if self.planner.can_undo:
            self.planner.undo()
        else:
            self.controller.undo()

    def _tidy(self) -> None:
        self.table.tidy()
        self._keep_placement()

    def _keep_placement(self) -> None:
        self.controller.layout.placement = self.table.felt.placement()
        self.controller.layout.save()

    def _replay(self) -> None:
        self.replay_wanted.emit(self.controller.view().round_number)

    def _review(self) -> None:
        last = self.controller.view().round_number
        self.review_wanted.emit(list(range(1 if self.controller.state.is_over else last, last + 1)))

    def _follow_setting(self, name: str) -> None:
        if name in ("show_log", "show_tracker"):
            self._show_side_panel()
