"""The message that Share copies, and what pasting a friend's does."""

from __future__ import annotations

import datetime
from typing import NamedTuple

from PySide6.QtCore import QObject

from mextrain.daily import codes
from mextrain.daily.results import DailyResult, ResultCause, ResultRefused
from mextrain.gui.text import daily_words, isolated
from mextrain.store.daily import DailyRecords

_MOST_LINES = 3


class Pasted(NamedTuple):
    """`day` is the latest with a good result, and `lines` tell the player what happened."""

    day: datetime.date | None
    lines: list[str]
    has_problems: bool


class Sharing(QObject):
    """Writes the message that shares a result, and reads those of friends."""

    def message(self, result: DailyResult, streak: int) -> str:
        """Scores alone: no tile, and nothing about how a round went."""
        title = self.tr("Mexican Train daily, {date}")
        score = self.tr("{name}: %n pip(s)", "", result.total)
        rounds = self.tr("Rounds: {pips}")
        lines = [
            "\N{STEAM LOCOMOTIVE} " + title.format(date=daily_words.long_date(result.day)),
            score.format(name=isolated(result.name)),
            rounds.format(pips=" · ".join(map(str, result.rounds))),
            *([daily_words.streak(streak)] if streak > 1 else []),
            codes.encode(result),
        ]
        return "\n".join(lines)

    def add_friends(self, records: DailyRecords, text: str, today: datetime.date) -> Pasted:
        found = codes.find(text, today)
        problems = [self._refusal(refusal.cause) for refusal in found.refusals]
        added: list[DailyResult] = []
        known: list[DailyResult] = []
        for result in found.results:
            try:
                (added if records.add_friend(result) else known).append(result)
            except ResultRefused:
                problem = self.tr(
                    "{name} already has a different result for {date}. "
                    "To replace it, select that row and remove it first."
                )
                problems.append(
                    problem.format(
                        name=isolated(result.name), date=daily_words.long_date(result.day)
                    )
                )
        day = max((result.day for result in added or known), default=None)
        lines = [*self._news(added, known), *list(dict.fromkeys(problems))[:_MOST_LINES]]
        return Pasted(day, lines, bool(problems))

    def _news(self, added: list[DailyResult], known: list[DailyResult]) -> list[str]:
        """By name for a few results, and as counts for a whole conversation."""
        lines = []
        if len(added) > _MOST_LINES:
            lines.append(self.tr("Checked and added %n result(s).", "", len(added)))
        else:
            for result in added:
                line = self.tr("Checked and added: {name}, %n pip(s).", "", result.total)
                lines.append(line.format(name=isolated(result.name)))
        if len(known) == 1:
            line = self.tr("{name} is on the leaderboard already.")
            lines.append(line.format(name=isolated(known[0].name)))
        elif known:
            lines.append(self.tr("Listed already: %n result(s).", "", len(known)))
        return lines

    def _refusal(self, cause: ResultCause) -> str:
        return {
            ResultCause.NO_CODE: self.tr(
                "No result code. Copy the whole message, with its MXT line."
            ),
            ResultCause.DAMAGED: self.tr(
                "A result code is damaged or cut short. Copy the whole message again."
            ),
            ResultCause.UNKNOWN_VERSION: self.tr("A result is from another version. Try updating."),
            ResultCause.FUTURE_DATE: self.tr(
                "A result is for a day that has not begun here. Paste it again on that day."
            ),
            ResultCause.BAD_NAME: self.tr("A result code holds a name that cannot be shown."),
            ResultCause.ILLEGAL: self.tr("The moves in a result code are not a legal match."),
            ResultCause.UNFINISHED: self.tr("The match in a result code is unfinished."),
            ResultCause.TOO_LARGE: self.tr("That is too much text. Paste fewer messages."),
        }[cause]
