"""Immutable snapshots of a round: what one seat may know, and everything face up."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from mextrain.engine.checks import check_type
from mextrain.engine.moves import DRAW, MEXICAN, Move, Step
from mextrain.engine.rules import Rules
from mextrain.engine.tiles import Tile, tile_set


class Train(NamedTuple):
    """Tiles from the station outward, the number at the open end, and its owner's marker."""

    tiles: tuple[Tile, ...]
    end: int
    marked: bool


class View(NamedTuple):
    """All that `seat` may know. A spectator has no seat, no hand and no moves."""

    seat: int | None
    rules: Rules
    round_number: int
    past_scores: tuple[tuple[int, ...], ...]  # per seat, for each earlier round
    engine: int
    starter: int  # the seat that moved first
    hunt: tuple[int, ...]  # the seat of each draw in the hunt for the engine
    hand: tuple[Tile, ...]  # in the order received
    hand_counts: tuple[int, ...]
    boneyard_count: int
    trains: tuple[Train, ...]  # by seat, then the Mexican train, so `trains[MEXICAN]` works
    open_doubles: tuple[int, ...]  # trains that end in an open double, oldest first
    opened: tuple[bool, ...]  # false before and in a seat's opening, a late one too
    turn: int | None
    targets: tuple[int, ...]  # the trains that the seat to move may lay on
    must_cover: int | None  # the train whose open double binds the seat to move
    laid_this_turn: int
    has_drawn: bool  # the seat to move has used the draw that goes with its present duty to lay
    went_out: tuple[int, ...]
    history: tuple[Step, ...]
    legal: tuple[Move, ...]

    def legal_moves(self) -> list[Move]:
        """This seat's moves: empty unless it is to move."""
        return list(self.legal)

    @property
    def is_over(self) -> bool:
        return self.turn is None

    @property
    def in_opening(self) -> bool:
        """Whether the seat to move is laying its opening chain."""
        return self.turn is not None and not self.opened[self.turn]

    @property
    def opens_at_once(self) -> bool:
        """Whether the openings that everyone lays at the same time are still to be finished."""
        is_lap_open = self.rules.opening == "together" and not all(self.opened)
        return is_lap_open and self.turns_ended < len(self.seated)

    @property
    def may_stop_on_double(self) -> bool:
        """Whether the present opening may end on an open double."""
        return self.rules.bare_double or self.opens_at_once

    @property
    def could_open_late(self) -> bool:
        """Whether this seat's train is empty, under rules that let it start with a chain later."""
        is_empty = self.seat is not None and not self.trains[self.seat].tiles
        return is_empty and self.rules.has_late_opening

    @property
    def absent(self) -> tuple[int, ...]:
        """The seats that sit this round out: they have no tiles, no turn and no train."""
        if all(self.hand_counts):
            return ()
        active = {*self.went_out, *(step.seat for step in self.history)}
        return tuple(s for s, count in enumerate(self.hand_counts) if not count and s not in active)

    @property
    def seated(self) -> tuple[int, ...]:
        """The seats that play this round."""
        absent = self.absent
        return tuple(seat for seat in range(self.rules.players) if seat not in absent)

    @property
    def side(self) -> tuple[int, ...]:
        """This seat, and then its partner if it has one."""
        return () if self.seat is None else self.rules.side_of(self.seat)

    @property
    def rivals(self) -> tuple[int, ...]:
        """The seats that play against this one in this round."""
        return tuple(seat for seat in self.seated if seat not in self.side)

    @property
    def engine_holder(self) -> int | None:
        """The seat that placed the engine, or None if it was set out or fetched."""
        if self.rules.engine == "placed" or self.engine_was_fetched:
            return None
        return self.seat_after(self.starter, -1) if self.rules.starter == "next" else self.starter

    @property
    def last_round(self) -> int | None:
        """The last round by the rules, or this one if it was added. None with a `target`."""
        return self.rules.last_round and max(self.rules.last_round, self.round_number)

    @property
    def turns_ended(self) -> int:
        movers = [*(step.seat for step in self.history), self.turn]
        return sum(one != other for one, other in pairwise(movers))

    @property
    def totals(self) -> tuple[int, ...]:
        """Each seat's total before this round."""
        seats = range(self.rules.players)
        return tuple(sum(scores[seat] for scores in self.past_scores) for seat in seats)

    @property
    def train_ids(self) -> tuple[int, ...]:
        """The number of each train, in the order of `trains`."""
        return (*range(self.rules.players), MEXICAN)

    @property
    def mexican_is_open(self) -> bool:
        """Whether the `mexican` option lets anyone lay on the Mexican train yet."""
        if self.rules.mexican == "all_started":
            return all(self.trains[seat].tiles for seat in self.seated)
        return self.rules.mexican == "open" or self.turns_ended >= len(self.seated)

    @property
    def engine_was_fetched(self) -> bool:
        """Whether the engine was taken out of the boneyard, under `hunt="fetch"`."""
        if self.rules.engine == "placed" or self.rules.hunt != "fetch":
            return False
        draws = sum(step.move == DRAW for step in self.history)
        laid = sum(len(train.tiles) for train in self.trains)
        # All are dealt alike, so a holder of the engine began a tile short.
        return (sum(self.hand_counts) + laid - draws) % len(self.seated) == 0

    def seat_after(self, seat: int, steps: int = 1) -> int:
        """The seat that plays so many turns after `seat`."""
        seated = self.seated
        return seated[(seated.index(seat) + steps) % len(seated)]

    def without_openings(self, but: int | None = None) -> View:
        """A View of an opening at once, with every train's tiles back in the hand but one's."""
        counts, trains = list(self.hand_counts), list(self.trains)
        for other in set(self.seated) - {but}:
            counts[other] += len(trains[other].tiles)
            trains[other] = Train((), self.engine, False)
        return self._replace(
            hand_counts=tuple(counts),
            trains=tuple(trains),
            open_doubles=(),
            opened=tuple(seat in self.absent for seat in range(self.rules.players)),
            went_out=(),
            history=tuple(step for step in self.history if step.seat == but),
        )

    def without_other_openings(self) -> View:
        """What the seat to move knows, if it is opening at once. Any other View is unchanged."""
        if self.seat != self.turn or not self.opens_at_once:
            return self
        alone = self.without_openings(but=self.seat)
        # Another opening may have used up the tiles that cover the seat's own double.
        last = [step.move.tile for step in alone.history[-1:]]
        is_open = any(tile and tile.is_double and alone.can_be_covered(tile) for tile in last)
        return alone._replace(open_doubles=self.targets if is_open else ())

    def can_be_covered(self, double: Tile) -> bool:
        """Whether another tile with this double's number is still in a hand or the boneyard."""
        check_type("double", double, Tile)
        laid = [tile for train in self.trains for tile in train.tiles if double.high in tile]
        return len(laid) - laid.count(double) < self.rules.highest

    def bare_doubles(self) -> list[Tile]:
        """The doubles in the hand on which an opening can end with no cover."""
        doubles = [tile for tile in self.hand if tile.is_double]
        if self.may_stop_on_double:
            return doubles
        return [each for each in doubles if not self.can_be_covered(each)]

    def unseen(self) -> list[Tile]:
        """The tiles in other hands and the boneyard, in the order of the set."""
        seen = {Tile(self.engine, self.engine), *self.hand}
        for train in self.trains:
            seen.update(train.tiles)
        return [tile for tile in tile_set(self.rules.highest) if tile not in seen]

    def __repr__(self) -> str:
        hand = " ".join(map(str, self.hand))
        return f"<View of seat {self.seat} after {len(self.history)} moves: {hand}>"


class Revealed(NamedTuple):
    """Every hand and the boneyard face up, for a round's end and the replay. Never for a bot."""

    table: View
    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]
