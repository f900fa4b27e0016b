import pytest

from mextrain.daily import rivals
from mextrain.gui.pages.daily.page import DailyPage
from tests.daily.games import DAY


@pytest.fixture(autouse=True)
def quick_rivals(monkeypatch):
    """Hard and Expert take seconds over a match. test_screen.py has a test with all three."""
    monkeypatch.setattr(rivals, "LEVELS", ("normal",))


@pytest.fixture
def screen(qtbot, context):
    context.today = lambda: DAY
    context.settings.player_name = "Jo"
    made = DailyPage(context)
    qtbot.addWidget(made)
    made.resize(1024, 620)
    made.show()
    return made
