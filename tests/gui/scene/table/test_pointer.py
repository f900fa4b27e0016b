import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mextrain import Tile
from mextrain.engine import MEXICAN
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.scene.table.tile_item import Halo
from mextrain.gui.scene.table.track_art import Light
from tests.gui.positions import assert_scene_agrees, dealt, moves, seeded, sit

T = Tile.parse
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def match(robot):
    made = dealt("12-5 5-3 12-7 1-0 3-3", "12-1 2-2 4-4 6-6", front="9-8 9-6")
    sit(robot, made)
    return made


def lights(game):
    trains = game.table.felt.trains
    return {train: item.light for train, item in trains.items() if item.light is not Light.OFF}


def test_a_dragged_tile_lights_its_trains_and_turns_the_right_way(robot, match):
    robot.pick_up(robot.tile_point(T("12-5")), robot.end_point(MEXICAN))
    assert lights(robot.game) == {0: Light.TARGET, MEXICAN: Light.AIMED}
    assert robot.game.table_widget.canvas.gesture.held.face[:2] == (5, 12), (
        "this train runs to the left"
    )
    robot.let_go(robot.end_point(MEXICAN))
    assert moves(match) == ["12-5@M"]


@pytest.mark.parametrize(
    ("tile", "train", "why"),
    [
        ("12-5", 1, "closed to you"),
        ("5-3", 0, "that train needs the number 12"),
        ("12-5", None, "Choose a lit train for the 12-5"),
    ],
)
def test_a_miss_goes_back_says_why_and_shifts_nothing(robot, match, tile, train, why):
    game, start = robot.game, robot.tile_point(T(tile))
    places = [item.scenePos() for item in game.table.felt.trains.values()]
    robot.drag(start, QPointF(640, 30) if train is None else robot.end_point(train))
    assert moves(match) == []
    assert why in game.controls.status.text()
    assert game.table.rack.tile_at(start) == T(tile)
    assert game.table.rack.tiles[T(tile)].opacity() == 1
    assert places == [item.scenePos() for item in game.table.felt.trains.values()]
    assert_scene_agrees(game)


def test_a_click_asks_which_train_and_plays_at_once_if_only_one_fits(robot, match):
    robot.click(robot.tile_point(T("12-5")))
    assert moves(match) == [] and set(lights(robot.game)) == {0, MEXICAN}
    robot.click(robot.end_point(0))
    robot.wait_for_people()
    robot.click(robot.tile_point(T("5-3")))
    assert moves(match) == ["12-5@0", "12-1@1", "5-3@0"]


def test_a_double_click_plays_one_tile_not_also_the_next_to_slide_under_it(robot):
    match = dealt("12-5 5-3 1-0", "2-2", opening="chain")
    game = sit(robot, match)
    point = robot.tile_point(T("12-5")).toPoint()
    QTest.mouseClick(game.table_widget.canvas.viewport(), LEFT, pos=point)
    QTest.mouseDClick(game.table_widget.canvas.viewport(), LEFT, pos=point)
    QTest.mouseRelease(game.table_widget.canvas.viewport(), LEFT, pos=point)
    assert moves(match) == ["12-5@0"]


def test_select_then_confirm_lets_no_single_click_or_drop_play(robot, settings):
    settings.confirm_moves = True
    match = dealt("12-5 5-3 1-0", "2-2", opening="chain")
    sit(robot, match)
    robot.click(robot.tile_point(T("12-5")))
    assert moves(match) == []
    robot.click(robot.tile_point(T("12-5")))
    robot.drag(robot.tile_point(T("5-3")), robot.end_point(0))
    assert moves(match) == ["12-5@0"]
    robot.click(robot.end_point(0))
    assert moves(match) == ["12-5@0", "5-3@0"]


def test_draw_and_pass_are_off_and_refused_while_a_tile_fits(robot, match):
    game = robot.game
    assert not game.controls.draw.isEnabled() and not game.controls.pass_.isEnabled()
    robot.click(game.table.felt.boneyard.scenePos())
    assert moves(match) == []
    assert "must lay" in game.controls.status.text()


