"""What is said of the computer characters and by them, and ratings told by their levels."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from mextrain.bots.cast import Occasion, Remark
from mextrain.engine import Seat
from mextrain.engine.seats import CAST
from mextrain.rating.ratings import SETTLING_MATCHES, Rating, Trend, anchors
from mextrain.store.standings import Rivalry
from mextrain.words.phrases import tr
from mextrain.words.rule_words import level_name

_ALIKE = 25  # points


def rating_sentence(rating: Rating | None) -> str:
    if rating is None:
        return tr("No rating yet. Finish a match with no hint or undo to get one.")
    strength = _strength(rating.points)
    if not rating.is_settled:
        left = SETTLING_MATCHES - len(rating.past)
        text = tr("Rating so far: {strength}. It settles in %n more match(es).", "", left)
    else:
        text = {
            Trend.RISING: tr("Rating: {strength}, and rising."),
            Trend.LEVEL: tr("Rating: {strength}, and holding."),
            Trend.FALLING: tr("Rating: {strength}, and down a little of late."),
        }[rating.trend]
    return text.format(strength=strength)


def _strength(points: float) -> str:
    ladder = anchors()
    nearest = min(ladder, key=lambda level: abs(ladder[level] - points))
    below = [level_name(level) for level in ladder if ladder[level] < points]
    above = [level_name(level) for level in ladder if ladder[level] >= points]
    if abs(ladder[nearest] - points) <= _ALIKE:
        return tr("about as strong as {level}").format(level=level_name(nearest))
    if not above:
        return tr("stronger than {level}").format(level=below[-1])
    if not below:
        return tr("on the way to {level}").format(level=above[0])
    return tr("between {lower} and {upper}").format(lower=below[-1], upper=above[0])


class CastWords(QObject):
    def about(self, character: Seat) -> str:
        return {
            "Bobbin": self.tr("Built last week. Lays whichever tile comes to hand."),
            "Pepita": self.tr("Here for the company, and picks her tiles on a whim."),
            "Kettle": self.tr("Whistles with delight at any tile that fits."),
            "Gasket": self.tr("Hates to be caught with a big tile, so out it goes."),
            "Cinder": self.tr("An old firebox who never lets a good tile go to waste."),
            "Rivet": self.tr("An old shunter who shifts the heaviest load first."),
            "Lumen": self.tr("A cheerful lamp that lights up one turn, and never the next."),
            "Ballast": self.tr("Makes a plan and sticks to it, come what may."),
            "Piston": self.tr("Keeps to his own track, and misses the odd turning."),
            "Sprocket": self.tr("Tinkers with her train until nearly every tooth fits."),
            "Chispa": self.tr("Quick to spot a chance, and now and then too quick."),
            "Dynamo": self.tr("Hums quietly while he finds the best train in his hand."),
            "Vector": self.tr("A conductor who notes which number you lack."),
            "Abacus": self.tr("Has counted every tile on the table. Twice."),
            "Meridian": self.tr("The station clock takes its time over a thousand endings."),
        }[character.name]

    def record(self, rivalry: Rivalry) -> str:
        """Nothing until a match has been finished together."""
        text = self.tr("Your record: {ahead} ahead, {behind} behind, {level} tied.")
        return text.format_map(rivalry._asdict()) if rivalry.matches else ""

    def remark(self, remark: Remark, seats: Sequence[Seat]) -> str:
        lines = {
            Occasion.LONG_OPENING: (
                self.tr("Now that is a train!"),
                self.tr("What a fine opening."),
                self.tr("I lost count of the carriages."),
            ),
            Occasion.LAST_TILE: (
                self.tr("One tile left? My gears are rattling."),
                self.tr("Nearly home. Well played!"),
                self.tr("I can hear your whistle already."),
            ),
            Occasion.DOUBLE_COVERED: (
                self.tr("Thank you for clearing the line."),
                self.tr("Good, we are moving again."),
                self.tr("Just the tile we needed."),
            ),
            Occasion.BORROWED_TRAIN: (
                self.tr("May I ride along for a stop?"),
                self.tr("Thanks for the lift!"),
                self.tr("A small present for your train."),
            ),
            Occasion.STUCK: (
                self.tr("I am just admiring the scenery."),
                self.tr("A little oil, and I shall be off again."),
                self.tr("This service is running slightly late."),
            ),
        }[remark.occasion]
        return lines[(CAST.index(seats[remark.seat]) + remark.step) % len(lines)]
