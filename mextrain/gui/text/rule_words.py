"""Rules and computer levels by the names that players know."""

from __future__ import annotations

from PySide6.QtCore import QCoreApplication

from mextrain.engine import Rules, books


def preset_title(preset: str) -> str:
    return {
        "classic-easy": QCoreApplication.translate("RuleWords", "Classic Easy"),
        "classic-medium": QCoreApplication.translate("RuleWords", "Classic Medium"),
        "classic-hard": QCoreApplication.translate("RuleWords", "Classic Hard"),
        "family": QCoreApplication.translate("RuleWords", "Family"),
        "family-quick": QCoreApplication.translate("RuleWords", "Family Quick Round"),
        "traditional": QCoreApplication.translate("RuleWords", "Traditional"),
        "boxed": QCoreApplication.translate("RuleWords", "Boxed Set"),
        "junior": QCoreApplication.translate("RuleWords", "Junior"),
    }[preset]


def rules_title(rules: Rules) -> str:
    """Such as "Classic Medium", "Family, 3 rounds" or "Custom, double-15"."""
    if preset := rules.preset_name:
        return preset_title(preset)
    book = books.nearest_book(rules)
    differing = set(books.differences(rules, book))
    # A set-up changes these beside the book's name, and so they leave it its name.
    if differing - {"rounds", "hunt"} or ("hunt" in differing and rules.hunt != "fetch"):
        title = QCoreApplication.translate("RuleWords", "Custom, double-{highest}")
        return title.format(highest=rules.highest)
    parts = [preset_title(book)]
    if Rules.preset(book, players=rules.players).preset_name != book:
        parts.append(QCoreApplication.translate("RuleWords", "%n seat(s)", "", rules.players))
    if "rounds" in differing:
        parts.append(QCoreApplication.translate("RuleWords", "%n round(s)", "", rules.rounds))
    if "hunt" in differing:
        parts.append(QCoreApplication.translate("RuleWords", "no hunt"))
    return ", ".join(parts)


def level_name(level: str | None) -> str:
    """A computer's level, or "Person" for None."""
    return {
        None: QCoreApplication.translate("RuleWords", "Person"),
        "easy": QCoreApplication.translate("RuleWords", "Easy"),
        "normal": QCoreApplication.translate("RuleWords", "Normal"),
        "steady": QCoreApplication.translate("RuleWords", "Steady"),
        "sharp": QCoreApplication.translate("RuleWords", "Sharp"),
        "hard": QCoreApplication.translate("RuleWords", "Hard"),
        "expert": QCoreApplication.translate("RuleWords", "Expert"),
    }[level]


def set_name(highest: int) -> str:
    return QCoreApplication.translate("RuleWords", "Double-{highest}").format(highest=highest)
