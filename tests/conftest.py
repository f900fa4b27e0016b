"""Every test gets a data folder of its own, and Qt draws off screen."""

import os

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(scope="session")
def qapp_args():
    from mextrain.gui.app import QT_ARGUMENTS

    return ["mextrain", *QT_ARGUMENTS]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("MEXTRAIN_HOME", str(folder))
    return folder


@pytest.fixture
def settings(qapp, home):
    """Settings with no waiting and no sound, already in force."""
    from mextrain.gui import languages, look
    from mextrain.gui.settings import Settings

    made = Settings(home)
    made.pace = "instant"
    made.muted = True
    made.language = "en"
    made.tutorial_offered = True
    languages.use(made.language)
    look.use(made)
    return made


@pytest.fixture
def services(settings, home):
    from mextrain.gui.services import Services
    from mextrain.store import Store

    store = Store.open(home)
    yield Services(settings, store)
    store.close()


@pytest.fixture
def open_window(qapp):
    """Opens real main windows, each on the services given, and closes them afterwards."""
    from PySide6.QtCore import QCoreApplication, QEvent

    from mextrain.gui.main_window import MainWindow

    windows = []

    def open_(services, size=(1280, 720)):
        windows.append(MainWindow(services))
        windows[-1].resize(*size)
        windows[-1].show()
        windows[-1].activateWindow()
        qapp.processEvents()
        return windows[-1]

    yield open_
    for window in windows:
        window.close()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(services, open_window):
    return open_window(services)


@pytest.fixture
def robot(window):
    """Plays in `window` with the mouse."""
    from mextrain.gui.robot import Robot

    return Robot(window)


@pytest.fixture
def double_click_interval(qapp):
    """Sets the interval for one test."""
    usual = qapp.doubleClickInterval()
    yield qapp.setDoubleClickInterval
    qapp.setDoubleClickInterval(usual)
