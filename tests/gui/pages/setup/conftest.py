import pytest
from PySide6.QtCore import QPoint, Qt

from mextrain.gui.core import languages
from mextrain.gui.widgets.controls import SteadyButton


@pytest.fixture(autouse=True)
def english(qapp):
    languages.use("en")
    yield
    languages.use("en")


@pytest.fixture
def show(qtbot, context):
    """Builds a page and shows it as the smallest window would, less its menu bar."""

    def show(page_class):
        page = page_class(context)
        qtbot.addWidget(page)
        page.refresh()
        page.resize(1024, 610)
        with qtbot.waitActive(page):
            page.show()
            page.activateWindow()
        return page

    return show


@pytest.fixture
def click(qtbot):
    def click(button):
        assert button.isVisible()
        SteadyButton.latest_press = 0.0, QPoint()  # each click is meant, however soon it comes
        # A check box answers only on its box and its words.
        spot = button.rect().center()
        spot.setX(min(spot.x(), 14))
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton, pos=spot)

    return click


@pytest.fixture
def started(context):
    """Each `(match, open_hands)` that a screen asks for."""
    return context.navigator.of("start_match")
