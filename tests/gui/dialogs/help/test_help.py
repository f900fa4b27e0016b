from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QShortcut, QTextDocument

from mextrain import Rules
from mextrain.engine.rules import CHOICES, OPTIONS
from mextrain.gui import theme
from mextrain.gui.core import languages
from mextrain.gui.dialogs.help.dialog import HelpDialog, game_topics
from mextrain.words.how_to_play import HowToPlay, Illustration, Terms


@pytest.fixture
def dialog(qtbot, window):
    made = HelpDialog(window.commands)
    qtbot.addWidget(made)
    made.show()
    return made


def read_all(dialog, rules):
    dialog.set_rules(rules)
    pages = []
    for _ in range(dialog.ui.topics.count()):
        pages.append(dialog.ui.page.toPlainText())
        dialog.ui.next.click()
    return "\n".join(pages)


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_each_value_of_each_option_changes_the_help(qapp, option):
    engine = "highest" if option.name == "engine_repeats" else "found"
    base = Rules(hand_size=6, rounds=5, engine=engine)
    values = (*option.values, *option.numbers[:3])
    helps = {repr(HowToPlay(replace(base, **{option.name: value})).topics()) for value in values}
    assert len(helps) == len(values) > 1


def test_it_can_be_given_in_another_language_than_the_windows(dialog):
    assert HowToPlay(Rules(), "de").topics()[0].title == "Worum es geht"
    assert HowToPlay(Rules()).topics()[0].title == "The idea"


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (Rules(), "as far as the 6-6", "Whoever holds the engine"),
        (Rules(), "someone goes out in the opening", "only to cover an open"),
        (Rules(), "only then does the double stop the table", "any other train open"),
        (Rules(), "a double can never be covered", "0-0 counts"),
        (Rules(), "your marker goes on your own train, wherever", "most rounds of 0"),
        (Rules.preset("family"), "Whoever holds the engine", "in the opening"),
        (Rules(after_double="free"), "left open holds nobody up", "stops the"),
        (Rules(double_blank=50), "This hand scores 63.", "scores 13"),
        (Rules(target=150), "total reaches 150", "After the last round"),
        (Rules(target=150), "after the 0-0 they begin again", "A match has"),
        (Rules(engines="to_zero", rounds=4), "engine is the 3-3", "12-12"),
        (Rules(blank_half=25), "This hand scores 88.", "counts nothing"),
        (Rules(hunt="fetch"), "set out in the station", "out of the boneyard"),
        (Rules(opening="single", late_opening=True), "like any other", "as many tiles as you like"),
        (Rules(out_on_double=False), "unless it is an open double", "even a double"),
    ],
)
def test_it_tells_only_the_rules_in_force(dialog, rules, said, unsaid):
    text = read_all(dialog, rules)
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize("highest", CHOICES["highest"])
@pytest.mark.parametrize("opening", CHOICES["opening"])
def test_pictured_trains_could_be_laid(qapp, highest, opening):
    topics = HowToPlay(Rules(highest=highest, hand_size=5, opening=opening)).topics()
    pictures = [
        block for topic in topics for block in topic.blocks if isinstance(block, Illustration)
    ]
    assert len(pictures) >= 5
    for picture in pictures:
        train = [(picture.engine,) * 2] * (picture.engine is not None) + list(picture.train)
        assert all(earlier[1] == later[0] for earlier, later in pairwise(train))
        tiles = [frozenset(tile) for tile in [*train, *picture.hand]]
        assert len(set(tiles)) == len(tiles)
        assert max(map(max, tiles)) <= highest


@pytest.mark.parametrize("language", ["es", "de"])
def test_it_is_in_the_windows_language(window, qtbot, dialog, language):
    english = read_all(dialog, Rules())
    languages.use(language)
    qtbot.addWidget(dialog := HelpDialog(window.commands))
    assert dialog.windowTitle() != "How to play"
    translated = read_all(dialog, Rules())
    assert "{" not in translated
    assert not [line for line in english.splitlines() if len(line) > 20 and line in translated]


def test_pictures_shrink_to_a_narrow_window(qtbot, dialog, settings):
    settings.size = 200
    theme.use(settings)
    dialog.resize(800, 600)
    page = dialog.ui.page
    image = page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl("picture2"))
    assert 0 < image.deviceIndependentSize().width() < page.viewport().width()


def test_it_does_not_block_the_match_and_escape_closes_it(qtbot, dialog):
    assert not dialog.isModal()
    qtbot.keyClick(dialog.ui.topics, Qt.Key.Key_Escape)
    assert not dialog.isVisible()


@pytest.mark.parametrize(
    ("rules", "name", "title"),
    [
        (Rules(rounds=2), "<b>Gran’s</b>", "<b>Gran’s</b>"),
        (Rules(double_blank=50), "", "Classic Medium, with changes"),
        (Rules.preset("classic-medium", players=5), "", "Classic Medium, 5 seats"),
        (Rules.preset("traditional", players=6, rounds=3), "", "Traditional, 3 rounds"),
        (Rules.preset("family", hunt="together"), "", "Family, with changes"),
        (Rules.preset("family", hunt="fetch"), "", "Family, engine fetched"),
    ],
)
def test_it_names_the_rules(dialog, rules, name, title):
    dialog.set_rules(rules, name)
    assert dialog.ui.rules.text() == f"Rules: {title}"
    assert dialog.ui.rules.textFormat() == Qt.TextFormat.PlainText


def test_every_letter_that_the_menus_use_is_listed(window):
    (keyboard,) = [topic for topic in game_topics(window.commands) if topic.title == "Keyboard"]
    listed = {key for block in keyboard.blocks if isinstance(block, Terms) for key, _ in block.rows}
    keys = {shortcut.key().toString() for shortcut in window.findChildren(QShortcut)}
    letters = {key for key in keys if len(key) == 1 and key.isalpha()}
    assert "D" in letters and letters <= listed
