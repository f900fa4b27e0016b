"""Lists the chains that a seat could lay as its opening."""

from collections.abc import Sequence
from itertools import groupby

from mextrain.bots.position import planned_chain, seat_of
from mextrain.engine import DONE, DRAW, Move, Tile, View

Line = tuple[Move, ...]

_LISTING_STEPS = 1500
_LONGEST = 62
# A first guess, in pips gained on the others, that the playouts then correct.
_TILE_GAIN = 0.7
_PIP_GAIN = 0.18  # and half of it for a pip of the train that is kept back
_SPARE_DOUBLE_LOSS = 3.2
_SAFE_TURN_GAIN = 2.1  # a tile kept back spares a draw and a marker, if the round lasts


def planned_opening(view: View) -> list[Tile]:
    return planned_chain(view.hand, view.trains[seat_of(view)].end, view.rules)


def next_in_opening(view: View, plan: Sequence[Tile]) -> Move:
    """The plan's next tile. After its last, only the double of the train's end can still fit."""
    if plan:
        return Move.lay(plan[0], seat_of(view))
    return DONE if DONE in view.legal and not view.may_stop_on_double else view.legal[0]


def rated_openings(view: View) -> list[tuple[Line, float]]:
    """Ways to lay the rest of the opening, the likeliest first."""
    plan, score = planned_opening(view), view.rules.score
    splits = [(plan[:count], plan[count:]) for count in range(len(plan), -1, -1)]
    turns_left = min(view.hand_counts[rival] for rival in view.rivals) // 2
    guesses: dict[frozenset[Tile], tuple[list[Tile], float]] = {}
    for chain, kept in splits + _some_chains(view.hand, view.trains[seat_of(view)].end):
        if _can_stop_after(view, chain):
            spares = set(view.hand).difference(chain, kept)
            gain = _TILE_GAIN * len(chain) + _PIP_GAIN * (score(chain) + score(kept) / 2)
            gain += _SAFE_TURN_GAIN * min(len(kept), len(spares), turns_left, 3)
            gain -= _SPARE_DOUBLE_LOSS * sum(tile.is_double for tile in spares)
            guesses.setdefault(frozenset(chain), (chain, gain))
    best = sorted(guesses.values(), key=lambda guess: -guess[1])[:40]
    return [(opening_line(view, chain), gain) for chain, gain in best]


def opening_line(view: View, chain: Sequence[Tile]) -> Line:
    """The moves that lay `chain`, and Done if the turn needs it."""
    lays = tuple(Move.lay(tile, seat_of(view)) for tile in chain)
    if len(chain) == len(view.hand) or _owes_cover(view, chain):
        return lays
    return (*lays, DONE)


def where_opening_was_planned(view: View) -> tuple[View, Line]:
    """The position when the seat last learnt something, and the tiles that it has laid since.

    Planning from there gives the same opening at every step of it, without keeping any state.
    """
    seat = seat_of(view)
    count = 0
    for step in reversed(view.history):
        if step.seat != seat:
            turns = sum(mover == seat for mover, _ in groupby(s.seat for s in view.history))
            if count and turns > 1:
                count -= 1  # a late opening begins only once its first tile is down
            break
        if step.move == DRAW:
            count = max(0, count - 1)  # laying the drawn tile was no choice
            break
        count += 1
    kept = len(view.history) - count
    laid = tuple(step.move for step in view.history[kept:])
    train = view.trains[seat]
    tiles = train.tiles[: len(train.tiles) - count]
    hand = tuple(sorted((*view.hand, *train.tiles[len(tiles) :])))
    if not count:
        return view._replace(hand=hand, legal=_opening_moves(view, hand, train.end)), ()
    end = view.history[kept].ends[0]
    # A tile was laid on the double, so it was open.
    on_double = bool(tiles) and tiles[-1].is_double and not view.may_stop_on_double
    earlier = view._replace(
        hand=hand,
        hand_counts=(*view.hand_counts[:seat], len(hand), *view.hand_counts[seat + 1 :]),
        trains=(
            *view.trains[:seat],
            train._replace(tiles=tiles, end=end),
            *view.trains[seat + 1 :],
        ),
        must_cover=seat if on_double else None,
        laid_this_turn=len(tiles),
        history=view.history[:kept],
    )
    unlaid = {number for tile in (*earlier.unseen(), *hand) for number in tile}
    last_lays = {step.move.train: n for n, step in enumerate(earlier.history) if step.move.tile}
    doubles = tuple(
        other
        for other in sorted(last_lays, key=last_lays.__getitem__)
        if earlier.trains[other].tiles[-1].is_double and earlier.trains[other].end in unlaid
    )
    return earlier._replace(open_doubles=doubles, legal=_opening_moves(earlier, hand, end)), laid


def _opening_moves(view: View, hand: Sequence[Tile], end: int) -> Line:
    lays = tuple(Move.lay(tile, seat_of(view)) for tile in hand if end in tile)
    return (*lays, DONE) if view.laid_this_turn and view.must_cover is None else lays


def _can_stop_after(view: View, chain: Sequence[Tile]) -> bool:
    """Whether the rules would not force another tile from the hand."""
    if not chain:
        return DONE in view.legal
    covers = (tile for tile in view.hand if chain[-1].high in tile and tile not in chain)
    return not (_owes_cover(view, chain) and next(covers, None))


def _owes_cover(view: View, chain: Sequence[Tile]) -> bool:
    """Whether the chain ends on a double that the seat must then cover, or draw for."""
    if not chain or not chain[-1].is_double or view.may_stop_on_double:
        return False
    number = chain[-1].high
    laid = [tile for train in view.trains for tile in train.tiles]
    down = sum(number in tile for tile in (*laid, *chain)) + (number == view.engine)
    return down <= view.rules.highest


def _some_chains(hand: Sequence[Tile], start: int) -> list[tuple[list[Tile], list[Tile]]]:
    """The chains that a bounded search meets, each with the longest that can follow it."""
    partners: dict[int, list[tuple[int, Tile]]] = {}
    for place, tile in enumerate(sorted(hand, key=lambda tile: (tile.is_double, tile))[::-1]):
        for number in {*tile}:
            partners.setdefault(number, []).append((1 << place, tile))
    found: dict[int, tuple[list[Tile], list[Tile]]] = {}

    def longest_from(end: int, used: int, chain: list[Tile]) -> list[Tile]:
        if used not in found and len(found) < _LISTING_STEPS and len(chain) <= _LONGEST:
            found[used] = chain, (kept := list[Tile]())
            for bit, tile in partners.get(end, ()):
                if not used & bit:
                    onward = longest_from(tile.other(end), used | bit, [*chain, tile])
                    if len(onward) >= len(kept) and (onward or not tile.is_double):
                        kept[:] = tile, *onward
        return found[used][1] if used in found else []

    least = len(longest_from(start, 0, [])) - 3
    return [(chain, kept) for chain, kept in found.values() if len(chain + kept) >= least]
