"""A score pad as a value. Each change gives a new pad, which is all that undo needs."""

from __future__ import annotations

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeVar

from mextrain.engine import Rules, ScoreSheet, Seat, SheetRound, check_new_name, name_key
from mextrain.engine.rules import can_pair, sides_of
from mextrain.engine.sheet import Share as Share
from mextrain.engine.sheet import with_shares

FEWEST_PEOPLE, MOST_PEOPLE = 2, 18
Item = TypeVar("Item")


class Score(NamedTuple):
    """Pips as entered. `is_checked` once someone has said that an odd number is right."""

    pips: int
    is_checked: bool = False


Cell = Score | Share | None


class PadSpot(NamedTuple):
    """Where a cell is. Rounds count from 1 and seats from 0."""

    round: int
    seat: int


class PadRound(NamedTuple):
    """A round's cells. `engine` is noted only under rules that leave it to the deal."""

    cells: tuple[Cell, ...]
    engine: int | None = None

    def scores(self) -> dict[int, int]:
        """The pips that were entered, by seat."""
        return {seat: cell.pips for seat, cell in enumerate(self.cells) if isinstance(cell, Score)}


def for_pairs(line: PadRound) -> PadRound:
    """From a score for each pair. One partner holds it, but both have gone out."""
    firsts = [Score(pips, is_checked=True) for pips in line.scores().values()]
    seconds = (Share.HIGHEST if score.pips > 0 else score for score in firsts)
    return line._replace(cells=(*firsts, *seconds))


# Winners go on to a final, the lowest scorers move on a table, or tables are drawn afresh.
Format = Literal["final", "move", "mix"]


class Sitting(NamedTuple):
    """A pad's place in a tournament. Games and tables count from 1.

    `at_draw` is noted when the next game is drawn: the totals, the seats that went on, and the
    seats of those who had gone home.
    """

    seed: str  # of the draws, by which the tournament is known
    game: int
    table: int
    games: int
    key: str = ""  # the secret behind the tables' codes
    format: Format = "mix"
    size: int = 4  # the most at a table
    minutes: int = 0
    ends_at: int = 0  # in Unix time, once the clock runs
    at_draw: tuple[tuple[int, ...], ...] = ()
    draw: int = 0  # one more each time that tables are drawn again


