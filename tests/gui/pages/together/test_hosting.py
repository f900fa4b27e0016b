import socket
import subprocess
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from mextrain import Match, Rules
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.core.context import Context
from mextrain.gui.pages.setup.memory import SeatChoice
from mextrain.gui.pages.together.company_bar import PeopleDialog
from mextrain.gui.pages.together.help import NobodyArrivesDialog, OtherCitiesDialog
from mextrain.gui.pages.together.lobby import LobbyPage
from mextrain.gui.pages.together.shared_table import SharedTablePage
from mextrain.store.saved import GameKind
from tests.gui.app.test_menus import grey_entries, menus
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
    make_a_move,
    names,
    open_lobby,
    places,
    play_round,
    round_number,
    set_up,
    small_rules,
    start,
)
from tests.gui.robot import Robot
from tests.server.tables.clients import Guest
from tests.server.tables.proxy import behind_caddy


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_two_windows_a_guest_and_a_computer_play_a_match_into_both_histories(robot, other_computer):
    lobby = open_lobby(robot, HOST, GUEST, GUEST, COMPUTER)
    assert not lobby.start_button.isEnabled() and "2 more players" in lobby.message.text()
    robot.click(lobby.invitation.link.button)
    assert QGuiApplication.clipboard().text() == lobby.invitation.code.text == link(robot)
    al = other_computer("Al")
    join(al, f"Come and play! {link(robot)}.")
    phone = arrive(robot, "<b>Bo</b>")
    start(robot, al)
    play_round([robot, al], [phone])
    assert not robot.commands.export.isEnabled() and not robot.game.controller.can_look_back
    assert not robot.commands.hint.isEnabled() and robot.navigator.session.match is None
    go_on(robot)
    go_on(al)
    wait_until(lambda: "Waiting for <b>Bo</b>" in al.page.company.text.text(), "the wait")
    phone.act("ready")
    wait_until(lambda: round_number(robot) == round_number(al) == 2, "the second round")
    play_round([robot, al], [phone])
    record = phone.state()["record"]
    for each, kind in ((robot, GameKind.HOSTED), (al, GameKind.GUEST)):
        store = each.window.context.store
        (game,) = store.games()
        assert (game.kind, game.is_over, game.seed) == (kind, True, record["seed"])
        wait_until(lambda each=each: each.game.round_end, "the final scores")
    al.click(al.game.round_end.replay_button)
    assert al.replay.match.seed == record["seed"]
    go_on(robot)
    wait_until(lambda: isinstance(al.page, LobbyPage), "the next match's lobby")
    assert phone.state()["phase"] == "lobby" and names(robot) == ["Jo", "Al", "<b>Bo</b>", "Casey"]
    wait_until(lambda: isinstance(robot.page, LobbyPage), "the host's lobby")


def test_with_no_hand_on_it_the_hosts_screen_is_the_table(robot):
    open_lobby(robot, GUEST, GUEST, rules=small_rules(2, rounds=1))
    guests = [arrive(robot, "Al"), arrive(robot, "Bo")]
    start(robot)
    page, sounds = robot.page, []
    page.sounded.connect(sounds.append)
    assert isinstance(page, SharedTablePage)
    mover = names(robot)[guests[0].state()["view"]["turn"]]
    wait_until(lambda: page.table.line.text == f"{mover} to play", "whose turn it is")
    guests[0].act("say:nice")
    wait_until(lambda: page.table.line.news.startswith("Al: "), "the phrase")
    assert not page.table_widget.table.rack.tiles
    play_round([robot], guests)
    result, sheet = page.table.reveal, page.controller.state.sheet
    wait_until(lambda: "win" in sounds, "the finale")
    assert [(row.place, row.total) for row in result.board.rows] == sorted(
        zip(sheet.places, sheet.totals, strict=True)
    )
    assert result.isVisible() and sheet.names[sheet.winners[0]] in result.title.text()
    assert {"turn0", "turn1", "win"} <= set(sounds)
    assert not page.table.grab().isNull()
    robot.click(page.onward_button)
    wait_until(lambda: isinstance(robot.page, LobbyPage), "the next match's lobby")
    robot.click(robot.page.tv_button)
    tv = robot.navigator.session.second_screen
    assert tv.content.evening.text().startswith("Last match: ")
    start(robot)
    play_round([robot], guests)
    wait_until(lambda: "Wins this evening: " in tv.content.reveal.notes.text(), "the tally")


