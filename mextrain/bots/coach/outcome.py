"""How a line of play would leave the seat and the table, from the View alone."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from mextrain.bots.endings import goes_out
from mextrain.bots.kernel.table import DRAW, NONE
from mextrain.bots.openings import Line
from mextrain.bots.position import seat_of, table_after
from mextrain.bots.trains import best_train
from mextrain.engine import MEXICAN, Tile, View


class Outcome(NamedTuple):
    """The hand and the table after a line of play."""

    laid: tuple[Tile, ...]
    left: tuple[Tile, ...]
    pips: int  # in the tiles laid
    is_own: bool  # laid on the seat's own train
    end: int  # of the train that was laid on
    chain: tuple[Tile, ...]  # the longest that what is left makes from the own train's end
    goes_out: bool  # this turn, with the tiles that its doubles earn
    opens_double: bool  # ends on a double that calls for another tile
    lays_again: bool  # and the hand holds that tile
    binding: int | None  # the number of the double that the next player would have to cover
    fits_next: bool  # some tile that is left matches an end that is open to the seat
    opens_late: bool  # makes an opening of this turn
    draws: bool  # the seat's next move is a draw


@lru_cache(maxsize=32)
def outcome(view: View, line: Line) -> Outcome:
    seat, train = seat_of(view), line[0].train
    laid = tuple(move.tile for move in line if move.tile is not None)
    left = tuple(tile for tile in view.hand if tile not in laid)
    is_own = view.in_opening or (bool(laid) and train == seat)
    table = table_after(view, line)
    ends = list(table.end)[: len(view.trains)]
    doubles = [ends[place] for place in list(table.open_doubles)[: table.open_count]]
    is_out = goes_out(view, line) if laid else False
    opens_double = bool(laid) and laid[-1].is_double and laid[-1].high in doubles
    goes_on = table.turn == seat
    opens_late = goes_on and not view.in_opening and not table.opened >> seat & 1
    opens_double = opens_double and goes_on
    binds = doubles and not (goes_on or is_out) and table.must_cover != NONE
    shared = [other for other in range(view.rules.players) if view.trains[other].marked]
    if view.mexican_is_open or view.rules.mexican == "second_turn":
        shared.append(MEXICAN)
    return Outcome(
        laid,
        left,
        view.rules.score(laid),
        is_own,
        ends[seat if is_own else train],
        tuple(best_train(left, ends[seat], goal="tiles")),
        is_out,
        opens_double,
        opens_double and any(code >= 0 for code in table.legal_moves()),
        doubles[0] if binds else None,
        any(ends[place] in tile for place in (seat, *shared) for tile in left),
        opens_late,
        goes_on and DRAW in table.legal_moves(),
    )


def hidden_matches(view: View, number: int) -> int:
    """How many tiles in other hands and the boneyard bear `number`."""
    return sum(number in tile for tile in view.unseen())
