from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mextrain import Match
from mextrain.gui.app.main_window import SMALLEST
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.core import languages
from mextrain.gui.widgets.form_dialog import FormDialog
from tests.gui.fit import assert_fits, assert_fits_smallest_screen
from tests.gui.pages.together.driving import (
    COMPUTER,
    GUEST,
    HOST,
    arrive,
    join,
    link,
    open_lobby,
    play_round,
    small_rules,
    start,
)
from tests.gui.robot import Robot


def check_dialog(robot, button):
    robot.click(button)
    dialog = robot.dialog(FormDialog)
    assert_fits_smallest_screen(dialog)
    return dialog


def close_by_keys(dialog):
    closed = []
    dialog.rejected.connect(lambda: closed.append(True))
    for key in (Qt.Key.Key_Shift, Qt.Key.Key_Escape):
        QTest.keyClick(dialog, key)
    assert closed


def test_every_screen_fits_the_smallest_window(typeface, context, open_window, other_computer):
    context.settings.language = "de" if typeface == "DejaVu Sans" else "es"
    languages.use(context.settings.language)
    context.store.create(Match(small_rules(2), "old", ["W" * 24, "Jo"]))
    host = Robot(open_window(context, SMALLEST.toTuple()))
    lobby = open_lobby(host, HOST, GUEST, GUEST, COMPUTER)
    guest, watcher = (other_computer(name, SMALLEST.toTuple()) for name in ("Al", "Cy"))
    join(guest, link(host))
    arrive(host, "W" * 24)
    for robot in (host, guest):
        wait_until(lambda robot=robot: robot.navigator.session, "the lobby")
        assert_fits(robot.window)
    for button in (lobby.invitation.help_button, lobby.invitation.cities_button):
        close_by_keys(check_dialog(host, button))
    host.click(lobby.start_button)
    wait_until(lambda: host.is_at_table, "the deal")
    join(watcher, link(host))
    wait_until(host.page.company.asks.isVisible, "the question")
    for robot in (host, guest, watcher):
        wait_until(lambda robot=robot: robot.is_at_table, "the deal")
        assert_fits(robot.window)
        close_by_keys(check_dialog(robot, robot.page.company.people_button))


def test_a_host_with_no_seat_has_room_for_the_news_and_the_last_buttons(context, open_window):
    languages.use("de")
    host = Robot(open_window(context, SMALLEST.toTuple()))
    open_lobby(host, GUEST, COMPUTER, rules=small_rules(2, rounds=1))
    guest = arrive(host, "Al")
    start(host)
    play_round([host], [guest])
    guest.act("say:again")
    wait_until(lambda: "Al" in host.page.company.text.text(), "the phrase")
    assert_fits(host.window)
    assert host.page.company.text.width() > 250
