import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QDialogButtonBox

from mextrain import Rules
from mextrain.gui.core import languages
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.start.page import StartPage
from mextrain.words.rule_words import level_name, rules_title

pytestmark = pytest.mark.usefixtures("qapp")


def test_switching_reaches_our_words_those_of_qt_and_numbers():
    for language, level, cancel, half in (
        ("de", "Schwer", "Abbrechen", "0,5"),
        ("es", "Difícil", "Cancelar", "0,5"),
        ("en", "Hard", "Cancel", None),
    ):
        languages.use(language)
        box = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        assert (languages.current(), level_name("hard")) == (language, level)
        assert box.buttons()[0].text().replace("&", "") == cancel
        assert QLocale().name().startswith(language)
        if half and not QLocale.system().name().startswith(language):
            assert QLocale().toString(0.5) == half


@pytest.mark.parametrize(
    ("language", "one", "many", "start"),
    [
        ("en", "1 round", "5 rounds", "Start the match"),
        ("es", "1 ronda", "5 rondas", "Empezar la partida"),
        ("de", "1 Runde", "5 Runden", "Partie beginnen"),
    ],
)
def test_plurals_and_the_words_of_a_base_class(qtbot, context, language, one, many, start):
    languages.use(language)
    screen, family = StartPage(context), SetupPage(context)
    qtbot.addWidget(screen)
    qtbot.addWidget(family)
    assert screen.buttons["classic-easy"].detail.text().startswith(many)
    family.refresh()
    assert family.rules_panel.lengths[1].text().endswith(one)
    assert family.start_button.text() == start


@pytest.mark.parametrize(
    ("tags", "code"),
    [(["de-AT"], "de"), (["ja-JP", "es_MX", "en"], "es"), (["en-GB", "de"], "en"), (["C"], "en")],
)
def test_the_system_gets_its_first_language_that_the_game_speaks(tags, code):
    assert languages.best_for(tags) == code


def test_rules_go_by_their_names():
    languages.use("en")
    assert rules_title(Rules()) == "Classic Medium"
    assert rules_title(Rules.preset("family", players=7)) == "Family"
    assert rules_title(Rules(highest=15)) == "Classic Medium, Double-15"
    crowd = Rules.preset("junior", highest=12, players=10)  # too many for the book's own set
    assert rules_title(crowd, "junior") == "Junior, Double-12"
