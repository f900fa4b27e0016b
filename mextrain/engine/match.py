"""A match: its rules, seed, seats and the rounds played so far."""

from __future__ import annotations

from collections.abc import Iterable

from mextrain.engine import record
from mextrain.engine.checks import check_number, check_type
from mextrain.engine.deal import seeded_deal
from mextrain.engine.notes import ASSISTING, Aid, Label
from mextrain.engine.refusals import IllegalMove
from mextrain.engine.round import Round
from mextrain.engine.rules import Rules
from mextrain.engine.seats import Seat, SeatLike, seats_for
from mextrain.engine.sheet import ScoreSheet, SheetRound


class Match:
    """A match of Mexican Train: its rules, seed and seats, and every round dealt so far.

    A new match has its first round dealt. It holds every hidden tile, so players and computers
    are given a round's `view` and the `sheet`, never this.
    """

    def __init__(self, rules: Rules, seed: str, seats: Iterable[SeatLike] | None = None) -> None:
        check_type("rules", rules, Rules)
        if not isinstance(seed, str):
            raise ValueError(f"seed must be text, not {seed!r:.40}")
        try:
            seed.encode()
        except UnicodeEncodeError:
            raise ValueError("seed holds a character that is not valid Unicode") from None
        self.rules = rules
        self.seed = seed
        self.seats = seats_for(rules.players, seats)
        self.label = Label()
        self.ended_early = False
        self._aids: set[tuple[int, Aid]] = set()
        self.rounds: list[Round] = []
        self._deal_round()

    @property
    def round(self) -> Round:
        """The round in play, or the one that has just ended."""
        return self.rounds[-1]

    @property
    def is_over(self) -> bool:
        if not self.round.is_over:
            return False
        return self.ended_early or self.rules.ends_match(self.round_scores())

    @property
    def assisted(self) -> bool:
        """Whether anyone has used undo or a hint. `was_assisted` says who."""
        return any(aid in ASSISTING for _, aid in self._aids)

    @assisted.setter
    def assisted(self, assisted: bool) -> None:
        if not assisted:
            self._aids = {(seat, aid) for seat, aid in self._aids if aid not in ASSISTING}
        elif not self.assisted:
            self._aids |= {(seat, Aid.UNKNOWN) for seat in range(self.rules.players)}

    def note_aid(self, seat: int, aid: Aid) -> None:
        check_number("seat", seat, 0, self.rules.players - 1)
        self._aids.add((seat, Aid(aid)))

    def note_aids_of(self, copy: Match) -> None:
        """Note all the help that was had in another copy of this match."""
        self._aids |= {(seat, aid) for seat, aid in copy._aids if seat < self.rules.players}

    def aids(self, seat: int) -> frozenset[Aid]:
        """The kinds of help that `seat` has had."""
        return frozenset(aid for helped, aid in self._aids if helped == seat)

    def was_assisted(self, seat: int) -> bool:
        """Whether `seat` has used undo or a hint, or may have if the record does not say."""
        return not ASSISTING.isdisjoint(self.aids(seat))

    def next_round(self) -> Round:
        """Deal again. A ValueError says if the round is not over, or the match is."""
        if not self.round.is_over:
            raise ValueError(f"round {self.round.number} is not over yet")
        if self.is_over:
            raise ValueError("the match is over")
        self._deal_round()
        return self.round

    def finish_now(self) -> None:
        """End the match after its last ended round. A round under way is dropped."""
        if not self.rounds[0].is_over:
            raise ValueError("no round has ended yet")
        if not self.is_over:
            self.rounds = self.ended_rounds()
            self.ended_early = True

    def rewind(self, move_count: int) -> None:
        """Replace `round` by itself as it stood after its first `move_count` moves."""
        self.rounds[-1] = self.round.at(move_count)
        self.ended_early = self.ended_early and self.round.is_over

    def set_seat(self, number: int, seat: Seat) -> None:
        check_number("number", number, -self.rules.players, self.rules.players - 1)
        check_type("seat", seat, Seat)
        seats = list(self.seats)
        seats[number] = seat
        self.seats = tuple(seats)

    def ended_rounds(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.is_over]

    def round_scores(self) -> list[list[int]]:
        """Pips per seat, for each round that has ended."""
        return [round_.scores() for round_ in self.ended_rounds()]

    def sheet(self) -> ScoreSheet:
        """The scores so far, as a value."""
        rounds = tuple(
            SheetRound(round_.engine, tuple(round_.scores()), round_.went_out)
            for round_ in self.ended_rounds()
        )
        return ScoreSheet(self.rules, self.seats, rounds, self.is_over, self.ended_early)

    def totals(self) -> list[int]:
        return list(self.sheet().totals)

    def leaders(self) -> list[int]:
        """Who would win if the match stopped here. Empty until a round has ended."""
        return list(self.sheet().leaders)

    def winners(self) -> list[int]:
        return list(self.sheet().winners)

    def to_json(self) -> str:
        """The match file."""
        moves = [[str(step.move) for step in round_.history] for round_ in self.rounds]
        notes = (frozenset(self._aids), self.label, self.ended_early)
        return record.dumps(
            record.Record(self.rules, self.seed, self.seats, self.assisted, moves, *notes)
        )

    @classmethod
    def from_json(cls, text: str | bytes) -> Match:
        """The match that a match file records. A ValueError names what is wrong, and where."""
        saved = record.loads(text)
        match = cls(saved.rules, saved.seed, saved.seats)
        match.label = saved.label
        match._aids = set(saved.aids)
        match.assisted = saved.assisted or match.assisted
        for number, moves in enumerate(saved.rounds, start=1):
            if number > 1:
                try:
                    match.next_round()
                except ValueError as error:
                    raise ValueError(f"round {number} cannot begin: {error}") from None
            for place, move in enumerate(moves, start=1):
                try:
                    match.round.play(move)
                except IllegalMove as error:
                    raise record.illegal_move(number, place, move, error) from None
        if saved.ended_early:
            if not match.round.is_over:
                raise ValueError('"ended_early" is true, but the last round is not over')
            match.finish_now()
        return match

    def __repr__(self) -> str:
        return f"<Match {self.seed!r}, round {len(self.rounds)}>"

    def _deal_round(self) -> None:
        scores = tuple(map(tuple, self.round_scores()))
        lead = self.rules.lead_after(self.round.deal.lead, scores[-1]) if scores else 0
        engines = [round_.engine for round_ in self.rounds]
        deal = seeded_deal(self.rules, self.seed, len(self.rounds) + 1, engines, lead)
        self.rounds.append(Round(self.rules, deal, scores))
