"""Every page and dialog in the real window, at its smallest."""

from typing import get_args

import pytest
from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QVBoxLayout, QWidget

from mextrain.gui.app.main_window import SMALLEST
from mextrain.gui.core import languages
from mextrain.gui.core.context import PageName
from tests.gui import fit
from tests.gui.fit import assert_fits, assert_fits_smallest_screen
from tests.gui.positions import advanced, nearly_over, seeded, sit
from tests.gui.robot import Robot


@pytest.fixture
def small(typeface, context, open_window):
    context.settings.language = "de" if typeface == "DejaVu Sans" else "es"
    context.settings.player_name = "Grandma Rose"
    languages.use(context.settings.language)
    return Robot(open_window(context, SMALLEST.toTuple()))


@pytest.mark.parametrize("page", get_args(PageName))
def test_each_page(small, context, page):
    context.store.create(advanced(seeded(), 20))
    small.show_page(page)
    assert_fits(small.window)
    assert small.window.size() == SMALLEST


def test_a_match_its_end_and_its_replay(small, settings):
    settings.show_log = settings.show_tracker = True
    sit(small, seeded("family-quick"))
    assert_fits(small.window)
    game = sit(small, nearly_over(seeded("family-quick")))
    assert_fits(small.window)
    small.play_round()
    assert_fits(small.window)
    small.click(game.round_end.replay_button)
    assert_fits(small.window)


@pytest.mark.parametrize("command", ["help", "about", "preferences", "scores", "seats"])
def test_each_dialog(small, command):
    sit(small, advanced(seeded(), 20))
    getattr(small.commands, command).trigger()
    assert_fits_smallest_screen(small.dialog(QDialog))


def test_the_check_sees_what_is_cut_off(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.setFixedSize(60, 200)
    QVBoxLayout(window).addWidget(QLabel("Far too long a line for this window"))
    QPushButton("Lost", window).move(50, 190)
    window.show()
    fit.settle()
    label, button = sorted(fit.faults(window))
    assert "needs" in label and "sticks out" in button
