import json
import time
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest

from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.dialogs import printing
from mextrain.gui.pages.history.model import GAME
from mextrain.gui.pages.tournament.page import printed_results, printed_score_cards, printed_seating
from mextrain.store import tournaments
from tests.gui.fit import SMALLEST, assert_fits
from tests.gui.pages.history.dialogs import answer
from tests.gui.pages.pad.keys import Key, press
from tests.gui.pages.tournament.organiser import Organiser
from tests.gui.pdf import pdf_pages

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "<b>Fay"]


@pytest.fixture
def organiser(window):
    return Organiser(window)


def call(link, body=None):
    """A phone's request, during which the window goes on."""

    def send():
        try:
            reply = urllib.request.urlopen(f"{link}card", body and json.dumps(body).encode(), 20)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return json.load(reply)

    with ThreadPoolExecutor() as pool:
        sent = pool.submit(send)
        wait_until(sent.done, "the answer")
    return sent.result()


def post(link, round_, scores, was=None, **changes):
    card = call(link)
    entries = [
        {"who": n, "text": str(s), "was": was} for n, s in zip(card["names"], scores, strict=False)
    ]
    return call(link, {"pad": card["pad"], "round": round_, "entries": entries, **changes})


def test_a_code_changes_only_its_table_and_only_the_game_in_hand(organiser):
    _, others = organiser.set_up(NAMES, rounds=1, games=2)
    one, two = organiser.link(0), organiser.link(1)
    assert post(one, 1, [1, 2, 3], pad=call(two)["pad"])["cause"] == "stale"
    assert (
        post(one, 1, [], entries=[{"who": others[0], "text": "5", "was": None}])["cause"] == "stale"
    )
    assert call(one[:-2] + "x/")["cause"] == "no_table"
    assert post(one, 1, [4, "x", 0])["reason"] == "entry"
    assert [post(one, number, [4])["cause"] for number in (-1, 0, 2)] == ["stale"] * 3
    assert call(one)["cells"] == call(two)["cells"] == [[None] * 3]

    old = post(one, 1, [4, 0, 9])
    assert post(one, 1, [4, 0, 9]) == old  # sent again, as when the answer was lost
    assert post(one, 1, [5])["cause"] == "stale"
    assert post(one, 1, [5], was=4)["totals"] == [5, 0, 9]
    post(two, 1, [0, 1, 2])
    organiser.next_game()
    assert post(one, 1, [6], was=5, pad=old["pad"])["cause"] == "stale"
    for link in (one, two):
        post(link, 1, [0, 1, 2])
    assert post(one, 1, [3], was=0)["cause"] == "not_allowed"


def test_the_organiser_is_told_before_replacing_a_phones_score(organiser):
    organiser.set_up(NAMES)
    link = organiser.link(0)
    organiser.open_table(0)
    press("1")
    post(link, 1, [30, 0, 8])
    press("2", Key.Key_Return)
    assert "A phone has entered 30 here" in organiser.page.entry.problem.text()
    assert call(link)["totals"] == [30, 0, 8]
    press(Key.Key_Return)
    assert call(link)["totals"] == [12, 0, 8]
    press("7")
    post(link, 2, [6, 0, 1])
    organiser.page.back_button.click()  # which is no answer
    assert call(link)["totals"] == [18, 0, 9]
    organiser.open_table(0)
    # A question of the pad's holds the pad as it was.
    organiser.page.menu.fill()
    organiser.page.menu.entries["day"].trigger()
    assert post(link, 3, [1, 0, 2])["cause"] == "too_many"


