import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from mextrain.gui import theme
from tests.gui.robot import Robot
from tests.store.playing import AWKWARD_NAMES, finished


@pytest.fixture
def replay_of(context, open_window):
    def replay_of(match, size):
        window = open_window(context, size)
        context.navigator.show_replay(match, 1)
        settle()
        return Robot(window).replay

    return replay_of


def settle():
    for _ in range(3):
        QApplication.processEvents()


def shows_first_tile(row):
    return row[1].visibleRegion().contains(row[1].minimumSizeHint().height() * QPoint(1, 1) / 2)


@pytest.mark.parametrize("size", [100, 200])
def test_at_a_full_table_the_mover_and_the_next_draw_are_in_view(size, replay_of, settings):
    settings.size = size
    theme.use(settings)
    match = finished(names=(*AWKWARD_NAMES, "W" * 24), highest=18, hand_size=15, rounds=1)
    replay = replay_of(match, (1024, 640))
    rows = replay.hands.rows
    assert rows[0][1].width() > 600
    for count, step in list(enumerate(match.round.history, start=1))[::9]:
        replay.slider.setValue(count)
        settle()
        assert shows_first_tile(rows[step.seat]) and shows_first_tile(rows[-1]), count


def test_a_larger_window_has_larger_tiles_and_shows_them_all(replay_of):
    match = finished(computers=2, highest=12, hand_size=15, rounds=1)
    small, large = (replay_of(match, size).hands for size in ((1280, 720), (1920, 1080)))
    for hands in (small, large):
        assert hands.hands_area.verticalScrollBar().maximum() == 0
        assert hands.boneyard_area.verticalScrollBar().maximum() == 0
    assert large.rows[0][1].height() > 1.5 * small.rows[0][1].height()


@pytest.mark.parametrize(("viewer", "start"), [("Ann", "You "), ("Bob", "Ann ")])
def test_only_ones_own_match_is_told_as_you(viewer, start, replay_of, settings):
    settings.player_name = viewer
    replay = replay_of(finished(names=("Ann",), rounds=1), (1280, 720))
    replay.slider.setValue(1)
    assert replay.caption.text().startswith(start)
