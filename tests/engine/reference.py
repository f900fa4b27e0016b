"""The rules a second time, written plainly and with nothing cached, to check the engine against."""


class Reference:
    def __init__(self, rules, deal):
        self.rules, self.engine = rules, deal.engine
        self.hands = [list(hand) for hand in deal.hands]
        self.boneyard = list(deal.boneyard)
        self.seats = [seat for seat in range(rules.players) if deal.hands[seat]]
        self.trains = {train: [] for train in (*self.seats, "M")}
        self.ends = dict.fromkeys(self.trains, deal.engine)
        self.marked = set()
        self.doubles = []  # trains, in the order that their doubles were laid
        self.had_a_turn = set()
        self.drew_this_turn = False
        self.starter = deal.lead if rules.engine == "placed" else self._hunt(deal.lead)
        if rules.engine != "placed" and rules.starter == "next":
            self.starter = self._after(self.starter)

    def play(self):
        """A generator that yields (seat, legal moves) and is sent each move, all as text."""
        seat = self.starter
        if self.rules.opening != "single":
            for _ in self.seats:
                yield from self._opening(seat)
                self._end_turn(seat)
                seat = self._after(seat)
        while all(self.hands[each] for each in self.seats) and not self._is_blocked():
            yield from self._turn(seat)
            self._end_turn(seat)
            seat = self._after(seat)

    def scores(self):
        return [self._score(seat) if seat in self.seats else 0 for seat in range(len(self.hands))]

    def _score(self, seat):
        hands = [self.hands[each] for each in self._side(seat)]
        if not all(hands):
            return -self.rules.out_bonus
        return sum(self._worth(tile) for hand in hands for tile in hand)

    def _side(self, seat):
        half = self.rules.players // 2
        return [seat % half, seat % half + half] if self.rules.partners else [seat]

    def _after(self, seat):
        return min([each for each in self.seats if each > seat] or self.seats)

    def _worth(self, tile):
        halves = sum(half or self.rules.blank_half for half in tile)
        return max(halves, self.rules.double_blank) if tile == (0, 0) else halves

    def _end_turn(self, seat):
        self.had_a_turn.add(seat)
        self.drew_this_turn = False

    def _hunt(self, lead):
        engine = (self.engine, self.engine)
        if self.rules.hunt == "fetch" and engine in self.boneyard:
            self.boneyard.remove(engine)
            return lead
        while engine in self.boneyard:
            for hand in filter(None, self.hands[lead:] + self.hands[:lead]):
                if engine in self.boneyard or (self.rules.hunt == "together" and self.boneyard):
                    hand.append(self.boneyard.pop(0))
        holder = [engine in hand for hand in self.hands].index(True)
        self.hands[holder].remove(engine)
        return holder

    def _is_unlaid(self, number):
        return any(number in tile for tiles in (*self.hands, self.boneyard) for tile in tiles)

    def _open_doubles(self):
        return [train for train in self.doubles if self._is_unlaid(self.ends[train])]

    def _mexican_is_closed(self):
        return {
            "open": False,
            "second_turn": len(self.had_a_turn) < len(self.seats),
            "all_started": not all(self.trains[seat] for seat in self.seats),
        }[self.rules.mexican]

    def _open_to(self, seat):
        trains = [train for train in self.trains if train in (*self._side(seat), "M", *self.marked)]
        if self._mexican_is_closed():
            trains.remove("M")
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
        if train == seat or self.rules.marker_off == "any":
            self.marked.discard(seat)
        return train

    def _must_lay(self, seat, trains, may_draw=True):
        """Lay, else draw and lay, else pass. Returns the train laid on."""
        if self.rules.draws == "one_a_turn" and self.drew_this_turn and self.hands[seat]:
            may_draw = False
        while may_draw and not self._lays(seat, trains) and self.boneyard:
            yield seat, ["draw"]
            self.hands[seat].append(self.boneyard.pop(0))
            self.drew_this_turn = True
            may_draw = self.rules.draws == "until_fit"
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
        started_own = train == seat and len(self.trains[seat]) == 1
        if started_own and self.rules.late_opening and self.rules.opening != "single":
            yield from self._chain(seat, train)
            return
        while self._owes_a_tile(seat, train):
            trains = [train] if self.rules.after_double == "cover" else self._open_to(seat)
            train = yield from self._must_lay(seat, trains)

    def _opening_at_once(self, seat):
        train = yield from self._must_lay(seat, [seat], may_draw=False)
        while train is not None and self.hands[seat]:
            lays = self._lays(seat, [seat])
            move = yield seat, [*lays, "done"]
            train = None if move == "done" else self._lay(seat, *lays[move])

    def _opening(self, seat):
        if self.rules.opening == "together":
            return (yield from self._opening_at_once(seat))
        train = yield from self._must_lay(seat, [seat], self.rules.opening_draw)
        yield from self._chain(seat, train)

    def _chain(self, seat, train):
        while train is not None:
            may_leave_it = self.rules.bare_double and self.hands[seat]
            if self._owes_a_tile(seat, seat) and not may_leave_it:
                train = yield from self._must_lay(seat, [seat])
                continue
            if not self.hands[seat]:
                return
            lays = self._lays(seat, [seat])
            move = yield seat, [*lays, "done"]
            train = None if move == "done" else self._lay(seat, *lays[move])

    def _is_blocked(self):
        if self.boneyard or len(self.marked) < len(self.seats):
            return False
        return not any(self._lays(seat, self._at_start_of_turn(seat)) for seat in self.seats)
