"""The one thing to learn from a review: the habit behind the mistakes that cost most."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from mextrain.bots.coach.faults import Flaw
from mextrain.bots.coach.review import Verdict


class Habit(Enum):
    """A piece of advice that covers several kinds of mistake."""

    PLAN_THE_OPENING = auto()
    KEEP_THE_TRAIN = auto()
    SPARES_FIRST = auto()
    SHED_WEIGHT = auto()
    HOLD_A_COVER = auto()
    SHED_DOUBLES = auto()
    LIFT_THE_MARKER = auto()
    LEAVE_THE_MARKER = auto()
    HINDER = auto()
    GO_OUT = auto()
    WAIT = auto()
    LOOK_AHEAD = auto()
    WORK_OUT_THE_END = auto()


class Lesson(NamedTuple):
    """A habit, and the choices that went against it, the costliest first."""

    habit: Habit
    verdicts: list[Verdict]

    @property
    def pips(self) -> float:
        return sum(verdict.pips_lost for verdict in self.verdicts)


HABITS = {
    Flaw.MISSES_GOING_OUT: Habit.GO_OUT,
    Flaw.GOES_OUT_EARLY: Habit.WAIT,
    Flaw.STUCK_ON_DOUBLE: Habit.HOLD_A_COVER,
    Flaw.DEAD_END: Habit.KEEP_THE_TRAIN,
    Flaw.SHORTER_CHAIN: Habit.KEEP_THE_TRAIN,
    Flaw.USES_CHAIN_TILE: Habit.KEEP_THE_TRAIN,
    Flaw.MISSES_LATE_OPENING: Habit.PLAN_THE_OPENING,
    Flaw.KEEPS_MARKER: Habit.LIFT_THE_MARKER,
    Flaw.SHUTS_DEAD_TRAIN: Habit.LEAVE_THE_MARKER,
    Flaw.LIFTS_DOUBLE: Habit.HINDER,
    Flaw.ONE_TILE_ONLY: Habit.SHED_DOUBLES,
    Flaw.OWN_TRAIN_COULD_WAIT: Habit.SPARES_FIRST,
    Flaw.NOTHING_NEXT: Habit.LOOK_AHEAD,
    Flaw.MORE_TILES: Habit.PLAN_THE_OPENING,
    Flaw.MORE_PIPS: Habit.SHED_WEIGHT,
    Flaw.KEEPS_DOUBLE: Habit.SHED_DOUBLES,
    Flaw.KEEPS_STRAY: Habit.SPARES_FIRST,
    Flaw.EASY_END: Habit.HINDER,
}


def main_lesson(verdicts: Iterable[Verdict]) -> Lesson | None:
    """The habit whose mistakes cost most in all, or None if no choice was clearly costly."""
    lessons: dict[Habit, Lesson] = {}
    for verdict in sorted(verdicts, key=lambda verdict: -verdict.pips_lost):
        if verdict.is_flagged:
            habit = _habit(verdict)
            lessons.setdefault(habit, Lesson(habit, [])).verdicts.append(verdict)
    return max(lessons.values(), key=lambda lesson: lesson.pips, default=None)


def _habit(verdict: Verdict) -> Habit:
    if verdict.is_exact:
        return Habit.WORK_OUT_THE_END
    habit = HABITS[verdict.fault.flaw] if verdict.fault else Habit.LOOK_AHEAD
    is_about_choice_of_tiles = habit in (Habit.SPARES_FIRST, Habit.SHED_WEIGHT, Habit.LOOK_AHEAD)
    if verdict.decision.view.in_opening and is_about_choice_of_tiles:
        return Habit.PLAN_THE_OPENING
    return habit
