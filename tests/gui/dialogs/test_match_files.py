import datetime

import pytest
from PySide6.QtWidgets import QWidget

from mextrain.daily import match_for
from mextrain.gui.core import languages
from mextrain.gui.dialogs import match_files
from mextrain.store import read_match_file, write_match_file
from tests.gui.asked import Asked
from tests.gui.pages.history.dialogs import answer, choose_file
from tests.gui.robot import Robot
from tests.store.playing import AWKWARD_NAMES, new_match, played

TODAY = datetime.date(2025, 3, 14)


@pytest.fixture
def window(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    return widget


@pytest.fixture
def resumed(context, window):
    context.navigator = Asked()
    context.today = lambda: TODAY
    return context.navigator.of("resume")


def test_an_exported_match_opens_again_without_a_duplicate(context, window, resumed, tmp_path):
    match = played(new_match(names=AWKWARD_NAMES, highest=12), 20)
    match_files.export(match, window)
    choose_file(window, tmp_path / "for 李")
    for _ in range(2):
        match_files.choose_and_open(context, window)
        choose_file(window, tmp_path / "for 李.mextrain")
    (summary,) = context.store.matches()
    assert resumed == [(summary.id,)] * 2
    assert context.store.load(summary.id).match.to_json() == match.to_json()


def test_a_bad_file_is_explained_and_changes_nothing(context, window, resumed, tmp_path):
    path = tmp_path / "cut & dried.mextrain"
    path.write_text(new_match().to_json()[:80])
    assert not match_files.open_path(context, path, window)
    message = answer(window)
    assert path.name in message
    assert "cut short or damaged at line 1" in message
    assert (context.store.matches(), resumed) == ([], [])


@pytest.mark.parametrize(
    ("days_ahead", "steps", "opens"),
    [(-1, 9, True), (0, 9, False), (0, 9999, True), (1, 9, False), (1, 9999, False)],
)
def test_a_file_cannot_preview_a_daily(
    days_ahead, steps, opens, context, window, resumed, tmp_path
):
    day = TODAY + datetime.timedelta(days_ahead)
    write_match_file(played(match_for(day), steps), tmp_path / "daily")
    assert match_files.open_path(context, tmp_path / "daily", window) == opens
    assert [match.ranked for match in context.store.matches()] == [False] * opens
    assert opens or day.isoformat() in answer(window)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "There is no such file."),
        (b"", "It is empty."),
        (b"\x89PNG", "It is not a Mexican Train match."),
        (b'{"name": "left-pad"}', "It is not a Mexican Train match."),
        (b"{\n{}}", "It is cut short or damaged at line 2, column 1."),
        (b" " * 5_000_001, "the limit is 5 MB"),
        (b'{"format": "mextrain-match", "version": 2}', "newer version"),
        (b'{"format": "mextrain-match"}', 'altered. Technical detail: "version" is missing'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_fault_has_a_players_words(content, reason, context, window, tmp_path):
    if content is not None:
        (tmp_path / "bad").write_bytes(content)
    assert not match_files.open_path(context, tmp_path / "bad", window)
    assert reason in answer(window)


def test_an_illegal_move_is_placed_and_its_rule_told_in_the_players_language(
    context, window, tmp_path
):
    match = new_match()
    (tmp_path / "bad").write_text(match.to_json().replace("[[]]", '[["done"]]'))
    languages.use("de")
    try:
        assert not match_files.open_path(context, tmp_path / "bad", window)
    finally:
        languages.use("en")
    message = answer(window)
    assert "done" in message and "Fertig" in message


def test_an_export_that_fails_says_why(window, tmp_path):
    dialog = match_files.export(new_match(), window)
    (tmp_path / "stick").mkdir()
    dialog.fileSelected.connect(lambda: (tmp_path / "stick").rmdir())
    choose_file(window, tmp_path / "stick" / "match.mextrain")
    assert "could not be saved" in answer(window)


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("Jo vs. Al", "Jo vs. Al.mextrain"),
        ("Spiel 25.12.2026", "Spiel 25.12.2026.mextrain"),
        ("Jo.MEXTRAIN", "Jo.MEXTRAIN"),
    ],
)
def test_an_export_gets_its_suffix_whatever_its_name(typed, saved, window, tmp_path):
    (folder := tmp_path / "out").mkdir()
    match_files.export(new_match(), window)
    choose_file(window, folder / typed)
    assert [path.name for path in folder.iterdir()] == [saved]


@pytest.mark.parametrize(("reply", "is_kept"), [("Cancel", True), ("Replace", False)])
def test_an_added_suffix_replaces_no_file_unasked(reply, is_kept, window, tmp_path):
    (path := tmp_path / "Jo vs. Al.mextrain").write_text("older")
    match_files.export(new_match(), window)
    choose_file(window, tmp_path / "Jo vs. Al")
    assert path.name in answer(window, reply)
    assert (path.read_text() == "older") == is_kept


def test_a_file_played_further_elsewhere_advances_the_match_on_the_table(
    open_window, context, tmp_path
):
    robot = Robot(open_window(context))
    robot.navigator.start_match(new_match(names=("Ann", "Bob"), computers=0))
    robot.commands.export.trigger()
    choose_file(robot.window, tmp_path / "ours")
    further = played(read_match_file(tmp_path / "ours.mextrain"), 7)
    assert further.label.id and further.label.date
    write_match_file(further, tmp_path / "theirs.mextrain")
    robot.window.open_file(tmp_path / "theirs.mextrain")
    assert robot.match.round.moves == further.round.moves
    robot.show_page("start")
    (summary,) = context.store.matches()
    assert context.store.load(summary.id).match.round.moves == further.round.moves
