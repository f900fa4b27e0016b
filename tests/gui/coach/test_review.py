import pytest
from PySide6.QtCore import Qt

from mextrain import Match, Rules, bots
from mextrain.gui.coach.review import ReviewDialog

PATIENCE = 120_000


@pytest.fixture
def match():
    """One round played carelessly, and a second under way."""
    made = Match(Rules.preset("classic-easy"), "careless", ["Ann", "Bo", "Cy", "Di"])
    while not made.round.is_over:
        made.round.play(bots.create("easy").choose(made.round.view(made.round.turn)))
    made.next_round()
    return made


@pytest.fixture
def opened(qtbot, services, match):
    def open_(seats=(0,), rounds=(1, 2)):
        dialog = ReviewDialog(services, match, seats, rounds)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return open_


def wait(qtbot, dialog):
    qtbot.waitUntil(dialog.form.findings.isVisible, timeout=PATIENCE)
    return [int(label.text().strip("= ").replace("−", "-")) for label in dialog.summary.figures]


def test_the_parts_add_up_to_each_players_score_in_ended_rounds(qtbot, opened, match):
    dialog = opened(seats=[0, 2])
    assert dialog.form.headline.text() == "Review of round 1"
    for place, seat in enumerate([0, 2]):
        dialog.form.player.setCurrentIndex(place)
        *parts, score = wait(qtbot, dialog)
        assert sum(parts) == score == match.totals()[seat]
        assert {verdict.decision.view.seat for verdict in dialog.decisions.verdicts} == {seat}


@pytest.mark.skipif(not bots.kernel_is_compiled(), reason="too few playouts to be sure of a flag")
def test_costly_choices_are_listed_first_and_lead_to_the_replay(qtbot, opened, services, match):
    dialog = opened()
    wait(qtbot, dialog)
    flagged = dialog.decisions.rowCount()
    assert flagged and all("±" in dialog.decisions.index(row, 3).data() for row in range(flagged))
    dialog.form.only_flagged.click()
    assert dialog.decisions.rowCount() > flagged
    qtbot.keyClick(dialog.form.table, Qt.Key.Key_Down)
    decision = dialog.decisions.verdicts[1].decision
    assert dialog.card.hand.tiles == decision.view.hand
    with qtbot.waitSignal(services.replay_requested) as signal:
        qtbot.mouseClick(dialog.form.replay, Qt.MouseButton.LeftButton)
    assert signal.args[:2] == [match, 1]
    assert match.rounds[0].at(signal.args[2]).view(0) == decision.view


def test_it_folds_out_of_the_replays_way_and_comes_back_as_it_was(qtbot, opened):
    dialog = opened(seats=[0, 2])
    wait(qtbot, dialog)
    size, row = dialog.size(), dialog.decisions.rowCount() - 1
    dialog.form.table.selectRow(row)
    qtbot.mouseClick(dialog.form.replay, Qt.MouseButton.LeftButton)
    assert dialog.height() < size.height() / 4 and dialog.width() < size.width() / 2
    qtbot.mouseClick(dialog.form.unfold, Qt.MouseButton.LeftButton)
    assert (dialog.size(), dialog.form.table.currentIndex().row()) == (size, row)
    assert dialog.form.player.isVisible() and not dialog.form.unfold.isVisible()


def test_it_can_be_cancelled_and_started_again(qtbot, opened):
    dialog = opened()
    assert dialog.form.progress.isVisible()
    dialog.form.stop.click()
    qtbot.wait(100)
    assert dialog.form.status.text() == "The review was stopped."
    assert not dialog.form.findings.isVisible()
    dialog.form.again.click()
    wait(qtbot, dialog)


def test_a_round_in_play_is_not_reviewed(opened):
    dialog = opened(rounds=[2])
    assert dialog.form.status.text() == "There is nothing to review until a round has ended."
    assert not dialog.form.progress.isVisible()
