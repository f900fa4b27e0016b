"""Reading the games in a spreadsheet: round by round, or a season of totals."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from mextrain.engine import BadName, Rules, check_new_name, name_key
from mextrain.engine.rules import most_players
from mextrain.pad import cells
from mextrain.pad.cells import ScoreTable, tables_of
from mextrain.pad.pad import FEWEST_PEOPLE, Pad, PadRound, Score, for_pairs
from mextrain.pad.workbooks import BadSheet, Worksheet, read_sheets
from mextrain.words.phrases import tr

MOST_GAMES, MOST_PEOPLE, MOST_ROUNDS = 50_000, 64, 99
_LOW_TOTAL = 30  # few whole matches end on less
_PAIR = re.compile(r" (?:and|und|et|y) | ?[&+/] ?")
_preset = lru_cache(Rules.preset)


class FoundGame(NamedTuple):
    """A game as a file has it. With `totals_only` its one round holds the totals.

    With `partners` a round has a score for each pair, whose people are half the `names` apart.
    """

    day: datetime.date | None
    names: tuple[str, ...]
    rounds: tuple[PadRound, ...]
    totals_only: bool
    partners: bool = False
    headings: tuple[str, ...] = ()  # the file's own names, once `names` are those of people here

    @property
    def totals(self) -> list[int]:
        scores = (each.scores().values() for each in self.rounds)
        return list(map(sum, zip(*scores, strict=True))) * (1 + self.partners)

    def pad(self) -> Pad:
        """A finished pad under the Family rules, with the set that its doubles need."""
        assert self.day
        names, count = self.names, len(self.rounds)
        top = max(each.engine or 0 for each in self.rounds)
        highest = 9 if top == 9 else next((size for size in (12, 15) if top <= size), 18)
        rounds = 7 if self.totals_only else min(count, highest + 1)
        players = min(len(names), most_players(highest))
        players -= players % 2 if self.partners else 0
        options = {"highest": highest, "players": players, "rounds": rounds}
        rules = _preset("family", **options, partners=self.partners)
        nobody = (None,) * len(names)
        lines = map(for_pairs, self.rounds) if self.partners else self.rounds
        parts = rules, names, self.day, (*lines, PadRound(nobody)), nobody
        return Pad(*parts, extended_to=count * (count > rounds), totals_only=self.totals_only)


def read_games(path: Path, day: datetime.date | None = None) -> list[FoundGame]:
    """The games in the file's order, with `day` for any that it gives no date.

    Raises OSError, or `BadSheet`, which names any cell that could mean two things.
    """
    sheets, found = read_sheets(path), []
    texts = (text for sheet in sheets for _, row in sheet.rows for text in row.values())
    is_day_first = cells.day_comes_first(text for text in texts if len(text) > 5)
    for table in (table for sheet in sheets for table in tables_of(sheet)):
        for game in _TableReader(table, day, is_day_first).games():
            found.append(game)
            sizes = len(found), len(game.names), len(game.rounds)
            if any(map(int.__gt__, sizes, limits := (MOST_GAMES, MOST_PEOPLE, MOST_ROUNDS))):
                text = tr("The limit is {0} matches, each of {1} people and {2} rounds.")
                raise BadSheet(text.format(*limits))
    if not found:
        raise BadSheet(tr("It has no row or column of names with scores beside them."))
    return found


class _ScoreRow(NamedTuple):
    """A row's scores by column, and what its other cells say of it."""

    row: int
    scores: dict[int, int]
    day: datetime.date | None = None
    number: int | None = None  # of a round
    double: int | None = None
    is_match: bool = False  # such as "Week 3"
    heading: str | None = None  # of a row that is none of these, as `cells.heading` gives it

    @property
    def is_round(self) -> bool:
        return self.number is not None or self.double is not None

    @property
    def is_bare(self) -> bool:
        return not (self.day or self.is_round or self.is_match or self.heading)


