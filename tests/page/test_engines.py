"""A round by touch in the two engines besides Chromium's."""

import itertools

import pytest

from tests.page.engines import Finger, firefox, until, webkit
from tests.page.tables import Host
from tests.server.tables.clients import Guest

# The page's clock leaps, so that it takes no tap for the second of two.
WATCHING = """
    let now = 0;
    performance.now = () => (now += 1000);
    window.seen = { errors: [], pointers: [] };
    addEventListener("error", ({ message }) => seen.errors.push(message));
    addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
    addEventListener("pointerdown", ({ pointerType }) => seen.pointers.push(pointerType), true);
"""
TOKEN = "return JSON.parse(localStorage[`mextrain token ${location.pathname}`])"
TOTALS = "return [...document.querySelectorAll('td.sum')].map((cell) => Number(cell.textContent))"


# WebKitGTK's driver takes a finger's strokes, but gives them to the page as a mouse's.
@pytest.mark.parametrize(("engine", "pointer"), [(firefox, "touch"), (webkit, "mouse")])
def test_a_round_by_touch(club, tmp_path_factory, engine, pointer):
    host = Host(club, [None, "easy"], highest=6, hand_size=6)
    with engine(tmp_path_factory.mktemp("browser")) as send:
        finger, is_dragged = Finger(send), itertools.cycle([False, True])
        send("SetWindowRect", width=450, height=850)
        send("Navigate", url=host.link)
        finger.run(WATCHING)
        finger.tap("[name=name]")
        finger.run("document.activeElement.value = 'Rose'")
        finger.tap("[data-do=join]")
        finger.tap("[data-do=ready]")
        rose, laid = Guest(host.link, finger.run(TOKEN)), []
        while True:
            state = rose.wait_for(lambda s: s["view"] and (s["view"]["legal"] or s["hands"]))
            until(lambda: finger.has(f"[data-at='{rose.last['at']}']:not(.busy)"), "the position")
            if state["phase"] == "over":
                break
            tile, _, train = state["view"]["legal"][0].partition("@")
            held, end = f"[data-tile='{tile}']", f"[data-train='{train.replace('M', '-1')}']"
            if not train:
                finger.tap(f"[data-do={tile}]")
            elif next(is_dragged):
                finger.drag(held, end)
            else:
                finger.tap(held)
                finger.tap(f"{end}.offered")
            laid.append(state["view"]["legal"][0])
            rose.wait_for(lambda now, before=state: now["at"] != before["at"])

        assert [move for seat, move, _ in state["view"]["history"] if seat == 0] == laid
        assert sum("@" in move for move in laid) > 3
        assert finger.run(TOTALS) == sorted(state["totals"])
        seen = finger.run("return seen")
        assert seen["errors"] == []
        assert set(seen["pointers"]) == {pointer}
