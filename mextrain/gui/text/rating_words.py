"""A rating in plain words: by the computers that play about as well."""

from __future__ import annotations

from PySide6.QtCore import QObject

from mextrain.rating.ratings import SETTLING_MATCHES, Rating, Trend, anchors
from mextrain.words.rule_words import level_name

_ALIKE = 25  # points


class RatingWords(QObject):
    def sentence(self, rating: Rating | None) -> str:
        if rating is None:
            return self.tr("No rating yet. Finish a match with no hint or undo to get one.")
        strength = self._strength(rating.points)
        if not rating.is_settled:
            left = SETTLING_MATCHES - len(rating.past)
            text = self.tr("Rating so far: {strength}. It settles in %n more match(es).", "", left)
        else:
            text = {
                Trend.RISING: self.tr("Rating: {strength}, and rising."),
                Trend.LEVEL: self.tr("Rating: {strength}, and holding."),
                Trend.FALLING: self.tr("Rating: {strength}, and down a little of late."),
            }[rating.trend]
        return text.format(strength=strength)

    def _strength(self, points: float) -> str:
        ladder = anchors()
        nearest = min(ladder, key=lambda level: abs(ladder[level] - points))
        below = [level_name(level) for level in ladder if ladder[level] < points]
        above = [level_name(level) for level in ladder if ladder[level] >= points]
        if abs(ladder[nearest] - points) <= _ALIKE:
            return self.tr("about as strong as {level}").format(level=level_name(nearest))
        if not above:
            return self.tr("stronger than {level}").format(level=below[-1])
        if not below:
            return self.tr("on the way to {level}").format(level=above[0])
        return self.tr("between {lower} and {upper}").format(lower=below[-1], upper=above[0])
