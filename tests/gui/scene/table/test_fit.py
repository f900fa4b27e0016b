"""What must be on screen, measured in the real window."""

import itertools

import pytest
from PySide6.QtCore import QRectF, Qt

from mextrain import Tile
from mextrain.gui.app.trial_run import wait_until
from tests.gui.positions import advanced, dealt, press, seeded, sit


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
    ends = [item.mapRectToScene(item.end_box) for item in table.felt.trains.values()]
    tiles = [item.scene_body for item in table.rack.tiles.values()]
    covers = [*widget_boxes(game), table.notice.sceneBoundingRect()]
    covers += [item.plate_area for item in table.felt.trains.values()]
    assert all(table.table_area.contains(item.plate_area) for item in table.felt.trains.values())
    assert all(table.table_area.contains(end) for end in ends)
    assert all(table.rack.wells_area.contains(tile) for tile in tiles)
    assert not any(box.intersects(cover) for box in ends + tiles for cover in covers)
    assert not any(a.intersects(b) for a, b in itertools.combinations(ends + tiles, 2))


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
@pytest.mark.parametrize(
    "match",
    [
        lambda: seeded(players=2, hand_size=45, highest=15),
        lambda: advanced(seeded("family", players=10, highest=18), 130),
        lambda: advanced(seeded("family"), 60),
    ],
    ids=["45 tiles", "eleven trains", "late round"],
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
    train = game.table.felt.trains[0]
    assert train.hidden + len(train.tiles) == 57
    assert_all_in_view(game)
    robot.click(train.tunnel.scenePos())
    assert len(game.table_widget.peek.strip.tiles) == 57
    robot.click(game.table_widget.peek.close_button)
    assert game.table_widget.peek is None


@pytest.mark.parametrize("hand_size", [5, 15, 20])
def test_in_close_up_tiles_are_40_pixels_at_1280_by_720(robot, settings, hand_size):
    settings.close_up = True
    table = sit(robot, seeded(hand_size=hand_size)).table
    assert min(table.rack.layout.unit, table.felt.layout.unit) >= 40


@pytest.mark.parametrize("size", [125, 150, 200])
@pytest.mark.parametrize("players", [4, 10])
def test_a_larger_size_keeps_every_end_in_view_in_both_views(robot, settings, players, size):
    old = sit(robot, advanced(seeded("family", players=players), 60))
    before, rack_unit = old.table.felt.layout.sizes, old.table.rack.layout.unit
    settings.size = size
    wait_until(lambda: robot.game is not old, "the larger table")
    table = robot.game.table
    for close_up in (False, True):
        settings.close_up = close_up
        ends = map(table.felt.shown_end, table.felt.trains)
        assert all(table.table_area.contains(end.center()) for end in ends)
        for train, item in table.felt.trains.items():
            assert set(table.picture.view.trains[train].tiles[-2:]) <= set(item.tiles)
        sizes = table.felt.layout.sizes
        assert sizes.text >= before.text and sizes.numeral >= 0.9 * before.numeral
        assert players == 10 or sizes.numeral >= 1.2 * before.numeral
    assert table.rack.layout.unit > rack_unit


def test_the_preview_of_a_tile_covers_no_other_on_a_full_lane(robot, settings):
    settings.close_up = True
    game = sit(robot, advanced(seeded("family"), 60))
    while not (move := game.controller.view().legal[0]).tile:
        robot.step()
        robot.wait_for_people()
    robot.pick_up(robot.tile_point(move.tile), robot.end_point(move.train))
    train = game.table.felt.trains[move.train]
    assert train.hidden and game.table.table_area.contains(train.preview.scene_body)
    assert not any(train.preview.scene_body.intersects(t.scene_body) for t in train.tiles.values())
    robot.let_go(robot.tile_point(move.tile))
    assert train.preview is None and train.end.isVisible()


def test_close_up_is_one_key_away_and_a_rounds_end_shows_the_whole_table(robot, settings):
    table = sit(robot, advanced(seeded("family"), 80)).table
    whole = table.felt.layout
    press(Qt.Key.Key_C)
    assert settings.close_up and robot.game.top_bar.close_up.text() == "Whole table"
    assert table.felt.layout.unit > 1.3 * whole.unit
    robot.play_round()
    assert table.felt.layout == whole


def test_through_a_round_and_a_hint_no_laid_tile_moves_unless_its_lane_is_full(robot):
    game = sit(robot, seeded(hand_size=11))
    felt, seen, rack = game.table.felt, {}, game.table.rack_area
    robot.click(game.top_bar.hint)
    assert game.hint.isVisible() and game.table.table_area.width() == game.width()
    robot.click(game.hint.close_button)
    wait_until(lambda: game.table.rack_area == rack, "the table as it was")
    while robot.step():
        assert game.table.rack_area == rack
        for item in felt.trains.values():
            for tile, lying in item.tiles.items():
                assert seen.setdefault((tile, item.hidden), lying.scene_body) == lying.scene_body
    assert len(seen) > 40


def test_the_table_gets_the_racks_spare_room_but_never_within_a_turn(robot):
    game = sit(robot, seeded("family"))
    table, heights = game.table, set()
    while not game.round_end:
        before, moves = table.rack_area, len(game.controller.state.log)
        robot.step()
        robot.wait_for_people()
        if len(game.controller.state.log) == moves + 1 and game.controller.view().legal:
            assert table.rack_area == before
        heights.add(before.height())
    assert len(heights) == 2 and min(heights) < 0.8 * max(heights)


def test_the_move_log_takes_the_spare_height(robot, settings):
    settings.show_log = True
    panel = sit(robot, seeded()).side_panel
    assert panel.log.height() > 0.8 * panel.height()
