"""The message that Share copies, and what pasting a friend's does."""

from __future__ import annotations

import datetime
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from mextrain.daily import codes
from mextrain.daily.results import Cause, Refused, Result
from mextrain.gui.daily import words
from mextrain.store.daily import DailyRecords


class Pasted(NamedTuple):
    """`day` is that of the last good result, and `lines` tell the player what happened."""

    day: datetime.date | None
    lines: list[str]
    has_problems: bool


def message(result: Result, streak: int) -> str:
    """Scores alone: no tile, and nothing about how a round went."""
    title = QCoreApplication.translate("Daily", "Mexican Train daily, {date}")
    score = QCoreApplication.translate("Daily", "{name}: %n pip(s)", "", result.total)
    rounds = QCoreApplication.translate("Daily", "Rounds: {pips}")
    lines = [
        "\N{STEAM LOCOMOTIVE} " + title.format(date=words.long_date(result.day)),
        score.format(name=result.name),
        rounds.format(pips=" · ".join(map(str, result.rounds))),
        *([words.streak(streak)] if streak > 1 else []),
        codes.encode(result),
    ]
    return "\n".join(lines)


def add_friends(records: DailyRecords, text: str, today: datetime.date) -> Pasted:
    found = codes.find(text, today)
    lines, problems = [], [_refusal(refusal.cause) for refusal in found.refusals]
    day = None
    for result in found.results:
        try:
            is_new = records.add_friend(result)
        except Refused:
            problem = QCoreApplication.translate(
                "Daily",
                "{name} already has a different result for {date}. "
                "To replace it, select that row and remove it first.",
            )
            problems.append(problem.format(name=result.name, date=words.long_date(result.day)))
            continue
        if is_new:
            line = QCoreApplication.translate(
                "Daily", "Checked and added: {name}, %n pip(s).", "", result.total
            )
        else:
            line = QCoreApplication.translate("Daily", "{name} is on the leaderboard already.")
        lines.append(line.format(name=result.name))
        day = result.day
    return Pasted(day, [*lines, *dict.fromkeys(problems)], bool(problems))


def _refusal(cause: Cause) -> str:
    return {
        Cause.NO_CODE: QCoreApplication.translate(
            "Daily", "There is no result code here. Copy the whole message, with its MXT line."
        ),
        Cause.DAMAGED: QCoreApplication.translate(
            "Daily", "A result code is damaged or cut short. Copy the whole message again."
        ),
        Cause.UNKNOWN_VERSION: QCoreApplication.translate(
            "Daily", "A result code is from another version of Mexican Train. Try updating."
        ),
        Cause.FUTURE_DATE: QCoreApplication.translate(
            "Daily", "A result is for a day that has not begun here. Paste it again on that day."
        ),
        Cause.BAD_NAME: QCoreApplication.translate(
            "Daily", "A result code holds a name that cannot be shown."
        ),
        Cause.ILLEGAL: QCoreApplication.translate(
            "Daily", "The moves in a result code are not a legal game."
        ),
        Cause.UNFINISHED: QCoreApplication.translate(
            "Daily", "The game in a result code is unfinished."
        ),
        Cause.TOO_LARGE: QCoreApplication.translate(
            "Daily", "That is too much text. Paste fewer messages at a time."
        ),
    }[cause]
