"""Coming and going, more rounds and an opening at once, among the people at one screen."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from mextrain import Match, Rules, Seat, bots
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.pages.play.seat_dialogs import LatecomerDialog, StandInDialog
from mextrain.gui.scene.table.plate import PlateText
from mextrain.pad import Scorer
from mextrain.store.statistics import stand_in_level
from tests.host.tables import seeded


def press_for_seat(robot, text, name="Bo"):
    robot.commands.seats.trigger()
    buttons = robot.dialog(StandInDialog).findChildren(QPushButton)
    robot.click(next(b for b in buttons if (b.text(), b.accessibleDescription()) == (text, name)))


def play_round(robot):
    robot.wait_for_people()
    while not robot.match.round.is_over:
        robot.step()
    wait_until(lambda: robot.game.round_end, "the round's card")
    return robot.game.round_end


def test_one_comes_one_drops_out_and_they_keep_playing(robot, context):
    robot.navigator.start_match(seeded(people=2, players=3, highest=6, hand_size=5, rounds=2))
    robot.commands.latecomer.trigger()
    dialog = robot.dialog(LatecomerDialog)
    dialog.newcomer.edit.setText("Zoe")
    dialog.accept()
    plate = PlateText.of(robot.game.table.picture, 3, True)
    assert (plate.state, plate.tiles) == ("sits out", None)
    press_for_seat(robot, "Drop out")
    robot.click(play_round(robot).onward_button)
    assert robot.match.round.absent == (1,)
    card = play_round(robot)
    assert card.more_button.isVisible() and context.store.games()[0].is_over
    card.more_button.menu().actions()[0].trigger()
    assert robot.match.round.number == 3 and not context.store.games()[0].is_over
    assert play_round(robot).is_final
    (game,) = context.store.games()
    assert (game.is_over, game.totals) == (True, robot.match.totals())
    match = robot.match
    for number in (1, 2):
        robot.navigator.show_replay(match, number)
        assert not robot.replay.grab().isNull()
    robot.navigator.return_to_table()
    robot.click(play_round(robot).onward_button)
    assert robot.match.sheet().names == tuple(n for n in match.sheet().names if n != "Bo")


def test_at_one_screen_people_open_in_turn_and_see_no_other_train(robot):
    seats = [Seat("Cy", "hard"), Seat("Ann"), Seat("Bo")]
    match = Match(Rules(players=3, opening="together", engine="placed"), "at once", seats)
    robot.navigator.start_match(match)
    robot.wait_for_people()
    controller, shown = robot.game.controller, []
    while not match.round.history:
        picture = robot.game.table.picture
        laid = {seat for seat, train in enumerate(picture.view.trains) if train.tiles}
        assert laid <= {controller.shown_seat}
        if controller.phase is Phase.HAND_OFF:
            shown.append(picture.view.turn)
        robot.step()
    assert shown == [1, 2]
    assert robot.game.table.picture.view.history == match.round.history


def test_a_stand_in_is_as_strong_as_the_person_has_shown_themselves(context):
    for number in range(6):
        match = Match(Rules(players=2, rounds=7), str(number), [Seat("Ann"), Seat("Max", "easy")])
        players = [bots.create("sharp"), bots.create("easy")]
        while not match.is_over:
            round_ = match.next_round() if match.round.is_over else match.round
            round_.play(players[round_.turn].choose(round_.view(round_.turn)))
        context.store.create(match)
    games = context.store.games()
    assert stand_in_level(games, "Bo") == "normal"
    assert stand_in_level(games, "ann") not in ("easy", "normal")


def test_a_pad_keeps_playing(robot, context):
    pad_id = Scorer.create(
        context.store, Rules(players=2, rounds=1), ["Ann", "Bo"], context.today(), ""
    )
    robot.navigator.show_pad(pad_id)
    page = robot.page
    QTest.keyClicks(page.entry.field, "0\r7\r")
    assert page.scorer.pad.sheet.is_over and page.end_card.more_button.isVisible()
    for is_offered in (False, True):
        page.menu.aboutToShow.emit()
        page.menu.entries["totals"].trigger()
        assert page.end_card.more_button.isVisible() == is_offered
    page.end_card.more_button.menu().actions()[1].trigger()
    assert (page.scorer.pad.sheet.last_round, page.scorer.spot.round) == (3, 2)
