"""Two players, each with their own game window and data folder, and one real server."""

from contextlib import closing

from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings
from mextrain.store import Store
from mextrain.store.daily import DailyRecords
from mextrain.store.daily_board import BoardRecords
from tests.daily.games import DAY, played
from tests.gui.pages.daily.driving import PATIENCE_MS, click, join, rows, wait_for_status
from tests.gui.robot import Robot
from tests.server.tables.processes import Process, serve_club


def computer_of(name, folder):
    settings = Settings(folder)
    settings.pace, settings.muted, settings.tutorial_offered = "instant", True, True
    settings.player_name = name
    return Context(settings, Store.open(folder), today=lambda: DAY)


def leave_in_the_last_round(context, name, seed):
    store = context.store
    saved = store.claim(DailyRecords(store).match_to_play(DAY, name, DAY))
    saved.match.rounds = played(seed=seed).rounds
    saved.match.rewind(len(saved.match.round.moves) - 12)
    store.save(saved)
    store.release(saved.id)


def play_to_the_end(window):
    click(Robot(window).page.day_panel.play)
    robot, commands = Robot(window), window.commands
    robot.wait_for_people()
    aids = (commands.hint, commands.undo, commands.arrange, commands.seats)
    assert not any(aid.isEnabled() for aid in aids)
    robot.play_match()
    total = robot.match.totals()[0]
    robot.click(robot.game.round_end.onward_button)
    return total


def test_two_windows_end_up_on_one_board(qtbot, settings, open_window, tmp_path):
    jos, als = computer_of("Jo", tmp_path / "jo"), computer_of("<b>Al</b>", tmp_path / "al")
    leave_in_the_last_round(jos, "Jo", seed=0)
    leave_in_the_last_round(als, "<b>Al</b>", seed=1)
    with closing(jos.store), closing(als.store), Process(serve_club, tmp_path) as server:
        jo, al = open_window(jos), open_window(als)
        for window in (jo, al):
            click(Robot(window).page.buttons["daily"])
            join(Robot(window).page, server.address)
            wait_for_status(qtbot, Robot(window).page, "0 result")

        jos_total = play_to_the_end(jo)
        wait_for_status(qtbot, Robot(jo).page, "1 result")

        server.kill()
        als_total = play_to_the_end(al)
        assert als_total != jos_total
        wait_for_status(qtbot, Robot(al).page, "cannot be reached")
        al.close()
        als.store.close()

        server.start()
        als = computer_of("<b>Al</b>", tmp_path / "al")
        with closing(als.store):
            al = open_window(als)
            assert len(BoardRecords(als.store).waiting()) == 1
            als.navigator.send_waiting_results()
            qtbot.waitUntil(lambda: not BoardRecords(als.store).waiting(), timeout=PATIENCE_MS)
            click(Robot(al).page.buttons["daily"])
            click(Robot(jo).page.leaderboard.reload)
            for window in (jo, al):
                wait_for_status(qtbot, Robot(window).page, "2 result")
            assert sorted(rows(Robot(jo).page)) == [
                ("<b>Al</b>", "Shared board", als_total),
                ("Jo", "You", jos_total),
            ]
            assert sorted(rows(Robot(al).page)) == [
                ("<b>Al</b>", "You", als_total),
                ("Jo", "Shared board", jos_total),
            ]
            jo.close()
            al.close()
