"""An evening of phones at a real window, whose host presses only Start, Yes and round buttons."""

from playwright.sync_api import expect

from mextrain import Rules
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.core.context import Context
from mextrain.gui.pages.together.lobby import LobbyPage
from mextrain.gui.widgets.scoreboard import Scoreboard
from tests.gui.pages.together import driving
from tests.gui.pages.together.driving import COMPUTER, GUEST, HOST, SeatChoice
from tests.gui.pages.together.test_evening import say_yes
from tests.gui.robot import Robot
from tests.page.phones import on_plain_host

NAMES = ["Rose", "Walt", "Di", "Bo", "Cy"]


def play(host, phones, until=lambda view: False):
    """Everyone makes their own moves, to the end of the round."""
    while True:
        wait_until(lambda: driving.step([host]) or mover(host) in phones, "a phone's turn")
        state = driving.client(host).state
        if state["phase"] != "play" or until(state["view"]):
            return
        if phone := phones.get(mover(host)):
            phone(f"main[data-at='{state['at']}'] .yours").wait_for()
            assert phone.step()
            wait_until(lambda at=state["at"]: driving.client(host).state["at"] != at, "the move")


def mover(host):
    state = driving.client(host).state
    return next((state["seats"][seat]["name"] for seat in state["acting"]), None)


def next_round(host, phones):
    number = driving.round_number(host)
    for phone in phones.values():
        phone.press("ready")
    driving.go_on(host)
    wait_until(lambda: driving.round_number(host) == number + 1, "the deal")


def shown_totals(phone):
    rows = phone("tbody tr").all()
    return {
        row.locator(".name").inner_text(): int(row.locator(".sum").inner_text()) for row in rows
    }


def test_a_whole_evening(robot, open_window, phone, deal, unhurried):
    deal("evening 1064")  # its rounds are short
    host, context = robot, robot.window.context
    seats = HOST, GUEST, COMPUTER, SeatChoice("Pepita", "easy")
    driving.open_lobby(host, *seats, rules=Rules(highest=9, hand_size=5, rounds=3, players=4))
    link = on_plain_host(driving.link(host))
    phones = {name: phone(link, name, size=(375, 553)) for name in NAMES}
    wait_until(lambda: sorted(driving.names(host)) == sorted(["Jo", *NAMES]), "five guests")
    driving.start(host)
    play(host, phones)
    next_round(host, phones)

    # Round 2: Eve arrives, Cy goes home, and Walt's battery is flat.
    eve = phone(link, "Eve")
    say_yes(host, "Eve asks to play")
    eve.sees("In from the next round", ".status")
    leaver = phones.pop("Cy")
    leaver.press("menu", "leave", "drop_out")
    leaver("[data-do=drop_out]").wait_for(state="detached")
    leaver.page.close()
    phones["Walt"].sees("Round 2 of 3")
    hand = sorted(phones["Walt"].row("spare"))
    phones["Walt"].page.close()
    walt = phones["Walt"] = phone(link)
    walt.press("come-back")
    walt.tap(".sheet button:text('Walt')")
    walt.sees("as soon as the host says yes", ".status")
    assert walt.state()["view"]["hand"] == []
    say_yes(host, "Walt asks for their seat back")
    walt(".tile").first.wait_for()
    assert sorted(walt.row("spare")) == hand
    play(host, phones)
    phones["Eve"] = eve
    next_round(host, phones)

    # Round 3: the host's game is closed, and opened again.
    play(host, phones, until=lambda view: len(view["history"]) > 3)
    host.window.close_unasked()
    eve.sees("The host has closed the table.")
    eve.sees("Total", ".score-sheet")
    host = Robot(open_window(Context(context.settings, context.store)))
    host.click(host.show_page("start").buttons["continue"])
    wait_until(lambda: host.is_at_table, "the table")
    host.click(host.page.company.tv_button)
    play(host, phones)
    eve.sees("Stay here: the host may add rounds")

    wait_until(lambda: host.game.round_end, "the last card")
    host.game.round_end.more_button.menu().actions()[0].trigger()
    wait_until(lambda: driving.round_number(host) == 4, "one more round")
    play(host, phones)

    (game,) = context.store.games()
    totals = dict(zip(driving.names(host), game.totals, strict=True))
    assert game.is_over and len(totals) == 7
    for each in phones.values():
        expect(each(".finale thead th")).to_have_count(2 + 4)
        assert shown_totals(each) == totals
    tv = host.navigator.session.second_screen
    boards = [board for board in tv.findChildren(Scoreboard) if board.isVisible()]
    assert boards and all({row.name: row.total for row in b.rows} == totals for b in boards)

    driving.go_on(host)
    wait_until(lambda: isinstance(host.page, LobbyPage), "the lobby")
    eve.sees(f"Eve {totals['Eve']}", ".lobby")
    driving.start(host)
    assert sorted(driving.names(host)) == sorted(["Jo", *phones])
    play(host, phones, until=lambda view: len({seat for seat, *_ in view["history"]}) == 6)
    eve.sees("Round 1 of 3")
    assert len(context.store.games()) == 2