def test_when_time_is_up_the_round_in_hand_is_the_last(organiser, monkeypatch):
    organiser.set_up(NAMES, games=1, minutes=30)
    page, link = organiser.page, organiser.link(0)
    page.tv_button.click()
    assert (page.next_button.text(), page.desk.tv.clock.text()) == ("Start the clock", "30:00")
    page.next_button.click()
    assert len(post(link, 1, [0, 5, 9])["cells"]) == 2
    later = time.time() + 1801
    monkeypatch.setattr(time, "time", lambda: later)
    wait_until(lambda: "Time is up" in page.desk.tv.clock.text(), "the end of the time")
    assert "Ended early · 2 rounds" in post(link, 2, [0, 5, 9])["note"]

    page.next_button.click()
    assert organiser.robot.message() == "No whole round has been entered yet: Table 2."
    answer(page)
    organiser.score(1, [7, 0, 20])
    (medals,) = page.desk.tv.boards
    assert [(row.place, row.total, row.has_medal) for row in medals.rows] == [
        *[(1, 100, True)] * 2,
        (3, 50, True),
    ]


def test_copies_of_a_table_that_disagree_are_told_of(organiser, context):
    organiser.set_up(NAMES)
    tournaments.save(context.store, {}, [organiser.page.desk.tournament.last])
    organiser.score(0, [0, 5, 9])
    assert "Table 2 has two copies that disagree" in organiser.notes()


def test_people_come_and_go_and_history_leads_to_the_whole(organiser, context):
    organiser.set_up(NAMES, rounds=1)
    organiser.choose("Change who is playing…")
    assert sorted(map(len, organiser.draw(["Ann"], ["Gus", "Hal"]))) == [3, 4]
    assert (context.store.game_count(), context.store.person_named("Ann")) == (2, None)
    for row, table in enumerate(organiser.seating()):
        organiser.score(row, range(len(table)))
    tables = organiser.next_game(["Bob"], ["Ida", "gus"])
    assert sorted(n for t in tables for n in t) == [
        "<b>Fay",
        "Cy",
        "Dee",
        "Eve",
        "Gus",
        "Hal",
        "Ida",
    ]
    organiser.choose("End the tournament now…")
    entries = {action.text(): action for action in organiser.page.more_button.menu().actions()}
    assert not entries["Five more minutes"].isVisible()  # as there is no clock
    answer(organiser.page, "Finish now")
    assert organiser.page.desk.tournament.is_over

    history = organiser.robot.show_page("history")
    history.form.search.setText("tournament")
    assert sorted(history.model.index(row, GAME).data() for row in range(history.model.count)) == [
        "Tournament · Match 1 · Table 1",
        "Tournament · Match 1 · Table 2",
    ]
    history.form.resume.click()
    assert len(organiser.standings()) == 7


def test_it_prints_the_seating_a_card_for_each_table_and_the_results(organiser):
    tables = organiser.set_up(NAMES, rounds=3, games=1)
    link = organiser.link(1)
    organiser.score(0, [0, 5, 9] * 3)
    tournament = organiser.page.desk.tournament
    (seating,) = pdf_pages(printing.pdf_bytes(printed_seating(tournament)))
    assert all(f"{name} Table 2 {seat}" in seating for seat, name in enumerate(tables[1], 1))
    cards = pdf_pages(printing.pdf_bytes(printed_score_cards(tournament, organiser.page.link_of)))
    assert [" ".join(table) in card for table, card in zip(tables, cards, strict=True)] == [
        True
    ] * 2
    assert [link in card.replace("ﬀ", "ff") for card in cards] == [False, True]
    (results,) = pdf_pages(printing.pdf_bytes(printed_results(tournament)))
    assert f"2 {tables[0][1]} 50 50 5.0" in results


def test_a_card_for_eight_people_and_every_double_is_one_page(organiser):
    organiser.set_up([f"Marie-Antoinette {number}" for number in range(16)], rounds=19, size=8)
    organiser.link(0)
    cards = printed_score_cards(organiser.page.desk.tournament, organiser.page.link_of)
    assert len(pdf_pages(printing.pdf_bytes(cards))) == 2


def test_it_fits_the_smallest_window_and_outlasts_a_change_of_look(organiser, window, settings):
    tables = organiser.set_up(NAMES)
    window.resize(SMALLEST)
    settings.language = "de"
    wait_until(lambda: organiser.page.title.text().startswith("Turnier"), "the German page")
    assert organiser.seating() == tables
    assert_fits(window)
