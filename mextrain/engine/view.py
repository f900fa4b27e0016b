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
    past_scores: tuple[tuple[int, ...], ...]  # pips per seat, for each earlier round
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
            return all(train.tiles for train in self.trains[:-1])
        movers = [*(step.seat for step in self.history), self.turn]
        turns_ended = sum(one != other for one, other in pairwise(movers))
        return self.rules.mexican == "open" or turns_ended >= self.rules.players

    @property
    def engine_was_fetched(self) -> bool:
        """Whether the engine was taken out of the boneyard, under `hunt="fetch"`."""
        if self.rules.engine == "placed" or self.rules.hunt != "fetch":
            return False
        draws = sum(step.move == DRAW for step in self.history)
        undealt = len(tile_set(self.rules.highest)) - self.rules.hand_size * self.rules.players
        return self.boneyard_count + draws < undealt

    def can_be_covered(self, double: Tile) -> bool:
        """Whether another tile with this double's number is still in a hand or the boneyard."""
        check_type("double", double, Tile)
        return any(double.high in tile and tile != double for tile in (*self.hand, *self.unseen()))

    def bare_doubles(self) -> list[Tile]:
        """The doubles in the hand on which an opening can end with no cover."""
        doubles = [tile for tile in self.hand if tile.is_double]
        return [each for each in doubles if self.rules.bare_double or not self.can_be_covered(each)]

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
