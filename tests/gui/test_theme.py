import itertools
import math

import pytest
from PySide6.QtGui import QColor

from mextrain.gui import theme
from mextrain.gui.theme.themes import BY_NAME, FELTS, TILE_SETS, dressed
from mextrain.gui.theme.tile_art import pip_layout

TEXT_ON = {
    "text": ("window", "surface", "button"),
    "muted": ("window", "surface", "button"),
    "danger": ("window", "surface"),
    "accent": ("window", "surface"),
    "on_accent": ("accent",),
    "on_warning": ("warning",),
    "on_wood": ("wood", "wood_edge"),
    "on_well": ("well",),
    "on_lit": ("lit", "rack_button"),
    "on_sign": ("sign",),
    "window": ("focus",),
    "on_alert": ("alert",),
}
# How linear red, green and blue are seen without one kind of cone (Machado and others, 2009).
EYES = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
LIKE_PATTERNS = ((4, 5), (4, 6), (6, 7), (7, 8), (8, 9), (8, 10), (9, 11), (9, 12), (10, 11),
                 (10, 12), (11, 12))  # fmt: skip


def linear(name):
    channels = QColor(name).getRgbF()[:3]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def mix(rows, values):
    return [sum(a * b for a, b in zip(row, values, strict=True)) for row in rows]


def closest(names, eye=((1, 0, 0), (0, 1, 0), (0, 0, 1))):
    """The least distance between any two in OKLab, where about 0.02 can just be seen."""
    to_cones = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.63))
    to_lab = ((0.2105, 0.7936, -0.0041), (1.978, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))
    seen = [[min(1, max(0, c)) for c in mix(eye, linear(name))] for name in names]
    points = [mix(to_lab, [c ** (1 / 3) for c in mix(to_cones, colour)]) for colour in seen]
    return min(itertools.starmap(math.dist, itertools.combinations(points, 2)))


def contrast(one, other):
    def luminance(name):
        return mix([(0.2126, 0.7152, 0.0722)], linear(name))[0]

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def test_the_measure_of_contrast():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("name", BY_NAME)
@pytest.mark.parametrize(("felt", "tile_set"), list(zip(FELTS, TILE_SETS, strict=True)))
def test_text_is_4_5_to_1_and_pips_and_focus_3_to_1(name, felt, tile_set):
    colours = dressed(BY_NAME[name], felt, tile_set)
    text = [(getattr(colours, ink), getattr(colours, on)) for ink in TEXT_ON for on in TEXT_ON[ink]]
    text += itertools.product(colours.seats, (colours.surface, colours.window))
    text += itertools.product(colours.seat_fills, (colours.on_fill,))
    text += itertools.product(colours.pips, (colours.tile_face,))  # numerals are text
    assert [pair for pair in text if contrast(*pair) < 4.5] == []
    marks = [*itertools.product(colours.pips, (colours.tile_face, colours.tile_shade))]
    marks += itertools.product((colours.focus,), (colours.window, colours.surface, colours.button))
    assert [pair for pair in marks if contrast(*pair) < 3] == []


@pytest.mark.parametrize("name", BY_NAME)
@pytest.mark.parametrize("tile_set", ["ivory", "ebony"])
def test_pip_colours_are_far_apart(name, tile_set):
    pips = dressed(BY_NAME[name], "green", tile_set).pips
    assert closest(pips[1:13]) > 0.11
    assert closest(pips[1:]) > 0.09
    assert min(closest([pips[a], pips[b]]) for a, b in ((9, 12), (10, 11), (4, 6))) > 0.16


@pytest.mark.parametrize("eye", EYES.values(), ids=EYES)
@pytest.mark.parametrize("name", BY_NAME)
def test_pips_and_seats_stay_apart_for_the_colour_blind(name, eye):
    for tile_set in ("ivory", "ebony"):
        pips = dressed(BY_NAME[name], "green", tile_set).pips
        assert closest(pips[1:13], eye) > 0.04
        assert min(closest([pips[a], pips[b]], eye) for a, b in LIKE_PATTERNS) > 0.08
    fills, names = BY_NAME[name].seat_fills, BY_NAME[name].seats
    assert closest(fills, eye) > 0.04 and closest(fills[:4], eye) > 0.08
    assert closest(names, eye) > 0.03 and closest(names[:4], eye) > 0.06


@pytest.mark.parametrize("colours", BY_NAME.values(), ids=BY_NAME)
def test_ten_seats_keep_their_own_colours_in_every_theme(colours):
    assert len(set(colours.seats)) == 10
    assert [colours.fill(seat) for seat in range(10)] == list(BY_NAME["dark"].seats)
    assert closest(colours.seat_fills) > 0.07


@pytest.mark.parametrize("number", range(19))
def test_a_half_shows_its_number_of_pips_and_they_stay_apart_on_a_tile_of_30_pixels(number):
    radius, pips = pip_layout(number)
    assert len(pips) == number
    assert all(max(abs(x), abs(y)) + radius < 0.45 for x, y in pips)
    gaps = [30 * (math.dist(a, b) - 2 * radius) for a, b in itertools.combinations(pips, 2)]
    assert all(gap >= (2 if number <= 12 else 1.5) for gap in gaps)


def test_numerals_are_the_default_above_double_12(settings):
    assert [theme.uses_numerals(highest) for highest in (9, 12, 15, 18)] == [
        False,
        False,
        True,
        True,
    ]
