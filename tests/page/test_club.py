"""Opening and running a table on a club's server, from a browser alone."""

from playwright.sync_api import expect

from mextrain.engine import Rules, rule_text
from tests.page.phones import HOST_NAME, on_plain_host
from tests.server.tables.clients import KEY, Guest
from tests.server.tables.processes import Process, serve_club


def test_a_table_is_opened_and_run(tmp_path, phone):
    with Process(serve_club, tmp_path) as server:
        front = on_plain_host(f"{server.address}/tables")
        host = phone(front)
        host("[name=rules]").select_option("junior")
        host("[name=players]").select_option("3")
        host("[name=key]").fill("toot")
        host.press("open")
        host.sees("That is not this club’s key.")
        host("[name=key]").fill(KEY)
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

        new_phone = phone(link)
        new_phone.press("come-back")
        new_phone.sees("Pick your name", ".sheet")
        new_phone.tap(".sheet button:text('Rose')")
        host.sees("Rose asks for their seat back", ".asking")
        host.tap(".asking .main")
        rose.sees("You no longer have a place at this table.")
        new_phone(".tile").first.wait_for()
        assert new_phone.row("spare") == hand

        host.press("menu", "host", "step_out:1")
        new_phone.sees("A stand-in is playing for Rose.", ".bubbles")
        host.press("stand_in:1:", "remove:1", "yes")
        new_phone.sees("You no longer have a place at this table.")
        host.press("unlock")

        host.page.goto(front)
        host.tap("a:has-text('Junior')")
        host.press("menu", "host")
        host.tap(".body [data-do=close]")
        host.press("yes")
        host.sees("The host has closed the table.")
        rose.join("Di").sees("The host has closed the table.")
        host.press("open")
        rose(".felt").wait_for()


def test_house_rules_are_pasted_and_closed_tables_are_told_from_open_ones(club, phone):
    front = on_plain_host(f"{club.address}/tables/")
    text = rule_text.to_text(Rules(highest=6, hand_size=9, players=2, out_bonus=10), "Ours")
    host = phone(front)
    host("[name=key]").fill(KEY)
    host("[name=rules]").select_option("")
    for pasted, players, why in [
        ("Hello", "4", "There are no rules to paste."),
        (text[:-30], "4", "These rules are damaged"),
        (text, "9", "A double-6 set has tiles for at most"),
    ]:
        host("[name=pasted]").fill(pasted)
        host("[name=players]").select_option(players)
        host.press("open")
        host.sees(why, ".problem")
    host("[name=players]").select_option("4")
    host.press("open")
    host.sees("Ours", ".lobby")
    table, rules = (
        Guest(host.page.url.replace(HOST_NAME, "127.0.0.1"), host.token()),
        host.state()["rules"],
    )
    assert (rules["out_bonus"], rules["players"], rules["hand_size"]) == (10, 4, 6)
    host.page.goto(front)
    host.sees("Ours", "li")
    assert host("li:has-text('Ours') small").count() == 0
    table.host("close")
    host.page.reload()
    host.sees("Closed", "li:has-text('Ours') small")


def test_a_browser_that_keeps_nothing_is_warned_and_opens_no_table(club, phone):
    host = phone("about:blank")
    host.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    host.page.goto(on_plain_host(f"{club.address}/tables/"))
    host.sees("it would forget that you are the host")
    expect(host("form")).to_have_count(0)
