"""Lines that end the round for certain, which need no sampling."""

from __future__ import annotations

from mextrain.bots.openings import Line
from mextrain.bots.position import encode, seat_of, table_for
from mextrain.engine import View


def goes_out(view: View, line: Line) -> bool:
    """Whether `line` empties the hand this turn, with the tiles that its doubles earn."""
    seat = seat_of(view)
    table = table_for(view)
    for move in encode(view, line):
        table.play(move)
    while table.turn == seat and (lays := [move for move in table.legal_moves() if move >= 0]):
        table.play(max(lays, key=lambda move: table.end[move // 32] == move % 32))
    return table.count[seat] == 0 and table.turn != seat


def going_out_wins(view: View) -> bool:
    """Whether scoring nothing now ends the match in first place, whatever the others hold."""
    if view.round_number < view.rules.rounds:
        return False
    lightest = sorted(view.rules.score([tile]) for tile in view.unseen())
    seat = seat_of(view)
    # A rival who has yet to open may still lay everything.
    closest = min(
        view.totals[rival] + (sum(lightest[: view.hand_counts[rival]]) if view.opened[rival] else 0)
        for rival in range(view.rules.players)
        if rival != seat
    )
    total = view.totals[seat]
    return total < closest or (total == closest and view.rules.ties == "shared")
