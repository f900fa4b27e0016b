"""Every test gets a data folder of its own, and Qt draws off screen."""

import gc
import itertools
import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from tests.needs import need

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
hypothesis_settings.load_profile("seeded")

# What --quick leaves out: browsers, killed processes, the window's pages, and long searches.
SLOW = re.compile(
    r"tests/(page|tools)/|gui/(scene|app|pages)/"
    r"|test_(processes|two_folders|twins|backup|disk_trouble|recovery|random_requests|serve)\.py"
    r"|test_(game_commands|build_hook|arena|released|properties|kernel|coach|exact|endings)\.py"
    r"|tables/test_(evening|words)\.py|test_(levels|puzzle|draws)\.py"
)
_finished = itertools.count(1)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_xdist_auto_num_workers():
    """One more than the processors, as many tests wait for a browser, a server or the disk."""
    return min(os.cpu_count() + 1, 8)


def pytest_configure():
    """Left to itself, the collector may free a past test's Qt objects on a server's thread."""
    gc.disable()


def pytest_collection_finish():
    gc.freeze()  # the modules and the tests last to the end


def pytest_runtest_logfinish():
    gc.collect(2 if next(_finished) % 100 == 0 else 1)  # a full collection is slow


def pytest_ignore_collect(collection_path, config):
    name = Path(os.path.relpath(collection_path, config.rootpath)).as_posix()
    return True if config.getoption("quick") and SLOW.search(name) else None


def pytest_collection_modifyitems(items):
    """The slow ones first, so that no worker is left alone with a long test at the end."""
    items.sort(key=lambda item: not SLOW.search(item.nodeid))


@pytest.fixture(scope="session")
def qapp_args():
    from mextrain.gui.app.application import QT_ARGUMENTS

    return ["mextrain", *QT_ARGUMENTS]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("MEXTRAIN_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def back_to_english():
    """A language that a test puts in force ends with that test. Loads no Qt for tests without."""
    yield
    languages = sys.modules.get("mextrain.gui.core.languages")
    if languages and languages.current() != "en":
        languages.use("en")


@pytest.fixture
def settings(qapp, home):
    """Settings with no waiting and no sound, already in force."""
    from mextrain.gui import theme
    from mextrain.gui.core import languages
    from mextrain.gui.core.settings import Settings

    made = Settings(home)
    made.pace = "instant"
    made.muted = True
    made.loopback_only = True
    made.language = "en"
    made.tutorial_offered = True
    languages.use(made.language)
    theme.use(made)
    return made


@pytest.fixture(params=["DejaVu Sans", "Noto Sans"])
def typeface(request, qapp):
    """Runs a test under a wide font and under a tall one. Name it before other fixtures."""
    from PySide6.QtGui import QFont, QFontDatabase

    need(request.param in QFontDatabase.families(), f"the font {request.param}")
    usual, chosen = qapp.font(), QFont(qapp.font())
    chosen.setFamilies([request.param])
    qapp.setFont(chosen)
    yield request.param
    chosen = qapp.font()
    chosen.setFamilies(usual.families())
    qapp.setFont(chosen)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """To copy, which takes far less time than going through the migrations again."""
    from mextrain.store import Store, schema

    folder = tmp_path_factory.mktemp("empty")
    Store.open(folder).close()
    return folder / schema.FILE_NAME


@pytest.fixture
def context(settings, home, empty_database):
    from mextrain.gui.core.context import Context
    from mextrain.store import Store
    from tests.gui.asked import Asked

    if not (home / empty_database.name).exists():
        home.mkdir(exist_ok=True)
        shutil.copy(empty_database, home)
    store = Store.open(home)
    made = Context(settings, store)
    made.navigator = Asked()  # until a window is opened on it
    yield made
    store.close()


@pytest.fixture
def open_window(qapp):
    """Opens real main windows, each on the context given, and closes them afterwards."""
    from PySide6.QtCore import QCoreApplication, QEvent, QSize

    from mextrain.gui.app.main_window import MainWindow

    windows = []

    def open_(context, size=(1280, 720)):
        windows.append(window := MainWindow(context, QSize(*size)))
        window.setUpdatesEnabled(False)  # most tests leave the start screen at once
        window.show()
        window.activateWindow()
        qapp.processEvents()
        window.setUpdatesEnabled(True)
        return window

    yield open_
    for window in windows:
        window.close_unasked()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(context, open_window):
    return open_window(context)


@pytest.fixture
def robot(window):
    """Plays in `window` with the mouse."""
    from tests.gui.robot import Robot

    return Robot(window)


@pytest.fixture
def double_click_interval(qapp):
    """Sets the interval for one test."""
    usual = qapp.doubleClickInterval()
    yield qapp.setDoubleClickInterval
    qapp.setDoubleClickInterval(usual)
