"""The pure layout of the table and the rack."""

import cmath
import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mextrain.engine import MEXICAN, Tile, tile_set
from mextrain.engine.tiles import chained
from mextrain.gui.scene.rack.geometry import RackFrame, can_be_low, rack_layout
from mextrain.gui.scene.table.geometry import STATION, Camera, Placement, table_layout
from mextrain.gui.scene.table.sizes import STATION_RADIUS, TUNNEL, Sizes, Wants, sides
from mextrain.gui.scene.table.track import Box, Lane, lay_track

SLACK = 0.51  # lanes start on whole pixels


def overlap(one, other):
    return all(
        min(one[i] + one[i + 2], other[i] + other[i + 2]) - max(one[i], other[i]) > 2 * SLACK
        for i in (0, 1)
    )


def holds(outer, inner):
    return all(
        outer[i] - SLACK <= inner[i] and inner[i] + inner[i + 2] <= outer[i] + outer[i + 2] + SLACK
        for i in (0, 1)
    )


def a_train(seed, most):
    """Tiles that join up from a 12, with doubles wherever chance puts them."""
    chance, free, end, tiles = random.Random(seed), set(tile_set(12)) - {Tile(12, 12)}, 12, []
    while len(tiles) < most and (fitting := sorted(tile for tile in free if end in tile)):
        tiles.append(chance.choices(fitting, [4 if tile.is_double else 1 for tile in fitting])[0])
        free.remove(tiles[-1])
        end = tiles[-1].other(end)
    return tiles


@st.composite
def tables(draw):
    """Any window, seats, size setting and view, after any dragging."""
    width, height, players = draw(st.tuples(*map(st.integers, (560, 200, 2), (3840, 1600, 10))))
    size, close_up = draw(st.sampled_from([0.75, 1, 1, 1.25, 1.5, 2])), draw(st.booleans())
    trains, share = [*range(players), MEXICAN], st.floats(-1, 1)
    shifts = st.dictionaries(st.sampled_from([STATION, *trains]), st.builds(complex, share, share))
    placement = Placement(draw(shifts), tuple(draw(st.just(()) | st.permutations(trains))))
    return table_layout(Wants(width, height, players, size, close_up), 0, placement)


@settings(max_examples=60)
@given(tables())
def test_nothing_on_a_table_overlaps_or_leaves_it(layout):
    side = 2 * STATION_RADIUS * layout.unit
    boxes = [*map(layout.territory, layout.lanes), Box.about(layout.station, side, side)]
    boxes += filter(None, [layout.boneyard, layout.card])
    assert all(holds(Box(0, 0, layout.wants.width, layout.wants.height), box) for box in boxes)
    assert not any(overlap(*pair) for pair in itertools.combinations(boxes, 2))


@settings(max_examples=40)
@given(tables())
def test_rails_only_get_nearer_to_the_station_and_bend_gently(layout):
    for train, lane in layout.lanes.items():
        points = layout.approach(train, layout.station)
        steps = [b - a for a, b in itertools.pairwise(points) if abs(b - a) > 0.01]
        assert all(step.real * lane.direction < 0 for step in steps)
        assert all(abs(cmath.phase(b / a)) < 0.35 for a, b in itertools.pairwise(steps))
        assert abs(points[-1] - layout.station) < STATION_RADIUS * layout.unit


@settings(max_examples=40)
@given(tables(), st.integers(), st.data())
def test_a_growing_train_overlaps_nothing_joins_up_and_moves_only_when_full(layout, seed, data):
    train = data.draw(st.sampled_from(list(layout.lanes)))
    lane, sizes, unit, tiles = layout.lanes[train], layout.sizes, layout.unit, a_train(seed, 50)
    left = 0 if lane.direction > 0 else -lane.length
    room = Box(left, -unit, lane.length, lane.rows * sizes.pitch)
    before = lay_track((), lane, sizes)
    for count in range(1, len(tiles) + 1):
        track = lay_track(tuple(tiles[:count]), lane, sizes)
        assert track.hidden + len(track.places) == count
        assert len(track.places) >= min(2, count)
        if track.hidden == before.hidden:
            assert track.places[:-1] == before.places
        else:
            assert len(before.places) >= lane.rows * (lane.length / (2.1 * unit) - 4), "not full"
        boxes = [place.box(unit) for place in track.places]
        boxes += [Box.about(track.end, sizes.numeral, sizes.numeral)]
        if track.hidden:
            boxes.insert(
                0, Box.about(lane.direction * TUNNEL * unit / 2, TUNNEL * unit, 1.2 * unit)
            )
        assert all(holds(room, box) for box in boxes)
        pairs = itertools.combinations(boxes, 2)
        if track.hidden == before.hidden:
            pairs = ((a, b) for a in boxes[-2:] for b in boxes if a is not b)
        assert not any(overlap(*pair) for pair in pairs)
        before = track
    assert_touching_halves_match(tiles, before, sizes)


