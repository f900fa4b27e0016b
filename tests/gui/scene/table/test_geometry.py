import itertools

import pytest

from mextrain.engine import MEXICAN, Tile, tile_set
from mextrain.gui.scene.rack.geometry import RackFrame, rack_layout
from mextrain.gui.scene.table import sizes
from mextrain.gui.scene.table.camera import Camera
from mextrain.gui.scene.table.geometry import sides, table_layout, wagons


def test_play_goes_clockwise_from_the_bottom_right():
    assert sides(4, 0) == ([2, 1], [3, MEXICAN, 0])
    assert sides(2, 1) == ([0], [MEXICAN, 1])
    assert sides(8, 0) == ([4, 3, 2, 1], [5, 6, 7, MEXICAN, 0])


@pytest.mark.parametrize("size", [(1024, 330), (1280, 420), (1920, 700), (3840, 1500)])
@pytest.mark.parametrize("players", range(2, 9))
def test_a_tidy_table_fits_and_no_two_lanes_touch(size, players):
    layout = table_layout(*size, players)
    assert (layout.width, layout.height) == size
    for lane in layout.lanes.values():
        assert layout.unit <= lane.y <= layout.height - layout.unit
        assert (
            0 <= lane.x + lane.direction * (lane.length + layout.sizes.plate_room) <= layout.width
        )
    for one, other in itertools.combinations(layout.lanes.values(), 2):
        assert one.direction != other.direction or abs(one.y - other.y) > 2.1 * layout.unit


@pytest.mark.parametrize("count", [0, 1, 4, 5, 18, 57])
def test_a_long_train_folds_and_its_end_stays_in_the_lane(count):
    tiles = tile_set(12)[:count]
    laid = wagons(tiles, length=450, unit=44, end_unit=44)
    assert laid.folded + len(laid.centres) == count
    assert laid.end + sizes.END * 22 <= 450
    assert laid.centres == sorted(laid.centres)
    assert (laid.folded > 0) == (count > 5)


def test_a_train_folds_down_to_its_last_tile_and_no_further():
    assert wagons([Tile(3, 2), Tile(2, 1), Tile(1, 0)], length=10, unit=40, end_unit=40).folded == 2


def test_at_200_percent_tiles_grow_and_the_table_scrolls_down_but_not_across():
    plain = table_layout(1280, 420, 4)
    large = table_layout(1280, 320, 4, size=2, plain_height=420)
    assert large.unit > 1.6 * plain.unit and large.text > 1.6 * plain.text
    assert large.height > 320 and large.width <= 1280


def test_zoomed_out_the_lanes_grow_and_the_station_stays_in_the_middle():
    tidy = table_layout(1280, 440, 4)
    wide = tidy.widened(1680)
    assert wide.station == (840, tidy.station[1])
    assert {wide.lanes[n].length - lane.length for n, lane in tidy.lanes.items()} == {200}


@pytest.mark.parametrize("shift", [(-5000, -5000), (5000, 5000), (-5000, 5000), (90, -40)])
def test_a_moved_lane_stays_on_the_table(shift):
    layout = table_layout(1280, 440, 4)
    for train in layout.lanes:
        lane = layout.moved_lane(train, *shift)
        assert 0 <= lane.x <= 1280 and 0 <= lane.x + lane.direction * lane.length <= 1280
        assert 0 < lane.y < 440
        assert lane.length >= (sizes.FOLDED + sizes.END) * layout.unit


@pytest.mark.parametrize("count", range(1, 46))
def test_the_rack_holds_45_tiles_however_they_are_shared_between_its_rows(count):
    layout = rack_layout(1024, 575, count, RackFrame())
    for planned in range(count + 1):
        assert layout.content_height(planned, count - planned) <= layout.wells_height + 0.01


def test_a_huge_hand_scrolls():
    layout = rack_layout(1024, 575, 90, RackFrame())
    assert layout.content_height(0, 90) > layout.wells_height
    assert layout.height <= 575 / 2


def test_zoom_keeps_the_point_under_the_pointer_and_pan_stops_at_the_edge():
    camera = Camera()
    camera.fit((1000, 400), (1000, 400))
    camera.zoom_by(2, 250, 100)
    assert (250 * camera.zoom + camera.x, 100 * camera.zoom + camera.y) == (250, 100)
    camera.pan(-9999, 9999)
    assert (camera.x, camera.y) == (-1000, 0)


def test_revealing_zooms_out_only_while_it_must():
    camera = Camera()
    camera.fit((1000, 300), (1000, 900))
    camera.reveal((0, 100, 50, 600))
    assert camera.zoom == 0.5
    camera.reveal((0, 800, 50, 50))
    assert camera.zoom == 1 and 0 <= 800 + camera.y <= 250
