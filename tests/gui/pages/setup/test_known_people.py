from contextlib import closing

from mextrain.gui.core import languages
from mextrain.gui.pages.setup import known_people
from mextrain.gui.pages.setup.memory import SeatChoice
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.store import Store
from tests.store.playing import new_match


def speak(language, context):
    languages.use(language)
    known_people.follow_language(context)
    return set(context.store.people())


def test_the_forms_seat_a_renamed_person_under_the_new_name(show, context):
    screen = show(SetupPage)
    screen.people.set_entries([SeatChoice("Rose"), SeatChoice(), SeatChoice("Dot", "hard")])
    for old, new in (("Rose", "Rosie"), ("Player 2", "Ann"), ("Dot", "Dorothy")):
        known_people.rename(context, old, new)
    screen.refresh()
    assert [seat.name for seat in screen.people.seats()] == ["Rosie", "Ann", "Dot"]


def test_naming_the_nameless_player_names_their_next_match_too(context):
    known_people.rename(context, "You", "Rose")
    assert context.settings.player_name == "Rose"
    known_people.rename(context, "You", "A guest")
    assert context.settings.player_name == "Rose"


def test_people_without_a_name_keep_their_matches_in_another_language(context):
    speak("en", context)
    context.store.import_match(new_match(names=("You", "Player 2", "Rose")))
    assert speak("de", context) == {"Du", "Spieler 2", "Rose"}
    assert speak("es", context) == {"Tú", "Jugador 2", "Rose"}
    assert speak("en", context) == {"You", "Player 2", "Rose"}


def test_the_window_follows_a_change_of_language(window, context):
    context.store.import_match(new_match(names=("You",)))
    context.settings.language = "de"
    assert context.store.people() == ["Du"]


def test_somebody_who_is_really_called_du_is_left_alone(context):
    speak("en", context)
    context.settings.player_name = "Du"
    for name in ("You", "Du"):
        context.store.import_match(new_match(names=(name,)))
    assert speak("de", context) == speak("es", context) == {"You", "Du"}


def test_a_match_open_in_another_copy_follows_the_language_later(context, home):
    speak("en", context)
    with closing(Store.open(home)) as other:
        other.create(new_match(names=("You",)))
        assert speak("de", context) == {"You"}
    assert speak("de", context) == {"Du"}