class _TableReader:
    def __init__(
        self, table: ScoreTable, given_day: datetime.date | None, is_day_first: bool | None
    ) -> None:
        self._sheet, self._people, self._title = table
        self._given_day, self._is_day_first = given_day, is_day_first
        (self._top, self._header), *self._body = self._sheet.rows
        self._names = {column: self._name(column) for column in self._people}
        firsts: dict[frozenset[str], int] = {}
        for column, names in self._names.items():
            if firsts.setdefault(frozenset(map(name_key, names)), column) != column:
                raise self._fault(self._top, column, tr("That name is there twice."))

    def games(self) -> Iterator[FoundGame]:
        """Dated rows with no rounds are a season. Rounds go on until a label or a date changes."""
        lines = self._lines()
        has_rounds = any(line.is_round for line in lines)
        is_season = not has_rounds and any(line.day or line.is_match for line in lines)
        if is_season:
            self._refuse_noughts_for_absence(lines)
        game: list[_ScoreRow] = []
        totals, since_total, confirmed = Counter[int](), Counter[int](), set[int]()
        for line, dated in zip(lines, accumulate(lines, _dated), strict=True):
            is_foot = line.is_bare and line is lines[-1]
            is_sum = len(game) > 1 and all(totals[at] == pips for at, pips in line.scores.items())
            if line.heading and not game:
                yield self._game([line], totals_only=True)
            elif line.heading or (is_foot and (is_sum or has_rounds)):
                self._check_total(line, totals, since_total)
                confirmed, since_total = confirmed | line.scores.keys(), Counter()
            elif has_rounds and line.is_bare:
                raise self._fault(line.row, min(line.scores), tr("No round goes with that score."))
            elif any(line.scores.values()):  # formulas show noughts for what is yet to be played
                if is_season:
                    yield self._game([dated], totals_only=True)
                elif game and _begins_anew(dated, game[0]):
                    yield self._game(game, confirmed)
                    game, confirmed, totals, since_total = [], set(), Counter(), Counter()
                game.append(dated)
                totals.update(line.scores)
                since_total.update(line.scores)
        if game and not is_season:
            yield self._game(game, confirmed)

    # Rows

    def _name(self, column: int) -> list[str]:
        """One name, or where every column is a pair's two."""
        names = _PAIR.split(self._header[column]) if self._has_pairs else [self._header[column]]
        # An exported sheet has an apostrophe before what a spreadsheet would run.
        names = [name[name.startswith(("'=", "'+", "'-", "'@")) :] for name in names]
        try:
            return list(map(check_new_name, names))
        except BadName:
            reason = tr("That is too long for a name, or has signs that no name may.")
            raise self._fault(self._top, column, reason) from None

    @cached_property
    def _has_pairs(self) -> bool:
        pairs = [_PAIR.split(self._header[column]) for column in self._people]
        return all(len(pair) == 2 and all(pair) for pair in pairs)

    @cached_property
    def _games_are_rounds(self) -> bool:
        """Some call a round a game. Someone goes out of most rounds, and so has no pips."""
        rows = ([cells.score(texts.get(at, "")) for at in self._people] for _, texts in self._body)
        has_nought = [0 in scores for scores in rows if any(scores)]
        return 2 * sum(has_nought) >= len(has_nought)

    def _lines(self) -> list[_ScoreRow]:
        """The rows that have scores, with any total last. "Score" counts only if it is alone."""
        lines = [line for row in self._body if (line := self._line(*row)) and line.scores]
        lines = [line for line in lines if line.heading != "score"] or lines[:1]
        if lines and lines[0].heading:
            lines = [*lines[1:], lines[0]]
        return _without_running_totals(lines)

    def _line(self, row: int, texts: dict[int, str]) -> _ScoreRow | None:
        """None for a row of notes, places or averages."""
        labels = {at: text for at, text in texts.items() if self._is_label(at)}
        line, said, unknown = _ScoreRow(row, {}), set(), []
        for at, text in labels.items():
            if read := self._labelled(line, at, text, is_alone=len(labels) == 1):
                line = read
            elif heading := cells.heading(text):
                said.add(heading)
            elif self._kind(at) == "date" or not cells.round_label(text):
                unknown.append(at)
        if "total" in said and not line.is_round:
            line = line._replace(heading="total")
        elif line.is_bare and "score" in said:
            line = line._replace(heading="score")
        elif line.is_bare:
            has_scores = any(cells.score(texts.get(at, "")) is not None for at in self._people)
            if said & {"other", "match", "date"} or not has_scores:
                return None
            if unknown:
                reason = tr("That is not a round, a total, or a date with its year.")
                raise self._fault(row, unknown[0], reason)
        return line._replace(scores=self._scores(row, texts))

    def _kind(self, column: int) -> str | None:
        return None if column in self._names else cells.heading(self._header.get(column, ""))

    def _is_label(self, column: int) -> bool:
        return column < self._people[0] or self._kind(column) in ("date", "round", "double")

    def _labelled(self, line: _ScoreRow, at: int, text: str, is_alone: bool) -> _ScoreRow | None:
        """`line` with the round, the match or the date that this cell gives, if it gives one."""
        kind = self._kind(at)
        label = None if kind == "date" else cells.round_label(text)
        word = cells.match_word(f"{self._header[at]} 1" if kind == "match" and label else text)
        if word and not (word == "game" and label and self._games_are_rounds):
            return line._replace(is_match=True)
        if label and kind == "double":
            return line._replace(double=label[0] if label[1] is None else label[1])
        if label and (word or kind == "round" or is_alone or not text.isdecimal()):
            return line._replace(number=label[0], double=label[1])
        if not (dates := cells.days(text)):
            return None
        if kind in ("round", "double") and dates[0].day == dates[0].month:
            return line._replace(double=dates[0].day)  # a spreadsheet has taken 12-12 for a date
        return line._replace(day=self._day(self._sheet, line.row, at, dates))

    def _scores(self, row: int, texts: dict[int, str]) -> dict[int, int]:
        scores = {}
        for column, text in texts.items():
            pips = cells.score(text)
            if column not in self._names:
                if column > self._people[0] and column not in self._header and pips is not None:
                    raise self._fault(row, column, tr("No name goes with that score."))
            elif pips is not None:
                scores[column] = pips
            elif not cells.is_not_played(text):
                raise self._fault(row, column, tr("A score is a whole number."))
        return scores

    # Games

    def _refuse_noughts_for_absence(self, lines: list[_ScoreRow]) -> None:
        """They would win. Such a season has no blank, and many noughts among high totals."""
        scores = [
            (line.row, *each)
            for line in lines
            if any(line.scores.values())
            for each in line.scores.items()
        ]
        noughts = [(row, column) for row, column, pips in scores if not pips]
        has_blank = any(len(line.scores) < len(self._people) for line in lines)
        is_high = all(pips > _LOW_TOTAL for _, _, pips in scores if pips)
        if is_high and not has_blank and len(noughts) > max(1, len(scores) / 20):
            raise self._fault(*noughts[0], tr("That would win. Leave it empty if they were away."))

    def _check_total(
        self, line: _ScoreRow, totals: Counter[int], since_total: Counter[int]
    ) -> None:
        for column, pips in line.scores.items():
            if pips not in (totals[column], since_total[column]):
                reason = tr("The scores before that total add up to {sum}.")
                raise self._fault(line.row, column, reason.format(sum=totals[column]))

    def _game(
        self, lines: list[_ScoreRow], confirmed: set[int] | None = None, totals_only: bool = False
    ) -> FoundGame:
        """A blank counts 0 if a total bears that out, or if it is how this sheet goes out."""
        columns = sorted({column for line in lines for column in line.scores})
        if len(columns) < FEWEST_PEOPLE:
            raise self._fault(lines[0].row, columns[0], tr("Nobody else has a score there."))
        blanks = [(line.row, at) for line in lines for at in columns if at not in line.scores]
        has_nought = any(0 in line.scores.values() for line in lines)
        are_outs = not has_nought and len(dict(blanks)) == len(blanks) > len(lines) / 2
        for row, column in () if are_outs else blanks:
            if column not in (confirmed or ()):
                reason = tr("The others have a score there. Fill it in, if only with 0.")
                raise self._fault(row, column, reason)
        numbers = [line.number for line in lines]
        are_doubles = len(lines) > 1 and all(a and a - 1 == b for a, b in pairwise(numbers))
        rounds = []
        for line in lines:
            double = line.number if are_doubles else line.double
            scores = tuple(Score(line.scores.get(column, 0)) for column in columns)
            rounds.append(PadRound(scores, double if double in range(19) else None))
        names = sum(zip(*(self._names[column] for column in columns), strict=True), ())
        day = lines[0].day or self._title_day
        return FoundGame(day, names, tuple(rounds), totals_only, self._has_pairs)

    @cached_property
    def _title_day(self) -> datetime.date | None:
        """A date among other words may be that of the printing, so a given day outranks it."""
        title = self._title
        texts = [(row, *cell) for row, each in title.rows for cell in each.items()]
        for row, column, text in [*texts[::-1], (0, 0, title.name)]:
            if (dates := cells.days(text)) and (cells.is_only_a_date(text) or not self._given_day):
                return self._day(title, row, column, dates, text)
        return self._given_day

    def _day(
        self, sheet: Worksheet, row: int, column: int, dates: list[datetime.date], text: str = ""
    ) -> datetime.date:
        if len(dates) > 1 and self._is_day_first is None:
            if text and self._given_day in dates:
                return self._given_day
            reason = tr("That could be {0} or {1}. Write the one that is meant in that form.")
            raise self._fault(row, column, reason.format(*dates), sheet, text)
        return dates[0 if self._is_day_first else -1]

    def _fault(
        self, row: int, column: int, reason: str, sheet: Worksheet | None = None, text: str = ""
    ) -> BadSheet:
        sheet = sheet or self._sheet
        text = text or dict(sheet.rows)[row].get(column, "")
        form = tr("Cell {cell} holds “{text}”.") if text else tr("Cell {cell} is empty.")
        return BadSheet(f"{form.format(cell=sheet.address(row, column), text=text[:60])} {reason}")


