"""Finding the games in a spreadsheet: rounds down or across, or a season with a row a date."""

from __future__ import annotations

import datetime
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from mextrain.engine import BadName, Rules, check_new_name, name_key
from mextrain.engine.rules import most_players
from mextrain.pad import cells
from mextrain.pad.pad import FEWEST_PEOPLE, Pad, PadRound, Score
from mextrain.pad.workbooks import BadSheet, Row, WorkbookReader, Worksheet
from mextrain.words.phrases import Phrases

MOST_GAMES, MOST_PEOPLE, MOST_ROUNDS = 50_000, 64, 99
_TITLE_ROWS = 30  # the most that may stand above a table
_preset = lru_cache(Rules.preset)


class FoundGame(NamedTuple):
    """A game as a file has it. With `totals_only` its one round holds the totals."""

    day: datetime.date | None
    names: tuple[str, ...]
    rounds: tuple[PadRound, ...]
    totals_only: bool

    @property
    def totals(self) -> list[int]:
        scores = (each.scores().values() for each in self.rounds)
        return list(map(sum, zip(*scores, strict=True)))

    def pad(self) -> Pad:
        """A finished pad under the Family rules, with the set that its doubles need."""
        assert self.day
        names, count = self.names, len(self.rounds)
        top = max(each.engine or 0 for each in self.rounds)
        highest = 9 if top == 9 else next((size for size in (12, 15) if top <= size), 18)
        rounds = 7 if self.totals_only else min(count, highest + 1)
        players = min(len(names), most_players(highest))
        rules = _preset("family", highest=highest, players=players, rounds=rounds)
        nobody = (None,) * len(names)
        parts = rules, names, self.day, (*self.rounds, PadRound(nobody)), nobody
        return Pad(*parts, extended_to=count * (count > rounds), totals_only=self.totals_only)


def read_games(path: Path, day: datetime.date | None = None) -> list[FoundGame]:
    """The games in the file's order, with `day` for any that it gives no date.

    Raises OSError, or `BadSheet`, which names any cell that could mean two things.
    """
    return GameFinder(WorkbookReader().read(path), day).games()


class _ScoreRow(NamedTuple):
    """A row of scores by column, and what its other cells say of it."""

    row: int
    scores: dict[int, int]
    day: datetime.date | None
    label: tuple[int | None, int | None] | None  # a round's number and double
    is_total: bool


