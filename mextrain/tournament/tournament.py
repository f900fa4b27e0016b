"""A tournament and its draws. It is nothing but its pads, each of which has its `Sitting`."""

from __future__ import annotations

import datetime
import math
import secrets
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from hashlib import sha256
from itertools import permutations
from random import Random
from typing import Any, NamedTuple

from mextrain.engine import Rules, ScoreSheet
from mextrain.engine.rules import most_players
from mextrain.pad import Pad
from mextrain.pad.pad import Format, Sitting

FEWEST_ENTRANTS, MOST_ENTRANTS = 6, 64
TABLE_SIZES = range(3, 9)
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


class Rank(NamedTuple):
    """A person's line of the standings. `points` are by game, and lack any that they missed."""

    place: int
    name: str
    points: dict[int, int]
    pips: Fraction  # a round

    @property
    def total(self) -> int:
        return sum(self.points.values())


class Correction(NamedTuple):
    """A pad whose totals changed after the next draw, and whom that would have sent on."""

    sitting: Sitting
    would_go: list[str]
    would_stay: list[str]


def points(sheet: ScoreSheet, seat: int) -> int:
    """The percentage of the others at the table whom a seat beat. A tie is half a win."""
    own, others = sheet.places[seat], len(sheet.places) - 1
    halves = sum(2 * (place > own) + (place == own) for place in sheet.places) - 1
    return (100 * halves + others) // (2 * others)  # a half rounds up


def first_draw(
    people: Sequence[str],
    rules: Rules,
    day: datetime.date,
    format_: Format,
    size: int,
    games: int,
    minutes: int,
) -> list[Pad]:
    """The pads of a new tournament's first game. With 0 `minutes` there is no time limit."""
    if not FEWEST_ENTRANTS <= len(set(people)) == len(people) <= MOST_ENTRANTS:
        raise ValueError(f"a tournament is for {FEWEST_ENTRANTS} to {MOST_ENTRANTS} people")
    plan = Sitting(secrets.token_hex(6), 0, 0, games, secrets.token_hex(16), format_, size, minutes)
    tables = mixed(people, table_count(len(people), size), [], Random(plan.seed))
    return _blank_pads(tables, replace(rules, partners=False), day, plan)


def sitting_of(pad: Pad) -> Sitting:
    assert pad.sitting is not None
    return pad.sitting


def with_sitting(pad: Pad, **changes: Any) -> Pad:
    return replace(pad, sitting=sitting_of(pad)._replace(**changes))


