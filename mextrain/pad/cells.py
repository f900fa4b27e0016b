"""Reading a spreadsheet's cells: which are scores, names, rounds or dates, and their tables.

It knows the words of the game's languages, whichever of them the window speaks.
"""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from mextrain.pad.pad import FEWEST_PEOPLE
from mextrain.pad.workbooks import Row, Worksheet

_ROUND = "round|rnd|rd|r|hand|deal|game|runde|ronda|mano|manche"
_DOUBLE = "double de depart|doble de salida|double|dbl|d|engine|startstein|doppel|doble|pasch"
_DATE = "date|day|datum|fecha"
_MATCH = "game|match|week|wk|night|table|spiel|partie|partida|woche|semana|semaine|tisch|mesa"
_SCORES = "score|point|pip|punto|punkte|augen"
_TOTAL = "totals?|totales|totaux|subtotal|sum|summe|gesamt|gesamtsumme|final score"
_OTHER = (
    "name|player|place|rank|position|year|month|season|no|nr|number|seat|member( no| number)?|id|"
    "time|note|comment|remark|venue|location|host|winner|wins|went out|out|average|avg|mean|"
    "matches|games|played|attendance|handicap|pot|due|fee|prize|paid|lowest|highest|difference|"
    "(low|lowest|high|highest|best|worst|winning|average|avg) (score|place|game|round)|"
    "nombre|jugador|jugadores|puesto|ganador|promedio|domino|spieler|platz|rang|"
    "sieger|schnitt|durchschnitt|nom|joueur|gagnant|moyenne|a tout pose|player name"
)
_NUMBER_WORDS = (
    "blanks?|zeros? ones?|first twos?|second threes?|third fours?|fourth fives?|fifth six(es|th)? "
    "sevens?|seventh eights?|eighth nines?|ninth tens?|tenth elevens?|eleventh twelves?|twelfth"
)
_MONTHS = (
    "jan|ene feb|fev mar|maer apr|abr|avr may|mai jun|juin jul|juil aug|ago|aou sep oct|okt nov "
    "dec|dic|dez"
)
_HEADINGS = {
    "match": re.compile(f"({_MATCH})( no| number)?"),
    "score": re.compile(f"({_SCORES})s?"),
    "first": re.compile("(first|given) name|first|vorname|prenom"),
    "surname": re.compile("(last|family) name|last|surname|nachname|apellidos?"),
    "round": re.compile(f"({_ROUND})s?( no| number)?"),
    "double": re.compile(f"({_DOUBLE})s?"),
    "date": re.compile(rf"(\w+ )?({_DATE})( played)?"),
    "other": re.compile(f"({_OTHER})s?|"),
}
_MATCH_LABEL = re.compile(rf"({_MATCH}) ?\d+")
# Headings that are people's names too.
_ALSO_NAMES = re.compile(r"ronda|mano|[rd]|(\w+ )?day|")
_NO_YEAR = re.compile(
    rf"\d\d? ({_MONTHS.replace(' ', '|')})\w*|({_MONTHS.replace(' ', '|')})\w* \d\d?"
)
_ROUND_LABEL = re.compile(
    rf"(?:(?:{_ROUND}) ?)?(?:(\d\d?)(?:st|nd|rd|th)?(?: (?:{_ROUND}))?\b ?)??"
    rf"(?:(?:{_DOUBLE}) ?(\d\d?)(?: \2| ?s)?|(\d\d?)(?:[ x]\3| ?s))?"
)
_SCORE = re.compile(r"'?([+-]?\d{1,6})(?:[.,]0{1,2})? ?\*?")
_GROUPED = re.compile(r"-?[1-9]\d{0,2}[,. '’](?!000)\d{3}")
_NOT_PLAYED = re.compile(r"[-–—.x/]*|n/?a|a|abs\.?|absent|away|out|dnp|null|none", re.IGNORECASE)
_ISO_DATE = re.compile(r"(?<!\d)((?:19|20)\d\d)([-/.]?)(\d\d?)\2(\d\d?)(?!\d)")
_SHORT_DATE = re.compile(r"(?<![\d/.-])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_NAMED_DATE = re.compile(
    r"\b(?:(\d\d?)(?:st|nd|rd|th|er)? ?(?:of |de )?([a-z]{3,10})|([a-z]{3,10}) (\d\d?)"
    r"(?:st|nd|rd|th)?) (?:de )?(\d{4}|\d\d)\b"
)
_SERIAL_DAYS = range(20_000, 80_000)  # a date whose cell has lost its format
_SERIAL_START = datetime.date(1899, 12, 30)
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
        are_names = [is_name(text) for at, text in above.items() if at in numbers]
        is_across = any(are_names) and sum(map(is_name, above.values())) > 1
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
        kinds = list(takewhile(bool, map(heading, texts.values())))
        if joined and len(kinds) == len(texts) and kinds.count("total") > 1:
            joined[-1] = (joined[-1][0], dict(sorted((texts | joined[-1][1]).items())))
        else:
            joined.append((row, texts))
    return joined