def test_a_press_made_in_anothers_turn_does_not_play_when_ones_own_comes(robot, match):
    robot.drag(robot.tile_point(T("12-5")), robot.end_point(0))
    point = robot.tile_point(T("5-3"))
    QTest.mousePress(robot.game.table_widget.canvas.viewport(), LEFT, pos=point.toPoint())
    robot.wait_for_people()
    robot.let_go(point)
    assert moves(match) == ["12-5@0", "12-1@1"]


def test_a_tile_dropped_on_a_lit_trains_plate_is_laid(robot, match):
    plate = robot.game.table.felt.trains[MEXICAN].plate_area
    robot.drag(robot.tile_point(T("12-5")), plate.center())
    assert moves(match) == ["12-5@M"]


def test_a_click_that_slips_is_a_click(robot):
    match = dealt("12-5 5-3 1-0", "2-2", opening="chain")
    sit(robot, match)
    point = robot.tile_point(T("12-5"))
    robot.drag(point, point + QPointF(14, -12))
    assert moves(match) == ["12-5@0"]


def test_a_click_on_a_lit_end_raises_what_fits_and_the_next_click_lays_it_there(robot, match):
    robot.drag(robot.tile_point(T("12-5")), robot.end_point(0))
    robot.wait_for_people()
    rack = robot.game.table.rack
    robot.click(robot.end_point(0))
    assert {tile for tile, item in rack.tiles.items() if item.halo is Halo.PLAYABLE} == {T("5-3")}
    robot.click(robot.end_point(MEXICAN))
    assert {tile for tile, item in rack.tiles.items() if item.halo is Halo.PLAYABLE} == {T("12-7")}
    robot.click(robot.tile_point(T("12-7")))
    assert moves(match)[2] == "12-7@M"


def test_trains_and_station_move_by_their_handles_and_tidy_puts_them_back(robot, match):
    felt = robot.game.table.felt
    train, station = felt.trains[0].pos(), felt.station.pos()
    plate = felt.trains[0].plate_area.center()
    robot.drag(plate, plate + QPointF(40, 0))
    assert felt.trains[0].pos() == train + QPointF(40, 0)
    robot.drag(station, station + QPointF(30, -50))
    assert felt.station.pos() == station + QPointF(30, -50)
    assert felt.trains[0].pos() == train + QPointF(70, 0), "the lanes follow the station"
    robot.window.commands.zoom_in.trigger()
    robot.click(robot.game.top_bar.tidy)
    assert (felt.trains[0].pos(), felt.station.pos(), felt.scale()) == (train, station, 1)


def test_a_train_dropped_on_another_changes_places_with_it(robot):
    trains = sit(robot, seeded("family")).table.felt.trains
    before = {train: item.pos() for train, item in trains.items()}
    robot.drag(trains[1].plate_area.center(), robot.end_point(0))
    assert {train: item.pos() for train, item in trains.items()} == {
        **before,
        0: before[1],
        1: before[0],
    }


def test_a_moved_train_is_remembered_with_the_match(robot, context):
    felt = sit(robot, seeded()).table.felt
    match_id = robot.saved.id
    plate = felt.trains[1].plate_area.center()
    robot.drag(plate, plate + QPointF(-40, -30))
    moved = felt.trains[1].pos()
    context.navigator.show_page("start")
    context.navigator.resume(match_id)
    robot.wait_for_people()
    assert robot.game.table.felt.trains[1].pos() == moved


def test_a_locked_layout_does_not_move(robot, match):
    robot.commands.lock.trigger()
    station = robot.game.table.felt.station
    before = station.pos()
    robot.drag(before, before + QPointF(80, 20))
    assert station.pos() == before


