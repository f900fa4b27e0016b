"""The best chain that a hand can make."""

from collections import Counter
from collections.abc import Collection, Iterable

from mextrain.bots.effort import EFFORT
from mextrain.bots.kernel.loader import Solver
from mextrain.bots.kernel.native import highest
from mextrain.bots.kernel.table import NUMBERS
from mextrain.bots.position import chain_of, planned_chain
from mextrain.engine import Rules, Tile
from mextrain.engine.checks import check_type
from mextrain.engine.tiles import HIGHEST_NUMBER

# What a pip and a tile are worth: the goal's own measure outweighs any amount of the other.
WORTHS = {"pips": (256, 1), "tiles": (1, 4096)}
_UNLIMITED = 2**31 - 1
_PLAIN_PIPS = Rules()


def best_train(
    tiles: Iterable[Tile | str], start: int, goal: str = "pips", rules: Rules | None = None
) -> list[Tile]:
    """The chain from number `start` with most pips, or with `goal="tiles"` most tiles.

    The other measure breaks ties. It is exact up to 30 tiles where the kernel is compiled;
    otherwise a hand that would take too long gets the best chain found in a fixed number of steps.
    Blanks count what they do under `rules`, and otherwise nothing.
    """
    if not isinstance(goal, str) or goal not in WORTHS:
        raise ValueError(f"goal must be pips or tiles, not {goal!r:.40}")
    if type(start) is not int or not 0 <= start <= HIGHEST_NUMBER:
        raise ValueError(f"start must be a number from 0 to {HIGHEST_NUMBER}, not {start!r:.40}")
    if isinstance(tiles, str):
        raise ValueError(f"tiles must be a list of tiles, not the text {tiles!r:.40}")
    if isinstance(tiles, Tile) or not isinstance(tiles, Iterable):
        raise ValueError(f"tiles must be a list of tiles, not {tiles!r:.40}")
    rules = _PLAIN_PIPS if rules is None else rules
    check_type("rules", rules, Rules)
    # Going through text checks the numbers of a Tile too, which the kernel takes on trust.
    hand = Counter(Tile.parse(str(tile) if isinstance(tile, Tile) else tile) for tile in tiles)
    for tile, count in hand.items():
        if count > 1:
            raise ValueError(f"the tile {tile} is listed {count} times, but a set has it once")
    pip_worth, tile_worth = WORTHS[goal]
    work = _UNLIMITED if len(hand) <= EFFORT.exact_train_tiles else EFFORT.train_steps
    searched = _with_few_odd_numbers(hand, start)
    solver = Solver(links_of(searched), start, pip_worth, tile_worth, work)
    solver.count_blanks(rules.blank_half, rules.score([Tile(0, 0)]))
    chains = [_in_order(solver.solve(), start)]
    if solver.work <= 0 or len(searched) < len(hand):
        chains.append(planned_chain(hand, start))
    return max(chains, key=lambda chain: tile_worth * len(chain) + pip_worth * rules.score(chain))


def _with_few_odd_numbers(hand: Collection[Tile], start: int) -> list[Tile]:
    """The hand, less as few light tiles between two odd numbers as the search needs."""
    odd = {start}
    for high, low in hand:
        odd ^= {high} ^ {low}
    kept = []
    for tile in sorted(hand, key=lambda tile: (tile.pips, tile.high)):
        if len(odd) > EFFORT.train_odd_numbers and not tile.is_double and odd >= {*tile}:
            odd -= {*tile}
        else:
            kept.append(tile)
    return kept


def links_of(tiles: Iterable[Tile]) -> list[int]:
    """These tiles as the kernel holds a hand: for each number, a mask of its partners."""
    links = [0] * NUMBERS
    for high, low in tiles:
        links[high] |= 1 << low
        links[low] |= 1 << high
    return links


def _in_order(links: list[int], start: int) -> list[Tile]:
    """The Euler trail through all these tiles, by Hierholzer's method, with doubles early."""
    path, finished = [start], []
    while path:
        end = path[-1]
        if links[end]:
            number = end if links[end] >> end & 1 else highest(links[end])
            links[end] &= ~(1 << number)
            links[number] &= ~(1 << end)
            path.append(number)
        else:
            finished.append(path.pop())
    return chain_of(start, reversed(finished[:-1]))
