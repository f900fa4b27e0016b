"""What has gone wrong with other games' pages, and with phones that sleep."""

import time

import pytest
from playwright.sync_api import expect

from mextrain.server import limits, page
from tests.page.tables import Host, finish_turn, play_out


def test_a_lobby_update_keeps_focus_typing_and_scroll(club, phone):
    host = Host(club, [None] * 8, highest=12)
    watcher = phone(host.page_link, size=(320, 568))
    watcher.press("watch")
    watcher.sees("At this table")
    watcher("[name=name]").fill("Ro")
    scrolled = watcher(".page").evaluate("page => (page.scrollTop = 40, page.scrollTop)")
    assert scrolled > 0
    host.guest("<b>Walt</b>", ready=False)
    watcher.sees("<b>Walt</b>")
    assert watcher(".page").evaluate("page => page.scrollTop") == scrolled
    watcher.page.keyboard.type("se\n")
    watcher.sees("RoseYou")


def test_a_state_does_not_break_a_drag_and_a_cancelled_one_moves_nothing(club, phone):
    host = Host(club, hand_size=15)
    walt, rose = host.guest("Walt"), phone(host.page_link, "Rose")
    rose.press("ready")
    rose(".felt").wait_for()
    tile = next(tile for tile in rose.row("spare") if tile[0] == "9")
    rose.hold(tile)
    with rose.moving():
        finish_turn(walt)
    rose.slide_to("[data-train='1']")
    expect(rose(".train.aimed.offered")).to_have_count(1)
    rose.let_go("touchCancel")
    expect(rose(".dragged")).to_have_count(0)
    assert tile in rose.row("spare")

    rose.hold(tile)
    walt.act("say:oops")
    rose.sees("Oops!", ".bubbles")
    rose.slide_to("[data-train='1']")
    with rose.moving():
        rose.let_go()
    assert walt.state()["view"]["trains"][1]["tiles"] == [tile]


def test_a_refused_join_says_why_and_stops(club, phone):
    host = Host(club)
    host.guest("Walt", ready=False)
    rose = phone(host.page_link)
    rose.clock.install()
    for name, why in [
        ("", "Please type a name."),
        ("\u200b", "This name holds a hidden character."),
        ("WALT", "Someone at this table has that name."),
        ("Rose", "The host has locked this table."),
    ]:
        if name == "Rose":
            host.host("lock")
        rose("[name=name]").fill(name)
        rose.press("join")
        rose.sees(why, "form")
    sent = len(rose.requests)
    rose.clock.run_for(120_000)
    assert len(rose.requests) == sent
    phone(host.page_link[:-2] + "/").sees("There is no table at this link.")


def test_whoever_finds_no_seat_is_told_so_and_sees_when_there_is_room(club, phone):
    host = Host(club, [None, "easy", "easy", "easy", "easy"], highest=12)
    host.guest("Walt", ready=False)
    rose = phone(host.page_link, "Rose", size=(320, 568))
    rose.sees("Every seat is taken, so you are watching.", ".foot")
    host.host("stand_in:4:")
    expect(rose("[data-do=join]")).to_be_in_viewport(ratio=1)
    host.host("stand_in:4:easy")
    host.host("start")
    rose.sees("You are watching.")
    host.host("remove:0")
    rose.sees("Nobody holds the seat of")


def test_a_long_name_stays_on_the_screen_and_the_host_can_play_again(club, phone):
    host = Host(club, [None, "easy"], highest=6, hand_size=5)
    wide, rose = host.guest("W" * 24, ready=False), phone(host.page_link, "Rose", size=(320, 568))
    host.host("start")
    wide.act("say:hello")
    expect(rose(".bubbles p")).to_be_in_viewport(ratio=1)
    play_out(wide)
    rose.sees("W" * 24, ".verdict")
    expect(rose(".verdict")).to_be_in_viewport(ratio=1)

    host.on(rose).press("again")
    rose.sees("At this table")


def test_an_old_page_reloads_after_an_upgrade_and_keeps_its_seat(club, phone, monkeypatch):
    rose = phone(Host(club).page_link, "Rose")
    club.stop()
    rose.sees("Your seat is kept.")
    monkeypatch.setattr(page, "version", lambda: "newer")
    club.start()
    expect(rose("script[src]")).to_have_attribute("src", "page/newer/main.js")
    rose.sees("RoseYou")
    expect(rose(".warning")).to_have_count(0)


def test_an_idle_table_sends_nothing_but_the_held_answer(club, phone, monkeypatch):
    monkeypatch.setattr(limits, "POLL_SECONDS", 0.3)
    rose = phone(Host(club).page_link, "Rose")
    first = rose.state()["v"]
    rose.page.evaluate(
        """() => {
            window.changes = 0;
            const watched = { subtree: true, childList: true, attributes: true };
            new MutationObserver(() => changes++).observe(document, watched);
        }"""
    )
    rose.requests.clear()
    began = time.monotonic()
    for _ in range(3):
        rose.page.wait_for_event("request")
    # A slow machine only sends fewer.
    assert len(rose.requests) <= 2 + (time.monotonic() - began) / 0.3
    assert {
        request.url.partition("/state?after=")[2].split("&")[0] for request in rose.requests
    } == {first}
    assert rose.page.evaluate("changes") == 0


