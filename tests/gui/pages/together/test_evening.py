"""An evening at a hosted table, at which the host presses only Start, Yes and a round's buttons."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QMessageBox

from mextrain import Match
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.dialogs.importing import ImportDialog
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.pages.together.lobby import LobbyPage
from mextrain.gui.scene.table.plate import PlateText
from mextrain.store import backup
from mextrain.store.files import BACKUP_SUFFIX
from tests.gui.dialogs.test_importing import SEASON, drop
from tests.gui.pages.together.driving import (
    COMPUTER,
    GUEST,
    HOST,
    agree,
    arrive,
    client,
    go_on,
    join,
    link,
    names,
    open_lobby,
    play_round,
    round_number,
    small_rules,
    start,
    step,
)
from tests.server.tables.clients import Guest


def say_yes(robot, question):
    def is_asked():
        asks = robot.page.company.asks  # the page is built again for a new seat
        return asks.isVisible() and question in asks.text.text()

    wait_until(is_asked, "the question")
    robot.click(robot.page.company.asks.yes_button)


def test_people_come_and_go_and_keep_playing(robot, other_computer):
    lobby = open_lobby(robot, HOST, GUEST, COMPUTER)
    robot.click(lobby.tv_button)
    bo, cy = arrive(robot, "Bo"), arrive(robot, "Cy")
    start(robot)
    al = other_computer("Al")
    join(al, link(robot))
    wait_until(lambda: "as soon as the host" in al.page.company.text.text(), "word to Al")
    say_yes(robot, "Al asks to play")
    wait_until(lambda: "In from the next round" in al.page.company.text.text(), "Al's seat")
    bo = Guest(link(robot))
    bo.join("Bo", ask=True)
    say_yes(robot, "Bo asks for their seat back")
    bo.wait_for(lambda state: state["you"] == 1)
    cy.act("drop_out")
    play_round([robot, al], [bo])
    bo.act("ready")
    for number in (2, 3):
        if number == 2:
            go_on(robot)
            go_on(al)
        else:
            assert not al.game.round_end.more_button.isVisible()
            al.click(al.game.round_end.replay_button)
            robot.game.round_end.more_button.menu().actions()[0].trigger()
            wait_until(lambda: al.is_at_table, "Al to be called back")
        wait_until(lambda n=number: round_number(robot) == round_number(al) == n, "the deal")
        play_round([robot, al], [bo])
        wait_until(lambda: robot.game.round_end and al.game.round_end, "the last card")
    tv = robot.navigator.session.second_screen.content.table_widget.table.picture
    for each in (robot, al):
        (game,) = each.window.context.store.games()
        assert game.totals == bo.state()["totals"] == list(tv.totals)
    assert len(bo.last["scores"]) == 3
    go_on(robot)
    wait_until(lambda: isinstance(robot.page, LobbyPage), "the lobby")
    assert names(robot) == ["Jo", "Bo", "Al"] and "Last match" in robot.page.seats.evening.text()
    assert "played here" not in robot.page.seats.rows[1].status.text()
    assert "added rounds" not in robot.page.message.text()
    start(robot, al)
    al.navigator.resume(game.id)
    wait_until(lambda: al.game.round_end, "the first match's last card")
    assert not al.game.round_end.more_button.isVisible()


def test_a_guest_on_another_computer_asks_for_their_seat(robot, other_computer):
    open_lobby(robot, HOST, GUEST)
    arrive(robot, "Al")
    start(robot)
    al = other_computer("Al")
    join(al, link(robot))
    agree(al)
    say_yes(robot, "Al asks for their seat back")
    wait_until(lambda: al.is_at_table and client(al).seats == (1,), "the seat")


def test_one_press_gives_someone_who_is_missing_a_stand_in(robot):
    open_lobby(robot, HOST, GUEST)
    arrive(robot, "Al")
    start(robot)
    client(robot).order("reseat:1")
    wait_until(lambda: step([robot]) or robot.page.company.stand_in_button.isVisible(), "the offer")
    robot.click(robot.page.company.stand_in_button)
    play_round([robot])


def test_two_windows_open_at_once(robot, other_computer):
    open_lobby(robot, HOST, GUEST, rules=replace(small_rules(2), opening="together", hand_size=12))
    al = other_computer("Al")
    join(al, link(robot))
    start(robot, al)
    wait_until(lambda: all(r.game.controller.phase is Phase.PERSON for r in (robot, al)), "both")
    wait_until(lambda: step([al]) or al.game.controller.phase is Phase.OTHERS, "Al's opening")
    assert al.game.controller.view().trains[1].tiles and "Jo" in al.game.controls.status.text()
    wait_until(lambda: PlateText.of(robot.game.table.picture, 1, True).state == "Ready", "ready")
    assert not robot.game.table.picture.view.history and not client(al).states[None].view.history
    seen = []
    al.game.controller.changed.connect(seen.extend)
    wait_until(lambda: step([robot]) or not robot.game.controller.still_opening, "Jo's opening")
    wait_until(lambda: seen, "the trains to run out")
    assert seen[0].seat == 0
    play_round([robot, al])


@pytest.mark.parametrize("is_over", [False, True])
def test_a_dropped_file_closes_the_table_only_after_a_question(
    robot, context, other_computer, tmp_path, is_over
):
    def question():
        wait_until(
            lambda: any("link" in b.text() for b in robot.dialogs(QMessageBox)), "a question"
        )
        return robot.dialog(QMessageBox)

    other = other_computer("Al").window.context.store
    other.create(Match(small_rules(2), "theirs", ["Al", "Di"]))
    backup.back_up(other, saved := tmp_path / f"al{BACKUP_SUFFIX}")
    (season := tmp_path / "club.csv").write_text(SEASON)
    open_lobby(robot, HOST, GUEST, rules=small_rules(2, rounds=1))
    if is_over:
        bo = arrive(robot, "Bo")
        start(robot)
        play_round([robot], [bo])
    session = robot.navigator.session
    drop(robot, season)
    robot.click(robot.dialog(ImportDialog).ok_button)
    question().reject()
    drop(robot, saved)
    agree(robot)
    question()
    assert robot.navigator.session is session and "Di" not in context.store.people()
    agree(robot)
    assert "restored" in robot.message() and "Di" in context.store.people()


def test_someone_who_dropped_out_can_sit_down_for_the_next_match(robot, other_computer):
    open_lobby(robot, HOST, GUEST, GUEST)
    al = other_computer("Al")
    join(al, link(robot))
    bo = arrive(robot, "Bo")
    start(robot, al)
    client(al).act(1, "drop_out")
    play_round([robot], [bo])
    robot.commands.finish.trigger()
    agree(robot)
    wait_until(lambda: robot.game.round_end and robot.game.round_end.is_final, "the last card")
    go_on(robot)
    wait_until(lambda: isinstance(al.page, LobbyPage), "the lobby")
    al.click(al.page.start_button)
    wait_until(lambda: names(robot) == ["Jo", "Bo", "Al"], "Al's seat")
