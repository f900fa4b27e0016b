"""Hosting and joining as players do."""

from PySide6.QtWidgets import QMessageBox

from mextrain import Rules, bots
from mextrain.gui.app.trial_run import wait_until
from mextrain.gui.pages.play.controller import Phase
from mextrain.gui.pages.setup.memory import SeatChoice
from mextrain.gui.pages.together.lobby import LobbyPage
from tests.server.tables.clients import Guest

HOST, GUEST, COMPUTER = (
    SeatChoice("Jo", None, is_guest=False),
    SeatChoice(is_guest=True),
    SeatChoice("Casey", "normal"),
)


def small_rules(players, rounds=2):
    return Rules(highest=6, hand_size=5, rounds=rounds, players=players)


def client(robot):
    return robot.navigator.session.client


def set_up(robot, entries, rules=None):
    page = robot.page
    page.people.set_entries(entries)
    page.rules_panel.choose(rules or small_rules(len(entries)))
    robot.click(page.start_button)
    wait_until(
        lambda: isinstance(robot.page, LobbyPage) and len(places(robot)) == len(entries),
        "the lobby",
    )
    return robot.page


def open_lobby(robot, *entries, rules=None):
    robot.click(robot.show_page("start").buttons["setup"])
    return set_up(robot, entries, rules)


def link(robot):
    return client(robot).hosting.link


def places(robot):
    return client(robot).state["seats"]


def names(robot):
    return [place["name"] or "" for place in places(robot)]


def arrive(robot, name):
    """A guest who speaks the protocol, as a phone does."""
    guest = Guest(link(robot))
    guest.join(name)
    wait_until(lambda: name in names(robot), f"{name} to show")
    return guest


def join(robot, text):
    robot.click(robot.show_page("start").buttons["join"])
    page = robot.page
    page.link.setText(text)
    robot.click(page.join_button)
    wait_until(lambda: robot.page is not page or page.message.property("role") == "warning", "join")


def start(host, *others):
    wait_until(host.page.start_button.isEnabled, "every seat to be taken")
    host.click(host.page.start_button)
    wait_until(lambda: all(each.is_at_table for each in (host, *others)), "the deal")


def choose(row, words):
    row.menu.aboutToShow.emit()
    (action,) = [action for action in row.menu.actions() if words in action.text()]
    action.trigger()


def agree(robot):
    box = robot.dialog(QMessageBox)
    robot.click(next(b for b in box.buttons() if box.buttonRole(b).name == "AcceptRole"))


def step(robots, guests=()):
    """Make the moves that are due. True once the round is over for everyone."""
    for guest in guests:
        if legal := guest.state()["view"]["legal"]:
            guest.act(legal[0], guest.last["at"])
    for robot in robots:
        controller = robot.page.controller
        if controller.phase is Phase.HAND_OFF:
            robot.step()
        elif controller.phase is Phase.PERSON:
            robot.play(bots.create("normal").choose(controller.view()))
    return all(robot.page.controller.phase is Phase.ROUND_OVER for robot in robots)


def play_round(robots, guests=()):
    wait_until(lambda: step(robots, guests), "the end of the round")


def make_a_move(robots):
    """One of these people moves, and all of them see it."""
    before = robots[0].page.controller.state.version
    wait_until(lambda: any(each.page.controller.phase is Phase.PERSON for each in robots), "a turn")
    step(robots)
    wait_until(lambda: all(r.page.controller.state.version != before for r in robots), "the move")


def go_on(robot):
    """Press the main button at the end of a round."""
    if robot.page.controller.link.seats:
        wait_until(lambda: robot.game.round_end, "the round's scores")
        robot.click(robot.game.round_end.onward_button)
    else:
        robot.click(robot.page.onward_button)


def round_number(robot):
    return robot.page.controller.state.view.round_number
