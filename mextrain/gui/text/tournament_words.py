"""What a tournament says, in the window, on the TV, on paper and on phones."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mextrain.words.phrases import Phrases

if TYPE_CHECKING:
    from mextrain.pad.pad import Format, Sitting
    from mextrain.tournament.tournament import Correction


class TournamentWords(Phrases):
    def title(self) -> str:
        return self.tr("Tournament")

    def formats(self) -> dict[Format, str]:
        return {
            "mix": self.tr("New tables for each match"),
            "move": self.tr("The lowest scorers move on a table"),
            "final": self.tr("The winners go on to a final"),
        }

    def ranking(self, format_: Format) -> str:
        """How tables of different sizes compare, and how ties are broken."""
        points = self.tr(
            "At a table of any size, first place earns 100 points and last place 0, with even "
            "steps between."
        )
        if format_ == "final":
            order = self.tr("Finalists come first, by the final. Winners who tie both go on.")
        else:
            order = self.tr("The most points win, and a missed match earns none.")
        return f"{points} {order} {self.tr('Equal points go by fewest pips a round.')}"

    def game(self, at: Sitting) -> str:
        if at.format == "final" and at.game == at.games > 1:
            return self.tr("The final")
        return self.tr("Match {game} of {games}").format(game=at.game, games=at.games)

    def game_heading(self, number: int) -> str:
        return self.tr("Match {number}").format(number=number)

    def table(self, at: Sitting) -> str:
        return self.tr("Table {number}").format(number=at.table)

    def sitting(self, at: Sitting) -> str:
        return f"{self.game_heading(at.game)} · {self.table(at)}"

    def listed_as(self, at: Sitting) -> str:
        return f"{self.title()} · {self.sitting(at)}"

    def clock(self, seconds: int | None) -> str:
        if seconds == 0:
            return self.tr("Time is up. Finish the round in hand.")
        return "" if seconds is None else f"{seconds // 60}:{seconds % 60:02}"

    def doubled(self, at: Sitting) -> str:
        text = self.tr("{table} has two copies that disagree. Delete the wrong one in History.")
        return text.format(table=self.sitting(at))

    def correction(self, correction: Correction) -> str:
        at, would_go, would_stay = correction
        text = self.tr("{table} was corrected after the next draw.")
        told = [text.format(table=self.sitting(at))]
        for names, text in (
            (would_go, self.tr("{names} would have gone on.")),
            (would_stay, self.tr("{names} would not have gone on.")),
        ):
            told += [text.format(names=self.listed(names))] if names else []
        last = self.tr("Nobody is moved.") if told[1:] else self.tr("The draw would be the same.")
        return " ".join([*told, last])
