"""What must be on screen, measured in the real window."""

import itertools

import pytest
from PySide6.QtCore import QRectF

from mextrain import Tile
from mextrain.gui.app.robot import wait_until
from tests.gui.positions import advanced, dealt, seeded, sit


def resize(robot, size):
    robot.window.resize(*size)
    wait_until(lambda: robot.game.table.room.width == size[0], "the new size")


def widget_boxes(game):
    controls = game.controls
    widgets = [controls.status, controls.pips, controls.draw, controls.pass_, controls.done]
    widgets += [controls.arrange, controls.sort, controls.lay_plan, game.side_panel]
    return [QRectF(widget.geometry()) for widget in widgets if widget.isVisible()]


def assert_all_in_view(game):
    table = game.table
    table.announce("Last tile!", "Grandmother Wilhelmina X")
    ends = [item.mapRectToScene(item.end_box) for item in table.board.trains.values()]
    tiles = [item.scene_body for item in table.rack.tiles.values()]
    covers = [*widget_boxes(game), table.banner.sceneBoundingRect()]
    covers += [item.plate_area for item in table.board.trains.values()]
    assert all(table.table_area.contains(end) for end in ends)
    assert all(table.rack.wells_area.contains(tile) for tile in tiles)
    assert not any(box.intersects(cover) for box in ends + tiles for cover in covers)
    assert not any(a.intersects(b) for a, b in itertools.combinations(ends + tiles, 2))


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1920, 1080)])
@pytest.mark.parametrize(
    "match",
    [
        lambda: seeded(players=2, hand_size=45, highest=15),
        lambda: advanced(seeded("family", players=8, highest=18), 130),
        lambda: advanced(seeded("family"), 60),
    ],
    ids=["45 tiles", "nine trains", "late round"],
)
def test_every_end_and_tile_is_on_screen_and_no_message_covers_one(robot, size, match):
    game = sit(robot, match())
    resize(robot, size)
    assert_all_in_view(game)


def test_the_end_of_a_train_of_57_tiles_stays_on_screen(robot):
    steps = [step for step in range(1, 6) for _ in range(13)][:57]
    numbers = list(itertools.accumulate(steps, lambda a, b: (a + b) % 13, initial=12))
    chain = [str(Tile.of(a, b)) for a, b in itertools.pairwise(numbers)]
    match = dealt(" ".join([*chain, "0-0"]), "1-1", opening="chain")
    for tile in chain:
        match.round.play(f"{tile}@0")
    game = sit(robot, match)
    resize(robot, (1024, 640))
    train = game.table.board.trains[0]
    assert train.folded + len(train.tiles) == 57
    assert_all_in_view(game)
    robot.click(train.tunnel.scenePos())
    assert len(game.view.peek.strip.tiles) == 57
    robot.click(game.view.peek.close_button)
    assert game.view.peek is None


@pytest.mark.parametrize("hand_size", [5, 15, 20])
def test_tiles_are_40_pixels_at_1280_by_720(robot, hand_size):
    table = sit(robot, seeded(hand_size=hand_size)).table
    assert min(table.rack.layout.unit, table.board.layout.unit) >= 40


@pytest.mark.parametrize("size", [125, 150])
def test_up_to_150_percent_a_laptop_still_shows_every_end_and_larger(robot, settings, size):
    old = sit(robot, advanced(seeded(), 3))
    before = old.table.board.layout.sizes
    settings.size = size
    wait_until(lambda: robot.game is not old, "the larger table")
    assert robot.game.table.board.layout.sizes.end_unit >= 0.95 * before.end_unit * size / 100
    assert_all_in_view(robot.game)


@pytest.mark.parametrize("size", [125, 150, 175, 200])
@pytest.mark.parametrize("players", [2, 4, 8])
def test_a_larger_size_never_shrinks_a_lit_numeral_much_nor_scrolls_across(
    robot, settings, players, size
):
    old = sit(robot, advanced(seeded("family", players=players), 40))
    before = old.table.board.layout.sizes.end_unit
    settings.size = size
    wait_until(lambda: robot.game is not old, "the larger table")
    table = robot.game.table
    table.reveal(list(table.board.trains), 0)
    assert table.board.layout.sizes.end_unit * table.board.camera.zoom >= 0.85 * before
    assert not robot.game.view.scroll_bars.across.isVisible()


def test_the_preview_of_a_tile_covers_no_other_on_a_full_lane(robot):
    game = sit(robot, advanced(seeded("family"), 60))
    while not (move := game.controller.view().legal[0]).tile:
        robot.step()
        robot.wait_for_people()
    robot.pick_up(robot.tile_point(move.tile), robot.end_point(move.train))
    train = game.table.board.trains[move.train]
    assert train.folded and game.table.table_area.contains(train.preview.scene_body)
    assert not any(train.preview.scene_body.intersects(t.scene_body) for t in train.tiles.values())
    robot.let_go(robot.tile_point(move.tile))
    assert train.preview is None and train.end.isVisible()


def test_zooming_out_unfolds_the_trains(robot):
    game = sit(robot, advanced(seeded("family"), 60))
    trains = game.table.board.trains.values()
    before = sum(train.folded for train in trains)
    game.view.zoom(-3)
    wait_until(lambda: sum(train.folded for train in trains) < before / 2, "longer trains")
    assert_all_in_view(game)


def test_the_rack_keeps_its_height_until_the_turn_is_over(robot):
    hand = "12-1 2-1 3-2 5-4 6-4 7-4 8-4 9-4 10-4 11-4 6-5 7-5"
    game = sit(robot, dealt(hand, "0-0 1-1", opening="chain"))
    before, laid = game.table.rack_area, 0
    while (move := game.controller.view().legal[0]).tile:
        robot.play(move)
        laid += 1
    assert laid > 1 and game.table.rack_area == before
    robot.play(move)
    assert game.table.rack_area.height() < before.height()


def test_the_move_log_takes_the_spare_height(robot, settings):
    settings.show_log = True
    panel = sit(robot, seeded()).side_panel
    assert panel.log.height() > 0.8 * panel.height()


def test_at_200_percent_the_lit_ends_are_kept_in_view(robot, settings):
    before = sit(robot, seeded("family", players=8, highest=18)).table.board.layout.unit
    old = robot.game
    settings.size = 200
    wait_until(lambda: robot.game is not old, "the larger table")
    assert robot.game.table.board.layout.sizes.end_unit >= 1.8 * before
    for _ in range(12):
        robot.wait_for_people()
        table = robot.game.table
        assert table.board.layout.height > table.table_area.height()
        for train in table.picture.trains_for(None):
            assert table.table_area.adjusted(-1, -1, 1, 1).contains(table.board.shown_end(train))
        robot.step()
