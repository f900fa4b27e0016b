import json

import pytest

from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.pages.together import visit
from mextrain.gui.pages.together.join import NearbyTable
from mextrain.gui.pages.together.lobby import LobbyPage
from tests.gui.pages.together.driving import (
    GUEST,
    HOST,
    client,
    join,
    link,
    make_a_move,
    names,
    open_lobby,
)
from tests.server.tables.clients import Club, Guest, open_table


@pytest.mark.parametrize(
    ("status", "body", "words"),
    [
        (200, b"<h1>Sign in</h1>", "does not answer like"),
        (200, b'{"v": "1", "seats": 7}', "does not answer like"),
        (307, b"", "does not answer like"),
        (502, b"Bad gateway", "cannot be reached"),
        (404, json.dumps({"cause": "no_table"}).encode(), "no table"),
    ],
)
def test_what_is_no_table_gets_a_plain_sentence(robot, settings, stranger, status, body, words):
    settings.player_name, stranger.answer = "Al", (status, body)
    join(robot, f"{stranger.address}/t/abc/")
    wait_until(lambda: words in robot.page.message.text(), "the reason")
    assert "/elsewhere" not in stranger.asked


def test_a_name_is_needed_and_must_be_free(robot, other_computer):
    open_lobby(robot, HOST, GUEST)
    al = other_computer("Al")
    for name, words in (("\u200b", "type a name"), ("JO", "has that name")):
        page = al.show_page("join")
        page.name.setText(name)
        page.link.setText(link(robot))
        al.click(page.join_button)
        wait_until(lambda page=page, words=words: words in page.message.text(), "the reason")
    assert names(robot) == ["Jo", ""]


def test_the_host_admits_whoever_comes_without_the_link(robot, other_computer):
    seats = open_lobby(robot, HOST, GUEST).seats
    table = NearbyTable("Jo", client(robot).hosting.listener.origin, 1)
    for name, button in (("Al", seats.asks.no_button), ("Bo", seats.asks.yes_button)):
        guest = other_computer(name)
        page = guest.show_page("join")
        page.ask_to_join(table)
        wait_until(lambda name=name: name in seats.asks.text.text(), "the knock")
        assert guest.page is page and "host says yes" in page.message.text()
        robot.click(button)
        wait_until(lambda g=guest, p=page: g.page is not p or "not" in p.message.text(), "a reply")
    wait_until(lambda: names(robot) == ["Jo", "Bo"], "the seat")
    assert isinstance(guest.page, LobbyPage) and not seats.asks.isVisible()


def test_a_watcher_takes_a_seat_that_comes_free_at_a_table_that_does_not_grow(
    robot, settings, tmp_path
):
    settings.player_name, club = "Al", Club(tmp_path / "tables.sqlite3").start()
    try:
        host = open_table(club.address, ("easy", None))
        Guest(host.link).join("Bo")
        join(robot, host.link)
        wait_until(lambda: "you are watching" in robot.page.message.text(), "the lobby")
        host.host("stand_in:0:")
        wait_until(robot.page.start_button.isEnabled, "the free seat")
        robot.click(robot.page.start_button)
        wait_until(lambda: names(robot) == ["Al", "Bo"], "the new guest")
    finally:
        club.stop()


def test_a_guest_comes_back_by_itself_to_a_clubs_server(robot, settings, tmp_path, monkeypatch):
    monkeypatch.setattr(visit, "RETRY_MS", 100)
    settings.player_name, club = "Al", Club(tmp_path / "tables.sqlite3").start()
    try:
        join(robot, open_table(club.address, (None, "normal")).link)
        wait_until(robot.page.start_button.isEnabled, "the lobby")
        robot.click(robot.page.start_button)
        wait_until(lambda: robot.is_at_table, "the deal")
        club.stop()
        wait_until(lambda: "out of reach" in robot.page.company.text.text(), "the trouble")
        club.start()
        wait_until(lambda: not client(robot).failure, "the return")
        make_a_move([robot])
    finally:
        club.stop()
