"""Opening and running a table on a club's server, from a browser alone."""

from playwright.sync_api import expect

from tests.page.phones import on_plain_host
from tests.server.hosting import Server


def test_a_table_is_opened_and_run(tmp_path, phone):
    with Server(tmp_path / "board.sqlite3", "--table-key", "whistle") as server:
        front = on_plain_host(f"{server.address}/tables")
        host = phone(front)
        host("[name=rules]").select_option("junior")
        host("[name=players]").select_option("3")
        host("[name=key]").fill("toot")
        host.press("open")
        host.sees("That is not this club’s key.")
        host("[name=key]").fill("whistle")
        host.press("open")
        link = host("input.link").input_value()
        assert host(".qr").evaluate("image => image.decode().then(() => true)")

        host.join("Ann").sees("AnnYou")
        rose = phone(link, "Rose")
        rose.press("menu")
        assert "host" not in rose.data(".sheet button", "do")
        rose.press("close")
        host.press("menu", "host", "stand_in:2:normal", "start")
        rose(".felt").wait_for()
        hand = rose.row("spare")

        host.press("menu", "host", "reseat:1")
        once = host(".people input.link").input_value()
        rose.sees("You no longer have a place at this table.")
        new_phone = phone(once)
        new_phone(".felt").wait_for()
        assert (new_phone.row("spare"), new_phone.page.url) == (hand, link)
        rose.page.goto(once)
        rose.sees("That link works only once.")

        host.press("stand_in:1:normal")
        new_phone.sees("A computer is standing in for Rose.", ".bubbles")
        host.press("stand_in:1:", "remove:1", "yes")
        new_phone.sees("You no longer have a place at this table.")
        expect(host("[data-do=unlock]")).to_be_visible()

        host.page.goto(front)
        host.tap("a:has-text('Junior')")
        host.press("menu", "host")
        host.tap(".body [data-do=close]")
        host.press("yes")
        host.sees("The host has closed the table.")