def test_the_tv_never_shows_the_hands_that_share_the_hosts_computer(robot):
    lobby = open_lobby(robot, HOST, SeatChoice("Di", None, is_guest=False), GUEST)
    robot.click(lobby.tv_button)
    session = robot.navigator.session
    tv = session.second_screen
    assert tv.content.code.text == link(robot)
    guest = arrive(robot, "Al")
    start(robot)
    table, hands = tv.content.table_widget.table, set()
    table.laid_out.connect(lambda: hands.add(table.picture.view.hand))
    assert robot.game.controller.hot_seat.has_private_hands
    play_round([robot], [guest])
    assert hands == {()} and table.picture.view.history == robot.game.controller.view().history
    robot.window.close()
    assert session.second_screen is None


def test_a_match_goes_on_another_evening_on_the_same_link(robot, other_computer, open_window):
    context = robot.window.context
    open_lobby(robot, HOST, GUEST)
    address, port, al = link(robot), client(robot).hosting.listener.port, other_computer("Al")
    join(al, address)
    start(robot, al)
    for each in (robot, al):
        wait_until(each.commands.sort.isEnabled, "the hand")
        each.commands.sort.trigger()
    before = [each.game.controller.arrangement() for each in (robot, al)]
    robot.commands.home.trigger()
    assert "same link" in robot.message()
    agree(robot)
    wait_until(lambda: "closed the table" in al.page.company.text.text(), "word to the guest")
    assert not is_listening(port)
    robot.window.close()
    later = Robot(open_window(Context(context.settings, context.store)))
    later.navigator.resume(context.store.games(is_over=False)[0].id)
    wait_until(lambda: later.is_at_table and client(al).state["phase"] == "play", "both to be back")
    assert link(later) == address
    al.window.close()
    al = other_computer("Al")
    al.click(al.show_page("join").return_button)
    wait_until(lambda: al.is_at_table and al.commands.sort.isEnabled(), "the guest's own seat")
    assert [each.game.controller.arrangement() for each in (later, al)] == before
    make_a_move([later, al])


def test_a_lobby_outlives_a_change_of_rules_and_a_restart(robot, open_window):
    lobby, context = open_lobby(robot, HOST, GUEST), robot.window.context
    address, guest = link(robot), arrive(robot, "Al")
    robot.click(lobby.change_button)
    set_up(robot, [COMPUTER, GUEST, HOST], small_rules(3, rounds=5))
    wait_until(lambda: client(robot).seats == (2,), "the host's new seat")
    assert (link(robot), guest.state()["rules"]["rounds"], guest.last["you"]) == (address, 5, 1)
    robot.window.close()
    later = Robot(open_window(Context(context.settings, context.store)))
    open_lobby(later, HOST, GUEST)
    assert (link(later), names(later)) == (address, ["Jo", "Al"])
    start(later)
    assert later.game.controller.link.seats == (0,)


def test_seats_and_rules_starts_from_the_lobby_as_it_is(robot, context):
    context.store.create(Match(small_rules(2), "old", ["Al", "Bo"]))
    lobby = open_lobby(robot, HOST, SeatChoice("Walt", is_guest=True), GUEST, COMPUTER)
    assert lobby.seats.rows[1].name.text() == "Meant for Walt"
    arrive(robot, "Al")
    arrive(robot, "Walt")
    arrive(robot, "Cy")
    choose(lobby.seats.rows[0], "Move seat 1 down")
    wait_until(lambda: names(robot) == ["Walt", "Jo", "Al", "Cy"], "the new order")
    robot.click(lobby.change_button)
    robot.click(robot.page.people.guest_button)
    robot.click(robot.page.start_button)
    wait_until(lambda: names(robot) == ["Walt", "Jo", "Al", "Cy", ""], "the added seat")
    lobby = robot.page
    assert arrive(robot, "Di").last["you"] == 4
    Guest(link(robot)).join("Ed")
    wait_until(lambda: "1 more came" in lobby.message.text(), "word of someone with no seat")


