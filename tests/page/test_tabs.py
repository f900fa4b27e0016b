"""One browser with the same link open twice."""

from playwright.sync_api import expect

from tests.page.phones import on_plain_host
from tests.page.tables import Host, play_out
from tests.server.tables.clients import KEY


def test_joining_in_two_tabs_takes_one_seat_and_keeps_it(club, phone):
    host = Host(club, [None] * 3)
    first = phone(host.page_link)
    second = first.another_tab()
    second("[name=name]").wait_for()
    first.join("Rose")
    second.join("Rose")
    for tab in (first, second):
        tab.page.reload()
        tab.sees("RoseYou")
    assert [seat["name"] for seat in host.state()["seats"]] == ["Rose", None, None]


def test_tabs_share_one_plan_and_one_set_of_preferences(seated):
    first, walt = seated(hand_size=15)
    second = first.another_tab()
    second(".felt").wait_for()
    first.drag("9-7", "[data-row=plan]")
    expect(second("[data-row=plan] .tile")).to_have_count(1)
    second.drag("7-5", "[data-row=plan]", across=0.9)
    expect(first("[data-row=plan] .tile")).to_have_count(2)
    first.press("menu", "settings")
    first("[name=theme]").select_option("light")
    second.press("menu", "settings")
    second("[name=language]").select_option("de")
    first.sees("Sprache", ".sheet")
    walt.act("say:hello")
    for tab in (first, second):
        tab(".bubbles p").wait_for()
        tab.page.reload()
        tab.sees("Du bist dran")
        assert tab.row("plan") == ["9-7", "7-5"]
        expect(tab("html")).to_have_attribute("data-theme", "light")


def test_tables_opened_from_two_tabs_are_both_kept(club, phone):
    front = on_plain_host(f"{club.address}/tables/")
    first = phone(front)
    tabs, idle = [first, first.another_tab()], first.another_tab()
    for tab in tabs:
        tab("[name=key]").fill(KEY)
        tab.press("open")
        tab(".qr").wait_for()
    expect(idle("a")).to_have_count(2)
    for tab in tabs:
        assert tab.state()["host"]


def test_the_last_matchs_plan_is_not_in_the_next(club, phone):
    host = Host(club, [None, "easy"], hand_size=15)
    rose = phone(host.page_link, "Rose")
    rose.press("ready")
    rose.drag("9-7", "[data-row=plan]")
    assert rose.row("plan") == ["9-7"]
    # Away from the page, which then sees nothing between one first round and the next.
    player = host.player(rose)
    rose.page.goto("about:blank")
    play_out(player)
    host.host("again")
    hand = player.act("ready")["view"]["hand"]
    rose.page.goto(host.page_link)
    rose(".felt").wait_for()
    assert (rose.row("plan"), rose.row("spare")) == ([], hand)
