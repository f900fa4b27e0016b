"""The tables' score cards on phones. docs/protocol.md describes the requests."""

from __future__ import annotations

import hmac
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication

from mextrain.gui.pages.together.listener import Listener
from mextrain.gui.text.pad_words import PadWords
from mextrain.gui.text.tournament_words import TournamentWords
from mextrain.host.commands import Cause, Refused
from mextrain.host.wire import CardRequest, WireCard, WireSheet
from mextrain.pad import EntryError, Pad, PadSpot, Score, add_up, doubts
from mextrain.server.running import ServerThread
from mextrain.server.tables.app import create_card_app
from mextrain.store import StoreError
from mextrain.tournament.tournament import sitting_of

if TYPE_CHECKING:
    from mextrain.gui.pages.tournament.desk import Desk


class Phones(QObject):
    """Requests are answered on the window's thread, in turn with the organiser's own entries."""

    _asked = Signal(object, object)  # a future, and the function that answers it

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._store = desk, desk.context.store
        self._asked.connect(self._settle, Qt.ConnectionType.QueuedConnection)
        self.listener = Listener(desk.context.settings, self)
        self.listener.start(ServerThread(create_card_app(self._ask)))

    def path(self, pad: Pad) -> str:
        return f"/s/{self._desk.tournament.code(sitting_of(pad).table)}/"

    def _ask(self, code: str, language: str, asked: CardRequest | None) -> Future[WireCard]:
        answer = Future[WireCard]()
        self._asked.emit(answer, partial(self._answer, code, language or "en", asked))
        return answer

    def _settle(self, answer: Future[WireCard], work: Callable[[], WireCard]) -> None:
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(work())
            except StoreError as error:
                answer.set_exception(Refused(Cause.UNAVAILABLE, str(error)))
            except Exception as error:  # which the server answers or logs
                answer.set_exception(error)

    def _answer(self, code: str, language: str, asked: CardRequest | None) -> WireCard:
        desk, path = self._desk, f"/s/{code}/".encode(errors="replace")
        pads = reversed([*desk.tournament.pads.items()])
        pad_id = next((i for i, p in pads if hmac.compare_digest(self.path(p).encode(), path)), 0)
        if not pad_id:
            raise Refused(Cause.NO_TABLE, "There is no table at this link.")
        desk.follow(pad_id, pad := self._store.load_pad(pad_id).pad)
        if asked and asked["pad"] != pad_id:
            raise Refused(Cause.STALE, "The table has begun another game.")
        if asked and (after := _entered(pad, asked, language)) != pad:
            if not self._is_open(pad_id):
                raise Refused(Cause.NOT_ALLOWED, "Only the organiser can correct this game now.")
            self._save(pad_id, pad := desk.timed(pad_id, after))
        return self._card(pad_id, pad, language)

    def _is_open(self, pad_id: int) -> bool:
        return pad_id in self._desk.tournament.tables and not self._desk.tournament.is_over

    def _save(self, pad_id: int, pad: Pad) -> None:
        page = self._desk.pad_page
        page = page if page and page.scorer.id == pad_id else None
        # The pad's menu and its questions hold the pad as it was, and would write that back.
        if page and (QApplication.activeModalWidget() or QApplication.activePopupWidget()):
            raise Refused(Cause.TOO_MANY, "The organiser is changing this table.", wait=3)
        saved = self._store.claim_pad(pad_id)
        saved.pad = pad
        self._store.save(saved)
        if page:
            page.follow_phone()
        else:
            self._store.release(pad_id)
        self._desk.follow(pad_id, pad)

    def _card(self, pad_id: int, pad: Pad, language: str) -> WireCard:
        words, told, sheet = PadWords(pad, language), TournamentWords(language), pad.sheet
        is_open, seconds = self._is_open(pad_id), None if pad.is_over else self._desk.seconds
        return {
            "pad": pad_id,
            "title": told.sitting(sitting_of(pad)),
            "note": told.clock(0) if seconds == 0 else words.instructions(),
            "doubt": next(map(words.question, reversed(doubts(pad))), ""),
            "seconds": seconds,
            "names": list(pad.names),
            "cells": [
                [c.pips if isinstance(c, Score) else "away" if c else None for c in line.cells]
                for line in pad.lines[: pad.round_number - pad.is_over if is_open else 0]
            ],
            "sheet": cast(WireSheet, sheet.to_dict()),
            "totals": list(sheet.totals),
            "places": list(sheet.places),
        }


def _entered(pad: Pad, asked: CardRequest, language: str) -> Pad:
    """With all the entries or none. One that the pad holds already is no change, and no clash."""
    for entry in asked["entries"]:
        seat = pad.names.index(entry["who"]) if entry["who"] in pad.names else -1
        if not pad.can_enter(spot := PadSpot(asked["round"], seat)):
            raise Refused(Cause.STALE, "The card has no such cell now.")
        words, cell = PadWords(pad, language), pad.cell(spot)
        try:
            pips = add_up(entry["text"])
        except EntryError as error:
            text = f"{words.spot(spot)}: {words.refusal(error)}"
            raise Refused(Cause.MALFORMED, text, reason="entry") from None
        there = cell.pips if isinstance(cell, Score) else cell
        if pips is not None and pips != there:
            if there != entry["was"]:
                raise Refused(Cause.STALE, "Someone else has changed that cell.")
            pad = pad.entered(spot, pips)
    return pad
