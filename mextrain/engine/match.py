"""A match: its rules, seed, seats and the rounds played so far."""

from __future__ import annotations

from collections.abc import Iterable

from mextrain.engine import record
from mextrain.engine.deal import seeded_deal
from mextrain.engine.refusals import IllegalMove
from mextrain.engine.round import Round
from mextrain.engine.rules import Rules
from mextrain.engine.seats import Seat, SeatLike, seats_for


class Match:
    """Deals round 1 at once. `assisted` is set by whoever lets a person use undo or a hint."""

    def __init__(self, rules: Rules, seed: str, seats: Iterable[SeatLike] | None = None) -> None:
        if not isinstance(rules, Rules):
            raise ValueError(f"rules must be a Rules value, not {rules!r:.40}")
        if not isinstance(seed, str):
            raise ValueError(f"seed must be text, not {seed!r:.40}")
        try:
            seed.encode()
        except UnicodeEncodeError:
            raise ValueError("seed holds a character that is not valid Unicode") from None
        self.rules = rules
        self.seed = seed
        self.seats = seats_for(rules.players, seats)
        self.assisted = False
        self.rounds: list[Round] = []
        self._deal_round()

    @property
    def round(self) -> Round:
        """The round in play, or the one that has just ended."""
        return self.rounds[-1]

    @property
    def is_over(self) -> bool:
        return len(self.rounds) == self.rules.rounds and self.round.is_over

    def next_round(self) -> Round:
        if not self.round.is_over:
            raise ValueError(f"round {self.round.number} is not over yet")
        if self.is_over:
            raise ValueError("the match is over")
        self._deal_round()
        return self.round

    def rewind(self, move_count: int) -> None:
        """Replace `round` by itself as it stood after its first `move_count` moves."""
        self.rounds[-1] = self.round.at(move_count)

    def set_seat(self, number: int, seat: Seat) -> None:
        seats = list(self.seats)
        seats[number] = seat
        self.seats = tuple(seats)

    def ended_rounds(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.is_over]

    def round_scores(self) -> list[list[int]]:
        """Pips per seat, for each round that has ended."""
        return [round_.scores() for round_ in self.ended_rounds()]

    def totals(self) -> list[int]:
        scores = self.round_scores()
        return [sum(row[seat] for row in scores) for seat in range(self.rules.players)]

    def leaders(self) -> list[int]:
        """Who would win if the match stopped here. Empty until a round has ended."""
        standings = [self._standing(column) for column in zip(*self.round_scores(), strict=True)]
        return [seat for seat, standing in enumerate(standings) if standing == min(standings)]

    def winners(self) -> list[int]:
        return self.leaders() if self.is_over else []

    def to_json(self) -> str:
        moves = [[str(step.move) for step in round_.history] for round_ in self.rounds]
        return record.dumps(record.Record(self.rules, self.seed, self.seats, self.assisted, moves))

    @classmethod
    def from_json(cls, text: str | bytes) -> Match:
        """Replay a match file. A ValueError names what is wrong with it, and where."""
        saved = record.loads(text)
        match = cls(saved.rules, saved.seed, saved.seats)
        match.assisted = saved.assisted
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
        return match

    def __repr__(self) -> str:
        return f"<Match {self.seed!r}, round {len(self.rounds)} of {self.rules.rounds}>"

    def _deal_round(self) -> None:
        past_engines = [round_.engine for round_ in self.rounds]
        deal = seeded_deal(self.rules, self.seed, len(self.rounds) + 1, past_engines)
        self.rounds.append(Round(self.rules, deal, tuple(map(tuple, self.round_scores()))))

    def _standing(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        """A seat's place as a key: the lowest wins."""
        if self.rules.ties == "shared":
            return (sum(scores),)
        lowest_above_zero = min((score for score in scores if score), default=0)
        return (sum(scores), -scores.count(0), lowest_above_zero)
