"""The game in plain words: what to do, why not, and what happened."""

from collections.abc import Sequence
from itertools import groupby

from mextrain.engine import (
    DONE,
    DRAW,
    MEXICAN,
    PASS,
    Event,
    EventKind,
    Reason,
    Refusal,
    Rules,
    ScoreSheet,
    Seat,
    Tile,
    View,
)
from mextrain.words.phrases import Phrases, isolated


class MoveWords(Phrases):
    """Sentences about a round at a table of these `seats`.

    `you` is the seat that is spoken to, when only one person is at the screen. `is_touch` words
    the advice for a phone.
    """

    def __init__(
        self,
        seats: Sequence[Seat] = (),
        you: int | None = None,
        language: str | None = None,
        is_touch: bool = False,
    ) -> None:
        super().__init__(language)
        self._names = [isolated(seat.name) for seat in seats]
        self._you = you
        self._is_touch = is_touch

    def names_of(self, seats: Sequence[int]) -> str:
        return self.joined([self._names[seat] for seat in seats])

    def dealing(self, view: View) -> str:
        if view.engine_was_fetched:
            text = self.tr("Nobody was dealt the engine, so it is fetched from the boneyard.")
        elif view.hunt:
            text = self.tr("Nobody was dealt the engine, so all draw for it. Click to skip.")
        else:
            text = self.tr("Round {round}: the engine is {engine}-{engine}.")
        return text.format(round=view.round_number, engine=view.engine)

    def computer_turn(self, view: View) -> str:
        if view.turn == self._you:
            return self.others_turn(view) + " " + self.tr("Take your seat back in the Game menu.")
        if not view.history and view.rules.engine != "placed":
            return self.round_start_and_starter(view)
        return self.others_turn(view)

    def others_turn(self, view: View) -> str:
        if view.turn == self._you:
            text = self.tr("A stand-in is playing for you.")
        elif view.in_opening:
            text = self.tr("{name} is laying an opening train.")
        elif view.must_cover is not None:
            text = self.tr("{name} must cover the double {number}.")
        else:
            text = self.tr("{name} is playing.")
        return text.format(name=self._names[view.turn or 0], number=_needed(view))

    def still_opening(self, seats: Sequence[int]) -> str:
        text = self.tr("All the trains run out together. Still building: {names}.")
        return text.format(names=self.names_of(seats))

    def hand_off(self, view: View) -> str:
        text = self.tr("{name} plays next. Everyone else, please look away.")
        return text.format(name=self._names[view.turn or 0])

    def paused(self, view: View) -> str:
        return self.tr("Paused.")

    def whose_turn(self, view: View) -> str:
        whose = self.tr("Your turn.") if view.turn == self._you else self.tr("{name}, your turn.")
        return whose.format(name=self._names[view.turn or 0])

    def person_turn(self, view: View) -> str:
        drawn = view.hand[-1] if _has_just_drawn(view) else None
        advice = self._advice(view).format(number=_needed(view), tile=drawn)
        if _may_open_late(view):
            advice += " " + self.tr(
                "If you start your own train, you may add as many tiles as you like."
            )
        hunted = view.hunt.count(view.turn or 0)
        if hunted and all(step.seat != view.turn for step in view.history):
            advice += " " + self.tr("You drew %n tile(s) in search of the engine.", "", hunted)
        return f"{self.whose_turn(view)} {advice}"

    def _advice(self, view: View) -> str:
        bound = view.must_cover is not None
        if view.legal == (DRAW,):
            if view.rules.draws == "until_fit":
                return self.tr("Nothing fits, so draw until a tile does. One press is enough.")
            if bound:
                return self.tr("You cannot cover the double {number}, so draw a tile.")
            return self.tr("Nothing fits, so draw a tile.")
        if view.legal == (PASS,):
            if _has_just_drawn(view):
                return self.tr("You drew the {tile}, which does not fit, so pass.")
            if view.boneyard_count:
                return self.tr("Nothing fits, and these rules allow no draw now, so pass.")
            return self.tr("Nothing fits and the boneyard is empty, so pass.")
        if _has_just_drawn(view):
            return self.tr("You drew the {tile}, and it fits: lay it.")
        if bound:
            return self.tr("Cover the double {number} with a raised tile.")
        if view.legal == (DONE,) and self._is_touch:
            return self.tr("Nothing more fits, so press Done.")
        if view.legal == (DONE,):
            return self.tr("Nothing more fits. Press Done, or click a tile to take it back.")
        if DONE in view.legal:
            return self.tr("Lay another tile on your train, or press Done.")
        if view.in_opening:
            if view.trains[view.turn or 0].tiles:
                return self.tr("Lay another tile on your train.")
            return self.tr("Start your train from {number}, then add as many tiles as you like.")
        if view.laid_this_turn:
            return self.tr("Your double earns another tile: lay one.")
        if self._is_touch:
            return self.tr("Tap a raised tile, then a lit train.")
        return self.tr("Drag a raised tile to a lit train, or click it.")

    def choosing(self, view: View, tile: Tile, aimed: int | None) -> str:
        if aimed is None:
            text = self.tr("Choose a lit train for the {tile}.")
        elif aimed == MEXICAN:
            text = self.tr("To lay the {tile} on the Mexican train, click that tile.")
        elif aimed == view.turn:
            text = self.tr("To lay the {tile} on your train, click that tile.")
        else:
            text = self.tr("To lay the {tile} on {owner}’s train, click that tile.")
        return text.format(tile=tile, owner=self._names[aimed or 0])

    def fitting(self, view: View, train: int) -> str:
        text = self.tr("That train needs the number {number}. Click a raised tile to lay it there.")
        return text.format(number=view.trains[train].end)

    def planning(self) -> str:
        return self.tr("Planning: a click moves a tile into your plan or out. Press Plan to stop.")

    def unplayed_tile(self, view: View, tile: Tile) -> str:
        """Why a tile that was clicked, or dropped on no train, stays in the hand."""
        if not view.legal:
            return self.refusal(Refusal(Reason.NOT_YOUR_TURN))
        if any(move.tile == tile for move in view.legal):
            return self.tr("Choose a lit train for the {tile}.").format(tile=tile)
        if view.must_cover is not None:
            return self.refusal(Refusal(Reason.COVER_DOUBLE, number=_needed(view)))
        *others, last = sorted({view.trains[train].end for train in view.targets})
        if others:
            text = self.tr("The {tile} does not fit: you need the number {numbers} or {last}.")
        else:
            text = self.tr("The {tile} does not fit: you need the number {last}.")
        return text.format(tile=tile, numbers=", ".join(map(str, others)), last=last)

    def refusal(self, refusal: Refusal) -> str:
        return self.refusals()[refusal.reason].format(tile=refusal.tile, number=refusal.number)

    def refusals(self) -> dict[Reason, str]:
        """Each reason's sentence, with {tile} and {number} still to be filled in."""
        return {
            Reason.MALFORMED: self.tr("That move is not possible now."),
            Reason.ROUND_OVER: self.tr("The round is over."),
            Reason.NOT_YOUR_TURN: self.tr("It is not your turn yet."),
            Reason.NOT_IN_HAND: self.tr("The {tile} is not in your hand."),
            Reason.NO_SUCH_TRAIN: self.tr("There is no such train at this table."),
            Reason.OPENING_OWN_TRAIN: self.tr("Your opening is laid on your own train only."),
            Reason.COVER_DOUBLE: self.tr("The double {number} must be covered first."),
            Reason.OWN_TRAIN_FIRST: self.tr("Start your own train first, from {number}."),
            Reason.TRAIN_CLOSED: self.tr("That train has no marker, so it is closed to you."),
            Reason.NO_MATCH: self.tr(
                "The {tile} does not fit: that train needs the number {number}."
            ),
            Reason.MUST_LAY: self.tr("You have a tile that fits, so you must lay one."),
            Reason.MUST_DRAW: self.tr("Nothing fits, so draw a tile."),
            Reason.ALREADY_DREW: self.tr("You have already drawn, so pass."),
            Reason.BONEYARD_EMPTY: self.tr("Nothing fits and the boneyard is empty, so pass."),
            Reason.SAY_DONE: self.tr("Lay another tile on your train, or press Done."),
            Reason.DONE_ONLY_IN_OPENING: self.tr("Done only ends an opening."),
            Reason.NOT_STARTED: self.tr("Lay a tile before you press Done."),
            Reason.NO_OPENING_DRAW: self.tr(
                "Nothing fits, and these rules allow no draw now, so pass."
            ),
            Reason.MEXICAN_AFTER_FIRST_TURNS: self.tr(
                "The Mexican train is closed until everyone has had a turn."
            ),
            Reason.MEXICAN_AFTER_ALL_STARTED: self.tr(
                "The Mexican train is closed until everyone has started a train."
            ),
        }

    def round_start(self, view: View) -> str:
        holder = view.engine_holder
        if holder is None:
            text = self.tr("Round {round}: the engine is {engine}-{engine}.")
        elif holder == self._you:
            text = self.tr("Round {round}: you placed the engine, {engine}-{engine}.")
        else:
            text = self.tr("Round {round}: {name} placed the engine, {engine}-{engine}.")
        name = self._names[holder or 0]
        return text.format(round=view.round_number, engine=view.engine, name=name)

    def round_start_and_starter(self, view: View) -> str:
        text = (
            self.tr("You go first.") if view.starter == self._you else self.tr("{name} goes first.")
        )
        return f"{self.round_start(view)} {text.format(name=self._names[view.starter])}"

    def happened(self, events: Sequence[Event]) -> str:
        """Moves and what followed from them. A run of draws is one sentence."""
        return " ".join(
            self._sentence(event, len(list(run))).format(
                name=self._names[event.seat], owner=self._names[event.train], tile=event.tile
            )
            for event, run in groupby(events)
        )

    def in_brief(self, turn: Sequence[Event]) -> str:
        """A turn in a line or two."""
        kind, seat, *_ = turn[-1]
        if kind is not EventKind.DONE:
            last_runs = [list(run) for _, run in groupby(turn)][-3:]
            return self.happened([event for run in last_runs for event in run])
        count = sum(event.kind is EventKind.LAID for event in turn)
        if seat == self._you:
            return self.tr("You opened with %n tile(s).", "", count)
        return self.tr("{name} opened with %n tile(s).", "", count).format(name=self._names[seat])

    def _sentence(self, event: Event, count: int) -> str:
        if count > 1 and event.seat == self._you:
            return self.tr("You drew %n tile(s).", "", count)
        if count > 1:
            return self.tr("{name} drew %n tile(s).", "", count)
        if event.kind is EventKind.LAID:
            return self._lay_sentence(event)
        for_all = {
            EventKind.DOUBLE_OPENED: self.tr("The double is open."),
            EventKind.DOUBLE_COVERED: self.tr("The {tile} is covered."),
            EventKind.DOUBLE_LAPSED: self.tr("The {tile} can never be covered: it binds nobody."),
            EventKind.MARKER_OFF: self.tr("The marker comes off."),
            EventKind.BLOCKED: self.tr("Nobody can lay a tile: the round is blocked."),
        }
        if event.kind in for_all:
            return for_all[event.kind]
        yours, theirs = {
            EventKind.DREW: (self.tr("You drew a tile."), self.tr("{name} drew a tile.")),
            EventKind.PASSED: (self.tr("You passed."), self.tr("{name} passed.")),
            EventKind.DONE: (
                self.tr("You finished your opening."),
                self.tr("{name} finished their opening."),
            ),
            EventKind.MARKER_ON: (
                self.tr("Your train is open to all."),
                self.tr("{name}’s train is open to all."),
            ),
            EventKind.LAST_TILE: (
                self.tr("You have one tile left."),
                self.tr("{name} has one tile left."),
            ),
            EventKind.WENT_OUT: (
                self.tr("Domino! You went out."),
                self.tr("Domino! {name} went out."),
            ),
        }[event.kind]
        return yours if event.seat == self._you else theirs

    def _lay_sentence(self, event: Event) -> str:
        if event.seat == self._you:
            if event.train == MEXICAN:
                return self.tr("You laid {tile} on the Mexican train.")
            if event.train == event.seat:
                return self.tr("You laid {tile} on your train.")
            return self.tr("You laid {tile} on {owner}’s train.")
        if event.train == MEXICAN:
            return self.tr("{name} laid {tile} on the Mexican train.")
        if event.train == event.seat:
            return self.tr("{name} laid {tile} on their own train.")
        if event.train == self._you:
            return self.tr("{name} laid {tile} on your train.")
        return self.tr("{name} laid {tile} on {owner}’s train.")

    def headline(self, event: Event) -> tuple[str, str] | None:
        """The banner that an event deserves, if any."""
        if event.kind is EventKind.BLOCKED:
            return self.tr("Blocked"), self.tr("Nobody can play")
        shout = {
            EventKind.LAST_TILE: self.tr("Last tile!"),
            EventKind.WENT_OUT: self.tr("Domino!"),
        }.get(event.kind)
        return (shout, self._names[event.seat]) if shout else None

    def round_result(self, went_out: Sequence[int]) -> str:
        if not went_out:
            return self.tr("Nobody can lay a tile: the round is blocked.")
        if len(went_out) > 1:
            return self.tr("Domino! {names} went out.").format(names=self.names_of(went_out))
        if went_out[0] == self._you:
            return self.tr("Domino! You went out.")
        return self.tr("Domino! {name} went out.").format(name=self._names[went_out[0]])

    def match_result(self, winners: Sequence[int]) -> str:
        if len(winners) > 1:
            return self.tr("{names} share the win!").format(names=self.names_of(winners))
        if winners[0] == self._you:
            return self.tr("You win the match!")
        return self.tr("{name} wins the match!").format(name=self._names[winners[0]])

    def why(self, sheet: ScoreSheet, hands: Sequence[Sequence[Tile]]) -> str:
        """What a result does not show by itself: blanks that count, and a tie-break."""
        counted = zip(
            self._names, (self.blanks_count(sheet.rules, hand) for hand in hands), strict=False
        )
        parts = [f"{name}: {blanks}." for name, blanks in counted if blanks]
        level = [seat for seat, total in enumerate(sheet.totals) if total == min(sheet.totals)]
        if sheet.is_over and len(level) > len(sheet.winners):
            zeros = [sum(each.scores[seat] <= 0 for each in sheet.rounds) for seat in level]
            if zeros.count(max(zeros)) == len(sheet.winners):
                text = self.tr("{names} are tied, so the most rounds of zero wins.")
            else:
                text = self.tr("{names} are tied, so the lowest round above zero wins.")
            parts.append(text.format(names=self.names_of(level)))
        return " ".join(parts)

    def blanks_count(self, rules: Rules, tiles: Sequence[Tile]) -> str:
        """Such as "0-0 counts 50", if any of `tiles` counts more than its pips."""
        parts = []
        if Tile(0, 0) in tiles and (worth := rules.score([Tile(0, 0)])):
            parts.append(self.tr("0-0 counts {worth}").format(worth=worth))
        if rules.blank_half and any(tile.high and not tile.low for tile in tiles):
            parts.append(self.tr("a blank half counts {worth}").format(worth=rules.blank_half))
        return ", ".join(parts)


def _has_just_drawn(view: View) -> bool:
    """Under one draw a turn, `has_drawn` outlasts the laying of the tile that was drawn."""
    return view.has_drawn and view.history[-1].move == DRAW


def _may_open_late(view: View) -> bool:
    can_start = any(move.tile and move.train == view.seat for move in view.legal)
    return can_start and view.could_open_late and not (view.in_opening or view.laid_this_turn)


def _needed(view: View) -> int:
    """The number at the end of the first train that the mover may lay on."""
    return view.trains[view.targets[0]].end if view.targets else view.engine
