"""What a review opens with: what went well, and the one thing to work on."""

from __future__ import annotations

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout, QWidget

from mextrain.bots.coach.lessons import Habit, Lesson, main_lesson
from mextrain.bots.coach.review import Feats, Review, Verdict
from mextrain.gui import theme, widgets
from mextrain.words.coach_words import CoachWords, whole


class Highlight(QFrame):
    """A heading, a few sentences, and a button that picks the choice they speak of."""

    picked = Signal(object)  # a Verdict

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._verdict: Verdict | None = None
        self.text = widgets.label(wrap=True)
        self.button = widgets.button(
            self.tr("Show me"), lambda: self.picked.emit(self._verdict), "compact"
        )
        self.button.setAutoDefault(False)
        self.button.setAccessibleName(f"{title}: {self.button.text()}")
        header = QHBoxLayout()
        header.addWidget(widgets.label(title, "strong", wrap=True), 1)
        header.addWidget(self.button)
        policy = self.button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # so that the two cards stay in line
        self.button.setSizePolicy(policy)
        column = QVBoxLayout(self)
        column.setSpacing(theme.px(2))
        column.addLayout(header)
        column.addWidget(self.text)
        column.addStretch(1)

    def tell(self, text: str, verdict: Verdict | None) -> None:
        self._verdict = verdict
        self.text.setText(text)
        self.button.setVisible(verdict is not None)


class Highlights(QWidget):
    """The two cards at the top of a review."""

    def __init__(self, words: CoachWords) -> None:
        super().__init__()
        self._words = words
        self.praise = Highlight(self.tr("What went well"))
        self.lesson = Highlight(self.tr("One thing to work on"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.praise, 1)
        row.addWidget(self.lesson, 1)

    def show_review(self, review: Review) -> None:
        finest, lesson = review.finest, main_lesson(review.verdicts)
        feats = review.feats
        praise = [self._result(feats), self._tally(review), finest and self._finest(finest)]
        self.praise.tell(" ".join(filter(None, praise)) or self._laid(feats), finest)
        advice = self._advice(lesson, review.score)
        self.lesson.tell(advice, lesson.verdicts[0] if lesson else None)

    def _result(self, feats: Feats) -> str:
        if not feats.scored_least:
            return ""
        if feats.rounds == 1 and feats.went_out:
            return self.tr("You went out, and nobody can do better than 0.")
        if feats.rounds == 1:
            return self.tr("Nobody had a lower score than you.")
        if feats.went_out:
            return self.tr("You went out in %n round(s).", "", feats.went_out)
        return self.tr("Nobody had a lower score than you in %n round(s).", "", feats.scored_least)

    def _tally(self, review: Review) -> str:
        good, total = sum(verdict.is_good for verdict in review.verdicts), len(review.verdicts)
        if not good:
            return ""
        if good == total:
            return self.tr("You played as well as Expert at every choice.")
        text = self.tr("You played as well as Expert at {good} of your {total} choices.")
        return text.format(good=good, total=total)

    def _laid(self, feats: Feats) -> str:
        if not feats.tiles_laid:
            return self.tr("You never had a choice to make.")
        text = self.tr(
            "You laid %n tile(s), which kept {pips} off your score.", "", feats.tiles_laid
        )
        return text.format(pips=self.tr("%n pip(s)", "", feats.pips_laid))

    def _finest(self, verdict: Verdict) -> str:
        text = self.tr(
            "Your best: {move}. That saved about %n pip(s) over just laying the heaviest tile.",
            "",
            whole(verdict.pips_saved),
        )
        return text.format(move=self._words.name_of(*verdict.decision))

    def _advice(self, lesson: Lesson | None, score: int) -> str:
        if lesson is None:
            return self.tr("Nothing stands out: none of your choices clearly cost you pips.")
        # The sum is of the costs as the list shows them.
        pips = sum(whole(verdict.pips_lost) for verdict in lesson.verdicts)
        if lesson.habit is Habit.WORK_OUT_THE_END:
            gain = self.tr("Against best play, that was worth %n pip(s) on your rival.", "", pips)
        elif pips > score:
            gain = self.tr(
                "Things went your way this time, but on average that saves about %n pip(s).",
                "",
                pips,
            )
        else:
            gain = self.tr("That would have saved you about %n pip(s).", "", pips)
        return f"{self.maxim(lesson.habit)} {gain}"

    def maxim(self, habit: Habit) -> str:
        """A habit as one player would put it to another."""
        return {
            Habit.PLAN_THE_OPENING: self.tr(
                "Line up your longest train in the rack before you lay its first tile."
            ),
            Habit.KEEP_THE_TRAIN: self.tr(
                "Look after your own train: keep the tiles that follow on from its end."
            ),
            Habit.SPARES_FIRST: self.tr(
                "Get rid of your odd tiles whenever another train will take them. Yours can wait."
            ),
            Habit.SHED_WEIGHT: self.tr(
                "When it does your train no harm, get rid of the heavier tile."
            ),
            Habit.HOLD_A_COVER: self.tr("Save a double until you hold a tile to lay after it."),
            Habit.SHED_DOUBLES: self.tr(
                "Lay a double while you have the chance: it fits only one number."
            ),
            Habit.LIFT_THE_MARKER: self.tr(
                "Take your marker off as soon as you can, before others spoil your train."
            ),
            Habit.LEAVE_THE_MARKER: self.tr(
                "If you cannot go on with your train, leave the marker on and let others move it."
            ),
            Habit.HINDER: self.tr("Leave the others an end that is hard for them to match."),
            Habit.GO_OUT: self.tr(
                "With few tiles left, look for a way to lay them all. A double earns a second tile."
            ),
            Habit.WAIT: self.tr("When the others are stuck and drawing, do not hurry to go out."),
            Habit.LOOK_AHEAD: self.tr(
                "Before you lay a tile, look at what you will be able to lay next turn."
            ),
            Habit.WORK_OUT_THE_END: self.tr(
                "Once the boneyard is empty, your rival holds every tile that you cannot see. "
                "Work out their reply before you lay."
            ),
        }[habit]
