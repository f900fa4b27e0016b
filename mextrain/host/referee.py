"""The match in play at a table: what each seat may know and do."""

import secrets
import zlib
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import groupby

from mextrain.engine import (
    DONE,
    DRAW,
    PASS,
    Aid,
    Event,
    EventKind,
    IllegalMove,
    Match,
    Move,
    ScoreSheet,
    Seat,
    View,
    check_new_name,
    name_key,
)
from mextrain.engine.refusals import explain
from mextrain.host import commands
from mextrain.host.commands import Action, Cause, Refused
from mextrain.host.guests import Chair, GuestList
from mextrain.host.policy import Kind, Policy
from mextrain.host.state import Json, SeatState, returnable

_ALWAYS_OFFERED = frozenset({Action.TAKE_BACK, Action.NEXT_ROUND})


class Referee:
    """The part of a `Table` that runs its match. It stores nothing, and tells nobody."""

    def __init__(self, guests: GuestList, match: Match | None, policy: Policy | None) -> None:
        self.guests = guests
        self.level_for: Callable[[str], str] = lambda name: "normal"  # of a person's stand-in
        self._policy = policy
        self._sheet: tuple[object, ScoreSheet] | None = None
        self._take(match)

    @property
    def has_begun(self) -> bool:
        """Whether there is a match, and not only a lobby."""
        return self._match is not None

    @property
    def match(self) -> Match:
        if self._match is None:
            raise Refused(Cause.NOT_ALLOWED, "Play has not begun.")
        return self._match

    @property
    def policy(self) -> Policy:
        return self._policy or _shared_policy(*self.guests.aids)

    @property
    def version(self) -> str:
        """Text that changes with the position, and only with it, and never comes again."""
        return f"{self.guests.set_ups}.{self._position}"

    def version_for(self, seat: int | None) -> str:
        """The version as a seat knows it. In an opening at once, only its own moves change it."""
        if seat is None or seat not in self._openings:
            return self.version
        moves = (step.move for step in self._openings[seat].history)
        return f"{self.version}.{self._count(f'opened {seat}')}.{_checksum(moves)}"

    @property
    def opens_at_once(self) -> bool:
        """Whether each seat is laying its opening in private."""
        return bool(self._openings)

    @property
    def acting(self) -> tuple[int, ...]:
        """The seats that may move now."""
        if self.guests.is_closed or not self.has_begun or (turn := self.match.round.turn) is None:
            return ()
        return self._still_opening() if self._openings else (turn,)

    @property
    def can(self) -> frozenset[str]:
        """Which changes to the match's seats and length are possible now."""
        if not self.has_begun or Action.TAKE_SEAT not in self.policy.offers:
            return frozenset()
        match, last = self.match, self._current_sheet().last_round
        possible = {
            "join": match.can_join() and match.round.number != last,
            "drop_out": match.can_drop_out() and match.round.number != last,
            "extend": match.is_over or last is not None,
        }
        return frozenset(word for word, is_so in possible.items() if is_so)

    def is_away(self, seat: int) -> bool:
        return self.has_begun and self.match.seats[seat].away

    def state_for(self, seat: int | None) -> SeatState:
        """What `seat` may know of the match, or with None a spectator."""
        match, policy = self.match, self.policy
        view, sheet = self.view_for(seat), self._current_sheet()
        return SeatState(
            self.version_for(seat),
            view,
            self.acting,
            sheet,
            _opening_log(view) if self._openings else self._log,
            self.allowed(view),
            policy.offers,
            policy.kind,
            policy.day,
            tuple(map(match.aids, range(len(match.seats)))),
            match.assisted and policy.kind is not Kind.PRACTICE,
            match.round.revealed().hands if view.is_over else None,
            match.to_json() if sheet.is_over else None,
            match.dropped_out,
            self.can,
        )

    def _take(self, match: Match | None) -> None:
        self._match = match
        self._log = self._replayed_log() if match else ()
        self._position = self._name_position() if match else "lobby"
        self._openings = self._read_openings()

    # Commands

    def _obey(self, seat: int | None, command: commands.Command) -> None:
        progress = self._progress()
        self._carry_out(seat, command)
        if self._progress() != progress:
            self._notes.update(position=self._count("position") + 1, openings={})
            self._position = self._name_position()
        self._openings = self._read_openings()

    def _carry_out(self, seat: int | None, command: commands.Command) -> None:
        match command:
            case commands.Play():
                self._play(seat, command)
            case commands.TakeBack(tile):
                tiles = returnable(self._require(seat, Action.TAKE_BACK))
                if tile and tile not in tiles:
                    raise Refused(Cause.NOT_ALLOWED, f"The {tile} cannot be taken back.")
                count = len(tiles) - tiles.index(tile or tiles[-1])
                if seat is not None and self._openings:
                    self._keep_opening(seat, self._opening_moves(seat)[:-count])
                else:
                    self._rewind(len(self._log) - count)
            case commands.Undo():
                target = self._undo_target(self._require(seat, Action.UNDO))
                assert seat is not None and target is not None
                self.match.note_aid(seat, Aid.UNDO)
                self._rewind(target)
            case commands.Redo():
                self._require(seat, Action.REDO)
                self._redo()
            case commands.HandSeen() if self._is_to_move(seat):
                self._notes["undo_floor"] = len(self._log)
            case commands.UseAid(Action.HINT | Action.ARRANGE as action):
                view = self._require(seat, action)
                # The table shows a move that is forced as plainly as a hint does.
                if action is Action.HINT and len(view.legal) > 1:
                    self.match.note_aid(view.seat or 0, Aid.HINT)
            case commands.StandIn(number, level):
                self._require(seat, Action.STAND_IN)
                self._seat_stand_in(number, level)
            case commands.StepOut(number, drops_out):
                self._require(seat, Action.STAND_IN)
                person = self._person(number)
                self._seat_stand_in(number, person.level or self.level_for(person.name))
                if drops_out and number not in self.match.dropped_out:
                    self._require_can(seat, "drop_out")
                    self.match.drop_out(number)
            case commands.AddSeat(name):
                self._require_can(seat, "join")
                self.match.join(self._newcomer(name))
                self.guests.chairs.append(Chair(name))
            case commands.Extend(rounds):
                self._require_can(seat, "extend")
                was_over = self.match.is_over
                # The guests were given the seed with the record.
                seed = new_seed() if self.policy.kind is Kind.SHARED else None
                with commands.malformed_if_bad():
                    self.match.extend(rounds, seed)
                if was_over:
                    self._carry_out(None, commands.NextRound())
            case commands.TakeSeat(number, name):
                self._require(seat, Action.TAKE_SEAT)
                self._seat_latecomer(number, name)
            case commands.NextRound():
                self._require(seat, Action.NEXT_ROUND)
                self.match.next_round()
                self._log = ()
                self._notes.update(redo=[], undo_floor=0)
            case commands.Finish():
                self._require(seat, Action.FINISH)
                self.match.finish_now()
                self._log = self._replayed_log()
            case _:
                raise Refused(Cause.NOT_ALLOWED, f"{command!s:.40} cannot be asked for now.")

    def _current_sheet(self) -> ScoreSheet:
        match = self.match
        key = match.seats, match.round, match.round.is_over, match.ended_early, match.extended_to
        if not self._sheet or self._sheet[0] != key:
            self._sheet = key, match.sheet()
        return self._sheet[1]

    # What is allowed

    def _unscripted_view(self, seat: int | None) -> View:
        view = self._openings[seat] if seat in self._openings else self.match.round.view(seat)
        if self._openings and not view.legal and (others := self._still_opening()):
            return view._replace(turn=others[0], targets=others[:1])
        return view

    def view_for(self, seat: int | None) -> View:
        view, script = self._unscripted_view(seat), self.policy.script
        if script and view.legal and self._is_to_move(seat):
            made = sum(step.seat == seat for step in view.history)
            return view._replace(legal=script[made : made + 1] or view.legal)
        return view

    def _is_present(self, seat: int | None) -> bool:
        return seat is not None and not self.match.seats[seat].is_computer

    def _is_to_move(self, seat: int | None) -> bool:
        return seat in self.acting and self._is_present(seat)

    def allowed(self, view: View) -> frozenset[Action]:
        """What the seat of a present view may do. With no seat, what the table's owner may."""
        match, policy = self.match, self.policy
        if match.is_over:
            return frozenset({Action.EXPORT})
        found = [(Action.EXPORT, True), (Action.ARRANGE, bool(view.hand) and not view.is_over)]
        if Action.UNDO in policy.offers:
            found.append((Action.UNDO, self._undo_target(view) is not None))
        if view.seat is None:
            found += [
                (Action.STAND_IN, any(seat.is_person for seat in match.seats)),
                (Action.TAKE_SEAT, not all(seat.is_person for seat in match.seats)),
                (Action.NEXT_ROUND, view.is_over and policy.kind is not Kind.PRACTICE),
                (Action.FINISH, match.rounds[0].is_over),
            ]
        elif self._is_to_move(view.seat):
            found += [
                (Action.TAKE_BACK, bool(returnable(view))),
                (Action.REDO, bool(self._undone()) and not self._openings),
                (Action.HINT, True),
            ]
        return (policy.offers | _ALWAYS_OFFERED) & {action for action, is_so in found if is_so}

    def _require(self, seat: int | None, action: Action) -> View:
        view = self.view_for(seat)
        if action not in self.allowed(view):
            raise Refused(Cause.NOT_ALLOWED, f"This table does not allow {action.value} now.")
        return view

    def _require_can(self, seat: int | None, word: str) -> None:
        if seat is not None or word not in self.can:
            raise Refused(Cause.NOT_ALLOWED, f"This table does not allow {word} now.")

    def _undo_target(self, view: View) -> int | None:
        """How many moves an undo would leave: all before the seat's last lay or done.

        Among several people it passes no draw, no other person's tile and no hand-off.
        It never takes apart the openings that were laid at once.
        """
        people = sum(seat.is_person for seat in self.match.seats)
        is_alone = people == 1 and self.policy.kind is not Kind.SHARED
        if not self._is_present(view.seat) or (view.is_over and not is_alone):
            return None
        floor = max(0 if is_alone else self._count("undo_floor"), _moves_at_once(view))
        for index in reversed(range(floor, len(self._log))):
            seat, move, _ = view.history[index]
            if move == DRAW and not is_alone:
                break
            if self._is_present(seat) and (move.tile is not None or move == DONE):
                return index if seat == view.seat else None
        return None

    # Moves, and changes of seat

    def _play(self, seat: int | None, command: commands.Play) -> None:
        if seat is None or self.match.seats[seat].is_computer != command.by_computer:
            raise Refused(Cause.NOT_ALLOWED, "That seat is not yours to play now.")
        # A draw among them would let a refusal tell what the boneyard holds.
        if not command.moves or (len(command.moves) > 1 and DRAW in command.moves):
            raise Refused(Cause.MALFORMED, "Give one move, or several tiles to lay.")
        round_ = self.match.round
        for move in command.moves[: 1 if self.policy.script else None]:
            view = self._unscripted_view(seat)
            if move not in view.legal:
                refusal = explain(view, move)
                raise Refused(Cause.ILLEGAL, str(refusal), refusal)
            if move not in self.view_for(seat).legal:
                raise Refused(Cause.OFF_SCRIPT, "That move is not the one being taught.")
            if self._openings:
                self._keep_opening(seat, [*self._opening_moves(seat), move])
            else:
                self._make([move])
        if self._openings and not self._still_opening():
            round_.play_openings({each: self._opening_moves(each) for each in round_.seated})
            self._log = self._replayed_log()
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

    def _person(self, number: int) -> Seat:
        seats = self.match.seats
        if number not in range(len(seats)) or not seats[number].is_person:
            raise Refused(Cause.NOT_ALLOWED, f"No person sits in seat {number}.")
        return seats[number]

    def _newcomer(self, name: str) -> Seat:
        with commands.malformed_if_bad():
            check_new_name(name)
        if name_key(name) in (name_key(seat.name) for seat in self.match.seats):
            raise Refused(Cause.NOT_ALLOWED, "Someone of that name is playing.")
        return Seat(name)

    def _seat_stand_in(self, number: int, level: str | None) -> None:
        person = self._person(number)
        with commands.malformed_if_bad():
            self.match.set_seat(number, replace(person, level=level, away=level is not None))
        if level is None:
            self.match.come_back(number)
        self._keep_undone([])

    def _seat_latecomer(self, number: int, name: str) -> None:
        match = self.match
        if number not in range(len(match.seats)) or match.seats[number].is_person:
            raise Refused(Cause.NOT_ALLOWED, f"No computer has seat {number}.")
        match.set_seat(number, self._newcomer(name))
        self.guests.chairs[number] = Chair(name)
        played = [*(each.history for each in match.rounds), self.view_for(number).history]
        if any(step.seat == number for history in played for step in history):
            match.note_aid(number, Aid.STAND_IN)
        self._keep_undone([])

    def _name_position(self) -> str:
        # The count alone could come again once an old backup is restored.
        round_ = self.match.round
        return f"{self._count('position')}.{round_.number}.{_checksum(round_.moves)}"

    def _progress(self) -> object:
        return self.match.round.number, self.match.round.history, self.match.ended_early

    def _replayed_log(self) -> tuple[tuple[Event, ...], ...]:
        replay = self.match.round.at(0)
        return tuple(tuple(replay.play(move)) for move in self.match.round.moves)

    # An opening at once. The round gets no move of it until every seat has finished.

    def _still_opening(self) -> tuple[int, ...]:
        return tuple(seat for seat, view in self._openings.items() if view.legal)

    def _opening_moves(self, seat: int) -> list[Move]:
        return [step.move for step in self._openings[seat].history]

    def _keep_opening(self, seat: int, moves: list[Move]) -> None:
        self._openings[seat] = self.match.round.opening_view(seat, moves)
        kept = {
            str(each): list(map(str, self._opening_moves(each))) for each in self.match.round.seated
        }
        self._notes.update({"openings": kept, f"opened {seat}": self._count(f"opened {seat}") + 1})

    def _read_openings(self) -> dict[int, View]:
        """Each seat's private view. A round that was begun in turn, as in practice, goes on so."""
        if not self.has_begun or (round_ := self.match.round).history:
            return {}
        views: dict[int, View] = {}
        for seat in round_.openings():
            try:
                views[seat] = round_.opening_view(seat, self._notes["openings"][str(seat)])
            except (KeyError, TypeError, ValueError):
                views[seat] = round_.opening_view(seat)
        return views

    # The notes. What cannot be read counts as absent.

    @property
    def _notes(self) -> Json:
        return self.guests.host_notes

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


def new_seed() -> str:
    """128 random bits. One seed deals every round, and a short one can be found from a hand."""
    return secrets.token_hex(16)


@cache
def _shared_policy(*aids: str) -> Policy:
    return Policy.shared(map(Action, aids))


def _checksum(moves: Iterable[Move]) -> str:
    return f"{zlib.crc32(' '.join(map(str, moves)).encode()):x}"


def _opening_log(view: View) -> tuple[tuple[Event, ...], ...]:
    """The events of a private opening. What follows from its tiles waits until all are in."""
    kinds = {DONE: EventKind.DONE, PASS: EventKind.PASSED}
    return tuple(
        (
            Event(kinds[move], seat)
            if move in kinds
            else Event(EventKind.LAID, seat, move.tile, seat),
        )
        for seat, move, _ in view.history
    )


def _moves_at_once(view: View) -> int:
    """How many of a round's first moves are openings that were laid at the same time."""
    turns = [len(list(turn)) for _, turn in groupby(step.seat for step in view.history)]
    return sum(turns[: len(view.seated)]) if view.rules.opening == "together" else 0