def _with_whole_names(block: list[Row]) -> list[Row]:
    """Surnames in a column of their own tell one Ann from another."""
    columns = {heading(text): at for at, text in block[0][1].items()}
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
    rounds = [at for at in header if heading(header[at]) == "round" and at not in people]
    edges = [at for at in rounds if people and people[0] < at < people[-1]]
    for left, right in pairwise([0, *edges, float("inf")]):
        rows = [
            (row, {at: t for at, t in each.items() if left <= at < right}) for row, each in block
        ]
        own = [at for at in people if left <= at < right]
        yield ScoreTable(title._replace(rows=rows), own, title)


def _names_down(block: list[Row], title: Worksheet) -> Iterator[ScoreTable]:
    """The names need not be in the first column, and a row of dates may top the headings."""
    dates = [row for row in title.rows[-1:] if sum(map(bool, map(days, row[1].values()))) > 1]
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
    keys = [at for at, text in block[0][1].items() if heading(text) in ("date", "match")]
    marks: dict[object, Row] = {}
    groups: dict[tuple[str, ...], tuple[list[Row], list[Row]]] = {}
    for row, texts in block[first:]:
        for at, text in texts.items():
            if _is_mark(texts) or (at in keys and not is_name(text)):
                marks[at, bool(days(text))] = (row, {at: text})
        key = tuple(text for _, mark in marks.values() for text in mark.values())
        groups.setdefault(key, (list(marks.values()), []))[1].append((row, texts))
    return list(groups.values())


def _numbers(texts: dict[int, str]) -> list[int]:
    return [column for column, text in texts.items() if score(text) is not None]


def _is_mark(texts: dict[int, str]) -> bool:
    """Whether a row only gives the date or the table of those below it."""
    marks = (match_word(text) or days(text) for text in texts.values())
    return not _numbers(texts) and all(marks)


def _is_person(texts: dict[int, str]) -> bool:
    return bool(_numbers(texts)) and any(map(is_name, texts.values()))


def _has_other_names(texts: dict[int, str], header: dict[int, str]) -> bool:
    if texts == header or _numbers(texts) or len(texts) < len(header) - 1:
        return False
    is_scored = any(round_label(text) or days(text) for text in texts.values())
    return not is_scored and sum(map(is_name, texts.values())) > 1


def _people(rows: list[Row]) -> list[int]:
    """The columns with a name above and scores below. Words alone make a column of notes."""
    header = rows[0][1]
    below = {
        column: [score(row[column]) for _, row in rows[1:] if column in row]
        for column, text in header.items()
        if is_name(text)
    }
    scored = [column for column, scores in below.items() if set(scores) - {None}]
    # With a single row, a mistyped score looks like a note.
    people = [at for at in below if at in scored or (len(rows) == 2 and at > min(scored or [at]))]
    if people and people[0] == min(min(row) for _, row in rows):
        steps = {(b or 0) - (a or 0) for a, b in pairwise(below[people[0]])}
        is_heading = heading(header[people[0]]) in ("date", "double")
        if steps in ({1}, {-1}) or is_heading or heading(header.get(people[0] + 1, "")) == "double":
            return people[1:]  # rounds or dates, under a heading that passes for a name
    return people


