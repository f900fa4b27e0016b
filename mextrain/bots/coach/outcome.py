"""How a line of play would leave the seat and the table, from the View alone."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from mextrain.bots.endings import goes_out
from mextrain.bots.kernel.loader import BitRound
from mextrain.bots.kernel.table import DRAW, NONE
from mextrain.bots.openings import Line
from mextrain.bots.position import seat_of, table_after
from mextrain.bots.trains import best_train
from mextrain.engine import MEXICAN, Move, Step, Tile, View


class AfterLine(NamedTuple):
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
def outcome(view: View, line: Line, cover: Tile | None = None) -> AfterLine:
    """Where `line` leads. `cover` is the tile that will go on its last double, if that is known."""
    seat, train = seat_of(view), line[0].train
    laid = tuple(move.tile for move in line if move.tile is not None)
    left = tuple(tile for tile in view.hand if tile not in laid)
    is_own = view.in_opening or (bool(laid) and train == seat)
    table = table_after(view, line)
    ends = list(table.end)[: len(view.trains)]
    doubles = [ends[place] for place in _open_doubles(table)]
    is_out = goes_out(view, line) if laid else False
    opens_double = bool(laid) and laid[-1].is_double and laid[-1].high in doubles
    goes_on = table.turn == seat
    opens_late = goes_on and not view.in_opening and not table.opened >> seat & 1
    opens_double = opens_double and goes_on
    binds = doubles and not (goes_on or is_out) and table.must_cover != NONE
    shared = [other for other in range(view.rules.players) if view.trains[other].marked]
    if view.mexican_is_open or view.rules.mexican == "second_turn":
        shared.append(MEXICAN)
    return AfterLine(
        laid,
        left,
        view.rules.score(laid),
        is_own,
        ends[seat if is_own else train],
        _chain(left, ends[seat], cover, is_own),
        is_out,
        opens_double,
        opens_double and any(code >= 0 for code in table.legal_moves()),
        doubles[0] if binds else None,
        any(ends[place] in tile for place in (*view.side, *shared) for tile in left),
        opens_late,
        goes_on and DRAW in table.legal_moves(),
    )


def view_before_cover(view: View, line: Line) -> View | None:
    """The seat's next View, if `line` is one double that a tile in the hand must then cover."""
    seat, (_, double, train) = seat_of(view), line[0]
    if len(line) > 1 or double is None:
        return None
    table = table_after(view, line)
    hand = tuple(tile for tile in view.hand if tile != double)
    legal = tuple(Move.lay(tile, train) for tile in hand if double.high in tile)
    if table.turn != seat or table.must_cover == NONE or not legal:
        return None
    trains = [
        each._replace(marked=bool(table.marked >> place & 1))
        for place, each in enumerate(view.trains)
    ]
    trains[train] = trains[train]._replace(tiles=(*trains[train].tiles, double))
    ends = tuple(view.trains[target].end for target in view.targets)
    return view._replace(
        hand=hand,
        hand_counts=tuple(table.count)[: view.rules.players],
        trains=tuple(trains),
        open_doubles=tuple(view.train_ids[place] for place in _open_doubles(table)),
        opened=tuple(bool(table.opened >> place & 1) for place in range(view.rules.players)),
        targets=(train,),
        must_cover=train,
        laid_this_turn=view.laid_this_turn + 1,
        has_drawn=table.has_drawn,
        history=(*view.history, Step(seat, line[0], ends)),
        legal=legal,
    )


def hidden_matches(view: View, number: int) -> int:
    """How many tiles in other hands and the boneyard bear `number`."""
    return sum(number in tile for tile in view.unseen())


def _open_doubles(table: BitRound) -> list[int]:
    return list(table.open_doubles)[: table.open_count]


def _chain(left: tuple[Tile, ...], end: int, cover: Tile | None, is_own: bool) -> tuple[Tile, ...]:
    free = [tile for tile in left if tile != cover]
    if cover and is_own:
        return (cover, *best_train(free, cover.other(end), goal="tiles"))
    return tuple(best_train(free, end, goal="tiles"))
