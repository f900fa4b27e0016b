from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from tests.gui.positions import seeded, sit


def test_no_menu_holds_a_bare_letter_which_a_mac_would_answer_from_any_window(window, robot):
    sit(robot, seeded())
    actions = [action for menu in window.findChildren(QMenu) for action in menu.actions()]
    keys = [action.shortcut().toString() for action in actions]
    assert "F2" in keys and not [key for key in keys if len(key) == 1]
    assert window.commands.draw.toolTip() == "Draw (D)"


def test_a_letter_acts_only_where_its_action_can(robot):
    sorts = []
    robot.commands.sort.triggered.connect(lambda: sorts.append(1))
    QTest.keyClick(robot.window, Qt.Key.Key_S)
    assert not sorts
    sit(robot, seeded())
    robot.wait_for_people()
    QTest.keyClick(robot.window, Qt.Key.Key_S)
    assert sorts == [1]