@dataclass(frozen=True)
class Tournament:
    """`pads` are by their ids in the store, in the order of game and table."""

    pads: Mapping[int, Pad]

    @property
    def last(self) -> Pad:
        return next(reversed([*self.pads.values()]))

    @property
    def plan(self) -> Sitting:
        """The format, and the number and clock of the game in hand."""
        return sitting_of(self.last)

    @cached_property
    def tables(self) -> dict[int, Pad]:
        """The pads of the game in hand."""
        return self.game(self.plan.game)

    def game(self, number: int) -> dict[int, Pad]:
        return {id_: pad for id_, pad in self.pads.items() if sitting_of(pad).game == number}

    @property
    def is_last_game(self) -> bool:
        return self.plan.game >= self.plan.games

    @property
    def is_over(self) -> bool:
        return self.is_last_game and all(pad.is_over for pad in self.tables.values())

    @property
    def has_scores(self) -> bool:
        """Whether any has been entered in the game in hand."""
        return any(pad.lines[0].scores() for pad in self.tables.values())

    @property
    def playing(self) -> list[str]:
        """Those of the game in hand who are not known to have left."""
        return [
            pad.names[seat]
            for pad in self.tables.values()
            for seat in pad.present
            if not (at_draw := sitting_of(pad).at_draw) or seat not in at_draw[2]
        ]

    @property
    def earlier(self) -> Tournament:
        """Without the game in hand."""
        return Tournament({id_: pad for id_, pad in self.pads.items() if id_ not in self.tables})

    def code(self, table: int) -> str:
        """What a phone must know to score at this table. It tells nothing of another's."""
        return sha256(f"{table} {self.plan.key}".encode()).hexdigest()[:20]

    @cached_property
    def ranking(self) -> list[Rank]:
        """The leader first. A game under way counts as it stood after its last whole round."""
        earned: dict[str, dict[int, int]] = defaultdict(dict)
        totals, rounds = Counter[str](), Counter[str]()
        reached: dict[str, int] = {}
        for pad in self.pads.values():
            for seat, name in enumerate(pad.names):
                reached[name] = game = sitting_of(pad).game
                if pad.sheet.rounds:
                    if seat in pad.present or game not in earned[name]:  # if they changed tables
                        earned[name][game] = points(pad.sheet, seat)
                    totals[name] += pad.sheet.totals[seat]
                    rounds[name] += pad.rules.rounds if pad.totals_only else len(pad.sheet.rounds)
        pips = {name: Fraction(totals[name], rounds[name] or 1) for name in reached}

        def key(name: str) -> tuple[int, int, bool, Fraction]:
            game, own = reached[name], earned[name]
            if self.plan.format == "final":
                return -game, -own.get(game, 0), not own, pips[name]
            return 0, -sum(own.values()), not own, pips[name]

        names = sorted(reached, key=lambda name: (key(name), name.casefold()))
        keys = list(map(key, names))
        return [Rank(keys.index(key(n)) + 1, n, earned[n], pips[n]) for n in names]

    @property
    def corrections(self) -> list[Correction]:
        found = []
        for pad in self.pads.values():
            totals, went_on, gone = sitting_of(pad).at_draw or (pad.sheet.totals, (), ())
            if totals != pad.sheet.totals:
                due, seats = self._going_on(pad, gone), list(enumerate(pad.names))
                would_go = [name for at, name in seats if at in due and at not in went_on]
                would_stay = [name for at, name in seats if at in went_on and at not in due]
                found.append(Correction(sitting_of(pad), would_go, would_stay))
        return found

    def going_on(self, people: Container[str]) -> list[str]:
        """Those of `people` whom their result sends to the next table or towards the final."""
        return list(dict.fromkeys(name for table in self._movers(people) for name in table))

    def next_draw(self, people: Sequence[str]) -> tuple[dict[int, Pad], list[Pad]]:
        """This game's pads with a note of how they stood, and the next game's for those here."""
        noted = {}
        for id_, pad in self.tables.items():
            gone = _gone(pad, people)
            at_draw = (pad.sheet.totals, self._going_on(pad, gone), gone)
            noted[id_] = with_sitting(pad, at_draw=at_draw)
        plan, rules = self.plan, self.last.rules
        entrants = self.going_on(people) if plan.format == "final" else people
        count = table_count(len(entrants), plan.size)
        fits_one = len(entrants) <= min(TABLE_SIZES[-1], most_players(rules.highest))
        if plan.format == "final" and fits_one:
            count = 1
        if plan.format == "move":
            before = [list(pad.names) for pad in self.tables.values()]
            tables = moved_on(before, self._movers(people), people, count)
        else:
            earlier = [pad.names for pad in self.pads.values()]
            tables = mixed(entrants, count, earlier, Random(f"{plan.seed} {plan.game}"))
        return noted, _blank_pads(tables, rules, self.last.day, plan)

    def redraw(self, people: Sequence[str]) -> tuple[dict[int, Pad], list[Pad]]:
        """As `next_draw`, but in place of the game in hand."""
        plan = self.plan._replace(game=0, draw=self.plan.draw + 1)
        if self.earlier.pads:
            noted, pads = self.earlier.next_draw(people)
            return noted, [with_sitting(pad, draw=plan.draw) for pad in pads]
        before = [list(pad.names) for pad in self.tables.values()]
        tables = moved_on(before, [], people, table_count(len(people), plan.size))
        return {}, _blank_pads(tables, self.last.rules, self.last.day, plan)

    def _movers(self, people: Container[str]) -> Seating:
        return [
            [pad.names[seat] for seat in self._going_on(pad, _gone(pad, people))]
            for pad in self.tables.values()
        ]

    def _going_on(self, pad: Pad, gone: Container[int]) -> tuple[int, ...]:
        """The next best takes the turn of someone who has gone home."""
        places, sitting = pad.sheet.places, sitting_of(pad)
        seats = sorted((s for s in range(len(places)) if s not in gone), key=places.__getitem__)
        if sitting.format == "final":
            return tuple(seat for seat in seats if places[seat] == places[seats[0]])
        smallest = min(len(each.names) for each in self.game(sitting.game).values())
        return tuple(seats[: 1 if smallest < 4 else 2]) if sitting.format == "move" else ()


def _gone(pad: Pad, people: Container[str]) -> tuple[int, ...]:
    return tuple(seat for seat, name in enumerate(pad.names) if name not in people)


def _blank_pads(tables: Seating, rules: Rules, day: datetime.date, before: Sitting) -> list[Pad]:
    """For the game after that of `before`. Winners go on until one table holds them."""
    game = before.game + 1
    games = game + (len(tables) > 1) if before.format == "final" else max(game, before.games)
    sitting = before._replace(game=game, games=games, ends_at=0, at_draw=())
    return [
        replace(Pad.blank(rules, names, day), sitting=sitting._replace(table=number))
        for number, names in enumerate(tables, start=1)
    ]