def assert_touching_halves_match(tiles, track, sizes):
    """From the numbers as they are drawn: left to right, or top to bottom."""
    halves = []
    for numbers, place in zip(chained(tiles, 12)[track.hidden :], track.places, strict=True):
        along = (0.5j if place.upright else 0.5) * sizes.unit
        centres = (place.centre - along, place.centre + along)
        halves.append(list(zip(centres, place.halves(*numbers), strict=True)))
    for one, other in itertools.pairwise(halves):
        touching = [
            (a_number, b_number)
            for (a, a_number), (b, b_number) in itertools.product(one, other)
            if abs(a - b) < 1.13 * sizes.unit + sizes.gap
        ]
        assert touching and all(a == b for a, b in touching)
    for index, one in enumerate(halves):
        for (a, _), (b, _) in itertools.product(one, itertools.chain(*halves[index + 3 :])):
            apart = max(abs((a - b).real), abs((a - b).imag))
            assert apart > sizes.unit + sizes.gap, "only neighbours in a train may touch"


def test_a_train_turns_its_corner_on_an_upright_tile_and_doubles_lie_crosswise():
    tiles = [Tile.parse(text) for text in ("12-5", "5-5", "5-3", "3-2", "2-2", "2-1")]
    track = lay_track(tuple(tiles), Lane(0, 0, 1, 280, rows=2), Sizes(unit=40, text=15))
    assert [(place.centre, place.upright) for place in track.places] == [
        (40, False),
        (102, True),
        (164, False),
        (226 + 20j, True),
        (226 + 82j, False),
        (144 + 82j, False),
    ]


def test_a_double_that_would_meet_one_in_the_row_above_lies_in_line():
    tiles = [Tile.parse(text) for text in ("12-5", "5-5", "5-3", "3-2", "2-1", "1-1", "1-0")]
    sizes = Sizes(unit=40, text=15)
    track = lay_track(tuple(tiles), Lane(0, 0, 1, 280, rows=3), sizes)
    assert track.places[1].upright and not track.places[5].upright
    assert_touching_halves_match(tiles, track, sizes)


def test_close_up_has_larger_tiles_even_in_large_print_on_a_small_screen():
    whole, close = (table_layout(Wants(1280, 310, 4, 2, each)) for each in (False, True))
    assert close.unit >= 1.25 * whole.unit and close.text >= whole.text


def test_on_a_low_table_the_station_makes_way_for_the_boneyard_and_the_tiles_stay_large():
    layout = table_layout(Wants(1280, 200, 2, 2))
    assert layout.unit >= 28
    assert layout.station.imag + STATION_RADIUS * layout.unit <= layout.boneyard.top


@pytest.mark.parametrize("players", [2, 4, 8])
def test_on_a_tv_tiles_start_large_and_shrink_only_as_trains_grow(players):
    steady = Wants(1536, 966, players, 1.5, has_card=False)
    units, least = [], table_layout(steady).unit
    for length in range(20):
        layout = table_layout(steady._replace(laid=(length,) * (players + 1)))
        units.append(layout.unit)
        rooms = [layout.territory(train) for train in layout.lanes]
        assert not any(overlap(a, b) for a, b in itertools.combinations(rooms, 2))
        if layout.unit > least:
            tiles = (Tile(1, 0),) * length
            assert not any(lay_track(tiles, x, layout.sizes).hidden for x in layout.lanes.values())
    assert units == sorted(units, reverse=True) and units[0] >= 60 and units[-1] >= least


