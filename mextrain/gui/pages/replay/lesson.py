"""The moments that the review page goes through, and how far the player has got with them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from mextrain.bots.coach.adviser import (
    Adviser,
    Played,
    Review,
    Verdict,
    levels_of,
    moments,
    played_by,
    review,
)
from mextrain.engine import Aid, Match
from mextrain.gui.core.context import Context
from mextrain.gui.core.jobs import Job
from mextrain.gui.pages.setup import known_people
from mextrain.store.mistakes import Mistake, MistakeRecords
from mextrain.words.coach_words import CoachWords
from mextrain.words.phrases import Phrases

# So that a match's review does not work its rounds out again.
_reviewed: dict[tuple[Played, tuple[str | None, ...]], Review] = {}
_MOST_KEPT = 40


class Moment(NamedTuple):
    match: Match
    verdict: Verdict

    @property
    def mistake(self) -> Mistake:
        view = self.verdict.view
        return Mistake(self.match, view.seat or 0, view.round_number, len(view.history))


class Lesson(Phrases):
    """It outlasts its page, which is built afresh for each moment."""

    def __init__(self, context: Context, start: Mistake) -> None:
        super().__init__()
        self.context = context
        self.moments: list[Moment] = []
        self.seats: list[int] = []  # whose choices can be reviewed instead
        self.is_ready = False
        self.index = 0
        self.is_answered = False
        self.tried: Verdict | None = None  # the player's new try at the present moment
        self._start = start

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.index] if self.index < len(self.moments) else None

    @property
    def place(self) -> Mistake:
        """Where the table stands: at the present moment, or else at the last."""
        return (self.moment or self.moments[-1]).mistake if self.moments else self._start

    def answer(self, tried: Verdict | None) -> None:
        """Take the player's try, or None if they asked to be shown."""
        self.is_answered, self.tried = True, tried

    def go_on(self) -> None:
        self.index, self.is_answered, self.tried = self.index + 1, False, None

    def work(self, job: Job) -> object:
        """Find the moments, on another thread."""
        raise NotImplementedError

    def take(self, found: Any) -> None:
        """Take what `work` found."""
        raise NotImplementedError

    def summary(self) -> str:
        raise NotImplementedError

    def for_seat(self, seat: int) -> Lesson:
        return self


class MatchLesson(Lesson):
    """The choices that cost most in these ended rounds, for `seat` or else for this player."""

    def __init__(
        self, context: Context, match: Match, numbers: Sequence[int], seat: int | None = None
    ) -> None:
        seats = [n for n, each in enumerate(match.seats) if each.is_person] or [0]
        if seat is None:
            me = known_people.host(context.settings)
            seat = next((n for n in seats if match.seats[n].name == me), seats[0])
        super().__init__(context, Mistake(match, seat, numbers[0], 0))
        self.seats, self._numbers = seats, numbers
        rounds = (one for one in match.ended_rounds() if one.number in numbers)
        # The thread is given the seat's own Views, and never the match.
        self._played = [played_by(one, seat) for one in rounds if seat not in one.absent]
        self._levels = levels_of(match.seats)
        self._reviews: list[Review] = []

    def for_seat(self, seat: int) -> Lesson:
        return MatchLesson(self.context, self._start.match, self._numbers, seat)

    def work(self, job: Job) -> list[Review]:
        adviser = Adviser(self._levels, job.cancel)
        found: list[Review] = []
        for played in self._played:
            job.report(len(found), len(self._played))
            found.append(_reviewed.get((played, self._levels)) or review(played, adviser))
        return found

    def take(self, found: Any) -> None:
        (match, seat, *_), today = self._start, self.context.today()
        self._reviews, self.is_ready = found, True
        self.moments = [Moment(match, verdict) for verdict in moments(found)]
        if len(_reviewed) > _MOST_KEPT:
            _reviewed.clear()
        for played, one in zip(self._played, self._reviews, strict=True):
            _reviewed[played, self._levels] = one
        if not match.seats[seat].is_person or Aid.STAND_IN in match.aids(seat):
            return  # the choices may not have been theirs
        records = MistakeRecords(self.context.store, match.seats[seat].name)
        day = match.label.date.date() if match.label.date else today
        for played, one in zip(self._played, self._reviews, strict=True):
            records.note_round(match, played.dealt.round_number, day, one.given_away)
        for moment in self.moments:
            records.note_mistake(moment.mistake, today)

    def summary(self) -> str:
        return CoachWords().summary(self._reviews, self._start.match.rules.partners)


class MistakesLesson(Lesson):
    """A person's earlier mistakes that are `due`."""

    def __init__(self, context: Context, person: str, due: Sequence[Mistake]) -> None:
        super().__init__(context, due[0])
        self._records = MistakeRecords(context.store, person)
        self._due = due
        self._right = 0

    def work(self, job: Job) -> list[Moment]:
        return [
            Moment(match, Adviser(levels_of(match.seats), job.cancel).judge(view, line))
            for match, seat, number, count in self._due
            for view, line in played_by(match.rounds[number - 1], seat).choices
            if len(view.history) == count
        ]

    def take(self, found: Any) -> None:
        self.moments, self.is_ready = [each for each in found if each.verdict.pips], True
        # A later coach may see no fault in one.
        for mistake in set(self._due) - {moment.mistake for moment in self.moments}:
            self._records.note_try(mistake, self.context.today(), is_right=True)

    def answer(self, tried: Verdict | None) -> None:
        super().answer(tried)
        is_right = tried is not None and not tried.pips
        self._right += is_right
        self._records.note_try(self.place, self.context.today(), is_right)

    def summary(self) -> str:
        text = self.tr("You got {right} of {all} right. A mistake comes back until you do.")
        return text.format(right=self._right, all=len(self.moments))
