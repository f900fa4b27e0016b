"""Small windows, large print and large screens: what matters is in view, and nothing is cut."""

import pytest
from playwright.sync_api import expect

from tests.page.tables import Host, finish_turn, play_out

SMALL = [(320, 454), (375, 553), (568, 320), (844, 340)]
NAMES = ["Grandma Rose", "Grandpa Joe", "Mary Jones", "Mary James", "Alexandra", "Alexander", "Bo"]
CUT = """all => all.filter((each) => each.clientWidth && each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.textContent)"""
HIDDEN = """all => all.filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    const corners = [[left + 7, top + 6], [right - 7, bottom - 6]];
    return corners.some(([x, y]) => !each.contains(document.elementFromPoint(x, y)));
}).map((each) => each.ariaLabel ?? each.textContent)"""


def resize(phone, size):
    phone.page.set_viewport_size({"width": size[0], "height": size[1]})
    phone.page.evaluate("new Promise(requestAnimationFrame)")


def enlarge(phone):
    phone.press("menu", "settings")
    phone("[name=large]").check()
    phone.press("close", "close")


def check_in_view(phone, size):
    resize(phone, size)
    needed = phone(".train, .tile.fresh, .actions button:visible, .top button, .status span")
    assert needed.evaluate_all(HIDDEN) == [], size
    assert phone(".plate, .plate .name, .round, .actions button").evaluate_all(CUT) == [], size


def full_table(club):
    """Eight seats, of which the first is left for a phone."""
    host = Host(club, [None] * 8, highest=12, hand_size=10)
    return host, lambda: [host.guest(name) for name in NAMES]


def test_eight_trains_are_in_view_under_distinct_names(club, phone):
    host, fill = full_table(club)
    ann = phone(host.page_link, "Ann", locale="de")
    fill()
    ann.press("ready")
    ann(".felt").wait_for()
    for change in (lambda _: None, enlarge):
        change(ann)
        for size in SMALL:
            check_in_view(ann, size)
            names = ann(".plate [data-seat]").all_inner_texts()
            assert len(set(names)) == 8
            assert all(len(name) > 2 for name in names[:6]), (size, names)


def test_a_tile_drawn_into_a_hand_of_thirty_is_in_view(club, phone):
    host = Host(club, highest=12, hand_size=30)
    rose, walt = phone(host.page_link, "Rose", size=SMALL[0]), host.guest("Walt")
    rose.press("ready")
    rose(".felt").wait_for()
    enlarge(rose)
    # A hand this large has a fit for nearly everything, so she gets a tile by hoarding none.
    player = host.player(rose)
    while (legal := player.state()["view"]["legal"]) != ["draw"]:
        player.act(legal[0]) if legal else finish_turn(walt)
    rose("[data-do=draw]").wait_for()
    with rose.moving():
        rose.press("draw")
    expect(rose(".tile.fresh")).to_have_count(1)
    for size in SMALL:
        check_in_view(rose, size)


def test_larger_is_larger(seated):
    rose, _ = seated(highest=12, hand_size=15)

    def sizes():
        for size in [*SMALL, (390, 664), (820, 1100)]:
            check_in_view(rose, size)
            yield rose(".tile .face").first.bounding_box()["height"]
            yield float(rose(".status").evaluate("e => parseFloat(getComputedStyle(e).fontSize)"))

    usual = list(sizes())
    enlarge(rose)
    assert min(large / small for small, large in zip(usual, sizes(), strict=True)) >= 1.1


@pytest.mark.parametrize("players", [3, 8])
def test_a_watcher_fills_a_large_screen(club, phone, players):
    host = Host(club, [None] + ["easy"] * (players - 1), highest=12, hand_size=10, rounds=2)
    walt, tv = host.guest("Walt"), phone(host.page_link, size=(1920, 1080), touch=False)
    tv.press("watch")
    for _ in range(3):
        walt.wait_for(lambda state: state["view"]["legal"])
        finish_turn(walt)
    tv(".laid").first.wait_for()
    for size in [(1920, 1080), (960, 540), (820, 1100)]:
        check_in_view(tv, size)
        lines = tv(".train").first.bounding_box()["height"] * (players + 1)
        assert lines > 0.75 * size[1]
        assert tv(".laid .face:not(.upright)").first.bounding_box()["height"] > min(size) / 24
    play_out(walt)
    tv(".verdict").wait_for()
    for size in [(1920, 1080), (960, 540)]:
        resize(tv, size)
        assert tv("td.sum, .pips-left").evaluate_all(HIDDEN) == [], size
