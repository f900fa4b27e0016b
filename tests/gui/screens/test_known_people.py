from contextlib import closing

import pytest

from mextrain.gui import languages
from mextrain.gui.screens import known_people
from mextrain.gui.screens.custom import CustomScreen
from mextrain.gui.screens.family import FamilyScreen
from mextrain.store import Store
from tests.store.playing import new_match


def speak(language, services):
    languages.use(language)
    known_people.follow_language(services)
    return set(services.store.people())


@pytest.mark.parametrize("page", [FamilyScreen, CustomScreen])
def test_the_forms_seat_a_renamed_person_under_the_new_name(page, show, services):
    screen = show(page)
    screen.seats.set_entries([("Rose", None), ("", None), ("Dot", "hard")])
    for old, new in (("Rose", "Rosie"), ("Player 2", "Ann"), ("Dot", "Dorothy")):
        known_people.rename(services, old, new)
    screen.refresh()
    assert [seat.name for seat in screen.seats.seats()] == ["Rosie", "Ann", "Dot"]


def test_naming_the_nameless_player_names_their_next_match_too(services):
    known_people.rename(services, "You", "Rose")
    assert services.settings.player_name == "Rose"
    known_people.rename(services, "You", "A guest")
    assert services.settings.player_name == "Rose"


def test_people_without_a_name_keep_their_matches_in_another_language(services):
    speak("en", services)
    services.store.import_match(new_match(names=("You", "Player 2", "Rose")))
    assert speak("de", services) == {"Du", "Spieler 2", "Rose"}
    assert speak("es", services) == {"Tú", "Jugador 2", "Rose"}
    assert speak("en", services) == {"You", "Player 2", "Rose"}


def test_the_window_follows_a_change_of_language(window, services):
    services.store.import_match(new_match(names=("You",)))
    services.settings.language = "de"
    assert services.store.people() == ["Du"]


def test_somebody_who_is_really_called_du_is_left_alone(services):
    speak("en", services)
    services.settings.player_name = "Du"
    for name in ("You", "Du"):
        services.store.import_match(new_match(names=(name,)))
    assert speak("de", services) == speak("es", services) == {"You", "Du"}


def test_a_match_open_in_another_copy_follows_the_language_later(services, home):
    speak("en", services)
    with closing(Store.open(home)) as other:
        other.create(new_match(names=("You",)))
        assert speak("de", services) == {"You"}
    assert speak("de", services) == {"Du"}
