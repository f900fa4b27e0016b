"""What a score pad says."""

from __future__ import annotations

from functools import partial

from mextrain.gui.text import isolated, score_words
from mextrain.gui.text.sheet_text import SheetCell, SheetText
from mextrain.pad import (
    Doubt,
    EntryError,
    Misread,
    Oddity,
    Pad,
    PadSpot,
    Share,
    briefing,
    doubts,
)
from mextrain.pad.pad import PadRound
from mextrain.words.option_words import OptionWords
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
            end = self.tr("Ended early") if pad.sheet.ended_early else self.tr("The match is over")
            return f"{end} · {self.tr('%n round(s)', '', len(pad.sheet.rounds))}"
        told = briefing(pad)
        engine = f"{told.engine}\N{NON-BREAKING HYPHEN}{told.engine}"
        start = self._start().format(engine=engine, name=isolated(pad.names[told.lead]))
        deal = self.tr("Take %n tile(s) each.", "", told.tiles_each)
        parts = [start, deal] if pad.rules.engine == "placed" else [deal, start]
        adding = self.tr("Enter each hand: the pad adds up the pairs.")
        return " ".join([*parts, *[adding] * (pad.rules.partners and told.number == 1)])

    def _start(self) -> str:
        """Who places the engine and who leads, with {engine} and {name} still to be filled in."""
        rules = self._pad.rules
        if rules.engine == "placed":
            return self.tr("Set out the {engine}. {name} goes first.")
        if rules.engine == "highest":
            placing = self.tr("Whoever has the highest double not yet used goes first with it.")
            unless = ""
        else:
            placing = self.tr("Whoever has the {engine} goes first.")
            unless = {
                "fetch": self.tr("If nobody does, {name} fetches it."),
                "together": self.tr("If nobody does, everyone draws."),
            }.get(rules.hunt) or self.tr("If nobody does, {name} draws first.")
        if rules.starter == "holder" and (unless or not rules.engine_repeats):
            return f"{placing} {unless}".rstrip()
        said = {name: told.sentence for name, (_, told) in OptionWords(rules).in_force().items()}
        return f"{said['engine']} {unless or said['engine_repeats']} {said['starter']}"

    def spot(self, spot: PadSpot) -> str:
        text = self.tr("{name}, round {number}")
        return text.format(name=isolated(self._pad.names[spot.seat]), number=spot.round)

    def value(self, spot: PadSpot) -> str:
        """A cell as a screen reader says it."""
        cell = self._pad.cell(spot) if spot.round <= self._pad.round_number else None
        if isinstance(cell, Share):
            return self.tr("sits out")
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
                "Nothing was pasted: each row is a round, and round {number} would follow a round "
                "with a blank, or the end of the match."
            )
        else:
            text = self.tr("“{text}” is not a score. Type a number, or a sum such as 12+7.")
        typed = error.text.strip()
        shown = typed if len(typed) <= 20 else f"{typed[:20]}…"
        return text.format(text=isolated(shown), number=error.number)

    def sheet(self) -> SheetText:
        """With the round being entered. In place of running totals are partners' two hands."""
        pad, doubted = self._pad, {doubt.spot for doubt in doubts(self._pad)}
        text = SheetText.of(pad.sheet, pad.engine_of(pad.round_number))

        def cell(number: int, side: tuple[int, ...], ended: SheetCell) -> SheetCell:
            line = pad.lines[number - 1] if number <= pad.round_number else PadRound(pad.away)
            if (hands := line.scores()).keys().isdisjoint(side):
                is_missed = line.cells[side[0]] is not None
                return SheetCell(ended.pips or "–", is_missed=True) if is_missed else ended
            _, scores, went_out = pad.so_far.rounds[number - 1]
            both = " + ".join(str(hands.get(seat, "…")) for seat in side)
            return SheetCell(
                str(scores[side[0]]),
                f"({both})" * (pad.rules.partners and not isinstance(line.cells[side[-1]], Share)),
                is_out=any(seat in went_out for seat in side),
                is_doubted=any((number, seat) in doubted for seat in side),
            )

        lines = tuple(
            line._replace(cells=tuple(map(partial(cell, line.number), pad.sheet.sides, line.cells)))
            for line in text.lines
        )
        columns = tuple(
            column._replace(
                total=pad.so_far.totals[seat],
                place="…" if any(map(pad.awaits, column.seats)) else column.place,
            )
            for seat, column in enumerate(SheetText.of(pad.placings).columns)
        )
        return SheetText(columns, lines, text.ended)
