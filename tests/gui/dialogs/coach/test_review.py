import pytest
from PySide6.QtCore import QPoint, Qt

from mextrain import Match, Rules, bots
from mextrain.bots.coach.costs import Cost
from mextrain.bots.coach.lessons import Habit, main_lesson
from mextrain.bots.coach.review import Feats, Review, Verdict, played_by
from mextrain.bots.search import Estimate
from mextrain.gui.dialogs.review.decisions import COST, ROUND
from mextrain.gui.dialogs.review.dialog import ReviewDialog
from mextrain.gui.dialogs.review.highlights import Highlights
from mextrain.words.coach_words import CoachWords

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
def opened(qtbot, context, match):
    def open_(seats=(0,), rounds=(1, 2)):
        dialog = ReviewDialog(context, match, seats, rounds)
        qtbot.addWidget(dialog)
        dialog.show()
        return dialog

    return open_


def wait(qtbot, dialog):
    qtbot.waitUntil(dialog.form.findings.isVisible, timeout=PATIENCE)
    figures = (label.text() for label in dialog.summary.figures)
    return [int(text.replace("saved ", "-").replace("cost ", "")) for text in figures]


def test_the_parts_add_up_to_each_players_score_in_ended_rounds(qtbot, opened, match):
    dialog = opened(seats=[0, 2])
    for place, seat in enumerate([0, 2]):
        dialog.form.player.setCurrentIndex(place)
        assert dialog.form.headline.text() == f"{match.seats[seat].name} · Review of round 1"
        *parts, score = wait(qtbot, dialog)
        assert sum(parts) == score == match.totals()[seat]
        assert {verdict.decision.view.seat for verdict in dialog.decisions.verdicts} == {seat}


@pytest.mark.skipif(not bots.kernel_is_compiled(), reason="too few playouts to be sure of a flag")
def test_costly_choices_are_listed_first_and_lead_to_the_replay(qtbot, opened, context, match):
    dialog = opened()
    wait(qtbot, dialog)
    flagged = dialog.decisions.rowCount()
    cells = [dialog.decisions.index(row, COST).data().split() for row in range(flagged)]
    costs = [int(pips) for about, pips, _ in cells if about == "about"]
    assert len(costs) == flagged > 1 and costs == sorted(costs, reverse=True)
    assert dialog.form.table.isColumnHidden(ROUND)
    assert dialog.card.played.text().startswith("You played: ")
    assert dialog.card.best.text().startswith("Better: ")
    assert dialog.card.judgement.text().endswith(f"that costs about {costs[0]} pips.")
    dialog.form.only_flagged.click()
    assert dialog.decisions.rowCount() > flagged
    qtbot.keyClick(dialog.form.table, Qt.Key.Key_Down)
    decision = dialog.decisions.verdicts[1].decision
    assert dialog.card.hand.tiles == decision.view.hand
    qtbot.mouseClick(dialog.form.replay, Qt.MouseButton.LeftButton)
    assert context.navigator.of("show_lesson").pop() == (match, dialog.decisions.verdicts[1])
    assert match.rounds[0].at(decision.move_count).view(0) == decision.view


@pytest.mark.skipif(not bots.kernel_is_compiled(), reason="too few playouts to be sure of a flag")
def test_it_opens_with_praise_and_one_lesson(qtbot, opened):
    dialog = opened()
    wait(qtbot, dialog)
    highlights = dialog.highlights
    assert "You played as well as Expert at " in highlights.praise.text.text()
    assert highlights.y() < dialog.form.table.mapTo(dialog.form.content, QPoint()).y()
    lesson = main_lesson(dialog.decisions.verdicts)
    assert highlights.lesson.text.text().startswith(highlights.maxim(lesson.habit))
    dialog.form.only_flagged.click()
    highlights.lesson.button.click()
    assert dialog.decisions.verdicts[dialog.form.table.currentIndex().row()] == lesson.verdicts[0]
    assert len({highlights.maxim(habit) for habit in Habit}) == len(Habit)


@pytest.mark.parametrize(
    ("feats", "score", "praise", "gain"),
    [
        (Feats(1, 1, 1, 9, 80), 0, "You went out, and nobody can do better than 0.", "on average"),
        (Feats(1, 0, 1, 8, 77), 3, "Nobody had a lower score than you.", "on average"),
        (Feats(4, 2, 3, 30, 300), 40, "You went out in 2 rounds.", "would have saved"),
        (Feats(4, 0, 1, 30, 300), 40, "Nobody had a lower score than you in 1 round.", "would"),
        (
            Feats(1, 0, 0, 4, 31),
            50,
            "You laid 4 tiles, which kept 31 pips off your score.",
            "would",
        ),
    ],
)
def test_a_review_of_one_mistake_still_praises_and_promises_no_more_than_was_scored(
    qtbot, context, match, feats, score, praise, gain
):
    decision = played_by(match.rounds[0], 0).decisions[0]
    mistake = Verdict(decision, decision.played, [], Cost(Estimate(5, 0.1), Estimate(5, 0.1)))
    highlights = Highlights(CoachWords("ABCD"))
    qtbot.addWidget(highlights)
    highlights.show_review(Review([mistake], score, 0, 0, 0, feats))
    assert highlights.praise.text.text() == praise
    assert gain in highlights.lesson.text.text()


def test_progress_names_the_round(opened, match):
    while not match.round.is_over:
        match.round.play(match.round.legal_moves()[0])
    dialog = opened()
    assert dialog.form.status.text().startswith("Going through round 1 of 2")
    dialog.close()


def test_it_can_be_cancelled_and_started_again(qtbot, opened):
    dialog = opened()
    assert dialog.form.progress.isVisible()
    dialog.form.stop.click()
    qtbot.wait(100)
    assert dialog.form.status.text() == "The review was stopped."
    assert not dialog.form.findings.isVisible()
    qtbot.keyClick(dialog.form.again, Qt.Key.Key_Space)
    assert dialog.form.progress.isVisible()
    wait(qtbot, dialog)


def test_a_round_in_play_is_not_reviewed(opened):
    dialog = opened(rounds=[2])
    assert dialog.form.status.text() == "There is nothing to review until a round has ended."
    assert not dialog.form.progress.isVisible()
