"""The finished sentences that a table sends with a state, so that a phone needs no rule."""

from collections.abc import Sequence
from typing import Any, cast

from mextrain.engine import Event, EventKind
from mextrain.engine.rules import sides_of
from mextrain.host import SeatState
from mextrain.host.wire import TableState, WireWords
from mextrain.words.move_words import MoveWords
from mextrain.words.rule_words import MOST_PIPS
from mextrain.words.table_words import TableWords

# What a move changes. The words about the table itself are made without it, and kept.
_OF_PLAY = {"v", "at", "acting", "log", "returnable", "bare_doubles", "worth", "allowed", "done"}


class Narration:
    """Follows a table for one seat, or for the watchers, and words each move only once."""

    def __init__(self, language: str) -> None:
        self._table_words = TableWords(language)
        self._moves = MoveWords(language=language)
        self._subject: object = None
        self._setting: dict[str, Any] = {}  # the state from which `_about` was made
        self._log: Sequence[Sequence[Event]] = ()
        self._told: list[str] = []

    def words(self, table: TableState, state: SeatState | None) -> WireWords:
        """`state` is the asker's own, once play has begun."""
        setting: dict[str, Any] = {**table, "view": state and {"absent": state.view.absent}}
        for name in _OF_PLAY:
            setting.pop(name, None)
        if setting != self._setting:
            self._follow_subject(table, state)
            self._setting, self._about = setting, self._about_table(cast(TableState, setting))
        told = self._about.copy()
        if state:
            view, moves = state.view, self._moves
            words, extended_to = self._table_words, state.sheet.extended_to
            told["at_once"] = view.opens_at_once
            told["title"] = words.progress(view.round_number, view.rules, extended_to)
            told["status"] = self._status(table, state)
            told["start"] = moves.round_start_and_starter(view)
            told["log"] = self._steps(state.log)
            told["latest"] = self._latest(state) or told["start"]
            if view.is_over:
                told["round_result"] = moves.round_result(view.went_out)
                told["why"] = moves.why(state.sheet, state.revealed or ())
        return told

    def _about_table(self, table: TableState) -> WireWords:
        words = self._table_words
        sides = sides_of(len(table["seats"]), table["rules"].get("partners", False))
        return {
            "language": words.language,
            "numerals": table["rules"]["highest"] > MOST_PIPS,
            "sides": [list(side) for side in sides],
            "at_once": False,
            "title": self._game,
            "sizes": self._sizes,
            "aids": words.aids(table),
            "notes": [words.seat_note(table, seat) for seat in range(len(table["seats"]))],
            "awaited": words.awaited(table),
            "messages": words.messages(table),
            "place": words.place(table),
            "questions": [words.question(asker) for asker in table["waiting"]],
            "evening": words.evening(table),
            "status": "",
            "start": "",
            "log": [],
            "latest": "",
            "round_result": "",
            "why": "",
        }

    def _follow_subject(self, table: TableState, state: SeatState | None) -> None:
        """Start afresh when the rules or the names change."""
        subject = table["rules"], table["rules_name"], state and state.seats
        if subject != self._subject:
            words, seats = self._table_words, state.seats if state else ()
            self._subject, self._log, self._told = subject, (), []
            self._moves = MoveWords(seats, table["you"], words.language, is_touch=True)
            self._game, self._sizes = words.game(table)

    def _status(self, table: TableState, state: SeatState) -> str:
        view, moves, words = state.view, self._moves, self._table_words
        if state.is_over:
            return moves.match_result(state.sheet.winners)
        if view.turn is None:
            return moves.round_result(view.went_out)
        if view.turn == view.seat and not state.seats[view.turn].away:
            return moves.person_turn(view)
        is_at_once = view.opens_at_once and state.acting and view.turn != view.seat
        playing = moves.still_opening(state.acting) if is_at_once else moves.others_turn(view)
        status = words.held_up(table, state.acting) or playing
        if place := self._about["place"]:
            return f"{place} {status}"
        return words.watching(status) if view.seat is None else status

    def _steps(self, log: Sequence[Sequence[Event]]) -> list[str]:
        """A text for each move. Of a run of draws, the last tells them all."""
        known = len(self._log) if log[: len(self._log)] == self._log else 0
        told = self._told[:known]
        for step in range(known, len(log)):
            first = step
            while first and log[first - 1] == log[step]:
                first -= 1
                told[first] = ""
            told.append(self._moves.happened([*log[step]] * (step - first + 1)))
        self._log, self._told = log, told
        return told

    def _latest(self, state: SeatState) -> str:
        """The last turn in brief or, under a round's result, its last tile."""
        history, first = state.view.history, len(state.log)
        while first and history[first - 1].seat == history[-1].seat:
            first -= 1
        turn = [event for events in state.log[first:] for event in events]
        if state.view.is_over and (lays := [e for e in turn if e.kind is EventKind.LAID]):
            turn = lays[-1:]
        return self._moves.in_brief(turn) if turn else ""
