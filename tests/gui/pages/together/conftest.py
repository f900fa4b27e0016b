import pytest

from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.together import visit
from mextrain.server import limits
from mextrain.store import Store
from tests.gui.robot import Robot
from tests.server.tables.conftest import deal  # noqa: F401


@pytest.fixture(autouse=True)
def short_rounds(deal):  # noqa: F811
    """Under `small_rules`, for two to four players."""
    deal("short 333")


@pytest.fixture(autouse=True)
def no_speed_limit(monkeypatch):
    """Robots play far faster than a table lets anyone."""
    monkeypatch.setattr(limits, "REQUESTS_A_SECOND", 100_000)
    monkeypatch.setattr(visit, "LEAST_GAP_MS", 0)


@pytest.fixture
def other_computer(settings, tmp_path, request):
    """Opens a window on another data folder, under a player's name."""
    stores = []

    def open_(name, size=(1280, 720)):
        own = Settings(tmp_path / name)
        own.pace, own.muted, own.language = "instant", True, settings.language
        own.loopback_only, own.tutorial_offered, own.player_name = True, True, name
        stores.append(Store.open(tmp_path / name))
        return Robot(request.getfixturevalue("open_window")(Context(own, stores[-1]), size))

    yield open_
    for store in stores:
        store.close()
