import pytest
from PySide6.QtCore import Qt

from mextrain import Match, Rules, Seat, bots
from mextrain.engine import LADDER
from mextrain.engine.seats import CAST
from mextrain.gui.pages.rivals.page import RivalsPage
from mextrain.gui.pages.standings.page import STATISTICS
from mextrain.gui.text.rating_words import RatingWords
from mextrain.rating.matchmaking import rivals_for
from mextrain.rating.ratings import Rating, anchors
from mextrain.store.statistics import ratings_from


def finish(context, seed, seats):
    match, computer = Match(Rules(players=len(seats), rounds=1), seed, seats), bots.create("normal")
    while not match.is_over:
        match.round.play(computer.choose(match.round.view(match.round.turn)))
    context.store.create(match)
    return match.totals()


def test_two_characters_stand_at_each_level_with_a_portrait_and_a_line_of_their_own(show):
    cards = show(RivalsPage).rivals.cards.values()
    assert [card.character.level for card in cards] == [each for each in LADDER for _ in range(2)]
    assert len({card.accessibleDescription().splitlines()[1] for card in cards}) == len(CAST)
    portraits = [card.body.itemAt(0).widget().grab().toImage() for card in cards]
    assert len({bytes(image.constBits()) for image in portraits}) == len(CAST)


def test_rivals_rules_and_length_are_chosen_apart_and_remembered(qtbot, show, click, started):
    screen = show(RivalsPage)
    click(screen.rivals.cards["Pepita"])
    qtbot.keyClick(screen.rivals.cards["Meridian"], Qt.Key.Key_Space)
    click(screen.rivals.cards["Ballast"])
    picker = screen.rules_panel.picker
    picker.activated.emit(picker.findText("Boxed Set"))
    click(screen.rules_panel.lengths[3])
    assert screen.message.text() == "You play against Rivet and Meridian."
    click(show(RivalsPage).start_button)
    match = started[0][0]
    assert match.seats == (Seat("You"), Seat("Rivet", "normal"), Seat("Meridian", "expert"))
    assert match.rules == Rules.preset("boxed", players=3, rounds=3)


def test_the_arrows_go_the_way_they_point_and_enter_chooses(qtbot, show):
    screen = show(RivalsPage)
    screen.resize(1300, 720)
    qtbot.wait(1)
    screen.rivals.cards["Bobbin"].setFocus()
    visited = []
    for key in ("Left", "Right", "Down", "Right", "Right", "Up", "Return"):
        qtbot.keyClick(screen.focusWidget(), Qt.Key[f"Key_{key}"])
        visited.append(screen.focusWidget().character.name)
    assert visited == ["Bobbin", "Rivet", "Lumen", "Piston", "Chispa", "Sprocket", "Sprocket"]
    assert screen.focusWidget().isChecked()


def test_an_arrow_scrolls_to_a_rival_out_of_sight(qtbot, show):
    screen = show(RivalsPage)
    screen.resize(850, 330)
    qtbot.wait(1)
    below = screen.rivals.cards["Pepita"]
    assert below.visibleRegion().boundingRect() != below.rect()
    qtbot.keyClick(screen.rivals.cards["Bobbin"], Qt.Key.Key_Down)
    assert below.visibleRegion().boundingRect() == below.rect()


def test_no_rival_or_too_many_cannot_start(show, click):
    screen = show(RivalsPage)
    for count in (0, 1, 9, 10):
        for place, card in enumerate(screen.rivals.cards.values()):
            if card.isChecked() != (place < count):
                click(card)
        assert screen.start_button.isEnabled() == (count in (1, 9))


def test_a_character_steps_aside_for_a_person_of_its_name(show, settings):
    settings.player_name = "pepita"
    assert [seat.name for seat in show(RivalsPage).seats()] == ["pepita", "Rivet", "Ballast"]


def test_the_record_counts_only_this_persons_matches_with_that_character(show, context):
    rivet = Seat("Rivet", "normal")
    results = [finish(context, seed, ["You", rivet]) for seed in "abcde"]
    finish(context, "f", ["Ann", rivet])
    finish(context, "g", ["You", Seat("Rivet", "easy"), Seat("Lumen")])
    ahead = sum(own < other for own, other in results)
    behind = sum(own > other for own, other in results)
    cards = show(RivalsPage).rivals.cards
    assert cards["Rivet"].record.text() == f"{ahead}–{behind}" != f"{behind}–{ahead}"
    assert cards["Lumen"].record.text() == "0–0"


def test_match_me_follows_the_rating_even_while_it_is_hidden(qtbot, show, click, context, settings):
    for seed in "abc":
        finish(context, seed, ["You", Seat("Bobbin", "easy")])
    screen = show(RivalsPage)
    qtbot.waitUntil(screen.rivals.match_me.isEnabled)
    line = screen.rivals.rating_line
    assert line.isVisible() and line.text().endswith("It settles in 2 more matches.")
    settings.show_rating = False
    assert not line.isVisible()
    click(screen.rivals.match_me)
    wanted = rivals_for(ratings_from(context.store.games())["You"].points)
    assert sorted(seat.level for seat in screen.seats()[1:]) == sorted(wanted)


@pytest.mark.parametrize(("target", "rounds"), [(25, 2), (600, 40)])
def test_match_me_minds_the_target_even_from_too_full_a_table(qtbot, show, click, target, rounds):
    screen = show(RivalsPage)
    screen.rules_panel.choose(Rules(highest=6, hand_size=5, target=target), "")
    screen.rivals.choose_levels(LADDER)
    assert not screen.start_button.isEnabled()
    qtbot.waitUntil(screen.rivals.match_me.isEnabled)
    click(screen.rivals.match_me)
    wanted = rivals_for(Rating().points, rounds)
    assert sorted(seat.level for seat in screen.seats()[1:]) == sorted(wanted)
    assert screen.rivals.about.text().startswith(screen.seats()[1].name)


@pytest.mark.parametrize(
    ("level", "more", "change", "said"),
    [
        ("normal", 10, 0, "about as strong as Normal, and holding."),
        ("normal", 40, 60, "between Normal and Steady, and rising."),
        ("easy", -100, -60, "on the way to Easy, and down a little of late."),
        ("expert", 100, 0, "stronger than Expert, and holding."),
    ],
)
def test_a_rating_is_told_in_plain_words(qapp, level, more, change, said):
    points = anchors()[level] + more
    rating = Rating(points, 50, (points - change,) * 5 + (points,))
    assert RatingWords().sentence(rating) == f"Rating: {said}"


def test_statistics_give_each_persons_rating(qtbot, robot, context):
    for seed, people in (("a", ["Ann"]), ("b", ["Ann", "Bo"])):
        finish(context, seed, [*people, CAST[0]])
    robot.show_page("standings")
    robot.page.tabs.setCurrentIndex(STATISTICS)
    panel = robot.page.people
    qtbot.waitUntil(lambda: bool(panel.rating_line.text()))
    for person, left in (("Ann", 3), ("Bo", 4)):
        panel.form.person.setCurrentText(person)
        assert panel.rating_line.text().endswith(f"It settles in {left} more matches.")
