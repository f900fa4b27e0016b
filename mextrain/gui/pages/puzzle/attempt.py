"""An attempt at a puzzle, kept as it goes: a day's in the store, practice in the settings."""

from __future__ import annotations

import datetime
import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mextrain.daily.puzzle import HIGHEST, Puzzle, practice_puzzle, puzzle_for
from mextrain.engine import Round, Rules, Tile, View, tile_set
from mextrain.gui.core.settings import Settings
from mextrain.store.puzzles import PuzzleRecords, PuzzleState, PuzzleTry

_PRACTICE_KEY = "puzzle/practice"


class PuzzleAttempt:
    """`day` is None in practice."""

    def __init__(
        self,
        puzzle: Puzzle,
        tried: PuzzleTry,
        keep: Callable[[PuzzleTry], object],
        day: datetime.date | None = None,
    ) -> None:
        self.puzzle, self.tried, self.day = puzzle, tried, day
        self._keep = keep
        self._checked: list[Tile] | None = None

    @classmethod
    def of_day(cls, records: PuzzleRecords, day: datetime.date) -> PuzzleAttempt:
        return cls(puzzle_for(day), records.on(day), partial(records.keep, day), day)

    @classmethod
    def new_practice(cls, settings: Settings, grade: int) -> PuzzleAttempt:
        attempt = cls._practice(settings, secrets.token_hex(8), grade, PuzzleTry())
        attempt._change()
        return attempt

    @classmethod
    def practice_under_way(cls, settings: Settings) -> PuzzleAttempt | None:
        try:
            seed, grade, *tried = settings.recall(_PRACTICE_KEY, list[Any]())
            return cls._practice(settings, str(seed), grade, PuzzleTry.from_row(*tried))
        except (TypeError, ValueError):
            return None

    @staticmethod
    def end_practice(settings: Settings) -> None:
        settings.remember(_PRACTICE_KEY, [])

    @classmethod
    def _practice(
        cls, settings: Settings, seed: str, grade: int, tried: PuzzleTry
    ) -> PuzzleAttempt:
        def keep(now: PuzzleTry) -> None:
            row = " ".join(map(str, now.row))
            settings.remember(_PRACTICE_KEY, [seed, grade, now.outcome.value, now.checks, row])

        return cls(practice_puzzle(seed, grade), tried, keep)

    @property
    def is_open(self) -> bool:
        return self.tried.outcome is PuzzleState.OPEN

    @property
    def train(self) -> list[Tile]:
        """The row as far as it joins up, or the solution once that has been asked for."""
        is_shown = self.tried.outcome is PuzzleState.SHOWN
        return list(self.puzzle.solution) if is_shown else self.puzzle.train_in(self.tried.row)

    def view(self) -> View:
        """The hand as a seat would hold it before its opening, with nothing to lay."""
        engine, hand = self.puzzle.engine, self.puzzle.hand
        rest = [t for t in tile_set(HIGHEST) if t not in hand and t != Tile(engine, engine)]
        round_ = Round.from_deal(Rules(HIGHEST, players=2), engine, [hand, rest[:1]], rest[1:])
        return round_.view(0)._replace(legal=())

    def set_row(self, row: Sequence[Tile]) -> None:
        self._change(row=tuple(row))

    def check(self) -> None:
        if self.train == self._checked:  # a held key must not run up the count that is shared
            return
        self._checked = self.train
        outcome = (
            PuzzleState.SOLVED if self.puzzle.is_solved_by(self.tried.row) else PuzzleState.OPEN
        )
        self._change(outcome=outcome, checks=self.tried.checks + 1)

    def give_up(self) -> None:
        self._change(outcome=PuzzleState.SHOWN)

    def _change(self, **changes: Any) -> None:
        if self.is_open:
            self.tried = self.tried._replace(**changes)
            self._keep(self.tried)
