"""Converts views and moves to the kernel's bit masks and codes, and back."""

from collections.abc import Iterable, Sequence

from mextrain.bots.kernel import table as codes
from mextrain.bots.kernel.loader import BitRound, plan_for
from mextrain.engine import DONE, DRAW, MEXICAN, PASS, Move, Rules, Tile, View

# Enough to be exact for nearly every hand that is dealt, and to bound the time on any hand.
PLAN_STEPS = 4000

_WORD_CODES = {DRAW: codes.DRAW, PASS: codes.PASS, DONE: codes.DONE}


def mask(members: Iterable[int]) -> int:
    return sum(1 << member for member in set(members))


def padded(values: Iterable[int], length: int) -> list[int]:
    given = list(values)
    return given + [0] * (length - len(given))


def tile_code(tile: Tile) -> int:
    return tile.high * 32 + tile.low


def seat_of(view: View) -> int:
    if view.seat is None:
        raise ValueError("a spectator's view has no hand to play")
    return view.seat


def rule_bits(rules: Rules) -> int:
    """These rules as the kernel holds them."""
    holds = {
        codes.COVER_OWN_DOUBLE: rules.after_double == "cover",
        codes.DOUBLES_BIND: rules.after_double != "free",
        codes.OUT_ON_DOUBLE: rules.out_on_double,
        codes.OWN_TRAIN_FIRST: rules.own_train_first,
        codes.BARE_DOUBLE: rules.bare_double,
        codes.OPENING_DRAW: rules.opening_draw,
        codes.LATE_OPENING: rules.has_late_opening,
        codes.MEXICAN_WAITS_A_LAP: rules.mexican == "second_turn",
        codes.MEXICAN_WAITS_FOR_ALL: rules.mexican == "all_started",
        codes.DRAWS_UNTIL_FIT: rules.draws == "until_fit",
        codes.ONE_DRAW_A_TURN: rules.draws == "one_a_turn",
        codes.ANY_LAY_UNMARKS: rules.marker_off == "any",
        codes.OPENS_WITH_CHAINS: rules.has_opening,
        codes.OPENS_AT_ONCE: rules.opening == "together",
        codes.SIDE_SHARES_TRAINS | codes.SIDE_SHARES_SCORES: rules.partners,
    }
    return sum(bit for bit, is_so in holds.items() if is_so)


def empty_table(rules: Rules) -> BitRound:
    """A table with these rules, and no tiles yet."""
    table = BitRound()
    table.players = rules.players
    table.numbers = rules.highest + 1
    table.rules = rule_bits(rules)
    table.out_bonus = rules.out_bonus
    table.double_blank = rules.score([Tile(0, 0)])
    table.blank_half = rules.blank_half
    return table


def table_for(view: View) -> BitRound:
    """The position as the view's seat knows it: the other hands have a count, but no tiles."""
    rules, seat = view.rules, seat_of(view)
    places = rules.players + 1
    table = empty_table(rules)
    table.engine = view.engine
    table.seated = mask(view.seated)
    table.starter = view.starter
    for tile in view.hand:
        table.give(seat, tile.high, tile.low)
    table.count = padded(view.hand_counts, codes.SEATS)
    table.lacks = _lacks(view)
    table.end = padded((train.end for train in view.trains), codes.TRAINS)
    table.unlaid = _unlaid(view)
    table.open_doubles = padded((train % places for train in view.open_doubles), codes.TRAINS)
    table.open_count = len(view.open_doubles)
    table.marked = mask(place for place, train in enumerate(view.trains) if train.marked)
    table.started = mask(place for place, train in enumerate(view.trains) if train.tiles)
    table.opened = mask(place for place, opened in enumerate(view.opened) if opened)
    table.boneyard_left = view.boneyard_count
    table.turn = codes.NONE if view.turn is None else view.turn
    table.must_cover = codes.NONE if view.must_cover is None else view.must_cover % places
    table.has_laid = view.laid_this_turn > 0
    table.has_drawn = view.has_drawn
    table.just_drew = bool(view.history) and view.history[-1].move == DRAW
    table.turns_ended = view.turns_ended
    table.someone_out = bool(view.went_out)
    return table


def table_after(view: View, line: Iterable[Move], rivals_hand: Sequence[Tile] = ()) -> BitRound:
    """The position after moves of the seat's own, with no draw among them.

    `rivals_hand` is for two seats, where the other hand is known.
    """
    table = table_for(view)
    if rivals_hand:
        for tile in rivals_hand:
            table.give(1 - seat_of(view), tile.high, tile.low)
        table.count = padded(view.hand_counts, codes.SEATS)
    for code in encode(view, line):
        table.play(code)
    return table


def encode(view: View, line: Iterable[Move]) -> list[int]:
    """The kernel's codes for moves made one after another from this position."""
    ends = [train.end for train in view.trains]
    encoded = []
    for move in line:
        if move.tile is None:
            encoded.append(_WORD_CODES[move])
        else:
            ends[move.train] = move.tile.other(ends[move.train])
            encoded.append(move.train % len(ends) * 32 + ends[move.train])
    return encoded


def decode_lay(table: BitRound, code: int) -> Move:
    """The lay that this code stands for on `table`."""
    train, number = divmod(code, 32)
    tile = Tile.of(table.end[train], number)
    return Move.lay(tile, MEXICAN if train == table.players else train)


def chain_of(start: int, numbers: Iterable[int]) -> list[Tile]:
    """The tiles that lead from `start` through these numbers."""
    chain = []
    for number in numbers:
        chain.append(Tile.of(start, number))
        start = number
    return chain


def planned_chain(
    hand: Iterable[Tile], start: int, rules: Rules | None = None, steps: int = PLAN_STEPS
) -> list[Tile]:
    """A long and heavy chain that ends on a double only if that empties the hand.

    Without `rules`, a blank counts for nothing.
    """
    table = empty_table(rules) if rules else BitRound()
    table.end = padded([start], codes.TRAINS)
    for tile in hand:
        table.give(0, tile.high, tile.low)
    return chain_of(start, plan_for(table, 0, steps))


def _unlaid(view: View) -> list[int]:
    unlaid = [(2 << view.rules.highest) - 1] * codes.NUMBERS
    unlaid[view.engine] ^= 1 << view.engine
    for train in view.trains:
        for high, low in train.tiles:
            unlaid[high] &= ~(1 << low)
            unlaid[low] &= ~(1 << high)
    return unlaid


def _lacks(view: View) -> list[int]:
    lacks = [0] * codes.SEATS
    just_drew = False
    for seat, (kind, tile, _), ends in view.history:
        if tile is not None and not just_drew:
            lacks[seat] &= ~(1 << tile.high | 1 << tile.low)
        elif kind in ("draw", "pass"):
            lacks[seat] |= mask(ends)
        just_drew = kind == "draw"
    return lacks
