"""What an organiser does in the window. Run, it does what each line of its input names."""

import json
import sys
import threading

from PySide6.QtCore import QObject, QSize, Signal

from mextrain import paths
from mextrain.gui.app.application import Application
from mextrain.gui.app.main_window import MainWindow
from mextrain.gui.core.context import Context
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.together.invitation import Invitation
from mextrain.gui.pages.tournament.setup import DrawDialog
from mextrain.store import Store
from tests.gui.pages.pad.keys import Key, enter, press
from tests.gui.robot import Robot


class Organiser:
    def __init__(self, window):
        self.robot = Robot(window)

    @property
    def page(self):
        return self.robot.page

    def set_up(self, names, format_="mix", rounds=3, games=3, minutes=0, size=5):
        self.robot.show_page("pad").tournament_button.click()
        page = self.page
        self._focus()
        enter(*names)
        page.formats[format_].click()
        page.rules_panel.lengths[rounds].click()
        page.table_size.setValue(size)
        page.games.setValue(games)
        page.minutes.setValue(minutes)
        page.start_button.click()
        return self.seating()

    def carry_on(self):
        self.page.buttons["continue"].click()
        return self.page.title.text()

    def seating(self):
        """Of the game in hand, as the page lists it."""
        notes = self.page.tables.listing.notes[: len(self.page.desk.tournament.tables)]
        return [note.split(", ") for note in notes]

    def standings(self):
        return self.page.standings.listing.rows

    def notes(self):
        return self.page.notes.text()

    def link(self, row):
        self.page.tables.setCurrentCell(row, 0)
        self.page.phone_button.click()
        shown = self.page.findChildren(Invitation)[-1]
        link = shown.link.field.text()
        shown.window().close()
        return link

    def open_table(self, row):
        self.page.tables.setCurrentCell(row, 0)
        self.page.scores_button.click()
        self._focus()

    def score(self, row, scores):
        self.open_table(row)
        enter(*scores)
        self.page.back_button.click()

    def correct(self, row, seat, pips):
        """A score of a finished game's last round."""
        self.open_table(row)
        self.page.end_card.correct_button.click()
        press(*[Key.Key_Right] * seat)
        self.score_here(pips)

    def score_here(self, pips):
        enter(pips)
        self.page.back_button.click()

    def next_game(self, leaving=(), arriving=()):
        self.page.next_button.click()
        return self.draw(leaving, arriving)

    def draw(self, leaving=(), arriving=()):
        dialog = self.robot.dialog(DrawDialog)
        for name in leaving:
            dialog.entrants.ticks.boxes[name].click()
        for name in arriving:
            dialog.entrants.edit.setText(name)
            dialog.activateWindow()
            dialog.entrants.edit.setFocus()
            press(Key.Key_Return)
        dialog.ok_button.click()
        return self.seating()

    def choose(self, text):
        (menu := self.page.more_button.menu()).aboutToShow.emit()
        next(action for action in menu.actions() if action.text() == text).trigger()

    def _focus(self):
        self.robot.window.activateWindow()
        Application.processEvents()
        self.page.setFocus()


class Orders(QObject):
    came = Signal(str)

    def read(self):
        for line in sys.stdin:
            self.came.emit(line)

    def obey(self, line):
        name, *arguments = json.loads(line)
        try:
            answer = {"value": getattr(organiser, name)(*arguments)}
        except Exception as error:
            answer = {"error": repr(error)}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    application = Application()
    context = Context(Settings(paths.home()), Store.open(paths.home()))
    organiser, orders = Organiser(MainWindow(context, QSize(1280, 720))), Orders()
    organiser.robot.window.show()
    orders.came.connect(orders.obey)
    threading.Thread(target=orders.read, daemon=True).start()
    application.exec()