WAKINGS = {
    "unlocked": "document.dispatchEvent(new Event('visibilitychange'))",
    "returned to": "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
    "online": "dispatchEvent(new Event('online'))",
}


def test_a_sleeping_phone_keeps_its_seat_and_plan_and_makes_no_move(club, phone, monkeypatch):
    monkeypatch.setattr(limits, "HERE_SECONDS", 0.3)
    host = Host(club)
    walt, rose = host.guest("Walt"), phone(host.page_link, "Rose")
    rose.press("ready")
    rose(".felt").wait_for()
    rose.drag(rose.row("spare")[2], "[data-row=plan]")
    rack, sent = (rose.row("plan"), rose.row("spare")), rose.posts()
    # With its clock stopped, nothing but the waking itself can make it ask again.
    rose.stop_clock()
    for waking in WAKINGS.values():
        rose.lose_polls(lambda: walt.act("say:hello"), times=1)
        if waking is WAKINGS["online"]:
            while walt.state()["seats"][1]["here"]:
                time.sleep(0.05)
            finish_turn(walt)
            rose.sees("Walt", ".status")
        with rose.page.expect_response("**/state?language=*"):
            rose.page.evaluate(waking)
    rose.sees("Your turn.", ".status")
    rose.page.reload()
    rose.sees("Your turn.", ".status")
    assert (rose.row("plan"), rose.row("spare")) == rack
    assert rose.posts() == sent
    assert {seat for seat, *_ in walt.state()["view"]["history"]} == {0}


def test_a_move_that_was_lost_is_not_made_later(club, phone):
    host = Host(club, hand_size=15)
    rose, walt = phone(host.page_link, "Rose"), host.guest("Walt")
    rose.press("ready")
    rose(".felt").wait_for()
    rose.context.set_offline(True)
    rose.drag(rose.data(".tile.raised", "tile")[0], "[data-train='0']")
    rose.sees("Your seat is kept.")
    rose.context.set_offline(False)
    expect(rose(".warning")).to_have_count(0)
    rose.sees("Your turn.", ".status")
    assert walt.state()["view"]["history"] == []


def test_with_every_person_away_the_computers_stop(club, phone):
    host = Host(club, [None, "easy"])
    rose = phone(host.page_link, "Rose")
    rose.press("ready")
    rose(".felt").wait_for()
    host.host("stand_in:0:easy")
    rose.sees("Everyone has a stand-in, so play waits until someone is back.")
    rose.page.wait_for_timeout(300)
    assert host.state()["view"]["history"] == []
    rose.press("return")
    rose.sees("Your turn.", ".status")


@pytest.mark.parametrize("engine", ["placed", "found"])
def test_a_phone_that_missed_the_deal_and_the_hunt_comes_back_to_them(club, deal, phone, engine):
    deal("page 1")
    host = Host(club, engine=engine, hand_size=5)
    rose = phone(host.page_link, "Rose")
    rose.step()
    rose.page.goto("about:blank")
    host.guest("Walt")
    rose.page.goto(host.page_link)
    rose(".felt").wait_for()
    view = rose.state()["view"]
    assert rose.row("spare") == view["hand"]
    assert bool(view["hunt"]) == (engine == "found")
    if view["hunt"]:
        rose.sees(f"You drew {view['hunt'].count(0)} tiles in search of")


def test_a_link_in_capitals_or_with_stray_signs_leads_to_the_table(club, phone):
    link = Host(club).page_link
    rose = phone(link, "Rose")
    for typed in (link.upper(), link[:-1], f"{link[:-1]})", f"{link}).", f"{link}/", f"{link}%20"):
        rose.page.goto(typed)
        rose.sees("RoseYou")
        assert rose.page.url == link
    phone(f"{link})and", locale="de").sees("Tisch", "h1")


@pytest.mark.parametrize("name", ["rack.js", "table.css", "words?*"])
def test_a_file_lost_on_the_first_load_is_fetched_again(club, phone, name):
    rose = phone("about:blank")
    rose.page.route(f"**/{name}", lambda route: route.abort(), times=1)
    rose.page.goto(Host(club).page_link)
    expect(rose(".masthead .track")).to_have_css("display", "flex")
    assert sum(request.failure is not None for request in rose.requests) >= 1


def test_a_language_chosen_offline_is_applied_later(club, phone):
    rose = phone(Host(club).page_link, "Rose")
    rose.context.set_offline(True)
    rose.press("menu", "settings")
    with rose.page.expect_event("requestfailed", lambda request: "/words" in request.url):
        rose("[name=language]").select_option("de")
    rose.context.set_offline(False)
    rose.sees("Sprache", ".sheet")
    rose.sees("Steine", ".lobby")


def test_a_silent_connection_shows_within_ten_seconds(club, phone):
    host = Host(club)
    rose = phone(host.page_link, "Rose")
    rose.stop_clock()
    rose.lose_polls(lambda: host.guest("Walt"))
    rose.clock.run_for(8_100)
    rose.sees("Your seat is kept.", ".warning")
