"""What a score pad says."""

from __future__ import annotations

from mextrain.gui.text import isolated, score_words
from mextrain.gui.text.sheet_text import SheetCell, SheetText
from mextrain.pad import (
    Doubt,
    EntryError,
    Misread,
    Oddity,
    Pad,
    PadSpot,
    Score,
    Share,
    briefing,
    doubts,
)
from mextrain.words.phrases import Phrases
from mextrain.words.rule_words import progress


class PadWords(Phrases):
    def __init__(self, pad: Pad, language: str | None = None) -> None:
        super().__init__(language)
        self._pad = pad

    def headline(self) -> str:
        """The round, or in the end the winner."""
        if self._pad.is_over:
            return score_words.headline(self._pad.sheet)
        if self._pad.totals_only:
            return self.tr("Totals only")
        return progress(self._pad.round_number, self._pad.rules, self._pad.extended_to)

    def instructions(self) -> str:
        """The engine, the lead and the deal of the round being entered."""
        pad = self._pad
        if pad.totals_only:
            return self.tr("Totals count for wins and places, and not for pips a round or records.")
        if pad.is_over:
            if pad.sheet.ended_early:
                return self.tr("Ended early, after %n round(s).", "", len(pad.sheet.rounds))
            return self.tr("The game is over, after %n round(s).", "", len(pad.sheet.rounds))
        told = briefing(pad)
        if pad.rules.engine == "placed":
            start = self.tr("Set out the {engine}. {name} leads.")
        elif pad.rules.engine == "highest":
            start = self.tr("Whoever has the highest double not yet used leads with it.")
        elif pad.rules.hunt == "fetch":
            start = self.tr("Whoever has the {engine} leads. If nobody does, {name} fetches it.")
        elif pad.rules.hunt == "together":
            start = self.tr("Whoever has the {engine} leads. If nobody does, everyone draws.")
        else:
            start = self.tr("Whoever has the {engine} leads. If nobody does, {name} draws first.")
        engine = f"{told.engine}\N{NON-BREAKING HYPHEN}{told.engine}"
        start = start.format(engine=engine, name=isolated(pad.names[told.lead]))
        deal = self.tr("Take %n tile(s) each.", "", told.tiles_each)
        return f"{start} {deal}" if pad.rules.engine == "placed" else f"{deal} {start}"

    def spot(self, spot: PadSpot) -> str:
        text = self.tr("{name}, round {number}")
        return text.format(name=isolated(self._pad.names[spot.seat]), number=spot.round)

    def value(self, spot: PadSpot) -> str:
        """A cell as a screen reader says it."""
        cell = self._pad.cell(spot) if spot.round <= self._pad.round_number else None
        if isinstance(cell, Share):
            return self.tr("not playing")
        return self.tr("blank") if cell is None else str(cell.pips)

    def question(self, doubt: Doubt) -> str:
        if doubt.why is Oddity.HEAVIER_THAN_A_HAND:
            text = self.tr("Is {pips} right? The heaviest hand that can be dealt counts {limit}.")
        elif doubt.why is Oddity.MORE_THAN_THE_SET:
            text = self.tr("Is {pips} right? The round comes to more than the whole set, {limit}.")
        elif doubt.why is Oddity.NO_TILES_MAKE_IT:
            text = self.tr("Is {pips} right? Under these rules no tiles add up to it.")
        elif doubt.why is Oddity.TOO_MANY_OUT:
            text = self.tr("Is {pips} right? Someone else has gone out in this round.")
        else:
            text = self.tr("Is {pips} right? It is a very large bonus.")
        return f"{self.spot(doubt.spot)}: {text.format(pips=doubt.pips, limit=doubt.limit)}"

    def refusal(self, error: EntryError) -> str:
        """Why what was typed or pasted has not been entered."""
        if error.why is Misread.NOT_WHOLE:
            text = self.tr("“{text}” is not a whole number. To add, put + between the numbers.")
        elif error.why is Misread.WRONG_RESULT:
            text = self.tr("“{text}” does not add up. The sum is {number}.")
        elif error.why is Misread.TOO_LARGE:
            text = self.tr("“{text}” is too large for a score.")
        elif error.why is Misread.TOO_WIDE:
            text = self.tr("Nothing was pasted: there are more columns than people from here on.")
        elif error.why is Misread.NO_SUCH_ROUND:
            text = self.tr(
                "Nothing was pasted: each row is a round, and round {number} would follow "
                "a round with a blank, or the end of the game."
            )
        else:
            text = self.tr("“{text}” is not a score. Type a number, or a sum such as 12+7.")
        typed = error.text.strip()
        shown = typed if len(typed) <= 20 else f"{typed[:20]}…"
        return text.format(text=isolated(shown), number=error.number)

    def sheet(self) -> SheetText:
        """With the round being entered, and without running totals."""
        pad, doubted = self._pad, {doubt.spot for doubt in doubts(self._pad)}
        text = SheetText.of(pad.sheet, pad.engine_of(pad.round_number))

        def cell(spot: PadSpot, ended: SheetCell) -> SheetCell:
            held = pad.cell(spot) if spot.round <= pad.round_number else pad.away[spot.seat]
            if not isinstance(held, Score):
                return SheetCell(ended.pips or "–", is_missed=True) if held else ended
            is_out = spot.seat in pad.so_far.rounds[spot.round - 1].went_out
            return SheetCell(str(held.pips), is_out=is_out, is_doubted=spot in doubted)

        lines = tuple(
            line._replace(
                cells=tuple(cell(PadSpot(line.number, s), c) for s, c in enumerate(line.cells))
            )
            for line in text.lines
        )
        columns = tuple(
            column._replace(
                total=pad.so_far.totals[seat], place="…" if pad.awaits(seat) else column.place
            )
            for seat, column in enumerate(SheetText.of(pad.placings).columns)
        )
        return SheetText(columns, lines, text.ended)
