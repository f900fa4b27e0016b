"""The host's orders from a phone, at a table that does not wait for them."""

from playwright.sync_api import expect

from tests.page.tables import Host, finish_turn, play_out


def move_on(guest):
    """Make a move, and wait for the computers' answers."""
    before = guest.wait_for(lambda state: state["view"]["legal"])["at"]
    finish_turn(guest)
    return guest.wait_for(lambda state: state["view"]["legal"] and state["at"] != before)["at"]


def test_orders_are_confirmed_while_computers_move(club, phone):
    host = Host(club, [None, "easy", None, "easy"], rounds=3)
    walt, ann = host.guest("Walt"), host.on(phone(host.page_link))
    host.guest("Di")
    host.host("stand_in:2:easy")
    play_out(walt)
    host.host("next")
    ann.press("menu", "host")

    def confirm(selector):
        ann.tap(selector)
        move_on(walt)
        ann.press("yes")
        ann("main:not(.busy)").wait_for()
        expect(ann(".problem")).to_have_count(0)
        return host.state()

    # The page hears nothing of these moves before it sends the order.
    ann.lose_polls(lambda: walt.act("say:hello"))
    assert confirm("[data-do='remove:2']")["seats"][2]["empty"]
    assert confirm("[data-do=finish]")["phase"] == "over"


def test_the_table_is_closed_while_computers_move(club, phone):
    host = Host(club, [None, "easy"])
    walt, ann = host.guest("Walt"), host.on(phone(host.page_link))
    ann.press("menu", "host")
    ann.lose_polls(lambda: walt.act("say:hello"))
    ann.tap(".body [data-do=close]")
    move_on(walt)
    ann.press("yes")
    ann.sees("The host has closed the table.")


def test_a_refused_order_stays_in_sight_while_play_moves_on(club, phone):
    host = Host(club, [None] + ["easy"] * 7, highest=12)
    walt, ann = host.guest("Walt"), host.on(phone(host.page_link, size=(320, 454)))
    ann.press("menu", "host")
    ann.page.route("**/host*", lambda route: route.abort())
    ann.press("lock")
    ann.sees("The table cannot be reached.", ".sheet")
    ann(f"main[data-at='{move_on(walt)}']").wait_for()
    expect(ann(".problem")).to_be_in_viewport(ratio=1)


def test_remove_spares_whoever_has_taken_the_seat_meanwhile(club, phone):
    host = Host(club, [None] * 3)
    walt, ann = host.guest("Walt", ready=False), host.on(phone(host.page_link))
    ann.press("host", "remove:0")
    walt.act("leave")
    host.guest("Di", ready=False)
    ann.press("yes")
    ann.sees("That person has no seat any more.", ".sheet")
    assert host.state()["seats"][0]["name"] == "Di"
