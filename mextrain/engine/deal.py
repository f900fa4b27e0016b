"""From a seed to tiles, the same on every machine and in every release."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from mextrain.engine.checks import check_number, check_type, listed
from mextrain.engine.rules import Rules
from mextrain.engine.sheet import Share
from mextrain.engine.tiles import Tile, tile_set


class Dealing(NamedTuple):
    """How a round of a match is dealt. `missed` has a share for each seat that sits it out."""

    seed: str
    hand_size: int
    missed: tuple[Share | None, ...]

    @classmethod
    def usual(cls, rules: Rules, seed: str) -> Dealing:
        return cls(seed, rules.hand_size, (None,) * rules.players)

    @property
    def absent(self) -> tuple[int, ...]:
        return tuple(seat for seat, share in enumerate(self.missed) if share)


class Deal(NamedTuple):
    """The tiles before anyone has looked for the engine. An absent seat's hand is empty."""

    engine: int
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]
    lead: int


@cache
def _labelled_set(highest: int) -> tuple[tuple[bytes, Tile], ...]:
    return tuple((str(tile).encode(), tile) for tile in tile_set(highest))


def shuffled(seed: str, number: int, highest: int) -> list[Tile]:
    """The whole set in the order that `seed` gives for round `number`."""
    from hashlib import sha256

    prefix = f"{seed}/{number}/".encode()
    digests = [(sha256(prefix + label).digest(), tile) for label, tile in _labelled_set(highest)]
    return [tile for _, tile in sorted(digests)]


def seeded_deal(
    rules: Rules, dealing: Dealing, number: int, past_engines: Sequence[int], lead: int
) -> Deal:
    """The deal of round `number`."""
    size, absent = dealing.hand_size, dealing.absent
    tiles = shuffled(dealing.seed, number, rules.highest)
    dealt = size * (rules.players - len(absent))
    engine = rules.engine_of(number)
    if engine is None:
        # Once every double has been the engine, all are fresh again.
        used = past_engines[(number - 1) - (number - 1) % (rules.highest + 1) :]
        doubles = [tile for tile in tiles if tile.is_double]
        fresh = [tile for tile in doubles if rules.engine_repeats or tile.high not in used]
        in_hands = [tile for tile in tiles[:dealt] if tile in fresh]
        engine = max(in_hands, default=fresh[0]).high
    elif rules.engine == "placed":
        tiles.remove(Tile(engine, engine))
    cuts = (tuple(tiles[start : start + size]) for start in range(0, dealt, size))
    hands = tuple(() if seat in absent else next(cuts) for seat in range(rules.players))
    return Deal(engine, hands, tuple(tiles[dealt:]), lead)


def given_deal(
    rules: Rules,
    engine: int,
    hands: Iterable[Iterable[Tile | str]],
    boneyard: Iterable[Tile | str],
    lead: int,
) -> Deal:
    """A deal from listed tiles, or a ValueError that says what is wrong with them."""
    check_type("rules", rules, Rules)
    check_number("engine", engine, 0, rules.highest)
    check_number("lead", lead, 0, rules.players - 1)
    held = tuple(tuple(map(Tile.parse, listed("a hand", hand))) for hand in listed("hands", hands))
    deal = Deal(engine, held, tuple(map(Tile.parse, listed("boneyard", boneyard))), lead)
    if len(held) != rules.players:
        raise ValueError(f"the rules seat {rules.players} players, but hands lists {len(held)}")
    engine_tile = Tile(engine, engine)
    for seat, hand in enumerate(held):
        if not set(hand) - {engine_tile}:
            raise ValueError(f"the hand of seat {seat} needs a tile besides the engine")
    wanted = Counter(tile_set(rules.highest))
    if rules.engine == "placed":
        del wanted[engine_tile]
    given = Counter(chain(*held, deal.boneyard))
    faults = [
        f"{fault}: {' '.join(map(str, tiles))}"
        for fault, tiles in (("too many", given - wanted), ("missing", wanted - given))
        if tiles
    ]
    if faults:
        aside = ", less the engine" if rules.engine == "placed" else ""
        raise ValueError(f"the tiles must be the whole set, each once{aside}; {'; '.join(faults)}")
    return deal
