"""One round, from the deal to the last tile."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from mextrain.engine.checks import check_number, check_type
from mextrain.engine.deal import Deal, given_deal
from mextrain.engine.moves import DONE, DRAW, MEXICAN, PASS, Event, EventKind, Move, Step
from mextrain.engine.refusals import IllegalMove, MalformedMove, Reason, Refusal, explain
from mextrain.engine.rules import Rules
from mextrain.engine.tiles import Tile
from mextrain.engine.view import Revealed, Train, View


class Round:
    """The true state of a round. Players and computers are given a `view` of it, never this."""

    def __init__(
        self, rules: Rules, deal: Deal, past_scores: tuple[tuple[int, ...], ...] = ()
    ) -> None:
        check_type("rules", rules, Rules)
        check_type("deal", deal, Deal)
        self.rules = rules
        self.deal = deal
        self.engine = deal.engine
        self.number = len(past_scores) + 1
        self.seated = tuple(seat for seat, hand in enumerate(deal.hands) if hand)
        self.absent = tuple(seat for seat, hand in enumerate(deal.hands) if not hand)
        self._next_seat = dict(zip(self.seated, self.seated[1:] + self.seated[:1], strict=True))
        self._past_scores = past_scores
        self._start()

    @classmethod
    def from_deal(
        cls,
        rules: Rules,
        engine: int,
        hands: Iterable[Iterable[Tile | str]],
        boneyard: Iterable[Tile | str],
        lead: int = 0,
    ) -> Round:
        """A round from given tiles, which must be the whole set (less a `placed` engine)."""
        return cls(rules, given_deal(rules, engine, hands, boneyard, lead))

    @property
    def turn(self) -> int | None:
        return self._turn

    @property
    def is_over(self) -> bool:
        return self._turn is None

    @property
    def went_out(self) -> tuple[int, ...]:
        """Who laid their last tile: nobody in a blocked round, maybe several in the opening."""
        return self._went_out

    @property
    def history(self) -> tuple[Step, ...]:
        return self._history

    @property
    def moves(self) -> list[Move]:
        return [step.move for step in self._history]

    def legal_moves(self) -> list[Move]:
        """Lays in the order of the hand and then of the trains, and last draw, pass or done."""
        return list(self._legal)

    def pips(self) -> list[int]:
        """What each hand counts."""
        return [self.rules.score(hand) for hand in self._hands]

    def scores(self) -> list[int]:
        """What each seat scores: its pips or its side's, or the bonus for going out."""
        return self.rules.round_scores(self.pips(), self._went_out)

    def view(self, seat: int | None) -> View:
        """What `seat` may know, or with None what a spectator sees."""
        if seat is not None and not (isinstance(seat, int) and 0 <= seat < self.rules.players):
            raise ValueError(f"there is no seat {seat!r:.40} among {self.rules.players} players")
        return View(
            seat,
            self.rules,
            self.number,
            self._past_scores,
            self.engine,
            self._starter,
            self._hunt,
            () if seat is None else tuple(self._hands[seat]),
            tuple(map(len, self._hands)),
            len(self._boneyard),
            tuple(self._trains),
            self._open_doubles,
            self._opened,
            self._turn,
            self._targets,
            self._must_cover,
            self._laid_this_turn,
            self._has_drawn,
            self._went_out,
            self._history,
            self._legal if seat == self._turn else (),
        )

    def revealed(self) -> Revealed:
        return Revealed(self.view(None), tuple(map(tuple, self._hands)), tuple(self._boneyard))

    def at(self, move_count: int) -> Round:
        """A separate round: this one as it stood after its first `move_count` moves."""
        check_number("move_count", move_count, 0, len(self._history))
        earlier = Round(self.rules, self.deal, self._past_scores)
        for step in self._history[:move_count]:
            earlier.play(step.move)
        return earlier

    def play(self, move: Move | str) -> list[Event]:
        """Make a move and report what followed, or raise IllegalMove and change nothing."""
        if not isinstance(move, Move):
            try:
                move = Move.parse(move)
            except ValueError as error:
                raise MalformedMove(str(error)) from None
        seat = self._turn
        if seat is None or move not in self._legal:
            refusal = explain(self.view(seat), move)
            raise IllegalMove(str(refusal), refusal)
        self._history += (Step(seat, move, self._ends),)
        events: list[Event] = []
        if move.tile is not None:
            self._lay(seat, move.tile, move.train, events)
        elif move == DRAW:
            self._hands[seat].append(self._boneyard.pop(0))
            self._has_drawn = True
            events.append(Event(EventKind.DREW, seat))
        elif move == PASS:
            events.append(Event(EventKind.PASSED, seat))
            if not self._trains[seat].marked:
                self._trains[seat] = self._trains[seat]._replace(marked=True)
                events.append(Event(EventKind.MARKER_ON, seat, None, seat))
            self._end_turn(seat, events)
        else:
            events.append(Event(EventKind.DONE, seat))
            self._end_turn(seat, events)
        self._find_legal_moves()
        return events

    def openings(self) -> dict[int, list[Move]]:
        """Each seat's moves so far, while everyone opens at once. At other times it is empty."""
        seats = self.seated if self._opens_at_once() else ()
        return {seat: [step.move for step in self._history if step.seat == seat] for seat in seats}

    def opening_view(self, seat: int, moves: Iterable[Move | str] = ()) -> View:
        """The View of `seat` after these moves of an opening at once, and none of anyone else's.

        It has no legal moves once the opening is whole. A wrong move raises IllegalMove.
        """
        if seat not in self.openings():
            raise ValueError(f"seat {seat!r:.40} has no opening to lay at the same time as others")
        alone = self.at(0)
        alone._begin_turn(seat)
        alone._find_legal_moves()
        for move in moves:
            if alone.turn != seat:
                raise IllegalMove(Reason.NOT_YOUR_TURN.value, Refusal(Reason.NOT_YOUR_TURN))
            alone.play(move)
        return alone.view(seat)

    def play_openings(self, openings: Mapping[int, Sequence[Move | str]]) -> list[Event]:
        """Play every seat's whole opening in playing order, or raise and change nothing."""
        for seat in self.seated:
            if self.opening_view(seat, openings.get(seat, ())).legal:
                raise ValueError(f"seat {seat} has not finished its opening")
        self._start()
        first = self.seated.index(self._starter)
        order = self.seated[first:] + self.seated[:first]
        return [event for seat in order for move in openings[seat] for event in self.play(move)]

    def __repr__(self) -> str:
        state = "over" if self._turn is None else f"seat {self._turn} to move"
        return f"<Round {self.number}, engine {self.engine}, {len(self._history)} moves, {state}>"

    def _start(self) -> None:
        rules = self.rules
        self._hands = [list(hand) for hand in self.deal.hands]
        self._boneyard = list(self.deal.boneyard)
        self._trains = [Train((), self.engine, False)] * (rules.players + 1)
        # How many tiles bearing each number are still in hands or the boneyard.
        self._unlaid = [rules.highest + 1] * (rules.highest + 1)
        self._unlaid[self.engine] -= 1
        self._open_doubles: tuple[int, ...] = ()
        self._opened = tuple(not (rules.has_opening and hand) for hand in self._hands)
        self._went_out: tuple[int, ...] = ()
        self._history: tuple[Step, ...] = ()
        self._hunt: tuple[int, ...] = ()
        self._turns_ended = 0
        self._starter = self.deal.lead
        if rules.engine != "placed":
            finder = self._find_engine()
            self._starter = self._next_seat[finder] if rules.starter == "next" else finder
        self._begin_turn(self._starter)
        self._find_legal_moves()

    def _find_engine(self) -> int:
        """Draw for the engine if need be, place it, and return its holder, or else the lead."""
        engine = Tile(self.engine, self.engine)
        seat = lead = self.deal.lead
        if self.rules.hunt == "fetch" and engine in self._boneyard:
            self._boneyard.remove(engine)
            return lead
        finishes_lap = self.rules.hunt == "together"
        while engine in self._boneyard or (finishes_lap and seat != lead and self._boneyard):
            self._hands[seat].append(self._boneyard.pop(0))
            self._hunt += (seat,)
            seat = self._next_seat[seat]
        holder = next(seat for seat, hand in enumerate(self._hands) if engine in hand)
        self._hands[holder].remove(engine)
        return holder

    def _begin_turn(self, seat: int) -> None:
        self._turn: int | None = seat
        self._laid_this_turn = 0
        self._has_drawn = False
        self._must_cover = self._binding_double(seat)

    def _binding_double(self, seat: int) -> int | None:
        if self._open_doubles and self._opened[seat] and self.rules.after_double != "free":
            return self._open_doubles[0]
        return None

    def _targets_for(self, seat: int, must_cover: int | None) -> tuple[int, ...]:
        if must_cover is not None:
            return (must_cover,)
        if not self._opened[seat]:
            return (seat,)
        trains = self._trains
        side = self.rules.side_of(seat)
        targets = [t for t in self.seated if t in side or trains[t].marked]
        if self._mexican_is_open():
            targets.append(MEXICAN)
        if self.rules.own_train_first and not trains[seat].tiles and self._unlaid[self.engine]:
            return tuple(t for t in targets if t == seat or t in self._open_doubles)
        return tuple(targets)

    def _mexican_is_open(self) -> bool:
        if self.rules.mexican == "all_started":
            return all(self._trains[seat].tiles for seat in self.seated)
        return self.rules.mexican == "open" or self._turns_ended >= len(self.seated)

    def _opens_at_once(self) -> bool:
        return self.rules.opening == "together" and self._turns_ended < len(self.seated)

    def _may_draw(self, seat: int) -> bool:
        if self._opens_at_once():
            return False
        if not (self._opened[seat] or self._laid_this_turn or self.rules.opening_draw):
            return False
        return bool(self._boneyard) and (not self._has_drawn or self.rules.draws == "until_fit")

    def _find_legal_moves(self) -> None:
        seat = self._turn
        if seat is None:
            self._targets: tuple[int, ...] = ()
            self._ends: tuple[int, ...] = ()
            self._legal: tuple[Move, ...] = ()
            return
        trains = self._trains
        self._targets = targets = self._targets_for(seat, self._must_cover)
        self._ends = ends = tuple([trains[train].end for train in targets])
        legal = [
            Move.lay(tile, train)
            for tile in self._hands[seat]
            if tile[0] in ends or tile[1] in ends
            for train in targets
            if trains[train].end in tile
        ]
        if not self._opened[seat] and self._laid_this_turn and self._must_cover is None:
            legal.append(DONE)
        elif not legal:
            legal.append(DRAW if self._may_draw(seat) else PASS)
        self._legal = tuple(legal)

    def _lay(self, seat: int, tile: Tile, target: int, events: list[Event]) -> None:
        rules = self.rules
        hand = self._hands[seat]
        hand.remove(tile)
        events.append(Event(EventKind.LAID, seat, tile, target))
        if target == seat and self._starts_late_opening(seat):
            self._set_opened(seat, False)
        is_open_double = self._extend_train(seat, tile, target, events)
        self._laid_this_turn += 1
        self._has_drawn = self._has_drawn and rules.draws == "one_a_turn" and bool(hand)
        self._must_cover = None
        in_opening = not self._opened[seat]
        if len(hand) == 1:
            events.append(Event(EventKind.LAST_TILE, seat))
        # In an opening at once a double calls for no other tile, as there is no drawing for one.
        owes_tile = is_open_double and not self._opens_at_once()
        if not hand and (rules.out_on_double or not owes_tile or not self._boneyard):
            self._went_out += (seat,)
            events.append(Event(EventKind.WENT_OUT, seat))
            self._end_turn(seat, events)
        elif in_opening:
            if owes_tile and not (rules.bare_double and hand):
                self._must_cover = target
        elif not is_open_double:
            self._end_turn(seat, events)
        elif rules.after_double == "cover":
            self._must_cover = target

    def _starts_late_opening(self, seat: int) -> bool:
        """Whether a tile on the seat's own train would make an opening of this turn."""
        is_first_tile = not self._laid_this_turn and not self._trains[seat].tiles
        return is_first_tile and self.rules.has_late_opening

    def _set_opened(self, seat: int, opened: bool) -> None:
        self._opened = (*self._opened[:seat], opened, *self._opened[seat + 1 :])

    def _extend_train(self, seat: int, tile: Tile, target: int, events: list[Event]) -> bool:
        """Put `tile` on the train, update markers and doubles, and say if it is an open double."""
        if self._trains[seat].marked and (target == seat or self.rules.marker_off == "any"):
            self._trains[seat] = self._trains[seat]._replace(marked=False)
            events.append(Event(EventKind.MARKER_OFF, seat, None, seat))
        tiles, end, marked = self._trains[target]
        self._trains[target] = Train((*tiles, tile), tile.other(end), marked)
        high, low = tile
        self._unlaid[high] -= 1
        if high != low:
            self._unlaid[low] -= 1
        for train in self._open_doubles:
            if train == target:
                events.append(Event(EventKind.DOUBLE_COVERED, seat, tiles[-1], train))
            elif not self._unlaid[self._trains[train].end]:
                double = self._trains[train].tiles[-1]
                events.append(Event(EventKind.DOUBLE_LAPSED, seat, double, train))
            else:
                continue
            self._open_doubles = tuple(t for t in self._open_doubles if t != train)
        if high != low or not self._unlaid[high]:
            return False
        self._open_doubles += (target,)
        events.append(Event(EventKind.DOUBLE_OPENED, seat, tile, target))
        return True

    def _end_turn(self, seat: int, events: list[Event]) -> None:
        if not self._opened[seat]:
            self._set_opened(seat, True)
        self._turns_ended += 1
        self._begin_turn(self._next_seat[seat])
        if self._went_out:
            if not all(self._opened):
                return
        elif self._boneyard or not self._nobody_can_lay():
            return
        else:
            events.append(Event(EventKind.BLOCKED, seat))
        self._turn = self._must_cover = None

    def _nobody_can_lay(self) -> bool:
        if not all(self._trains[seat].marked for seat in self.seated):
            return False
        return not any(
            self._trains[train].end in tile
            for seat, hand in enumerate(self._hands)
            for train in self._targets_for(seat, self._binding_double(seat))
            for tile in hand
        )
