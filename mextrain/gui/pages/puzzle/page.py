"""The puzzle's page: an attempt, kept as it goes, its verdict, and the greedy train."""

from __future__ import annotations

import datetime
import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeySequence, QShortcut

from mextrain.daily.puzzle import (
    GRADES,
    HIGHEST,
    Puzzle,
    greedy_train,
    pips_of,
    practice_puzzle,
    puzzle_for,
)
from mextrain.engine import Round, Rules, Seat, Tile, View, tile_set
from mextrain.engine.tiles import chained
from mextrain.gui import theme, widgets
from mextrain.gui.core.context import Context, Midnight
from mextrain.gui.core.settings import Settings
from mextrain.gui.pages.practice.progress import MistakesButton
from mextrain.gui.pages.setup import known_people
from mextrain.gui.scene.rack.arrangement import Arrangement, Row, tile_of
from mextrain.gui.scene.table.picture import Picture
from mextrain.gui.scene.table.widget import TableWidget
from mextrain.gui.text import daily_words
from mextrain.gui.widgets.button_row import button_row
from mextrain.gui.widgets.controls import FittedLabel, steady_button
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


class PuzzlePage(widgets.Page):
    def __init__(self, context: Context) -> None:
        super().__init__("", self._leave)
        self._context = context
        self._settings = context.settings
        self._take(self._current())
        self.streak = widgets.label(role="strong")
        sizes = [self.tr("%n tile(s)", "", grade.tiles) for grade in GRADES]
        self.grade = widgets.choice(self.tr("Tiles"), items=sizes)
        self.grade.activated.connect(self._practise)
        self.header.addWidget(self.streak)
        self.header.addWidget(self.grade)
        self.verdict = FittedLabel(self, 18, theme.colours().text, bold=True)
        self.verdict.setFixedHeight(theme.px(24) + theme.margin(26))
        self.lesson = widgets.label(wrap=True)
        self.greedy = widgets.TileStrip(HIGHEST)
        self.rack = TableWidget(self._picture(), context.settings, self)
        self.rack.show_only_the_rack()
        self.rack.chooser.tile_moved.connect(self._move)
        self.rack.chooser.tile_flipped.connect(self._flip)

        self.today_button = steady_button(self.tr("Daily puzzle"), self._show_today)
        self.practice_button = steady_button(self.tr("Practice puzzle"), self._practise)
        self.solution_button = steady_button(self.tr("Show the solution"), self._ask_to_give_up)
        self.clear_button = steady_button(self.tr("Start again"), self._clear)
        self.check_button = steady_button(self.tr("Check my train"), self._check, "primary")
        self.share_button = steady_button(self.tr("Share"), self._share, "primary")
        self.mistakes_button = MistakesButton(context)
        others = (self.mistakes_button, self.today_button, self.practice_button)
        own = (self.solution_button, self.clear_button, self.check_button, self.share_button)
        buttons = button_row(*others, *own, fills=True)
        if theme.scale() > 1.5:
            buttons.setStyleSheet(f"QPushButton {{ font-size: {theme.px(11)}px; padding: 6px }}")
        for part in (self.verdict, self.rack, self.lesson, self.greedy, buttons):
            self.body.addWidget(part, part is self.rack)
        QShortcut(QKeySequence("C"), self).activated.connect(self.check_button.click)
        self.midnight = Midnight(context, self)
        self.midnight.passed.connect(self._follow_day)

    def refresh(self) -> None:
        self.mistakes_button.offer(known_people.host(self._settings))
        self._take(self._current())
        self._show()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.rack.keyboard.take_focus()

    # Which puzzle

    def _records(self) -> PuzzleRecords:
        return PuzzleRecords(self._context.store, known_people.host(self._settings))

    def _current(self) -> PuzzleAttempt:
        practice = PuzzleAttempt.practice_under_way(self._settings)
        return practice or PuzzleAttempt.of_day(self._records(), self._context.today())

    def _take(self, attempt: PuzzleAttempt) -> None:
        self.attempt, self._view = attempt, attempt.view()
        self._lay_out(attempt.tried.row if attempt.is_open else attempt.train)

    def _lay_out(self, row: Sequence[Tile]) -> None:
        plan = Arrangement(tuple((tile.high, tile.low) for tile in dict.fromkeys(row)))
        hand = self._view.hand
        self._arrangement = plan.only(hand).including(sorted(hand, reverse=True)).joined(self._view)

    def _practise(self) -> None:
        self._take(PuzzleAttempt.new_practice(self._settings, self.grade.currentIndex()))
        self._show()

    def _show_today(self) -> None:
        self._settings.remember(_PRACTICE_KEY, [])
        self.refresh()

    def _follow_day(self) -> None:
        """A train that is half laid at midnight can be finished, and counts for its own day."""
        if self.attempt.day and not (self.attempt.is_open and self.attempt.tried.row):
            self.refresh()
        else:
            self._show()

    def _leave(self) -> None:
        self._settings.remember(_PRACTICE_KEY, [])
        self._context.navigator.show_page("start")

    # Solving it

    def _move(self, tile: Tile, row: Row, index: int) -> None:
        if self.attempt.is_open:
            self._arrangement = self._arrangement.moved(tile, row, index, self._view)
            self.attempt.set_row([tile_of(lying) for lying in self._arrangement.plan])
            self._show()

    def _flip(self, tile: Tile) -> None:
        if self._arrangement.place_of(tile)[0] == "spare":  # the plan's tiles turn themselves
            self._arrangement = self._arrangement.flipped(tile)
            self._show()

    def _clear(self) -> None:
        self.attempt.set_row(())
        self._lay_out(())
        self._show()

    def _check(self) -> None:
        self.attempt.check()
        self._show()
        if self.attempt.is_open:
            pips = pips_of(self.attempt.train)
            text = self.tr("Not yet: your train has {pips}, and the best one has {best}.")
            self._say(text.format(pips=self._pips(pips), best=self.attempt.puzzle.best_pips))

    def _ask_to_give_up(self) -> None:
        if self.attempt.day is None:
            self._give_up()
            return
        question = self.tr("If you see the solution, this puzzle does not count for your streak.")
        widgets.ask(self, question, self.tr("Show the solution"), self._give_up)

    def _give_up(self) -> None:
        self.attempt.give_up()
        self._lay_out(self.attempt.train)
        self._show()

    def _share(self) -> None:
        """No tile and no count of pips, so that it spoils nothing."""
        day, streak = self.attempt.day or self._context.today(), self._streak()
        title = self.tr("Mexican Train puzzle, {date}").format(date=daily_words.long_date(day))
        parts = [title, self.tr("Solved with %n check(s)", "", self.attempt.tried.checks)]
        parts += [daily_words.streak(streak)] * (streak > 1)
        QGuiApplication.clipboard().setText("\N{STEAM LOCOMOTIVE} " + " · ".join(parts))
        self._say(self.tr("Copied. Paste it into a message."))

    # Showing it

    def _streak(self) -> int:
        return self._records().streak(self._context.today())

    def _pips(self, count: int) -> str:
        return self.tr("%n pip(s)", "", count)

    def _picture(self) -> Picture:
        count = len(self._view.hand)
        seats = (Seat("1"), Seat("2"))  # never shown
        return Picture(self._view, seats, (0, 0), arrangement=self._arrangement, rack_count=count)

    def _show(self) -> None:
        attempt, is_daily = self.attempt, self.attempt.day is not None
        self.title.setText(self.tr("Daily puzzle") if is_daily else self.tr("Practice puzzle"))
        self.streak.setText(daily_words.streak(self._streak()))
        self.grade.setCurrentIndex(attempt.puzzle.grade)
        focused = self.focusWidget()
        for widget, is_shown in (
            *((each, not attempt.is_open) for each in (self.lesson, self.greedy)),
            (self.streak, is_daily),
            (self.grade, not is_daily),
            (self.today_button, attempt.day != self._context.today()),
            (self.solution_button, attempt.is_open),
            (self.clear_button, attempt.is_open),
            (self.check_button, attempt.is_open),
            (self.share_button, is_daily and attempt.tried.outcome is PuzzleState.SOLVED),
        ):
            widget.setVisible(is_shown)
        reason = self.tr("Lay a tile first.")
        widgets.grey_out(self.clear_button, "" if attempt.tried.row else reason)
        widgets.grey_out(self.check_button, "" if attempt.train else reason)
        if not attempt.is_open:
            self._show_greedy()
        self.rack.show_picture(self._picture())
        if focused and (focused.isHidden() or not focused.isEnabled()):
            self.rack.keyboard.take_focus()
        self._say(self._progress())

    def _show_greedy(self) -> None:
        """Where always taking the heaviest tile parts from the best train, and how it ends."""
        puzzle = self.attempt.puzzle
        train = greedy_train(puzzle.hand, puzzle.engine)
        pairs = zip(train, self.attempt.train, strict=False)
        heavy, better = next(pair for pair in pairs if pair[0] != pair[1])
        lying = chained(train, puzzle.engine)
        text = self.tr(
            "Always laying the heaviest tile makes only {pips}. It takes the {heavy} instead of "
            "the {better}, and then has no tile to follow the {number}:"
        )
        pips, end = self._pips(pips_of(train)), lying[-1][1]
        self.lesson.setText(text.format(pips=pips, heavy=heavy, better=better, number=end))
        self.greedy.set_tiles(lying)

    def _progress(self) -> str:
        attempt, train = self.attempt, self.attempt.train
        if attempt.tried.outcome is PuzzleState.SOLVED:
            text = self.tr("Solved! No train from this hand has more than your {pips}.")
        elif attempt.tried.outcome is PuzzleState.SHOWN:
            text = self.tr("This is a best train, with {pips}.")
        elif not attempt.tried.row:
            text = self.tr("Lay the train with the most pips from {number}. Not every tile fits.")
        elif not train:
            text = self.tr("The train must start from {number}. Click a tile to take it back.")
        elif len(train) < len(attempt.tried.row):
            text = self.tr("Your train has {pips} up to the red crack, where it does not join.")
        else:
            text = self.tr("Your train has {pips}. Check it when you can find no heavier one.")
        return text.format(pips=self._pips(pips_of(train)), number=attempt.puzzle.engine)

    def _say(self, text: str) -> None:
        widgets.show_note(self.verdict, text, "")
