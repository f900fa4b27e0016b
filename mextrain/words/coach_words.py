"""The coach's findings in plain words."""

from __future__ import annotations

from collections.abc import Sequence

from mextrain.bots.coach.costs import Grade
from mextrain.bots.coach.faults import Flaw, MoveFault
from mextrain.bots.coach.hint import RunnerUp
from mextrain.bots.coach.reasons import MoveReason, Why
from mextrain.bots.coach.review import Verdict
from mextrain.bots.openings import Line
from mextrain.engine import DONE, DRAW, MEXICAN, PASS, Tile, View
from mextrain.engine.tiles import chained
from mextrain.words.isolation import isolated
from mextrain.words.phrases import Phrases


def as_laid(view: View, line: Line) -> list[tuple[int, int]]:
    """The tiles of a line, each turned so that it joins on the left."""
    return chained(tiles_of(line), view.trains[line[0].train].end)


def tiles_of(line: Line) -> list[Tile]:
    return [move.tile for move in line if move.tile is not None]


class CoachWords(Phrases):
    """Sentences about hints and verdicts, for a table whose seats have these `names`."""

    def __init__(self, names: Sequence[str] = (), language: str | None = None) -> None:
        super().__init__(language)
        self.names = names

    def advice(self, view: View, line: Line) -> str:
        """What to do, as a sentence."""
        _, tile, train = line[0]
        if line[0] == DRAW:
            return self.tr("Draw a tile.")
        if line[0] == PASS:
            return self.tr("Pass.")
        if tile is None:
            return self.tr("Press Done.")
        if (count := len(tiles_of(line))) > 1:
            text = self.tr("Lay a chain of %n tile(s), starting with the {tile}.", "", count)
        elif line[-1] == DONE:
            text = self.tr("Lay the {tile} on your own train, then press Done.")
        elif train == view.seat:
            text = self.tr("Lay the {tile} on your own train.")
        elif train == MEXICAN:
            text = self.tr("Lay the {tile} on the Mexican train.")
        else:
            text = self.tr("Lay the {tile} on {name}’s train.")
        return text.format(tile=tile, name=isolated(self.names[train]))

    def name_of(self, view: View, line: Line) -> str:
        """A line in a few words, for a list."""
        tiles = tiles_of(line)
        if not tiles:
            return self.tr("Stopping here")
        if len(tiles) > 1:
            text = self.tr("A chain of %n tile(s), ending with the {tile}", "", len(tiles))
        elif line[0].train == view.seat:
            text = self.tr("{tile} on your own train")
        elif line[0].train == MEXICAN:
            text = self.tr("{tile} on the Mexican train")
        else:
            text = self.tr("{tile} on {name}’s train")
        name = isolated(self.names[line[0].train])
        return text.format(tile=tiles[-1], name=name)

    def reasons(self, reasons: Sequence[MoveReason]) -> str:
        return " ".join(map(self._reason, reasons))

    def runner_up(self, view: View, other: RunnerUp, best: Line) -> str:
        cost = other.cost
        n = whole(cost.pips.mean)
        text = {
            Grade.AS_GOOD: self.tr("{move}: about as good."),
            Grade.UNSURE: self.tr("{move}: may be a little worse, but the coach is not sure."),
            Grade.TRADE: self.tr(
                "{move}: costs you about %n pip(s), but may cost the others too.", "", n
            ),
            Grade.HELPS_RIVALS: self.tr("{move}: tends to leave the others with lower scores."),
            Grade.COSTLY: self.tr("{move}: costs about %n pip(s).", "", n),
        }[cost.grade]
        if cost.is_exact and cost.is_worse:
            text = self.tr("{move}: gives up %n pip(s) to your rival.", "", n)
        text = text.format(move=self._beside(view, other.line, best))
        return f"{text} {self.fault(other.fault)}" if other.fault and cost.is_worse else text

    def loss(self, verdict: Verdict) -> str:
        """For a column of costs."""
        cost, n = verdict.cost, whole(verdict.pips_lost)
        if cost is None:
            return self.tr("well played") if verdict.pips_saved else "–"
        pips = self.tr("%n pip(s)", "", n) if cost.is_exact else self.tr("about %n pip(s)", "", n)
        return {
            Grade.AS_GOOD: "–",
            Grade.UNSURE: self.tr("not sure"),
            Grade.TRADE: pips,
            Grade.HELPS_RIVALS: self.tr("helped the others"),
            Grade.COSTLY: pips,
        }[cost.grade]

    def played(self, verdict: Verdict) -> str:
        return self.tr("You played: {move}").format(move=self.name_of(*verdict.decision))

    def preferred(self, verdict: Verdict) -> str:
        is_worse = verdict.cost and verdict.cost.is_worse
        text = self.tr("Better: {move}") if is_worse else self.tr("Expert’s choice: {move}")
        return text.format(move=self.name_of(verdict.decision.view, verdict.best))

    def judgement(self, verdict: Verdict) -> str:
        """What there is to say of the line that was played."""
        cost = verdict.cost
        if cost is None:
            agreement = self.tr("Expert would have played the same.")
            return f"{agreement} {self.reasons(verdict.reasons)}"
        n = whole(verdict.pips_lost)
        price = {
            Grade.AS_GOOD: self.tr("That was about as good as Expert’s choice."),
            Grade.UNSURE: self.tr("That may be a little worse, but the coach is not sure."),
            Grade.TRADE: self.tr(
                "That costs you about %n pip(s), but may cost the others too.", "", n
            ),
            Grade.HELPS_RIVALS: self.tr("That tends to leave the others with lower scores."),
            Grade.COSTLY: self.tr("On average that costs about %n pip(s).", "", n),
        }[cost.grade]
        if cost.is_exact and cost.is_worse:
            price = self.tr("With best play, that gives up %n pip(s) to your rival.", "", n)
            if verdict.fault is None:
                return price
        return f"{self.fault(verdict.fault)} {price}" if cost.is_worse else price

    def fault(self, fault: MoveFault | None) -> str:
        if fault is None:
            return self.tr("It has no plain fault, but did worse when the coach tried both out.")
        n = fault.amount
        return {
            Flaw.MISSES_GOING_OUT: self.tr("It misses the chance to go out."),
            Flaw.GOES_OUT_EARLY: self.tr("It ends the round, when waiting might make others draw."),
            Flaw.STUCK_ON_DOUBLE: self.tr("It leaves you no tile to lay after the double."),
            Flaw.DEAD_END: self.tr("It leaves you no tile that fits your own train."),
            Flaw.SHORTER_CHAIN: self.tr(
                "It cuts the chain in your hand to %n tile(s), when you could keep {better}.", "", n
            ),
            Flaw.USES_CHAIN_TILE: self.tr("The {tile} belongs in the chain for your own train."),
            Flaw.MISSES_LATE_OPENING: self.tr(
                "Starting your own train would let you lay %n tile(s) in this turn.", "", n
            ),
            Flaw.KEEPS_MARKER: self.tr("It leaves your marker on, so others may use your train."),
            Flaw.SHUTS_DEAD_TRAIN: self.tr(
                "You have no tile to follow it, and with your marker off nobody else can move "
                "your train on."
            ),
            Flaw.LIFTS_DOUBLE: self.tr("It spares the others from having to cover the double."),
            Flaw.ONE_TILE_ONLY: self.tr("It gets rid of one tile, when the double gives you two."),
            Flaw.OWN_TRAIN_COULD_WAIT: self.tr(
                "Your own train could wait, but the chance to lay elsewhere may not come back."
            ),
            Flaw.NOTHING_NEXT: self.tr("Unless the ends change, you have nothing to lay next."),
            Flaw.MORE_TILES: self.tr("It leaves %n more tile(s) in your hand.", "", n),
            Flaw.MORE_PIPS: self.tr("It leaves %n more pip(s) in your hand.", "", n),
            Flaw.KEEPS_DOUBLE: self.tr("It leaves you the {tile}, and doubles are hard to place."),
            Flaw.KEEPS_STRAY: self.tr("It leaves you the {tile}, which is not part of your chain."),
            Flaw.EASY_END: self.tr(
                "It leaves an easier end for the others: %n hidden tile(s) match it.", "", n
            ),
        }[fault.flaw].format(better=fault.better, tile=fault.tile)

    def _beside(self, view: View, line: Line, best: Line) -> str:
        """Chains that are much alike are told apart by the tiles in which they differ."""
        tiles, advised = tiles_of(line), tiles_of(best)
        added = [str(tile) for tile in tiles if tile not in advised]
        dropped = [str(tile) for tile in advised if tile not in tiles]
        if not view.in_opening or not tiles or max(len(tiles), len(advised)) == 1:
            return self.name_of(view, line)
        if added and dropped:
            text = self.tr("With {added} in place of {dropped}")
        else:
            text = self.tr("With {added} as well") if added else self.tr("Without {dropped}")
        return text.format(added=self.joined(added), dropped=self.joined(dropped))

    def _reason(self, reason: MoveReason) -> str:
        return self._sentence(reason).format(
            pips=self.tr("%n pip(s)", "", reason.pips),
            number=reason.number,
            name=isolated(self.names[reason.seat]),
            tile=reason.tile,
        )

    def _sentence(self, reason: MoveReason) -> str:
        n = reason.tiles
        if reason.why is Why.SCARCE_END and not n:
            return self.tr("It leaves the end at {number}, which nobody else can match.")
        return {
            Why.ONLY_MOVE: self.tr("It is your only move."),
            Why.GOES_OUT: self.tr("It empties your hand, so you score nothing this round."),
            Why.GOES_OUT_AFTER_DOUBLE: self.tr(
                "A double lets you lay again, so you can empty your hand this turn."
            ),
            Why.WINS_BY: self.tr(
                "With nothing left to draw, the rest can be worked out: you can finish "
                "{pips} ahead."
            ),
            Why.LOSES_BY: self.tr(
                "With nothing left to draw, the rest can be worked out: this holds your loss to "
                "{pips}."
            ),
            Why.OPENING: self.tr("It gets rid of {pips} and leaves you %n tile(s).", "", n),
            Why.OPENS_LATE: self.tr(
                "It starts your train, so you can lay %n more tile(s) on it in this turn.", "", n
            ),
            Why.KEEPS_BACK: self.tr("Keep the {tile} back, to have a tile for your train later."),
            Why.STAYS_IN: self.tr(
                "You could go out now, but waiting is likely to cost the others more than you."
            ),
            Why.KEEPS_CHAIN: self.tr(
                "It keeps a chain of %n tile(s) in your hand for your own train.", "", n
            ),
            Why.EXTENDS_CHAIN: self.tr("You can follow it with %n more tile(s) in a row.", "", n),
            Why.OWN_TRAIN_WAITS: self.tr("Your own train can wait, as nobody else may lay on it."),
            Why.HEAVIEST: self.tr("It gets rid of {pips}, more than any other tile that fits."),
            Why.SHEDS: self.tr("It gets rid of {pips}."),
            Why.RIVAL_NEARLY_OUT: self.tr(
                "{name} has only %n tile(s) left, so the round may end soon.", "", n
            ),
            Why.MARKER_OFF: self.tr("It takes your marker off."),
            Why.COVERS_DOUBLE: self.tr("It covers the double {number}."),
            Why.LEAVES_DOUBLE: self.tr(
                "It leaves the double {number} open, so {name} may lay nowhere else."
            ),
            Why.LOCKS_DOUBLE: self.tr(
                "It leaves the double {number} open to hold the others up: only you can cover it."
            ),
            Why.DOUBLE_HAS_COVER: self.tr("A double lets you lay again, and your {tile} fits it."),
            Why.DOUBLE_EARNS_TILE: self.tr("A double lets you lay another tile straight away."),
            Why.DOUBLE_BLOCKS: self.tr(
                "Unless you draw a cover for the double {number}, the others must stop to cover it."
            ),
            Why.DOUBLE_STAYS_OPEN: self.tr(
                "You cannot cover the double {number}, so the others must stop to cover it."
            ),
            Why.RIVAL_LACKS: self.tr(
                "It leaves the end at {number}, and {name} has shown they cannot match that."
            ),
            Why.FOLLOW_UP: self.tr("Your {tile} could follow it there later."),
            Why.SCARCE_END: self.tr(
                "It leaves the end at {number}, which at most %n hidden tile(s) can match.", "", n
            ),
        }[reason.why]


def whole(pips: float) -> int:
    """A cost as it is shown."""
    return max(1, round(pips))
