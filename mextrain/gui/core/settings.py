"""The player's preferences, kept in an INI file beside the matches."""

from __future__ import annotations

import json
import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

from mextrain.words.languages import NAMES

T = TypeVar("T")

THEMES = ("system", "light", "dark", "contrast")
SIZES = (100, 125, 150, 175, 200)
FACES = ("auto", "pips", "numerals")
FELTS = ("green", "blue", "red", "grey")
TILE_SETS = ("ivory", "white", "plain", "ebony")
PACES = ("relaxed", "normal", "brisk", "instant")
LANGUAGES = ("system", *NAMES)

_ON = ("true", "1", "yes", "y", "on", "enabled", "ja", "si", "sí", "oui")
_OFF = ("false", "0", "no", "n", "off", "disabled", "nein", "non")
_LOOPBACK_LINE = re.compile(r"(?im)^[^\w;#\n]*loopback[ _-]?only[^\w\n]*(\w*)")


class Setting(Generic[T]):
    """A typed attribute of Settings. A stored value that makes no sense reads as the default."""

    def __init__(self, default: T, allowed: Collection[T] | None = None) -> None:
        self.default = default
        self.allowed = allowed

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, settings: Settings, owner: type | None = None) -> T:
        value = settings.recall(self.name, self.default)
        return value if self.allowed is None or value in self.allowed else self.default

    def __set__(self, settings: Settings, value: T) -> None:
        settings.remember(self.name, value)

    def understand(self, typed: str) -> object:
        """The value that this text in the file stands for, or None."""
        with suppress(ValueError):
            if type(value := json.loads(typed)) is type(self.default):
                return value
        if isinstance(self.default, str) and self.allowed is None:
            return typed
        word = typed.partition("#")[0].strip(" \t\"'“”%").lower()
        if isinstance(self.default, bool):
            return word in _ON if word in _ON + _OFF else None
        if isinstance(self.default, int):
            return int(word) if re.fullmatch("[0-9]{1,9}", word) else None
        return word


class Settings(QObject):
    """Read and assign the settings as attributes. `changed` gives the name of each change."""

    changed = Signal(str)

    theme = Setting("system", THEMES)
    size = Setting(100, SIZES)
    faces = Setting("auto", FACES)  # auto: numerals above double-12
    felt = Setting("green", FELTS)
    tile_set = Setting("ivory", TILE_SETS)
    language = Setting("system", LANGUAGES)
    pace = Setting("normal", PACES)
    reduced_motion = Setting(False)
    auto_draw = Setting(False)  # draw and pass by themselves when there is no choice
    confirm_moves = Setting(False)  # a click selects, and a second step plays
    show_log = Setting(False)
    show_tracker = Setting(False)
    close_up = Setting(False)  # large tiles, in place of the whole table
    lock_layout = Setting(False)
    volume = Setting(70, range(101))
    muted = Setting(False)
    remarks = Setting(True)  # by the computer characters
    show_rating = Setting(True)
    player_name = Setting("")  # the person who plays Classic and the daily; empty until given
    public_address = Setting("")  # of a proxy or tunnel that leads to a table hosted here
    together_port = Setting(0, range(65536))  # 0 until a table has been hosted
    loopback_only = Setting(False)  # host for this computer alone, and look for no tables
    tutorial_offered = Setting(False)

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat, self)
        self._known: dict[str, Any] = {}
        self._tidy_typed()

    def recall(self, key: str, default: T) -> T:
        """What was remembered under `key`, if it is of the default's type."""
        if key not in self._known:
            try:
                self._known[key] = json.loads(str(self._file.value(key, "null")))
            except ValueError:
                self._known[key] = None
        value = self._known[key]
        return value if type(value) is type(default) else default

    def remember(self, key: str, value: Any) -> None:
        """Keep any JSON value. As JSON it comes back with its type, which INI text would lose."""
        text = json.dumps(value)
        if text != self._file.value(key):
            self._known[key] = json.loads(text)
            self._file.setValue(key, text)
            self.changed.emit(key)

    def sync(self) -> None:
        self._file.sync()

    def reload(self) -> None:
        """Take up what a restored backup has added to the file."""
        self.sync()
        self._tidy_typed()
        before, self._known = self._known, {}
        for key, value in before.items():
            self.recall(key, None)
            if self._known[key] != value:
                self.changed.emit(key)

    def _tidy_typed(self) -> None:
        """Rewrite settings that a person typed into the file as the game would have kept them."""
        typed: dict[str, object] = {}
        for key in self._file.childKeys():
            name, text = re.sub("[ -]", "_", key.lower()), self._file.value(key)
            if isinstance(setting := vars(Settings).get(name), Setting):
                value = setting.understand(", ".join(text) if type(text) is list else str(text))
                if key != name:
                    self._file.remove(key)
                if value is not None and (key != name or name not in typed):
                    typed[name] = value
        # This one guards the computer. Any line that names it, in any section and whether or not
        # Qt can read it, turns it on unless it plainly says off.
        with suppress(OSError):
            data = Path(self._file.fileName()).read_bytes().replace(b"\0", b"")  # UTF-16 too
            if words := _LOOPBACK_LINE.findall(data.decode("ascii", "replace")):
                typed["loopback_only"] = any(word.lower() not in _OFF for word in words)
        for key in self._file.allKeys():
            if key != "loopback_only" and _LOOPBACK_LINE.match(key.rpartition("/")[2]):
                self._file.remove(key)
        for name, value in typed.items():
            if json.dumps(value) != self._file.value(name):
                self._file.setValue(name, json.dumps(value))