def test_a_locked_lobby_says_why_its_free_seat_stays_free(robot, monkeypatch):
    monkeypatch.setattr("mextrain.gui.pages.together.client.NEWS_MS", 0)
    lobby = open_lobby(robot, HOST, GUEST)
    lobby.seats.lock.click()
    wait_until(lambda: "Unlock it" in lobby.message.text(), "the reason")


def test_a_table_that_goes_on_takes_this_evenings_pace(robot, context):
    open_lobby(robot, HOST, GUEST)
    guest = arrive(robot, "Al")
    start(robot)
    guest.act("leave")
    wait_until(lambda: "Al has left the table" in robot.page.company.text.text(), "word")
    robot.commands.home.trigger()
    context.settings.pace = "brisk"
    robot.navigator.resume(context.store.games(is_over=False)[0].id)
    wait_until(lambda: client(robot).state["pace"] == "brisk", "the pace")


def test_the_host_runs_the_table(robot, other_computer):
    open_lobby(robot, HOST, GUEST, GUEST, GUEST)
    al = other_computer("Al")
    join(al, link(robot))
    arrive(robot, "Bo")
    start(robot, al)
    robot.click(robot.page.company.people_button)
    seats = robot.dialog(PeopleDialog).seats
    next(iter(seats.aids.values())).click()
    wait_until(lambda: "Allowed for everyone: Hint" in al.page.company.text.text(), "the news")
    choose(seats.rows[1], "Stand-in for Al")
    wait_until(al.page.company.return_button.isVisible, "the stand-in")
    al.click(al.page.company.return_button)
    wait_until(lambda: not places(robot)[1]["away"], "the return")
    choose(seats.rows[1], "Remove")
    agree(robot)
    wait_until(lambda: "no longer have a place" in al.page.company.text.text(), "the removal")
    wait_until(seats.lock.isChecked, "the lock")
    join(al, link(robot))
    assert "locked" in al.page.message.text()


def test_a_latecomer_gets_a_computers_seat_and_the_host_finishes_early(robot, context):
    open_lobby(robot, HOST, COMPUTER, GUEST)
    al = arrive(robot, "Al")
    start(robot)
    phone = Guest(link(robot))
    phone.join("Zoe")
    wait_until(robot.page.company.asks.now_button.isVisible, "the question")
    robot.click(robot.page.company.asks.now_button)
    wait_until(lambda: names(robot)[1] == "Zoe", "her seat")
    play_round([robot], [phone, al])
    robot.commands.finish.trigger()
    agree(robot)
    wait_until(lambda: robot.game.round_end and robot.game.round_end.is_final, "the last card")
    (game,) = context.store.games()
    assert (game.ended_early, [seat.name for seat in game.seats]) == (True, ["Jo", "Zoe", "Al"])


def test_a_guest_is_the_known_person_of_that_name_unless_the_host_says_not(robot, context):
    context.store.create(Match(small_rules(3), "old", ["Al", "Bo", "Cy"]))
    lobby = open_lobby(robot, SeatChoice("Cy", is_guest=True), GUEST, GUEST)
    guests = [arrive(robot, name) for name in ("Cy", "al", "Bo")]
    for guest in guests:
        guest.act("ready")
    row = lobby.seats.rows[2]
    assert "played here before" in row.status.text() and guests[0].state()["phase"] == "lobby"
    choose(row, "Somebody else")
    wait_until(lambda: "played here before" not in row.status.text(), "the new name")
    start(robot)
    assert sorted(context.store.people()) == ["Al", "Bo", "Bo 2", "Cy"]


