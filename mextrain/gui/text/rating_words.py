"""A rating in plain words: by the computers that play about as well."""

from __future__ import annotations

from mextrain.rating.ratings import SETTLING_MATCHES, Rating, Trend, anchors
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