def test_the_wheel_zooms_the_felt_pans_and_tiles_still_land(robot, match):
    game, point = robot.game, QPointF(900, 380)
    control, none = Qt.KeyboardModifier.ControlModifier, Qt.MouseButton.NoButton
    wheel = QWheelEvent(
        point, point, QPoint(), QPoint(0, 240), none, control, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(game.table_widget.canvas.viewport(), wheel)
    assert game.table.felt.scale() == pytest.approx(1.44)
    before = game.table.felt.pos()
    robot.drag(QPointF(60, 380), QPointF(90, 380))
    assert game.table.felt.pos() == before + QPointF(30, 0)
    robot.drag(robot.tile_point(T("12-7")), robot.end_point(0))
    assert moves(match) == ["12-7@0"]


def test_a_click_hurries_the_deal_and_the_hunt(robot, settings):
    settings.pace = "relaxed"
    match = seeded("family", players=2, seed="hunt")
    assert match.round.view(None).hunt
    robot.navigator.start_match(match)
    table = robot.game.table
    assert table.motion.is_moving and not table.felt.engine.isVisible()
    wait_until(lambda: sum(table.picture.view.hand_counts) > 30, "a draw of the hunt")
    robot.click(QPointF(640, 20))
    assert table.felt.engine.isVisible() and not table.motion.is_moving
    assert_scene_agrees(robot.game)


def test_reduced_motion_moves_nothing(robot, settings):
    settings.pace, settings.reduced_motion = "normal", True
    robot.navigator.start_match(seeded())
    assert not robot.game.table.motion.is_moving


@pytest.fixture(scope="session")
def screen_device(qapp):
    return QTest.createTouchDevice()


def touch(device, widget, *points):
    QTest.touchEvent(widget.window(), device).press(0, points[0], widget).commit()
    for point in points[1:]:
        QTest.touchEvent(widget.window(), device).move(0, point, widget).commit()
    QTest.touchEvent(widget.window(), device).release(0, points[-1], widget).commit()


@pytest.mark.parametrize("close_up", [False, True])
def test_a_match_is_played_by_touch(
    robot, settings, screen_device, double_click_interval, close_up
):
    settings.close_up = close_up
    double_click_interval(0)  # these taps come faster than any finger's
    match = seeded("classic-easy", rounds=1)
    game = sit(robot, match)
    while not match.is_over:
        robot.wait_for_people()
        count = (len(match.rounds), len(match.round.history))
        move = next(iter(game.controller.view().legal), None)
        if move and move.tile:
            start, end = robot.tile_point(move.tile), robot.end_point(move.train)
            path = [point.toPoint() for point in (start, (start + end) / 2, end)]
            touch(screen_device, game.table_widget.canvas.viewport(), *path)
        elif not match.is_over:
            buttons = {"draw": game.controls.draw, "pass": game.controls.pass_}
            button = (
                buttons.get(move.kind, game.controls.done) if move else game.round_end.onward_button
            )
            touch(screen_device, button, button.rect().center())
        assert match.is_over or count != (len(match.rounds), len(match.round.history))


def test_a_finger_held_on_a_tile_flips_it(robot, match, screen_device):
    viewport, tile = (
        robot.game.table_widget.canvas.viewport(),
        robot.game.table.rack.tiles[Tile(12, 5)],
    )
    point = robot.tile_point(Tile(12, 5)).toPoint()
    finger = QTest.touchEvent(robot.window, screen_device, False)
    finger.press(0, point, viewport).commit()
    wait_until(lambda: tile.face.first == 5, "the flip")
    finger.release(0, point, viewport).commit()
    assert moves(match) == []


def test_two_fingers_pinch_to_zoom(robot, match, screen_device):
    viewport = robot.game.table_widget.canvas.viewport()
    fingers = QTest.touchEvent(robot.window, screen_device, False)
    fingers.press(0, QPoint(500, 30), viewport).press(1, QPoint(700, 30), viewport).commit()
    fingers.move(0, QPoint(450, 30), viewport).move(1, QPoint(750, 30), viewport).commit()
    fingers.release(0, QPoint(450, 30), viewport).release(1, QPoint(750, 30), viewport).commit()
    assert robot.game.table.felt.scale() == pytest.approx(1.5)