@dataclass(frozen=True)
class Pad:
    """The last of `lines` is the round being entered, and all before it are whole.

    `away` has, for each seat, the share of someone who has left, or else None.
    """

    rules: Rules
    names: tuple[str, ...]
    day: datetime.date
    lines: tuple[PadRound, ...]
    away: tuple[Share | None, ...]
    is_stopped: bool = False
    extended_to: int = 0  # the last round, once rounds have been added
    totals_only: bool = False  # its one line holds the totals of the whole game
    sitting: Sitting | None = None

    @classmethod
    def blank(cls, rules: Rules, names: Sequence[str], day: datetime.date) -> Pad:
        """A pad with no scores. It may have more people than `rules` has seats."""
        if not FEWEST_PEOPLE <= len(names) <= MOST_PEOPLE:
            raise ValueError(f"a score pad is for {FEWEST_PEOPLE} to {MOST_PEOPLE} people")
        rules = replace(rules, partners=rules.partners and can_pair(len(names)))
        nothing = (None,) * len(names)
        return cls(rules, tuple(names), day, (PadRound(nothing),), nothing)

    @classmethod
    def from_sheet(cls, sheet: ScoreSheet, day: datetime.date) -> Pad:
        """A pad on which the sheet's scores have been entered."""
        nothing, rules = (None,) * len(sheet.seats), sheet.rules
        _require(bool(nothing), "a score pad needs people")
        _require(bool(sheet.rounds) or not sheet.is_over, "a pad needs a round before it is over")
        lines = []
        for number, (engine, scores, _) in enumerate(sheet.rounds, start=1):
            is_whole = [type(pips) for pips in scores] == [int] * len(nothing)
            _require(is_whole, f"round {number} does not have a whole number for each seat")
            is_usual = engine == rules.engine_of(number)
            cells = tuple(map(Score, scores[: len(sheet.sides)]))
            line = PadRound(cells, None if is_usual else engine)
            lines.append(for_pairs(line) if len(cells) < len(scores) else line)
        pad = cls(rules, sheet.names, day, (*lines, PadRound(nothing)), nothing)
        pad = replace(pad, extended_to=sheet.extended_to)
        return replace(pad, is_stopped=sheet.is_over and not pad.is_over)

    @property
    def round_number(self) -> int:
        """The round being entered, or that would be if the game went on."""
        return len(self.lines)

    @property
    def is_over(self) -> bool:
        return self.sheet.is_over

    @property
    def present(self) -> list[int]:
        return [seat for seat, share in enumerate(self.away) if share is None]

    @cached_property
    def sheet(self) -> ScoreSheet:
        """The whole rounds."""
        rounds = self._rounds[:-1]
        scores = [each.scores for each in rounds]
        last = 1 if self.totals_only else self.extended_to
        has_run_out = bool(rounds) and self.rules.ends_match(scores, last)
        ended_early = self.is_stopped and not has_run_out
        seats = tuple(map(Seat, self.names))
        missed = frozenset(
            (seat, number)
            for number, line in enumerate(self.lines[:-1], start=1)
            for seat, cell in enumerate(line.cells)
            if isinstance(cell, Share) and not self.rules.partners
        )
        ending = (has_run_out or ended_early, ended_early)
        return ScoreSheet(self.rules, seats, rounds, *ending, missed, last)

    @cached_property
    def so_far(self) -> ScoreSheet:
        """The sheet with a round half entered too, in which a score yet to come counts 0."""
        return replace(self.sheet, rounds=self._rounds) if self.is_mid_round else self.sheet

    @property
    def is_mid_round(self) -> bool:
        """Whether some scores of a round are in and others awaited."""
        return bool(self.lines[-1].scores()) and not self.is_over

    @property
    def placings(self) -> ScoreSheet:
        """The sheet to take places from. In mid-round it has none: the totals do not compare."""
        return replace(self.sheet, rounds=()) if self.is_mid_round else self.sheet

    def awaits(self, seat: int) -> bool:
        """Whether a round that is half entered still lacks this seat's score."""
        return self.is_mid_round and self.lines[-1].cells[seat] is None

    def cell(self, spot: PadSpot) -> Cell:
        return self.lines[spot.round - 1].cells[spot.seat]

    def engine_of(self, number: int) -> int:
        """Where the deal decides and nobody has said, it is the highest double not yet used."""
        return self._rounds[number - 1].engine

    def can_enter(self, spot: PadSpot) -> bool:
        last = self.round_number - self.is_over
        return 1 <= spot.round <= last and 0 <= spot.seat < len(self.names)

    def can_clear(self, spot: PadSpot) -> bool:
        """Only a score of the latest round that has any, so that no round is left with a gap."""
        is_latest = not any(line.scores() for line in self.lines[spot.round :])
        return self.can_enter(spot) and isinstance(self.cell(spot), Score) and is_latest

    def can_leave(self) -> bool:
        return not (self.is_over or self.rules.partners) and len(self.present) > FEWEST_PEOPLE

    def can_take_off(self, seat: int) -> bool:
        """Only someone with no entered score, and two people must stay."""
        has_score = any(seat in line.scores() for line in self.lines)
        staying = len(set(self.present) - {seat})
        return not (has_score or self.rules.partners) and staying >= FEWEST_PEOPLE

    def can_arrive(self) -> bool:
        return not (self.is_over or self.rules.partners) and len(self.names) < MOST_PEOPLE

    def can_finish(self) -> bool:
        return not self.is_over and self.round_number > 1

    # Changes

    def entered(self, spot: PadSpot, pips: int) -> Pad:
        """Entering the number that a cell already holds marks it as checked."""
        _require(self.can_enter(spot), f"there is no cell for {spot}")
        before = self.cell(spot)
        return self._with(spot, Score(pips, isinstance(before, Score) and before.pips == pips))

    def cleared(self, spot: PadSpot) -> Pad:
        _require(self.can_clear(spot), "only a score of the latest round can be rubbed out")
        return replace(self, lines=self.lines[: spot.round], is_stopped=False)._with(spot, None)

    def with_engine(self, number: int, engine: int) -> Pad:
        _require(0 <= engine <= self.rules.highest, f"the set has no double-{engine}")
        line = self.lines[number - 1]._replace(engine=engine)
        return replace(self, lines=_put(self.lines, number - 1, line))

    def joined(self, name: str, share: Share, after: int, plays_now: bool = True) -> Pad:
        """With a latecomer beside seat `after`, from the round being entered or else the next."""
        _require(self.can_arrive(), "nobody more can join this pad")
        check_new_name(name)
        _require(name_key(name) not in map(name_key, self.names), f"{name} is on the pad already")

        def widened(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
            return (*items[: after + 1], item, *items[after + 1 :])

        cells: list[Cell] = [*[share] * (len(self.lines) - 1), None if plays_now else share]
        lines = tuple(
            line._replace(cells=widened(line.cells, cell))
            for line, cell in zip(self.lines, cells, strict=True)
        )
        names, away = widened(self.names, name), widened(self.away, None)
        return replace(self, names=names, lines=lines, away=away)

    def left(self, seat: int, share: Share) -> Pad:
        """They miss every round for which they have no score yet."""
        _require(self.can_leave(), "two people must stay")
        spot = PadSpot(self.round_number, seat)
        pad = replace(self, away=_put(self.away, seat, share))
        return pad._with(spot, self.cell(spot) or share)

    def without(self, seat: int) -> Pad:
        """As if they had never been on the pad."""
        _require(self.can_take_off(seat), "they have a score, or are one of the last two")

        def narrowed(items: tuple[Item, ...]) -> tuple[Item, ...]:
            return (*items[:seat], *items[seat + 1 :])

        lines = tuple(line._replace(cells=narrowed(line.cells)) for line in self.lines)
        pad = replace(self, names=narrowed(self.names), away=narrowed(self.away))
        return pad._with_lines(lines)

    def returned(self, seat: int) -> Pad:
        """They play again from the round being entered."""
        spot = PadSpot(self.round_number, seat)
        pad = replace(self, away=_put(self.away, seat, None))
        return pad._with(spot, None) if isinstance(self.cell(spot), Share) else pad

    def finished(self) -> Pad:
        """Ended after its last whole round. A round half entered is kept, but does not count."""
        _require(self.can_finish(), "no round has ended yet, or the game has")
        return replace(self, is_stopped=True)

    def extended(self, rounds: int) -> Pad:
        """With more rounds to play, also once it is over."""
        return replace(self, is_stopped=False, extended_to=self.sheet.last_round_with(rounds))

    def can_hold_totals(self) -> bool:
        """Whether no more than one line has scores, and those could be the totals."""
        return not (self.rules.partners or any(line.scores() for line in self.lines[1:]))

    def resumed(self) -> Pad:
        return replace(self, is_stopped=False)

    def _with(self, spot: PadSpot, cell: Cell) -> Pad:
        line = self.lines[spot.round - 1]
        line = line._replace(cells=_put(line.cells, spot.seat, cell))
        return self._with_lines(_put(self.lines, spot.round - 1, line))

    def _with_lines(self, lines: tuple[PadRound, ...]) -> Pad:
        """A last line with no blank left is followed by a new one."""
        if None not in lines[-1].cells:
            # Those who leave can be the last with a blank in a round that nobody has played.
            lines = (*(lines if lines[-1].scores() else lines[:-1]), PadRound(self.away))
        return replace(self, lines=lines)

    @cached_property
    def _rounds(self) -> tuple[SheetRound, ...]:
        """Every line in numbers. Shares are worked out afresh, so they follow a correction."""
        rounds: list[SheetRound] = []
        worked_out = with_shares(map(self._scored, self.lines))
        for number, (line, scores) in enumerate(zip(self.lines, worked_out, strict=True), start=1):
            entered = line.scores()
            least = min([0, *entered.values()])
            went_out = tuple(s for s in entered if entered[s] == least and not self.totals_only)
            engine = self.rules.engine_of(number) if line.engine is None else line.engine
            if engine is None:
                unused = set(range(self.rules.highest + 1)) - {each.engine for each in rounds}
                is_fresh = unused and not self.rules.engine_repeats
                engine = max(unused) if is_fresh else self.rules.highest
            rounds.append(SheetRound(engine, tuple(scores), went_out))
        return tuple(rounds)

    def _scored(self, line: PadRound) -> list[int | Share]:
        """Each seat's score or share. A 0 has gone out, and a bonus that was typed in stands."""
        entered = line.scores()
        pips = [entered.get(seat, 0) for seat in range(len(line.cells))]
        out = [seat for seat, each in entered.items() if each <= 0]
        worked_out = (
            pips
            if self.totals_only and not self.rules.partners
            else self.rules.round_scores(pips, out)
        )
        scores: list[int | Share] = [*worked_out]
        for side in sides_of(len(pips), self.rules.partners):
            for seat in side:
                if (typed := min(pips[each] for each in side)) < 0:
                    scores[seat] = typed
                elif isinstance(cell := line.cells[seat], Share) and None not in line.cells:
                    scores[seat] = cell if len(side) == 1 else scores[seat]
        return scores


def _put(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise ValueError(otherwise)
