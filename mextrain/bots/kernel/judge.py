"""Rates each lay without looking ahead: Hard's whole play, and Expert's own inside playouts.

It reads the hand of the seat to move and what is public, never another hand. A rating is a
weighted sum of the features below, in hundredths of a pip gained on the other players.
"""

from typing import Final

from mextrain.bots.kernel.native import highest, lowest, size, whole
from mextrain.bots.kernel.network import Network
from mextrain.bots.kernel.plans import ChainFinder, Plans
from mextrain.bots.kernel.table import ANY_LAY_UNMARKS, BitRound

PIPS_SHED: Final = 0
SPARE_TILES: Final = 1  # tiles left outside the plan
SPARE_PIPS: Final = 2
NO_PLAN: Final = 3
NO_PLAN_WHILE_MARKED: Final = 4
NO_PLAN_OUTS: Final = 5  # unseen tiles that would restart the train
ONE_TILE_PLAN: Final = 6
PLAN_EXPOSED: Final = 7  # planned tiles behind a marker
OWN_TRAIN: Final = 8
MARKER_OFF: Final = 9
MEXICAN_TRAIN: Final = 10
LEADERS_TRAIN: Final = 11
DOUBLE_FREE_COVER: Final = 12
DOUBLE_COSTLY_COVER: Final = 13
COVER_PIPS: Final = 14
DOUBLE_LEFT_OPEN: Final = 15
OPEN_DOUBLE_OUTS: Final = 16
OPEN_DOUBLE_WHILE_MARKED: Final = 17
OPEN_DOUBLE_STOPS_LEADER: Final = 18
SPARE_FITS_NEW_END: Final = 19
TILE_FITS_NEW_END: Final = 20
SPARE_LOSES_OLD_END: Final = 21
DOUBLE_FITS_NEW_END: Final = 22
END_GETS_EASIER: Final = 23
RIVALS_END_GETS_EASIER: Final = 24
OWNER_LACKS_END: Final = 25
LEADER_LACKS_END: Final = 26
END_REPEATS: Final = 27
NUMBERS_HELD: Final = 28
NOTHING_FITS_NEXT: Final = 29
DOUBLES_STRANDED: Final = 30
SPARE_EASY_TO_PLACE: Final = 31
FEATURES: Final = 32

# Weights differ with the size of the hand and of the smallest rival hand, each in five bands.
BANDS: Final = 5
SITUATIONS: Final = 25
MOST_LAYS: Final = 209  # 19 tiles on each of 11 trains
_LATE_TILE: Final = 200
_PARTNERS_PLAN: Final = 600  # what it costs to turn a train that a partner can still follow
_RATING_WORK: Final = 24  # a rating takes about as long as this many steps of planning
_NETWORK_WORK: Final = 90  # and its correction


def band(tiles: int) -> int:
    return (tiles > 1) + (tiles > 2) + (tiles > 4) + (tiles > 7)


