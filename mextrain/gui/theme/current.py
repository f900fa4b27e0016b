"""Holds the theme and size in force, and applies them to the application."""

from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QApplication

from mextrain.gui.core.settings import Settings
from mextrain.gui.theme import style, themes
from mextrain.gui.theme.themes import Theme
from mextrain.words.rule_words import MOST_PIPS

BODY_TEXT = 15
# Pages are laid out for a window of at least this size. In a smaller one everything shrinks.
FULL_SIZE_WINDOW = QSize(960, 600)
_SHRINK_STEPS = 20
# The largest size setting needs this much. In a smaller window the table would have no room left.
LARGE_PRINT_WINDOW = QSize(1280, 720)


class _InForce(QObject):
    """`changed` fires after the theme, the size or the tile faces have changed."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.theme = self.by_side = themes.DARK
        self.pairs = 0
        self.scale = 1.0
        self.faces = "auto"
        self.is_applied = False


changes = _InForce()


def colours() -> Theme:
    return changes.by_side


def colour_by_side(seats: int = 0, has_partners: bool = False) -> None:
    """Give partners one colour while their game is shown. Each keeps their own sign."""
    changes.pairs = seats // 2 if has_partners else 0
    changes.by_side = changes.theme.for_pairs(changes.pairs)


def scale() -> float:
    return changes.scale


def px(size: float) -> int:
    """A length given for 100%, at the size in force."""
    return round(size * changes.scale)


def margin(size: int) -> int:
    """Empty space, which shrinks with a small window but does not grow with large print."""
    return min(size, px(size))


def font(size: float = BODY_TEXT, bold: bool = False, scaled: bool = True) -> QFont:
    """The system's typeface, `size` pixels high at 100%."""
    chosen = QFont(QGuiApplication.font())
    chosen.setPixelSize(max(1, px(size) if scaled else round(size)))
    chosen.setBold(bold)
    return chosen


def uses_numerals(highest: int) -> bool:
    return changes.faces == "numerals" or (changes.faces == "auto" and highest > MOST_PIPS)


def use(settings: Settings, window: QSize = LARGE_PRINT_WINDOW) -> None:
    """Put the theme and size of `settings` in force, as far as a window this large holds them."""
    plain = themes.BY_NAME.get(settings.theme) or _system_theme()
    chosen = themes.dressed(plain, settings.felt, settings.tile_set)
    size = min(settings.size / 100 * _shrinkage(window), _largest_size(window))
    wanted = (chosen, size, settings.faces)
    if changes.is_applied and wanted == (changes.theme, changes.scale, changes.faces):
        return
    changes.theme, changes.scale, changes.faces = wanted
    changes.by_side = chosen.for_pairs(changes.pairs)
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    changes.is_applied = True
    application.setFont(font())
    application.setPalette(style.palette(chosen))
    application.setStyleSheet(style.sheet(chosen, changes.scale))
    changes.changed.emit()


def _shrinkage(window: QSize) -> float:
    """In steps, since each change builds the page again."""
    steps = min(
        _SHRINK_STEPS * window.width() // FULL_SIZE_WINDOW.width(),
        _SHRINK_STEPS * window.height() // FULL_SIZE_WINDOW.height(),
    )
    return min(1, steps / _SHRINK_STEPS)


def _largest_size(window: QSize) -> float:
    """From 200% in a window for large print down to 90% in the smallest, in steps of 10%."""
    short = LARGE_PRINT_WINDOW - window
    return max(9, 20 - max(short.width() // 60, short.height() // 25)) / 10


def _system_theme() -> Theme:
    hints = QGuiApplication.styleHints()
    # Qt reports the system's contrast setting from 6.10 on.
    if hasattr(hints, "accessibility") and hints.accessibility().contrastPreference().value:
        return themes.CONTRAST
    return themes.LIGHT if hints.colorScheme() == Qt.ColorScheme.Light else themes.DARK
