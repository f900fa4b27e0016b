import pytest

from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.pages.play.seat_dialogs import LatecomerDialog
from mextrain.host import Finish, Refused, TableHost, TakeSeat
from mextrain.host.commands import parse_command
from mextrain.store.daily import DailyRecords
from tests.daily.games import DAY
from tests.gui.fit import assert_fits, assert_fits_smallest_screen
from tests.gui.pages.history.dialogs import answer
from tests.host.tables import seeded


def play_round(match):
    while not match.round.is_over:
        match.round.play(match.round.legal_moves()[0])
    return match


def last_card(robot):
    wait_until(lambda: robot.game.round_end and robot.game.round_end.is_final, "the last card")
    return robot.game.round_end


@pytest.mark.parametrize("is_under_way", [False, True])
def test_a_match_ends_after_its_last_whole_round(robot, context, is_under_way):
    match = play_round(seeded())
    totals = match.round.scores()
    robot.navigator.start_match(match)
    robot.wait_for_people()
    if is_under_way:
        robot.click(robot.game.round_end.onward_button)
        robot.step()
        robot.commands.finish.trigger()
    else:
        assert_fits(robot.window)
        robot.click(robot.game.round_end.finish_button)
    assert ("will not count" in robot.message()) == is_under_way
    answer(robot.window, "Finish now")
    assert last_card(robot).onward_button.text() == "Play again"
    (game,) = context.store.games()
    assert (game.ended_early, game.totals, game.is_over) == (True, totals, True)


def test_only_an_unranked_daily_can_be_finished_and_another_can_then_begin(robot, context):
    records = DailyRecords(context.store)
    for is_ranked in (True, False):
        saved = context.store.claim(records.match_to_play(DAY, "Jo", DAY))
        play_round(saved.match)
        context.store.save(saved)
        robot.navigator.resume(saved.id)
        assert robot.commands.finish.isEnabled() != is_ranked
        assert not robot.commands.latecomer.isEnabled()
        if is_ranked:
            robot.show_page("start")
            context.store.delete([saved.id])
    robot.game.controller.order(Finish())
    assert records.match_to_play(DAY, "Jo", DAY) != saved.id


def test_a_latecomer_plays_on_with_a_computers_tiles_and_total(robot, context):
    match = play_round(seeded())
    match.next_round()
    robot.navigator.start_match(match)
    robot.wait_for_people()
    hand, totals = match.round.view(2).hand, list(match.sheet().totals)
    robot.commands.latecomer.trigger()
    dialog = robot.dialog(LatecomerDialog)
    assert_fits_smallest_screen(dialog)
    dialog.newcomer.edit.setText("Zoe")
    dialog.seat.setCurrentIndex(2)
    dialog.accept()
    robot.wait_for_people()
    assert robot.game.controller.shown_seat is None  # two people now share the screen
    while robot.game.controller.shown_seat != 2:
        robot.step()
    assert robot.game.controller.view().hand == hand
    (game,) = context.store.games()
    assert (game.seats[2].name, game.totals, game.stand_in_seats) == ("Zoe", totals, [2])


@pytest.mark.parametrize(("seat", "name"), [(0, "Zoe"), (9, "Zoe"), (1, "ann"), (1, " ")])
def test_a_latecomer_needs_a_computers_seat_and_a_name_of_their_own(seat, name):
    host = TableHost(seeded())
    with pytest.raises(Refused):
        host.submit(None, TakeSeat(seat, name))
    host.submit(None, parse_command(str(TakeSeat(1, "A:B"))))
    assert [each.name for each in host.match.seats if each.is_person] == ["Ann", "A:B"]
