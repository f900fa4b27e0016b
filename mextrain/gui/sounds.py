"""The game's sounds. Without an audio device or its libraries, they are silence."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, qInstallMessageHandler

from mextrain.paths import resource

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

    from mextrain.gui.settings import Settings

NAMES = ("lay", "draw", "marker", "win", "shuffle")


class Sounds(QObject):
    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self._effects: dict[str, QSoundEffect] | None = None

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"there is no sound {name!r}: choose from {', '.join(NAMES)}")
        if self._settings.muted or not self._settings.volume:
            return
        if self._effects is None:
            self._effects = self._load()
        if effect := self._effects.get(name):
            # Squared, so that the slider's steps sound even.
            effect.setVolume((self._settings.volume / 100) ** 2)
            effect.play()

    def _load(self) -> dict[str, QSoundEffect]:
        with _hushed():
            try:
                from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
            except ImportError:
                return {}
            if QMediaDevices.defaultAudioOutput().isNull():
                return {}
            effects = {name: QSoundEffect(self) for name in NAMES}
            for name, effect in effects.items():
                effect.setSource(QUrl.fromLocalFile(str(resource("sounds", f"{name}.wav"))))
            return effects


@contextmanager
def _hushed() -> Iterator[None]:
    """Qt reports each sound system that it fails to find, which is no news to a player."""
    QLoggingCategory.setFilterRules("qt.multimedia*=false")
    previous = qInstallMessageHandler(lambda *message: None)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
