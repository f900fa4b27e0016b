"""Holds the theme and size in force, and applies them to the application."""

from __future__ import annotations

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QApplication

from mextrain.gui.core.settings import Settings
from mextrain.gui.theme import style, themes
from mextrain.gui.theme.themes import Theme

BODY_TEXT = 15


class _Look(QObject):
    """`changed` fires after the theme, the size or the tile faces have changed."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.theme = themes.DARK
        self.scale = 1.0
        self.faces = "auto"
        self.is_applied = False


changes = _Look()


def colours() -> Theme:
    return changes.theme


def scale() -> float:
    return changes.scale


def px(size: float) -> int:
    """A length given for 100%, at the size in force."""
    return round(size * changes.scale)


def font(size: float = BODY_TEXT, bold: bool = False, scaled: bool = True) -> QFont:
    """The system's typeface, `size` pixels high at 100%."""
    chosen = QFont(QGuiApplication.font())
    chosen.setPixelSize(max(1, px(size) if scaled else round(size)))
    chosen.setBold(bold)
    return chosen


def uses_numerals(highest: int) -> bool:
    return changes.faces == "numerals" or (changes.faces == "auto" and highest > 12)


def use(settings: Settings) -> None:
    """Put the look that `settings` asks for in force."""
    chosen = themes.BY_NAME.get(settings.theme) or _system_theme()
    wanted = (chosen, settings.size / 100, settings.faces)
    if changes.is_applied and wanted == (changes.theme, changes.scale, changes.faces):
        return
    changes.theme, changes.scale, changes.faces = wanted
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    changes.is_applied = True
    application.setFont(font())
    application.setPalette(style.palette(chosen))
    application.setStyleSheet(style.sheet(chosen, changes.scale))
    changes.changed.emit()


def _system_theme() -> Theme:
    hints = QGuiApplication.styleHints()
    # Qt reports the system's contrast setting from 6.10 on.
    if hasattr(hints, "accessibility") and hints.accessibility().contrastPreference().value:
        return themes.CONTRAST
    return themes.LIGHT if hints.colorScheme() == Qt.ColorScheme.Light else themes.DARK
