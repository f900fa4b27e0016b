"""Lines that end the round for certain, which need no sampling."""

from __future__ import annotations

from mextrain.bots.openings import Line
from mextrain.bots.position import decode_lay, seat_of, table_after
from mextrain.bots.trains import best_train
from mextrain.engine import Move, Tile, View


def way_out(view: View) -> Line | None:
    """Lays that empty the hand this turn, if there are any."""
    return _way_on(view, (), set())


def goes_out(view: View, line: Line) -> bool:
    """Whether `line` empties the hand this turn, with the further tiles that it earns."""
    return _way_on(view, line, set()) is not None


def going_out_wins(view: View) -> bool:
    """Whether scoring nothing now ends the match in first place, whatever the others hold."""
    rules, seat = view.rules, seat_of(view)
    if view.round_number < (rules.last_round or 0):
        return False
    lightest = sorted(rules.score([tile]) for tile in view.unseen())
    # A rival who has yet to open may still lay everything.
    least = [
        view.totals[rival] + (sum(lightest[: view.hand_counts[rival]]) if view.opened[rival] else 0)
        for rival in range(rules.players)
        if rival != seat
    ]
    total = view.totals[seat]
    is_first = total < min(least) or (total == min(least) and rules.ties == "shared")
    return is_first and max(least) >= rules.target


def _way_on(view: View, line: Line, tried: set[frozenset[Move]]) -> Line | None:
    seat = seat_of(view)
    laid = [move.tile for move in line]
    left = [tile for tile in view.hand if tile not in laid]
    may_open = view.in_opening or (view.rules.late_opening and not view.trains[seat].tiles)
    # Outside an opening only a double earns another tile.
    if frozenset(line) in tried or (not may_open and sum(not t.is_double for t in left) > 1):
        return None
    tried.add(frozenset(line))
    table = table_after(view, line)
    if table.turn != seat:
        return None if left else line
    ways: list[Line]
    if table.opened >> seat & 1:
        ways = [(decode_lay(table, code),) for code in table.legal_moves() if code >= 0]
    else:
        ways = [_whole_chain(left, table.end[seat], seat)]
    return next(filter(None, (_way_on(view, line + way, tried) for way in ways if way)), None)


def _whole_chain(tiles: list[Tile], start: int, seat: int) -> Line:
    """The lays of a chain that uses all these tiles, or none."""
    odd = {start}
    for high, low in tiles:
        odd ^= {high} ^ {low}
    chain = best_train(tiles, start, goal="tiles") if len(odd) == 1 else []
    return tuple(Move.lay(tile, seat) for tile in chain) if len(chain) == len(tiles) else ()
