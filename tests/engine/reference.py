"""The rules a second time, written plainly and with nothing cached, to check the engine against."""


class Reference:
    def __init__(self, rules, deal):
        self.rules, self.engine = rules, deal.engine
        self.hands = [list(hand) for hand in deal.hands]
        self.boneyard = list(deal.boneyard)
        self.seats = range(rules.players)
        self.trains = {train: [] for train in (*self.seats, "M")}
        self.ends = dict.fromkeys(self.trains, deal.engine)
        self.marked = set()
        self.doubles = []  # trains, in the order that their doubles were laid
        self.starter = deal.lead if rules.engine == "placed" else self._hunt(deal.lead)

    def play(self):
        """A generator that yields (seat, legal moves) and is sent each move, all as text."""
        seat = self.starter
        if self.rules.opening == "chain":
            for _ in self.seats:
                yield from self._opening(seat)
                seat = (seat + 1) % self.rules.players
        while all(self.hands) and not self._is_blocked():
            yield from self._turn(seat)
            seat = (seat + 1) % self.rules.players

    def scores(self):
        blank = self.rules.double_blank
        return [sum(sum(tile) if tile != (0, 0) else blank for tile in hand) for hand in self.hands]

    def _hunt(self, seat):
        engine = (self.engine, self.engine)
        while not any(engine in hand for hand in self.hands):
            self.hands[seat].append(self.boneyard.pop(0))
            seat = (seat + 1) % self.rules.players
        holder = [engine in hand for hand in self.hands].index(True)
        self.hands[holder].remove(engine)
        return holder

    def _is_unlaid(self, number):
        return any(number in tile for tiles in (*self.hands, self.boneyard) for tile in tiles)

    def _open_doubles(self):
        return [train for train in self.doubles if self._is_unlaid(self.ends[train])]

    def _open_to(self, seat):
        trains = [train for train in self.trains if train in (seat, "M", *self.marked)]
        if self.rules.own_train_first and not self.trains[seat] and self._is_unlaid(self.engine):
            return [train for train in trains if train in (seat, *self._open_doubles())]
        return trains

    def _at_start_of_turn(self, seat):
        if self._open_doubles() and self.rules.after_double != "free":
            return self._open_doubles()[:1]
        return self._open_to(seat)

    def _lays(self, seat, trains):
        return {
            f"{tile}@{train}": (tile, train)
            for tile in self.hands[seat]
            for train in trains
            if self.ends[train] in tile
        }

    def _lay(self, seat, tile, train):
        self.hands[seat].remove(tile)
        self.trains[train].append(tile)
        self.ends[train] = sum(tile) - self.ends[train]
        self.doubles = [other for other in self.doubles if other != train]
        if tile[0] == tile[1]:
            self.doubles.append(train)
        if train == seat:
            self.marked.discard(seat)
        return train

    def _must_lay(self, seat, trains):
        """Lay, else draw and lay, else pass. Returns the train laid on."""
        if not self._lays(seat, trains) and self.boneyard:
            yield seat, ["draw"]
            self.hands[seat].append(self.boneyard.pop(0))
        lays = self._lays(seat, trains)
        if not lays:
            yield seat, ["pass"]
            self.marked.add(seat)
            return None
        return self._lay(seat, *lays[(yield seat, list(lays))])

    def _owes_a_tile(self, seat, train):
        is_out = not self.hands[seat] and (self.rules.out_on_double or not self.boneyard)
        return train in self._open_doubles() and not is_out

    def _turn(self, seat):
        train = yield from self._must_lay(seat, self._at_start_of_turn(seat))
        while self._owes_a_tile(seat, train):
            trains = [train] if self.rules.after_double == "cover" else self._open_to(seat)
            train = yield from self._must_lay(seat, trains)

    def _opening(self, seat):
        train = yield from self._must_lay(seat, [seat])
        while train is not None:
            if self._owes_a_tile(seat, seat):
                train = yield from self._must_lay(seat, [seat])
                continue
            if not self.hands[seat]:
                return
            lays = self._lays(seat, [seat])
            move = yield seat, [*lays, "done"]
            train = None if move == "done" else self._lay(seat, *lays[move])

    def _is_blocked(self):
        if self.boneyard or len(self.marked) < self.rules.players:
            return False
        return not any(self._lays(seat, self._at_start_of_turn(seat)) for seat in self.seats)