def _dated(above: _ScoreRow, line: _ScoreRow) -> _ScoreRow:
    """A date is written once for all the rows of its day."""
    return line if line.day else line._replace(day=above.day)


def _begins_anew(line: _ScoreRow, first: _ScoreRow) -> bool:
    is_same_round = line.is_round and (line.number, line.double) == (first.number, first.double)
    return is_same_round or line.day != first.day


def _without_running_totals(lines: list[_ScoreRow]) -> list[_ScoreRow]:
    """Running totals never fall, and stand still for whoever has gone out."""
    rounds = [line for line in lines if line.is_round and any(line.scores.values())]
    steps = [
        b._replace(scores={at: pips - a.scores.get(at, 0) for at, pips in b.scores.items()})
        for a, b in pairwise(rounds)
    ]
    outs = [[at for at, pips in step.scores.items() if not pips] for step in steps]
    is_rising = all(min(step.scores.values()) >= 0 for step in steps)
    totals = [line.scores for line in lines if not line.is_round]
    if not steps or not is_rising or not any(steps[0].scores.values()):
        return lines
    is_likely = len(steps) > 2 and outs.count([]) < len(steps) / 2 and len(set().union(*outs)) > 1
    is_running = totals == [rounds[-1].scores] if totals else is_likely
    return [rounds[0], *steps] if is_running else lines
