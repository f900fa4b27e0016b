"""Using the daily screen as a player does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.pages.daily import leaderboard_panel
from mextrain.gui.widgets.item_views import NOTE_ROLE
from mextrain.store.daily import DailyRecords
from tests.daily.games import DAY, finish

PATIENCE_MS = 60_000


def click(button):
    assert button.isVisible() and button.isEnabled()
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def dialog_of(screen):
    (dialog,) = [each for each in screen.findChildren(QDialog) if each.isVisible()]
    return dialog


def rows(screen, computers=False):
    """(name, where from, total), top to bottom."""
    model = screen.leaderboard.table.model()
    listed = [
        (
            model.index(row, leaderboard_panel.NAME).data(),
            model.index(row, leaderboard_panel.NAME).data(NOTE_ROLE),
            int(model.index(row, leaderboard_panel.TOTAL).data()),
        )
        for row in range(model.rowCount())
    ]
    return [row for row in listed if (row[1] == "Computer") == computers]


def play(context, person="Jo", day=DAY, seed=0):
    match_id = DailyRecords(context.store).match_to_play(day, person, day)
    return finish(context.store, match_id, seed)


def join(screen, address, name=None):
    """Joins even where nothing answers. Gives "joined", or else what the dialog said first."""
    click(screen.leaderboard.join)
    form = dialog_of(screen).form
    form.address.setText(address)
    if name is not None:
        form.name.setText(name)
    dialog = dialog_of(screen)
    answers = []
    dialog.accepted.connect(lambda: answers.append("joined"))
    click(form.agree)
    wait_until(lambda: answers or form.problem.text(), "the address to be tried")
    if not answers:
        answers.append(form.problem.text())
        assert form.agree.text() == "Use it anyway"
        click(form.agree)
    return answers[0]


def wait_for_status(qtbot, screen, words):
    def check():
        assert words in screen.leaderboard.board_status.text()
        assert not screen.leaderboard.link.is_busy

    qtbot.waitUntil(check, timeout=PATIENCE_MS)
