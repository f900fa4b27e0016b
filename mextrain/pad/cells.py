"""What the text of a spreadsheet's cell means: a score, a name, a round, a total or a date.

It knows the words of the game's languages, whichever of them the window speaks.
"""

from __future__ import annotations

import datetime
import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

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
