"""The one holder of a match in play."""

from __future__ import annotations

import copy
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from mextrain.engine import (
    DONE,
    DRAW,
    PASS,
    Aid,
    Event,
    IllegalMove,
    Match,
    Move,
    Seat,
    View,
    check_new_name,
    name_key,
)
from mextrain.engine.checks import check_optional, check_type
from mextrain.engine.refusals import explain
from mextrain.host import undo
from mextrain.host.commands import (
    Action,
    Cause,
    Command,
    Finish,
    HandSeen,
    NextRound,
    Play,
    Redo,
    Refused,
    StandIn,
    TakeBack,
    TakeSeat,
    Undo,
    UseAid,
)
from mextrain.host.policy import CASUAL, Kind, Policy
from mextrain.host.state import SeatState


class TableHost:
    """A match, played by commands under a policy. It is synchronous, and for one thread.

    `notes` is JSON that belongs with the match, so that redo and versions outlast a restart: the
    host writes its own keys there, and leaves the others. `save` is called after each change,
    before anyone hears of it. If it raises, the change is taken back.

    `version` is text that changes with the position, and only with it, and never comes again.
    """

    def __init__(
        self,
        match: Match,
        policy: Policy = CASUAL,
        notes: dict[str, Any] | None = None,
        save: Callable[[], object] = lambda: None,
    ) -> None:
        check_type("match", match, Match)
        check_type("policy", policy, Policy)
        check_optional("notes", notes, dict)
        self.match = match
        self.policy = policy
        self._notes = {} if notes is None else notes
        self._save = save
        self._listeners: list[Callable[[], object]] = []
        self._log = self._replayed_log()
        self.version = self._new_version()

    def subscribe(self, listener: Callable[[], object]) -> Callable[[], None]:
        """Have `listener` called after each change. Returns the function that ends this."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def state_for(self, seat: int | None) -> SeatState:
        """What `seat` may know, or with None a spectator."""
        match, policy = self.match, self.policy
        view, sheet = self._view(seat), match.sheet()
        return SeatState(
            self.version,
            view,
            sheet,
            self._log,
            self._allowed(view),
            policy.offers,
            policy.kind,
            policy.day,
            tuple(map(match.aids, range(len(match.seats)))),
            match.assisted and self.policy.kind is not Kind.PRACTICE,
            match.round.revealed().hands if view.is_over else None,
            match.to_json() if sheet.is_over else None,
        )

    def export(self) -> Match:
        """The match, seed and all. Raises `Refused` while the table keeps that secret."""
        self._require(None, Action.EXPORT)
        return self.match

    def submit(self, seat: int | None, command: Command, version: str | None = None) -> None:
        """Carry out a seat's command, or raise `Refused` and change nothing.

        With no seat the table's owner speaks, who alone changes seats, deals on and finishes.
        A command given with a `version` is refused unless that is still the table's.
        """
        if version is not None and version != self.version:
            raise Refused(Cause.STALE, "The table has moved on since then.")
        match = self.match
        before = {name: copy.copy(value) for name, value in vars(match).items()}
        notes, log, position = dict(self._notes), self._log, self._position()
        try:
            self._carry_out(seat, command)
            if self._position() != position:
                self._notes["position"] = self._count("position") + 1
            self._save()
        except BaseException:
            vars(match).update(before)
            if len(match.round.history) != len(log):
                match.rewind(len(log))
            self._notes.clear()
            self._notes.update(notes)
            self._log = log
            raise
        self.version = self._new_version()
        for listener in list(self._listeners):
            if listener in self._listeners:
                listener()

    def _carry_out(self, seat: int | None, command: Command) -> None:
        match command:
            case Play():
                self._play(seat, command)
            case TakeBack(tile):
                tiles = undo.returnable(self._require(seat, Action.TAKE_BACK))
                if tile and tile not in tiles:
                    raise Refused(Cause.NOT_ALLOWED, f"The {tile} cannot be taken back.")
                self._rewind(len(self._log) - len(tiles) + tiles.index(tile or tiles[-1]))
            case Undo():
                target = self._undo_target(self._require(seat, Action.UNDO))
                assert seat is not None and target is not None
                self.match.note_aid(seat, Aid.UNDO)
                self._rewind(target)
            case Redo():
                self._require(seat, Action.REDO)
                self._redo()
            case HandSeen() if self._is_to_move(seat):
                self._notes["undo_floor"] = len(self._log)
            case UseAid(Action.HINT | Action.ARRANGE as action):
                view = self._require(seat, action)
                # The line of words under the table says as much about these moves.
                if action is Action.HINT and view.legal not in ((DRAW,), (PASS,), (DONE,)):
                    self.match.note_aid(view.turn or 0, Aid.HINT)
            case StandIn(number, level):
                self._require(seat, Action.STAND_IN)
                self._seat_stand_in(number, level)
            case TakeSeat(number, name):
                self._require(seat, Action.TAKE_SEAT)
                self._seat_latecomer(number, name)
            case NextRound():
                self._require(seat, Action.NEXT_ROUND)
                self.match.next_round()
                self._log = ()
                self._notes.update(redo=[], undo_floor=0)
            case Finish():
                self._require(seat, Action.FINISH)
                self.match.finish_now()
                self._log = self._replayed_log()
            case _:
                raise Refused(Cause.NOT_ALLOWED, f"{command!s:.40} cannot be asked for now.")

    # What is allowed

    def _view(self, seat: int | None) -> View:
        view, script = self.match.round.view(seat), self.policy.script
        if script and view.legal and self._is_to_move(seat):
            made = sum(step.seat == seat for step in view.history)
            return view._replace(legal=script[made : made + 1] or view.legal)
        return view

    def _is_present(self, seat: int | None) -> bool:
        return seat is not None and not self.match.seats[seat].is_computer

    def _is_to_move(self, seat: int | None) -> bool:
        return seat == self.match.round.turn and self._is_present(seat)

    def _allowed(self, view: View) -> frozenset[Action]:
        if self.match.is_over:
            return frozenset({Action.EXPORT})
        return frozenset(action for action in Action if self._allows(view, action))

    def _allows(self, view: View, action: Action) -> bool:
        seat, is_offered = view.seat, action in self.policy.offers
        match action:
            case Action.TAKE_BACK:
                return self._is_to_move(seat) and bool(undo.returnable(view))
            case Action.UNDO:
                return is_offered and self._undo_target(view) is not None
            case Action.REDO:
                return is_offered and self._is_to_move(seat) and bool(self._undone())
            case Action.HINT:
                return is_offered and self._is_to_move(seat)
            case Action.ARRANGE:
                return is_offered and bool(view.hand) and not view.is_over
            case Action.STAND_IN:
                return is_offered and seat is None and any(s.is_person for s in self.match.seats)
            case Action.TAKE_SEAT:
                has_computer = not all(each.is_person for each in self.match.seats)
                return is_offered and seat is None and has_computer
            case Action.NEXT_ROUND:
                return seat is None and view.is_over and self.policy.kind is not Kind.PRACTICE
            case Action.FINISH:
                return is_offered and seat is None and self.match.rounds[0].is_over
            case Action.EXPORT:
                return is_offered

    def _require(self, seat: int | None, action: Action) -> View:
        view = self._view(seat)
        if action not in self._allowed(view):
            raise Refused(Cause.NOT_ALLOWED, f"This table does not allow {action.value} now.")
        return view

    def _undo_target(self, view: View) -> int | None:
        seats = self.match.seats
        if view.seat is None or not self._is_present(view.seat):
            return None
        if self.policy.kind is not Kind.SHARED and sum(seat.is_person for seat in seats) == 1:
            return undo.previous_decision(view.history, view.seat)
        if view.is_over:
            return None
        present = [number for number in range(len(seats)) if self._is_present(number)]
        target = undo.last_tile(view.history, present, self._count("undo_floor"))
        return target if target is not None and view.history[target].seat == view.seat else None

    # Changes

    def _play(self, seat: int | None, command: Play) -> None:
        if seat is None or self.match.seats[seat].is_computer != command.by_computer:
            raise Refused(Cause.NOT_ALLOWED, "That seat is not yours to play now.")
        # A draw among them would let a refusal tell what the boneyard holds.
        if not command.moves or (len(command.moves) > 1 and DRAW in command.moves):
            raise Refused(Cause.MALFORMED, "Give one move, or several tiles to lay.")
        round_ = self.match.round
        for move in command.moves[: 1 if self.policy.script else None]:
            view = round_.view(seat)
            if move not in view.legal:
                refusal = explain(view, move)
                raise Refused(Cause.ILLEGAL, str(refusal), refusal)
            if move not in self._view(seat).legal:
                raise Refused(Cause.OFF_SCRIPT, "That move is not the one being taught.")
            self._make([move])
        # Under the rule of drawing until a tile fits, one press makes the whole run.
        while move == DRAW and round_.legal_moves() == [DRAW]:
            self._make([DRAW])
        if self.match.seats[seat].away:
            self.match.note_aid(seat, Aid.STAND_IN)
        if not command.by_computer:
            self._notes["redo"] = []

    def _make(self, moves: Sequence[Move]) -> None:
        for move in moves:
            self._log += (tuple(self.match.round.play(move)),)

    def _rewind(self, move_count: int) -> None:
        self._keep_undone([*self._undone(), self.match.round.moves[move_count:]])
        self._notes["undo_floor"] = min(self._count("undo_floor"), move_count)
        self.match.rewind(move_count)
        self._log = self._log[:move_count]

    def _redo(self) -> None:
        *earlier, moves = self._undone()
        self._keep_undone([])
        with suppress(IllegalMove):  # only notes that were edited by hand can get here
            self._make(moves)
            self._keep_undone(earlier)

    def _seat_stand_in(self, number: int, level: str | None) -> None:
        seats = self.match.seats
        if number not in range(len(seats)) or not seats[number].is_person:
            raise Refused(Cause.NOT_ALLOWED, f"No person sits in seat {number}.")
        try:
            seat = replace(seats[number], level=level, away=level is not None)
        except ValueError as error:
            raise Refused(Cause.MALFORMED, str(error)) from None
        self.match.set_seat(number, seat)
        self._keep_undone([])

    def _new_version(self) -> str:
        # The count alone could come again once an old backup is restored.
        round_ = self.match.round
        moves = zlib.crc32(" ".join(map(str, round_.moves)).encode())
        return f"{self._count('position')}.{round_.number}.{moves:x}"

    def _seat_latecomer(self, number: int, name: str) -> None:
        match = self.match
        if number not in range(len(match.seats)) or match.seats[number].is_person:
            raise Refused(Cause.NOT_ALLOWED, f"No computer has seat {number}.")
        try:
            check_new_name(name)
        except ValueError as error:
            raise Refused(Cause.MALFORMED, str(error)) from None
        if name_key(name) in (name_key(seat.name) for seat in match.seats):
            raise Refused(Cause.NOT_ALLOWED, "Someone of that name is playing.")
        match.set_seat(number, Seat(name))
        if any(step.seat == number for round_ in match.rounds for step in round_.history):
            match.note_aid(number, Aid.STAND_IN)
        self._keep_undone([])

    def _position(self) -> object:
        return self.match.round.number, self.match.round.history, self.match.ended_early

    def _replayed_log(self) -> tuple[tuple[Event, ...], ...]:
        replay = self.match.round.at(0)
        return tuple(tuple(replay.play(move)) for move in self.match.round.moves)

    # The notes. What cannot be read counts as absent.

    def _count(self, key: str) -> int:
        count = self._notes.get(key)
        return count if type(count) is int and count > 0 else 0

    def _undone(self) -> list[list[Move]]:
        """The moves that each undo removed, the latest undo last."""
        try:
            return [[Move.parse(text) for text in moves] for moves in self._notes["redo"]]
        except (KeyError, TypeError, ValueError):
            return []

    def _keep_undone(self, undone: list[list[Move]]) -> None:
        self._notes["redo"] = [[str(move) for move in moves] for moves in undone]
