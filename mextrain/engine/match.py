"""A match: its rules, seed, seats and the rounds played so far."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import inf

from mextrain.engine import books, record
from mextrain.engine.checks import check_number, check_seed, check_type
from mextrain.engine.deal import Dealing, seeded_deal
from mextrain.engine.notes import ASSISTING, Aid, Label
from mextrain.engine.refusals import IllegalMove
from mextrain.engine.round import Round
from mextrain.engine.rules import Rules, most_players
from mextrain.engine.seats import Seat, SeatLike, seats_for
from mextrain.engine.sheet import ScoreSheet, Share, SheetRound, with_shares


class Match:
    """A match of Mexican Train: its rules, seed and seats, and every round dealt so far.

    A new match has its first round dealt. It holds every hidden tile, so players and computers
    are given a round's `view` and the `sheet`, never this.
    """

    def __init__(self, rules: Rules, seed: str, seats: Iterable[SeatLike] | None = None) -> None:
        check_type("rules", rules, Rules)
        check_seed(seed)
        self.rules = rules
        self.seed = seed
        self.seats = seats_for(rules.players, seats)
        self.label = Label()
        self.ended_early = False
        self.extended_to = 0  # the last round, once rounds have been added
        self._aids: set[tuple[int, Aid]] = set()
        self._coming = Dealing.usual(rules, seed)
        self._dealt: list[Dealing] = []
        self.rounds: list[Round] = []
        self._deal_round(self._coming)

    @property
    def round(self) -> Round:
        """The round in play, or the one that has just ended."""
        return self.rounds[-1]

    @property
    def is_over(self) -> bool:
        if not self.round.is_over:
            return False
        return self.ended_early or self.rules.ends_match(self.round_scores(), self.extended_to)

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
        self._check_can_deal()
        self._deal_round(self._coming)
        return self.round

    def extend(self, rounds: int, seed: str | None = None) -> None:
        """Add rounds, also to a match that is over. Any `seed` deals all those still to come."""
        coming = self._coming if seed is None else self._coming._replace(seed=seed)
        check_seed(coming.seed)
        self.extended_to = self.sheet().last_round_with(rounds)
        self._coming, self.ended_early = coming, False

    @property
    def dropped_out(self) -> tuple[int, ...]:
        """The seats that the next round leaves out."""
        return self._coming.absent

    def can_join(self) -> bool:
        has_room = self.rules.players < most_players(self.rules.highest)
        return has_room and not (self.is_over or self.rules.partners)

    def can_drop_out(self) -> bool:
        return self._coming.missed.count(None) > 2 and not (self.is_over or self.rules.partners)

    def join(self, seat: Seat, share: Share = Share.HIGHEST) -> int:
        """Add a last seat, which plays from the next round, and return its number.

        `rules` then has a seat more, and hands that suit it. Every Round is replaced by one in
        which that seat is absent.
        """
        check_type("seat", seat, Seat)
        check_type("share", share, Share)
        if not self.can_join():
            raise ValueError("nobody can join a match that is over, is full or has partners")
        moves, dealt = self._moves(), self._dealt
        self.seats += (seat,)
        book = books.nearest_book(self.rules)
        self.rules = books.adjusted(self.rules, book, players=len(self.seats))
        self._coming = Dealing(
            self._coming.seed, self.rules.hand_size, (*self._coming.missed, None)
        )
        self._replay(moves, [each._replace(missed=(*each.missed, share)) for each in dealt])
        return len(self.seats) - 1

    def drop_out(self, seat: int, share: Share = Share.HIGHEST) -> None:
        """Leave `seat` out from the next round on, until it comes back."""
        check_type("share", share, Share)
        if not self.can_drop_out():
            raise ValueError("nobody can drop out of a match that is over, has partners or has two")
        self._set_share(seat, share)

    def come_back(self, seat: int) -> None:
        """Deal `seat` in again from the next round on."""
        self._set_share(seat, None)

    def finish_now(self) -> None:
        """End the match after its last ended round. A round under way is dropped."""
        if not self.rounds[0].is_over:
            raise ValueError("no round has ended yet")
        if not self.is_over:
            self.rounds = self.ended_rounds()
            del self._dealt[len(self.rounds) :]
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
        """Each seat's score, or its share if it was absent, for each round that has ended."""
        return with_shares(map(self._cells, self.ended_rounds()))

    def sheet(self) -> ScoreSheet:
        """The scores so far, as a value."""
        ended = self.ended_rounds()
        rounds = tuple(
            SheetRound(round_.engine, tuple(scores), round_.went_out)
            for round_, scores in zip(ended, self.round_scores(), strict=True)
        )
        missed = frozenset((seat, round_.number) for round_ in ended for seat in round_.absent)
        return ScoreSheet(
            self.rules, self.seats, rounds, self.is_over, self.ended_early, missed, self.extended_to
        )

    def totals(self) -> list[int]:
        return list(self.sheet().totals)

    def winners(self) -> list[int]:
        return list(self.sheet().winners)

    def to_json(self) -> str:
        """The match file."""
        dealings = (*self._dealt, self._coming)
        is_usual = set(dealings) == {Dealing.usual(self.rules, self.seed)}
        played = (self.rules, self.seed, self.seats, self.assisted, self._moves())
        notes = (frozenset(self._aids), self.label, self.ended_early, self.extended_to)
        return record.dumps(record.Record(*played, *notes, () if is_usual else dealings))

    @classmethod
    def from_json(cls, text: str | bytes) -> Match:
        """The match that a match file records. A ValueError names what is wrong, and where."""
        saved = record.loads(text)
        match = cls(saved.rules, saved.seed, saved.seats)
        match.label = saved.label
        match._aids = set(saved.aids)
        match.assisted = saved.assisted or match.assisted
        match.extended_to = saved.extended_to
        *dealt, match._coming = saved.dealings or [match._coming] * (len(saved.rounds) + 1)
        match._replay(saved.rounds, dealt)
        if saved.ended_early:
            if not match.round.is_over:
                raise ValueError('"ended_early" is true, but the last round is not over')
            match.finish_now()
        return match

    def __repr__(self) -> str:
        return f"<Match {self.seed!r}, round {len(self.rounds)}>"

    def _cells(self, round_: Round) -> list[int | Share]:
        cells: list[int | Share] = [*round_.scores()]
        for seat in round_.absent:
            cells[seat] = self._dealt[round_.number - 1].missed[seat] or 0
        return cells

    def _moves(self) -> list[list[str]]:
        return [[str(step.move) for step in round_.history] for round_ in self.rounds]

    def _replay(self, rounds: Sequence[Sequence[str]], dealt: Sequence[Dealing]) -> None:
        self.rounds, self._dealt = [], []
        for number, (moves, dealing) in enumerate(zip(rounds, dealt, strict=True), start=1):
            if number > 1:
                try:
                    self._check_can_deal()
                except ValueError as error:
                    raise ValueError(f"round {number} cannot begin: {error}") from None
            self._deal_round(dealing)
            for place, move in enumerate(moves, start=1):
                try:
                    self.round.play(move)
                except IllegalMove as error:
                    raise record.illegal_move(number, place, move, error) from None

    def _set_share(self, seat: int, share: Share | None) -> None:
        check_number("seat", seat, 0, self.rules.players - 1)
        missed = self._coming.missed
        self._coming = self._coming._replace(missed=(*missed[:seat], share, *missed[seat + 1 :]))

    def _check_can_deal(self) -> None:
        if not self.round.is_over:
            raise ValueError(f"round {self.round.number} is not over yet")
        if self.is_over:
            raise ValueError("the match is over")

    def _deal_round(self, dealing: Dealing) -> None:
        scores = tuple(map(tuple, self.round_scores()))
        lead = dealing.missed.index(None)
        if scores:
            last = self.round
            earned = [inf if seat in last.absent else each for seat, each in enumerate(scores[-1])]
            lead = self.rules.lead_after(last.deal.lead, earned, dealing.absent)
        engines = [round_.engine for round_ in self.rounds]
        deal = seeded_deal(self.rules, dealing, len(self.rounds) + 1, engines, lead)
        self._dealt.append(dealing)
        self.rounds.append(Round(self.rules, deal, scores))
