import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from mextrain import Seat
from mextrain.gui.pages.setup.memory import SeatChoice
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.setup.people_panel import PeoplePanel
from tests.store.playing import new_match


def names(screen):
    return [seat.name for seat in screen.people.seats()]


@pytest.fixture
def know(context):
    def know(*people):
        for name in people:
            context.store.import_match(new_match(names=(name,)))

    return know


def test_known_people_are_ticked_in_and_out(show, click, know, settings):
    settings.player_name = "Rosa"
    know("Ann & Co", "Bo")
    screen = show(SetupPage)
    boxes = screen.people.ticks.boxes
    assert [name for name, box in boxes.items() if box.isChecked()] == ["Rosa"]
    click(boxes["Ann & Co"])
    click(boxes["Bo"])
    assert names(screen) == ["Rosa", "Ann & Co", "Rivet", "Lumen", "Bo"]
    click(screen.people.add_button)
    click(boxes["Rosa"])
    assert names(screen) == ["Ann & Co", "Rivet", "Lumen", "Bo", "Player 5"]
    screen.people.rows[4].name.setText("ROSA")
    assert boxes["Rosa"].isChecked()


def test_at_a_full_table_a_ticked_person_takes_a_computers_seat(show, click, know):
    know("Ann", "Bo")
    screen = show(SetupPage)
    screen.people.set_entries([*map(SeatChoice, "123456789"), SeatChoice("", "easy")])
    click(screen.people.ticks.boxes["Ann"])
    assert screen.people.seats()[9] == Seat("Ann")
    assert not screen.people.ticks.boxes["Bo"].isEnabled()


def test_a_long_list_of_people_is_folded(show, click, know):
    know(*"ABCDEFGHIJKLMN")
    ticks = show(SetupPage).people.ticks
    assert sum(box.isVisible() for box in ticks.boxes.values()) == 12
    click(ticks.all_button)
    assert sum(box.isVisible() for box in ticks.boxes.values()) == 14


def test_typing_a_known_name_covers_nothing_and_is_left_as_typed(qtbot, show, know):
    know("Annabel")
    screen = show(SetupPage)
    qtbot.keyClicks(screen.people.rows[0].name, "Ann")
    assert QApplication.activePopupWidget() is None
    assert names(screen)[0] == "Ann"


def test_a_seat_is_moved_by_keyboard_with_its_name_and_level(qtbot, show, settings):
    settings.player_name = "Rosa"
    screen = show(SetupPage)
    screen.people.set_entries(
        [SeatChoice(), SeatChoice("Bo"), SeatChoice("", "easy"), SeatChoice("", "hard")]
    )
    screen.people.rows[3].up.setFocus()
    for _ in range(3):
        qtbot.keyClick(screen.focusWidget(), Qt.Key.Key_Space)
    seats = [Seat("Dynamo", "hard"), Seat("Rosa"), Seat("Bo"), Seat("Bobbin", "easy")]
    assert screen.people.seats() == seats


def test_shuffling_keeps_everyone_and_changes_the_order(show, click):
    screen = show(SetupPage)
    screen.people.set_entries([*map(SeatChoice, "ABCDEFGHI"), SeatChoice("", "easy")])
    seats, orders = set(screen.people.seats()), set()
    for _ in range(3):
        click(screen.people.shuffle_button)
        assert set(screen.people.seats()) == seats
        orders.add(tuple(names(screen)))
    assert len(orders) > 1


def test_a_guests_seat_opens_a_lobby(show, click, context, started):
    screen = show(SetupPage)
    click(screen.people.guest_button)
    assert screen.people.guests() == {1: ""}
    click(screen.people.guest_button)
    screen.people.rows[1].name.setText("Walt")
    assert screen.start_button.text() == "Open the table" and not screen.open_hands.isVisible()
    click(screen.start_button)
    [(rules, _, guests, _)] = context.navigator.of("host_table")
    assert (rules.players, guests, started) == (5, {1: "Walt", 4: ""}, [])


def test_partners_sit_opposite_and_are_paired_by_moving(show, click, started):
    screen = show(SetupPage)
    click(screen.rules_panel.partners)
    assert screen.people.sides.text().startswith("Player 1 and Player 3 · Rivet and Lumen")
    click(screen.people.rows[3].up)
    assert screen.people.sides.text().startswith("Player 1 and Lumen · Rivet and Player 4")
    click(screen.people.add_button)
    assert not screen.start_button.isEnabled() and "even number" in screen.message.text()
    click(screen.people.rows[4].remove)
    click(show(SetupPage).start_button)
    match = started[0][0]
    assert match.rules.partners and match.seats[2] == Seat("Lumen", "normal")


@pytest.mark.parametrize("by_face", [True, False])
def test_two_people_stay_partners_when_their_opponents_are_chosen(
    qtbot, show, click, settings, by_face
):
    settings.remember("setup/players", [["Ann", None, False], ["Bo", None, False]])
    screen = show(SetupPage)
    click(screen.rules_panel.partners)
    cards = screen.cast.cards
    for button in (cards["Pepita"], cards["Vector"]) if by_face else (screen.cast.match_me,):
        click(button)
    qtbot.waitUntil(lambda: screen.people.sides.text().startswith("Ann and Bo · "))


def test_a_panel_of_people_alone_seats_more_than_a_table(show, click):
    panel = show(lambda context: PeoplePanel(context, "pad/people", 18, has_computers=False))
    while panel.add_button.isVisible():
        click(panel.add_button)
    assert panel.seats() == [Seat(f"Player {number}") for number in range(1, 19)]
    assert show(SetupPage).people.count == 4


def test_tab_goes_through_added_seats_in_their_order(qtbot, show, click):
    people = show(SetupPage).people
    for _ in range(3):
        click(people.add_button)
    stops = [*(field for row in people.rows for field in row.fields), people.add_button]
    assert len(stops) == 7 * 5 + 1
    stops[0].setFocus()
    for stop in stops:
        assert QApplication.focusWidget() is stop
        qtbot.keyClick(stop, Qt.Key.Key_Tab)
