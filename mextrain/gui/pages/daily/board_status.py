"""Sentences about the shared board: its results, what waits to be sent, and any trouble."""

from __future__ import annotations

import datetime

from PySide6.QtCore import QObject

from mextrain.daily.results import ResultCause
from mextrain.gui.net.client import HttpFailure
from mextrain.gui.pages.daily.board_link import BoardLink
from mextrain.gui.text import isolated
from mextrain.store.daily_board import BoardRecords

_NAME_PROBLEMS = (ResultCause.NAME_TAKEN, ResultCause.BAD_NAME)


def needs_the_player(records: BoardRecords, link: BoardLink) -> bool:
    """Whether the board has refused the name of a result that waits to be sent."""
    return any(link.why_held(each) in _NAME_PROBLEMS for each in records.waiting())


class BoardWords(QObject):
    def describe(
        self, records: BoardRecords, link: BoardLink, day: datetime.date, person: str
    ) -> str:
        address = records.address()
        if address is None:
            return ""
        board, waiting = link.board(day), records.waiting()
        lines = []
        if link.trouble is not None and not link.is_busy:
            lines.append(self.trouble(link.trouble).format(address=address))
        elif board is None:
            asking = self.tr("Asking the board at {address}…")
            lines.append(asking.format(address=address))
        else:
            count = self.tr("%n result(s) on the board at {address}.", "", board.players)
            lines.append(count.format(address=address))
        held = [(each.result.name, link.why_held(each)) for each in waiting]
        lines += [
            self._held(cause).format(name=isolated(name))
            for name, cause in held
            if cause is not None
        ]
        if queued := sum(cause is None for _, cause in held):
            lines.append(
                self.tr("%n result(s) will be sent later.", "", queued)
                if not link.is_busy
                else self.tr("Sending %n result(s)…", "", queued)
            )
        lines += [
            self._turned_down(sent.refusal).format(name=isolated(sent.board_name))
            for sent in records.sent(day).values()
            if sent.refusal
        ]
        if person and person not in records.members():
            outsider = self.tr("Nothing is sent for {name}. To join, choose Shared board.")
            lines.append(outsider.format(name=isolated(person)))
        return " ".join(dict.fromkeys(lines))

    def trouble(self, trouble: HttpFailure) -> str:
        return {
            HttpFailure.UNREACHABLE: self.tr("The board at {address} cannot be reached just now."),
            HttpFailure.SLOW: self.tr("The board at {address} is taking too long to answer."),
            HttpFailure.BUSY: self.tr("The board at {address} is busy just now."),
            HttpFailure.INSECURE: self.tr("A secure connection to {address} could not be made."),
            HttpFailure.NONSENSE: self.tr(
                "{address} does not answer like a Mexican Train board. Is the address right?"
            ),
        }[trouble]

    def _held(self, cause: ResultCause) -> str:
        if cause in _NAME_PROBLEMS:
            return self.tr("The name {name} is not free there. Choose another under Shared board.")
        if cause is ResultCause.FUTURE_DATE:
            return self.tr(
                "The day of a result has not begun on the board. Is this computer's date right?"
            )
        return self.tr(
            "The board may run another version of Mexican Train, so a result is kept for later."
        )

    def _turned_down(self, refusal: str) -> str:
        if refusal == ResultCause.ALREADY_PLAYED.value:
            return self.tr("The board already has a different result from {name} for this day.")
        return self.tr("The board did not accept the match of {name} as legal and finished.")
