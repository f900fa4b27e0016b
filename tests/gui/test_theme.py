import itertools
import math

import pytest
from PySide6.QtGui import QColor

from mextrain.gui import theme
from mextrain.gui.theme.themes import BY_NAME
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
    "on_lit": ("lit", "tile_back", "tile_shade"),
    "on_sign": ("sign",),
    "window": ("focus",),
    "on_alert": ("alert",),
}


def contrast(one, other):
    def luminance(name):
        channels = QColor(name).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def test_the_measure_of_contrast():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("colours", BY_NAME.values(), ids=BY_NAME)
def test_text_is_4_5_to_1_and_pips_and_focus_3_to_1(colours):
    text = [(getattr(colours, ink), getattr(colours, on)) for ink in TEXT_ON for on in TEXT_ON[ink]]
    text += itertools.product(colours.seats, (colours.surface, colours.window))
    text += itertools.product(colours.pips, (colours.tile_face,))  # numerals are text
    assert [pair for pair in text if contrast(*pair) < 4.5] == []
    marks = [*itertools.product(colours.pips, (colours.tile_face, colours.tile_shade))]
    marks += itertools.product((colours.focus,), (colours.window, colours.surface, colours.button))
    assert [pair for pair in marks if contrast(*pair) < 3] == []


@pytest.mark.parametrize("number", range(19))
def test_a_half_shows_its_number_of_pips_and_none_touch(number):
    radius, pips = pip_layout(number)
    assert len(pips) == number
    assert all(max(abs(x), abs(y)) + radius < 0.45 for x, y in pips)
    assert all(math.dist(a, b) > 2 * radius for a, b in itertools.combinations(pips, 2))


def test_numerals_are_the_default_above_double_12(settings):
    assert [theme.uses_numerals(highest) for highest in (9, 12, 15, 18)] == [
        False,
        False,
        True,
        True,
    ]
