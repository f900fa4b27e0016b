"""A calm line or two on how things stand with the shared board."""

from __future__ import annotations

import datetime

from PySide6.QtCore import QCoreApplication

from mextrain.daily.results import ResultCause
from mextrain.gui.net.client import HttpFailure
from mextrain.gui.pages.daily.board_link import BoardLink
from mextrain.gui.text import isolated
from mextrain.store.daily_board import BoardRecords

_NAME_PROBLEMS = (ResultCause.NAME_TAKEN, ResultCause.BAD_NAME)


def describe(records: BoardRecords, link: BoardLink, day: datetime.date, person: str) -> str:
    address = records.address()
    if address is None:
        return ""
    board, waiting = link.board(day), records.waiting()
    lines = []
    if link.trouble is not None and not link.is_busy:
        lines.append(trouble_text(link.trouble).format(address=address))
    elif board is None:
        asking = QCoreApplication.translate("Daily", "Asking the board at {address}…")
        lines.append(asking.format(address=address))
    else:
        count = QCoreApplication.translate(
            "Daily", "%n result(s) on the board at {address}.", "", board.players
        )
        lines.append(count.format(address=address))
    held = [(each.result.name, link.why_held(each)) for each in waiting]
    lines += [_held(cause).format(name=isolated(name)) for name, cause in held if cause is not None]
    if queued := sum(cause is None for _, cause in held):
        lines.append(
            QCoreApplication.translate("Daily", "%n result(s) will be sent later.", "", queued)
            if not link.is_busy
            else QCoreApplication.translate("Daily", "Sending %n result(s)…", "", queued)
        )
    lines += [
        _turned_down(sent.refusal).format(name=isolated(sent.board_name))
        for sent in records.sent(day).values()
        if sent.refusal
    ]
    if person and person not in records.members():
        outsider = QCoreApplication.translate(
            "Daily", "Nothing is sent for {name}. To join, choose Shared board."
        )
        lines.append(outsider.format(name=isolated(person)))
    return " ".join(dict.fromkeys(lines))


def needs_the_player(records: BoardRecords, link: BoardLink) -> bool:
    """Whether a result is held up by something that waiting will not mend."""
    return any(link.why_held(each) in _NAME_PROBLEMS for each in records.waiting())


def trouble_text(trouble: HttpFailure) -> str:
    return {
        HttpFailure.UNREACHABLE: QCoreApplication.translate(
            "Daily", "The board at {address} cannot be reached just now."
        ),
        HttpFailure.SLOW: QCoreApplication.translate(
            "Daily", "The board at {address} is taking too long to answer."
        ),
        HttpFailure.BUSY: QCoreApplication.translate(
            "Daily", "The board at {address} is busy just now."
        ),
        HttpFailure.INSECURE: QCoreApplication.translate(
            "Daily", "A secure connection to {address} could not be made."
        ),
        HttpFailure.NONSENSE: QCoreApplication.translate(
            "Daily", "{address} does not answer like a Mexican Train board. Is the address right?"
        ),
    }[trouble]


def _held(cause: ResultCause) -> str:
    if cause in _NAME_PROBLEMS:
        return QCoreApplication.translate(
            "Daily", "The name {name} is not free there. Choose another under Shared board."
        )
    if cause is ResultCause.FUTURE_DATE:
        return QCoreApplication.translate(
            "Daily",
            "The day of a result has not begun on the board. Is this computer's date right?",
        )
    return QCoreApplication.translate(
        "Daily",
        "The board may run another version of Mexican Train, so a result is kept for later.",
    )


def _turned_down(refusal: str) -> str:
    if refusal == ResultCause.ALREADY_PLAYED.value:
        return QCoreApplication.translate(
            "Daily", "The board already has a different result from {name} for this day."
        )
    return QCoreApplication.translate(
        "Daily", "The board did not accept the game of {name} as legal and finished."
    )
