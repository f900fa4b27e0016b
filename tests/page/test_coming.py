"""People who come late, leave early and want more, with the host on a phone too."""

from playwright.sync_api import expect

from tests.page.tables import Host, play_out
from tests.page.test_room import HIDDEN


def test_a_latecomer_is_in_from_the_next_round_and_can_leave_and_drop_out(club, phone):
    host = Host(club, [None, "easy", "easy"], grows=True, rounds=4)
    ann = host.on(phone(host.page_link, size=(320, 454))).join("Ann")
    ann.press("ready")
    ann(".felt").wait_for()
    di = phone(host.page_link, "Di", size=(320, 454))
    di.sees("You are in as soon as the host says yes.")
    ann(".asking").wait_for()
    assert ann(".asking button, .train, .actions button").evaluate_all(HIDDEN) == []
    ann.tap(".asking button:text-is('No')")
    di.sees("The host said no")
    di.press("seat", "join")
    ann.tap(".asking .main")
    di.sees("In from the next round.", ".status")
    expect(di(".tile, .sheet")).to_have_count(0)
    play_out(host)
    di.sees("Given for a round that they missed.")
    assert di("tr:has-text('Di') td").last.inner_text() == f"{max(host.state()['scores'][0])}*"
    expect(di(".hands li")).to_have_count(3)
    for each in (di, ann):
        each.press("ready")
    di(".tile").first.wait_for()

    di.press("menu", "leave")
    ann.sees("A stand-in is playing for Di.", ".bubbles")
    di.press("drop_out")
    ann.sees("Dropped out", ".bubbles")
    play_out(host)
    ann.press("ready")
    expect(ann(".train.absent")).to_have_count(1)
    di.press("return")
    di.sees("In from the next round.", ".status")


def test_a_latecomer_takes_over_a_computer_at_once(club, phone):
    host = Host(club, [None, "easy"], grows=True)
    ann = host.on(phone(host.page_link)).join("Ann")
    ann.press("ready")
    ann(".felt").wait_for()
    di = phone(host.page_link, "Di")
    ann.tap(".asking button:has-text('Take over from')")
    expect(di(".tile")).to_have_count(7)


def test_the_finale_leads_to_more_rounds_and_the_lobby_keeps_the_result(club, phone):
    host = Host(club, [None] + ["easy"] * 5, grows=True, highest=12, hand_size=5)
    ann, tv = (
        host.on(phone(host.page_link)).join("Ann"),
        phone(host.page_link, size=(1920, 1080), touch=False),
    )
    tv.press("watch")
    tv(".qr").wait_for()
    ann.press("ready")
    ann(".felt").wait_for()
    play_out(host)
    tv.sees("Stay here: the host may add rounds")
    ann.press("extend", "extend:1")
    tv.sees("Round 2 of 2")
    play_out(host)
    totals = [str(total) for total in host.state()["totals"]]
    expect(tv(".chart b")).to_have_text(totals)
    assert tv(".place").all_inner_texts() == [str(place) for place in sorted(host.last["places"])]
    assert tv("td.sum, .chart, h1").evaluate_all(HIDDEN) == []
    host.host("close")
    late = phone(host.page_link, "Di")
    late.sees("The host has closed the table.", ".foot")
    assert sorted(late("td.sum").all_inner_texts()) == sorted(totals)
    ann.press("open", "again")
    tv.sees(f"Ann {totals[0]}", ".lobby")


def test_whoever_has_left_is_not_dealt_into_the_next_match_unasked(club, phone):
    host = Host(club, [None, None, "easy"], grows=True)
    walt, di = host.guest("Walt"), phone(host.page_link, "Di")
    di.press("ready")
    di(".felt").wait_for()
    di.press("menu", "leave")
    di("[data-do=return]").wait_for()
    play_out(walt)
    assert "Di" not in [seat["name"] for seat in host.host("again")["seats"]]
    di.press("seat", "join")
    di.sees("DiYou")
