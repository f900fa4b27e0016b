"""A guest's hand and moves, by touch and by keyboard."""

import json

import pytest
from playwright.sync_api import expect

from mextrain.engine import Match, Rules
from mextrain.host.protocol import PHRASES
from tests.page.tables import Host, finish_turn


def lays(view):
    return [move.split("@") for move in view["legal"] if "@" in move]


RARE_RULES = {
    "opening": "chain",
    "engine": "found",
    "hunt": "together",
    "engines": "up",
    "after_double": "anywhere",
    "bare_double": True,
    "opening_draw": False,
    "late_opening": True,
    "mexican": "all_started",
    "draws": "until_fit",
    "marker_off": "any",
    "blank_half": 5,
    "target": 25,
}


def test_a_match_of_rare_rules_is_played_by_what_is_lit(club, phone):
    host = Host(club, [None, None], highest=6, hand_size=5, **RARE_RULES)
    rose, walt = phone(host.page_link, "Rose"), host.guest("Walt")
    rose.step()
    moves = 0
    while (state := rose.state())["phase"] != "over":
        rose(f"main[data-at='{state['at']}']").wait_for()
        view = state["view"]
        if state["phase"] == "scores":
            walt.act("ready")
            rose.step()
        elif view["turn"] == 1:
            finish_turn(walt)
        else:
            trains = {train.replace("M", "-1") for _, train in lays(view)}
            assert set(rose.data(".tile.raised", "tile")) == {tile for tile, _ in lays(view)}
            assert set(rose.data(".train.lit", "train")) == trains
            assert rose.data(".actions .main", "do") == [m for m in view["legal"] if "@" not in m]
            if view["legal"] == ["draw"]:
                rose.sees("draw until a tile does")
            if view["opened"][0] and not view["laid_this_turn"] and "0" in trains:
                is_late = not view["trains"][0]["tiles"]
                assert is_late == (
                    "you may add as many tiles as you like" in rose("main").inner_text()
                )
            rose.step(by_drag=moves % 2)
            moves += 1
            if view["legal"] == ["draw"] and rose.state()["view"]["legal"] == ["draw"]:
                pytest.fail("one press must draw the whole run")
    match = Match.from_json(json.dumps(state["record"]))
    assert match.rules == Rules(highest=6, players=2, hand_size=5, rounds=1, **RARE_RULES)
    rose.sees("You win the match!" if match.sheet().winners == (0,) else "Walt wins the match!")
    assert rose("td.sum").all_inner_texts() == [str(total) for total in sorted(match.totals())]
    shown = rose(".left-over .named").evaluate_all("all => all.map(each => each.ariaLabel)")
    assert sorted(shown) == sorted(tile for hand in state["hands"] for tile in hand)
    rose.press("trains")
    assert rose(".end").all_inner_texts() == [
        str(state["view"]["trains"][n]["end"]) for n in (1, -1, 0)
    ]
    expect(rose(".actions button")).not_to_have_css("font-size", "0px")
    assert {request.url.startswith(host.page_link) for request in rose.requests} == {True}


def test_an_opening_is_planned_laid_and_taken_back(seated):
    rose, walt = seated(aids=["arrange", "hint"], opening="chain", hand_size=15)
    rose.press("arrange")
    rose.sees("Your longest train has")
    plan = rose.row("plan")
    assert len(plan) > 3
    expect(rose(".broken")).to_have_count(0)
    with rose.moving():
        rose.press("lay-plan")
    laid = walt.state()["view"]["trains"][0]["tiles"]
    assert [set(tile.split("-")) for tile in laid] == [set(tile.split("-")) for tile in plan]
    with rose.moving():
        rose.press("back")
    assert rose.row("plan") == plan[-1:]
    rose.press("more", "hint")
    rose.sees(f"Lay the {laid[-1]} on your own train, then press Done.", ".status")
    assert walt.state()["seats"][0]["aids"] == ["hint"]
    rose.page.keyboard.press("Escape")
    rose.press("done")
    rose.sees(f"You opened with {len(plan) - 1} tiles.", ".latest")


def test_tiles_are_planned_by_drag_and_by_tap_and_turn_to_join(seated):
    rose, _ = seated(hand_size=15)
    nine, other = "9-7", "7-5"
    rose.drag(other, "[data-row=plan]")
    expect(rose(".broken")).to_have_count(1)
    rose.drag(nine, f"[data-tile='{other}']", across=0.1)
    assert rose.row("plan") == [nine, other]
    rose.tap(f"[data-tile='{other}']")
    rose.press("flip", "spare")
    assert rose.row("spare")[-1] == "5-7"
    rose.tap(f"[data-tile='{other}']")
    rose.press("plan")
    assert rose.row("plan") == [nine, other]
    expect(rose(".broken")).to_have_count(0)
    rose.press("sort")
    assert rose.row("spare") == sorted(rose.row("spare"), reverse=True)
    assert [post["do"] for post in rose.posts()[1:]] == ["ready"]
    assert rose.data(".actions button", "do") == ["sort"]


