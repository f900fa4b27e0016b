"""Plays computers against each other, each deal from every seat, and sums up the results."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from time import perf_counter
from typing import NamedTuple

from mextrain.bots.base import Bot
from mextrain.engine import Match, Rules

_Z95 = 1.96


class ArenaMatch(NamedTuple):
    """One match's figures, with an entry for each bot in the order given, wherever it sat."""

    deal: int
    rounds: int
    wins: list[float]  # a shared win is split
    pips: list[int]
    moves: list[int]
    seconds: list[float]


class BotFigures(NamedTuple):
    """How one bot did over a series of matches."""

    win_share: float
    interval: tuple[float, float]  # 95%
    pips_per_round: float
    seconds_per_move: float


def play_match(rules: Rules, bots: Sequence[Bot], seed: str, number: int) -> ArenaMatch:
    """Match `number` of a series. Each deal is played once for every rotation of the seats."""
    players = rules.players
    deal, rotation = divmod(number, players)
    match = Match(rules, f"{seed}/{deal}")
    moves, seconds = [0] * players, [0.0] * players
    while True:
        round_ = match.round
        while (seat := round_.turn) is not None:
            entry = (seat - rotation) % players
            view = round_.view(seat)
            started = perf_counter()
            move = bots[entry].choose(view)
            seconds[entry] += perf_counter() - started
            moves[entry] += 1
            round_.play(move)
        if match.is_over:
            break
        match.next_round()
    seats = [(entry + rotation) % players for entry in range(players)]
    winners, totals = match.winners(), match.totals()
    wins = [(seat in winners) / len(winners) for seat in seats]
    return ArenaMatch(
        deal, len(match.rounds), wins, [totals[seat] for seat in seats], moves, seconds
    )


def standing(outcomes: Sequence[ArenaMatch], entry: int) -> BotFigures:
    share = sum(outcome.wins[entry] for outcome in outcomes) / len(outcomes)
    moves = sum(outcome.moves[entry] for outcome in outcomes)
    rounds = sum(outcome.rounds for outcome in outcomes)
    return BotFigures(
        share,
        _wilson(share, _effective_matches(outcomes, entry, share)),
        sum(outcome.pips[entry] for outcome in outcomes) / rounds,
        sum(outcome.seconds[entry] for outcome in outcomes) / max(1, moves),
    )


def _effective_matches(outcomes: Sequence[ArenaMatch], entry: int, share: float) -> float:
    """How many independent matches these are worth, given that rotations share their deal."""
    surprises: dict[int, float] = defaultdict(float)
    for outcome in outcomes:
        surprises[outcome.deal] += outcome.wins[entry] - share
    deals = len(surprises)
    spread = sum(surprise * surprise for surprise in surprises.values())
    if deals < 30 or spread < 1e-9:  # too little to estimate it from
        return len(outcomes)
    return share * (1 - share) * len(outcomes) ** 2 / (spread * deals / (deals - 1))


def _wilson(share: float, matches: float) -> tuple[float, float]:
    pull = _Z95 * _Z95 / matches
    middle = (share + pull / 2) / (1 + pull)
    half = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    return max(0.0, min(share, middle - half)), min(1.0, max(share, middle + half))
