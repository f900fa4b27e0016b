"""From a seed to tiles, the same on every machine and in every release."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from itertools import chain
from typing import NamedTuple

from mextrain.engine.rules import Rules
from mextrain.engine.tiles import Tile, tile_set


class Deal(NamedTuple):
    """The tiles before anyone has looked for the engine."""

    engine: int
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]
    lead: int


@cache
def _labelled_set(highest: int) -> tuple[tuple[bytes, Tile], ...]:
    return tuple((str(tile).encode(), tile) for tile in tile_set(highest))


def shuffled(seed: str, number: int, highest: int) -> list[Tile]:
    """The whole set in the order that `seed` gives for round `number`."""
    prefix = f"{seed}/{number}/".encode()
    from hashlib import sha256  # it loads OpenSSL, which the window need not wait for

    digests = [(sha256(prefix + label).digest(), tile) for label, tile in _labelled_set(highest)]
    return [tile for _, tile in sorted(digests)]


def seeded_deal(rules: Rules, seed: str, number: int, past_engines: Collection[int]) -> Deal:
    tiles = shuffled(seed, number, rules.highest)
    size = rules.hand_size
    dealt = size * rules.players
    engine = rules.highest - (number - 1)
    if rules.engine == "placed":
        tiles.remove(Tile(engine, engine))
    elif rules.engine == "highest":
        fresh = [tile for tile in tiles if tile.is_double and tile.high not in past_engines]
        in_hands = [tile for tile in tiles[:dealt] if tile in fresh]
        engine = max(in_hands, default=fresh[0]).high
    hands = tuple(tuple(tiles[start : start + size]) for start in range(0, dealt, size))
    return Deal(engine, hands, tuple(tiles[dealt:]), (number - 1) % rules.players)


def given_deal(
    rules: Rules,
    engine: int,
    hands: Iterable[Iterable[Tile | str]],
    boneyard: Iterable[Tile | str],
    lead: int,
) -> Deal:
    """A deal from listed tiles, or a ValueError that says what is wrong with them."""
    if type(engine) is not int or not 0 <= engine <= rules.highest:
        raise ValueError(f"engine must be a number from 0 to {rules.highest}, not {engine!r}")
    if type(lead) is not int or not 0 <= lead < rules.players:
        raise ValueError(f"lead must be a seat from 0 to {rules.players - 1}, not {lead!r}")
    held = tuple(tuple(map(Tile.parse, hand)) for hand in hands)
    deal = Deal(engine, held, tuple(map(Tile.parse, boneyard)), lead)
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