class Judge:
    def __init__(self, weights: list[list[int]], network: Network | None = None) -> None:
        self.network = network
        self.weights = weights
        self.planner = ChainFinder()
        self.features = [0] * FEATURES
        self.situation = 0
        self.leader = 0
        self.moves = [0] * MOST_LAYS
        self.ratings = [0] * MOST_LAYS
        self.lay_count = 0

    def rate_all(self, table: BitRound, steps: int) -> list[tuple[int, int]]:
        """Each lay of the seat to move, with its rating."""
        plans = Plans()
        plans.refresh(table, table.turn, self.planner, steps)
        self.best_lay(table, plans, table.targets(table.turn, table.must_cover), steps)
        return [(self.moves[place], self.ratings[place]) for place in range(self.lay_count)]

    def best_lay(self, table: BitRound, plans: Plans, trains: int, steps: int) -> int:
        self.survey(table)
        self.lay_count = 0
        best = 0
        while trains:
            train = lowest(trains)
            trains &= trains - 1
            numbers = table.links[table.turn][table.end[train]]
            while numbers:
                number = lowest(numbers)
                numbers &= numbers - 1
                self.moves[self.lay_count] = train * 32 + number
                self.ratings[self.lay_count] = self.rate(table, plans, train, number, steps)
                if self.ratings[self.lay_count] > self.ratings[best]:
                    best = self.lay_count
                self.lay_count += 1
        return self.moves[best]

    def survey(self, table: BitRound) -> None:
        """Work out what all the lays of this position share."""
        seat = table.turn
        rival = seat
        fewest = 999
        for _ in range(table.players - 1):
            rival = rival + 1 if rival + 1 < table.players else 0
            if table.rivals(seat) >> rival & 1 and table.count[rival] < fewest:
                fewest = table.count[rival]
                self.leader = rival
        self.situation = band(fewest) * BANDS + band(table.count[seat] - 1)
        if self.network is not None:
            self.network.survey(table, seat, self.leader)

    def rate(self, table: BitRound, plans: Plans, train: int, number: int, steps: int) -> int:
        self.planner.work += _RATING_WORK
        for feature in range(FEATURES):
            self.features[feature] = 0
        self._describe_plan(table, plans, train, number, steps)
        self._describe_hand(table, plans, train, number)
        if number == table.end[train] and table.unlaid[number] != 1 << number:
            self._describe_double(table, plans, train, number)
        if train != table.turn:
            self._describe_shared_end(table, plans, train, number)
        rating = 0
        for feature in range(FEATURES):
            rating += self.features[feature] * self.weights[self.situation][feature]
        if self.network is not None:
            self.planner.work += _NETWORK_WORK
            self.network.input_count = self.network.common_count
            for feature in range(FEATURES):
                self.network.put(feature, self.features[feature])
            correction = self.network.correction(table, self.planner, train, number, steps)
            rating += whole(100 * correction)
        if table.starts_late_opening(train):
            # The rest of the plan goes down in this turn too.
            rating += _LATE_TILE * (table.count[table.turn] - 1 - self.features[SPARE_TILES])
        if self._is_partners(table, train) and not table.marked >> train & 1:
            rating -= _PARTNERS_PLAN * (number != table.end[train])
        return rating

    def _is_partners(self, table: BitRound, train: int) -> bool:
        return train != table.turn and (table.seated & ~table.rivals(table.turn)) >> train & 1 != 0

    def _unseen(self, table: BitRound, number: int) -> int:
        return size(table.unseen_by(table.turn, number))

    def _describe_plan(
        self, table: BitRound, plans: Plans, train: int, number: int, steps: int
    ) -> None:
        seat = table.turn
        joint = table.end[train]
        shed = table.weight(joint, number)
        own = train == seat
        own_end = number if own else table.end[seat]
        planned = plans.links[seat][joint] >> number & 1
        self.planner.take_hand(table, seat)
        self.planner.leave_out(joint, number)
        plans.hand_over(seat, self.planner)
        if (own and number == plans.next_number(seat)) or (not own and planned and joint == number):
            self.planner.drop(table.end[seat], joint, number, shed)
        elif own or planned:
            self.planner.search(own_end, steps)
        length = self.planner.best_length
        was_marked = table.marked >> seat & 1
        features = self.features
        features[PIPS_SHED] = shed
        features[SPARE_TILES] = table.count[seat] - 1 - length
        features[SPARE_PIPS] = table.pips[seat] - shed - self.planner.best_pips()
        features[ONE_TILE_PLAN] = length == 1
        features[OWN_TRAIN] = own
        features[MARKER_OFF] = was_marked and (own or table.has(ANY_LAY_UNMARKS))
        if not length:
            features[NO_PLAN] = 1
            features[NO_PLAN_OUTS] = self._unseen(table, own_end)
        if was_marked and not (own or table.has(ANY_LAY_UNMARKS)):
            features[NO_PLAN_WHILE_MARKED] = length == 0
            features[PLAN_EXPOSED] = min(length, 8)

    def _describe_hand(self, table: BitRound, plans: Plans, train: int, number: int) -> None:
        seat = table.turn
        joint = table.end[train]
        at_joint = table.links[seat][joint] & ~(1 << number)
        at_number = table.links[seat][number] & ~(1 << joint)
        holds = table.holds[seat] & ~((at_joint == 0) << joint | (at_number == 0) << number)
        other_trains = (table.marked | 1 << seat | 1 << table.players) & ~(1 << train)
        features = self.features
        features[NUMBERS_HELD] = size(holds)
        features[NOTHING_FITS_NEXT] = not holds & (table.ends(other_trains) | 1 << number)
        features[DOUBLES_STRANDED] = (at_joint == 1 << joint) + (at_number == 1 << number)
        if not plans.links[seat][joint] >> number & 1:
            features[SPARE_EASY_TO_PLACE] = self._unseen(table, joint) + self._unseen(table, number)

    def _describe_double(self, table: BitRound, plans: Plans, train: int, number: int) -> None:
        seat = table.turn
        covers = table.links[seat][number] & ~(1 << number)
        free_covers = covers if train == seat else covers & ~plans.links[seat][number]
        features = self.features
        if covers:
            features[DOUBLE_FREE_COVER if free_covers else DOUBLE_COSTLY_COVER] = 1
            features[COVER_PIPS] = number + highest(free_covers if free_covers else covers)
        else:
            features[DOUBLE_LEFT_OPEN] = 1
            features[OPEN_DOUBLE_OUTS] = self._unseen(table, number)
            features[OPEN_DOUBLE_WHILE_MARKED] = table.marked >> seat & 1
            features[OPEN_DOUBLE_STOPS_LEADER] = table.lacks[self.leader] >> number & 1

    def _describe_shared_end(self, table: BitRound, plans: Plans, train: int, number: int) -> None:
        seat = table.turn
        joint = table.end[train]
        features = self.features
        features[MEXICAN_TRAIN] = train == table.players
        features[LEADERS_TRAIN] = train == self.leader
        if joint == number:
            return
        fitting = table.links[seat][number] & ~(1 << joint)
        spares_at_joint = table.links[seat][joint] & ~plans.links[seat][joint] & ~(1 << number)
        others = table.ends((table.marked | 1 << table.players) & ~(1 << train))
        easier = self._unseen(table, number) - self._unseen(table, joint)
        lacks = table.lacks[self.leader]
        features[SPARE_FITS_NEW_END] = fitting & ~plans.links[seat][number] != 0
        features[TILE_FITS_NEW_END] = fitting != 0
        features[SPARE_LOSES_OLD_END] = spares_at_joint != 0 and not others >> joint & 1
        features[DOUBLE_FITS_NEW_END] = fitting >> number & 1
        features[END_GETS_EASIER] = easier
        features[END_REPEATS] = (others >> number & 1) - (others >> joint & 1)
        features[LEADER_LACKS_END] = (lacks >> number & 1) - (lacks >> joint & 1)
        if train != table.players:
            lacks = table.lacks[train]
            sign = (
                -1 if self._is_partners(table, train) else 1
            )  # what hinders a rival is wrong here
            features[RIVALS_END_GETS_EASIER] = sign * easier
            features[OWNER_LACKS_END] = sign * ((lacks >> number & 1) - (lacks >> joint & 1))