def test_help_is_offered_until_somebody_arrives_and_news_leaves_the_focus(robot):
    lobby = open_lobby(robot, HOST, GUEST, GUEST)
    lobby.lonely_timer.start(0)
    wait_until(lambda: "Nobody has arrived" in lobby.message.text(), "the offer of help")
    robot.click(lobby.invitation.help_button)
    robot.dialog(NobodyArrivesDialog).reject()
    lobby.seats.rows[1].button.setFocus()
    arrive(robot, "Al")
    assert "1 more player." in lobby.message.text()
    assert robot.window.focusWidget() is lobby.seats.rows[1].button


def test_a_public_address_is_tried_and_carries_a_guest(robot, other_computer, tmp_path):
    lobby = open_lobby(robot, HOST, GUEST)
    with behind_caddy(client(robot).hosting.listener.port, tmp_path) as address:
        robot.click(lobby.invitation.cities_button)
        dialog = robot.dialog(OtherCitiesDialog)
        dialog.address.setText(f"{address}-mistyped")
        assert dialog.focusWidget() is dialog.address
        QTest.keyClick(dialog.address, Qt.Key.Key_Return)
        wait_until(lambda: "There is no answer" in dialog.outcome.text(), "the refusal")
        dialog.address.setText(f" {address}/ ")
        robot.click(dialog.use_button)
        wait_until(lambda: lobby.invitation.code.text.startswith(f"{address}/t/"), "the new code")
        advice = robot.dialog(QMessageBox)
        assert "mobile data" in advice.text()
        advice.accept()
        al = other_computer("Al")
        join(al, lobby.invitation.link.field.text())
        start(robot, al)
        make_a_move([robot, al])


def test_leaving_a_lobby_frees_the_seat_and_then_the_port(robot, other_computer):
    open_lobby(robot, HOST, GUEST)
    al, port = other_computer("Al"), client(robot).hosting.listener.port
    join(al, link(robot))
    wait_until(lambda: "Al" in names(robot) and "Al" in names(al), "the arrival")
    al.click(al.page.back_button)
    wait_until(lambda: places(robot)[1]["empty"], "the free seat")
    robot.click(robot.page.back_button)
    assert not robot.dialogs(QMessageBox) and not is_listening(port)


def test_a_lobby_opens_in_three_clicks(robot):
    robot.click(robot.show_page("start").buttons["setup"])
    robot.click(robot.page.people.guest_button)
    robot.click(robot.page.start_button)
    wait_until(lambda: names(robot) == ["Player 1", "", "Rivet", "Lumen"], "the lobby")


def test_a_lobby_gives_the_set_and_the_length_once(robot):
    lobby = open_lobby(robot, HOST, GUEST, rules=Rules.preset("family", players=2, rounds=3))
    assert lobby.seats.game.text() == "Family · Double-12 · 15 tiles each · 3 rounds, 12 down to 10"


def test_the_menu_says_when_a_match_with_guests_can_be_exported(robot):
    open_lobby(robot, HOST, GUEST)
    arrive(robot, "Rose")
    start(robot)
    reason = grey_entries(menus(robot.window)["Game"])["Export this match…"]
    assert reason == "A match with guests can be saved as a file once it is over."


def test_a_taken_port_gives_way_to_another(robot, settings):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        settings.together_port = taken = other_program.getsockname()[1]
        open_lobby(robot, HOST, GUEST)
    assert client(robot).hosting.listener.port != taken == settings.together_port


def test_the_server_is_not_loaded_until_hosting_starts():
    code = (
        "import sys; from mextrain import paths; from mextrain.gui.app import application\n"
        "qt = application.Application(); window = application.open_window(paths.home())\n"
        "window.navigator.show_page('setup')\n"
        "print({'fastapi', 'uvicorn', 'zeroconf', 'segno', 'wakepy'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout.strip() == "set()", done.stderr


def test_an_order_for_a_seat_that_is_gone_is_passed_over(robot):
    lobby = open_lobby(robot, HOST, GUEST, GUEST)
    al = arrive(robot, "Al")
    arrive(robot, "Bo").act("leave")
    robot.click(lobby.change_button)
    set_up(robot, [HOST, GUEST])
    start(robot)
    assert al.request("GET", "state", params={"language": "en"})["phase"] == "play"
