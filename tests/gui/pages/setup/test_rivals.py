import pytest
from PySide6.QtCore import Qt

from mextrain import Match, Rules, Seat, bots
from mextrain.engine import LADDER
from mextrain.engine.seats import CAST
from mextrain.gui.pages.setup.memory import SeatChoice
from mextrain.gui.pages.setup.page import SetupPage
from mextrain.gui.pages.standings.page import STATISTICS
from mextrain.gui.text.cast_words import rating_sentence
from mextrain.rating.ratings import Rating, anchors, rivals_for
from mextrain.store.statistics import ratings_from


def finish(context, seed, seats):
    match, computer = Match(Rules(players=len(seats), rounds=1), seed, seats), bots.create("normal")
    while not match.is_over:
        match.round.play(computer.choose(match.round.view(match.round.turn)))
    context.store.create(match)
    return match.totals()


def match_me(qtbot, screen):
    screen.cast.match_me.click()
    qtbot.waitUntil(lambda: "should win" in screen.cast.about.text())
    return sorted(seat.level for seat in screen.people.seats() if seat.is_computer)


def test_each_character_has_a_portrait_and_a_line_of_its_own(show):
    cards = show(SetupPage).cast.cards.values()
    assert {card.character.level for card in cards} == set(LADDER)
    assert len({card.accessibleDescription() for card in cards}) == len(CAST)
    portraits = [card.body.itemAt(0).widget().grab().toImage() for card in cards]
    assert len({bytes(image.constBits()) for image in portraits}) == len(CAST)


def test_two_people_and_two_chosen_characters_start_in_six_clicks(robot, context):
    robot.click(robot.show_page("start").buttons["setup"])
    page = robot.page
    for row, name in zip(page.people.rows, ("Ann", "Bo"), strict=False):
        row.name.setText(name)
    for name in ("Rivet", "Lumen", "Pepita", "Ballast"):
        robot.click(page.cast.cards[name])
    robot.click(page.start_button)
    seats = context.store.games()[0].seats
    assert list(seats) == [
        *map(Seat, ("Ann", "Bo")),
        Seat("Pepita", "easy"),
        Seat("Ballast", "steady"),
    ]


def test_faces_follow_the_seats(show, click):
    screen = show(SetupPage)
    screen.people.rows[2].level.setCurrentText("Computer, Expert")
    screen.people.rows[3].level.setCurrentText("Person here")
    assert [name for name, card in screen.cast.cards.items() if card.isChecked()] == ["Abacus"]
    assert screen.people.seats()[3] == Seat("Player 4")


def test_the_arrows_go_the_way_they_point_and_enter_chooses(qtbot, show):
    screen = show(SetupPage)
    screen.cast.cards["Bobbin"].setFocus()
    visited = []
    for key in ("Left", "Right", "Right", "Down", "Down", "Left", "Return"):
        qtbot.keyClick(screen.focusWidget(), Qt.Key[f"Key_{key}"])
        visited.append(screen.focusWidget().character.name)
    assert visited == ["Bobbin", "Pepita", "Kettle", "Gasket", "Piston", "Ballast", "Ballast"]
    assert screen.people.seats()[-1] == Seat("Ballast", "steady")


def test_an_arrow_scrolls_to_a_face_out_of_sight(qtbot, show):
    screen = show(SetupPage)
    screen.resize(850, 330)
    qtbot.wait(1)
    below = screen.cast.cards["Abacus"]
    assert below.visibleRegion().isEmpty()
    qtbot.keyClick(screen.cast.cards["Dynamo"], Qt.Key.Key_Down)
    qtbot.waitUntil(lambda: below.visibleRegion().boundingRect() == below.rect())


@pytest.mark.parametrize(("people", "seats"), [(1, 4), (2, 4), (3, 4), (4, 6), (5, 6)])
def test_match_me_completes_the_pairs(qtbot, show, click, people, seats):
    screen = show(SetupPage)
    screen.people.set_entries([SeatChoice()] * people)
    click(screen.rules_panel.partners)
    match_me(qtbot, screen)
    assert screen.people.count == seats and screen.start_button.isEnabled()


def test_a_full_table_says_so(show, click):
    screen = show(SetupPage)
    screen.people.set_entries([SeatChoice()] * 10)
    click(screen.cast.cards["Rivet"])
    assert not screen.cast.cards["Rivet"].isChecked()
    assert screen.cast.about.text() == "The table is full."


def test_a_character_steps_aside_for_a_person_of_its_name(show, settings):
    settings.player_name = "rivet"
    names = [seat.name for seat in show(SetupPage).people.seats()]
    assert names == ["rivet", "Player 2", "Lumen", "Gasket"]


def test_the_record_counts_only_this_persons_matches_with_that_character(show, context, settings):
    settings.player_name, rivet = "Jo", Seat("Rivet", "normal")
    results = [finish(context, seed, ["Jo", rivet]) for seed in "abcde"]
    finish(context, "f", ["Ann", rivet])
    finish(context, "g", ["Jo", Seat("Rivet", "easy"), Seat("Lumen")])
    ahead = sum(own < other for own, other in results)
    behind = sum(own > other for own, other in results)
    cards = show(SetupPage).cast.cards
    assert f"{ahead} ahead, {behind} behind" in cards["Rivet"].accessibleDescription()
    assert "record" not in cards["Lumen"].accessibleDescription()


@pytest.mark.parametrize("is_shown", [True, False])
def test_match_me_follows_the_rating_and_says_why(qtbot, show, click, context, settings, is_shown):
    for seed in "abc":
        finish(context, seed, ["You", Seat("Bobbin", "easy")])
    settings.show_rating = is_shown
    screen = show(SetupPage)
    click(screen.people.rows[1].remove)
    wanted = rivals_for(ratings_from(context.store.games())["You"].points)
    assert match_me(qtbot, screen) == sorted(wanted)
    assert ("It settles in 2 more matches." in screen.cast.about.text()) == is_shown
    assert screen.people.seats()[1].name in screen.cast.about.text()


@pytest.mark.parametrize(("target", "rounds"), [(25, 2), (600, 40)])
def test_match_me_minds_the_target_even_from_too_full_a_table(qtbot, show, target, rounds):
    screen = show(SetupPage)
    screen.rules_panel.choose(Rules(highest=6, hand_size=5, target=target), "")
    screen.people.set_entries([SeatChoice(), *(SeatChoice("", level) for level in LADDER)])
    assert not screen.start_button.isEnabled()
    assert match_me(qtbot, screen) == sorted(rivals_for(Rating().points, rounds))
    assert screen.start_button.isEnabled()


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
    assert rating_sentence(rating) == f"Rating: {said}"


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
