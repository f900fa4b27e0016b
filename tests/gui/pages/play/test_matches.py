"""Whole matches through real mouse events."""

from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtTest import QTest

from mextrain import Match, Rules, Seat, Tile
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.dialogs.help.dialog import HelpDialog
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.scene.table.tile_item import Halo
from mextrain.store import read_match_file
from tests.gui.pages.play.test_evening import press_for_seat
from tests.gui.positions import (
    assert_scene_agrees,
    dealt,
    faces_in_scene,
    moves,
    press,
    seeded,
    sit,
)

CASES = Path(__file__).parents[3] / "cases"


def play_checking(robot):
    match = robot.match
    while True:
        while robot.step():
            assert_scene_agrees(robot.game)
        card = robot.game.round_end
        for (_, strip, note, _), hand, pips in zip(
            card.hands.rows, match.round.revealed().hands, match.round.scores(), strict=True
        ):
            assert strip.tiles == hand
            assert note.text().startswith(f"{pips} pip" if hand else "Went out")
        if match.is_over:
            return card
        robot.click(card.onward_button)


def test_a_classic_match_ends_with_its_winner_and_a_rematch(robot, context):
    match = seeded("classic-easy")
    sit(robot, match)
    card = play_checking(robot)
    (winner,) = match.winners()
    name = match.seats[winner].name
    assert card.title.text() == ("You win the match!" if winner == 0 else f"{name} wins the match!")
    assert [each.is_over for each in context.store.matches()] == [True]
    robot.click(card.onward_button)
    again = robot.match
    assert (again.rules, again.seats) == (match.rules, match.seats)
    assert again.seed != match.seed and not again.is_over


class Spy(QObject):
    """Checks at every frame that only the hand of whoever has the computer is in the scene."""

    def __init__(self, game, match):
        super().__init__(game)
        self.match = match
        self.game, self.frames, self.leaks, self.holder = game, 0, [], None
        game.table_widget.canvas.viewport().installEventFilter(self)
        game.controller.changed.connect(self.look)
        game.hand_off.button.pressed.connect(self.take_the_computer)

    def take_the_computer(self):
        self.holder = self.match.round.turn

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            self.frames += 1
            self.look()
        return False

    def look(self):
        round_ = self.match.round
        if round_.turn != self.holder:
            self.holder = None
        self.leaks += faces_in_scene(self.game) & set(round_.view(self.holder).unseen())


def test_a_family_match_with_hand_offs_shows_no_hand_to_the_wrong_person(robot):
    match = seeded("family", people=2, players=3, rounds=2, highest=6)
    robot.navigator.start_match(match)
    spy = Spy(robot.game, match)
    play_checking(robot)
    assert spy.frames > 50 and spy.leaks == []


def test_no_tile_in_flight_outlives_the_hand_it_belongs_to(robot, settings):
    settings.pace = "brisk"
    game = sit(robot, dealt("1-0 2-0", "3-0 4-0", people=2, front="9-8 9-7"))
    spy = Spy(game, robot.match)
    for _ in range(6):
        robot.step()
    assert moves(robot.match) == ["draw", "pass", "draw", "pass"]
    assert spy.leaks == []


def test_the_mover_sees_a_drawn_tile_before_the_hand_off_even_with_automatic_passes(
    robot, settings
):
    settings.auto_draw = True
    match = dealt("1-0", "3-0", people=2, front="9-8")
    game = sit(robot, match)
    robot.step()
    wait_until(lambda: moves(match), "the automatic draw")
    QTest.qWait(30)
    assert moves(match) == ["draw"] and Tile(9, 8) in game.table.rack.tiles
    wait_until(game.hand_off.isVisible, "the automatic pass")


def test_a_double_click_cannot_fall_through_to_the_next_hand(robot, double_click_interval):
    double_click_interval(60_000)
    game = sit(robot, dealt("1-0", "3-0", people=2))
    game.hand_off.end_pause()
    QTest.mouseDClick(game.hand_off.button, Qt.MouseButton.LeftButton)
    assert game.controller.phase is Phase.HAND_OFF


def test_a_second_click_or_enter_cannot_show_the_next_hand_even_at_the_instant_pace(robot):
    game = sit(robot, dealt("12-5 1-0", "3-0", people=2))
    robot.step()
    robot.step()
    QTest.qWait(20)
    press(Qt.Key.Key_Return)
    QTest.mouseClick(game.hand_off.button, Qt.MouseButton.LeftButton)
    assert (game.controller.phase, game.table.rack.tiles) == (Phase.HAND_OFF, {})
    robot.step()
    assert set(game.table.rack.tiles) == {Tile(3, 0)}


def test_a_shown_hand_can_be_hidden_again(robot):
    game = sit(robot, dealt("12-5 1-0", "3-0", people=2))
    robot.step()
    robot.commands.hide_hand.trigger()
    assert game.hand_off.isVisible() and faces_in_scene(game) == {Tile(12, 12)}


def test_watched_computers_can_be_paused(robot, settings):
    settings.pace = "brisk"
    match = seeded(people=0)
    robot.navigator.start_match(match)
    robot.click(robot.game.top_bar.pause)
    settings.pace = "instant"
    QTest.qWait(100)
    assert (moves(match), robot.game.controls.status.text()) == ([], "Paused.")
    robot.click(robot.game.top_bar.pause)
    wait_until(lambda: moves(match), "play to go on")


