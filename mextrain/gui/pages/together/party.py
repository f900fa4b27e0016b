"""This computer's part in a shared table, from the lobby until it leaves."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from mextrain.engine import name_key
from mextrain.gui.core.context import Context
from mextrain.gui.net.client import Reply
from mextrain.gui.pages.together.client import TableClient
from mextrain.gui.pages.together.roster import Roster
from mextrain.host.state import Json
from mextrain.words.table_words import TableWords

if TYPE_CHECKING:
    from mextrain.gui.pages.together.hosting import Hosting


class Party(QObject):
    """`hosting` is given if the table is run here."""

    changed = Signal()
    news = Signal(str)  # a phrase, what the host did, or why something was refused
    second_screen_wanted = Signal()
    set_up_wanted = Signal()

    def __init__(
        self, context: Context, client: TableClient, hosting: Hosting | None, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.context = context
        self.client = client
        self.hosting = hosting
        self.words = TableWords()
        self.expected: set[str] = set()  # the keys of names that the host has vouched for
        self._heard: int | None = None
        client.setParent(self)
        client.changed.connect(self._follow)
        context.settings.changed.connect(self._follow_setting)

    @property
    def roster(self) -> Roster | None:
        return self.client.roster

    @property
    def is_waiting_for_others(self) -> bool:
        """Whether everyone who plays at this computer has asked for the next deal."""
        places = self.roster.places if self.roster else ()
        return all(places[seat].is_ready or places[seat].is_away for seat in self.client.seats)

    @property
    def trouble(self) -> str:
        """Why the table is not answering, or nothing."""
        return self.words.trouble(self.client.trouble, self.roster.phase if self.roster else "")

    def command(
        self, do: str, then: Callable[[Json], object] | None = None, **more: object
    ) -> None:
        """One of the host's commands. `then` is given the answer to one that succeeds."""
        self.client.post("host", None, {"do": do, **more}, partial(self._answered, then))

    def act(self, do: str) -> None:
        """Something that is no move, for the first seat of this computer."""
        seat = next(iter(self.client.seats), None)
        self.client.post("act", seat, {"do": do}, self.tell_refusal)

    def go_on(self) -> None:
        """Ask for the deal. The host, once ready too, deals without waiting for the rest."""
        assert self.roster
        if self.hosting and self.is_waiting_for_others:
            self.command("next", at=self.roster.at)
            return
        for seat in self.client.seats:
            self.client.post("act", seat, {"do": "ready", "at": self.roster.at}, self.tell_refusal)

    def tell_refusal(self, answer: Reply) -> None:
        # A stale request is a second press of something that has worked.
        if answer.cause not in ("", "stale") or answer.body.get("reason") == "gone":
            self.news.emit(self.words.refusal(answer.cause, answer.body))

    def _answered(self, then: Callable[[Json], object] | None, answer: Reply) -> None:
        self.tell_refusal(answer)
        if then and not answer.cause:
            then(answer.body)

    def _follow_setting(self, name: str) -> None:
        if name == "pace":
            self._set_pace()

    def _set_pace(self) -> None:
        if self.hosting and self.roster and self.roster.pace != self.context.settings.pace:
            self.command("set_up", pace=self.context.settings.pace)

    def _follow(self) -> None:
        self.changed.emit()
        if not (roster := self.roster):
            return
        if roster.phase != "lobby":  # so that the next match does not ask about them
            self.expected |= {name_key(place.name) for place in roster.places}
        if self._heard is None:
            self._set_pace()  # the table has that of its last evening
        lines = {each["number"]: each["text"] for each in roster.messages}
        heard, self._heard = self._heard, max([self._heard or 0, *lines])
        for number in sorted(lines):
            if heard is not None and number > heard:
                self.news.emit(lines[number])
