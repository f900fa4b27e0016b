"""An order or a move does what was meant, whatever has happened since it was chosen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.net import client as net
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.pages.together.company_bar import PeopleDialog
from mextrain.gui.pages.together.lobby import LobbyPage
from tests.gui.pages.together.driving import (
    COMPUTER,
    GUEST,
    HOST,
    agree,
    arrive,
    choose,
    client,
    go_on,
    join,
    link,
    open_lobby,
    places,
    play_round,
    round_number,
    small_rules,
    start,
    step,
)
from tests.server.tables.clients import Guest, refusal
from tests.store.test_disk_trouble import write_lock


def test_remove_spares_whoever_has_taken_the_seat_meanwhile(robot):
    lobby = open_lobby(robot, HOST, GUEST)
    al = arrive(robot, "Al")
    choose(lobby.seats.rows[1], "Remove")
    al.act("leave")
    bo = arrive(robot, "Bo")
    agree(robot)
    wait_until(lambda: "no seat any more" in lobby.message.text(), "the reason")
    assert (bo.state()["you"], bo.last["locked"]) == (1, False)


@pytest.mark.parametrize("order", ["remove", "finish"])
def test_an_order_stands_when_play_has_gone_on_behind_its_question(robot, order):
    open_lobby(robot, GUEST, COMPUTER, rules=small_rules(2, rounds=3))
    al = arrive(robot, "Al")
    start(robot)
    play_round([robot], [al])
    go_on(robot)
    wait_until(lambda: round_number(robot) == 2, "the second round")
    if order == "remove":
        robot.click(robot.page.company.people_button)
        choose(robot.dialog(PeopleDialog).seats.rows[0], "Remove")
    else:
        robot.commands.finish.trigger()
    play_round([robot], [al])
    agree(robot)
    wait_until(lambda: places(robot)[0]["empty"] or robot.page.controller.state.is_over, order)


def test_a_second_click_lets_nobody_else_in(robot, double_click_interval):
    double_click_interval(60_000)
    seats = open_lobby(robot, HOST, GUEST, GUEST).seats
    guests = [Guest(client(robot).hosting.listener.origin + "/") for _ in "ab"]

    def knock(number):
        body = {"protocol": 1, "name": ("Al", "Bo")[number]}
        return guests[number].request("POST", "knock", json=body)["status"]

    assert knock(0) == knock(1) == "waiting"
    wait_until(lambda: "Al" in seats.asks.text.text(), "the first knock")
    robot.click(seats.asks.yes_button)
    wait_until(lambda: "Bo" in seats.asks.text.text(), "the second knock")
    QTest.mouseClick(seats.asks.yes_button, Qt.MouseButton.LeftButton)
    seats.aids[next(iter(seats.aids))].click()
    wait_until(lambda: "Hint" in seats.terms.text(), "a later order")
    assert (knock(0), knock(1)) == ("admitted", "waiting")


def test_a_move_whose_answer_is_lost_is_not_reported_as_failed(robot, other_computer, monkeypatch):
    open_lobby(robot, GUEST, COMPUTER)
    al, news = other_computer("Al"), []
    join(al, link(robot))
    wait_until(lambda: isinstance(al.page, LobbyPage), "the lobby")
    start(robot, al)
    client(al).news.connect(news.append)
    wait_until(lambda: al.page.controller.phase is Phase.PERSON, "the turn")
    read, lost = net._read, []

    def lose_answers(reply):
        if reply.url().path().endswith("/act"):
            lost.append(reply.url())
            return net.HttpFailure.UNREACHABLE
        return read(reply)

    monkeypatch.setattr(net, "_read", lose_answers)
    step([al])
    wait_until(lambda: lost, "the move")
    client(al).act(0, "say:no such phrase")
    client(al).act(0, "say:nice")
    wait_until(lambda: len(news) >= 2 and any("Al" in line for line in news), "the phrase")
    assert sum("cannot be reached" in line for line in news) == 1  # for what was not carried out


def test_a_move_that_is_refused_for_a_locked_database_is_not_there_later(robot, context):
    open_lobby(robot, GUEST, GUEST)
    guests = [arrive(robot, "Al"), arrive(robot, "Bo")]
    start(robot)
    mover = guests[guests[0].state()["view"]["turn"]]
    before = mover.state()
    with write_lock(context.store.path.parent):
        assert refusal(mover.act, before["view"]["legal"][0]).kind == (503, "unavailable")
    robot.commands.home.trigger()
    agree(robot)
    (game,) = context.store.games()
    assert not context.store.load(game.id).match.round.history
    robot.navigator.resume(game.id)
    assert (mover.state()["view"], mover.last["at"]) == (before["view"], before["at"])
