"""What a score sheet says, the same on screen and on paper."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import cache

from PySide6.QtCore import QDate, QLocale, QTime

from mextrain.engine import PRESETS, Rules, ScoreSheet, Seat
from mextrain.engine.sheet import SheetRow
from mextrain.gui.text import isolated, listed
from mextrain.store.house_rules import name_of
from mextrain.words.phrases import tr
from mextrain.words.rule_words import level_name, progress, rules_title


def names(seats: Sequence[Seat], numbers: Iterable[int]) -> str:
    """Such as "Ann, Bob and Cy"."""
    return listed(seats[number].name for number in numbers)


def side_names(sheet: ScoreSheet) -> list[str]:
    """The head of each column: a name, or two partners'."""
    return [names(sheet.seats, side) if side[1:] else sheet.names[side[0]] for side in sheet.sides]


def day_text(day: date) -> str:
    # The locale's short form may have a two-digit year, and "1/2/26" is read differently by many.
    long_form = QLocale().dateFormat().removeprefix("dddd").lstrip(", ")
    pattern = {"MM": "MMM d, yyyy", "d.": "d. MMM yyyy"}.get(long_form[:2], "d MMM yyyy")
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def moment_text(when: datetime) -> str:
    clock = QLocale().toString(QTime(when.hour, when.minute), QLocale.FormatType.ShortFormat)
    return f"{day_text(when)}  {clock}"


def game_titles(saved: Mapping[str, Rules]) -> Callable[[Rules, str | None], str]:
    """Custom rules go by the name they are saved under, or the one that a game came with."""

    @cache
    def title(rules: Rules, own_name: str | None) -> str:
        name = None if rules.preset_name else name_of(rules, saved) or own_name
        book = own_name if own_name in PRESETS else None
        return name if name and name not in PRESETS else rules_title(rules, book)

    return title


def key(has_missed: bool = False) -> str:
    text = tr("Pips left in each round, with the running total in brackets. Lowest wins.")
    note = tr("* Given for a round that they missed.")
    return f"{text} {note}" if has_missed else text


def seat_kind(seat: Seat) -> str:
    """A computer's level. Nothing for a person."""
    return "" if seat.is_person else level_name(seat.level)


def went_out(sheet: ScoreSheet, row: SheetRow) -> str:
    return names(sheet.seats, row.went_out) or tr("Blocked")


def place(sheet: ScoreSheet, seat: int) -> str:
    """The word under a seat's total."""
    if seat not in sheet.leaders:
        return ordinal(sheet.places[seat]) if sheet.rounds else ""
    return tr("Winner") if sheet.is_over else tr("Leader")


def ordinal(place: int) -> str:
    """Such as "2nd". No table has 21 seats."""
    first_three = {1: tr("1st"), 2: tr("2nd"), 3: tr("3rd")}
    return first_three.get(place) or tr("{place}th").format(place=place)


def headline(sheet: ScoreSheet) -> str:
    leaders = [seat for side in sheet.sides for seat in side if seat in sheet.leaders]
    if not leaders:
        return tr("No round has ended yet")
    total = sheet.totals[leaders[0]]
    if sheet.is_over and len(leaders) == 1:
        text = tr("Winner: {names}, with %n pip(s)", "", total)
    elif sheet.is_over:
        text = tr("Winners: {names}, with %n pip(s)", "", total)
    else:
        text = tr("In the lead: {names}, with %n pip(s)", "", total)
    return text.format(names=names(sheet.seats, leaders))


def subtitle(sheet: ScoreSheet, game: str, day: date, seed: str | None, is_assisted: bool) -> str:
    """The seed gives away every deal still to come, so it shows only when the match is over."""
    parts = [isolated(game), day_text(day)]
    if not sheet.is_over:
        parts.append(progress(len(sheet.rounds) + 1, sheet.rules, sheet.extended_to))
    elif seed is not None:
        seed = " ".join(seed.split())
        shown = seed if len(seed) <= 60 else f"{seed[:60]}…"
        parts.append(tr("Deal code: {seed}").format(seed=shown))
    if sheet.ended_early:
        parts.append(tr("Ended early"))
    if is_assisted:
        parts.append(tr("With help"))
    return " · ".join(parts)


def target_reached(sheet: ScoreSheet) -> str:
    """Whose total ended a match that was played to a target, or nothing."""
    target = sheet.rules.target
    seats = [seat for seat, total in enumerate(sheet.totals) if target and total >= target]
    if not seats:
        return ""
    text = tr("The limit of {target} was reached by {names}.")
    return text.format(target=target, names=names(sheet.seats, seats))


def finish_question(sheet: ScoreSheet, is_under_way: bool) -> str:
    """`is_under_way` says that a further round has begun."""
    count = len(sheet.rounds)
    lines = [tr("Finish now, after %n round(s)?", "", count), headline(sheet) + "."]
    if is_under_way:
        lines.append(tr("Round {number} is not over, and will not count.").format(number=count + 1))
    return "\n\n".join(lines)


def decimal(value: float, places: int = 1) -> str:
    return QLocale().toString(float(value), "f", places) if value < float("inf") else "–"
