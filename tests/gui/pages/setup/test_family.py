import pytest
from PySide6.QtCore import Qt

from mextrain import Rules, Seat
from mextrain.gui.pages.setup.memory import SeatChoice
from mextrain.gui.pages.setup.page import SetupPage


def seat(screen, number, name, level=None):
    row = screen.people.rows[number]
    row.level.setCurrentIndex(max(0, row.level.findData(level)))
    row.name.setText(name)


def test_it_starts_as_it_opens(show, click, started, settings):
    settings.player_name = "Rosa"
    click(show(SetupPage).start_button)
    match, open_hands = started[0]
    assert match.rules == Rules.preset("family")
    people, computers = ["Rosa", "Player 2"], [("Rivet", "normal"), ("Lumen", "normal")]
    assert match.seats == (*map(Seat, people), *(Seat(*pair) for pair in computers))
    assert not open_hands


def test_enter_goes_on_to_the_next_name_and_then_to_start(qtbot, show, started):
    screen = show(SetupPage)
    first, second = (row.name for row in screen.people.rows[:2])
    qtbot.keyClick(first, Qt.Key.Key_Return)
    assert screen.focusWidget() is second
    qtbot.keyClick(second, Qt.Key.Key_Return)
    assert screen.focusWidget() is screen.start_button and not started


def test_choices_reach_the_match_and_are_remembered(show, click, started):
    screen = show(SetupPage)
    seat(screen, 0, "<b>Jo</b>")
    seat(screen, 1, "Leaves")
    seat(screen, 2, "🚂" * 30)
    seat(screen, 3, "", "expert")
    click(screen.people.rows[1].remove)
    click(screen.rules_panel.lengths[1])
    click(screen.open_hands)
    click(screen.start_button)
    click(show(SetupPage).start_button)
    assert len(started) == 2
    for match, open_hands in started:
        assert match.rules == Rules.preset("family-quick", players=3)
        assert match.seats == (Seat("<b>Jo</b>"), Seat("🚂" * 24), Seat("Abacus", "expert"))
        assert open_hands


def test_there_are_two_to_ten_seats(show, click, started):
    screen = show(SetupPage)
    for _ in range(6):
        click(screen.people.add_button)
    assert not screen.people.add_button.isVisible()
    click(screen.start_button)
    for _ in range(8):
        click(screen.people.rows[0].remove)
    click(screen.start_button)
    click(screen.people.rows[0].remove)
    assert not screen.start_button.isEnabled()
    assert screen.message.text() == "Add someone to play with."
    assert [(m.rules.players, m.rules.hand_size) for m, _ in started] == [(10, 8), (2, 15)]


def test_names_that_look_alike_are_refused(show, click, started):
    screen = show(SetupPage)
    seat(screen, 0, "Ana María")
    seat(screen, 3, " ana  mari\u0301a", "easy")
    click(screen.start_button)
    assert not started
    assert "Two seats are called" in screen.message.text()
    seat(screen, 3, "Ana")
    assert screen.start_button.isEnabled()


def test_suggested_names_step_aside_for_typed_ones(show):
    screen = show(SetupPage)
    seat(screen, 2, "", "normal")
    seat(screen, 0, "Rivet")
    seat(screen, 3, "player 2")
    assert [s.name for s in screen.people.seats()] == ["Rivet", "Player 3", "Lumen", "player 2"]


def test_computers_alone_are_watched(show, click, started):
    screen = show(SetupPage)
    click(screen.open_hands)
    screen.people.set_entries([SeatChoice("", "hard")] * 10)
    assert "watch" in screen.message.text()
    click(screen.start_button)
    match, open_hands = started[0]
    assert len({seat.name for seat in match.seats if seat.is_computer}) == 10
    assert not open_hands


@pytest.mark.parametrize("stored", ["text", [1, 2], [["a", "boss"]] * 2, [["a", None]] * 11])
def test_damaged_memory_gives_the_usual_seats(show, settings, stored):
    settings.remember("setup/players", stored)
    assert [s.level for s in show(SetupPage).people.seats()] == [None, None, "normal", "normal"]


def test_help_is_for_these_rules_and_escape_goes_back(qtbot, show, click, context):
    screen = show(SetupPage)
    screen.rules_panel.help_action.trigger()
    assert context.navigator.of("show_help") == [(Rules.preset("family"), "")]
    qtbot.keyClick(screen.people.rows[0].name, Qt.Key.Key_Escape)
    assert context.navigator.of("show_page") == [("start",)]
