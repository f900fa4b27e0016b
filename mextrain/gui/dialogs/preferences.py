"""Every setting, each in force as soon as it is changed."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QWidget

from mextrain.gui import theme, widgets
from mextrain.gui.core.settings import LANGUAGES, SIZES, Settings
from mextrain.gui.core.sounds import Sounds
from mextrain.gui.dialogs.preferences_form import Ui_PreferencesForm
from mextrain.gui.widgets.layouts import Reflow, WheelGuard, fit_to_screen
from mextrain.words.languages import NAMES

if TYPE_CHECKING:
    from mextrain.gui.core.context import Context

# The form's fields bear the names of the settings, and list their values in the order allowed.
PICKED: dict[str, tuple[object, ...]] = {
    name: vars(Settings)[name].allowed
    for name in ("theme", "size", "faces", "felt", "tile_set", "language", "pace")
}
TICKED = (
    *("reduced_motion", "auto_draw", "confirm_moves", "remarks", "show_rating"),
    *("close_up", "show_log", "show_tracker", "lock_layout", "muted", "loopback_only"),
)


class PreferencesDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = context.settings
        self._sounds = Sounds(context.settings, self)
        self.ui = ui = Ui_PreferencesForm()
        ui.setupUi(self)
        ui.size.addItems([f"{size}%" for size in SIZES])
        ui.language.addItems([NAMES[code] for code in LANGUAGES[1:]])
        self._pickers: dict[str, QComboBox] = {name: getattr(ui, name) for name in PICKED}
        self._boxes: dict[str, QCheckBox] = {name: getattr(ui, name) for name in TICKED}
        self._show_settings()
        for name, picker in self._pickers.items():
            picker.currentIndexChanged.connect(partial(self._pick, name))
        for name, box in self._boxes.items():
            box.toggled.connect(partial(setattr, self._settings, name))
        ui.volume.valueChanged.connect(partial(setattr, self._settings, "volume"))
        ui.volume.sliderReleased.connect(self._play_sample)
        ui.try_sound.clicked.connect(self._play_sample)
        ui.player_name.textEdited.connect(self._remember_name)
        ui.close.clicked.connect(self.accept)
        WheelGuard(self).watch(ui.volume, *self._pickers.values())
        Reflow(self).add(ui.columns, 860)
        self._settings.changed.connect(self._show_settings)
        self._scale = 0.0
        theme.changes.changed.connect(self._show_settings)
        theme.changes.changed.connect(self._follow_size)
        self._follow_size()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.ui.retranslateUi(self)
        super().changeEvent(event)

    def _show_settings(self) -> None:
        settings, ui = self._settings, self.ui
        for name, picker in self._pickers.items():
            picker.setCurrentIndex(PICKED[name].index(getattr(settings, name)))
        for name, box in self._boxes.items():
            box.setChecked(getattr(settings, name))
        is_plain = theme.colours().name == "contrast"
        for picker in (ui.felt, ui.tile_set):
            widgets.grey_out(
                picker, self.tr("High contrast has its own colours.") if is_plain else ""
            )
        ui.volume.setValue(settings.volume)
        is_silent = settings.muted or not settings.volume
        widgets.grey_out(ui.try_sound, self.tr("The sound is off.") if is_silent else "")
        if ui.player_name.name() != settings.player_name:
            ui.player_name.setText(settings.player_name)

    def _pick(self, name: str, index: int) -> None:
        setattr(self._settings, name, PICKED[name][index])

    def _remember_name(self) -> None:
        self._settings.player_name = self.ui.player_name.name()

    def _play_sample(self) -> None:
        self._sounds.play("marker")

    def _follow_size(self) -> None:
        if self._scale != theme.scale():
            self._scale = theme.scale()
            fit_to_screen(self, 940, 620)
