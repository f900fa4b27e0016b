"""Drawing tables. Everyone is seated once, and the tables' sizes differ by one at most."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from random import Random

Seating = list[list[str]]  # the names at each table, in playing order

_SWAPS_A_PERSON = 600
_HOT, _COLD = 0.4, 0.1  # how readily a swap that adds a meeting is taken, at first and at last


def table_count(people: int, size: int) -> int:
    """As few tables as keep to `size`, but two where there are the people, and nobody alone."""
    return min(max(2, math.ceil(people / size)), people // 2)


def mixed(
    people: Sequence[str], count: int, earlier: Iterable[Sequence[str]], rng: Random
) -> Seating:
    """`count` tables at which few have met at the `earlier` ones, found by simulated annealing."""
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    order = rng.sample(people, len(people))
    tables = [order[first::count] for first in range(count)]
    repeats = sum(met[pair] for table in tables for pair in permutations(table, 2)) // 2
    best, fewest, swaps = [*map(list, tables)], repeats, _SWAPS_A_PERSON * len(people)
    for step in range(swaps if count > 1 else 0):
        if not fewest:
            break
        one, other = rng.sample(tables, 2)
        at, to = rng.randrange(len(one)), rng.randrange(len(other))
        a, b = one[at], other[to]
        more = sum(met[b, each] - met[a, each] for each in one if each != a)
        more += sum(met[a, each] - met[b, each] for each in other if each != b)
        if more <= 0 or rng.random() < math.exp(-more / (_HOT + (_COLD - _HOT) * step / swaps)):
            one[at], other[to], repeats = b, a, repeats + more
            if repeats < fewest:
                best, fewest = [*map(list, tables)], repeats
    return best


def moved_on(before: Seating, movers: Seating, people: Sequence[str], count: int) -> Seating:
    """Each table's `movers` go to the next, and the last table's to the first.

    Whoever is not among `people` has left. Newcomers, and those of a table that is no longer
    needed, fill the smallest tables. Others change tables only to even out the sizes.
    """
    due = {name: at for at, table in enumerate(before) for name in table}
    due |= {
        name: (at + 1) % min(count, len(before))
        for at, table in enumerate(movers)
        for name in table
    }
    tables = [[n for n in due if due[n] == at and n in people] for at in range(count)]
    for name in people:
        if due.get(name, count) >= count:
            min(tables, key=len).append(name)
    while len(largest := max(tables, key=len)) > len(smallest := min(tables, key=len)) + 1:
        smallest.append(largest.pop())
    return tables
