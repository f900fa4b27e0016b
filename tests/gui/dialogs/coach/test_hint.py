import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from mextrain import Move, Seat, Tile, bots
from mextrain.bots.coach.costs import Cost
from mextrain.bots.coach.faults import Flaw, MoveFault
from mextrain.bots.coach.hint import RunnerUp
from mextrain.bots.coach.reasons import MoveReason, Why
from mextrain.bots.search import Estimate
from mextrain.gui.pages.play.hint import HintPanel
from mextrain.words.coach_words import CoachWords
from tests.engine.tables import play, staged

NAMES = ["Ann", "<b>{Bo}</b>"]
RIVAL = "12-4 4-1 2-1 6-1 7-1 8-1 9-1 10-1 11-1"
SEATS = [Seat(name) for name in NAMES]
PATIENCE = 60_000


@pytest.fixture
def panel(qtbot, settings):
    made = HintPanel()
    qtbot.addWidget(made)
    made.show()
    return made


def spare_tile_view():
    round_ = staged("12-2 3-2 5-3 9-5 12-11", RIVAL)
    return play(round_, "12-2@0 12-4@1").view(0)


def answer(qtbot, panel, view):
    with qtbot.waitSignal(panel.suggested, timeout=PATIENCE) as signal:
        panel.ask(view, SEATS)
    return signal.args[0]


def test_it_shows_the_move_why_and_the_runners_up(qtbot, panel):
    assert answer(qtbot, panel, spare_tile_view()) == Move.parse("12-11@M")
    assert panel.advice.text() == "Lay the 12-11 on the Mexican train."
    assert (
        "rid of 23 pips" in panel.why.text() and "chain of 3 tiles in your hand" in panel.why.text()
    )
    assert panel.others[0].text().startswith("3-2 on your own train: ")
    assert [label.isVisible() for label in panel.others] == [True, False, False]


def test_an_opening_is_shown_as_a_whole_train(qtbot, panel):
    answer(qtbot, panel, staged("12-2 3-2 5-3", "12-4", opening="chain", rounds=1).view(0))
    assert panel.tiles.tiles == ((12, 2), (2, 3), (3, 5))
    assert panel.advice.text() == "Lay a chain of 3 tiles, starting with the 12-2."


@pytest.mark.skipif(not bots.kernel_is_compiled(), reason="too few playouts")
def test_it_says_why_it_would_not_go_out(qtbot, panel):
    # A rival with one tile mostly has to draw, which costs more than the risk of its going out.
    answer(qtbot, panel, staged("12-2 3-2 5-3", "12-4", opening="chain").view(0))
    assert panel.advice.text() == "Lay the 12-2 on your own train, then press Done."
    assert "You could go out now, but" in panel.why.text()


def test_names_stay_text(qtbot, panel):
    round_ = play(staged("12-2 5-4 9-8", "12-4 1-1", draws="7-6 7-3"), "12-2@0 12-4@1")
    answer(qtbot, panel, play(round_, "draw pass draw pass").view(0))
    assert panel.advice.text() == "Lay the 5-4 on <b>{Bo}</b>’s train."
    assert {label.textFormat() for label in panel.findChildren(QLabel)} == {Qt.TextFormat.PlainText}


def test_only_the_latest_question_is_answered(qtbot, panel):
    moves = []
    panel.suggested.connect(moves.append)
    panel.ask(spare_tile_view(), SEATS)
    answer(qtbot, panel, staged("3-1", "2-1").view(0))
    qtbot.wait(100)
    assert (moves, panel.advice.text()) == ([Move.parse("draw")], "Draw a tile.")


def test_closing_leaves_nothing_of_the_hand(qtbot, panel):
    answer(qtbot, panel, spare_tile_view())
    with qtbot.waitSignal(panel.closed):
        qtbot.mouseClick(panel.close_button, Qt.MouseButton.LeftButton)
    shown = [label.text() for label in panel.findChildren(QLabel)]
    assert "-" not in "".join([*shown, panel.accessibleDescription(), panel.tiles.accessibleName()])


def test_every_reason_has_words(panel):
    words = CoachWords(NAMES)
    sentences = {words.reasons([MoveReason(why, 21, 2, 5, 0, Tile(5, 1))]) for why in Why}
    assert len(sentences) == len(Why)
    assert not any("{" in sentence for sentence in sentences)


def test_every_fault_has_words(panel):
    words = CoachWords(NAMES)
    sentences = {words.fault(MoveFault(flaw, 2, 5, Tile(5, 1))) for flaw in Flaw}
    assert len(sentences) == len(Flaw)
    assert not any("{" in sentence or "(s)" in sentence for sentence in sentences)


@pytest.mark.parametrize(
    ("other", "name"),
    [
        ("12-2 3-2", "Without 5-3"),
        ("12-2 3-2 5-3 9-5 9-8", "With 9-5 and 9-8 as well"),
        ("12-2 3-2 4-3", "With 4-3 in place of 5-3"),
        ("12-2 3-2 5-3 9-5 9-8 8-4", "With 9-5, 9-8 and 8-4 as well"),
    ],
)
def test_other_openings_are_named_by_how_they_differ(panel, other, name):
    view = staged("12-2 3-2 5-3 4-3 9-5 9-8 8-4", RIVAL, opening="chain").view(0)
    line, best = (
        tuple(Move.parse(f"{tile}@0") for tile in tiles.split())
        for tiles in (other, "12-2 3-2 5-3")
    )
    runner_up = RunnerUp(
        line, Cost(Estimate(4.2, 0.1), Estimate(4, 0.1)), MoveFault(Flaw.MORE_PIPS, 3)
    )
    assert CoachWords(NAMES).runner_up(view, runner_up, best) == (
        f"{name}: costs about 4 pips. It leaves 3 more pips in your hand."
    )


@pytest.mark.parametrize(
    ("cost", "ending"),
    [
        (Cost(Estimate(0.2, 0.3), Estimate(0.1, 0.3)), "about as good."),
        (Cost(Estimate(1, 1.5), Estimate(1, 1.5)), "but the coach is not sure."),
        (Cost(Estimate(3, 0.3), Estimate(0, 0.3)), "about 3 pips, but may cost the others too."),
        (Cost.exactly(43), "gives up 43 pips to your rival."),
    ],
)
def test_only_a_move_that_is_surely_close_is_about_as_good(panel, cost, ending):
    other, best = ((Move.parse(move),) for move in ("3-2@0", "12-11@M"))
    words = CoachWords(NAMES)
    assert words.runner_up(spare_tile_view(), RunnerUp(other, cost, None), best).endswith(ending)
