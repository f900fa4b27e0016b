"""What a score sheet says, the same on screen and on paper."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import cache

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QTime

from mextrain.engine import Rules, ScoreSheet, Seat
from mextrain.engine.sheet import SheetRow
from mextrain.gui.text.isolation import listed
from mextrain.gui.text.rule_words import level_name, rules_title


def names(seats: Sequence[Seat], numbers: Iterable[int]) -> str:
    """Such as "Ann, Bob and Cy"."""
    return listed(seats[number].name for number in numbers)


def day_text(day: date) -> str:
    # The locale's short form may have a two-digit year, and "1/2/26" is read differently by many.
    long_form = QLocale().dateFormat().removeprefix("dddd").lstrip(", ")
    pattern = {"MM": "MMM d, yyyy", "d.": "d. MMM yyyy"}.get(long_form[:2], "d MMM yyyy")
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def moment_text(when: datetime) -> str:
    clock = QLocale().toString(QTime(when.hour, when.minute), QLocale.FormatType.ShortFormat)
    return f"{day_text(when)}  {clock}"


def game_titles(house_rules: Mapping[str, Rules]) -> Callable[[Rules], str]:
    """Custom rules go by the name that they are saved under, however many sat down to them."""

    def options(rules: Rules) -> dict[str, object]:
        return {**rules.to_dict(), "players": None}

    @cache
    def title(rules: Rules) -> str:
        alike = [name for name, saved in house_rules.items() if options(saved) == options(rules)]
        if rules.preset_name or not alike:
            return rules_title(rules)
        return max(alike, key=lambda name: house_rules[name] == rules)

    return title


def round_heading() -> str:
    return QCoreApplication.translate("ScoreWords", "Round")


def engine_heading() -> str:
    return QCoreApplication.translate("ScoreWords", "Engine")


def went_out_heading() -> str:
    return QCoreApplication.translate("ScoreWords", "Went out")


def total_heading() -> str:
    return QCoreApplication.translate("ScoreWords", "Total")


def key() -> str:
    return QCoreApplication.translate(
        "ScoreWords", "Pips left in each round, with the running total in brackets. Lowest wins."
    )


def seat_kind(seat: Seat) -> str:
    """A computer's level. Nothing for a person."""
    return "" if seat.is_person else level_name(seat.level)


def went_out(sheet: ScoreSheet, row: SheetRow) -> str:
    return names(sheet.seats, row.went_out) or QCoreApplication.translate("ScoreWords", "Blocked")


def place(sheet: ScoreSheet) -> str:
    """The word under the best total."""
    if sheet.is_over:
        return QCoreApplication.translate("ScoreWords", "Winner")
    return QCoreApplication.translate("ScoreWords", "Leader")


def headline(sheet: ScoreSheet) -> str:
    leaders = sheet.leaders
    if not leaders:
        return QCoreApplication.translate("ScoreWords", "No round has ended yet")
    total = sheet.totals[leaders[0]]
    if sheet.is_over and len(leaders) == 1:
        text = QCoreApplication.translate(
            "ScoreWords", "Winner: {names}, with %n pip(s)", "", total
        )
    elif sheet.is_over:
        text = QCoreApplication.translate(
            "ScoreWords", "Winners: {names}, with %n pip(s) each", "", total
        )
    else:
        text = QCoreApplication.translate(
            "ScoreWords", "In the lead: {names}, with %n pip(s)", "", total
        )
    return text.format(names=names(sheet.seats, leaders))


def subtitle(sheet: ScoreSheet, game: str, day: date, seed: str | None, is_assisted: bool) -> str:
    """The seed gives away every deal still to come, so it shows only when the match is over."""
    parts = [game, day_text(day)]
    if not sheet.is_over:
        parts.append(progress(len(sheet.rounds) + 1, sheet.rules))
    elif seed is not None:
        seed = " ".join(seed.split())
        shown = seed if len(seed) <= 60 else f"{seed[:60]}…"
        parts.append(QCoreApplication.translate("ScoreWords", "Seed: {seed}").format(seed=shown))
    if is_assisted:
        parts.append(assisted())
    return " · ".join(parts)


def progress(number: int, rules: Rules) -> str:
    if rules.target:
        text = QCoreApplication.translate("ScoreWords", "Round {number}, playing to {target}")
    else:
        text = QCoreApplication.translate("ScoreWords", "Round {number} of {rounds}")
    return text.format(number=number, rounds=rules.rounds, target=rules.target)


def assisted() -> str:
    return QCoreApplication.translate("ScoreWords", "Assisted")


def decimal(value: float) -> str:
    return QLocale().toString(value, "f", 1)