class GameFinder(Phrases):
    """Reads one table after another, each turned so that its names run across."""

    def __init__(self, sheets: list[Worksheet], day: datetime.date | None) -> None:
        super().__init__()
        self._sheets, self._given_day = sheets, day
        texts = (text for sheet in sheets for _, row in sheet.rows for text in row.values())
        self._is_day_first = cells.day_comes_first(text for text in texts if len(text) > 5)

    def games(self) -> list[FoundGame]:
        found: list[FoundGame] = []
        for game in (game for sheet in self._sheets for game in self._games_of(sheet)):
            found.append(game)
            sizes = len(found), len(game.names), len(game.rounds)
            if any(map(int.__gt__, sizes, limits := (MOST_GAMES, MOST_PEOPLE, MOST_ROUNDS))):
                text = self.tr("The limit is {0} matches, each of {1} people and {2} rounds.")
                raise BadSheet(text.format(*limits))
        if not found:
            raise BadSheet(self.tr("It has no row or column of names with scores beside them."))
        return found

    def _games_of(self, sheet: Worksheet) -> Iterator[FoundGame]:
        rows, start = sheet.rows, 0
        while found := _next_table(sheet, start):
            head, end, self._table, self._people = found
            (row, header), *body = self._table.rows
            self._names = {column: header[column] for column in self._people}
            self._check_names(row)
            self._title = sheet._replace(rows=rows[start:head])
            yield from self._games_in(list(self._lines(header, body)))
            start = end

    def _check_names(self, row: int) -> None:
        keys = set()
        for column, name in self._names.items():
            # An exported sheet has an apostrophe before what a spreadsheet would run.
            self._names[column] = name = name[name.startswith(("'=", "'+", "'-", "'@")) :]
            try:
                key = name_key(check_new_name(name))
            except BadName:
                reason = self.tr("That is too long for a name, or has signs that no name may.")
                raise self._fault(row, column, reason) from None
            if key in keys:
                raise self._fault(row, column, self.tr("That name is there twice."))
            keys.add(key)

    def _lines(self, header: dict[int, str], body: list[Row]) -> Iterator[_ScoreRow]:
        kinds = {at: cells.heading(text) for at, text in header.items() if at not in self._names}
        telling = {at for at, kind in kinds.items() if kind in ("date", "round", "double")}
        for row, texts in body:
            labels = {at: texts[at] for at in texts if at < self._people[0] or at in telling}
            said = {cells.heading(text) for text in labels.values() if not text[0].isdigit()}
            day, number, double, unknown = None, None, None, []
            for at, text in labels.items():
                label = cells.round_label(text) if kinds.get(at) != "date" else None
                if label and kinds.get(at) == "double":
                    double = label[0] if label[1] is None else label[1]
                elif label and (
                    kinds.get(at) == "round" or not text.isdecimal() or len(labels) == 1
                ):
                    number, double = label
                elif dates := cells.days(text):
                    if kinds.get(at) in ("round", "double") and dates[0].day == dates[0].month:
                        double = dates[0].day  # a spreadsheet has taken 12-12 for a date
                    else:
                        day = self._day(self._table, row, at, dates)
                elif kinds.get(at) == "date" or not (label or cells.heading(text)):
                    unknown.append(at)
            label = None if number is double is None else (number, double)
            is_note = not (day or label or "total" in said)
            has_scores = any(cells.score(texts.get(at, "")) is not None for at in self._people)
            if is_note and ("other" in said or not has_scores):
                continue
            if is_note and unknown:
                reason = self.tr("That is not a round, a total, or a date with its year.")
                raise self._fault(row, unknown[0], reason)
            if scores := self._scores(row, texts, header):
                yield _ScoreRow(row, scores, day, label, "total" in said and not label)

    def _scores(self, row: int, texts: dict[int, str], header: dict[int, str]) -> dict[int, int]:
        scores = {}
        for column, text in texts.items():
            pips = cells.score(text)
            if column not in self._names:
                if column > self._people[0] and column not in header and pips is not None:
                    raise self._fault(row, column, self.tr("No name goes with that score."))
            elif pips is not None:
                scores[column] = pips
            elif not cells.is_not_played(text):
                raise self._fault(row, column, self.tr("A score is a whole number."))
        return scores

    def _games_in(self, lines: list[_ScoreRow]) -> Iterator[FoundGame]:
        """A dated line with no round is a game. Rounds go on until a label or the date changes."""
        has_rounds = any(line.label for line in lines)
        is_season = any(line.day for line in lines) and not has_rounds
        game: list[_ScoreRow] = []
        totals, since_total = Counter[int](), Counter[int]()
        confirmed: set[int] = set()
        if lines and lines[0].is_total:
            lines = [*lines[1:], lines[0]]
        for line in lines:
            is_sum = len(game) > 1 and all(totals[at] == pips for at, pips in line.scores.items())
            is_bare, is_last = not (line.day or line.label), line is lines[-1]
            if line.is_total and not game:
                yield self._game([line], set(), totals_only=True)
            elif line.is_total or (is_bare and is_last and (is_sum or has_rounds)):
                self._check_total(line, totals, since_total)
                confirmed, since_total = confirmed | line.scores.keys(), Counter()
            elif is_bare and has_rounds:
                reason = self.tr("No round goes with that score.")
                raise self._fault(line.row, min(line.scores), reason)
            elif any(line.scores.values()):  # formulas show noughts for what is yet to be played
                is_new = game and line.day not in (None, game[0].day)
                if is_season:
                    yield self._game([line], set(), totals_only=True)
                elif is_new or (line.label and game and line.label == game[0].label):
                    yield self._game(game, confirmed)
                    game, confirmed, totals, since_total = [], set(), Counter(), Counter()
                game.append(line)
                totals.update(line.scores)
                since_total.update(line.scores)
        if game and not is_season:
            yield self._game(game, confirmed)

    def _check_total(
        self, line: _ScoreRow, totals: Counter[int], since_total: Counter[int]
    ) -> None:
        for column, pips in line.scores.items():
            if pips not in (totals[column], since_total[column]):
                reason = self.tr("The scores before that total add up to {sum}.")
                raise self._fault(line.row, column, reason.format(sum=totals[column]))

    def _game(
        self, lines: list[_ScoreRow], confirmed: set[int], totals_only: bool = False
    ) -> FoundGame:
        """A blank counts 0 only for someone whose total bears that out."""
        columns = sorted({column for line in lines for column in line.scores})
        if len(columns) < FEWEST_PEOPLE:
            raise self._fault(lines[0].row, columns[0], self.tr("Nobody else has a score there."))
        numbers = [line.label and line.label[0] for line in lines]
        are_doubles = len(lines) > 1 and all(a and a - 1 == b for a, b in pairwise(numbers))
        rounds = []
        for line, number in zip(lines, numbers, strict=True):
            for column in set(columns) - line.scores.keys() - confirmed:
                reason = self.tr("The others have a score there. Fill it in, if only with 0.")
                raise self._fault(line.row, column, reason)
            double = number if are_doubles else line.label and line.label[1]
            scores = tuple(Score(line.scores.get(column, 0)) for column in columns)
            rounds.append(PadRound(scores, double if double in range(19) else None))
        names = tuple(self._names[column] for column in columns)
        return FoundGame(lines[0].day or self._title_day(), names, tuple(rounds), totals_only)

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
            reason = self.tr("That could be {0} or {1}. Write the one that is meant in that form.")
            raise self._fault(row, column, reason.format(*dates), sheet, text)
        return dates[0 if self._is_day_first else -1]

    def _fault(
        self, row: int, column: int, reason: str, sheet: Worksheet | None = None, text: str = ""
    ) -> BadSheet:
        sheet = sheet or self._table
        text = text or dict(sheet.rows)[row].get(column, "")
        form = self.tr("Cell {cell} holds “{text}”.") if text else self.tr("Cell {cell} is empty.")
        return BadSheet(f"{form.format(cell=sheet.address(row, column), text=text[:60])} {reason}")