@pytest.mark.parametrize("hand", ["1-0", "12-5 5-3 1-0"])
def test_a_hint_on_a_forced_move_is_no_assistance_and_gives_nothing_away(robot, hand):
    match = dealt(hand, "3-0", opening="chain")
    robot.click(sit(robot, match).top_bar.hint)
    wait_until(lambda: robot.game.hint.hint, "the hint")
    assert robot.game.hint.text.text().endswith("It is your only move.")
    assert not match.assisted and not robot.game.hint.hint.plan


def test_a_hint_for_the_opening_stays_while_it_is_laid(robot):
    match = dealt("12-5 12-0 5-3 3-1 9-8", "3-0", opening="chain")
    game = sit(robot, match)
    robot.click(game.top_bar.hint)
    robot.step()
    assert game.hint.isVisible() and match.assisted


def test_open_hands_need_no_hand_off_and_are_all_shown(robot):
    game = sit(robot, dealt("12-5 1-0", "12-1 2-2", people=2), open_hands=True)
    robot.step()
    assert (game.controller.phase, game.controller.shown_seat) == (Phase.PERSON, 1)
    assert [len(strip.tiles) for _, strip, *_ in game.side_panel.hands.rows] == [1, 2]


def test_with_nobody_at_the_table_you_watch(robot):
    seats = [Seat(level, level) for level in ("easy", "normal", "hard")]
    match = Match(Rules.preset("family-quick", players=3), "watch", seats)
    game = sit(robot, match)
    assert match.is_over and not game.table.rack.tiles and game.round_end.isVisible()


def test_a_computer_minds_a_seat_and_hands_it_back(robot):
    match = seeded("family", people=2, players=2)
    game = sit(robot, match)

    press_for_seat(robot, "Stand-in for Bo")
    for _ in range(8):
        robot.step()
        assert game.controller.shown_seat in (0, None)
    assert any(step.seat == 1 for step in match.round.history)
    assert match.seats[1] == Seat("Bo", "normal", away=True)
    press_for_seat(robot, "Hand the seat back")
    assert game.controller.phase is Phase.HAND_OFF and match.seats[1] == Seat("Bo")


def test_last_tile_domino_and_what_others_laid_are_marked(robot):
    game = sit(robot, dealt("12-5 5-3", "12-1 2-2 4-4"))
    robot.step()
    assert game.table.notice.isVisible() and game.table.notice.words == ("Last tile!", "Ann")
    robot.wait_for_people()
    trains = game.table.felt.trains
    assert trains[1].tiles[Tile(12, 1)].layer == 1
    assert trains[0].tiles[Tile(12, 5)].layer is None
    robot.step()
    assert game.table.notice.words == ("Domino!", "Ann")


def test_an_open_double_lies_crosswise_and_is_named(robot):
    game = sit(robot, dealt("12-5 5-5 1-0", "2-2", opening="chain"))
    robot.step()
    robot.step()
    double = game.table.felt.trains[0].tiles[Tile(5, 5)]
    assert double.face.upright and double.halo is Halo.OPEN_DOUBLE
    assert "cannot cover the double 5" in game.controls.status.text()


def test_the_log_and_the_tracker_follow_the_round(robot, settings):
    settings.show_log = settings.show_tracker = True
    game = sit(robot, dealt("12-5 5-3 1-0", "12-1 2-2 4-4"))
    robot.step()
    robot.wait_for_people()
    assert game.side_panel.log.lines() == [
        "Round 1: the engine is 12-12.",
        "You laid 12-5 on your train.",
        "Bo laid 12-1 on their own train.",
    ]
    assert [game.side_panel.tracker.counts[n].text() for n in (12, 5, 2)] == ["×10", "×11", "×13"]
    robot.click(game.top_bar.undo)
    assert len(game.side_panel.log.lines()) == 1


def test_the_log_shows_the_whole_of_a_long_line(typeface, robot, settings):
    settings.show_log = True
    log = sit(robot, read_match_file(CASES / "long-log-line.mextrain")).side_panel.log
    document = log.document()
    assert max(map(len, log.lines())) > 60 and document.size().width() <= log.viewport().width()
    assert document.size().height() <= log.verticalScrollBar().maximum() + log.viewport().height()


def test_a_second_enter_does_not_pass_over_the_rounds_end(robot, double_click_interval):
    double_click_interval(60_000)
    sit(robot, dealt("12-5", "2-2"))
    robot.play_round()
    press(Qt.Key.Key_Return)
    assert robot.match.round.is_over
    double_click_interval(0)
    press(Qt.Key.Key_Return)
    assert robot.match.round.number == 2


@pytest.mark.parametrize("key", [Qt.Key.Key_F1, Qt.Key.Key_Question])
def test_help_opens_without_disturbing_the_match(robot, key):
    match = seeded()
    game = sit(robot, match)
    QTest.keyClick(robot.window.focusWidget(), key)
    dialog = robot.dialog(HelpDialog)
    assert dialog.isVisible() and not dialog.isModal()
    assert robot.game is game and moves(match) == []
