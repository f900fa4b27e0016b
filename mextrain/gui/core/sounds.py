"""The game's sounds. Without an audio device or its libraries, they are silence."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, qInstallMessageHandler

from mextrain.paths import resource

if TYPE_CHECKING:
    from mextrain.gui.core.settings import Settings
    from mextrain.gui.core.speaker import Speaker

NAMES = ("lay", "draw", "marker", "domino", "win", "shuffle", *(f"turn{n}" for n in range(10)))


def turn_sound(seat: int) -> str:
    """Each seat has a chime of its own, so that a room can hear whose turn it is."""
    return f"turn{seat}"


class Sounds(QObject):
    """QtMultimedia costs 20 MB and a tenth of a second, so it waits for the first audible sound."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._speaker: Speaker | None = None
        self._has_libraries = True
        settings.changed.connect(self._follow_volume)

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"there is no sound {name!r}: choose from {', '.join(NAMES)}")
        if not self.loudness():
            return
        if not self._speaker and self._has_libraries:
            self._load()
        if self._speaker:
            self._speaker.play(resource("sounds", f"{name}.wav"))

    def loudness(self) -> float:
        """From 0 to 1. Squared, so that the slider's steps sound even."""
        return 0.0 if self._settings.muted else (self._settings.volume / 100) ** 2

    def _follow_volume(self) -> None:
        if self._speaker:
            self._speaker.set_volume(self.loudness())

    def _load(self) -> None:
        with _hushed():
            try:
                from mextrain.gui.core.speaker import Speaker
            except ImportError:
                self._has_libraries = False
                return
            self._speaker = Speaker(self)
        self._follow_volume()


@contextmanager
def _hushed() -> Iterator[None]:
    """Silences Qt's messages about each sound system that it fails to find."""
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    previous = qInstallMessageHandler(lambda *message: None)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