def _next_table(sheet: Worksheet, start: int) -> tuple[int, int, Worksheet, list[int]] | None:
    """Where in `sheet.rows` the next table begins and ends, its rows, and its people's columns."""
    rows = sheet.rows
    for first in range(start, min(len(rows), start + _TITLE_ROWS)):
        if not (numbers := _numbers(rows[first])):
            continue
        above = rows[first - 1][1] if first > start else {}
        labels = [text for column, text in above.items() if column in numbers]
        is_across = sum(map(cells.is_name, above.values())) > 1 and any(map(cells.is_name, labels))
        has_header = is_across or not all(map(cells.is_name, labels))
        head = first - has_header
        table = [rows[head]]
        for row in rows[head + 1 :]:
            if _is_header(row, above) if is_across else row[1] == rows[head][1]:
                break
            table.append(row)
        while not _numbers(table[-1]) and len(table) > 1 and len(table[-1][1]) < 3:
            table.pop()  # the title of the next
        found = sheet._replace(rows=table) if is_across else sheet._replace(rows=table).turned()
        # Down a page, the names need not be in the first column.
        for names in found.rows[: 1 if is_across else _TITLE_ROWS]:
            ordered = [names, *(row for row in found.rows if row is not names)]
            if len(people := _people(ordered)) >= FEWEST_PEOPLE:
                return head, head + len(table), found._replace(rows=ordered), people
    return None


def _numbers(row: Row) -> list[int]:
    return [column for column, text in row[1].items() if cells.score(text) is not None]


def _is_header(row: Row, earlier: dict[int, str]) -> bool:
    """Whether a table begins here. A header that is merely repeated on each page begins none."""
    texts = row[1]
    if texts == earlier or _numbers(row):
        return False
    is_scored = any(cells.round_label(text) or cells.days(text) for text in texts.values())
    return (
        not is_scored
        and sum(map(cells.is_name, texts.values())) > 1
        and len(texts) >= len(earlier) - 1
    )


def _people(rows: list[Row]) -> list[int]:
    """The columns with a name above and scores below. Words alone make a column of notes."""
    header = rows[0][1] if rows else {}
    below = {
        column: [cells.score(row[column]) for _, row in rows[1:] if column in row]
        for column, text in header.items()
        if cells.is_name(text)
    }
    scored = [column for column, scores in below.items() if set(scores) - {None}]
    # With a single row, a mistyped score looks like a note.
    people = [at for at in below if at in scored or (len(rows) == 2 and at > min(scored or [at]))]
    if people and people[0] == min(min(row) for _, row in rows):
        steps = {(b or 0) - (a or 0) for a, b in pairwise(below[people[0]])}
        if steps in ({1}, {-1}) or cells.heading(header.get(people[0] + 1, "")) == "double":
            return people[1:]  # rounds, under a heading that passes for a name
    return people
