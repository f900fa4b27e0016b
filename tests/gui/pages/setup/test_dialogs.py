import pytest
from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QColor

from mextrain import __version__, bots
from mextrain.gui import theme
from mextrain.gui.core import languages
from mextrain.gui.core.settings import Setting, Settings
from mextrain.gui.dialogs.about import AboutDialog
from mextrain.gui.dialogs.preferences import PICKED, TICKED, PreferencesDialog
from mextrain.gui.theme.tile_art import Face, tile_pixmap


@pytest.fixture
def dialog(qtbot, context):
    made = PreferencesDialog(context)
    qtbot.addWidget(made)
    made.show()
    return made


def test_every_option_has_a_field():
    options = {name for name, value in vars(Settings).items() if isinstance(value, Setting)}
    set_elsewhere = {"tutorial_offered", "public_address", "together_port"}
    assert options - set_elsewhere == {*PICKED, *TICKED, "volume", "player_name"}


def test_each_change_is_in_force_at_once(qtbot, dialog, click, settings):
    for name, values in PICKED.items():
        picker = getattr(dialog.ui, name)
        assert picker.count() == len(values)
        qtbot.keyClick(picker, Qt.Key.Key_Home)
        for value in values:
            assert getattr(settings, name) == value
            qtbot.keyClick(picker, Qt.Key.Key_Down)
    for name in TICKED:
        before = getattr(settings, name)
        click(getattr(dialog.ui, name))
        assert getattr(settings, name) is not before
    qtbot.keyClick(dialog.ui.volume, Qt.Key.Key_Home)
    qtbot.keyClicks(dialog.ui.player_name, "Ana Rosa")
    assert (settings.volume, settings.player_name) == (0, "Ana Rosa")


def test_it_shows_changes_made_elsewhere(dialog, settings):
    settings.theme, settings.show_log, settings.player_name = "contrast", True, "Jo"
    assert dialog.ui.theme.currentText() == "High contrast"
    assert dialog.ui.show_log.isChecked()
    assert dialog.ui.player_name.text() == "Jo"


def test_it_follows_its_own_language_and_size(qtbot, dialog, settings):
    dialog.ui.language.setCurrentText("Deutsch")
    languages.use(settings.language)
    qtbot.waitUntil(lambda: dialog.windowTitle() == "Einstellungen")
    assert dialog.ui.pace.currentText() == "Sofort"
    assert (settings.language, settings.pace) == ("de", "instant")
    height = dialog.height()
    dialog.ui.size.setCurrentText("200%")
    theme.use(settings)
    assert height < dialog.height() <= dialog.screen().availableGeometry().height()


@pytest.mark.parametrize("is_compiled", [True, False])
def test_about_gives_versions_and_the_state_of_the_kernel(
    qtbot, settings, monkeypatch, is_compiled
):
    monkeypatch.setattr(bots, "kernel_is_compiled", lambda: is_compiled)
    about = AboutDialog()
    qtbot.addWidget(about)
    assert __version__ in about.ui.version.text()
    assert qVersion() in about.ui.made_with.text()
    assert "not compiled" in about.ui.kernel.text()
    assert about.ui.kernel.isHidden() == is_compiled
    assert not about.ui.icon.pixmap().isNull()


def test_a_felt_and_a_tile_set_are_drawn_at_once(window, settings):
    def face():
        image = tile_pixmap(Face(0, 0), 40, 1).toImage()
        return image.pixelColor(image.width() // 4, image.height() // 2)

    assert face().lightness() > 200
    settings.felt, settings.tile_set = "red", "ebony"
    felt = QColor(theme.colours().felt)
    assert face().lightness() < 70 and felt.red() > 1.5 * felt.green()
    settings.theme = "contrast"
    assert face().lightness() == 255
