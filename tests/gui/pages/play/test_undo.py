import datetime
import threading

from mextrain import Tile, daily
from mextrain.engine import DRAW, PASS
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.pages.play.controller import Phase, QtScheduler
from mextrain.host import StandIn
from tests.gui.positions import dealt, moves, seeded, sit


def test_undo_returns_to_the_previous_decision_and_redo_comes_back(robot):
    match = dealt("12-5 1-0 2-0", "12-1 2-2 4-4", front="9-8 9-7 9-6")
    sit(robot, match)
    for _ in range(3):
        robot.step()
    robot.wait_for_people()
    played = moves(match)
    assert played[:4] == ["12-5@0", "12-1@1", "draw", "pass"] and not match.assisted
    robot.commands.undo.trigger()
    assert moves(match) == [] and match.assisted
    robot.commands.redo.trigger()
    assert moves(match) == played


def test_a_new_move_ends_redo(robot):
    match = dealt("12-5 12-7 1-0", "12-1 2-2")
    sit(robot, match)
    robot.step()
    robot.commands.undo.trigger()
    assert robot.commands.redo.isEnabled()
    robot.drag(robot.tile_point(Tile(12, 5)), robot.end_point(0))
    robot.wait_for_people()
    assert not robot.commands.redo.isEnabled()


def test_opening_tiles_come_back_by_click_or_drag_and_that_is_no_assistance(robot):
    match = dealt("12-5 5-3 3-1 9-9", "2-2", opening="chain")
    game = sit(robot, match)
    for _ in range(3):
        robot.step()
    tiles = game.table.felt.trains[0].tiles
    robot.drag(tiles[Tile(3, 1)].scenePos(), game.table.rack_area.center())
    assert moves(match) == ["12-5@0", "5-3@0"]
    robot.click(tiles[Tile(12, 5)].scenePos())
    assert moves(match) == [] and not match.assisted


def test_opening_tiles_stay_once_a_tile_is_drawn(robot):
    game = sit(robot, dealt("12-5 5-5 1-0", "2-2", opening="chain", front="9-8"))
    for _ in range(3):
        robot.step()
    robot.click(game.table.felt.trains[0].tiles[Tile(12, 5)].scenePos())
    assert moves(robot.match) == ["12-5@0", "5-5@0", "draw"]


def test_among_people_a_tile_comes_back_until_the_next_hand_is_shown(robot):
    match = dealt("12-5 1-0", "12-1 2-2", people=2)
    game = sit(robot, match)
    robot.step()
    robot.step()
    robot.click(game.top_bar.undo)
    assert moves(match) == [] and game.controller.phase is Phase.HAND_OFF
    for _ in range(3):
        robot.step()
    assert game.controller.shown_seat == 1 and not game.top_bar.undo.isEnabled()


def test_among_people_undo_does_not_go_past_a_draw(robot):
    game = sit(robot, dealt("12-5 1-0", "2-2", "3-3", people=2))
    game.controller.order(StandIn(1, "normal"))
    robot.step()
    robot.step()
    wait_until(lambda: "draw" in moves(robot.match), "a computer's draw")
    assert not game.top_bar.undo.isEnabled()


def test_a_hint_raises_its_tile_and_marks_the_match_assisted(robot, context):
    game = sit(robot, seeded(opening="single"))
    robot.click(game.top_bar.hint)
    wait_until(lambda: game.table.chosen, "the hint")
    assert game.table.chosen in game.table.picture.playable
    assert context.store.load(robot.saved.id).match.assisted
    assert game.table_widget.keyboard.tiles[game.table.chosen].hasFocus()
    robot.step()
    assert not game.side_panel.isVisible()


def test_a_ranked_daily_has_no_hint_undo_or_arrange_but_opening_tiles_come_back(robot, context):
    day = datetime.date(2026, 12, 25)
    context.navigator.resume(context.store.create(daily.match_for(day), daily=day, ranked=True).id)
    commands, match = robot.commands, robot.match
    robot.step()
    commands.undo.trigger()
    assert moves(match) == []
    while match.round.view(0).in_opening and match.round.turn == 0:
        robot.step()
    robot.wait_for_people()
    helps = (commands.hint, commands.undo, commands.redo, commands.arrange, commands.seats)
    assert not any(action.isEnabled() for action in helps)
    assert commands.sort.isEnabled() and not match.assisted


def test_a_thought_that_ends_after_a_cancel_is_dropped(window, settings):
    def slow(cancel):
        assert threading.current_thread() is not threading.main_thread()
        cancel.wait()
        return DRAW

    scheduler, answers = QtScheduler(settings, window), []
    scheduler.think(slow, answers.append)
    scheduler.cancel()
    scheduler.think(lambda cancel: PASS, answers.append)
    wait_until(lambda: answers, "the answer")
    assert answers == [PASS]


def test_redo_outlasts_closing_the_match(robot, context):
    sit(robot, seeded(opening="single"))
    robot.step()
    robot.wait_for_people()
    played, match_id = moves(robot.match), robot.saved.id
    robot.commands.undo.trigger()
    context.navigator.show_page("start")
    context.navigator.resume(match_id)
    robot.wait_for_people()
    robot.commands.redo.trigger()
    assert moves(robot.match) == played