def test_play_goes_clockwise_from_the_bottom_right():
    assert sides(4, 0) == ([3, 2, 1], [MEXICAN, 0])
    assert sides(2, 1) == ([MEXICAN], [0, 1])
    assert sides(8, 0) == ([5, 4, 3, 2, 1], [6, 7, MEXICAN, 0])


def test_fewer_seats_get_more_rows_and_the_close_up_larger_tiles():
    two, four, eight = (table_layout(Wants(1366, 486, players)) for players in (2, 4, 8))
    assert two.lanes[0].rows > four.lanes[0].rows > eight.lanes[0].rows
    assert two.card and four.card and not eight.card
    close = table_layout(Wants(1366, 486, 4, close_up=True))
    assert close.unit >= 1.4 * four.unit and {lane.rows for lane in close.lanes.values()} == {1}


def test_a_placement_is_read_back_and_one_from_the_first_release_too():
    layout = table_layout(Wants(1366, 486, 2))
    moved = table_layout(layout.wants, 0, layout.swapped(1, MEXICAN))
    assert (moved.lanes[1].direction, moved.lanes[MEXICAN].direction) == (-1, 1)
    assert Placement.from_data(moved.placement.to_data(), [0, 1, MEXICAN]) == moved.placement
    old = Placement.from_data({"station": [0.1, -0.2], "1": [-0.05, 0]}, [0, 1, MEXICAN])
    assert old == Placement({STATION: 0.1 - 0.2j, 1: -0.05})


@pytest.mark.parametrize(
    "data", [None, 3, {"0": "ab"}, {"1": [1]}, {"order": [0, 0, -1]}, {"order": 2}]
)
def test_an_unreadable_placement_is_a_tidy_table(data):
    assert Placement.from_data(data, [0, 1, MEXICAN]) == Placement()


def test_the_rack_is_low_once_the_hand_fits_a_line_and_is_slow_to_rise_again():
    lows = {n: rack_layout(1366, 700, n, RackFrame(), is_low=True) for n in range(1, 91)}
    assert [n for n in lows if can_be_low(lows[n], was_low=False)] == list(range(1, 15))
    assert [n for n in lows if can_be_low(lows[n], was_low=True)] == list(range(1, 19))
    (height,) = {low.height for low in lows.values()}
    assert height < 0.22 * 768 < rack_layout(1366, 700, 15, RackFrame()).height


@pytest.mark.parametrize("count", range(1, 46))
def test_the_rack_holds_45_tiles_however_they_are_shared_between_its_rows(count):
    layout = rack_layout(1280, 650, count, RackFrame())
    for planned in range(count + 1):
        assert layout.content_height(planned, count - planned) <= layout.wells_height + 0.01


def test_the_plan_row_is_not_squeezed_for_tiles_that_are_barely_larger():
    frame = RackFrame(top=66, left=204, right=204, buttons=213)
    layout = rack_layout(1280, 491, 8, frame, 2)
    assert not layout.scrolls and layout.unit >= 48


def test_a_huge_hand_scrolls():
    layout = rack_layout(1024, 575, 90, RackFrame())
    assert layout.content_height(0, 90) > layout.wells_height
    assert layout.height <= 575 / 2


def test_zoom_keeps_the_point_under_the_pointer_and_pan_stops_at_the_edge():
    camera = Camera()
    camera.fit((1000, 400))
    camera.zoom_by(2, 250, 100)
    assert (250 * camera.zoom + camera.x, 100 * camera.zoom + camera.y) == (250, 100)
    camera.pan(-9999, 9999)
    assert (camera.x, camera.y) == (-1000, 0)


def test_revealing_zooms_out_only_while_it_must():
    camera = Camera()
    camera.fit((1000, 300))
    camera.zoom_by(3, 0, 0)
    camera.reveal(Box(0, 50, 50, 200))
    assert camera.zoom == 1.5
    camera.reveal(Box(0, 240, 50, 50))
    assert camera.zoom == 3 and 0 <= 3 * 240 + camera.y <= 150
