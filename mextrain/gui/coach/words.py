"""The coach's findings in plain words."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QLocale, QObject

from mextrain.bots.coach.hint import Cost
from mextrain.bots.coach.reasons import Reason, Why
from mextrain.bots.openings import Line
from mextrain.engine import DONE, DRAW, MEXICAN, PASS, View


def as_laid(view: View, line: Line) -> list[tuple[int, int]]:
    """The tiles of a line, each turned so that it joins on the left."""
    pairs = []
    end = view.trains[line[0].train].end
    for move in line:
        if move.tile is not None:
            pairs.append((end, move.tile.other(end)))
            end = move.tile.other(end)
    return pairs


def signed(pips: float) -> str:
    return f"{round(pips):+d}".replace("-", "−") if round(pips) else "0"


class CoachWords(QObject):
    def __init__(self, parent: QObject, names: Sequence[str] = ()) -> None:
        super().__init__(parent)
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
        if len(as_laid(view, line)) > 1:
            text = self.tr("Lay this train, beginning with the {tile}.")
        elif line[-1] == DONE:
            text = self.tr("Lay the {tile} on your own train, then press Done.")
        elif train == view.seat:
            text = self.tr("Lay the {tile} on your own train.")
        elif train == MEXICAN:
            text = self.tr("Lay the {tile} on the Mexican train.")
        else:
            text = self.tr("Lay the {tile} on {name}’s train.")
        return text.format(tile=tile, name=self.names[train])

    def name_of(self, view: View, line: Line) -> str:
        """A line in a few words, for a list."""
        tiles = [move.tile for move in line if move.tile is not None]
        if not tiles:
            return self.tr("Stopping here")
        if len(tiles) > 1:
            text = self.tr("A train of %n tile(s) and {pips} pips, ending {tile}", "", len(tiles))
        elif line[0].train == view.seat:
            text = self.tr("{tile} on your own train")
        elif line[0].train == MEXICAN:
            text = self.tr("{tile} on the Mexican train")
        else:
            text = self.tr("{tile} on {name}’s train")
        name = self.names[line[0].train]
        return text.format(tile=tiles[-1], name=name, pips=view.rules.score(tiles))

    def reasons(self, reasons: Sequence[Reason]) -> str:
        return " ".join(map(self._reason, reasons))

    def runner_up(self, view: View, line: Line, cost: Cost) -> str:
        if cost.is_clear:
            text = self.tr("{move}: costs about %n pip(s)", "", max(1, round(cost.pips.mean)))
        elif cost.helps_rivals:
            text = self.tr("{move}: helps the other players more")
        else:
            text = self.tr("{move}: about as good")
        return text.format(move=self.name_of(view, line))

    def measured(self, cost: Cost) -> str:
        """A cost with its 95% sampling error."""
        mean, error = (QLocale().toString(n, "f", 1) for n in (cost.pips.mean, 2 * cost.pips.error))
        return f"{mean} ± {error}"

    def _reason(self, reason: Reason) -> str:
        return self._sentence(reason).format(
            pips=self.tr("%n pip(s)", "", reason.pips),
            number=reason.number,
            name=self.names[reason.seat],
            tile=reason.tile,
        )

    def _sentence(self, reason: Reason) -> str:
        n = reason.tiles
        if reason.why is Why.SCARCE_END and not n:
            return self.tr("It leaves the end at {number}, which nobody else can match.")
        return {
            Why.ONLY_MOVE: self.tr("It is your only move."),
            Why.GOES_OUT: self.tr("It empties your hand, so you score nothing this round."),
            Why.OPENING: self.tr("It sheds {pips} with %n tile(s).", "", n),
            Why.OPENING_LEAVES: self.tr("That leaves you %n tile(s) worth {pips}.", "", n),
            Why.KEEPS_TILES: self.tr("What still fits will serve you better on a later turn."),
            Why.STAYS_IN: self.tr(
                "You could go out now, but waiting is likely to cost the others more than you."
            ),
            Why.KEEPS_TRAIN: self.tr("It sheds {pips} and keeps your train of %n tile(s).", "", n),
            Why.EXTENDS_TRAIN: self.tr(
                "It sheds {pips}, and you hold %n tile(s) to follow.", "", n
            ),
            Why.SHEDS: self.tr("It sheds {pips}."),
            Why.RIVAL_NEARLY_OUT: self.tr(
                "{name} has only %n tile(s) left, and you can lay nothing heavier.", "", n
            ),
            Why.MARKER_OFF: self.tr("It takes your marker off."),
            Why.COVERS_DOUBLE: self.tr("It covers the double {number}."),
            Why.DOUBLE_EARNS_TILE: self.tr("A double lets you lay again: the {tile} covers it."),
            Why.DOUBLE_BLOCKS: self.tr(
                "Unless you draw a cover for this double, the others must stop to cover it."
            ),
            Why.RIVAL_LACKS: self.tr(
                "It leaves the end at {number}, and {name} has shown they cannot match that."
            ),
            Why.FOLLOW_UP: self.tr("Your {tile} can follow it there."),
            Why.SCARCE_END: self.tr(
                "It leaves the end at {number}, which at most %n hidden tile(s) can match.", "", n
            ),
        }[reason.why]
