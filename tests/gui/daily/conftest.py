import pytest

from mextrain.daily import rivals
from mextrain.gui.daily.screen import DailyScreen
from tests.daily.games import DAY


@pytest.fixture(autouse=True)
def quick_rivals(monkeypatch):
    """Hard and Expert take seconds over a match. test_screen.py has a test with all three."""
    monkeypatch.setattr(rivals, "LEVELS", ("normal",))


@pytest.fixture
def screen(qtbot, services):
    services.today = lambda: DAY
    services.settings.player_name = "Jo"
    made = DailyScreen(services)
    qtbot.addWidget(made)
    made.resize(1024, 620)
    made.show()
    return made