def test_a_tap_straight_after_a_quick_drag_counts(seated):
    rose, _ = seated()
    first, second, *_ = rose.row("spare")
    rose.flick(first)
    rose.press("menu")
    rose.sees("How to play", ".sheet")
    assert rose.row("spare")[:2] == [second, first]


def test_a_wrong_move_is_explained_in_the_guests_language(seated):
    rose, _ = seated(hand_size=15, profile={"locale": "de-AT"})
    rose.drag(rose.data(".tile.raised", "tile")[0], "[data-train='1']")
    rose.sees("Marker", ".status")
    assert rose.page.title() == "▶ Du bist dran! · Mexican Train"
    rose.press("menu", "settings")
    rose("[name=language]").select_option("es")
    rose.sees("Idioma y aspecto", ".sheet")
    rose("[name=faces]").select_option("numerals")
    rose("[name=sound]").uncheck()
    rose.page.reload()
    rose.sees("Tren mexicano")
    assert rose(".tile >> nth=0").locator("text").all_text_contents() == rose.row("spare")[0].split(
        "-"
    )


def test_how_to_play_tells_this_tables_rules(seated):
    rose, _ = seated(draws="until_fit")
    rose.press("menu", "help")
    rose.tap("summary:text('Your turn')")
    expect(rose.page.get_by_text("you draw until a tile fits").first).to_be_visible()


def test_a_move_by_keyboard_is_spoken(seated):
    rose, walt = seated(hand_size=15, profile={"size": (1280, 720), "touch": False})
    keys, tile = rose.page.keyboard, rose.data(".tile.raised", "tile")[0]
    focused = rose(":focus")
    expect(focused).to_have_accessible_name(f"{tile}, can be laid")
    keys.press("Shift+ArrowUp")
    assert rose.row("plan") == [tile]
    keys.press("f")
    assert rose.row("plan") == [tile[::-1]]
    keys.press("Enter")
    expect(focused).to_have_accessible_name("Mexican train, you can lay here, needs 9")
    keys.press("ArrowDown")
    with rose.moving():
        keys.press("Enter")
    assert walt.state()["view"]["trains"][0]["tiles"] == [tile]
    rose.sees(f"You laid {tile} on your train.", "#spoken")
    expect(rose(".tile:focus")).to_have_count(1)

    rose("[data-do=menu]").press("Enter")
    for _ in range(8):
        keys.press("Tab")
        expect(rose(".sheet :focus")).to_have_count(1)
    keys.press("Escape")
    expect(focused).to_have_accessible_name("Menu")


def test_the_turn_is_told_by_title_and_chime_and_phrases_arrive(seated):
    rose, walt = seated()
    assert not rose.page.evaluate("isSecureContext")
    while rose.step():
        pass
    assert rose.page.title() == "Mexican Train"
    rose.page.evaluate(
        """() => {
            const { start } = OscillatorNode.prototype;
            window.pitches = [];
            OscillatorNode.prototype.start = function (time) {
                pitches.push(this.frequency.value);
                start.call(this, time);
            };
        }"""
    )
    finish_turn(walt)
    expect(rose.page).to_have_title("▶ Your turn! · Mexican Train")
    assert rose.page.evaluate("pitches")[-2:] == [659, 880]
    rose.sees("Walt", ".latest")
    walt.act("say:nice")
    rose.sees("Walt: Nice move!", ".bubbles")
    rose.press("say")
    keys = [key.removeprefix("say:") for key in rose.data(".sayings button", "do")]
    assert tuple(keys) == PHRASES
    with rose.page.expect_response("**/act?*"):
        rose.press("say:thanks")
    assert walt.state()["said"][-1][1:] == [0, "thanks"]


_UNFIT = """() => [...document.querySelectorAll(".train, .tile, .actions button, .top button")]
    .filter((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        const corners = [[left + 7, top + 7], [right - 7, bottom - 7]];
        const isHidden = corners.some(([x, y]) => !each.contains(document.elementFromPoint(x, y)));
        return isHidden || bottom - top < 28 || each.scrollWidth > each.clientWidth + 4;
    })
    .map((each) => each.ariaLabel ?? each.textContent)"""


@pytest.mark.parametrize(("players", "tiles"), [(4, 15), (8, 10)])
def test_every_train_tile_and_button_is_in_view(club, phone, players, tiles):
    seats = [None] + ["easy"] * (players - 1)
    host = Host(club, seats, ["hint", "arrange"], highest=12, hand_size=tiles, opening="chain")
    rose = phone(host.page_link, "Rose", locale="de")
    rose.press("ready", "arrange")
    rose.sees("Dein längster Zug")
    rose.step()
    # Wider than any phone's own.
    rose.page.evaluate("document.documentElement.style.fontFamily = 'DejaVu Sans, Verdana'")
    for width, height in [(320, 568), (390, 664), (568, 320), (844, 340), (820, 1100), (1180, 750)]:
        rose.page.set_viewport_size({"width": width, "height": height})
        rose.page.evaluate("new Promise(requestAnimationFrame)")
        assert rose.page.evaluate(_UNFIT) == [], (width, height)
        cut = "all => all.filter(each => each.scrollWidth > each.clientWidth).length"
        assert not rose(".plate .total").evaluate_all(cut), (width, height)
