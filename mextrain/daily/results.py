"""A finished daily, and the checks that every name and score on a leaderboard passes."""

import datetime
from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from mextrain.daily.days import PLAYER_SEAT, RULES, heaviest, match_for, seed_for
from mextrain.engine import IllegalMove, Match, Move, Round
from mextrain.engine.names import check_name, name_key

Moves = Sequence[Sequence[str]]  # the player's own moves, a list for each round


class ResultCause(str, Enum):
    """Why a result was refused. The values are part of the board's HTTP interface."""

    NO_CODE = "no_code"
    DAMAGED = "damaged"
    UNKNOWN_VERSION = "unknown_version"
    FUTURE_DATE = "future_date"
    BAD_NAME = "bad_name"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"
    NAME_TAKEN = "name_taken"
    ALREADY_PLAYED = "already_played"
    MALFORMED = "malformed"
    TOO_LARGE = "too_large"
    TOO_MANY = "too_many"
    UNAVAILABLE = "unavailable"


class ResultRefused(ValueError):
    """A result, code or name that a leaderboard does not accept."""

    def __init__(self, cause: ResultCause, message: str) -> None:
        super().__init__(message)
        self.cause = cause


class DailyResult(NamedTuple):
    """One person's finished daily. `choices` encodes the moves, and `rounds` is their replay."""

    day: datetime.date
    name: str
    rounds: tuple[int, ...]
    choices: int

    @property
    def total(self) -> int:
        return sum(self.rounds)


def play(day: datetime.date, choose: Callable[[Round], Move]) -> Match:
    """That day's whole match, with `choose` making each of the player's moves."""
    match = match_for(day)
    while True:
        round_ = match.round
        while (seat := round_.turn) is not None:
            if seat == PLAYER_SEAT:
                round_.play(choose(round_))
            else:
                round_.play(heaviest(round_.legal_moves(), seat, RULES.players))
        if match.is_over:
            return match
        match.next_round()


def own_moves(match: Match) -> list[list[str]]:
    return [
        [str(step.move) for step in round_.history if step.seat == PLAYER_SEAT]
        for round_ in match.rounds
    ]


def player_rounds(match: Match) -> tuple[int, ...]:
    return tuple(scores[PLAYER_SEAT] for scores in match.round_scores())


def check_day(day: datetime.date, latest: datetime.date) -> None:
    if day > latest:
        raise ResultRefused(ResultCause.FUTURE_DATE, f"the daily of {day} is still to come")


def from_match(day: datetime.date, match: Match) -> DailyResult:
    """The result of a match played here, checked like anybody else's."""
    if match.seed != seed_for(day) or match.rules != RULES:
        raise ResultRefused(ResultCause.ILLEGAL, f"the match is not the daily of {day}")
    if match.assisted:
        raise ResultRefused(ResultCause.ILLEGAL, "the match was played with hints or undo")
    result = from_moves(day, match.seats[PLAYER_SEAT].name, own_moves(match))
    if result.rounds != player_rounds(match):
        raise ResultRefused(ResultCause.ILLEGAL, "the computers did not play as the daily's do")
    return result


def from_moves(day: datetime.date, name: str, moves: Moves) -> DailyResult:
    """Replay the player's moves, or raise `ResultRefused` with the place and the reason."""
    if len(moves) > RULES.rounds:
        raise ResultRefused(
            ResultCause.ILLEGAL, f"a daily has {RULES.rounds} rounds, not {len(moves)}"
        )
    used = [0] * RULES.rounds
    picks: list[tuple[int, int]] = []

    def choose(round_: Round) -> Move:
        index = round_.number - 1
        if index and used[index - 1] < len(moves[index - 1]):
            raise _too_long(index)
        if index >= len(moves) or used[index] == len(moves[index]):
            raise _unfinished(round_.number)
        text = moves[index][used[index]]
        used[index] += 1
        options = _options(round_)
        try:
            pick = options.index(Move.parse(text))
        except ValueError:
            where = f"round {round_.number}, the player's move {used[index]} ({text!r:.20})"
            raise ResultRefused(ResultCause.ILLEGAL, f"{where}: {_why_not(round_, text)}") from None
        picks.append((pick, len(options)))
        return options[pick]

    match = play(day, choose)
    if used[-1] < len(moves[-1]):
        raise _too_long(RULES.rounds)
    return DailyResult(day, name, player_rounds(match), _pack(picks))


def replay(day: datetime.date, choices: int) -> Match:
    """The game that `choices` numbers, or `ResultRefused` if it numbers no whole game."""
    left = choices

    def choose(round_: Round) -> Move:
        nonlocal left
        options = _options(round_)
        left, pick = divmod(left, len(options))
        if left < 1:
            raise _unfinished(round_.number)
        return options[pick]

    match = play(day, choose)
    if left != 1:
        raise _too_long(RULES.rounds)
    return match


def _pack(picks: list[tuple[int, int]]) -> int:
    """(pick, out of) pairs as digits of one number, the first lowest, under a leading 1.

    A forced move is a digit in base 1, so it takes no room.
    """
    number = 1
    for pick, options in reversed(picks):
        number = number * options + pick
    return number


def _options(round_: Round) -> list[Move]:
    """The legal moves in an order of the daily's own, which the engine is free not to share."""
    return sorted(round_.legal_moves(), key=str)


def _why_not(round_: Round, text: str) -> str:
    try:
        round_.play(text)
    except IllegalMove as error:
        return str(error)
    raise AssertionError(f"{text} is legal but was not listed")


def _unfinished(number: int) -> ResultRefused:
    return ResultRefused(
        ResultCause.UNFINISHED, f"the game is unfinished: it stops in round {number}"
    )


def _too_long(number: int) -> ResultRefused:
    return ResultRefused(ResultCause.ILLEGAL, f"the moves go on after round {number} has ended")


def board_name(name: str) -> str:
    """`name` itself if a board may show it, else `ResultRefused`."""
    try:
        check_name(name)
    except ValueError as error:
        raise ResultRefused(ResultCause.BAD_NAME, str(error)) from None
    if not name_key(name):
        raise ResultRefused(ResultCause.BAD_NAME, "a name needs a character that can be seen")
    return name
