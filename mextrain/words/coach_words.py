"""The coach's findings in plain words."""

from collections.abc import Sequence

from mextrain.bots.coach.adviser import Hint, Review, Verdict
from mextrain.bots.coach.facts import Fact, Why, tiles_of
from mextrain.bots.openings import Line
from mextrain.engine import DONE, DRAW, MEXICAN, PASS, View
from mextrain.words.phrases import Phrases, isolated


class CoachWords(Phrases):
    """Sentences about hints and verdicts, for a table whose seats have these `names`."""

    def __init__(self, names: Sequence[str] = (), language: str | None = None) -> None:
        super().__init__(language)
        self.names = names

    def hint(self, view: View, hint: Hint) -> str:
        """One move and one reason."""
        tried = self.tr("It did best when the coach played the round out.")
        return f"{self.advice(view, hint.line)} {self.fact(hint.reason) or tried}"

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
            text = self.tr("Lay a train of %n tile(s), starting with the {tile}.", "", count)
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
        """A line in a few words."""
        tiles = tiles_of(line)
        if not tiles:
            return self.tr("Stopping here")
        if len(tiles) > 1:
            text = self.tr("A train of %n tile(s), ending with the {tile}", "", len(tiles))
        elif line[0].train == view.seat:
            text = self.tr("{tile} on your own train")
        elif line[0].train == MEXICAN:
            text = self.tr("{tile} on the Mexican train")
        else:
            text = self.tr("{tile} on {name}’s train")
        return text.format(tile=tiles[-1], name=isolated(self.names[line[0].train]))

    def verdict(self, verdict: Verdict) -> str:
        """A line for the better move and why, and one for the mistake and how it goes wrong."""
        view, n = verdict.view, round(verdict.pips)
        if verdict.is_exact:
            cost = self.tr("With best play, that gives up %n pip(s) to your opponent.", "", n)
        elif view.rules.partners:
            cost = self.tr("On average that costs your side about %n pip(s).", "", n)
        else:
            cost = self.tr("On average that costs about %n pip(s).", "", n)
        if verdict.passes:
            risk = self.tr("Your train ends up open in {mine} of 10 rounds, instead of {better}.")
        else:
            risk = self.tr("You go out in {mine} of 10 rounds, instead of {better}.")
        tenths = verdict.passes or verdict.outs
        risk = risk.format(mine=tenths[0], better=tenths[1]) if tenths else ""
        played = self.tr("In the match: {move}").format(move=self.name_of(view, verdict.played))
        best = self.tr("The coach’s move: {move}").format(move=self.name_of(view, verdict.best))
        advice = f"{best}. {self.fact(verdict.reason)}".strip()
        return f"{advice}\n{played}. {cost} {risk}".strip()

    def summary(self, reviews: Sequence[Review], has_partner: bool = False) -> str:
        """What the choices cost, and one sentence on luck."""
        lost = round(sum(review.given_away for review in reviews))
        choices = self.tr("All your choices together gave away about %n pip(s).", "", lost)
        choices = choices if lost else self.tr("None of your choices clearly cost pips.")
        score, usual = sum(r.score for r in reviews), round(sum(r.expected for r in reviews))
        if has_partner:  # whose play cannot be told from luck
            scored = self.tr("Your side scored {score} where good play averages {usual}.")
            return f"{choices} {scored.format(score=score, usual=usual)}"
        scored = self.tr("You scored {score} where good play averages {usual} with the same tiles.")
        saved = usual + lost - score
        good = self.tr("Luck saved you about %n pip(s).", "", abs(saved))
        bad = self.tr("Bad luck cost you about %n pip(s).", "", abs(saved))
        luck = good if saved > 0 else bad if saved else ""
        return f"{choices} {scored.format(score=score, usual=usual)} {luck}".strip()

    def fact(self, fact: Fact | None) -> str:
        if fact is None:
            return ""
        name = isolated(self.names[fact.seat])
        return self._facts(fact.amount)[fact.why].format(name=name, **fact._asdict())

    def _facts(self, n: int) -> dict[Why, str]:
        return {
            Why.ONLY_MOVE: self.tr("It is your only move."),
            Why.GOES_OUT: self.tr("It lets you empty your hand in this turn."),
            Why.WINS_BY: self.tr("You are then sure to finish %n pip(s) ahead.", "", n),
            Why.LOSES_BY: self.tr("It is sure to hold your loss to %n pip(s).", "", n),
            Why.STAYS_IN: self.tr("You could go out, but waiting should cost the others more."),
            Why.OPENING: self.tr("It leaves %n pip(s) in your hand.", "", n),
            Why.KEEPS_BACK: self.tr(
                "You could lay more, but this keeps %n tile(s) to go on with later.", "", n
            ),
            Why.ENDS_ON_DOUBLE: self.tr("Unless you draw a cover, the {tile} holds everyone up."),
            Why.OPENS_LATE: self.tr("It starts your train, so you can add %n tile(s) now.", "", n),
            Why.LAYS_AGAIN: self.tr("A double lets you lay again, and you have a tile to lay."),
            Why.LOCKS_DOUBLE: self.tr(
                "The double {number} blocks all others: only you can cover it."
            ),
            Why.LEAVES_DOUBLE: self.tr("The open double {number} lets {name} lay nowhere else."),
            Why.CHAIN: self.tr("It leaves you %n tile(s) to go on with your own train.", "", n),
            Why.MARKER_OFF: self.tr("It takes your marker off."),
            Why.OWNS_NUMBER: self.tr("All the {number}s that are left are yours."),
            Why.RIVAL_LACKS: self.tr("{name} has passed on {number}s, so cannot follow it there."),
            Why.RIVAL_NEARLY_OUT: self.tr(
                "{name} has only %n tile(s) left, and the {tile} is your heaviest that fits.", "", n
            ),
            Why.SPARE: self.tr("You can build as long a train without the {tile}, so lay it now."),
            Why.FOLLOW_UP: self.tr("Your {tile} could follow it there later."),
            Why.SCARCE_END: self.tr("At most %n unseen tile(s) can fit its end, {number}.", "", n),
            Why.HEAVIEST: self.tr("It gets rid of %n pip(s), the most that you can.", "", n),
        }
