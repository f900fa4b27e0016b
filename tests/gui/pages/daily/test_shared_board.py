import gc
from datetime import timedelta

import pytest

from mextrain.gui.net.client import HttpFailure
from mextrain.gui.pages.daily.board_link import BoardLink, trouble_text
from mextrain.server.leaderboard.database import BoardDatabase
from mextrain.store.daily_board import BoardRecords
from tests.daily.games import DAY, result
from tests.gui.pages.daily.driving import click, dialog_of, join, play, rows, wait_for_status
from tests.server.tables.processes import Process, serve_club


def test_nothing_is_sent_before_a_yes(qtbot, context, screen, stranger):
    play(context)
    click(screen.leaderboard.join)
    form = dialog_of(screen).form
    form.address.setText("our board")
    click(form.agree)
    assert "not a web address" in form.problem.text()
    form.address.setText(stranger.address)
    assert f"Understood as http://{stranger.address}" in form.understood.text()
    click(form.cancel)
    screen.refresh()
    assert not screen.leaderboard.link.is_busy
    assert (stranger.asked, BoardRecords(context.store).address()) == ([], None)


def test_an_empty_queue_starts_no_networking(context, robot):
    play(context)
    robot.navigator.send_waiting_results()
    assert context.findChild(BoardLink) is None


ANSWERS = {
    "silence": (None, "taking too long"),
    "a sign-in page": ((200, b"<h1>Sign in</h1>"), "does not answer like"),
    "other JSON": ((201, b"{}"), "does not answer like"),
    "a wrong path": ((404, b'{"cause": "malformed"}'), "does not answer like"),
    "a redirect": ((307, b""), "does not answer like"),
    "far too much": ((200, b" " * 3_000_000), "does not answer like"),
    "a proxy's error": ((502, b"Bad gateway"), "is busy"),
}


@pytest.mark.parametrize("kind", ANSWERS)
def test_trouble_gets_a_calm_line_and_the_result_waits(qtbot, context, screen, stranger, kind):
    stranger.answer, words = ANSWERS[kind]
    if stranger.answer is None:
        screen.leaderboard.link.patience_ms = 200
    play(context)
    assert words in join(screen, stranger.address)
    gc.collect()
    wait_for_status(qtbot, screen, words)
    assert screen.leaderboard.board_status.property("role") == "muted"
    assert "will be sent later" in screen.leaderboard.board_status.text()
    assert len(BoardRecords(context.store).waiting()) == 1
    assert rows(screen) == [("Jo", "You", result().total)]
    assert "/elsewhere" not in stranger.asked


@pytest.mark.parametrize("failure", HttpFailure)
def test_each_trouble_names_the_board(failure):
    assert "{address}" in trouble_text(failure)


def test_a_result_waits_for_the_board_and_for_a_free_name(qtbot, context, screen, tmp_path):
    path = tmp_path / "board.sqlite3"
    database = BoardDatabase(path)
    database.add(result(seed=1), "another Jo's token")
    database.close()
    play(context)
    link = screen.leaderboard.link
    link.first_retry_ms = link.longest_retry_ms = 300
    with Process(serve_club, tmp_path) as server:
        server.kill()
        join(screen, server.address)
        wait_for_status(qtbot, screen, "cannot be reached")
        server.start()
        wait_for_status(qtbot, screen, "The name Jo is not free")
        assert screen.leaderboard.board_status.property("role") == "warning"
        join(screen, server.address, "Jo B")
        wait_for_status(qtbot, screen, "2 result")
    expected = {("Jo", "You", result().total), ("Jo", "Shared board", result(seed=1).total)}
    assert sorted(rows(screen)) == sorted(expected)
    records = BoardRecords(context.store)
    assert (records.waiting(), records.sent(DAY)) == ([], {"Jo": ("Jo B", None)})
    click(screen.leaderboard.join)
    click(dialog_of(screen).form.leave)
    assert rows(screen) == [("Jo", "You", result().total)]


@pytest.mark.parametrize("players", [["Jo"], ["Jo", "Al"]])
def test_what_waits_reaches_an_address_corrected_the_next_day(
    qtbot, context, screen, stranger, tmp_path, players
):
    records = BoardRecords(context.store)
    for person in players:
        records.join(f"http://{stranger.address}", person, person, DAY)
        play(context, person)
    context.today = lambda: DAY + timedelta(days=1)
    with Process(serve_club, tmp_path) as server:
        assert join(screen, server.address) == "joined"
        wait_for_status(qtbot, screen, f"{len(players)} result")
    assert records.sent(DAY) == {person: (person, None) for person in players}


def test_choices_that_no_longer_replay_leave_the_queue(context, robot, stranger):
    records = BoardRecords(context.store)
    records.join(f"http://{stranger.address}", "Jo", "Jo", DAY)
    play(context)
    context.store.write(lambda db: db.execute("UPDATE daily_attempts SET choices = 'abc'"))
    robot.navigator.send_waiting_results()
    assert records.sent(DAY) == {"Jo": ("Jo", "unfinished")}
    assert not BoardLink.of(context).is_busy
