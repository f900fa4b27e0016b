import datetime

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mextrain.engine import Rules, ScoreSheet, Seat, Share
from mextrain.gui import theme
from mextrain.gui.pages.pad.menu import ArrivalDialog
from tests.gui.positions import press, seeded, sit


def menus(window):
    shown = (each for each in window.menuBar().actions() if each.isVisible())
    return {each.text().replace("&", ""): each.menu() for each in shown}


def grey_entries(*opened):
    """The reason beside each grey entry of these menus, by the entry's name."""
    found = {}
    for menu in opened:
        menu.popup(menu.pos())
        found |= {a.text().partition("  \t")[::2] for a in menu.actions() if not a.isEnabled()}
        menu.close()
    return found


def open_pad(robot, players):
    seats = tuple(Seat(f"Person {number}") for number in range(players))
    sheet = ScoreSheet(Rules.preset("family", players=players), seats)
    robot.navigator.show_pad(robot.window.context.store.create_pad(sheet, datetime.date.today()).id)
    return robot.page


def test_the_start_screen_has_nothing_that_needs_a_table(robot):
    sit(robot, seeded())
    robot.show_page("start")
    assert list(menus(robot.window)) == ["Game", "View", "Help"]
    assert not grey_entries(*menus(robot.window).values())
    assert robot.commands.scores not in menus(robot.window)["Game"].actions()
    view = menus(robot.window)["View"].actions()
    assert [each.text() for each in view if each.text()] == ["Mute", "Full screen"]


def test_a_tables_keys_work_before_any_menu_has_opened(robot, settings):
    sit(robot, seeded())
    press(Qt.Key.Key_L, Qt.KeyboardModifier.ControlModifier)
    assert settings.show_log
    assert robot.commands.tracker in menus(robot.window)["View"].actions()


def test_at_a_table_each_grey_entry_says_why(robot):
    sit(robot, seeded())
    robot.wait_for_people()
    found = grey_entries(*menus(robot.window).values())
    assert all(found.values())
    assert found["Finish now…"] == "No round has ended yet"
    assert found["Pass"] == robot.game.controls.pass_.toolTip()
    assert robot.commands.sort in menus(robot.window)["Rack"].actions()


def test_an_open_menu_follows_the_turn(robot, settings, qtbot):
    settings.pace = "relaxed"
    sit(robot, seeded())
    robot.wait_for_people()
    while robot.commands.hint.isEnabled():
        robot.step()
    menu, hint = menus(robot.window)["Play"], robot.commands.hint
    menu.popup(menu.pos())
    (told,) = (each for each in menu.actions() if each.text().startswith("Hint"))
    assert not told.isEnabled()
    menu.setActiveAction(told)
    settings.pace = "instant"
    qtbot.waitUntil(lambda: hint in menu.actions(), timeout=20_000)
    assert menu.isVisible() and menu.activeAction() is hint
    menu.close()


def test_someone_who_only_watches_is_not_told_to_wait_for_a_turn(robot, settings):
    settings.pace = "relaxed"
    robot.navigator.start_match(seeded(people=0))
    assert "Rack" not in menus(robot.window)
    assert not grey_entries(menus(robot.window)["Play"])
    assert robot.commands.pause in menus(robot.window)["Play"].actions()


def test_the_keys_stop_on_a_grey_entry_so_that_it_is_read_out(robot):
    open_pad(robot, 3)
    menu = menus(robot.window)["Play"]
    menu.popup(menu.pos())
    QTest.keyClick(menu, Qt.Key.Key_Down)
    assert menu.activeAction().text() == "Undo  \tThere is nothing to take back."
    behind = menu.grab().toImage().pixelColor(menu.actionGeometry(menu.activeAction()).topLeft())
    assert behind.name() == theme.colours().muted  # the accent would make it look ready for use
    menu.close()


def test_someone_arrives_at_a_pad_from_the_game_menu(robot):
    page = open_pad(robot, 3)
    assert grey_entries(page.menu)["Finish now…"] == "No round has ended yet"
    robot.commands.latecomer.trigger()
    assert robot.dialog(ArrivalDialog).isVisible()


def test_a_full_pad_says_so(robot):
    page = open_pad(robot, 10)
    while (pad := page.scorer.pad).can_arrive():
        page.change(pad.joined(f"Guest {len(pad.names)}", Share.HIGHEST, 0, True))
    assert grey_entries(menus(robot.window)["Game"])["Someone arrives…"] == "The table is full."
