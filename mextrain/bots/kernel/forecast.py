"""Foretells the scores of an imagined deal, by a network that is shown all its hands.

Most of a playout's noise comes from its last draws. A forecast made before them is a little wrong,
but far steadier. No seat plays by it, so none plays as if it saw another's hand.
"""

from typing import Final

from mextrain.bots.kernel.native import size, whole
from mextrain.bots.kernel.network import INPUTS, Network, Weights
from mextrain.bots.kernel.plans import ChainFinder, Plans
from mextrain.bots.kernel.playout import PLAYOUT_STEPS
from mextrain.bots.kernel.table import NONE, BitRound

# Where each further group of inputs starts, after the network's own
_HIDDEN_FIT: Final = 160
_HIDDEN_PIPS: Final = 320
_BY_THREAT: Final = 360  # roughly the turns that the quickest rival needs
_BY_NEED: Final = 408  # and that the seat does


class Forecast:
    def __init__(self, weights: Weights) -> None:
        self.network = Network(weights)
        self.planner = ChainFinder()

    def foretell(self, table: BitRound, plans: Plans, seat: int, scores: list[float]) -> None:
        """Set every score, give or take a sum that all share. Their hands set the rivals apart."""
        lead = self.lead(table, plans, seat)
        for other in range(table.players):
            scores[other] = (0.6 * table.pips[other] - 0.3 * plans.pips[other]) * (other != seat)
            lead -= scores[other] / (size(table.seated) - 1.0)
        scores[seat] = -lead

    def lead(self, table: BitRound, plans: Plans, seat: int) -> float:
        """The pips that `seat`, whose turn has just ended, will gain on the others."""
        leader = table.after(seat)
        threat = 15
        pips = 0
        for other in range(table.players):
            plans.refresh(table, other, self.planner, PLAYOUT_STEPS)
            if table.rivals(seat) >> other & 1:
                leader = other if table.count[other] < table.count[leader] else leader
                threat = min(threat, 2 * table.count[other] - plans.length[other])
                pips += min(table.pips[other], 200)
        self.network.survey(table, seat, leader)
        rival = table.after(seat)
        while rival != seat:
            self._describe_rival(table, plans, seat, rival)
            rival = table.after(rival)
        pips = pips // (size(table.seated) - 1) - 50
        spare_pips = min(table.pips[seat] - plans.pips[seat], 200) - 30
        need = min(2 * table.count[seat] - plans.length[seat], 15)
        self._put(_BY_THREAT + threat * 3, spare_pips)
        self._put(_BY_THREAT + threat * 3 + 1, min(plans.pips[seat], 200) - 20)
        self._put(_BY_THREAT + threat * 3 + 2, pips)
        self._put(_BY_NEED + need * 2, spare_pips)
        self._put(_BY_NEED + need * 2 + 1, pips)
        self.planner.take_hand(table, seat)
        plans.hand_over(seat, self.planner)
        return self.network.correction(table, self.planner, NONE, 0, 0)

    def _put(self, place: int, value: int) -> None:
        self.network.put(INPUTS + place, value)

    def _describe_rival(self, table: BitRound, plans: Plans, seat: int, rival: int) -> None:
        length = min(plans.length[rival], 9)
        spares = min(table.count[rival] - plans.length[rival], 7)
        self._put(length * 16 + spares * 2 + (table.marked >> rival & 1), 1)
        ends = table.ends(table.targets(rival, NONE) & ~(1 << rival))
        fit = 2 * (table.holds[rival] & ends != 0) + (length > 0)
        if table.open_count:
            fit = 4 + (table.holds[rival] >> table.end[table.open_doubles[0]] & 1)
        wait = (rival != table.after(seat)) + (table.after(rival) == seat)
        self._put(_HIDDEN_FIT + min(table.count[rival], 7) * 18 + fit * 3 + wait, 1)
        rivals = size(table.seated) - 1.0
        pips = min(table.pips[rival] - plans.pips[rival], 200) - 12 * spares
        self._put(_HIDDEN_PIPS + spares, whole(3 * pips / rivals))
        pips = min(plans.pips[rival], 200) - 12 * length
        self._put(_HIDDEN_PIPS + 8 + length, whole(3 * pips / rivals))
