"""No screen is cut off or needs scrolling sideways, and every field can be told by ear."""

from typing import get_args

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from mextrain import Match, Rules
from mextrain.gui import theme
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.core import languages
from mextrain.gui.core.context import PageName
from mextrain.gui.pages.pad.setup import PadSetupPage
from mextrain.gui.pages.setup.memory import SEATS_KEY
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.start.page import StartPage
from tests.gui.fit import assert_fits, settle
from tests.gui.pages.pad.keys import press
from tests.gui.robot import Robot

SCREENS = [StartPage, SetupPage, PadSetupPage]


@pytest.mark.parametrize("language", ["es", "de"])
@pytest.mark.parametrize("is_first_launch", [True, False])
@pytest.mark.parametrize(
    ("size", "window", "least_text"),
    [(100, (1024, 640), 14), (200, (1366, 768), 25), (100, (850, 440), 10), (200, (850, 440), 15)],
)
def test_the_start_screen_never_scrolls_and_keeps_its_words(
    typeface, open_window, context, language, is_first_launch, size, window, least_text
):
    context.settings.size = size
    theme.use(context.settings)
    languages.use(language)
    context.settings.tutorial_offered = not is_first_launch
    for number in range(0 if is_first_launch else 5):
        context.store.create(Match(Rules(), str(number)))
    page = open_window(context, window).findChild(StartPage)
    settle()
    area = page.findChild(QScrollArea)
    assert area.widget().size() == area.size()
    assert_fits(page)
    for way in list(page.buttons.values())[is_first_launch:]:
        assert way.detail.isVisible() and way.detail.text()
        assert way.detail.font().pixelSize() >= least_text
        assert way.emblem.isVisible() or window != (1024, 640)


@pytest.mark.parametrize(("language", "size"), [("de", 100), ("fr", 125), ("es", 200)])
def test_nothing_is_cut_off(typeface, show, settings, language, size):
    settings.size = size
    theme.use(settings)
    languages.use(language)
    settings.remember(SEATS_KEY, [[f"{n}" + "W" * 23, "steady"] for n in range(10)])
    for screen in map(show, SCREENS):
        assert_fits(screen)
        assert (screen.width(), screen.height()) == (1024, 610)


@pytest.mark.parametrize("page_class", SCREENS)
def test_every_field_has_a_name(show, page_class):
    screen = show(page_class)
    kinds = (QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit)
    fields = [w for w in screen.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]
    assert len(fields) > 10
    for field in fields:
        if not isinstance(field.parent(), (QAbstractSpinBox, QComboBox)):
            assert QAccessible.queryAccessibleInterface(field).text(QAccessible.Text.Name)


def test_a_control_that_is_greyed_out_says_why(robot, context):
    context.store.create(Match(Rules(), "a"))
    silent = [
        (name, button.text())
        for name in get_args(PageName)
        for button in robot.show_page(name).findChildren(QAbstractButton)
        if button.isVisible() and not button.isEnabled()
        if not (button.toolTip() or button.accessibleDescription())
    ]
    assert not silent


def test_wherever_tab_goes_is_in_view(context, open_window):
    context.settings.size = 200
    context.store.create(Match(Rules(), "old", ["Ann", "Bo", "Cy", "Di"]))
    Robot(open_window(context, (850, 440))).show_page("pad")
    settle()
    for key in [Qt.Key.Key_Tab] * 40 + [Qt.Key.Key_Backtab] * 40:
        press(key)
        assert not QApplication.focusWidget().visibleRegion().isEmpty()


def test_a_name_is_typed_on_after_the_window_has_shrunk(robot):
    page = robot.show_page("setup")
    page.people.rows[1].name.setFocus()
    press("Wa")
    robot.window.resize(850, 440)
    wait_until(lambda: robot.page is not page, "the smaller page")
    press("lt")
    assert robot.page.people.seats()[1].name == "Walt"
