"""Opening at once, a plan that is laid when the turn comes, and partners."""

import pytest
from playwright.sync_api import expect

from mextrain.engine import Tile
from tests.page.tables import Host, finish_turn, play_out


def planned(phone):
    phone.press("arrange")
    phone.sees("Your longest train has")
    return [str(Tile.parse(tile)) for tile in phone.row("plan")]


def test_all_build_in_private_and_the_trains_run_out_together(club, phone):
    host = Host(club, [None] * 3, ["arrange"], opening="together", hand_size=12)
    ann, rose = host.guest("Ann"), phone(host.page_link, "Rose")
    walt, tv = host.guest("Walt"), phone(host.page_link, size=(1280, 720), touch=False)
    tv.press("watch")
    rose.press("ready")
    plan = planned(rose)
    finish_turn(walt)
    expect(tv(".train.moving")).to_have_count(2)
    expect(rose(".train:has(.icon)")).to_have_attribute("data-train", "2")
    with rose.moving():
        rose.press("lay-plan")
    rose.press("done")
    rose.sees("Still building: Ann.", ".status")
    assert rose.data(".train:has(.laid)", "train") == ["1"]
    expect(tv(".laid")).to_have_count(0)
    while ann.state()["acting"] == [0] and not ann.last["view"]["trains"][1]["tiles"]:
        ann.act(ann.last["view"]["legal"][0])
    trains = ann.last["view"]["trains"]
    assert trains[1]["tiles"] == plan
    expect(tv(".running .train:has(.laid)")).to_have_count(sum(bool(t["tiles"]) for t in trains))
    rose.sees("Walt", "#spoken")


@pytest.mark.parametrize("is_whole", [True, False])
def test_a_plan_is_laid_when_the_turn_comes_and_stops_at_a_choice(club, phone, is_whole):
    host = Host(club, aids=["arrange"], opening="chain", hand_size=15)
    walt, rose = host.guest("Walt"), phone(host.page_link, "Rose", size=(320, 454))
    rose.press("ready")
    plan = planned(rose)
    if not is_whole:
        rose.tap(f"[data-tile='{plan.pop()}']")
        rose.press("spare")
    rose.press("lay-later")
    finish_turn(walt)
    walt.wait_for(lambda state: state["view"]["trains"][1]["tiles"] == plan)
    if is_whole:
        walt.wait_for(lambda state: state["view"]["opened"][1])
    else:
        rose("main:not(.busy) [data-do=done]").wait_for()
        assert rose.posts()[-1]["do"] != "done"


def test_partners_share_a_colour_a_row_and_their_trains(club, phone):
    host = Host(club, [None, "easy", "easy", "easy"], partners=True)
    rose = phone(host.page_link, "Rose")
    rose.sees("Partner", ".people li >> nth=2")
    rose.press("ready")
    rose(".felt").wait_for()
    colours = [
        rose(f"[data-train='{seat}'] .token").evaluate("e => getComputedStyle(e).backgroundColor")
        for seat in range(4)
    ]
    assert colours[:2] == colours[2:] != colours[:1:-1]
    player = host.player(rose)
    while not any(
        move.endswith("@2")
        for move in player.wait_for(lambda s: s["view"]["legal"])["view"]["legal"]
    ):
        finish_turn(player)
    expect(rose("[data-train='2'].lit")).to_have_count(1)
    play_out(player)
    expect(rose("td.sum")).to_have_text([str(total) for total in sorted(player.last["totals"][:2])])
    expect(rose("tbody tr:has-text('Rose') .person")).to_have_count(2)