def score(text: str) -> int | None:
    if text.isdecimal() and len(text) < 5:
        return int(text)
    text = unicodedata.normalize("NFKC", text).replace("\N{MINUS SIGN}", "-").replace("–", "-")
    if _GROUPED.fullmatch(text):
        return int(text[:-4] + text[-3:])
    if re.fullmatch(r"=?\d{1,4}( ?\+ ?\d{1,4})+", text):
        return sum(map(int, text.lstrip("=").split("+")))
    return int(found[1]) if (found := _SCORE.fullmatch(text)) else None


def is_not_played(text: str) -> bool:
    return bool(_NOT_PLAYED.fullmatch(text))


@lru_cache(maxsize=1024)
def heading(text: str) -> str | None:
    """Which kind of heading this is, if any: total, or a key of `_HEADINGS`."""
    words = _words(text)
    if re.search(rf"\b({_TOTAL})\b", words):
        return "total"
    return next((kind for kind, known in _HEADINGS.items() if known.fullmatch(words)), None)


@lru_cache(maxsize=1024)
def round_label(text: str) -> tuple[int | None, int | None] | None:
    """The number and the double that a round's label gives: "3", "Round 3", "10-10", "Tens"."""
    words = _words(text.removesuffix(".0"))
    for number, word in enumerate(_NUMBER_WORDS.split()):
        words = re.sub(rf"\b({word})\b", str(number), words)
    for number, month in enumerate(_MONTHS.split(), 1):  # a spreadsheet turns 12-12 into 12-Dec
        if re.fullmatch(rf"0?{number} ({month})\w*|({month})\w* 0?{number}", words):
            return None, number
    if not (found := _ROUND_LABEL.fullmatch(words)) or not any(found.groups()):
        return None
    double = found[2] or found[3]
    return int(found[1]) if found[1] else None, int(double) if double else None


def match_word(text: str) -> str | None:
    """The word of a label such as "Week 3" or "Table 2"."""
    found = text[-1:].isdecimal() and text[0].isalpha() and _MATCH_LABEL.fullmatch(_words(text))
    return found[1] if found else None


def is_name(text: str) -> bool:
    is_heading = heading(text) and not _ALSO_NAMES.fullmatch(_words(text))
    is_label = (
        is_heading or round_label(text) or match_word(text) or _NO_YEAR.fullmatch(_words(text))
    )
    return not (is_label or re.fullmatch(r"[\d\s.,:;/#%()*+–−-]+", text) or days(text))


def days(text: str) -> list[datetime.date]:
    """Each way to read a date in the text. With two, the one that has the day first comes first."""
    readings: list[tuple[str, int | str, str]] = []
    if text.isdecimal() and len(text) == 5 and int(text) in _SERIAL_DAYS:
        return [_SERIAL_START + datetime.timedelta(int(text))]
    if found := _SHORT_DATE.search(text):
        readings = [(found[4], found[3], found[1]), (found[4], found[1], found[3])]
    elif (found := _ISO_DATE.search(text)) and (found[2] or len(found[0]) == 8):
        readings = [(found[1], found[3], found[4])]
    elif found := _NAMED_DATE.search(_words(text)):
        months = enumerate(_MONTHS.split(), 1)
        named = [number for number, month in months if re.match(month, found[2] or found[3])]
        readings = [(found[5], number, found[1] or found[4]) for number in named]
    dates = []
    for year, month, day in readings:
        with suppress(ValueError):
            full_year = int(year) if len(year) > 2 else (int(year) + 20) % 100 + 1980
            dates.append(datetime.date(full_year, int(month), int(day)))
    return [date for date in dict.fromkeys(dates) if 1971 <= date.year < 2100]


def is_only_a_date(text: str) -> bool:
    """Whether a text with a date in it has nothing else but "Date" or a weekday."""
    rest = _NAMED_DATE.sub("", _words(text))
    return all(re.fullmatch(rf"[\dt]+|{_DATE}|\w+(day|tag)", word) for word in rest.split())


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """What dates such as 25/03/2025 show of the others. None if they show nothing, or both."""
    found = filter(None, map(_SHORT_DATE.search, texts))
    shown = {int(each[1]) > 12 for each in found if (int(each[1]) > 12) != (int(each[3]) > 12)}
    return shown.pop() if len(shown) == 1 else None


@lru_cache(maxsize=1024)
def _words(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", bare[:200].casefold()))
