"""Finding a sheet's tables of scores, each turned so that its names run across."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from mextrain.pad import cells
from mextrain.pad.pad import FEWEST_PEOPLE
from mextrain.pad.workbooks import Row, Worksheet

_TITLE_ROWS = 30  # the most that may stand above a table


class ScoreTable(NamedTuple):
    """The first row of `sheet` has names in the columns `people`. `title` may have its date."""

    sheet: Worksheet
    people: list[int]
    title: Worksheet


def tables_of(sheet: Worksheet) -> Iterator[ScoreTable]:
    """A table begins at a row of numbers, or at the headings above that."""
    rows, start, first = _with_subheadings(sheet.rows), 0, -1
    while (first := first + 1) < min(len(rows), start + _TITLE_ROWS):
        top = first - 1
        if top > start and _is_mark(rows[top][1]) and _is_person(rows[first][1]):
            top -= len(rows[top - 1][1]) > 2  # the headings, above the first table's number
        above, numbers = rows[top][1] if top >= start else {}, _numbers(rows[first][1])
        if not numbers or len(_numbers(above)) > 1:
            continue
        are_names = [cells.is_name(text) for at, text in above.items() if at in numbers]
        is_across = any(are_names) and sum(map(cells.is_name, above.values())) > 1
        head = top if is_across or not all(are_names) else first
        end = _end(rows, head, is_across)
        title, block = sheet._replace(rows=rows[start:head]), rows[head:end]
        found = list((_names_across if is_across else _names_down)(block, title))
        if any(len(table.people) >= FEWEST_PEOPLE for table in found):
            yield from found
            start, first = end, end - 1


def _with_subheadings(rows: list[Row]) -> list[Row]:
    """Under each name may be "Score" and "Total". The second then heads its own column."""
    joined: list[Row] = []
    for row, texts in rows:
        kinds = list(takewhile(bool, map(cells.heading, texts.values())))
        if joined and len(kinds) == len(texts) and kinds.count("total") > 1:
            joined[-1] = (joined[-1][0], dict(sorted((texts | joined[-1][1]).items())))
        else:
            joined.append((row, texts))
    return joined


def _with_whole_names(block: list[Row]) -> list[Row]:
    """Surnames in a column of their own tell one Ann from another."""
    columns = {cells.heading(text): at for at, text in block[0][1].items()}
    if (last := columns.get("surname")) is None:
        return block
    first, rows = columns.get("first", last - 1), [(row, dict(texts)) for row, texts in block]
    for _, texts in rows[1:]:
        if first in texts and last in texts:
            texts[first] += f" {texts.pop(last)}"
    return rows


def _end(rows: list[Row], head: int, is_across: bool) -> int:
    """Above names that run across, the same header is only the top of a new page."""
    end, header = head + 1, rows[head][1]
    while end < len(rows) and not (
        _has_other_names(rows[end][1], header) if is_across else rows[end][1] == header
    ):
        end += 1
    while end > head + 1 and len(last := rows[end - 1][1]) < 3 and not _numbers(last):
        end -= 1  # the title of the next
    return end


def _names_across(block: list[Row], title: Worksheet) -> Iterator[ScoreTable]:
    """A second column of rounds begins a table beside the first."""
    people, header = _people(block), block[0][1]
    rounds = [at for at in header if cells.heading(header[at]) == "round" and at not in people]
    edges = [at for at in rounds if people and people[0] < at < people[-1]]
    for left, right in pairwise([0, *edges, float("inf")]):
        rows = [
            (row, {at: t for at, t in each.items() if left <= at < right}) for row, each in block
        ]
        own = [at for at in people if left <= at < right]
        yield ScoreTable(title._replace(rows=rows), own, title)


def _names_down(block: list[Row], title: Worksheet) -> Iterator[ScoreTable]:
    """The names need not be in the first column, and a row of dates may top the headings."""
    dates = [row for row in title.rows[-1:] if sum(map(bool, map(cells.days, row[1].values()))) > 1]
    header = [] if _is_person(block[0][1]) else block[:1]
    for marks, rows in _groups(_with_whole_names(block), len(header)):
        turned = title._replace(rows=[*dates, *header, *rows]).turned()
        for names in turned.rows[:_TITLE_ROWS]:
            ordered = [names, *(row for row in turned.rows if row is not names)]
            if len(people := _people(ordered)) >= (1 if marks else FEWEST_PEOPLE):
                own_title = title._replace(rows=[*title.rows, *marks])
                yield ScoreTable(turned._replace(rows=ordered), people, own_title)
                break


def _groups(block: list[Row], first: int) -> list[tuple[list[Row], list[Row]]]:
    """The rows of each date and table, with the cells beside or above them that say which."""
    keys = [at for at, text in block[0][1].items() if cells.heading(text) in ("date", "match")]
    marks: dict[object, Row] = {}
    groups: dict[tuple[str, ...], tuple[list[Row], list[Row]]] = {}
    for row, texts in block[first:]:
        for at, text in texts.items():
            if _is_mark(texts) or (at in keys and not cells.is_name(text)):
                marks[at, bool(cells.days(text))] = (row, {at: text})
        key = tuple(text for _, mark in marks.values() for text in mark.values())
        groups.setdefault(key, (list(marks.values()), []))[1].append((row, texts))
    return list(groups.values())


def _numbers(texts: dict[int, str]) -> list[int]:
    return [column for column, text in texts.items() if cells.score(text) is not None]


def _is_mark(texts: dict[int, str]) -> bool:
    """Whether a row only gives the date or the table of those below it."""
    marks = (cells.match_word(text) or cells.days(text) for text in texts.values())
    return not _numbers(texts) and all(marks)


def _is_person(texts: dict[int, str]) -> bool:
    return bool(_numbers(texts)) and any(map(cells.is_name, texts.values()))


def _has_other_names(texts: dict[int, str], header: dict[int, str]) -> bool:
    if texts == header or _numbers(texts) or len(texts) < len(header) - 1:
        return False
    is_scored = any(cells.round_label(text) or cells.days(text) for text in texts.values())
    return not is_scored and sum(map(cells.is_name, texts.values())) > 1


def _people(rows: list[Row]) -> list[int]:
    """The columns with a name above and scores below. Words alone make a column of notes."""
    header = rows[0][1]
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
        is_heading = cells.heading(header[people[0]]) in ("date", "double")
        if (
            steps in ({1}, {-1})
            or is_heading
            or cells.heading(header.get(people[0] + 1, "")) == "double"
        ):
            return people[1:]  # rounds or dates, under a heading that passes for a name
    return people
