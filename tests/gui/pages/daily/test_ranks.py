from datetime import timedelta

from mextrain.daily import rivals
from mextrain.gui.app.trial_run import wait_until
from mextrain.server.leaderboard.database import BoardDatabase
from mextrain.store.daily import DailyRecords
from mextrain.store.daily_board import BoardRecords
from tests.daily.games import DAY, result
from tests.gui.dialogs.scores.test_score_sheet import texts
from tests.gui.fit import assert_fits
from tests.gui.pages.daily.driving import PATIENCE_MS, play
from tests.server.tables.processes import Process, serve_club

YESTERDAY, TODAY = DAY, DAY + timedelta(days=1)


def test_a_lone_player_is_set_beside_the_computers_and_watches_expert(context, robot, monkeypatch):
    monkeypatch.setattr(rivals, "LEVELS", ("normal", "hard", "expert"))
    context.today = lambda: TODAY
    context.settings.player_name = "Jo"
    assert not robot.show_page("daily").leaderboard.watch.isVisible()
    play(context, day=TODAY)
    attempt = DailyRecords(context.store).attempt(TODAY, "Jo")
    robot.navigator.resume(attempt.match_id)
    robot.wait_for_people()
    card = robot.game.round_end
    wait_until(lambda: "…" not in card.news.text(), "the computers' scores")
    told = card.news.text()
    robot.click(card.onward_button)
    robot.click(robot.page.leaderboard.watch)
    wait_until(lambda: robot.replay, "Expert's game")
    watched, normal = robot.replay.match, sum(rivals.rounds_of("normal", TODAY))
    assert told.startswith(f"You scored {sum(attempt.rounds)}. With your tiles: Normal {normal} ·")
    assert f"Expert {watched.totals()[0]}\n" in told and "Place" not in told
    assert watched.seats[0].name == "Expert" and robot.replay.play_button.isChecked()
    robot.click(robot.replay.back_button)
    assert robot.page.leaderboard.watch.isVisible()


def test_the_end_card_and_the_month_count_friends_and_the_board(qtbot, context, robot, tmp_path):
    context.today = lambda: TODAY
    context.settings.player_name = "Jo"
    # On each day, seeds from the best game to the worst.
    first, second = (
        sorted(range(3), key=lambda seed: result(day, seed=seed).total)
        for day in (YESTERDAY, TODAY)
    )
    play(context, day=YESTERDAY, seed=first[0])
    play(context, day=TODAY, seed=second[1])
    DailyRecords(context.store).add_friend(result(TODAY, "Al", second[2]))
    match_id = DailyRecords(context.store).attempt(TODAY, "Jo").match_id

    def end_card():
        robot.show_page("start")
        robot.navigator.resume(match_id)
        robot.wait_for_people()
        return robot.game.round_end

    assert "Place 1 of 2 on the leaderboard · Streak: 2 days" in end_card().news.text()

    database = BoardDatabase(tmp_path / "board.sqlite3")
    database.add(result(YESTERDAY, "Bo", first[1]), "Bo's token")
    database.add(result(TODAY, "Bo", second[0]), "Bo's token")
    database.close()
    with Process(serve_club, tmp_path) as server:
        BoardRecords(context.store).join(server.address, "Jo", "Jo", TODAY)
        card = end_card()
        qtbot.waitUntil(lambda: "Place 2 of 3" in card.news.text(), timeout=PATIENCE_MS)
        robot.click(card.onward_button)
        panel = robot.page.leaderboard
        panel.spans.setCurrentIndex(1)
        qtbot.waitUntil(
            lambda: bool(panel.link.board(YESTERDAY)) and not panel.link.is_busy,
            timeout=PATIENCE_MS,
        )
    # Name, points, days and days won.
    assert sorted(row[1:5] for row in texts(panel.month.model())[1:]) == [
        ["Al", "1", "1", "0"],
        ["Bo", "4", "2", "1"],
        ["Jo", "4", "2", "1"],
    ]
    assert_fits(robot.window)
