import pytest
from PySide6.QtCore import Qt

from mextrain.gui.dialogs.about import AboutDialog
from mextrain.gui.dialogs.scores.dialog import ScoreSheetDialog
from mextrain.gui.dialogs.scores.scores import Scores
from mextrain.gui.pages.history.page import HistoryPage
from tests.store.playing import finished


def press_enter_on(button, qtbot):
    button.window().activateWindow()
    button.setFocus()
    qtbot.waitUntil(button.hasFocus)
    with qtbot.waitSignal(button.clicked, timeout=1000):
        qtbot.keyClick(button, Qt.Key.Key_Return)


@pytest.mark.parametrize("kind", ["scores", "about"])
def test_enter_closes_a_dialog_from_its_close_button(kind, window, context, qtbot):
    is_sheet = kind == "scores"
    dialog = (
        ScoreSheetDialog(context, Scores.of(finished()), window)
        if is_sheet
        else AboutDialog(window)
    )
    dialog.show()
    press_enter_on(dialog.form.close_button if is_sheet else dialog.ui.close, qtbot)
    assert not dialog.isVisible()


def test_enter_presses_a_button_on_a_page(window, context, qtbot):
    context.navigator.show_page("history")
    page = window.findChild(HistoryPage)
    press_enter_on(page.back_button, qtbot)
    assert not page.isVisible()
