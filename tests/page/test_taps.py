"""A second tap, a drag or a lost answer: the guest gets the move that they meant."""

import pytest
from playwright.sync_api import expect

from tests.page.phones import on_plain_host
from tests.page.tables import Host, finish_turn, play_out
from tests.server.tables.clients import KEY, Guest

# The page has one limit for all its controls, so the long walks try only the gap nearer to it.
QUICK, SLOW = 200, 800
GAPS = pytest.mark.parametrize("gap", [QUICK, SLOW])


def twice(phone, selector, gap, sends=None, across=0.5):
    """Tap twice, and see that the table is sent `sends` and nothing else."""
    if selector[0] not in ".[":
        selector = f"[data-do='{selector}']:not([aria-hidden] *)"
    before = len(phone.posts())
    phone.tap_twice(selector, gap, across)
    assert [post.get("do", "join") for post in phone.posts()[before:]] == ([sends] if sends else [])


def test_a_second_tap_does_nothing_in_a_guests_turn(club, phone, gap=SLOW):
    host = Host(club, aids=["arrange", "hint"], opening="chain", hand_size=15)
    rose = phone(host.page_link)
    rose("[name=name]").fill("Rose")
    twice(rose, "join", gap, "join")
    host.guest("Walt")
    twice(rose, "ready", gap, "ready")
    rose.tap("[data-tile='9-7']")
    twice(rose, "plan", gap)
    assert rose.row("plan") == ["9-7"]
    twice(rose, "lay-plan", gap, "9-7@0", across=0.9)
    twice(rose, "back", gap, "back")
    rose.tap("[data-tile='9-7']")
    twice(rose, "spare", gap)
    rose.tap("[data-tile='9-7']")
    twice(rose, "lay", gap, "9-7@0", across=0.9)
    rose.tap("[data-tile='7-5']")
    twice(rose, "[data-train='0']", gap, "7-5@0")
    expect(rose(".sheet")).to_have_count(0)
    twice(rose, "[data-train='0']", gap)
    twice(rose, "close", gap)
    twice(rose, "say", gap)
    twice(rose, "say:good_game", gap, "say:good_game")
    twice(rose, "more", gap)
    twice(rose, "arrange", gap, "arrange")
    twice(rose, "done", gap, "done")
    twice(rose, "menu", gap)
    twice(rose, "leave", gap, "step_out")
    twice(rose, "return", gap, "return")


@GAPS
def test_a_second_tap_on_draw_does_not_pass(seated, gap):
    rose, _ = seated(hand_size=5)
    twice(rose, "draw", gap, "draw")
    assert rose.data(".actions .main", "do") == ["pass"]
    with rose.moving():
        rose.press("pass")


def test_a_second_tap_does_nothing_for_the_host(club, phone, gap=SLOW):
    host = Host(club, [None, None], highest=6, hand_size=5, rounds=3)
    walt, ann = host.guest("Walt", ready=False), host.on(phone(host.page_link))
    twice(ann, "host", gap)
    for order in ("stand_in:1:normal", "stand_in:1:", "stand_in:1:normal", "lock", "unlock"):
        twice(ann, order, gap, order)
    twice(ann, "start", gap, "start")
    ann.press("menu", "host")
    for order in ("step_out:0", "stand_in:0:"):
        twice(ann, order, gap, order)
    twice(ann, "remove:0", gap)
    ann.page.reload()
    play_out(walt)
    twice(ann, "trains", gap)
    twice(ann, ".rack [data-do=scores]", gap)
    twice(ann, "host", gap)
    twice(ann, "next", gap, "next")
    play_out(walt)
    ann.press("host")
    twice(ann, "finish", gap)
    twice(ann, "yes", gap, "finish")
    ann.page.reload()
    twice(ann, "again", gap, "again")


@GAPS
def test_a_second_tap_on_the_last_move_does_not_play_again(club, deal, phone, gap):
    deal("page 26")
    host = Host(club, highest=6, hand_size=5)
    ann = host.on(phone(host.page_link)).join("Ann")
    walt = host.guest("Walt")
    ann.press("ready")
    while (state := host.state())["phase"] != "over":
        ann(f"main[data-at='{state['at']}']").wait_for()
        if not state["view"]["legal"]:
            finish_turn(walt)
        elif len(state["view"]["hand"]) == 1 and "@" in state["view"]["legal"][0]:
            ann.tap(".tile.raised")
            twice(ann, "lay", gap, state["view"]["legal"][0])
        else:
            finish_turn(host)
    ann.sees("You win the match!")


def test_a_second_tap_opens_no_second_table(club, phone):
    ann = phone(on_plain_host(f"{club.address}/tables/"))
    ann("[name=key]").fill(KEY)
    # A page that is slow to come leaves the form on show, as this answer does.
    ann.page.route("**/t/*/", lambda route: route.fulfill(status=204))
    with ann.page.expect_response("**/t/*/"):
        ann.press("open")
    ann.press("open")
    assert len(ann.posts()) == 1


def test_a_second_tap_under_lag_sends_nothing(seated):
    rose, _ = seated(hand_size=5)
    held = []
    rose.page.route("**/act*", lambda route: held.append(route))
    for _ in range(2):
        rose.press("draw")
    with rose.moving():
        held.pop().continue_()
    with rose.hurrying(200):
        rose.press("pass")
    assert held == []
    assert len(rose.data(".tile", "tile")) == 6
    expect(rose(".tile.fresh")).to_have_count(1)


def test_quick_taps_that_are_meant_all_count(seated):
    rose, walt = seated(opening="chain", hand_size=15)
    with rose.hurrying(200):
        for tile, target in [("9-7", "[data-do=lay]"), ("7-5", "[data-train='0']")]:
            rose.tap(f"[data-tile='{tile}']")
            with rose.moving():
                rose.tap(target)
        assert walt.state()["view"]["trains"][0]["tiles"] == ["9-7", "7-5"]
        for _ in range(2):
            with rose.moving():
                rose.press("back")
    assert walt.state()["view"]["trains"][0]["tiles"] == []


@pytest.mark.parametrize("size", [(320, 568), (844, 340)])
def test_a_dragged_tile_lands_where_it_is_drawn(club, phone, size):
    host = Host(club, [None] + ["easy"] * 3, highest=12, hand_size=15)
    rose = phone(host.page_link, "Rose", size=size)
    rose.press("ready")
    rose(".felt").wait_for()
    tile = rose.data(".tile.raised", "tile")[0]
    rose.hold(tile)
    rose.slide_to("[data-train='-1']", down=0.9)
    with rose.moving():
        rose.let_go()
    assert rose.posts()[-1]["do"] == f"{tile}@M"


def test_a_move_whose_answer_alone_was_lost_is_not_called_failed(seated):
    rose, walt = seated(hand_size=15)
    tile = rose.data(".tile.raised", "tile")[0]

    def lose_answer(route):
        Guest(walt.link, token).request("POST", "act", json=route.request.post_data_json)
        route.abort()

    token = rose.token()
    rose.lose_polls(lambda: walt.act("say:hello"), times=1)
    rose.page.route("**/act*", lose_answer)
    rose.drag(tile, "[data-train='0']")
    rose.sees(f"You laid {tile} on your train.", "#spoken")
    rose("main:not(.busy)").wait_for()
    expect(rose("#spoken")).not_to_contain_text("cannot be reached")
    assert walt.state()["view"]["trains"][0]["tiles"] == [tile]
