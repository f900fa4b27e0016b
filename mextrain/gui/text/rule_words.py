"""Rules and computer levels by the names that players know."""

from __future__ import annotations

from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from mextrain.engine import Rules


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
    """Such as "Classic Medium", "Family" or "Custom, double-15"."""
    preset = rules.preset_name
    if preset:
        return preset_title(preset)
    if rules.hunt == "fetch" and (preset := replace(rules, hunt="in_turn").preset_name):
        title = QCoreApplication.translate("RuleWords", "{book}, no hunt")
        return title.format(book=preset_title(preset))
    title = QCoreApplication.translate("RuleWords", "Custom, double-{highest}")
    return title.format(highest=rules.highest)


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
