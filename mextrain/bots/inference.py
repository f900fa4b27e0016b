"""What a rival's moves have shown of its hand."""

from __future__ import annotations

from dataclasses import dataclass
from math import prod

from mextrain.bots.fitted import chain_factors, spare_likings
from mextrain.bots.kernel.dealer import CHAIN_BANDS, DOUBTED, SURE
from mextrain.bots.kernel.loader import Dealer
from mextrain.bots.position import mask, seat_of, table_for, tile_code
from mextrain.engine import DRAW, PASS, Step, Tile, View

# The level of each seat, and None for a person. It is empty where they are not known.
Levels = tuple[str | None, ...]

_ANY = (1 << 20) - 1
_WITHOUT_A_PLAN = ("easy", "normal")


@dataclass
class Batch:
    """Tiles that came into a hand together, and so share all that has been learnt since."""

    count: int
    barred: int  # the numbers that they cannot bear, as their owner drew or passed on them
    unlikely: list[int]  # for each number, the partners that a spare tile would have been laid with


class Rival:
    """What the view's seat can tell of the hand of `seat`, from that seat's moves."""

    def __init__(self, view: View, seat: int, level: str | None = None) -> None:
        self.seat = seat
        self._level = level
        self._view = view
        steps = [step for step in view.history if step.seat == seat]
        laid = sum(step.move.tile is not None for step in steps)
        drawn = sum(step.move == DRAW for step in steps)
        self.batches = [self._new_batch(view.hand_counts[seat] + laid - drawn)]
        self._in_opening = view.rules.has_opening
        self._fitted_to = "chain" if view.rules.has_opening else "single"
        self._may_open_late = view.rules.has_late_opening
        self._marked = self._just_drew = self._has_passed = False
        self._shed = self._followed = 0  # lays on other trains and on its own, since it last passed
        self._last = "nothing"
        self._laid_at_home: list[Tile] = []  # by the rival, on its own train
        has_laid = False  # in this turn
        for step in view.history:
            if step.move.tile and step.move.train == seat and self._may_open_late:
                self._may_open_late = False
                self._in_opening |= step.seat == seat and not has_laid
            if step.seat == seat:
                self._learn(step)
                self._just_drew = step.move == DRAW
            has_laid = step.seat == seat and (has_laid or step.move.tile is not None)

    def slots(self) -> list[tuple[int, list[int]]]:
        return [
            (batch.barred, batch.unlikely) for batch in self.batches for _ in range(batch.count)
        ]

    def traits(self) -> list[str]:
        """The signs of whether the hand holds a train, by their names among the fitted factors."""
        return [
            f"last {self._last}",
            f"shed {min(self._shed, 4)}",
            f"followed {min(self._followed, 4)}",
            "marked" if self._marked else "has passed" if self._has_passed else "never passed",
        ]

    def chain_odds(self) -> list[float]:
        if self._level in _WITHOUT_A_PLAN:
            return [0.0] * (2 * CHAIN_BANDS)
        factors = chain_factors(self._fitted_to)
        odds = []
        for tile in ("first", "later"):
            shared = prod(factors[f"{tile}, {trait}"] for trait in self.traits())
            odds += [shared * factors[f"{tile}, room {n + 1}"] for n in range(CHAIN_BANDS)]
        return odds

    def nearness(self) -> list[int]:
        """For each number: 2 if it is on the last three tiles laid at home, 1 if on earlier ones.

        A planner would have worked a tile with such a number into its train, had it held one.
        """
        nearness = [0] * (self._view.rules.highest + 1)
        for near, tiles in ((1, self._laid_at_home), (2, self._laid_at_home[-3:])):
            for high, low in tiles:
                nearness[high] = nearness[low] = near
        return nearness

    def likings(self) -> list[int]:
        if self._level in _WITHOUT_A_PLAN:
            return [*[SURE] * DOUBTED, SURE // 10]
        return spare_likings(self._fitted_to)

    def _new_batch(self, count: int) -> Batch:
        return Batch(count, 0, [0] * (self._view.rules.highest + 1))

    def _learn(self, step: Step) -> None:
        move = step.move
        if move.tile is not None:
            self._learn_from_lay(move.tile, move.train, step.ends)
            return
        if move in (DRAW, PASS):
            for batch in self.batches:
                batch.barred |= mask(step.ends)
        elif self._level != "easy":
            self._doubt(step.ends[0], _ANY ^ 1 << step.ends[0])
        if move == DRAW:
            self.batches.append(self._new_batch(1))
            return
        self._in_opening = False
        if move == PASS:
            self._marked = self._has_passed = True
            self._shed = self._followed = 0
            self._last = "pass"

    def _learn_from_lay(self, tile: Tile, train: int, ends: tuple[int, ...]) -> None:
        # Taking the tile from the oldest batch that could hold it assumes least about the rest.
        bears = mask(tile)
        next(batch for batch in self.batches if batch.count and not batch.barred & bears).count -= 1
        if self._level in _WITHOUT_A_PLAN:
            if self._level == "normal":
                self._doubt_spares(tile, False, ends)
            return
        own = train == self.seat
        if own:
            self._laid_at_home.append(tile)
        was_marked = self._marked
        self._marked = was_marked and not own and self._view.rules.marker_off == "own"
        if self._in_opening:
            if len(ends) == 1:
                self._doubt(ends[0], 1 << ends[0])
            return
        if not self._just_drew:
            if own:
                self._followed += 1
            else:
                self._shed += 1
            if not (own and (was_marked or len(ends) == 1)):
                self._doubt_spares(tile, own, ends)
        self._last = "drawn tile" if self._just_drew else "own train" if own else "other train"

    def _doubt_spares(self, tile: Tile, own: bool, ends: tuple[int, ...]) -> None:
        """A spare tile is shed before the own train is laid on, and the heaviest one first."""
        blank = self._view.rules.blank_half
        weight = tile.pips + blank * tile.count(0)
        for end in ends:
            spare = -1 if own else weight - (end or blank)  # what a heavier tile's other end beats
            lightest = max(1, spare + 1)
            self._doubt(end, _ANY >> lightest << lightest | (blank > spare))

    def _doubt(self, number: int, partners: int) -> None:
        for batch in self.batches:
            batch.unlikely[number] |= partners


def dealer_for(view: View, seed: int, levels: Levels = ()) -> Dealer:
    """A source of deals that the view's seat could not tell from the true one."""
    seat = seat_of(view)
    unseen = [tile_code(tile) for tile in view.unseen()]
    dealer = Dealer(table_for(view), seat, unseen, seed)
    for other in range(view.rules.players):
        if other != seat:
            rival = Rival(view, other, levels[other] if levels else None)
            dealer.describe(other, rival.slots(), rival.chain_odds())
            dealer.describe_spares(other, rival.nearness(), rival.likings())
    return dealer
