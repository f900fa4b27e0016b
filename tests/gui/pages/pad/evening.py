"""An evening of six people and 13 rounds. Run, it types the first half and waits to be killed."""

import sys

from PySide6.QtCore import QSize

from mextrain import paths
from mextrain.gui.app.application import Application
from mextrain.gui.app.main_window import MainWindow
from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings
from mextrain.store import Store
from tests.gui.pages.pad.keys import Key, enter, press, tab_to
from tests.gui.robot import Robot

NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay")
# Eve's 40 in round 4 should be 4.
ROUNDS = [
    "  0  12  12+7+30   5  20  33",
    " 14   0        8  22   6  10",
    "  7  31        0   9  15   4",
    " 25   3       11   0  40  18",
    "  9  16       27  13   0   2",
    " 30   5        6  44  12   0",
    "-10  21       19   8   7  26",
    " 11   0       35  17   3   9",
    "  6  13        0  28  24  15",
    " 18   9       14   0   5  37",
    "  4  27       10   6   0  21",
    " 22   8        3  19  16   0",
    "  0  17       23  12  29   7",
]
TYPED = [pips for line in ROUNDS for pips in line.split()]
BEFORE_THE_KILL = 6 * 6 + 3

if __name__ == "__main__":
    application = Application()
    context = Context(Settings(paths.home()), Store.open(paths.home()))
    robot = Robot(MainWindow(context, QSize(1280, 720)))
    robot.window.show()
    robot.window.activateWindow()
    application.processEvents()
    tab_to(robot.page.buttons["pad"])
    press(Key.Key_Return)
    enter(*NAMES, "")
    tab_to(robot.page.rules_panel.lengths[0])
    press(*[Key.Key_Down] * (len(robot.page.rules_panel.lengths) - 1))
    tab_to(robot.page.start_button)
    press(Key.Key_Return)
    enter(*TYPED[:BEFORE_THE_KILL])
    print("typed", flush=True)
    sys.stdin.read()
