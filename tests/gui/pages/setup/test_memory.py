"""What the set-ups of both releases remembered still starts."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mextrain import Rules, Seat
from mextrain.gui.pages.pad.setup import PadSetupPage
from mextrain.gui.pages.setup.page import SetupPage
from tests.store.test_record import FIXTURES

ODD = Rules(15, 2, 11, 3, "highest", "single", "free", False, True, 50, "zero_rounds")
FAMILY = Rules.preset("family").to_dict()


@pytest.mark.parametrize(
    ("kept", "rules", "seats", "open_hands"),
    [
        (
            {"family/seats": [["Ann", None], ["", "hard"]], "family/quick": True},
            Rules.preset("family-quick", players=2),
            [Seat("Ann"), Seat("Dynamo", "hard")],
            False,
        ),
        (
            {"custom/seats": [["Hal", "easy"], ["Eve", "easy"]], "custom/rules": ODD.to_dict()},
            ODD,
            [Seat("Hal", "easy"), Seat("Eve", "easy")],
            False,
        ),
        (
            {
                "setup/seats": [["Ann", None, False], ["Bo", None, True]],
                "family/rules": FAMILY,
                "family/length": 5,
                "family/fetch": True,
                "family/open_hands": True,
                "custom/rules": Rules().to_dict(),
                "custom/seed": "never-played",
            },
            Rules.preset("family", players=2, rounds=5, hunt="fetch"),
            [Seat("Ann"), Seat("Bo")],
            True,
        ),
        (
            {"rivals/chosen": ["Pepita", "Meridian"], "rivals/rules": Rules().to_dict()},
            Rules(players=3),
            [Seat("You"), Seat("Pepita", "easy"), Seat("Meridian", "expert")],
            False,
        ),
    ],
)
def test_an_old_set_up_starts_as_it_was_left(
    show, click, settings, started, kept, rules, seats, open_hands
):
    for key, value in kept.items():
        settings.remember(key, value)
    click(show(SetupPage).start_button)
    [(match, is_open)] = started
    assert (match.rules, list(match.seats), is_open) == (rules, seats, open_hands)
    assert match.seed != "never-played"


def test_a_host_keeps_the_guests_and_the_named_rules(show, click, context, settings):
    context.store.save_house_rules("Club", ODD)
    settings.together_port = 8613
    settings.remember("setup/seats", [["Ann", None, False], ["Bo", None, True]])
    settings.remember("family/length", 3)
    settings.remember("together/rules_name", "Club")
    click(show(SetupPage).start_button)
    assert context.navigator.of("host_table") == [
        (ODD, [Seat("Ann"), Seat("Bo")], {1: "Bo"}, "Club")
    ]


@pytest.fixture
def all_four(settings, home):
    """The file that release 1.1.0 wrote, after choices in each of its four set-ups."""
    settings.sync()
    shutil.copy(FIXTURES / "release-2" / "four-set-ups.ini", home / "settings.ini")
    settings.reload()


def pick(screen, title):
    picker = screen.rules_panel.picker
    picker.showPopup()
    picker.view().setCurrentIndex(picker.model().index(picker.findText(title), 0))
    QTest.keyClick(picker.view(), Qt.Key.Key_Return)
    assert picker.currentText() == title


def names(screen):
    return [seat.name for seat in screen.people.seats()]


def test_picking_an_old_set_ups_rules_brings_back_its_seats_and_length(all_four, show):
    screen = show(SetupPage)
    pick(screen, "Classic Medium")
    assert names(screen) == ["Ann", "Pepita", "Ballast", "Dynamo"]
    assert screen.rules_panel.rules() == Rules(rounds=1)
    pick(screen, "Family")
    assert names(screen) == ["Ann", "Bo", "Rivet", "Lumen"] and not screen.people.guests()
    assert screen.rules_panel.rules() == Rules.preset("family", hunt="fetch")
    assert screen.open_hands.isChecked()


def test_unnamed_custom_rules_stay_in_the_list(all_four, show, click):
    screen = show(SetupPage)
    title = screen.rules_panel.picker.itemText(screen.rules_panel.picker.count() - 1)
    assert title == "Classic Hard, Double-15"
    for _ in range(2):
        pick(screen, title)
        assert screen.rules_panel.rules() == Rules.preset("classic-hard", highest=15, rounds=3)
        click(screen.start_button)
        pick(screen := show(SetupPage), "Junior")


def test_the_first_guest_brings_back_play_together(all_four, show, click, context):
    screen = show(SetupPage)
    click(screen.people.guest_button)
    click(screen.start_button)
    [(rules, seats, guests, _)] = context.navigator.of("host_table")
    assert rules == Rules.preset("traditional", rounds=3)
    assert (len(seats), guests) == (4, {1: "Bo"})
    click(screen.people.guest_button)
    assert screen.people.guests() == {1: "Bo", 4: ""}


def test_so_does_a_guest_chosen_in_a_seats_list_whose_seats_stay(all_four, show):
    screen = show(SetupPage)
    QTest.keyClick(screen.people.rows[3].level, Qt.Key.Key_Up)
    assert screen.rules_panel.picker.currentText() == "Family"
    QTest.keyClick(screen.people.rows[3].level, Qt.Key.Key_Up)
    assert screen.rules_panel.rules() == Rules.preset("traditional", rounds=3)
    assert screen.people.guests() == {3: ""}


def test_the_code_that_was_typed_as_a_seed_waits_under_more(all_four, show, click, started):
    screen = show(SetupPage)
    screen.deals.action.trigger()
    click(screen.start_button)
    assert started[0][0].seed == "tuesday-club"


def test_what_is_chosen_now_outranks_the_old_set_ups(all_four, show, click):
    screen = show(SetupPage)
    click(screen.cast.cards["Kettle"])
    pick(screen, "Classic Medium")
    click(screen.people.guest_button)
    assert names(screen) == ["Ann", "Bo", "Rivet", "Lumen", "Kettle", "Player 6"]
    click(screen.rules_panel.lengths[3])
    click(screen.start_button)
    screen = show(SetupPage)
    pick(screen, "Classic Medium")
    assert screen.people.count == 6 and screen.rules_panel.rules().rounds == 3


def test_the_pad_keeps_its_rules(show, settings):
    for key, value in (("rules", FAMILY), ("length", 5), ("fetch", True)):
        settings.remember(f"pad/{key}", value)
    rules = show(PadSetupPage).rules_panel.rules()
    assert rules == Rules.preset("family", players=2, rounds=5, hunt="fetch")
